"""Everyone whose word errors are counted: a text in, samples at the listeners' rate out."""

import subprocess
import tempfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import gamepad_player, glove_players, key_players, webcam_player
from benchmarks.recognizers import RATE_HZ, at_listening_rate, read_wav
from benchmarks.stepped_player import SteppedPlayer
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render
from glovetalk_ros.voice.timbre import tune_of

Speaker = Callable[[str], np.ndarray]

_SAMPLE_RATE = 48000
_ESPEAK_WORDS_PER_MINUTE = 175


def _performer(pace: float, voice: str = "default") -> Callable:
    return lambda text, mapping, _: perform(text, mapping, pace, tune_of(voice)).gestures


_PACES = {"performer": 1, "performer-slow": 1 / 3}
PLAYERS = {
    **{name: _performer(pace) for name, pace in _PACES.items()},
    "keys-quick": key_players.QUICK.play,
    "keys-steady": key_players.STEADY.play,
    "keys-tapping": key_players.TAPPING.play,
    "glove-practised": glove_players.PRACTISED.play,
    "glove-learner": glove_players.LEARNER.play,
    "stepped-3": SteppedPlayer(3).play,
    "stepped-4": SteppedPlayer(4).play,
    "gamepad": gamepad_player.play,
}
# These make their own frames, since the mapper is given only 30 pictures a second.
WEBCAM_PLAYERS = {"webcam": webcam_player.PRACTISED, "webcam-learner": webcam_player.LEARNER}
PEERS = ("espeak-ng", "espeak-ng-our-pace")
NAMES = (*PLAYERS, *WEBCAM_PLAYERS, "six-bit", *PEERS)


def speaker(
    name: str, profile: str = "builtin", voice: str = "default", language: str = "en"
) -> Speaker:
    if name in PEERS:
        accent = "en-us" if language == "en" else language
        return partial(_espeak, accent=accent) if name == PEERS[0] else _espeak_at_our_pace
    profile = "webcam" if name in WEBCAM_PLAYERS and profile == "builtin" else profile
    mapping = load_mapping(profile, language)
    mapper = Mapper(mapping, Settings(quantize=name == "six-bit"))

    def speak(text: str) -> np.ndarray:
        if name in WEBCAM_PLAYERS:
            frames = WEBCAM_PLAYERS[name].frames(text, mapping, errors_for(text))
        else:
            play = PLAYERS["performer" if name == "six-bit" else name]
            play = _performer(_PACES[name], voice) if name in _PACES else play
            frames = mapper.play(play(text, mapping, errors_for(text)))
        return at_listening_rate(render(frames, _SAMPLE_RATE, voice), _SAMPLE_RATE)

    return speak


def errors_for(text: str) -> np.random.Generator:
    """A player slips in the same way on a sentence, whatever else is in the run."""
    return np.random.default_rng(zlib.crc32(text.encode()))


def _espeak(
    text: str, words_per_minute: float = _ESPEAK_WORDS_PER_MINUTE, accent: str = "en-us"
) -> np.ndarray:
    """It starts on its first sample, and recognizers would miss its first word without a pause."""
    with tempfile.NamedTemporaryFile(suffix=".wav") as wav:
        options = ["-v", accent, "-s", f"{words_per_minute:.0f}", "-w", wav.name, "--stdin"]
        subprocess.run(["espeak-ng", *options], input=text, text=True, check=True)
        return np.pad(read_wav(Path(wav.name)), (RATE_HZ // 4, 0))


def _espeak_at_our_pace(text: str) -> np.ndarray:
    """From its first sound to its last, each sentence takes as long as the performer's."""
    segments = perform(text, load_mapping("builtin")).segments
    ours_s, words_per_minute = segments[-1].end_s - segments[0].start_s, _ESPEAK_WORDS_PER_MINUTE
    for _ in range(3):
        samples = _espeak(text, words_per_minute)
        words_per_minute *= np.ptp(np.flatnonzero(np.abs(samples) > 1e-3)) / RATE_HZ / ours_s
    return samples
