"""F11: two frames in one evening."""
