"""From the briefings to the filed orders and the pilots' seats."""
