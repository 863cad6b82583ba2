"""F9: what a mission has for the eye alone. None of it counts."""
