from dataclasses import replace

import numpy as np
import pytest

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import F0, to_unit
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import Profile, load_mapping, load_profile
from glovetalk_ros.training.calibration import Calibration
from glovetalk_ros.training.capture import Capture
from glovetalk_ros.training.confusions import confusion_report
from glovetalk_ros.training.evaluation import predict
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import built_in_shapes
from glovetalk_ros.training.guidance import LiveInputs
from test.profiles.hands import me, simulated
from test.profiles.newcomer import Newcomer


def retrain():
    return me().change(Profile.trained, routine=True)


def rows_of(sound):
    examples = load_profile("me").examples
    return examples.angles[examples.sounds == sound].tolist()


def test_a_repetition_starts_on_a_fresh_press_and_is_saved_only_when_kept():
    capture, pressed = Capture(me(), ["s"], repetitions=2), replace(Newcomer().reading(), pedal=1.0)
    capture.feed(pressed, 0.0)
    assert (capture.phase, capture.sound) == ("waiting", "S")
    capture.feed(replace(pressed, pedal=0.0), 0.1)
    for tick in range(40):
        capture.feed(pressed, 1 + tick / 100)
        assert capture.phase == "green"
    capture.feed(pressed, 1.41)
    assert capture.phase == "red"
    assert (capture.next_cue(), capture.next_cue()) == ("S", "")
    capture.answer("redo")
    capture.answer("keep")
    assert (capture.phase, capture.progress, capture.next_cue()) == ("waiting", (0, 2), "S")

    Newcomer().record(capture)
    capture.answer("keep")
    assert len(rows_of("S")) == 15
    assert not load_profile("me").up_to_date


def test_shapes_are_asked_for_by_their_sounds_in_the_language_in_use():
    spanish = load_mapping("builtin", "es").sounds
    capture = Capture(me(), ["vowel", spanish.shape_of("rr")], repetitions=1)
    capture.speak(spanish)
    assert capture.next_cue() in spanish.vowels
    capture.answer("skip")
    assert (capture.sound, capture.next_cue()) == ("R", "RR")
    assert capture.prompt.startswith('RR, as in "perro"')
    Newcomer().record(capture)
    capture.answer("keep")
    assert "F, X, L, M, N, S, SH, TH, BH, W, GH, LL." in capture.save().lines[-1]


def test_a_glove_that_stops_or_lacks_joints_gives_no_example():
    capture, newcomer = Capture(me(), ["S"]), Newcomer()
    newcomer.record(capture)
    capture.answer("keep")
    joints_rad = newcomer.reading().joints_rad
    for now_s, reading in enumerate(
        [LiveInputs(pedal=0), LiveInputs(joints_rad, pedal=1), LiveInputs()]
    ):
        capture.feed(reading, now_s)
    assert (capture.phase, capture.message[:17]) == ("waiting", "The glove stopped")
    for pedal in (0, 1):
        capture.feed(LiveInputs(joints_rad | {"ring_dip": np.nan}, pedal=pedal), 4)
    assert (capture.phase, capture.message[-9:]) == ("waiting", "ring_dip.")


def test_an_interrupted_capture_goes_on_where_it_stopped():
    capture, newcomer = Capture(me()), Newcomer()
    for _ in range(17):
        newcomer.record(capture)
        capture.answer("keep")
    assert Capture(me()).progress == (0, 45 - 17)


def test_one_sound_is_added_to_the_built_in_shapes():
    newcomer, capture = Newcomer(), Capture(me(), ["NG"])
    newcomer.angles_for = lambda curls: built_in_shapes()["NG"]
    newcomer.capture(capture)
    profile = retrain()
    test = simulated(each=3, sounds=list(built_in_shapes()))
    assert predict(profile.mapping, test).tolist() == test.sounds.tolist()
    assert len(confusion_report(profile).suggested) == 15


def test_one_sound_is_redone_and_undone_alone(command):
    newcomer = Newcomer()
    newcomer.capture(Capture(me(), repetitions=2))
    retrain()
    first, others = rows_of("S"), rows_of("Z")

    capture = Capture(me(), ["S"], repetitions=2, redo=True)
    newcomer.record(capture)
    capture.answer("keep")
    assert len(rows_of("S")) == 15
    capture.answer("undo")
    assert rows_of("S") == first
    newcomer.capture(capture)
    retrain()
    newcomer.capture(Capture(me(), ["NG"]))
    retrain()
    assert len(rows_of("S")) == 30
    assert rows_of("S") != first

    command("capture", "--profile", "me", "--undo", "S", "NG")
    assert (rows_of("S"), rows_of("Z"), rows_of("NG")) == (first, others, [])


def test_a_newcomer_makes_their_own_shapes_and_speaks_like_the_built_in_player():
    newcomer, calibration = Newcomer(seed=1), Calibration(me())
    newcomer.calibrate(calibration)
    calibration.save()
    newcomer.capture(Capture(me()))
    profile = retrain()
    assert confusion_report(profile).wrong == 0

    sounds, angles_rad = np.repeat(profile.examples.sound_names, 10), []
    for sound in sounds:
        newcomer.form(sound)
        angles_rad.append(newcomer.angles_rad)
    fresh = Examples(JOINTS, np.array(angles_rad), sounds, np.arange(len(sounds)))
    assert predict(profile.mapping, fresh).tolist() == sounds.tolist()

    text = "She sells the finest warm loaves."
    theirs, built_in = (
        to_unit(Mapper(mapping).play(perform(text, mapping).gestures)[:, :F0])
        for mapping in (profile.mapping, load_mapping("builtin"))
    )
    assert np.abs(theirs - built_in).mean() < 0.02


def test_the_open_hand_is_never_kept_as_a_consonant():
    newcomer, calibration = Newcomer(), Calibration(me())
    newcomer.calibrate(calibration)
    calibration.save()
    capture = Capture(me(), ["S"])
    with pytest.raises(AssertionError, match="too like your open hand"):
        newcomer.record(capture, "vowel")
    assert "keep" not in capture.choices
