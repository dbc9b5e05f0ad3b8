"""A profile as JSON text, and back. Profiles are shared, so nothing that is read is trusted."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from glovetalk_ros.mapping.forms import check_hand, has_usual_vowels
from glovetalk_ros.mapping.model import HandNetworks, InputSpace, Reach, SpeechMapping
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.controls import F0, HIGHEST, LOWEST
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, VOWEL, Array
from glovetalk_ros.networks import Dense, Network, NormalizedRbf
from glovetalk_ros.profiles.examples_csv import csv_lines, parse_sheet
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.tables import checked
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.examples import COUNTS, RADIANS, Examples
from glovetalk_ros.training.fingers import RULE_FINGERS, FingerRanges
from glovetalk_ros.training.fitting import VowelMap, train_vowels
from glovetalk_ros.training.profile import Profile
from glovetalk_ros.training.vowel_map import checked_vowel_map

FORMAT, VERSION = "glovetalk profile", 2
MAX_PROFILE_BYTES = 128 * 2**20

Data = dict[str, Any]

# The built-in shapes from which every version 1 profile was made: thumb, index, middle and ring.
_VERSION_1_RULE = {
    VOWEL: [0, 0, 0, 0],
    "DH": [1, 0, 0.5, 1],
    "F": [1, 0.5, 0, 0],
    "H": [1, 0, 0, 0],
    "L": [0, 0, 1, 1],
    "M": [0, 1, 0, 1],
    "N": [0, 1, 1, 1],
    "R": [0, 0.5, 0.5, 1],
    "S": [1, 0.5, 0.5, 0],
    "SH": [1, 1, 1, 0],
    "TH": [1, 0, 0.5, 0],
    "V": [1, 0.5, 0, 1],
    "W": [0, 0, 0, 1],
    "Z": [1, 0.5, 0.5, 1],
    "ZH": [1, 1, 1, 1],
}
# The checksums of the table of sounds that every version 1 profile was trained toward.
_VERSION_1_STOCK = """
    79e4f191 118c099f c19d08fb 10e78ddf a17fc65e 71cb60a5 3176b2b1 fb6928da f3edf01a 24c860d5
    bcaeca5a a413a044 7e52f684 4de3e140 670fb903 19cb5956 75f8a7f9 6f288416 35dc17a6 0f21d784
    0b2b33fd bfabc832 e23fee56 d86b5a30 798bc888 1d366fa4 73d54b99 d992cdbf 051b62cc 11bfdbd0
    3374517a cac81c83 e530c907 2d040dd2
"""
# Parsing takes up to a hundred bytes of memory for each. The most examples need half of this.
_MAX_VALUES = 12_000_000
_MAX_UNITS = 1000
_LARGEST_NUMBER = 1e12
_LEAST_PLANE_AREA_M2 = 1e-6
_REACH_RANGES = {
    "octave_m": (0.001, 10),
    "neutral_pitch_hz": (LOWEST[F0], HIGHEST[F0]),
    "pedal_up": (0, 1),
    "pedal_down": (0, 1),
    "steadying_s": (0, 1),
}


def to_text(data: Any, indent: str = "") -> str:
    """JSON for people to read: one line for each key, row of numbers or row of examples."""
    data = data.tolist() if isinstance(data, np.ndarray) else data
    inner = indent + "  "
    if isinstance(data, dict) and data:
        lines = [f"{inner}{json.dumps(key)}: {to_text(data[key], inner)}" for key in data]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(data, list) and data and isinstance(data[0], list | str):
        return "[\n" + ",\n".join(inner + json.dumps(row) for row in data) + f"\n{indent}]"
    return json.dumps(data)


@contextmanager
def reading(text: str, where: str) -> Iterator[Data]:
    """Yield a profile's fields, and turn any failure to make sense of them into a refusal."""
    try:
        if len(text) > MAX_PROFILE_BYTES or sum(map(text.count, ",:[{")) > _MAX_VALUES:
            raise GloveTalkError("it holds more than a profile may")
        data = json.loads(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise GloveTalkError("it is not a Glove-Talk profile")
        if data["version"] > VERSION:
            raise GloveTalkError(
                f"it has version {data['version']}, and this release reads up to {VERSION};"
                " upgrade Glove-Talk"
            )
        yield data
    except GloveTalkError as error:
        raise GloveTalkError(f"cannot use {where}: {error}") from error
    except KeyError as error:
        raise GloveTalkError(f"{where} is damaged: it lacks {error}") from error
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise GloveTalkError(f"{where} is damaged: {error}") from error


def encode_mapping(mapping: SpeechMapping, units: str = RADIANS) -> Data:
    """The vowel network is left out, since the map and the sounds decide it."""
    hand = mapping.hand
    check_hand(hand)
    if not has_usual_vowels(mapping):
        raise GloveTalkError("a profile cannot hold a vowel network of your own")
    gate_hidden, gate_output, units_layer, outputs = map(
        asdict, (*hand.gate.layers, *hand.consonants.layers)
    )
    return {
        "format": FORMAT,
        "version": VERSION,
        "units": units,
        "reach": asdict(mapping.reach),
        "vowel_map": mapping.vowel_map,
        "joints": hand.joints,
        "shapes": hand.shapes_rad,
        "inputs": {
            "lowest": hand.inputs.lowest,
            "highest": hand.inputs.highest,
            "offset": hand.inputs.offset,
            "projection": hand.inputs.projection,
        },
        "gate": {"hidden": gate_hidden, "output": gate_output},
        "consonants": {"hidden": {"sounds": hand.unit_sounds, **units_layer}, "output": outputs},
        "language": mapping.sounds.language,
        "sounds": mapping.sounds.data,
        "stock_sounds": mapping.sounds.stock,
    }


def decode_mapping(data: Data) -> SpeechMapping:
    stock = str(data.get("stock_sounds", _VERSION_1_STOCK))
    sounds = Sounds(data["sounds"], data.get("language", ENGLISH), stock)
    vowel_map = checked_vowel_map(data["vowel_map"], sounds.vowels)
    vowels = train_vowels(vowel_map, sounds)
    return SpeechMapping(
        _decode_hand(data, sounds), vowels, vowel_map, _decode_reach(data["reach"]), sounds
    )


def encode_profile(profile: Profile) -> Data:
    return encode_mapping(profile.mapping, profile.examples.units) | {
        "design": profile.design,
        "suggests_shapes": profile.suggests_shapes,
        "up_to_date": profile.up_to_date,
        "open_sounds": profile.open_sounds,
        "vowel_maps": profile.vowel_maps,
        "fingers": asdict(profile.fingers),
        "examples": csv_lines(profile.examples) if len(profile.examples) else [],
    }


def decode_profile(data: Data) -> Profile:
    """Also reads a bare mapping, such as the one in a recording."""
    mapping = decode_mapping(data)
    known = mapping.sounds.shapes
    examples = parse_sheet(data["examples"], known).examples if data.get("examples") else None
    units = choose("units", data["units"], (RADIANS, COUNTS))
    fingers = data["fingers"] if "fingers" in data else asdict(FingerRanges.built_in())
    return Profile(
        mapping,
        replace(examples or Examples.none(), units=units),
        _decode_fingers(
            fingers, _VERSION_1_RULE if data["version"] == 1 else fingers["rule"], known
        ),
        choose("design", data.get("design", "auto"), DESIGNS),
        bool(data.get("suggests_shapes", True)),
        bool(data.get("up_to_date", True)),
        open_sounds(data, mapping.sounds),
        vowel_maps(data),
    )


def vowel_maps(data: Data) -> dict[str, VowelMap]:
    maps = data.get("vowel_maps", {})
    return {language: checked_vowel_map(maps[language], [*maps[language]]) for language in maps}


def open_sounds(data: Data, sounds: Sounds) -> tuple[str, ...]:
    return tuple(choose("consonant", sound, sounds.shapes) for sound in data.get("open_sounds", ()))


def _decode_fingers(data: Data, rule: Data, known: tuple[str, ...]) -> FingerRanges:
    joints = [choose("joint", joint, JOINTS) for joint in data["open_rad"]]
    open_rad, closed_rad = (
        {joint: float(numbers(data[end], joint)) for joint in joints}
        for end in ("open_rad", "closed_rad")
    )
    shaped = [sound for sound in known if sound in (VOWEL, *CONSONANTS, *rule)]
    curls = {sound: numbers(rule, sound, len(RULE_FINGERS)).tolist() for sound in shaped}
    poses = {
        choose("sound", sound, known): {joint: float(numbers(pose, joint)) for joint in pose}
        for sound, pose in data.get("poses", {}).items()
    }
    fingers = FingerRanges(open_rad, closed_rad, curls, poses)
    if not fingers.usable:
        raise GloveTalkError("no finger moves between open_rad and closed_rad")
    return fingers


def numbers(table: Data, key: str, *shape: int) -> Array:
    """The finite array of that shape under `key`."""
    values = np.array(table[key], float)
    if values.shape != shape or not np.all(np.abs(values) < _LARGEST_NUMBER):
        wanted = " by ".join(map(str, shape)) + " finite numbers" if shape else "a finite number"
        raise GloveTalkError(f"{key} must be {wanted}")
    return values


def _decode_reach(data: Data) -> Reach:
    x, y, z = numbers(data, "neutral_m", 3).tolist()
    across, forward = (tuple(numbers(data, key, 2).tolist()) for key in ("across_m", "forward_m"))
    singles = checked({key: data[key] for key in _REACH_RANGES}, _REACH_RANGES, "reach")
    reach = Reach((x, y, z), across, forward, **singles)
    if abs(np.linalg.det(reach.plane_m)) < _LEAST_PLANE_AREA_M2:
        raise GloveTalkError("across_m and forward_m leave the vowel plane no area")
    if reach.pedal_up == reach.pedal_down:
        raise GloveTalkError("pedal_up and pedal_down must differ")
    return reach


def _decode_hand(data: Data, sounds: Sounds) -> HandNetworks:
    def dense(layer: Data, inputs: int, units: int) -> Dense:
        if layer["activation"] != "sigmoid":
            raise GloveTalkError("every activation must be sigmoid")
        return Dense(numbers(layer, "weights", inputs, units), numbers(layer, "biases", units))

    joints = tuple(choose("joint", joint, JOINTS) for joint in data["joints"])
    scaling, gate, consonants = data["inputs"], data["gate"], data["consonants"]
    rbf = consonants["hidden"]
    unit_sounds = tuple(choose("consonant", sound, sounds.shapes[1:]) for sound in rbf["sounds"])
    inputs, units = np.shape(scaling["projection"])[-1], len(unit_sounds)
    gate_units = len(gate["hidden"]["biases"])
    if not all(0 < count <= _MAX_UNITS for count in (len(joints), inputs, units, gate_units)):
        raise GloveTalkError(f"each layer must have from 1 to {_MAX_UNITS} units")
    variances = numbers(rbf, "variances", units)
    if variances.min() < 1 / _LARGEST_NUMBER:
        raise GloveTalkError("variances must be above zero")
    return HandNetworks(
        joints=joints,
        inputs=InputSpace(
            lowest=numbers(scaling, "lowest", len(joints)),
            highest=numbers(scaling, "highest", len(joints)),
            offset=numbers(scaling, "offset", len(joints)),
            projection=numbers(scaling, "projection", len(joints), inputs),
        ),
        gate=Network(
            (dense(gate["hidden"], inputs, gate_units), dense(gate["output"], gate_units, 1))
        ),
        consonants=Network(
            (
                NormalizedRbf(numbers(rbf, "centres", units, inputs), variances),
                dense(consonants["output"], units, F0),
            )
        ),
        unit_sounds=unit_sounds,
        shapes_rad={
            sound: numbers(data["shapes"], sound, len(joints))
            for sound in dict.fromkeys((VOWEL, *unit_sounds))
        },
    )
