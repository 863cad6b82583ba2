"""From the flown mission's log to the next frame."""
