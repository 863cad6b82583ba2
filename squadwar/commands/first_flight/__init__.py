"""The test mission for a first flight, and what its log shows."""
