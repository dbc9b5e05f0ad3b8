"""The size of a learned voice's networks."""

from glovetalk_ros.voice.bands import BANDS, PERIODIC_BANDS

LAGS = (0, 1, 2, 3, 4, 6, 8, 11, 15, 20)  # the frames that it sees, counted back from the newest
TRAITS = 11  # of each frame
INPUTS = len(LAGS) * TRAITS
HIDDEN = 384
# It gives the envelope against the controls' level, how periodic a voiced sound is, and voicing.
VOICING = BANDS + PERIODIC_BANDS
OUTPUTS = VOICING + 1
WIDTHS = (INPUTS, HIDDEN, HIDDEN, HIDDEN, OUTPUTS)
TUNE_WIDTHS = (57, 64, 64, 3)  # see performer/learned_tune.py
