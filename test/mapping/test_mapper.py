"""The mapper, played by hand through its setters."""

import dataclasses
import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import ndtr

from glovetalk_ros.mapping.mapper import Mapper, steady_frames
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.mapping.settings import MODES, Settings
from glovetalk_ros.mapping.sounds import STOPS
from glovetalk_ros.model.controls import (
    A1,
    A2,
    A3,
    AHF,
    ALF,
    F0,
    F1,
    F2,
    HIGHEST,
    LEVELS,
    LOWEST,
    OFF_DB,
    V,
    from_unit,
    quantize,
)
from glovetalk_ros.model.sensors import CONSONANTS, CONTACTS, JOINTS
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.profiles.builtin import built_in_shapes
from glovetalk_ros.support.errors import GloveTalkError

SHAPES = built_in_shapes()
NEUTRAL_M, NEUTRAL_HZ = Reach().neutral_m, Reach().neutral_pitch_hz


class Player:
    def __init__(self, **options):
        self.mapping = load_mapping("builtin")
        self.mapper = Mapper(self.mapping, Settings(**options))
        self.now_s = 0.0
        self.pose = {"shape": SHAPES["vowel"], "at": NEUTRAL_M, "press": "", "pedal": 1.0}

    def send(self, assist=False, **pose):
        pose = self.pose | pose
        if pose["shape"] is not None:
            self.mapper.set_joints(JOINTS, pose["shape"], self.now_s, assist)
        if pose["at"] is not None:
            self.mapper.set_position(pose["at"], self.now_s, assist)
        if pose["press"] is not None:
            pressed = [name in pose["press"].split() for name in CONTACTS]
            self.mapper.set_contacts(pressed, self.now_s, assist)
        if pose["pedal"] is not None:
            self.mapper.set_pedal(pose["pedal"], self.now_s, assist)

    def play(self, count=30, step_s=0.01, also=lambda: None, **pose):
        self.pose |= pose
        frames = []
        for _ in range(count):
            self.now_s += step_s
            self.send()
            also()
            frames.append(self.mapper.step(self.now_s))
        return np.array(frames)

    def place(self, vowel, stretch=1.0):
        places = stretch * np.array([self.mapping.vowel_map[vowel]])
        return self.mapping.reach.position_m(places, np.array([NEUTRAL_HZ]))[0]


def loudest_db(frames):
    return frames[..., LEVELS].max(axis=-1)


@pytest.fixture
def player():
    return Player()


def test_each_vowel_is_at_its_place(player):
    for vowel in player.mapping.vowel_map:
        frame = player.play(at=player.place(vowel))[-1]
        assert player.mapper.sound == vowel
        np.testing.assert_allclose(frame[:V], player.mapping.sounds.vowel(vowel), atol=1, rtol=0.01)


def test_each_shape_is_its_consonant(player):
    for sound in CONSONANTS:
        player.play(shape=SHAPES[sound])
        assert (player.mapper.sound, player.mapper.gate < 0.05) == (sound, True)


def test_a_still_hand_gives_what_the_numpy_networks_give():
    mapping = load_mapping("builtin")
    hand, generator = mapping.hand, np.random.default_rng(0)
    angles = generator.uniform(-0.2, 1.2, (300, len(hand.joints))) * generator.random((300, 1))
    inputs = (
        np.clip(angles, hand.inputs.lowest, hand.inputs.highest) - hand.inputs.offset
    ) @ hand.inputs.projection
    gate, vowel = hand.gate(inputs), from_unit(mapping.vowels(np.zeros((1, 2))))
    expected = gate * np.append(vowel, 1) + (1 - gate) * from_unit(hand.consonants(inputs))
    assert ((gate > 0.1) & (gate < 0.9)).any()
    frames = steady_frames(mapping, hand.joints, angles)
    # The other controls also lean toward the vowel.
    np.testing.assert_allclose(frames[:, [ALF, A1, V]], expected[:, [ALF, A1, V]], atol=1e-6)


def test_a_hyperextended_hand_stays_a_vowel(player):
    player.play(shape=np.full(22, -0.6))
    assert player.mapper.gate > 0.99


@pytest.mark.parametrize("angle_rad", [0.9, 1.5, 2.5])
def test_an_unfamiliar_closed_hand_is_a_consonant(player, angle_rad):
    player.play(shape=np.full(22, angle_rad))
    assert player.mapper.gate < 0.01


@pytest.mark.parametrize("vowel", ["IY", "AE", "AA", "UW"])
@pytest.mark.parametrize("stretch", [1.3, 3, 40])
def test_overshooting_gives_the_nearest_vowel(player, vowel, stretch):
    frame = player.play(at=player.place(vowel, stretch))[-1]
    places = player.mapping.vowel_map
    nearest = min(places, key=lambda v: np.hypot(*(stretch * np.array(places[vowel]) - places[v])))
    expected = player.mapping.sounds.vowel(nearest)
    np.testing.assert_allclose(frame[[F1, F2]], expected[[F1, F2]], rtol=0.03)


def test_a_glide_between_two_shapes_seldom_sounds_like_a_third(player):
    thirds = 0
    pairs = list(itertools.permutations(CONSONANTS, 2))
    for first, second in pairs:
        player.play(15, shape=SHAPES[first])
        heard = set()
        for share in np.linspace(0, 1, 8):
            player.play(1, shape=SHAPES[first] + share * (SHAPES[second] - SHAPES[first]))
            heard.add(player.mapper.sound)
        thirds += bool(heard & set(CONSONANTS) - {first, second})
    assert thirds < 0.05 * len(pairs)


def glide(player, *moves):
    """The sounds heard while each (shape, start, end) closes and opens as a slow finger does."""
    times_s, heard = np.arange(-20, 100) / 100, []
    for time_s in times_s:
        shares = [
            ndtr((time_s - on) / 0.045) - ndtr((time_s - off) / 0.045) for _, on, off in moves
        ]
        player.play(1, shape=np.array(shares) @ [SHAPES[name] for name, *_ in moves])
        heard.append(player.mapper.sound)
    return [sound for sound, _ in itertools.groupby(heard)]


def test_a_late_finger_adds_no_vowel_but_a_meant_one_is_kept(player):
    assert glide(player, ("N", 0, 0.3), ("S", 0.35, 0.7)) == ["AX", "N", "S", "AX"]
    assert glide(player, ("N", 0, 0.3), ("S", 0.45, 0.7)) == ["AX", "N", "AX", "S", "AX"]


def test_height_is_pitch_and_the_pedal_is_volume(player):
    full = player.play()[-1]
    half = player.play(at=(0.3, 0, 0.4), pedal=0.51)[-1]
    assert (full[F0], half[F0]) == pytest.approx((NEUTRAL_HZ, 2 * NEUTRAL_HZ))
    assert half[A1] - full[A1] == pytest.approx(-6.02, abs=0.01)
    assert loudest_db(player.play(1, pedal=0.0)) == OFF_DB


def test_the_pitch_topic_replaces_height_while_fresh(player):
    assert player.play(also=lambda: player.mapper.set_pitch(330, player.now_s))[-1, F0] == 330
    assert player.play()[-1, F0] == pytest.approx(NEUTRAL_HZ)


@pytest.mark.parametrize(("kept", "hz"), [((), 440), (("pitch",), 330)])
def test_the_assistants_note_wins_until_it_gives_the_pitch_back(kept, hz):
    player = Player(keep_live=kept)

    def notes(assistants_hz):
        player.mapper.set_pitch(330, player.now_s)
        player.mapper.set_pitch(assistants_hz, player.now_s, assist=True)

    assert player.play(also=lambda: notes(440))[-1, F0] == hz
    assert player.play(1, also=lambda: notes(0))[-1, F0] == 330
    assert not player.mapper.muted_reason


def test_notes_and_scales_allow_for_the_voice():
    player, lowered = Player(scale="C major", voice_semitones=-5), 2 ** (-5 / 12)
    heard_hz = [lowered * player.play(at=(0.3, 0, z))[-1, F0] for z in np.linspace(0.1, 0.4, 30)]
    assert set(np.round(69 + 12 * np.log2(np.divide(heard_hz, 440)), 1) % 12) == set(MODES["major"])
    frames = player.play(also=lambda: player.mapper.set_pitch(1046.5, player.now_s))
    assert lowered * frames[-1, F0] == pytest.approx(1046.5)


def test_a_scale_snaps_pitch_and_does_not_warble():
    player = Player(scale="f# Minor")
    heights_m = np.linspace(0.1, 0.3, 40)
    notes = [69 + 12 * np.log2(player.play(at=(0.3, 0, z))[-1, F0] / 440) for z in heights_m]
    np.testing.assert_allclose(notes, np.rint(notes), atol=0.01)
    assert set(np.rint(notes) % 12) == {6, 8, 9, 11, 1, 2, 4}
    between_m = 0.2 + 0.2 * np.log2(440 * 2 ** (-23 / 12) / NEUTRAL_HZ)
    hovering = [player.play(at=(0.3, 0, between_m + 0.001 * sign))[-1, F0] for sign in (1, -1) * 3]
    assert np.ptp(hovering) < 0.01


@pytest.mark.parametrize("stop", STOPS)
def test_a_stop_closes_then_bursts_into_the_vowel(player, stop):
    vowel = player.play(at=player.place("AA"))[-1]
    closure = player.play(60, press=stop.lower())
    assert player.mapper.sound == stop
    assert closure[0, A2] < vowel[A2]
    assert closure[5:, [A2, A3, AHF]].max() < vowel[A2] - 30
    assert loudest_db(closure[25:]).max() == OFF_DB
    release = player.play(press="")
    assert release[0, V] < 0.7
    assert release[0, [A2, A3, AHF]].max() > -40
    np.testing.assert_allclose(release[-1], vowel, rtol=0.01)


def test_a_stop_takes_its_colour_from_the_hand(player):
    bursts_hz = []
    for vowel in ("IY", "UW"):
        player.play(at=player.place(vowel), press="k")
        bursts_hz.append(player.play(1, press="")[0, F2])
    assert bursts_hz[0] > bursts_hz[1] + 500


def test_ng_hums_for_as_long_as_it_is_held(player):
    frame = player.play(100, press="ng")[-1]
    assert player.mapper.sound == "NG"
    assert frame[ALF] == pytest.approx(player.mapping.sounds.consonant("NG")[ALF], abs=0.1)


def test_a_bouncing_contact_is_one_stop():
    def frames(bounces):
        player = Player()
        player.play()
        opening = ["" if press else "t" for press in bounces]
        presses = ["t", *bounces, *["t"] * 50, "", *opening, *[""] * 100]
        return np.vstack([player.play(1, 0.002, press=press) for press in presses])

    clean = frames(["t"] * 4)
    np.testing.assert_allclose(frames(["", "t", "", "t"]), clean)


def test_a_stuck_contact_is_named_and_given_up_only_in_silence(player):
    assert loudest_db(player.play(600, press="d")[50:]).max() == OFF_DB
    assert "contact d seems stuck" in player.mapper.warning
    player.play(2, pedal=0.0)
    player.play(pedal=1.0)
    assert player.mapper.sound == "AX"
    player.play(press="")
    player.play(press="d")
    assert (player.mapper.sound, player.mapper.warning) == ("D", "")


@pytest.mark.parametrize(
    ("pose", "reason"),
    [
        ({"shape": None}, "glove/joints: stale"),
        ({"at": None}, "tracker/pose: stale"),
        ({"press": None}, "contacts: stale"),
        ({"pedal": None}, "pedal: stale"),
        ({"shape": np.full(22, np.nan)}, "thumb_rotation is not finite"),
        ({"shape": np.full(22, 120.0)}, "thumb_rotation is out of range"),
        ({"shape": []}, "22 names but 0 positions"),
        ({"at": (0.3, np.inf, 0.2)}, "y is not finite"),
        ({"at": (0.3, 0, 1e6)}, "z is out of range"),
        ({"pedal": 7.0}, "depression is out of range (0 to 1)"),
    ],
)
def test_lost_or_bad_input_fades_the_voice_and_says_why(player, pose, reason):
    good = dict(player.pose)
    vowel = player.play()[-1]
    levels_db = loudest_db(player.play(19, **pose))
    assert (np.diff(levels_db) <= 0).all()
    assert OFF_DB < levels_db[0] <= loudest_db(vowel)
    assert levels_db[-1] == OFF_DB
    assert reason in player.mapper.muted_reason
    np.testing.assert_allclose(player.play(1, **good)[0], vowel)


def test_missing_joints_are_named(player):
    player.play(also=lambda: player.mapper.set_joints(JOINTS[2:], [0.0] * 20, player.now_s))
    assert player.mapper.muted_reason.endswith("needs: thumb_rotation, thumb_mcp")


def test_losing_a_held_contact_makes_no_burst(player):
    player.play(press="t")
    assert loudest_db(player.play(press=None)).max() == OFF_DB
    assert player.play(1, press="")[0, V] == pytest.approx(1, abs=0.01)


def test_a_slow_source_is_smoothed(player):
    player.pose["at"], pitches = None, []
    for tick in range(90):
        if tick % 3 == 0:
            player.mapper.set_position((0.3, 0, 0.2 + tick / 1000), player.now_s)
        pitches.append(player.play(1)[0, F0])
    steps = np.diff(np.log(pitches[45:]))
    assert steps.min() > 0.15 * steps.max()


@pytest.mark.parametrize(
    ("keep_live", "sound", "pitch_ratio", "quieter"),
    [((), "S", 2, False), (("pitch",), "S", 1, False), (("Volume", "glove"), "AX", 2, True)],
)
def test_the_assistant_takes_over_all_but_what_is_kept(keep_live, sound, pitch_ratio, quieter):
    player = Player(keep_live=keep_live)
    assist = {"shape": SHAPES["S"], "at": (0.3, 0, 0.4), "pedal": 1.0}
    frame = player.play(pedal=0.05, also=lambda: player.send(True, **assist))[-1]
    assert player.mapper.sound == sound
    assert frame[F0] == pytest.approx(pitch_ratio * NEUTRAL_HZ)
    assert (loudest_db(frame) < -30) == quieter
    player.play(pedal=0.0)
    player.play(pedal=1.0)
    assert player.mapper.sound == "AX"


@pytest.mark.parametrize("skill", ["volume", "timing"])
def test_a_pedal_that_plays_a_phrase_adds_no_sound_of_its_own(skill):
    player = Player(keep_live=(skill,))

    def phrase(pedal):
        return player.play(also=lambda: player.send(True, shape=SHAPES["S"], pedal=pedal))

    assert loudest_db(phrase(1.0)[-1]) > -20
    assert loudest_db(phrase(0.0)).max() == OFF_DB
    assert loudest_db(player.play(100)).max() == OFF_DB
    player.play(1, pedal=0.0)
    assert loudest_db(player.play(1, pedal=1.0)) > -20


def test_a_sound_out_of_silence_is_itself_from_the_first_frame(player):
    player.play(pedal=0.0)
    hiss = player.play(shape=SHAPES["S"], pedal=1.0)
    np.testing.assert_allclose(hiss[0], hiss[-1], atol=0.5)
    player.play(shape=SHAPES["vowel"], pedal=0.0)
    assert loudest_db(player.play(press="p", pedal=1.0)).max() < -45


def test_a_new_profile_glides_in(player):
    before = player.play(at=player.place("IY"))[-1]
    mirrored = dataclasses.replace(load_mapping("five-finger"), reach=Reach(across_m=(0, 0.2)))
    player.mapper.configure(mirrored, Settings())
    frames = player.play(step_s=0.002, count=50)
    assert player.mapper.sound == "UW"
    assert frames[-1, F2] + 500 < frames[0, F2] < before[F2]


def test_stepping_matches_playing_a_whole_performance(player):
    gestures = perform("Pack my box with five dozen jugs.", player.mapping).gestures
    frames = [
        player.play(
            1,
            shape=gestures.joints_rad[row],
            at=gestures.position_m[row],
            press=" ".join(np.array(CONTACTS)[gestures.contacts[row]]),
            pedal=gestures.pedal[row],
        )[0]
        for row in range(len(gestures))
    ]
    played = Mapper(player.mapping).play(gestures)
    np.testing.assert_allclose(frames, played, atol=1e-6)
    six_bit = Mapper(player.mapping, Settings(quantize=True)).play(gestures)
    np.testing.assert_array_equal(six_bit, quantize(played))


wild = st.floats(-2, 2) | st.floats()
poses = st.fixed_dictionaries(
    {
        "shape": st.lists(st.floats(-6, 6), min_size=22, max_size=22) | st.lists(wild, max_size=23),
        "at": st.tuples(wild, wild, wild) | st.just(NEUTRAL_M),
        "press": st.sets(st.sampled_from(CONTACTS)).map(" ".join),
        "pedal": st.floats(0, 1) | wild,
        "step_s": st.floats(0, 0.2),
    }
)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.lists(poses, max_size=8), st.sampled_from(["off", "chromatic"]))
def test_any_input_gives_frames_in_range(sequence, scale):
    player = Player(scale=scale)
    for pose in sequence:
        frames = player.play(3, **pose)
        assert ((frames >= LOWEST) & (frames <= HIGHEST)).all()


@pytest.mark.parametrize("options", [{"scale": "H dorian"}, {"keep_live": ("feet",)}])
def test_bad_settings_list_the_choices(options):
    with pytest.raises(GloveTalkError, match="choose"):
        Settings(**options)
