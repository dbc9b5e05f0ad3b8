"""The instrument and the hand that plays it, as plain data for the page to draw."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from glovetalk_ros.console.keys import GLIDE_KEYS, MOVE_KEYS, SHAPE_KEYS, example_word, sound_keys
from glovetalk_ros.console.observed import Observed
from glovetalk_ros.console.virtual_hands import MAX_SEMITONES, pad_extent
from glovetalk_ros.mapping.model import Reach, SpeechMapping
from glovetalk_ros.mapping.settings import MODES
from glovetalk_ros.model.controls import CONTROLS, F0, HIGHEST, LOWEST
from glovetalk_ros.model.notes import A4_HZ, A4_MIDI
from glovetalk_ros.model.sensors import CONTACTS, VOWEL

Data = dict[str, Any]

NOTES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
SCALES = ("off", "chromatic", *(f"{note} {mode}" for mode in MODES for note in NOTES))

_MEANINGS = (
    *(("Nasal level", "dB"), ("First formant", "Hz"), ("First formant's level", "dB")),
    *(("Second formant", "Hz"), ("Second formant's level", "dB")),
    *(("Third formant", "Hz"), ("Third formant's level", "dB")),
    *(("High-frequency level", "dB"), ("Voicing", ""), ("Fundamental frequency", "Hz")),
)
_FINGERS = ("index", "middle", "ring", "little")
_BENT_RAD, _THUMB_IN_RAD, _CLOSED_RAD = 0.35, 0.45, 2.1


def note_name(hz: float) -> str:
    octave, step = divmod(round(A4_MIDI + 12 * math.log2(hz / A4_HZ)), 12)
    return f"{NOTES[step]}{octave - 1}"


def shape_joints(mapping: SpeechMapping, sound: str) -> dict[str, float]:
    """A little finger that the profile does not read is shown going with the ring finger."""
    joints = dict(zip(mapping.hand.joints, mapping.hand.shapes_rad[sound].tolist(), strict=True))
    ring = {name: angle for name, angle in joints.items() if name in ("ring_mcp", "ring_pip")}
    return {name.replace("ring", "little"): angle for name, angle in ring.items()} | joints


def pose_in_words(joints: dict[str, float], open_hand: dict[str, float]) -> str:
    """A line for each finger that is not flat, such as `index folded`."""
    bent_rad = {name: angle - open_hand[name] for name, angle in joints.items()}
    parts = []
    if max(bent_rad.get("thumb_mcp", 0), bent_rad.get("thumb_ip", 0)) > _THUMB_IN_RAD:
        parts.append("thumb in")
    elif max(bent_rad.get("thumb_rotation", 0), bent_rad.get("thumb_mcp", 0)) > _BENT_RAD / 2:
        parts.append("thumb across")
    for finger in _FINGERS:
        base_rad = bent_rad.get(f"{finger}_mcp", 0)
        middle_rad = bent_rad.get(f"{finger}_pip", base_rad)
        if max(base_rad, middle_rad) > _BENT_RAD:
            pose = "closed" if base_rad + middle_rad > _CLOSED_RAD else "bent"
            parts.append(f"{finger} {'folded' if middle_rad < _BENT_RAD else pose}")
    return "\n".join(parts).replace("ring closed\nlittle closed", "last two closed") or "open hand"


def key_of(sound: str, mapping: SpeechMapping) -> str:
    """The key that plays a sound, by its name in capitals. NG has two, and one needs a shape."""
    keys = sound_keys(mapping)
    return keys.get(sound) or keys.get(mapping.sounds.contact_of(sound), "")


def describe_instrument(mapping: SpeechMapping, slots: Sequence[str]) -> Data:
    """What changes only with the profile."""
    sounds, keys = mapping.sounds, sound_keys(mapping)

    def sound(name: str) -> Data:
        label, word = sounds.contacts.get(name, name), example_word(name, sounds)
        key = keys.get(name, "")
        return {"name": name, "label": label, "ipa": sounds.ipa(label), "key": key, "word": word}

    def shape(name: str) -> Data:
        joints = shape_joints(mapping, name)
        pose = pose_in_words(joints, shape_joints(mapping, VOWEL))
        return sound(name) | {"joints": joints, "pose": pose}

    vowels = [sound(name) | {"place": at} for name, at in mapping.vowel_map.items()]
    glides = [sound(name) for name in GLIDE_KEYS if name in keys]
    in_order = dict.fromkeys([*map(sounds.playing, SHAPE_KEYS), *mapping.hand.unit_sounds])
    shapes = [shape(name) for name in in_order if name in mapping.hand.shapes_rad]
    stops = [sound(name) for name in CONTACTS]
    return {
        "slots": list(slots),
        "language": sounds.language,
        "extent": pad_extent(mapping),
        "semitones": MAX_SEMITONES,
        "vowels": vowels,
        "glides": glides,
        "open_hand": shape(VOWEL) | {"label": "Vowels"},
        "shapes": shapes,
        "stops": stops,
        "keys": {
            each["key"]: each["name"] for each in (*vowels, *glides, *shapes, *stops) if each["key"]
        }
        | {key: name for name, key in MOVE_KEYS.items()},
        "controls": [
            {"name": name.upper(), "meaning": meaning, "unit": unit, "lowest": low, "highest": high}
            for name, (meaning, unit), low, high in zip(
                CONTROLS, _MEANINGS, LOWEST, HIGHEST, strict=True
            )
        ],
    }


def describe_hand(
    reach: Reach,
    joints: dict[str, float],
    position_m: Sequence[float],
    contacts: Sequence[object],
    pedal: float,
) -> Data:
    """Rounded, so that a hand at rest gives the page nothing to redraw."""
    return {
        # An exact zero is a joint that nothing measures; the drawing infers it from its neighbours.
        "joints": {name: round(angle, 2) for name, angle in joints.items() if angle},
        "place": reach.places(np.array(position_m)).round(3).tolist(),
        "semitones": round(12 * (position_m[2] - reach.neutral_m[2]) / reach.octave_m, 1),
        "contacts": [name for name, held in zip(CONTACTS, contacts, strict=True) if held],
        "pedal": round(reach.travel(pedal), 2),
    }


def describe_live(observed: Observed, reach: Reach, voice_semitones: float, now_s: float) -> Data:
    shape, place, _, contacts, pedal = observed.in_charge(now_s)
    joints = observed.hand(shape is observed.feeds[True]["glove"])
    position_m = place.values if place.arrived_s > -math.inf else reach.neutral_m
    pitch_hz, why_silent = observed.frame[F0], observed.why_silent(now_s)
    return {
        "hand": describe_hand(reach, joints, position_m, contacts.values, pedal.values[0]),
        "gate": round(observed.mapper.gate, 2),
        "sound": "" if why_silent else observed.mapper.sound,
        "why_silent": why_silent,
        "controls": observed.frame.round(2).tolist(),
        "note": note_name(pitch_hz * 2 ** (voice_semitones / 12)),
    }
