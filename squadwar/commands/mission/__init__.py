"""The mission, and the game that hosts it."""
