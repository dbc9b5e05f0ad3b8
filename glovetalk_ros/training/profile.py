"""One player's profile: their calibration and examples, and the mapping trained from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks, SpeechMapping
from glovetalk_ros.model.sensors import VOWEL, Array
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.examples import RADIANS, Examples
from glovetalk_ros.training.fingers import VOICING_FINGER, FingerRanges
from glovetalk_ros.training.fitting import VowelMap, train_hand, train_vowels
from glovetalk_ros.training.inputs import finger_of
from glovetalk_ros.training.vowel_map import checked_vowel_map

SCALES = (0.2, 5.0)

# The scatter of a suggested shape, as shares of each joint's travel. The second is for the joints
# that the suggestion leaves free.
_SUGGESTED_SCATTER, _FREE_SCATTER = 0.04, 0.4
_SUGGESTED_PAIRS = 15
# A shape is the open hand if no joint has moved by this share of the largest move to any shape.
_SAME_SHAPE_SHARE = 0.05
# Up to this share, a move must also be greater than chance would make it.
_SLIGHT_SHAPE_SHARE, _CHANCE_DEVIATIONS = 0.15, 3.0


@dataclass(frozen=True, eq=False)
class Profile:
    mapping: SpeechMapping
    examples: Examples
    fingers: FingerRanges
    design: str = "auto"
    # Whether a sound with no examples is played by the shape that the finger ranges suggest.
    suggests_shapes: bool = True
    # False while there are examples that the networks have not seen.
    up_to_date: bool = True
    # Consonants that training found to differ from the open hand by no more than chance.
    open_sounds: tuple[str, ...] = ()
    # Where the player has moved the vowels of other languages.
    vowel_maps: dict[str, VowelMap] = field(default_factory=dict)

    @property
    def fault(self) -> str:
        """Why it must not be played, or nothing."""
        try:
            check_units(self.examples.units)
            check_shapes(self.mapping.hand, self.open_sounds)
        except GloveTalkError as error:
            return str(error)
        return ""

    @property
    def suggested_sounds(self) -> dict[str, dict[str, float]]:
        """The sounds that are played by suggested shapes, with each finger's curl."""
        curls = self.fingers.suggested_curls() if self.suggests_shapes else {}
        return {sound: curls[sound] for sound in curls if sound not in self.examples.sounds}

    def training_examples(self) -> Examples:
        """The player's own examples, then simulated ones for the suggested shapes."""
        suggested, own = self.suggested_sounds, self.examples
        if not suggested:
            return own
        travel_rad, playing = self.fingers.travel_rad, next(iter(suggested.values()))
        # How the palm and the fingers' spread go with a shape is known only from real hands.
        joints = [j for j in own.joints or travel_rad if j in travel_rad and finger_of(j)]
        angles_rad = {sound: self.fingers.suggested_rad(sound) for sound in suggested}
        shapes = {sound: np.array([rad[j] for j in joints]) for sound, rad in angles_rad.items()}
        shares = [_SUGGESTED_SCATTER if finger_of(j) in playing else _FREE_SCATTER for j in joints]
        spreads_rad = np.abs([travel_rad[joint] for joint in joints]) * shares
        simulated = Examples.scattered(joints, shapes, spreads_rad, _SUGGESTED_PAIRS)
        return own.only(joints).joined(simulated) if len(own) else simulated

    def trained(self) -> "Profile":
        """With all three networks trained afresh, toward this release's numbers or edited ones."""
        sounds = self.mapping.sounds.renewed()
        examples = self.training_examples()
        design = DESIGNS[self.design]
        if not len(self.examples) and not design.gate_units:
            design = replace(design, voicing_finger=VOICING_FINGER)  # as in the built-in profiles
        hand = train_hand(examples, design, sounds)
        vowels = train_vowels(self.mapping.vowel_map, sounds)
        mapping = replace(self.mapping, hand=hand, vowels=vowels, sounds=sounds)
        return replace(
            self,
            mapping=mapping,
            up_to_date=True,
            open_sounds=_like_open_hand(hand, _by_chance(examples.only(hand.joints))),
        )

    def shifted(self, shifts_rad: Mapping[str, float]) -> "Profile":
        """For a glove whose sensors each read so much more than they did."""

        def of(joints: Sequence[str]) -> Array:
            return np.array([shifts_rad.get(joint, 0.0) for joint in joints])

        hand, fingers, shift_rad = self.mapping.hand, self.fingers, of(self.mapping.hand.joints)
        hand = replace(
            hand,
            inputs=hand.inputs.shifted(shift_rad),
            shapes_rad={sound: rad + shift_rad for sound, rad in hand.shapes_rad.items()},
        )
        open_rad, closed_rad = (
            {joint: rad + shifts_rad.get(joint, 0.0) for joint, rad in end_rad.items()}
            for end_rad in (fingers.open_rad, fingers.closed_rad)
        )
        return replace(
            self,
            mapping=replace(self.mapping, hand=hand),
            examples=self.examples.shifted(of(self.examples.joints)),
            fingers=replace(fingers, open_rad=open_rad, closed_rad=closed_rad),
        )

    def with_vowels(self, moved: VowelMap, scale: float = 1.0) -> "Profile":
        """With some vowels in new places, and the whole plane `scale` times its size."""
        if not SCALES[0] <= scale <= SCALES[1]:
            raise GloveTalkError(f"the scale must be from {SCALES[0]:g} to {SCALES[1]:g}")
        mapping = self.mapping
        vowel_map = checked_vowel_map(mapping.vowel_map | moved, mapping.sounds.vowels)
        across_m, forward_m = map(tuple, (scale * mapping.reach.plane_m).tolist())
        reach = replace(mapping.reach, across_m=across_m, forward_m=forward_m)
        vowels = train_vowels(vowel_map, mapping.sounds)
        return replace(
            self, mapping=replace(mapping, vowel_map=vowel_map, vowels=vowels, reach=reach)
        )


def check_units(units: str) -> None:
    if units != RADIANS:
        raise GloveTalkError(
            "a profile trained on raw counts or degrees cannot be played, since gloves publish"
            " radians. Train it with --device cyberglove for a CyberGlove's counts, or --degrees"
        )


def check_shapes(hand: HandNetworks, open_sounds: Sequence[str]) -> None:
    if alike := open_sounds or _like_open_hand(hand, 0.0):
        raise GloveTalkError(
            f"the shape of {', '.join(alike)} is the open hand, which would spoil every vowel."
            " Capture another shape in its place"
        )


def _like_open_hand(hand: HandNetworks, by_chance: Array | float) -> tuple[str, ...]:
    moves = {s: np.abs(hand.shapes_rad[s] - hand.shapes_rad[VOWEL]) for s in hand.unit_sounds}
    largest = np.max(list(moves.values()))
    least = np.clip(by_chance, _SAME_SHAPE_SHARE * largest, _SLIGHT_SHAPE_SHARE * largest)
    return tuple(sound for sound, move in moves.items() if np.all(move <= least))


def _by_chance(examples: Examples) -> Array | float:
    """How far apart each joint's means may lie for two sounds that have the same shape."""
    examples = examples.rows(~examples.strays())
    repeats = np.median([examples.repetition_count(sound) for sound in examples.sound_names]) - 1
    variances: Array = np.diag(examples.scatter())
    return _CHANCE_DEVIATIONS * np.sqrt(2 * variances / repeats) if repeats else 0.0
