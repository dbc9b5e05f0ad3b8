"""Moving each played frame to the recorded one that is most like what the network makes of it.

A burst or a glide seldom falls at the same point of its phone in both, and a network that is
fitted across that difference blurs it.
"""

from dataclasses import replace

import numpy as np

from glovetalk_ros.hearing.viterbi import Indices
from glovetalk_ros.networks.rectified import Floats, Layers, activities
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.bands import BANDS
from glovetalk_ros.voice.learned.inputs import inputs_at
from glovetalk_ros.voice.learned.shape import VOICING
from glovetalk_ros.voice_learning.examples import NEPERS_PER_DB, TO_CEPSTRA
from glovetalk_ros.voice_learning.renditions import QUIETEST_DB, Rendition

_REACH = 8  # frames, either way
_MOST_SKIPPED = 3
_COST_PER_FRAME_AWAY, _COST_PER_FRAME_SLIPPED = 0.015, 0.08
_FLOOR_NEPERS = -11.0
_COMPARED = TO_CEPSTRA[:, :24] * np.r_[0.7, 0.7, np.ones(22)].astype(np.float32) / 9
_VOICING_WEIGHT = 0.4


def matched(rendition: Rendition, layers: Layers) -> Rendition:
    levels_db, spectra = rendition.levels_db, rendition.spoken.spectra
    sounding = np.flatnonzero(levels_db > QUIETEST_DB)
    outputs = np.zeros((len(levels_db), VOICING + 1), np.float32)
    outputs[:, :BANDS] = _FLOOR_NEPERS
    outputs[sounding] = activities(layers, inputs_at(rendition.traits, sounding))[-1]
    envelope = outputs[:, :BANDS] + NEPERS_PER_DB * levels_db[:, None]
    made = _features(envelope, outputs[:, VOICING].clip(0, 1))
    said = _features(spectra.envelope - np.log(rendition.recorded_gain), spectra.pitch_hz > 0)
    return replace(rendition, rows=nearest_rows(made, said, rendition.rows))


def _features(envelope: np.ndarray, voicing: np.ndarray) -> Floats:
    floored = np.log(np.exp(2 * envelope) + np.exp(2 * _FLOOR_NEPERS)) / 2
    return np.column_stack([floored @ _COMPARED, _VOICING_WEIGHT * voicing]).astype(np.float32)


@compiled
def nearest_rows(made: Floats, said: Floats, rows: Indices) -> Indices:
    """The cheapest path through `said` that stays near `rows` and never goes back."""
    width = 2 * _REACH + 1
    totals = np.full((len(made), width), np.inf)
    came_from = np.full((len(made), width), _REACH)
    for frame in range(len(made)):
        for place in range(width):
            row = rows[frame] + place - _REACH
            if not 0 <= row < len(said):
                continue
            least = np.inf if frame else 0.0
            latest = min(place + rows[frame] - rows[frame - 1], width - 1) if frame else -1
            for before in range(max(place - _MOST_SKIPPED, 0), latest + 1):
                total = totals[frame - 1, before] + _COST_PER_FRAME_SLIPPED * abs(before - place)
                if total < least:
                    least, came_from[frame, place] = total, before
            squares = 0.0
            for column in range(made.shape[1]):
                squares += (made[frame, column] - said[row, column]) ** 2
            totals[frame, place] = least + squares**0.5 + _COST_PER_FRAME_AWAY * abs(place - _REACH)
    found, place = rows.copy(), totals[-1].argmin()
    for frame in range(len(made) - 1, -1, -1):
        found[frame] += place - _REACH
        place = came_from[frame, place]
    return found
