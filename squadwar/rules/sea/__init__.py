"""Chapter N: ships, ports and lanes."""
