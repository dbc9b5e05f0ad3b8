"""From a frame's ten controls to the frequency, width and gains that each branch moves toward."""

import math

from glovetalk_ros.model.controls import (
    A1,
    A2,
    A3,
    AHF,
    ALF,
    F0,
    F1,
    F2,
    F3,
    HIGHEST,
    LOWEST,
    OFF_DB,
    V,
)
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.compiling import compiled
from glovetalk_ros.voice.state import BRANCHES, KNEE, State

FULL_LEVEL_RMS = 0.125  # one branch at 0 dB; the rest is room for peaks and the other branches

_NEPERS_PER_DB = math.log(10) / 20
_OFF_GAIN = 10 ** (OFF_DB / 20)
_NOISE_CREST = 3.5
_F4_ABOVE_F3_HZ = 700.0
_HISS_HZ_PER_DB = 60.0
# Each branch turns from noise to voice over a third of V's range, the low ones first.
_VOICED_FROM = (0.0, 1 / 12, 1 / 6, 1 / 3, 1 / 2, 2 / 3, 2 / 3)
_LEVEL_OF = (ALF, A1, A2, A3, AHF, AHF, AHF)


@compiled
def _control(state: State, index: int) -> float:
    value: float = min(max(state.frame[index], LOWEST[index]), HIGHEST[index])
    return value


@compiled
def is_playable(frame: Array) -> bool:
    for index in range(len(LOWEST)):
        # A level far above full scale is a mistake, not a request for the loudest sound.
        if not math.isfinite(frame[index]) or (HIGHEST[index] == 0 and frame[index] > 20):
            return False
    return True


@compiled
def fade(state: State) -> None:
    state.fading = True
    for branch in range(BRANCHES):
        state.voiced_goal[branch] = state.noise_goal[branch] = 0.0


@compiled
def aim(state: State) -> None:
    """Turn the newest frame into a goal for each branch."""
    if not is_playable(state.frame):
        fade(state)
        return
    state.fading = False
    rate, scale = state.sample_rate, state.formant_scale
    pitch_hz = state.pitch_goal_hz = _control(state, F0) * state.pitch_ratio
    fn_hz, f1_hz = state.fixed_hz[0], _control(state, F1)
    # The high band keeps above F3, and a hiss with little F3 in it, as S is, lies higher still.
    hiss_db = min(max(_control(state, AHF) - _control(state, A3), 0.0), 25.0)
    lift_hz = max(
        _control(state, F3) + _F4_ABOVE_F3_HZ - state.fixed_hz[4],
        _HISS_HZ_PER_DB * hiss_db * min(2 - 2 * _control(state, V), 1.0),
    )
    formants_hz = (0.0, f1_hz, _control(state, F2), _control(state, F3), lift_hz, lift_hz, 0.0)
    nasality = min(max((_control(state, ALF) - _control(state, A1) + 2) / 8, 0.0), 1.0)

    peak = f1_below = 0.0
    for branch in (1, 0, 2, 3, 4, 5, 6):  # FN needs to know F1
        voiced = min(max(3 * (_control(state, V) - _VOICED_FROM[branch]), 0.0), 1.0)
        width_hz = state.voiced_width_hz[branch] * voiced + state.noise_width_hz[branch] * (
            1 - voiced
        )
        width_hz += state.width_per_hz[branch] * formants_hz[branch]
        if 1 <= branch <= 3:
            width_hz *= 1 + state.nasal_widening * nasality * voiced
        # A narrow formant between the harmonics of a high note would vanish.
        width_hz = max(width_hz, 0.4 * pitch_hz)
        voiced *= 1 - state.breath * (0.05 if branch < 2 else 1.0)

        level = max(math.exp(_control(state, _LEVEL_OF[branch]) * _NEPERS_PER_DB) - _OFF_GAIN, 0.0)
        if level < 1e-9:
            level = 0.0
        if branch == 1:
            skirt = f1_hz / math.sqrt((f1_hz**2 - fn_hz**2) ** 2 + (width_hz * fn_hz) ** 2)
            f1_below = 0.5 * level * skirt * math.sqrt(width_hz * state.voiced_width_hz[0])
        elif branch == 0 and level > 0:
            # ALF fixes the whole level below F1, so FN supplies only what F1's skirt does not.
            level *= level / math.sqrt(level**2 + f1_below**2)
        voiced_rms = FULL_LEVEL_RMS * level * math.sqrt(voiced) * state.voiced_share[branch]
        noise_rms = FULL_LEVEL_RMS * level * math.sqrt(1 - voiced) * state.noise_share[branch]
        decay = math.pi * width_hz / pitch_hz
        peak += voiced_rms * 2 * math.sqrt(min(decay, 8.0)) * (1 + 0.6 / (decay * math.sqrt(decay)))
        peak += noise_rms * _NOISE_CREST

        step = math.pi * width_hz / rate
        radius = state.radius_goal[branch] = (2 - step) / (2 + step)
        drive = math.sqrt(2 * (1 - radius**2))  # unit power out for unit white power in
        state.voiced_goal[branch] = voiced_rms * drive
        state.noise_goal[branch] = noise_rms * drive
        hz = (state.fixed_hz[branch] + formants_hz[branch]) * scale
        state.hz_goal[branch] = min(hz, 0.44 * rate)

    if peak > KNEE:  # turning every branch down alike adds no distortion
        for branch in range(BRANCHES):
            state.voiced_goal[branch] *= KNEE / peak
            state.noise_goal[branch] *= KNEE / peak
