"""The synthesizer as an object: frames in, samples out, state kept between calls."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glovetalk_ros.model.controls import CONTROLS
from glovetalk_ros.model.sensors import RATE_HZ
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.tables import Table
from glovetalk_ros.voice import kernels
from glovetalk_ros.voice.kernel import Samples
from glovetalk_ros.voice.learned.inputs import LEVEL, SILENT_DB
from glovetalk_ros.voice.learned.network import WEIGHTS
from glovetalk_ros.voice.learned.room import DELAYS_S
from glovetalk_ros.voice.rates import HIGHEST_RATE_HZ, LOWEST_RATE_HZ
from glovetalk_ros.voice.state import State, reset
from glovetalk_ros.voice.timbre import learned_of, load_voice


class Synthesizer:
    """One thread may set frames and voices while another fills blocks."""

    def __init__(self, sample_rate: int, voice: str | Table = "default") -> None:
        if not LOWEST_RATE_HZ <= sample_rate <= HIGHEST_RATE_HZ or sample_rate % 1:
            raise GloveTalkError(
                f"the sample rate must be a whole number from {LOWEST_RATE_HZ} to "
                f"{HIGHEST_RATE_HZ} Hz, not {sample_rate}"
            )
        self.sample_rate = int(sample_rate)
        self.memory = np.zeros(1, kernels.LAYOUT)
        self._state: State = self.memory.view(np.recarray)[0]
        self._formant: State = self.memory["formant"].view(np.recarray)[0]
        self._learned: State = self.memory["learned"].view(np.recarray)[0]
        # A record's attributes are slow in Python, and these two are set for every frame.
        self._frame, self._frame_count = self.memory["frame"][0], self.memory["frame_count"]
        # The audio thread may still be reading a network when another is chosen, so all are kept.
        self._networks: dict[str, NDArray[np.void]] = {}
        reset(self._formant, self.sample_rate)
        self._learned.sample_rate = self.sample_rate
        self._learned.room_delays[:] = DELAYS_S * self.sample_rate
        self._learned.frame[:] = np.nan
        self._learned.history[:, LEVEL] = SILENT_DB
        self.set_voice(voice)

    def set_voice(self, voice: str | Table) -> None:
        """Glide to another voice from the next frame on: a name, a path or a loaded table."""
        table = load_voice(voice) if isinstance(voice, str) else voice
        learned = learned_of(table)
        state = self._learned if learned else self._formant
        state.pitch_ratio = 2 ** (table["transpose_semitones"] / 12)
        state.formant_scale = table["formant_scale"]
        state.breath = table["breath"]
        gain = 10 ** (table["gain_db"] / 20)
        if learned:
            if learned.digest not in self._networks:
                self._networks[learned.digest] = np.array([tuple(learned.layers)], WEIGHTS)
            state.weights_address = self._networks[learned.digest].ctypes.data
            state.gain, state.usual_pitch_hz = gain, learned.pitch_hz / state.pitch_ratio
        else:
            self._set_branches(table, gain)
        self._state.is_learned = bool(learned)

    def _set_branches(self, table: Table, gain: float) -> None:
        state = self._formant
        state.nasal_widening = table["nasal_widening"]
        for index, branch in enumerate(table["branches"].values()):
            state.fixed_hz[index] = branch.get("hz", 0)
            state.voiced_width_hz[index] = branch["voiced_width_hz"]
            state.noise_width_hz[index] = branch["noise_width_hz"]
            state.width_per_hz[index] = branch.get("width_per_hz", 0)
            state.voiced_share[index] = gain * 10 ** (branch.get("voiced_db", 0) / 20)
            state.noise_share[index] = gain * 10 ** (branch.get("noise_db", 0) / 20)

    def set_frame(self, frame: ArrayLike) -> None:
        """Replace the frame that the next block moves toward."""
        self._frame[:] = frame
        self._frame_count[0] += 1

    def fill(self, out: Samples) -> None:
        """Write the next block."""
        kernels.synthesize(self._state, out)

    def render(self, frames: ArrayLike) -> Samples:
        """The samples for the next (n, 10) frames at 100 Hz."""
        rows = np.require(frames, np.float64, ["C", "W", "E"])
        if rows.ndim != 2 or rows.shape[1] != len(CONTROLS):
            raise GloveTalkError(
                f"frames must have the shape (n, 10), with columns {' '.join(CONTROLS)}; "
                f"these have {rows.shape}"
            )
        before = int(self._frame_count[0])
        start, end = (count * self.sample_rate // RATE_HZ for count in (before, before + len(rows)))
        out = np.empty(end - start, np.float32)
        kernels.synthesize_frames(self._state, rows, out)
        return out
