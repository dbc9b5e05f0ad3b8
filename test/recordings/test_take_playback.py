from itertools import islice

import numpy as np
import pytest

from glovetalk_ros.model.samples import PedalSample, PitchSample
from glovetalk_ros.recordings.replay_schedule import ReplaySchedule, choose_topics
from glovetalk_ros.recordings.take import open_take
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.wire import Decoder, pack
from test.recordings.bags import config_message, write_take

MS = 10**6


def pedals(times_ms, depression=1.0, topic="pedal"):
    return [(ms * MS, topic, pack(PedalSample(depression), ms * MS)) for ms in times_ms]


def played(path, messages, taken=(), rate=1.0, start_s=0.0, loop=False):
    with open_take(write_take(path / "take", messages)) as take:
        schedule = ReplaySchedule(take, choose_topics(take, [], False), rate, start_s, loop)
        schedule.taken.update(taken)
        return list(islice(schedule.cues(), 300))


def test_rate_start_and_loop(tmp_path):
    cues = played(tmp_path, pedals(range(0, 100, 10)), rate=2, start_s=0.06, loop=True)
    assert [cue.due_s for cue in cues] == pytest.approx(np.arange(300) * 0.005)
    assert [cue.recorded_ns // MS for cue in cues[:6]] == [60, 70, 80, 90, 60, 70]


def test_a_slowed_take_stays_fresh_except_where_the_device_was_lost(tmp_path):
    cues = played(tmp_path, pedals([0, 50, 100, 1000, 1050]), rate=0.1)
    due_s = np.array([cue.due_s for cue in cues])
    (gap,) = np.flatnonzero(np.diff(due_s) > 0.051)
    assert due_s[gap : gap + 2] == pytest.approx([2.5, 10.0], abs=0.06)


def test_live_publishers_keep_their_topics(tmp_path, messages):
    sung = (messages[0][0], "pitch", pack(PitchSample(220.0), 0))
    cues = played(tmp_path, [sung, *messages], taken=["pitch", "pedal"])
    assert {cue.topic for cue in cues} == {
        "assist/pedal",
        "contacts",
        "tracker/pose",
        "glove/joints",
    }


def test_a_recorded_phrase_replaces_the_recorded_player_on_a_shared_route(tmp_path):
    messages = pedals(range(0, 1000, 100), 0.0) + pedals([290, 390, 490], 1.0, "assist/pedal")
    cues = played(tmp_path, messages, taken=["pedal"])
    assert {cue.topic for cue in cues} == {"assist/pedal"}
    assert [Decoder("pedal")(cue.raw)[1].depression for cue in cues] == [0, 0, 0, 1, 1, 1, 0, 0, 0]


def test_what_was_muted_is_not_played(tmp_path):
    configs = [config_message(0), config_message(250 * MS, muted=True), config_message(650 * MS)]
    cues = played(tmp_path, pedals(range(0, 1000, 100)) + configs, start_s=0.3)
    assert [cue.recorded_ns // MS for cue in cues] == [700, 800, 900]


def test_frames_are_played_only_when_asked_for_or_alone(take, messages):
    with open_take(take) as opened:
        assert choose_topics(opened, [], False) == [
            "pedal",
            "contacts",
            "tracker/pose",
            "glove/joints",
        ]
        assert choose_topics(opened, ["Glove", "pedal"], False) == ["pedal", "glove/joints"]
        assert choose_topics(opened, [], True) == ["formants"]
        with pytest.raises(GloveTalkError, match="nothing for pitch"):
            choose_topics(opened, ["pitch"], False)
        with pytest.raises(GloveTalkError, match="rate must be"):
            ReplaySchedule(opened, [], float("nan"), 0.0, False)
    frames = write_take(take.with_name("frames"), [m for m in messages if m[1] == "formants"])
    with open_take(frames) as opened:
        assert choose_topics(opened, [], False) == ["formants"]
