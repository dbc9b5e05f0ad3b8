"""People with a glove: the performer's gestures, spoiled after it has made them.

The sizes are assumptions. No person has been measured.
"""

from glovetalk_ros.performer.glove_player import GlovePlayer

PRACTISED = GlovePlayer(0.6, 0.025, 0.025, 0.005, 0.10, 0.10)
LEARNER = GlovePlayer(0.4, 0.045, 0.045, 0.010, 0.15, 0.15)
