"""When frames are made, in simulated time."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.session import PressFilter, RecordingFilter, Session
from glovetalk_ros.model.samples import ContactsSample, GloveSample, PedalSample, TrackerSample
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.profiles import load_mapping

OPEN_HAND = GloveSample(JOINTS, [0.0] * len(JOINTS))
RELEASED, PRESSED = (False,) * 9, (True,) + (False,) * 8


def new_session():
    return Session(Mapper(load_mapping("builtin")))


def frame_times(glove_times_s, end_s, assist_times_s=()):
    session, made_s = new_session(), [0.0]
    session.tick(0.0)
    events = [*((t, False) for t in glove_times_s), *((t, True) for t in assist_times_s)]
    for now_s, assist in [*sorted(events), (end_s, None)]:
        while session.due_s < now_s:
            made_s.append(session.due_s)
            session.tick(session.due_s)
        if assist is not None and session.receive(OPEN_HAND, 1, now_s, assist) is not None:
            made_s.append(now_s)
    return np.array(made_s)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(rate_hz=st.floats(0.5, 2000), phase_s=st.floats(0, 0.01))
def test_any_glove_gives_100_frames_a_second(rate_hz, phase_s):
    made_s = frame_times(np.arange(phase_s, 3, 1 / rate_hz), 3)
    assert len(made_s) == pytest.approx(300, abs=4)
    assert np.diff(made_s).max() < 0.026


@pytest.mark.parametrize("phase_s", [0.0, 0.003, 0.0099])
def test_a_jittery_100_hz_glove_never_waits(phase_s):
    arrivals_s = np.arange(1, 500) / 100 + phase_s + np.random.default_rng(0).uniform(0, 0.007, 499)
    made_s = frame_times(arrivals_s, 5.02)
    assert set(arrivals_s[1:]) <= set(made_s)


def test_a_camera_leaves_the_frames_even():
    assert np.diff(frame_times(np.arange(0, 2, 1 / 30), 2)) == pytest.approx(0.01)


def test_the_glove_in_charge_sets_the_pace():
    player_s = np.arange(200) / 100
    made_s = frame_times(player_s, 2, assist_times_s=player_s + 0.001)
    assert set(player_s[5:] + 0.001) <= set(made_s)
    assert len(made_s) == pytest.approx(200, abs=4)


def play_hand(moving, tracker_phase_s, flicker_rad=0.0, tracker_hz=100, end_s=4.0):
    """Every frame's time, and how long each sample of the sensor that `moving` names waited."""
    session, made_s, moved_s = new_session(), [0.0], []
    session.tick(0.0)
    random = np.random.default_rng(0)
    events = [(t, "glove") for t in np.arange(0.01, end_s, 0.01)]
    events += [(t + tracker_phase_s, "tracker") for t in np.arange(0.01, end_s, 1 / tracker_hz)]
    travel = dict.fromkeys(("glove", "tracker"), 0.0)
    for now_s, slot in sorted(events):
        while session.due_s < now_s:
            made_s.append(session.due_s)
            session.tick(session.due_s)
        if moving(now_s) == slot:
            travel[slot] += 0.1
            moved_s.append(now_s)
        swing = abs(travel[slot] % 2 - 1)
        angles_rad = 0.5 * swing + flicker_rad * random.integers(0, 2, len(JOINTS))
        sample = GloveSample(JOINTS, angles_rad.tolist())
        if slot == "tracker":
            sample = TrackerSample((0.3, 0.05 * swing, 0.2))
        if session.receive(sample, 0, now_s) is not None:
            made_s.append(now_s)
    made_s, moved_s = np.array(made_s), np.array(moved_s[:-5])
    return made_s, made_s[np.searchsorted(made_s, moved_s)] - moved_s


@pytest.mark.parametrize("phase_s", [0.0003, 0.002, 0.005, 0.0095])
@pytest.mark.parametrize("flicker_rad", [0.0, 0.008])
def test_the_moving_sensor_does_not_wait_for_the_still_one(phase_s, flicker_rad):
    turns = (None, "tracker", None, "glove")
    made_s, waits_s = play_hand(lambda t: turns[int(t / 0.25) % 4], phase_s, flicker_rad)
    assert waits_s.max() < 0.001
    assert len(made_s) == pytest.approx(400, abs=4)
    assert np.diff(made_s).max() < 0.026


@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.floats(0, 0.01), st.floats(20, 500), st.floats(0.01, 0.3))
def test_any_tracker_gives_100_frames_a_second(phase_s, rate_hz, turn_s):
    made_s, _ = play_hand(
        lambda t: ("tracker", "glove")[int(t / turn_s) % 2], phase_s, 0, rate_hz, 2
    )
    assert len(made_s) == pytest.approx(200, abs=4)
    assert np.diff(made_s).max() < 0.026


def test_a_bag_and_a_live_source_on_one_topic_are_not_mixed():
    inputs = RecordingFilter()
    for now_s in np.arange(0, 3, 0.01):
        playing, over = 1 < now_s < 2, not 1 < now_s < 2.15
        if playing:
            assert inputs.admits(stamp_ns(now_s - 600), now_s)
        live = inputs.admits(stamp_ns(now_s), now_s + 0.004)
        assert live if over else not (live and playing)


def test_onsets_are_published_at_once_but_cannot_flood():
    session = new_session()
    assert session.receive(PedalSample(0.0), 1, 1.000) is None
    assert session.receive(PedalSample(0.5), 2, 1.001) is not None
    assert session.receive(PedalSample(0.6), 3, 1.010) is None
    assert session.receive(ContactsSample(PRESSED), 0, 1.011) is not None
    assert session.receive(ContactsSample(PRESSED), 0, 1.020) is None
    flood = [
        session.receive(ContactsSample(PRESSED if index % 2 else RELEASED), 0, 2 + index / 2000)
        for index in range(2000)
    ]
    assert sum(frame is not None for frame in flood) <= 200


def test_a_stall_is_not_made_up_in_a_burst():
    session = new_session()
    session.tick(0.0)
    session.tick(5.0)
    assert session.due_s == pytest.approx(5.01)


def test_a_frame_has_the_newest_stamp_even_after_the_clock_is_set_back():
    session = new_session()
    for stamps, expected in [((900, 700), 900), ((), 900), ((5, 0), 5)]:
        for stamp_ns in stamps:
            session.receive(TrackerSample((0.3, 0.0, 0.2)), stamp_ns, 0.0)
        session.tick(0.0)
        assert session.stamp_ns == expected


def settled_filter(offset_s):
    presses = PressFilter()
    for tick in range(100):
        presses.take(RELEASED, stamp_ns(tick / 100 + offset_s), tick / 100)
    return presses


def stamp_ns(time_s):
    return round((1.8e9 + time_s) * 1e9)


@pytest.mark.parametrize("offset_s", [0, -3600, 3600])
@pytest.mark.parametrize(("late_s", "held"), [(0.09, PRESSED), (0.11, RELEASED), (2, RELEASED)])
def test_a_late_press_is_dropped_whatever_the_clock_offset(offset_s, late_s, held):
    assert settled_filter(offset_s).take(PRESSED, stamp_ns(1 + offset_s), 1 + late_s) == held


def test_a_late_release_still_releases():
    presses = settled_filter(0)
    presses.take(PRESSED, stamp_ns(1), 1)
    assert presses.take(RELEASED, stamp_ns(1.01), 2) == RELEASED


@pytest.mark.parametrize(
    "stamp_at",
    [lambda t: stamp_ns(t - 3600), lambda t: stamp_ns(0.5 + t / 2), lambda t: 0, lambda t: 7],
    ids=["clock set back", "slow replay", "no stamps", "one stamp"],
)
def test_presses_keep_working_when_stamps_do_not_follow_time(stamp_at):
    presses = settled_filter(0)
    held = [presses.take(PRESSED, stamp_at(t), t) for t in np.arange(1, 3, 0.01)]
    assert all(each == PRESSED for each in held[12:])


@pytest.mark.parametrize("ticks_first", [False, True])
def test_gestures_that_piled_up_in_a_stall_are_not_played(ticks_first):
    session = new_session()

    def play(now_s):
        for sample in (
            PedalSample(1.0),
            ContactsSample(RELEASED),
            TrackerSample((0.3, 0, 0.2)),
            OPEN_HAND,
        ):
            session.receive(sample, 0, now_s)
        session.tick(now_s)
        return session.mapper.muted_reason

    assert play(0.0) == ""
    if ticks_first:
        session.tick(2.0)
    assert all("stale" in play(2.0 + count / 100) for count in range(9))
    assert play(2.11) == ""
