import numpy as np
import pytest

from glovetalk_ros.model.controls import F1, F2, F3, LEVELS, from_unit
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.training.fingers import built_in_shapes
from test.profiles.hands import gate, inputs

FINGERS = ("thumb", "index", "middle", "ring")


@pytest.fixture(scope="module", params=["builtin", "five-finger", "webcam"])
def mapping(request):
    return load_mapping(request.param)


def assert_close(controls, target):
    miss = np.abs(controls - target)
    assert miss[[F1, F2, F3]].max() < 5
    assert miss[list(LEVELS)].max() < 0.2


def test_builtin_has_the_papers_inputs_and_outputs():
    mapping = load_mapping("builtin")
    assert [layer.weights.shape for layer in mapping.hand.gate.layers] == [(10, 3), (3, 1)]
    for network, sizes in (mapping.vowels, (2, 11, 8)), (mapping.hand.consonants, (10, 20, 9)):
        units, outputs = network.layers
        assert (units.centres.shape[1], *outputs.weights.shape) == sizes
    assert set(mapping.vowels.layers[0].variances) == {0.025}


def test_each_vowel_is_hit_at_its_place(mapping):
    for name, place in mapping.vowel_map.items():
        assert_close(from_unit(mapping.vowels(np.array(place))), mapping.sounds.vowel(name))


def test_overshooting_the_plane_gives_the_nearest_vowel(mapping):
    places = np.array(list(mapping.vowel_map.values()))
    at_places = mapping.vowels(places)
    for far in np.array([[-2.0, 2], [2, 2], [-2, -2], [30, -30], [0, -1e3]]):
        heard = np.linalg.norm(at_places - mapping.vowels(far), axis=1).argmin()
        assert heard == np.linalg.norm(places - far, axis=1).argmin()


def test_each_consonant_is_hit_at_its_shape(mapping):
    hand = mapping.hand
    for name in hand.unit_sounds:
        controls = from_unit(hand.consonants(inputs(hand, hand.shapes_rad[name])))
        assert_close(controls, mapping.sounds.consonant(name))
        assert gate(hand, hand.shapes_rad[name]) < 0.001


def test_flat_hyperextended_and_relaxed_hands_are_vowels(mapping):
    count = len(mapping.hand.joints)
    assert gate(mapping.hand, np.zeros(count)) > 0.999
    assert gate(mapping.hand, np.random.default_rng(0).uniform(-1, 0, (50, count))).min() > 0.999
    relaxed = [0.15 if joint.startswith("thumb") else 0.35 for joint in mapping.hand.joints]
    assert gate(mapping.hand, np.array(relaxed)) > 0.97


def test_every_closed_finger_but_the_ring_makes_a_consonant(mapping):
    hand = mapping.hand
    for closed in list(np.ndindex(2, 2, 2, 2))[2:]:
        angles = [1.5 * closed[FINGERS.index(joint.split("_")[0])] for joint in hand.joints]
        assert gate(hand, np.array(angles)) < 0.01, closed


def test_the_gate_flips_once_on_the_way_to_each_shape(mapping):
    hand, way = mapping.hand, np.linspace(0, 1, 101)
    # A finger that is sensed whole has one threshold for both of its poses.
    least, most = (
        (0.4, 0.56) if hand.inputs.projection.shape[1] == len(hand.joints) else (0.3, 0.62)
    )
    for name in hand.unit_sounds:
        along = gate(hand, way[:, None] * hand.shapes_rad[name])
        assert np.diff(along).max() < 1e-4
        assert least < np.mean(along > 0.5) < most, name


def closed_fingers(hand, name):
    angles_rad = zip(hand.joints, hand.shapes_rad[name], strict=True)
    return {joint.split("_")[0] for joint, angle in angles_rad if angle > 0.2}


def test_no_shape_is_rude_or_needs_the_ring_finger_alone(mapping):
    shapes = built_in_shapes()
    for name in mapping.hand.shapes_rad:
        closed = closed_fingers(mapping.hand, name)
        assert not {"index", "ring"} <= closed, name
        assert shapes[name][JOINTS.index("ring_pip")] == shapes[name][JOINTS.index("little_pip")]


def test_the_commonest_consonants_move_one_finger(mapping):
    assert {len(closed_fingers(mapping.hand, name)) for name in "NSRLMF"} == {1}


def test_a_ring_finger_that_follows_its_neighbour_changes_only_a_hiss(mapping):
    hand = mapping.hand
    ring = np.array([joint.startswith("ring") for joint in hand.joints])
    assert gate(hand, 1.5 * ring) > 0.99
    for name, heard in {**{name: name for name in "HLMNRW"}, "S": "Z", "TH": "DH"}.items():
        followed = np.where(ring, hand.shapes_rad["Z"], hand.shapes_rad[name])
        assert hand.unit_sounds[hand.consonants.layers[0](inputs(hand, followed)).argmax()] == heard


def test_it_is_trained_without_a_cache_that_can_be_written(tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("a file, not a folder")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert len(load_mapping("BuiltIn").hand.joints) == 10


@pytest.mark.parametrize("kept_share", [0, 0.5])
def test_a_cut_or_empty_cache_is_made_again(kept_share, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    load_mapping("builtin")
    (cached,) = (tmp_path / "cache").rglob("*.json")
    whole = cached.read_text()
    cached.write_text(whole[: int(kept_share * len(whole))])
    load_mapping("builtin")
    assert cached.read_text() == whole
