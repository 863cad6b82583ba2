"""Checking the war and its GM."""
