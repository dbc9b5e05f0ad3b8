"""Pedals, the gamepad and the wrist's roll, without ROS."""

import itertools
import math
from dataclasses import replace
from types import SimpleNamespace

import pytest
from scipy.spatial.transform import Rotation

from benchmarks.drawn_hands import WIDTH, other_hand
from glovetalk_ros.devices.gamepad import Gamepad
from glovetalk_ros.devices.hands import Hands
from glovetalk_ros.devices.joy import JoyLayout
from glovetalk_ros.devices.midi import MidiControls, MidiSettings
from glovetalk_ros.devices.osc_controls import OscControls
from glovetalk_ros.devices.pedal import PedalKind, Travel
from glovetalk_ros.devices.readings import Reading, ReadingSink
from glovetalk_ros.devices.roll import roll_depression
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.sensors import CONTACTS
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError


def only(*names):
    return tuple(name in names for name in CONTACTS)


def down(*numbers, count=21):
    return [int(number in numbers) for number in range(count)]


@pytest.fixture
def pad():
    """One whose every reading comes a second after the last."""
    pad, clock_s = Gamepad(load_mapping("builtin")), itertools.count()
    return SimpleNamespace(mapping=pad.mapping, read=lambda *state: pad.read(*state, next(clock_s)))


def test_a_chord_may_be_let_go_in_any_order(pad):
    axes = [0.0] * 6
    assert pad.read(axes, down(9, 10)).contacts == only()
    assert pad.read(axes, down(9, 10, 0)).contacts == only("b")
    reading = pad.read(axes, down(0))
    assert reading.contacts == only("b")
    assert reading.angles_rad == pytest.approx([0] * 22)
    pad.read(axes, down())
    assert pad.read(axes, down()).contacts == only()


def test_joy_nodes_untouched_trigger_is_not_half_volume(pad):
    layout = JoyLayout()

    def read(axes, *buttons):
        return pad.read(*layout.standard(axes, down(*buttons, count=11)))

    assert [read([0, 0, 0, 0, 0, pull, 0, 0]).pedal for pull in (0, 1, 0, -1)] == [0, 0, 0.5, 1]
    assert read([0.0] * 8, 5, 2).contacts == only("t")
    assert read([0, 0, 1, 0, 1, 1, 0, 0]).position_m == pytest.approx([0.30, 0, 0.35])


@pytest.mark.parametrize(
    ("axes", "count"),
    [
        ([], 0),
        ([0, 0, 0, 0, 1, 1, 0, 0], 15),  # an Xbox pad over Bluetooth
        ([0, 0, 0, 0, 1, 1, 0, 0], 11),
        ([0, 0, 1, 0, 0, 1, 0, 0], 13),  # a DualShock 4, whose X and Y are swapped
        ([0, 0, 0, 0, 0, -1], 12),  # a plain pad, whose last two axes are its direction pad
        ([0, 0, 0, 0, 1, 1], 15),  # joy_node's triggers
    ],
)
def test_an_unknown_layout_is_refused_and_stays_so(axes, count):
    layout = JoyLayout()
    for state in (axes, [0] * 8):
        with pytest.raises(GloveTalkError, match="game_controller_node"):
            layout.standard(state, down(count=count))


def test_the_right_stick_raises_the_hand(pad):
    assert pad.read([0, 0, 0, 1, 0, 0], down()).position_m == pytest.approx([0.30, 0, 0.35])


def test_an_axis_that_is_no_number_is_refused(pad):
    with pytest.raises(GloveTalkError, match="gamepad"):
        pad.read([math.nan] * 6, down())


def volumes(ends, readings, **options):
    """How far down the mapper takes the pedal to be, for a profile with these ends."""
    sent = []
    sink = ReadingSink(sent.append, **options)
    sink.pedal.profile_ends = ends
    for reading in readings:
        sink.send(reading)
    return pytest.approx([ends.depression(each.pedal) for each in sent])


@pytest.mark.parametrize("ends", [Travel(0.96, 0.04), Travel(0.5, 0.9), Travel(0, 1)])
def test_every_pedal_rests_in_silence_whatever_the_profiles_ends(pad, ends):
    pulls = [0, 0.5, 1, 0]
    assert pulls == volumes(ends, [pad.read([0, 0, 0, 0, 0, -pull], down()) for pull in pulls])
    assert volumes(ends, [MidiControls(MidiSettings()).reading(0)]) == [0]
    sent = [OscControls().read("/pedal", [value]) for value in (0, 1)]
    assert volumes(ends, sent, guard_pedal=False) == [0, 1]
    heights = [Hands().read(None, other_hand(down=each), WIDTH) for each in (0.9, 0.3)]
    assert volumes(ends, heights) == [0, 1]
    for found_at in (0.06, 0.5, 1):
        stuck = [Reading(pedal=ends.raw(each)) for each in (found_at, found_at, 0, 0.7)]
        assert volumes(ends, stuck) == [0, 0, 0, 0.7]


def test_changing_to_a_profile_with_other_pedal_ends_starts_no_sound(pad):
    mapper, hand = Mapper(pad.mapping), pad.read([0.0] * 6, down())

    def sound(pedal, now_s):
        for sample in replace(hand, pedal=pedal).samples().values():
            mapper.receive(sample, now_s)
        mapper.step(now_s)
        return mapper.sound

    assert not sound(0.0, 0.0)
    reach = replace(pad.mapping.reach, pedal_up=0.96, pedal_down=0.0)
    mapper.configure(replace(pad.mapping, reach=reach), mapper.settings)
    assert not sound(0.0, 0.01)
    assert not sound(0.96, 0.02)
    assert sound(0.0, 0.03)


def test_a_calibrated_gesture_keeps_its_rest():
    rolls = [Reading(pedal=each, pedal_kind=PedalKind.GESTURE) for each in (0.3, 0.6)]
    assert volumes(Travel(0.3, 0.6), rolls) == [0, 1]


def test_a_pad_plugged_into_this_machine(pad):
    pytest.importorskip("sdl2")
    from glovetalk_ros.devices.local_gamepad import LocalGamepad, sdl2

    local = LocalGamepad()
    if sdl2.SDL_NumJoysticks():
        pytest.skip("a real pad is plugged in")
    assert local.poll() is None
    index = sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
    stick = sdl2.SDL_JoystickOpen(index)
    for axis, raw in {0: -32768, 1: -32768, 4: -32768, 5: 32767}.items():
        sdl2.SDL_JoystickSetVirtualAxis(stick, axis, raw)
    for button in (sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, sdl2.SDL_CONTROLLER_BUTTON_Y):
        sdl2.SDL_JoystickSetVirtualButton(stick, button, 1)
    local.poll()
    pad.read(*local.poll())
    reading = pad.read(*local.poll())
    assert (reading.pedal, reading.contacts) == (1, only("k"))
    assert reading.position_m[0] > 0.35
    assert reading.position_m[1] > 0.1
    sdl2.SDL_JoystickDetachVirtual(index)
    assert local.poll() is None


@pytest.mark.parametrize(("roll_deg", "pedal"), {0: 1, 27.5: 0.5, 50: 0, 179: 0, -170: 0}.items())
def test_roll_is_the_same_wherever_the_hand_points(roll_deg, pedal):
    turn = Rotation.from_euler("ZYX", (70, -30, roll_deg), degrees=True)
    assert roll_depression(turn.as_quat()) == pytest.approx(pedal)


def test_roll_refuses_an_orientation_that_was_never_set():
    with pytest.raises(GloveTalkError, match="quaternion"):
        roll_depression((0, 0, 0, 0))
