"""Telling the squads how the war stands."""
