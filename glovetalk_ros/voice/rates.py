"""The sample rates at which a synthesizer can run."""

LOWEST_RATE_HZ = 16_000
HIGHEST_RATE_HZ = 96_000
