"""Pictures to landmarks: the rules on a scripted finder, and the real model on photographs."""

import shutil
import subprocess
import sys
import zipfile

import numpy as np
import pytest

from benchmarks.drawn_hands import WIDTH, draw_hand, other_hand, put, speaking_hand
from glovetalk_ros.devices import hand_model
from glovetalk_ros.devices.hand_tracker import HandTracker, Sighting
from glovetalk_ros.devices.hands import Hands
from glovetalk_ros.devices.landmarks import FINGERTIPS, KNUCKLES
from glovetalk_ros.devices.readings import ReadingSink
from glovetalk_ros.devices.seen_hands import SeenHands
from glovetalk_ros.model.sensors import SLOTS
from glovetalk_ros.support.errors import GloveTalkError
from test.devices.photographs import needs_photographs, picture

BLANK = np.zeros((480, 640, 3))


def sighting(across, rightness, **pose):
    return Sighting(480 * put(draw_hand(), across, 0.6, **pose), rightness)


def sides(*pictures):
    """The sides found in each picture, which is given as what the networks see in it."""

    class Finder:
        def search(self, _picture, _known):
            return seen

        def follow(self, _picture, before):
            return next((each for each in seen if abs(each.points - before).max() < 120), None)

    tracker, found = HandTracker(Finder()), []
    for seen in pictures:  # noqa: B007
        found.append("".join(side[0] for side in sorted(tracker.find(BLANK))) or "-")
    return " ".join(found)


def test_one_hand_that_is_found_twice_is_one_hand():
    assert sides(*[[sighting(0.7, 1), sighting(0.73, 0)]] * 6) == "- - r r r r"


def test_a_hand_in_one_or_two_pictures_is_not_believed():
    one, two = [sighting(0.7, 1)], [sighting(0.7, 1), sighting(0.2, 0)]
    assert set(sides(*[one] * 3, *[two, two, one] * 3).split()[2:]) == {"r"}


def test_a_hand_that_shrinks_at_once_is_looked_for_afresh():
    assert sides(*[[sighting(0.7, 1)]] * 3, [sighting(0.7, 1, size=0.13)]) == "- - r -"


def test_two_hands_go_by_their_places_and_keep_their_sides_alone():
    left, right = sighting(0.2, 0.9), sighting(0.7, 0.9)
    assert sides(*[[right, left]] * 3, *[[left]] * 3) == "- - lr l l l"


def test_a_lone_hands_side_is_steady_but_a_mistake_is_mended():
    assert sides(*[[sighting(0.7, each)] for each in (1, 1, 1, 0, 1, 0, 0, 1)]).count("r") == 6
    assert sides(*[[sighting(0.7, each)] for each in [0] * 3 + [1] * 6]) == "- - l l l l l l r"
    at_the_edge = [[sighting(1.0, 0)]] * 12
    assert "l" not in sides(*[[sighting(0.9, 1)]] * 3, *at_the_edge)
    assert set(sides(*at_the_edge).split()) == {"-"}


def test_a_hand_that_comes_back_raised_is_silent_until_it_moves():
    sent, hands = [], SeenHands(SLOTS)
    sink = ReadingSink(sent.append)
    for now_s, down in [(1, 0.9), (1.1, 0.4), (2, 0.4), (2.1, 0.6)]:
        hands.send({"right": speaking_hand(), "left": other_hand(down=down)}, WIDTH, sink, now_s)
    assert [bool(each.pedal) for each in sent] == [False, True, False, True]
    hands.send({"right": speaking_hand()}, WIDTH, sink, 2.2)
    assert (sent[-1].pedal, sink.problem) == (None, "no left hand is in the picture")


@pytest.fixture(scope="module")
def track():
    from glovetalk_ros.devices.hand_finder import HandFinder, mirrored

    finder = HandFinder()

    def track(pictures):
        tracker = HandTracker(finder)
        return [tracker.find(mirrored(each)) for each in pictures]

    return track


@needs_photographs
@pytest.mark.parametrize(("digit", "raised"), {1: [0], 2: [0, 1], 4: [0, 1, 2, 3]}.items())
def test_real_hands_are_found_with_their_fingers_as_they_are(track, digit, raised):
    found = track([picture(right=(digit, 40, 100), left=(5, 340, 200))] * 12)[-1]
    is_raised = found["right"][FINGERTIPS, 1] < found["right"][KNUCKLES, 1] - 0.08
    assert np.flatnonzero(is_raised).tolist() == raised
    assert not any(Hands().read(None, found["left"], WIDTH).contacts)


@needs_photographs
@pytest.mark.parametrize("places", [[-72] * 8, [*range(0, -160, -16), *range(-160, 1, 16)]])
def test_a_real_hand_at_the_pictures_edge_stays_one_right_hand(track, places):
    found = track(picture(right=(1, x, 110)) for x in places)
    assert {side for each in found for side in each} == {"right"}


@needs_photographs
@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_tracking_opens_no_socket_and_writes_no_file(tmp_path):
    program = (
        "from glovetalk_ros.devices.webcam import *; from test.devices.photographs import picture\n"
        "tracker = HandTracker(HandFinder())\n"
        "assert [tracker.find(mirrored(picture((1, 40, 100)))) for _ in range(8)][-1]"
    )
    log = tmp_path / "calls"
    trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=network,openat,creat", "-o", log]
    subprocess.run([*trace, sys.executable, "-B", "-c", program], check=True)
    calls = log.read_text()
    assert hand_model.LANDMARKS in calls
    assert not any(word in calls for word in ("socket(", "O_CREAT", "creat("))


@needs_photographs
def test_the_node_plays_a_video_of_real_hands_until_the_hand_leaves(graph):
    import cv2
    from sensor_msgs.msg import JointState

    path = graph.directory / "hands.avi"
    video = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), 10, (640, 480))
    for frame in [picture(right=(2, 40, 100))] * 50 + [picture()] * 25:
        video.write(frame)
    video.release()

    outsider = graph.outsider()
    hands_seen = outsider.listen("glove/joints", JointState)
    graph.node("webcam", port=path, slots="glove,tracker")
    outsider.health("webcam", "no right hand is in the picture")
    outsider.health("webcam", "has ended")
    angles = dict(zip(hands_seen[-1].name, hands_seen[-1].position, strict=True))
    assert max(angles["index_pip"], angles["middle_pip"]) < 0.5 < angles["ring_pip"]


@pytest.mark.parametrize("content", [None, b"", b"not a network"])
def test_a_missing_or_damaged_model_names_the_remedy(tmp_path, monkeypatch, content):
    pytest.importorskip("ai_edge_litert")
    from glovetalk_ros.devices.hand_finder import HandFinder

    monkeypatch.setenv(hand_model.FOLDER_VARIABLE, str(tmp_path))
    for name in hand_model.SHA256 if content is not None else ():
        (tmp_path / name).write_bytes(content)
    assert not hand_model.has_model()
    with pytest.raises(GloveTalkError, match="glovetalk hand-model"):
        HandFinder()


def test_a_package_that_is_not_the_makers_is_refused(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "mediapipe-0.10.21-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"mediapipe/{hand_model.PALMS}", "another")
        about = "mediapipe-0.10.21.dist-info"
        wheel.writestr(
            f"{about}/METADATA", "Metadata-Version: 2.1\nName: mediapipe\nVersion: 0.10.21"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv(hand_model.FOLDER_VARIABLE, str(tmp_path / "model"))
    with pytest.raises(GloveTalkError, match="does not hold its makers'"):
        hand_model.fetch_model()
    assert not (tmp_path / "model").exists()
