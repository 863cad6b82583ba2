"""Ships in the mission: where they lie, and the tracks that keep them off the land and off one another."""
