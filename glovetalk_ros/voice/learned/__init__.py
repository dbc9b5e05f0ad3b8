"""The learned synthesizer: a network turns the recent controls into a spectrum, which is played."""
