"""A line played from a MIDI port, into the running graph."""

from itertools import groupby

import pytest

from glovetalk_ros.model.notes import midi_to_hz
from test.devices.test_midi import plug  # noqa: F401
from test.live.audio import pitch_hz
from test.live.waiting import wait_for


def test_a_keyboard_sings_a_line(graph, jack, plug):  # noqa: F811
    from glovetalk.msg import Lyrics, MapperState, Note
    from glovetalk.srv import Step
    from rclpy.qos import DurabilityPolicy, QoSProfile

    outsider = graph.outsider()
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    lyrics, notes = outsider.listen("lyrics", Lyrics, latched), outsider.listen("note", Note)
    states = outsider.listen("mapper/state", MapperState)
    with plug() as send:
        settings = ("midi.system:=jack", "voice:=lower", "lyrics:=Merry sun, shine")
        graph.up("midi", *settings, env=jack.env)
        outsider.health("mapper", "mapping")
        wait_for(lambda: lyrics and lyrics[-1].syllables and notes)
        wait_for(lambda: outsider.node.count_subscribers("note") == 2)
        outsider.health("assistant")
        assert not graph.audio.samples().any()
        for place, number in enumerate([57, 60, 64], 1):
            send(f"90 {number:X} 64", lambda: wait_for(lambda: notes[-1].press))
            heard_hz = pitch_hz(graph.audio.wait_for_sound(0.5))
            assert heard_hz == pytest.approx(midi_to_hz(number), rel=0.008)
            send(f"80 {number:X} 00", lambda: not notes[-1].press)
            graph.audio.wait_for_silence(0.1)
            assert lyrics[-1].next == place
        sounds = iter(sound for sound, _ in groupby(state.sound for state in states))
        assert all(sound in sounds for sound in ("M", "", "R", "IY", "", "S", "N", ""))

        # A phrase comes first, with its written notes true, and the lyrics keep their place.
        assert outsider.say("ah@A3:9").accepted
        assert pitch_hz(graph.audio.wait_for_sound(0.4)) == pytest.approx(220, rel=0.008)
        outsider.say()
        assert lyrics[-1].next == 3
        assert "cannot say" in outsider.call(Step, "step", Step.Request(text="世界")).message
        assert outsider.call(Step, "step", Step.Request(action="end")).accepted
        wait_for(lambda: not lyrics[-1].syllables)
