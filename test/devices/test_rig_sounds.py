"""Every rig makes every sound, through its devices' own code, its profile and the real mapper."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.drawn_hands import WIDTH, other_hand, speaking_hand
from benchmarks.webcam_player import PINCHES
from glovetalk_ros.devices import gamepad
from glovetalk_ros.devices.hands import Hands
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.sensors import CONSONANTS, CONTACTS
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.rigs.rig import load_rig
from glovetalk_ros.training.fingers import built_in_shapes
from glovetalk_ros.training.vowel_map import built_in_vowel_map
from test.devices.workbench import RESTING, Wire

SHAPES, PLACES = built_in_shapes(), built_in_vowel_map()
SOUNDS = (*CONSONANTS, *PLACES, *CONTACTS)


def on_serial_devices(models, sound, mapping):
    place = np.array([PLACES.get(sound, (0, 0))])
    pose = replace(
        RESTING,
        joints_rad=SHAPES.get(sound, SHAPES["vowel"]),
        position_m=mapping.reach.position_m(place, np.array([mapping.reach.neutral_pitch_hz]))[0],
        contacts=[name == sound for name in CONTACTS],
        pedal=1.0,
    )
    reading = Reading()
    for wire in map(Wire, models):
        reading = wire.readings(wire.record(pose))[-1].over(reading)
    return reading


def on_paper(sound, mapping):
    return on_serial_devices(("cyberglove-18", "fastrak", "firmata"), sound, mapping)


def on_diy(sound, mapping):
    serial = on_serial_devices(("lucidgloves", "firmata"), sound, mapping)
    return serial.over(on_webcam(sound, mapping))


def on_webcam(sound, mapping):
    finger, lean_deg = PINCHES.get(sound, (None, 0))
    speaking = speaking_hand(SHAPES.get(sound), PLACES.get(sound, (0, 0)))
    return Hands().read(speaking, other_hand(finger, lean_deg=lean_deg), WIDTH)


def on_gamepad(sound, mapping):
    across, forward = np.divide(PLACES.get(sound, (0, 0)), gamepad.STICK_REACH)
    assert np.hypot(across, forward) <= 1  # a stick moves in a circle
    axes, buttons = [-across, forward, 0.0, 0.0, 0.0, -1.0], [0] * 21
    for held, sounds in gamepad.LAYERS.items():
        if sound in sounds:
            buttons[gamepad.FACE_BUTTONS["AXYB"[sounds.index(sound)]]] = 1
            axes[4], buttons[9], buttons[10] = -float("LT" in held), "LB" in held, "RB" in held
    pad = gamepad.Gamepad(mapping)
    pad.read(axes, buttons, 0.0)
    return pad.read(axes, buttons, 1.0)


def heard(reading, mapping):
    mapper = Mapper(mapping)
    for now_s in np.arange(20) / 100:
        mapper.set_joints(reading.joints, reading.angles_rad, now_s)
        mapper.set_position(reading.position_m, now_s)
        mapper.set_contacts(reading.contacts, now_s)
        mapper.set_pedal(reading.pedal, now_s)
        mapper.step(now_s)
    return mapper.sound


@pytest.mark.parametrize(
    ("rig", "play"),
    [("paper", on_paper), ("diy", on_diy), ("gamepad", on_gamepad), ("webcam", on_webcam)],
)
def test_every_sound(rig, play):
    mapping = load_mapping(load_rig(rig, {}).keys.get("profile", "builtin"))
    assert len(SOUNDS) == 14 + 11 + 9
    made = {sound: heard(play(sound, mapping), mapping) for sound in SOUNDS}
    assert made == {sound: sound.upper() for sound in SOUNDS}
