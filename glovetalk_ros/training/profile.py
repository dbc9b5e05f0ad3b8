"""One player's profile: their calibration and examples, and the mapping trained from them."""

from dataclasses import dataclass, replace

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks, SpeechMapping
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.model.sensors import VOWEL
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.examples import RADIANS, Examples
from glovetalk_ros.training.fingers import FingerRanges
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

    @property
    def fault(self) -> str:
        """Why it must not be played, or nothing."""
        try:
            check_units(self.examples.units)
            check_shapes(self.mapping.hand)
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
        angles_rad = {sound: self.fingers.angles_rad(curls) for sound, curls in suggested.items()}
        shapes = {sound: np.array([rad[j] for j in joints]) for sound, rad in angles_rad.items()}
        shares = [_SUGGESTED_SCATTER if finger_of(j) in playing else _FREE_SCATTER for j in joints]
        spreads_rad = np.abs([travel_rad[joint] for joint in joints]) * shares
        simulated = Examples.scattered(joints, shapes, spreads_rad, _SUGGESTED_PAIRS)
        return own.only(joints).joined(simulated) if len(own) else simulated

    def trained(self) -> "Profile":
        """With all three networks trained afresh, toward this release's table of sounds."""
        sounds = Sounds.load()
        hand = train_hand(self.training_examples(), DESIGNS[self.design], sounds)
        vowels = train_vowels(self.mapping.vowel_map, sounds)
        mapping = replace(self.mapping, hand=hand, vowels=vowels, sounds=sounds)
        return replace(self, mapping=mapping, up_to_date=True)

    def with_vowels(self, moved: VowelMap, scale: float = 1.0) -> "Profile":
        """With some vowels in new places, and the whole plane `scale` times its size."""
        if not SCALES[0] <= scale <= SCALES[1]:
            raise GloveTalkError(f"the scale must be from {SCALES[0]:g} to {SCALES[1]:g}")
        mapping = self.mapping
        vowel_map = checked_vowel_map(mapping.vowel_map | moved)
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


def check_shapes(hand: HandNetworks) -> None:
    open_rad = hand.shapes_rad[VOWEL]
    moves = {sound: np.abs(hand.shapes_rad[sound] - open_rad).max() for sound in hand.unit_sounds}
    least = _SAME_SHAPE_SHARE * max(moves.values())
    if alike := [sound for sound, move in moves.items() if move <= least]:
        raise GloveTalkError(
            f"the shape of {', '.join(alike)} is the open hand, which would spoil every vowel."
            " Capture another shape in its place"
        )
