"""Learning a voice from recordings of one speaker."""
