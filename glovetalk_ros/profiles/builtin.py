"""The built-in profiles, trained on simulated hands at first use and kept in the cache."""

import hashlib
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import numpy as np

from glovetalk_ros.mapping.model import Reach, SpeechMapping
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import JOINTS, PAPER_JOINTS
from glovetalk_ros.profiles.encoding import (
    MAX_PROFILE_BYTES,
    decode_mapping,
    encode_mapping,
    reading,
    to_text,
)
from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.designs import Design
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import (
    VOICING_FINGER,
    FingerRanges,
    built_in_shapes,
    whole_finger_shapes,
)
from glovetalk_ros.training.fitting import train_hand, train_vowels
from glovetalk_ros.training.inputs import camera_space, curl_space
from glovetalk_ros.training.vowel_map import built_in_vowel_map

_CAMERA_JOINTS = (*PAPER_JOINTS, "index_dip", "middle_dip", "ring_dip")
BUILT_IN = {
    "builtin": Design(voicing_finger=VOICING_FINGER),
    "five-finger": Design(make_space=curl_space, variance=0.02, voicing_finger=VOICING_FINGER),
    "webcam": Design(_CAMERA_JOINTS, camera_space, voicing_finger=VOICING_FINGER),
}

_SCATTER_RAD = 0.08
_PAIRS_PER_SOUND = 15
_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("networks/*.py", "profiles/*.py", "training/*.py", "model/*.py", "mapping/model.py")


def built_in_json(name: str) -> str:
    """From the cache, under a hash of the config and the code that it was made from."""
    sources = [files.CONFIG_DIR / f"{stem}.yaml" for stem in ("hand_shapes", "sounds", "vowel_map")]
    sources += sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    path = files.cache_dir() / "profiles" / f"{name}-{digest[:16]}.json"
    with suppress(GloveTalkError):
        text = files.read_text(path, MAX_PROFILE_BYTES)
        with reading(text, str(path)) as data:
            decode_mapping(data)  # one that is cut short or damaged is made again
            return text
    design = BUILT_IN[name]
    fingers = FingerRanges.built_in(whole_fingers=design.make_space is curl_space)
    text = to_text(encode_mapping(_train(design)) | {"fingers": asdict(fingers)})
    with suppress(GloveTalkError):  # with no cache to write to, it is trained again next time
        files.write_text(path, text)
    return text


def _train(design: Design) -> SpeechMapping:
    shapes = whole_finger_shapes() if design.make_space is curl_space else built_in_shapes()
    shapes.pop("NG", None)
    spreads_rad = np.full(len(JOINTS), _SCATTER_RAD)
    examples = Examples.scattered(JOINTS, shapes, spreads_rad, _PAIRS_PER_SOUND)
    sounds, vowel_map = Sounds.load(), built_in_vowel_map()
    hand = train_hand(examples, design, sounds)
    return SpeechMapping(hand, train_vowels(vowel_map, sounds), vowel_map, Reach(), sounds)
