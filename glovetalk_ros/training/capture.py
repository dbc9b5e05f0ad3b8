"""Guided capture, by the paper's five steps: hear, form, press, green then red, keep or redo."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from glovetalk_ros.model.sensors import CONSONANTS, SHAPE_SOUNDS, VOWEL
from glovetalk_ros.profiles.examples import Examples
from glovetalk_ros.profiles.profile import Profile
from glovetalk_ros.profiles.store import (
    Name,
    earlier_versions,
    load_profile,
    open_for_playing,
    save_profile,
)
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.training.fingers import describe
from glovetalk_ros.training.guidance import LEAST_READINGS, LiveInputs, Phase

TAKES, MAX_TAKES = 3, 50
# A consonant's take spans two beats of a tremor; the vowel's, a tour of the plane.
CONSONANT_TAKE_S, VOWEL_TAKE_S = 0.4, 3.0

_CONSONANT_ROWS, _VOWEL_ROWS = 15, 45
_PRESSED, _RELEASED = 0.5, 0.25
_UNSTEADY_RAD = 0.3
_CUES = {
    "DH": "this",
    "F": "fat",
    "H": "hat",
    "L": "let",
    "M": "map",
    "N": "net",
    "R": "red",
    "S": "sit",
    "SH": "ship",
    "TH": "thin",
    "V": "van",
    "W": "wet",
    "Z": "zoo",
    "ZH": "measure",
    "NG": "sing",
}


class Capture:
    """Call `feed` with every reading, show `prompt`, and play `sound` whenever `cue` changes.

    With no `sounds` it asks for whatever the profile lacks, so an interrupted capture resumes.
    Named sounds get `takes` more each; with `redo` those take the place of their earlier ones.
    """

    def __init__(
        self, name: Name, sounds: Sequence[str] = (), takes: int = TAKES, redo: bool = False
    ) -> None:
        if not 1 <= takes <= MAX_TAKES:
            raise GloveTalkError(f"the number of takes must be from 1 to {MAX_TAKES}, not {takes}")
        self._name, self._profile = name, open_for_playing(name)
        self._curls = self._profile.fingers.suggested_curls()
        chosen = [choose("sound", sound, SHAPE_SOUNDS) for sound in sounds]
        wanted = dict.fromkeys(chosen or (VOWEL, *CONSONANTS), takes)
        if not chosen and not redo:
            wanted = {sound: takes - self._profile.examples.take_count(sound) for sound in wanted}
        # In rounds, so that each take is a fresh forming of its shape.
        self._plan = [sound for n in range(takes) for sound in wanted if n < wanted[sound]]
        self._to_replace = set(wanted) if redo else set()
        # For each kept take: its place in the plan, its number, and the takes that it replaced.
        self._kept: list[tuple[int, int, Examples]] = []
        self._joints = self._profile.examples.joints
        self._rows: list[list[float]] = []
        self._began_s = 0.0
        self.cue = 0
        self._go_to(0)

    @property
    def sound(self) -> str:
        """The target, or nothing when capture is done."""
        return self._plan[self._index] if self.phase != "done" else ""

    @property
    def progress(self) -> tuple[int, int]:
        return self._index, len(self._plan)

    @property
    def suggested_rad(self) -> dict[str, float]:
        """A shape for the target: the player's own so far, or one that suits their fingers."""
        examples = self._profile.examples
        if self.sound in examples.sounds and self.sound not in self._to_replace:
            return dict(zip(examples.joints, examples.shapes()[self.sound].tolist(), strict=True))
        return self._profile.fingers.angles_rad(self._suggested_curls)

    @property
    def prompt(self) -> str:
        if self.phase == "done":
            return "Capture is finished."
        if self.phase == "red":
            return "Keep this take, or redo it?"
        if self.phase == "green":
            return "Move your open hand all about." if self.sound == VOWEL else "Hold the shape."
        if self.sound == VOWEL:
            return "Vowels: open your hand, press the pedal, then move your hand all about."
        shape = f"any shape, such as {describe(self._suggested_curls)}"
        if self.sound in self._profile.examples.sounds and self.sound not in self._to_replace:
            shape = "the same shape as before"
        return f'{self.sound}, as in "{_CUES[self.sound]}": form {shape}, then press the pedal.'

    def feed(self, reading: LiveInputs, now_s: float) -> None:
        if self.phase == "waiting":
            self._await_press(reading, now_s)
        if self.phase == "green":
            if angles_rad := reading.angles_rad(self._joints):
                self._rows.append(angles_rad)
            if now_s - self._began_s >= (VOWEL_TAKE_S if self.sound == VOWEL else CONSONANT_TAKE_S):
                self._end_take()

    def keep(self) -> None:
        """Save the take that has just ended. It is on the disk when this returns."""
        if self.phase != "red":
            return
        profile = open_for_playing(self._name)
        earlier, count = profile.examples, len(self._rows)
        number = int(earlier.takes.max(initial=0)) + 1
        angles_rad = np.round(self._rows, 4)
        take = Examples(
            self._joints, angles_rad, np.full(count, self.sound), np.full(count, number)
        )
        take = take.thinned(_VOWEL_ROWS if self.sound == VOWEL else _CONSONANT_ROWS)
        replaced = (earlier.sounds == self.sound) & (self.sound in self._to_replace)
        self._save(profile, earlier.rows(~replaced).joined(take), loses=bool(replaced.any()))
        self._kept.append((self._index, number, earlier.rows(replaced)))
        self._to_replace.discard(self.sound)
        self._go_to(self._index + 1)

    def redo(self) -> None:
        """Throw away the take in hand, and play the target again."""
        self._go_to(self._index)

    def skip(self) -> None:
        self._go_to(min(self._index + 1, len(self._plan)))

    def undo(self) -> None:
        """Take back the last kept take, bring back any that it replaced, and ask for it again."""
        if not self._kept:
            return
        index, number, replaced = self._kept[-1]
        profile = open_for_playing(self._name)
        examples = profile.examples.rows(profile.examples.takes != number)
        if len(replaced):
            examples = examples.joined(replaced)
            self._to_replace.add(self._plan[index])
        self._save(profile, examples, loses=False)
        self._kept.pop()
        self._go_to(index)

    @property
    def _suggested_curls(self) -> dict[str, float]:
        # The paper's later system touches the little finger to the thumb for NG.
        return self._curls.get(self.sound, {"thumb": 1.0, "ring": 1.0, "little": 1.0})

    def _go_to(self, index: int, message: str = "") -> None:
        self._index, self.message = index, message
        self.phase: Phase = "waiting" if index < len(self._plan) else "done"
        self.cue += 1
        self._released = False

    def _await_press(self, reading: LiveInputs, now_s: float) -> None:
        if reading.pedal is None:
            return
        depression = self._profile.mapping.reach.travel(reading.pedal)
        pressed = self._released and depression > _PRESSED
        self._released = depression < _RELEASED or (self._released and not pressed)
        if not pressed:
            return
        examples, present = self._profile.examples, reading.joints()
        self._joints = examples.joints if len(examples) else present
        if not present:
            self.message = "Nothing usable is coming from the glove."
        elif missing := [joint for joint in self._joints if joint not in present]:
            self.message = f"This glove lacks joints that the profile has: {', '.join(missing)}."
        else:
            self.phase, self.message, self._rows, self._began_s = "green", "", [], now_s

    def _end_take(self) -> None:
        if len(self._rows) < LEAST_READINGS:
            self._go_to(self._index, "The glove stopped during that take. Once more.")
            return
        self.phase = "red"
        half = len(self._rows) // 2
        moved_rad = np.mean(self._rows[half:], axis=0) - np.mean(self._rows[:half], axis=0)
        fingers = [not joint.startswith("wrist") for joint in self._joints]
        if self.sound != VOWEL and np.any(np.abs(moved_rad[fingers]) > _UNSTEADY_RAD):
            self.message = "Your fingers were still moving, so a redo would be better."

    def _save(self, profile: Profile, examples: Examples, loses: bool) -> None:
        changed = replace(profile, examples=examples, up_to_date=False)
        save_profile(self._name, changed, keep_previous=loses or profile.up_to_date)
        self._profile = changed


def undo_sound(name: Name, sound: str) -> Profile:
    """Give one sound the takes that it had before they last changed, then train and save."""
    sound, profile = choose("sound", sound, SHAPE_SOUNDS), load_profile(name)
    is_sound = profile.examples.sounds == sound
    now, examples = profile.examples.rows(is_sound), profile.examples.rows(~is_sound)
    for path in reversed(earlier_versions(name).values()):
        earlier = load_profile(path)
        then = earlier.examples.rows(earlier.examples.sounds == sound)
        if earlier.up_to_date and then.angles.tolist() != now.angles.tolist():
            if len(then) and (then.joints, then.units) == (now.joints, now.units):
                examples = examples.joined(then)
            break
    if not len(now) and len(examples) == len(profile.examples):
        raise GloveTalkError(f"the profile {name} has no takes of {sound} to undo")
    profile = replace(profile, examples=examples).trained()
    save_profile(name, profile)
    return profile
