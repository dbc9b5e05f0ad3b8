"""Sensors in, one frame of synthesizer controls out."""
