import numpy as np
import pytest

from glovetalk_ros.model.controls import F1, F2, F3, LEVELS, from_unit
from glovetalk_ros.profiles import load_mapping
from test.profiles.hands import gate, inputs

FINGERS = ("thumb", "index", "middle", "ring")


@pytest.fixture(scope="module", params=["builtin", "five-finger", "webcam"])
def mapping(request):
    return load_mapping(request.param)


def assert_close(controls, target):
    miss = np.abs(controls - target)
    assert miss[[F1, F2, F3]].max() < 5
    assert miss[list(LEVELS)].max() < 0.2


def test_builtin_has_the_papers_sizes():
    mapping = load_mapping("builtin")
    assert [layer.weights.shape for layer in mapping.hand.gate.layers] == [(10, 5), (5, 1)]
    for network, sizes in (mapping.vowels, (2, 11, 8)), (mapping.hand.consonants, (10, 14, 9)):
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


def test_every_closed_hand_is_a_consonant(mapping):
    hand = mapping.hand
    for closed in list(np.ndindex(2, 2, 2, 2))[1:]:
        angles = [1.5 * closed[FINGERS.index(joint.split("_")[0])] for joint in hand.joints]
        assert gate(hand, np.array(angles)) < 0.01, closed


def test_the_gate_flips_once_about_half_way_to_each_shape(mapping):
    hand, way = mapping.hand, np.linspace(0, 1, 101)
    for name in hand.unit_sounds:
        along = gate(hand, way[:, None] * hand.shapes_rad[name])
        assert np.diff(along).max() < 1e-4
        assert 0.44 < np.mean(along > 0.5) < 0.56, name


def test_it_is_trained_without_a_cache_that_can_be_written(tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("a file, not a folder")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert len(load_mapping("BuiltIn").hand.joints) == 10
