"""What each of the four sensors is asked to do, phone by phone, and the gestures that result."""

import json
import math
from typing import NamedTuple

import numpy as np

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, RATE_HZ, VOWEL, Gestures
from glovetalk_ros.performer.habits import BORROWED_SHAPES, habit_of, mixed_place
from glovetalk_ros.performer.movement import (
    CONTACT_HOLD_S,
    FINGER_CROSSING_S,
    HEIGHT_LIMITS,
    PEDAL_CROSSING_S,
    PLANE_LIMITS,
    Move,
    ramps,
    reaches,
)
from glovetalk_ros.performer.phones import STOP_CONTACTS, Phone, runs_on
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.tables import Table

_READY_S = 0.09  # how long before a phrase everything is in place
_HAND_GLIDE_S = 0.09
# A sung vowel is heard this long after the fingers' move, or after a stop's release is due to end.
_LAG_S, _RELEASE_LAG_S = 0.02, 0.01
_CATCH_S = 0.06  # the dip that parts a sung vowel from the word before


class Segment(NamedTuple):
    sound: str  # as the mapper names it
    start_s: float
    end_s: float
    word: str
    phone: str = ""  # as the performer names it
    first: bool = False  # in its word


def _shape(phone: Phone) -> str:
    return BORROWED_SHAPES.get(phone.sound, VOWEL if phone.vowel else phone.sound)


class GesturePlan:
    def __init__(self, mapping: SpeechMapping, style: Table) -> None:
        self.segments: list[Segment] = []
        self._mapping, self._style = mapping, style
        # What a stop bursts into when no vowel follows it.
        self._breath = "H" if "H" in mapping.hand.shapes_rad else VOWEL
        # The targets, each with its time.
        self.shapes: list[tuple[float, str]] = []
        self.pedal = [(0.0, 0.0)]
        self.presses: list[tuple[float, float, str]] = []
        self.places: list[Move] = []
        self._heights: list[Move] = []
        self._ready_s = self._ended_s = -math.inf

    def add_phrase(self, phones: list[Phone], heights: list[Move]) -> None:
        # After a short rest, nothing moves until the last sound has died away.
        start_s = phones[0].start_s
        self._ready_s = max(start_s - _READY_S, (self._ended_s + start_s) / 2)
        self._add_shapes(phones)
        self._add_contacts(phones)
        self._add_places(phones)
        (self._add_level_pedal if phones[0].level else self._add_pedal)(phones)
        self._heights += heights
        self._ended_s = phones[-1].end_s
        self.segments += [
            Segment(
                self._sound(phone),
                phone.start_s,
                phone.end_s,
                phone.word.text,
                phone.sound,
                phone.first,
            )
            for phone in phones
        ]

    def gestures(self, duration_s: float) -> Gestures:
        count = round(duration_s * RATE_HZ)
        hand, reach = self._mapping.hand, self._mapping.reach
        changes_s, shapes = zip(*self.shapes, strict=True)
        missing = sorted(set(shapes) - set(hand.shapes_rad))
        if missing:
            raise GloveTalkError(f"the profile has no hand shape for {', '.join(missing)}")
        angles_rad = np.array([hand.shapes_rad[shape] for shape in shapes])
        joints_rad = np.zeros((count, len(JOINTS)))
        columns = [JOINTS.index(joint) for joint in hand.joints]
        joints_rad[:, columns] = ramps(list(changes_s), angles_rad, FINGER_CROSSING_S, count)

        changes_s, volumes = zip(*self.pedal, strict=True)
        volume = ramps(list(changes_s), np.array(volumes)[:, None], PEDAL_CROSSING_S, count)[:, 0]
        pedal = reach.depression(np.clip(volume, 0, 1))

        contacts = np.zeros((count, len(CONTACTS)), bool)
        for press_s, release_s, contact in self.presses:
            press = max(round(press_s * RATE_HZ), 0)
            release = max(round(release_s * RATE_HZ), press + round(CONTACT_HOLD_S * RATE_HZ))
            contacts[press:release, CONTACTS.index(contact)] = True

        plane_m = reaches(self.places, PLANE_LIMITS, count)
        height_m = reaches(self._heights, HEIGHT_LIMITS, count)
        position_m = np.hstack([plane_m, height_m]) + reach.neutral_m
        return Gestures(joints_rad, position_m, contacts, pedal, meant=self._meant(count))

    def _meant(self, count: int) -> list[str]:
        meant = [""] * count
        for number, each in enumerate(self.segments):
            start, end = (
                min(max(round(s * RATE_HZ), 0), count) for s in (each.start_s, each.end_s)
            )
            sound = each.phone if each.phone in self._style["vowels"] else each.sound
            fields = {"number": number, "sound": sound, "phone": each.phone}
            fields |= {"word": each.word, "first": each.first}
            meant[start:end] = [json.dumps(fields)] * (end - start)
        return meant

    def _habit(self, phone: Phone) -> Table:
        return habit_of(self._style, phone.sound, phone.context)

    def _contact(self, phone: Phone) -> str:
        if phone.vowel or phone.sound in self._mapping.hand.shapes_rad:
            return ""
        name = phone.added or STOP_CONTACTS.get(phone.name, phone.name).upper()
        contact = self._mapping.sounds.contact_of(name)
        if not contact and phone.name in STOP_CONTACTS:
            raise GloveTalkError(f"the profile has no contact that makes {name}")
        return contact

    def _sound(self, phone: Phone) -> str:
        if (shape := _shape(phone)) != VOWEL:
            return self._mapping.sounds.contacts.get(self._contact(phone), shape)
        weights = self._habit(phone)["start"]
        return str(max(weights, key=weights.get))

    def _boundary_s(self, before: Phone, phone: Phone) -> float:
        """When `phone` takes over, allowing for the lag of the sounds on either side."""
        if phone.level and phone.vowel:
            return phone.start_s - _LAG_S  # so as to be heard on the beat
        shift_ms: float = self._habit(before).get("late_ms", 0) - self._habit(phone).get(
            "early_ms", 0
        )
        return phone.start_s + shift_ms / 1000

    def _add_shapes(self, phones: list[Phone]) -> None:
        hidden_s = self._ready_s  # when the fingers can change without being heard
        for before, phone in zip([None, *phones], phones, strict=False):
            if self._contact(phone):
                if before and before.name in STOP_CONTACTS and not runs_on(before, phone):
                    self.shapes.append((hidden_s, self._breath))
                if before:
                    hidden_s = max(phone.start_s + 0.02, phone.release_s - 0.035)
                continue
            change_s = hidden_s
            if before and not self._contact(before):
                change_s = self._boundary_s(before, phone)
            self.shapes.append((change_s, _shape(phone)))
        last = phones[-1]
        if last.name in STOP_CONTACTS:
            self.shapes.append((hidden_s, self._breath))
        elif not self.shapes:
            self.shapes.append((hidden_s, VOWEL))

    def _add_contacts(self, phones: list[Phone]) -> None:
        press_s = self._ready_s
        for before, phone, after in zip([None, *phones], phones, [*phones[1:], None], strict=False):
            if before and not runs_on(before, phone):
                press_s = (
                    phone.start_s if self._contact(before) else self._boundary_s(before, phone)
                )
            if not self._contact(phone) or (after and runs_on(phone, after)):
                continue
            release_s = phone.release_s - _RELEASE_LAG_S * bool(phone.level)
            if self._contact(phone) == "ng":  # a hum is held until something else takes over
                release_s += 0.02 if after and self._contact(after) else 0.0 if after else _READY_S
            self.presses.append((press_s, release_s, self._contact(phone)))

    def _add_places(self, phones: list[Phone]) -> None:
        free_s = due_s = max(phones[0].start_s - 0.2, self._ended_s)
        placed = False
        for before, phone in zip([None, *phones], phones, strict=False):
            habit = self._habit(phone)
            if "start" not in habit:
                # Aspiration and H already have the colour of the vowel that follows.
                if placed:
                    due_s = phone.start_s + 0.02 if phone.name == "H" else phone.release_s
                continue
            middle_s, glide_s = (free_s + due_s) / 2, _HAND_GLIDE_S
            if before and "start" in self._habit(before):
                middle_s = self._boundary_s(before, phone)
                glide_s = self._habit(before).get("leave_ms", 1000 * glide_s) / 1000
            self._move_to(habit["start"], middle_s, glide_s)
            if "end" in habit and phone.ends:
                # A singer holds the first half of a diphthong, and turns only at the end.
                length_s = min(phone.end_s - phone.start_s, 0.35)
                turn_s = phone.end_s - (1 - habit["turn"]) * length_s
                self._move_to(habit["end"], turn_s, habit["glide"] * length_s)
            free_s = due_s = phone.end_s
            placed = True
        if not placed:
            has_neutral = "AX" in self._mapping.vowel_map
            neutral = {"AX": 1.0} if has_neutral else dict.fromkeys(self._mapping.vowel_map, 1.0)
            self._move_to(neutral, free_s, _HAND_GLIDE_S)

    def _move_to(self, weights: dict[str, float], middle_s: float, duration_s: float) -> None:
        target_m = tuple(
            (mixed_place(weights, self._mapping.vowel_map) @ self._mapping.reach.plane_m).tolist()
        )
        self.places.append(Move(middle_s, duration_s, target_m))

    def _add_level_pedal(self, phones: list[Phone]) -> None:
        for before, phone in zip([None, *phones], phones, strict=False):
            if before and before.vowel and phone.vowel and phone.first:
                self.pedal.append((phone.start_s - _CATCH_S, 0.0))
            self.pedal.append((phone.start_s, phone.level))
        self.pedal.append((phones[-1].end_s, 0.0))

    def _add_pedal(self, phones: list[Phone]) -> None:
        rules = self._style["pedal"]
        start_s, length_s = phones[0].start_s, phones[-1].end_s - phones[0].start_s
        for before, phone in zip([None, *phones], phones, strict=False):
            volume = self._habit(phone)["pedal"]
            if phone.vowel:
                volume *= rules[("weak_vowel", "main_stress", "second_stress")[phone.stress]]
            if not phone.word.stressed:
                volume *= 1 - rules["decline"] * (phone.start_s - start_s) / length_s
            change_s = phone.start_s
            if before and phone.vowel and phone.first:
                # A dip stands for the catch in the throat before a word that starts with a vowel.
                catch = rules["catch_after_vowel" if before.vowel else "catch"]
                self.pedal.append(
                    (change_s - 0.025, volume * (catch if phone.stress else catch**0.4))
                )
                change_s += 0.025
            self.pedal.append((change_s, volume))
        last = phones[-1]
        if last.name not in STOP_CONTACTS:
            trail_s = min(0.12, last.end_s - last.start_s)
            self.pedal.append((last.end_s - trail_s, self.pedal[-1][1] * rules["trail"]))
        self.pedal.append((last.end_s, 0.0))
