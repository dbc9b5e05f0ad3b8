"""Fitting the networks to a hand, and guiding its player through calibration and capture."""
