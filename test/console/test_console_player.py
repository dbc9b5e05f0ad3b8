import numpy as np
import pytest

from glovetalk_ros.console.keys import GLIDE_KEYS, MOVE_KEYS, SHAPE_KEYS, STOP_KEYS, VOWEL_KEYS
from glovetalk_ros.console.virtual_hands import VirtualHands
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, SHAPE_SOUNDS
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError


@pytest.fixture(scope="module", params=["builtin", "five-finger"])
def mapping(request):
    return load_mapping(request.param)


def sounds_from(mapping, *steps):
    """The sounds that the mapper names for (held, seconds) steps, with the page's repeats."""
    player, mapper, now_s, sounds = VirtualHands(mapping), Mapper(mapping), 0.0, [""]
    for held, seconds in steps:
        for step in range(round(seconds * 100)):
            now_s += 0.01
            if step % 5 == 0:
                player.hold("tab", held, now_s)
            reading = player.reading(now_s)
            mapper.set_joints(JOINTS, reading.angles_rad, now_s)
            mapper.set_position(reading.position_m, now_s)
            mapper.set_contacts(reading.contacts, now_s)
            mapper.set_pedal(reading.pedal, now_s)
            mapper.step(now_s)
            if mapper.sound != sounds[-1]:
                sounds.append(mapper.sound)
    return sounds[1:]


def test_every_sound_has_a_key_of_its_own():
    tables = (VOWEL_KEYS, GLIDE_KEYS, SHAPE_KEYS, STOP_KEYS)
    keys = [key for table in tables for key, _ in table.values()] + list(MOVE_KEYS.values())
    assert len(set(keys)) == len(keys)
    assert set(SHAPE_KEYS) == set(SHAPE_SOUNDS[1:])
    assert tuple(STOP_KEYS) == CONTACTS


def test_each_key_makes_its_sound_and_no_other(mapping):
    for name in (*mapping.vowel_map, *set(mapping.hand.shapes_rad) - {"vowel"}):
        assert sounds_from(mapping, ([], 0.1), ([name], 0.3), ([], 0.6)) == [name, ""]


@pytest.mark.parametrize("name", ["AA", "S", "M"])
def test_a_key_sounds_in_its_first_reading(mapping, name):
    player = VirtualHands(mapping)
    player.hold("tab", [name], 1.0)
    first = player.reading(1.0)
    assert first.pedal > 0.1
    assert first.angles_rad == player.reading(1.1).angles_rad


def test_rolled_keys_make_a_word_with_no_gap(mapping):
    steps = [(["S"], 0.2), (["S", "IY"], 0.1), (["IY"], 0.1), ([], 0.03), (["M"], 0.2)]
    sounds = sounds_from(mapping, ([], 0.1), *steps, ([], 0.5))
    assert [sound for sound in sounds if sound in ("S", "IY", "M", "")] == ["S", "IY", "M", ""]


def test_a_stop_is_released_into_the_vowel(mapping):
    sounds = sounds_from(mapping, ([], 0.1), (["b"], 0.1), (["b", "UW"], 0.1), (["UW"], 0.3))
    assert sounds[-2:] == ["B", "UW"]


def test_a_tab_that_goes_quiet_lets_go(mapping):
    player = VirtualHands(mapping)
    player.hold("tab", ["AA", "p"], 1.0)
    assert player.reading(1.19).pedal > 0
    reading = player.reading(1.21)
    assert reading.pedal == 0
    assert not any(reading.contacts)


def test_the_first_tab_keeps_the_instrument_until_it_lets_go(mapping):
    player = VirtualHands(mapping)
    player.hold("first", ["AA"], 1.0)
    with pytest.raises(GloveTalkError, match="Another tab"):
        player.hold("second", ["S"], 1.01)
    player.hold("second", [], 1.02)
    player.let_go("second")
    assert player.reading(1.15).pedal > 0.5
    player.let_go("first")
    assert player.reading(1.15).pedal == 0
    player.hold("second", ["S"], 1.16)
    assert any(player.reading(1.16).angles_rad)


def test_movement_keys_glide_within_limits_and_make_no_sound(mapping):
    player = VirtualHands(mapping)
    for step in range(100):
        player.hold("tab", ["right", "higher", "softer"], step * 0.05)
        assert player.reading(step * 0.05).pedal == 0
    assert player.place == pytest.approx([1.25 * np.abs([*mapping.vowel_map.values()]).max(), 0])
    assert (player.semitones, player.volume) == (18, 0)


def test_an_unknown_sound_is_refused_by_name(mapping):
    with pytest.raises(GloveTalkError, match="no sound 'QQ'"):
        VirtualHands(mapping).hold("tab", ["QQ"], 0.0)


def test_a_gamepad_plays_as_the_gamepad_driver_does(mapping):
    player = VirtualHands(mapping)
    player.hold("tab", ["gamepad"], 0.0)
    # Left stick away and to the left; A, both bumpers, and the right trigger half way.
    player.steer([-0.6, -0.6, 0, 0], [1, 0, 0, 0, 1, 1, 0, 0.5])
    player.reading(0.0)
    reading = player.reading(0.1)
    assert 0 < reading.pedal <= 0.5
    assert [name for name, held in zip(CONTACTS, reading.contacts, strict=True) if held] == ["b"]
    assert (np.subtract(reading.position_m, mapping.reach.neutral_m)[:2] > 0.04).all()
    assert player.reading(0.3).pedal == 0


def test_pitch_moves_by_itself_until_the_player_takes_it(mapping):
    def heights_m(player, start_s):
        player.hold("tab", ["AA"], start_s)
        heights = [player.reading(start_s + step / 100).position_m[2] for step in range(15)]
        player.let_go("tab")
        return heights

    player = VirtualHands(mapping)
    assert np.ptp(heights_m(player, 1.0)) > 0.01
    player.take_pitch(12)
    assert heights_m(player, 3.0) == pytest.approx([0.4] * 15)
