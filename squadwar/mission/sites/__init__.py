"""Factories, ports and the GM's targets in the mission."""
