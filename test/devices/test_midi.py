"""MIDI messages as readings, and a keyboard on a real port."""

from contextlib import contextmanager
from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.devices.midi import MidiControls, MidiSettings
from glovetalk_ros.devices.midi_port import MidiInput, midi_library
from glovetalk_ros.devices.pedal import Travel
from glovetalk_ros.devices.pose import posed_hand
from glovetalk_ros.devices.readings import ReadingSink
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError
from test.devices.test_controllers import only
from test.devices.test_rig_sounds import heard
from test.devices.workbench import Listener
from test.live.audio import pitch_hz
from test.live.waiting import wait_for


def keyboard(**changes):
    return MidiControls(MidiSettings(**changes))


def after(controls, messages):
    for message in messages.split(","):
        controls.take(bytes.fromhex(message), 0.0)
    return controls.reading(0.0)


def test_notes_are_contacts_or_pitch():
    controls = keyboard()
    start = controls.reading(0.0)
    assert (start.pedal, start.contacts, start.pitch_hz) == (0, only(), None)
    reading = after(controls, "90 45 40, 99 25 40, 90 39 40")
    assert (reading.pedal, reading.contacts, reading.pitch_hz) == (0, only("d"), 220)
    assert after(controls, "90 39 00, E0 00 00").pitch_hz == pytest.approx(392.0, abs=0.01)
    reading = after(controls, "B0 7B 00")
    assert (reading.contacts, reading.pitch_hz) == (only("d"), None)


@pytest.mark.parametrize(
    ("messages", "hz"),
    {
        "91 30 64, E1 00 50, 81 30 00, 92 39 64": 220,
        "91 39 64, 92 39 64, 81 39 00": 220,
        "91 39 64, 91 39 64, 81 39 00": None,
        "90 39 64, E0 00 50": 440,
        "90 39 64, E0 00 50, B0 79 00": 220,
        "90 39 64, E0 00 50, B1 79 00": 440,
        "90 39 64, B1 78 00": 220,
        "90 39 64, B0 7E 01": None,
        "90 39 64, FF": None,
        "90 39 64, B0 40 7F, 80 39 00": None,
    }.items(),
)
def test_state_belongs_to_its_channel(messages, hz):
    assert after(keyboard(bend_semitones=48), messages).pitch_hz == hz


def test_a_reversed_pedal_that_misses_its_ends_on_one_channel():
    controls = keyboard(channel=2, controller=4, travel=Travel(120, 60))
    messages = ("B0 04 00", "B1 0B 00", "B1 04 5A", "B1 04 30", "B1 04 7F", "B1 79 00")
    assert [after(controls, message).pedal for message in messages] == [0, 0, 0.5, 1, 0, 0]


@pytest.mark.parametrize(
    ("messages", "level"),
    {
        "B0 0B 7F, B0 02 7F, D0 7F, 90 24 7F": 0,
        "90 39 20": 32,
        "90 39 20, 80 39 40": 0,
        "90 39 20, 90 40 7F, 80 40 00": 32,
        "90 39 20, D0 7F": 127,
        "90 39 20, A0 39 7F": 127,
        "90 39 20, A0 3A 7F, D1 7F": 32,
        "90 39 7F, B0 02 10": 16,
        "90 39 7F, B0 0B 10": 16,
        "90 39 20, B0 40 7F, 80 39 00": 32,
        "90 39 20, B0 40 7F, 80 39 00, 90 40 10, 80 40 00": 16,
        "90 39 20, B0 40 7F, 80 39 00, B0 40 00": 0,
    }.items(),
)
def test_a_keyboard_alone_sets_the_level(messages, level):
    assert after(keyboard(keys_sound=True), messages).pedal == pytest.approx(level / 127)


@pytest.mark.parametrize(("messages", "pedal"), {"90 39 7F": 1, "FE, 90 39 7F": 0}.items())
def test_a_note_ends_when_active_sensing_stops(messages, pedal):
    controls = keyboard(keys_sound=True)
    after(controls, messages)
    controls.take(bytes.fromhex("B0 01 00"), 0.3)
    controls.check_cable(0.6)
    assert controls.reading(0.6).pedal == 1
    controls.check_cable(0.7)
    assert controls.reading(0.7).pedal == pedal


def test_the_mod_wheel_gives_vibrato_around_the_note():
    controls = keyboard()
    after(controls, "90 45 40, B0 01 7F")
    cents = 1200 * np.log2([controls.reading(row / 100).pitch_hz / 440 for row in range(200)])
    assert (cents.min(), cents.mean(), cents.max()) == pytest.approx((-70, 0, 70), abs=1)
    assert np.abs(np.fft.rfft(cents)).argmax() == 11


@pytest.mark.parametrize(("knobs", "vowel"), {"00 7F": "IY", "7F 7F": "UW", "40 40": "AX"}.items())
def test_two_knobs_move_over_the_vowel_map(knobs, vowel):
    controls, mapping = keyboard(keys_sound=True), load_mapping("builtin")
    reading = after(controls, "B0 4A {}, B0 47 {}, 90 39 7F".format(*knobs.split()))
    assert heard(reading.over(posed_hand(mapping, controls.knobs, 220)), mapping) == vowel


def test_every_press_of_a_burst_is_passed_on():
    controls, sent = keyboard(), []
    burst = ("90 39 40", "90 3B 40", "80 39 00", "90 3B 40", "90 24 40", "80 3B 00")
    ReadingSink(sent.append).send_newest([after(controls, each) for each in burst], 0.0)
    assert list(dict.fromkeys(each.note.press for each in sent)) == [1, 2, 3, 0]
    assert (sent[-1].pitch_hz, round(sent[-1].note.hz)) == (None, 247)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.tuples(st.integers(0x80, 0xFF), st.lists(st.integers(0, 127), max_size=2))))
def test_any_messages_leave_a_level_in_range_and_can_be_silenced(messages):
    controls = keyboard(keys_sound=True)
    for status, data in messages:
        controls.take([status, *data], 0.0)
        assert 0 <= controls.reading(0.0).pedal <= 1
    assert after(controls, ",".join(f"B{channel:X} 7B 00" for channel in range(16))).pedal == 0


@pytest.mark.parametrize(
    "changes",
    [{"channel": 17}, {"controller": 123}, {"contact_notes": [1]}, {"vowel_controllers": [7, 7]}],
)
def test_bad_settings_are_refused_by_name(changes):
    with pytest.raises(GloveTalkError, match=next(iter(changes))):
        MidiSettings(**changes)


@pytest.fixture
def plug(jack, monkeypatch):
    """Makes a keyboard appear, and gives a way to send messages until they have had an effect."""
    if not find_spec("supriya_midi"):
        pytest.skip("the midi extra is not installed")
    midi = midi_library()
    for name, value in jack.env.items():
        monkeypatch.setenv(name, value)

    @contextmanager
    def plugged():
        port = midi.MidiOut(midi.RtMidiAPI.UNIX_JACK, "keyboard")
        port.open_virtual_port("keys")

        def send(messages, has_arrived):
            def sent():  # JACK drops messages when it misses a cycle
                for message in messages.split(","):
                    port.send_message(list(bytes.fromhex(message)))
                return has_arrived()

            wait_for(sent)

        try:
            yield send
        finally:
            port.close_port()
            port.delete()

    return plugged


def test_a_port_that_comes_and_goes(plug):
    with Listener() as listener:
        listener.run(MidiInput(keyboard(), "KEYS", "jack"))
        for _ in range(2):
            listener.wait_for_problem("no MIDI input matches")
            with plug() as send:
                first = listener.wait_for_reading(lambda _: True)
                assert (first.pedal, first.pitch_hz) == (0, None)
                send("B0 0B 7F, 90 45 64", lambda: listener.readings[-1].pitch_hz == 440)
                send("B0 0B 7F", lambda: listener.readings[-1].pedal == 1)


def test_the_midi_rig_sings_a_note(graph, jack, plug):
    from glovetalk.msg import Note

    outsider = graph.outsider()
    notes = outsider.listen("note", Note)
    with plug() as send:
        graph.up("midi", "midi.system:=jack", env=jack.env)
        outsider.health("mapper", "mapping")
        assert not graph.audio.samples().any()
        send("90 39 64", lambda: notes and notes[-1].press)
        assert pitch_hz(graph.audio.wait_for_sound(0.4)) == pytest.approx(220, rel=0.02)
        send("80 39 00", lambda: not notes[-1].press)
        graph.audio.wait_for_silence()
