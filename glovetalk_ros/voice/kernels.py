"""The two synthesizers as one. The voice chooses which of them plays, and the other fades."""

import numpy as np

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.support.compiling import compiled, fields
from glovetalk_ros.voice import kernel, state
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.learned import kernel as learned_kernel
from glovetalk_ros.voice.learned import state as learned_state
from glovetalk_ros.voice.state import State

LAYOUT = np.dtype(
    [
        *fields(float, "frame", len(CONTROLS)),
        *fields(np.int64, "frame_count"),
        *fields(bool, "is_learned"),
        ("formant", state.LAYOUT),
        ("learned", learned_state.LAYOUT),
    ],
    align=True,
)


@compiled
def synthesize(both: State, out: Samples) -> None:
    """Fill `out`, moving toward the newest frame from its first sample. Allocates nothing."""
    formant, learned, count = both.formant, both.learned, both.frame_count
    if count != formant.frame_count:
        formant.frame_count = learned.frame_count = count
        is_learned = both.is_learned
        for control, value in enumerate(both.frame):
            formant.frame[control] = np.nan if is_learned else value
            learned.frame[control] = value if is_learned else np.nan
    kernel.synthesize(formant, out)
    learned_kernel.add_sound(learned, out)


@compiled
def synthesize_frames(both: State, frames: Array, out: Samples) -> None:
    """Give each frame its 10 ms of `out`."""
    rate, before = int(both.formant.sample_rate), both.frame_count
    start = 0
    for index in range(len(frames)):
        for control in range(frames.shape[1]):
            both.frame[control] = frames[index, control]
        both.frame_count += 1
        end = (before + index + 1) * rate // RATE_HZ - before * rate // RATE_HZ
        synthesize(both, out[start:end])
        start = end
