"""The host's program. It runs beside the game with the host's link, and needs no war on its machine."""
