"""Before the war: its map, its scenario and its folder."""
