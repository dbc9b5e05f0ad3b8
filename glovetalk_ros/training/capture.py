"""Guided capture, by the paper's five steps: hear, form, press, green then red, keep or redo."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from glovetalk_ros.model.sensors import CONSONANTS, VOWEL, Array
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.training.confusions import confusion_report
from glovetalk_ros.training.examples import Examples
from glovetalk_ros.training.fingers import LEAST_TRAVEL_RAD
from glovetalk_ros.training.guidance import LEAST_READINGS, Guide, LiveInputs, Outcome, Stored
from glovetalk_ros.training.profile import Profile

REPETITIONS, MAX_REPETITIONS = 3, 50
# A consonant is held for two beats of a tremor; the open hand, for a tour of the plane.
CONSONANT_HOLD_S, VOWEL_HOLD_S = 0.4, 3.0

_CONSONANT_ROWS, _VOWEL_ROWS = 15, 45
_PRESSED, _RELEASED = 0.5, 0.25
_UNSTEADY_RAD, _ROUNDING_RAD = 0.3, 1e-5
# A shape is the open hand until a joint has moved by this share of its travel. The second is for
# a player whose open hand has not been captured, and so may be anywhere short of a consonant.
_OPEN_SHARE, _UNSEEN_OPEN_SHARE = 0.15, 0.36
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


class Capture(Guide):
    """With no `sounds` it asks for whatever the profile lacks, so an interrupted capture resumes.

    Named sounds get `repetitions` more each; with `redo` those replace their earlier ones.
    """

    needs = ("glove", "pedal")

    def __init__(
        self,
        stored: Stored,
        sounds: Sequence[str] = (),
        repetitions: int = REPETITIONS,
        redo: bool = False,
    ) -> None:
        if not 1 <= repetitions <= MAX_REPETITIONS:
            raise GloveTalkError(
                f"the number of repetitions must be from 1 to {MAX_REPETITIONS}, not {repetitions}"
            )
        super().__init__(stored)
        self._curls = self._profile.fingers.suggested_curls()
        table = self._sounds = self._profile.mapping.sounds
        chosen = [choose("sound", sound, table.shapes) for sound in sounds]
        usual = [sound for sound in table.shapes if sound != "NG" and not table.contact_of(sound)]
        wanted = dict.fromkeys(chosen or usual, repetitions)
        if not chosen and not redo:
            wanted = {s: repetitions - self._profile.examples.repetition_count(s) for s in wanted}
        # In rounds, so that each repetition is a fresh forming of its shape.
        self._plan = [sound for n in range(repetitions) for sound in wanted if n < wanted[sound]]
        self._to_replace = set(wanted) if redo else set()
        # For each kept repetition: its place in the plan, its number, and those that it replaced.
        self._kept: list[tuple[int, int, Examples]] = []
        self._joints = self._profile.examples.joints
        self._rows: list[list[float]] = []
        self._began_s = 0.0
        self._go_to(0)

    @property
    def sound(self) -> str:
        """The target, or nothing when capture is done."""
        return self._plan[self._index] if self.phase != "done" else ""

    @property
    def progress(self) -> tuple[int, int]:
        return self._index, len(self._plan)

    @property
    def choices(self) -> dict[str, Callable[[], None]]:
        offers = {
            "record": (self._record, self.phase == "waiting"),
            "keep": (self._keep, self.phase == "red"),
            "redo": (lambda: self._go_to(self._index), True),
            "skip": (lambda: self._go_to(self._index + 1), True),
            "undo": (self._undo, bool(self._kept)),
            "finish": (self._end, True),
        }
        return {choice: action for choice, (action, offered) in offers.items() if offered}

    @property
    def suggested_rad(self) -> dict[str, float]:
        return self._shape_rad(self.sound)

    @property
    def prompt(self) -> str:
        if self.phase == "done":
            return "Capture is finished."
        if self.phase == "red":
            return "Keep this one, or redo it?"
        if self.phase == "green":
            return "Move your open hand all about." if self.sound == VOWEL else "Hold the shape."
        if self.sound == VOWEL:
            return "Vowels: open your hand, press the pedal, then move your hand all about."
        shape = f"any shape, such as {self._profile.fingers.describe(self.sound)}"
        if self._is_captured(self.sound):
            shape = "the same shape as before"
        name = self._spoken.playing(self.sound)
        word = self._spoken.told(name).get("word", _CUES.get(name))
        example = f', as in "{word}"' if word else ""
        return f"{name}{example}: form {shape}, then press the pedal."

    def feed(self, reading: LiveInputs, now_s: float) -> None:
        if self.phase == "waiting" and self._is_pressed(reading):
            self._begin(reading, now_s)
        if self.phase == "green":
            if angles_rad := reading.angles_rad(self._joints):
                self._rows.append(angles_rad)
            if now_s - self._began_s >= (VOWEL_HOLD_S if self.sound == VOWEL else CONSONANT_HOLD_S):
                self._end_hold()

    def save(self) -> Outcome:
        """Every repetition was saved as it was kept, so only the training is left."""
        if not self._stored.open().up_to_date:
            profile = self._stored.change(Profile.trained, routine=True)
            return Outcome(profile, confusion_report(profile).lines(self._spoken.playing))
        full = "Every sound has its repetitions. Name a sound to add more, or redo them all."
        return Outcome(None, ["Nothing new was kept." if self._plan else full])

    def _is_captured(self, sound: str) -> bool:
        return sound in self._profile.examples.sounds and sound not in self._to_replace

    def _shape_rad(self, sound: str) -> dict[str, float]:
        """The player's own shape so far, or one that suits their fingers."""
        examples = self._profile.examples
        if self._is_captured(sound):
            return dict(zip(examples.joints, examples.shapes()[sound].tolist(), strict=True))
        return self._profile.fingers.suggested_rad(sound)

    def _go_to(self, index: int, message: str = "") -> None:
        self._index, self.message = index, message
        self.phase = "waiting" if index < len(self._plan) else "done"
        self._cue = self.sound
        self._released = self._asked = False

    def _record(self) -> None:
        """In place of the pedal."""
        self._asked = True

    def _is_pressed(self, reading: LiveInputs) -> bool:
        pressed, self._asked = self._asked, False
        if reading.pedal is not None:
            depression = self._profile.mapping.reach.travel(reading.pedal)
            pressed = pressed or (self._released and depression > _PRESSED)
            self._released = depression < _RELEASED or (self._released and not pressed)
        return pressed

    def _begin(self, reading: LiveInputs, now_s: float) -> None:
        examples, present = self._profile.examples, reading.joints()
        self._joints = examples.joints if len(examples) else present
        if not present:
            self.message = "Nothing usable is coming from the glove."
        elif missing := [joint for joint in self._joints if joint not in present]:
            self.message = f"This glove lacks joints that the profile has: {', '.join(missing)}."
        else:
            self.phase, self.message, self._rows, self._began_s = "green", "", [], now_s

    def _end_hold(self) -> None:
        if len(self._rows) < LEAST_READINGS:
            self._go_to(self._index, "The glove stopped while you held that. Once more.")
            return
        if clash := self._clash(np.median(self._rows, axis=0)):
            self._go_to(self._index, clash)
            return
        self.phase = "red"
        half = len(self._rows) // 2
        moved_rad = np.mean(self._rows[half:], axis=0) - np.mean(self._rows[:half], axis=0)
        fingers = [not joint.startswith("wrist") for joint in self._joints]
        if self.sound != VOWEL and np.any(np.abs(moved_rad[fingers]) > _UNSTEADY_RAD):
            self.message = "Your fingers were still moving, so a redo would be better."

    def _clash(self, held_rad: Array) -> str:
        """A consonant must never be the open hand, or it would sound in every vowel."""
        if self.sound == VOWEL:
            others = filter(self._is_captured, self._sounds.shapes[1:])
            alike = [sound for sound in others if self._is_alike(held_rad, sound, _OPEN_SHARE)]
            name = self._spoken.playing(alike[0]) if alike else ""
            return name and f"That was your shape for {name}. Open your hand."
        share = _OPEN_SHARE if self._is_captured(VOWEL) else _UNSEEN_OPEN_SHARE
        if not self._is_alike(held_rad, VOWEL, share):
            return ""
        advice = "" if self._is_captured(VOWEL) else " For a slight shape, capture vowel first."
        return f"That was too like your open hand, which makes the vowels.{advice}"

    def _is_alike(self, held_rad: Array, sound: str, share: float) -> bool:
        # A player with few fingers has to use positions that lie close together.
        share = min(share, *(max(self._curls[each].values()) / 2 for each in CONSONANTS))
        shape_rad = self._shape_rad(sound)
        travel_rad = {joint: abs(rad) for joint, rad in self._profile.fingers.travel_rad.items()}
        moving = {joint: rad for joint, rad in travel_rad.items() if rad >= LEAST_TRAVEL_RAD}
        return all(
            abs(angle - shape_rad[joint]) < share * moving.get(joint, max(moving.values()))
            for joint, angle in zip(self._joints, held_rad, strict=True)
            if joint in shape_rad and not joint.startswith("wrist")
        )

    def _keep(self) -> None:
        """It is on the disk when this returns."""
        sound, count, replacing = self.sound, len(self._rows), self.sound in self._to_replace
        number, replaced = 0, Examples.none()

        def add(earlier: Examples) -> Examples:
            nonlocal number, replaced
            number = int(earlier.repetitions.max(initial=0)) + 1
            held = Examples(
                self._joints, np.round(self._rows, 4), np.full(count, sound), np.full(count, number)
            )
            leaving = (earlier.sounds == sound) & replacing
            replaced = earlier.rows(leaving)
            most_rows = _VOWEL_ROWS if sound == VOWEL else _CONSONANT_ROWS
            return earlier.rows(~leaving).joined(held.thinned(most_rows))

        self._change(add, routine=not (replacing and sound in self._profile.examples.sounds))
        self._kept.append((self._index, number, replaced))
        self._to_replace.discard(sound)
        self._go_to(self._index + 1)

    def _undo(self) -> None:
        """Take back the last one kept, bring back any that it replaced, and ask for it again."""
        index, number, replaced = self._kept[-1]

        def take_back(examples: Examples) -> Examples:
            kept = (examples.repetitions == number) & (examples.sounds == self._plan[index])
            return examples.rows(~kept).joined(replaced) if len(replaced) else examples.rows(~kept)

        self._change(take_back, routine=True)
        if len(replaced):
            self._to_replace.add(self._plan[index])
        self._kept.pop()
        self._go_to(index)

    def _change(self, edit: Callable[[Examples], Examples], routine: bool) -> None:
        self._profile = self._stored.change(
            lambda now: replace(now, examples=edit(now.examples), up_to_date=False), routine
        )


def without_last_capture(profile: Profile, sound: str, versions: Iterable[Profile]) -> Profile:
    """With the examples that one sound had before they last changed. `versions` go back in time."""
    sound = choose("sound", sound, profile.mapping.sounds.shapes)
    is_sound = profile.examples.sounds == sound
    now, examples = profile.examples.rows(is_sound), profile.examples.rows(~is_sound)
    later, since_rad = profile.examples, np.zeros(len(now.joints))
    for earlier in versions:
        then = earlier.examples
        if (then.joints, then.units) != (now.joints, now.units):
            break
        since_rad, later = since_rad + _rezeroing_rad(then, later), then
        then = then.rows(then.sounds == sound).shifted(since_rad)
        same = len(then) == len(now) and np.allclose(then.angles, now.angles, atol=_ROUNDING_RAD)
        if earlier.up_to_date and not same:
            examples = examples.joined(then)
            break
    if not len(now) and len(examples) == len(profile.examples):
        raise GloveTalkError(f"the profile has no capture of {sound} to undo")
    return replace(profile, examples=examples)


def _rezeroing_rad(before: Examples, after: Examples) -> Array | float:
    """How far every example was shifted between two versions, if that is all that changed."""
    if len(before) != len(after) or not len(before):
        return 0.0
    shifts_rad: Array = after.angles - before.angles
    return np.array(shifts_rad[0]) if np.ptp(shifts_rad, axis=0).max() < _ROUNDING_RAD else 0.0
