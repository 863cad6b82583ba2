"""Two frames in one evening: the second plans, and the pilots' seats."""
