"""One syllable after another, timed by presses that cannot be foreseen."""

import math
from dataclasses import replace

import numpy as np

from glovetalk_ros.articulator.body import Body
from glovetalk_ros.articulator.tracks import Track
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.performer.movement import CONTACT_HOLD_S, PEDAL_CROSSING_S
from glovetalk_ros.performer.phones import STOP_CONTACTS, Phone, runs_on
from glovetalk_ros.performer.plan import GesturePlan
from glovetalk_ros.performer.syllables import lay, length_s
from glovetalk_ros.stepping.steps import Step
from glovetalk_ros.support.tables import Table

_HALVED_WHEN_BEHIND_S = 1.5
_FINGERS_S = 0.04
_TURN_S, _TAIL_S = 0.08, 0.015  # what is left of a gliding vowel at the release, and of any other
_BRIDGE_S = 0.13  # inside a word, the last sound waits this long for the next press
_GLIDING = ("AY", "AW", "OY", "EY", "OW")
_HELD_S = 1e6  # the length of a vowel until it is let go
_FIRST_CONSONANT_S, _NEXT_CONSONANT_S = 0.13, 0.06  # at most, out of silence
_LAST_BURST_S = 0.05
_CLOSURE_S = 0.05  # that a burst needs
_MOST_BEHIND_S = 0.9  # then the syllables that still wait are passed over
_QUICKEST_S = 0.02
_HALF_ROW_S = 0.5 / RATE_HZ  # so that a contact changes in the nearest row, and not the next
_FIRST_SHARE = 0.5  # of a sound that is there at once, out of silence
_RETOUCH_S = 4.0  # or the mapper would take a waiting stop's contact to be stuck


class Singer:
    """At each event the performer plans the sounds that are left, and the body follows the plan.

    No sound is cut short for the next press, so in quick speech the voice runs a little behind the
    player through the stressed syllables, and catches up on the weak ones.
    """

    def __init__(self, mapping: SpeechMapping, style: Table) -> None:
        self.mapping, self.body, self._style = mapping, Body(mapping), style
        self._phones: list[Phone] = []
        self._step: Step | None = None  # the newest
        self._ready: Step | None = None  # the one that the hands wait on
        self._is_held = False
        self._stretch = 1.0
        self._least_vowel_s = 0.0
        self._joined_s = (0.0, 0.0)  # the last phone's release and end, if a press should follow
        self._silent_s = self._closed_s = -math.inf

    def is_silent(self, now_s: float) -> bool:
        return now_s >= self._silent_s

    def get_ready(self, step: Step, now_s: float) -> None:
        """Call it often. In a silence the hands wait on the first sound, with any stop closed."""
        waiting = step is self._ready and now_s - self._closed_s < _RETOUCH_S
        if waiting or not self.is_silent(now_s - _QUICKEST_S):
            return
        plan = self._plan(step.syllable.phones)
        self._take_first(plan, now_s)
        self._ready, self._closed_s = step, now_s + 1.5 * _QUICKEST_S
        self.body.touch(now_s, "")
        if step.syllable.phones[0].name in STOP_CONTACTS:
            self.body.touch(self._closed_s, plan.presses[0][2])

    def press(self, step: Step, stretch: float, now_s: float) -> tuple[float, float]:
        """Begin a syllable, with sounds `stretch` times as long as in speech.

        Returns when the vowel before it ends, and when its own begins.
        """
        self._stretch, syllable = stretch, step.syllable
        self._close(now_s, joined=True)
        if self._silent_s - now_s > _MOST_BEHIND_S:
            self.hush(now_s)
        silent = self.is_silent(now_s)
        before = [] if silent else self._leading_into(syllable.phones[0], now_s)
        start_s = before[-1].end_s if before else now_s
        share = self._share(start_s - now_s)
        onset = _stretched(syllable.onset, share, start_s)
        if silent and onset:
            self._start_at_once(onset, step, now_s)
        vowel_s = onset[-1].end_s if onset else start_s
        end_s = vowel_s + _HELD_S
        nucleus = replace(syllable.nucleus, start_s=vowel_s, release_s=end_s, end_s=end_s)
        self._phones, self._least_vowel_s = (
            [*before, *onset, nucleus],
            share * length_s([syllable.nucleus]),
        )
        self._step, self._ready, self._is_held, self._silent_s = step, None, True, math.inf
        self._follow(now_s, silent)
        return max([now_s, *(phone.end_s for phone in before if phone.vowel)]), vowel_s

    def release(self, now_s: float) -> None:
        if self._is_held:
            self._close(now_s, joined=False)
            self._follow(now_s, from_silence=False)

    def hush(self, now_s: float) -> None:
        """Fall silent at once, with no ending."""
        self.body.stop(now_s)
        self.body.volume.move(now_s, 0.0, 0.0)
        self._is_held, self._silent_s = False, min(self._silent_s, now_s)

    def _share(self, behind_s: float) -> float:
        """Sounds are shorter while the voice is behind."""
        return self._stretch * _HALVED_WHEN_BEHIND_S / (_HALVED_WHEN_BEHIND_S + max(behind_s, 0.0))

    def _start_at_once(self, onset: list[Phone], step: Step, now_s: float) -> None:
        lay(onset, now_s, _FIRST_CONSONANT_S + _NEXT_CONSONANT_S * (len(onset) - 1))
        if onset[0].name in STOP_CONTACTS:
            closed_s = now_s - self._closed_s if step is self._ready else 0.0
            burst_s = now_s + max(_CLOSURE_S - closed_s, 0.0)
            lay(onset, now_s + burst_s - onset[0].release_s, math.inf)

    def _close(self, now_s: float, joined: bool) -> None:
        """End the held vowel, and add its last consonants."""
        if not (self._is_held and self._step):
            return
        nucleus, coda = self._phones[-1], self._step.syllable.coda
        tail_s = 0.0 if joined and not coda else _TAIL_S
        let_go_s = now_s + (_TURN_S if nucleus.name in _GLIDING and nucleus.ends else tail_s)
        end_s = max(let_go_s, nucleus.start_s + max(self._least_vowel_s, CONTACT_HOLD_S))
        nucleus.release_s = nucleus.end_s = end_s
        self._phones += _stretched(coda, self._share(end_s - let_go_s), end_s)
        last = self._phones[-1]
        self._joined_s = (last.release_s, last.end_s)
        waits_s = max(now_s + _BRIDGE_S * (not self._step.ends_word) - last.end_s, 0.0)
        last.release_s, last.end_s = last.release_s + waits_s, last.end_s + waits_s
        if last.name in STOP_CONTACTS:
            last.end_s = max(last.end_s, last.release_s + _LAST_BURST_S)
        self._is_held, self._silent_s = False, last.end_s + PEDAL_CROSSING_S / 2

    def _leading_into(self, following: Phone, now_s: float) -> list[Phone]:
        """What is left of the syllables before, from the sound before the present one."""
        begun = sum(phone.start_s <= now_s for phone in self._phones)
        last, (release_s, end_s) = self._phones[-1], self._joined_s
        if last.release_s > now_s:
            last.release_s = max(release_s, now_s)
            last.end_s = last.release_s + (end_s - release_s) * (not runs_on(last, following))
        last.end_s = max(last.end_s, now_s)
        return self._phones[max(begun - 2, 0) :]

    def _plan(self, phones: list[Phone]) -> GesturePlan:
        """These phones are no whole phrase, so they do not fade as one does."""
        trails = self._step and self._step.ends_phrase and phones[-1].coda
        pedal = self._style["pedal"] | {"decline": 0.0} | ({} if trails else {"trail": 1.0})
        plan = GesturePlan(self.mapping, self._style | {"pedal": pedal})
        plan.add_phrase(phones, [])
        return plan

    def _place(self, offset_m: tuple[float, ...]) -> Array:
        reach = self.mapping.reach
        return np.append(reach.places(np.add(reach.neutral_m, (*offset_m, 0.0))), 0.0)

    def _take_first(self, plan: GesturePlan, now_s: float) -> None:
        self.body.shape(now_s, 0.0, plan.shapes[0][1])
        self.body.place.move(now_s, 0.0, self._place(plan.places[0].target_m))

    def _follow(self, now_s: float, from_silence: bool) -> None:
        body, plan = self.body, self._plan(self._phones)
        shapes = [(at_s, _FINGERS_S, body.shapes_rad[name]) for at_s, name in plan.shapes]
        places = [(at_s, span_s, self._place(to_m)) for at_s, span_s, to_m in plan.places]
        volumes = [(at_s, PEDAL_CROSSING_S, np.array(volume)) for at_s, volume in plan.pedal[1:]]
        if from_silence:
            self._take_first(plan, now_s)
            bursts = self._phones[0].name in STOP_CONTACTS
            body.volume.move(now_s, 0.0, volumes[0][2] * (1.0 if bursts else _FIRST_SHARE))
        _lay_on(body.joints_rad, shapes, now_s)
        _lay_on(body.place, places, now_s)
        _lay_on(body.volume, volumes, now_s)
        body.touch(now_s, "")
        for press_s, release_s, contact in plan.presses:
            if release_s - _HALF_ROW_S > now_s:
                body.touch(max(press_s - _HALF_ROW_S, now_s), contact)
                body.touch(release_s - _HALF_ROW_S, "")


def _stretched(phones: list[Phone], share: float, start_s: float) -> list[Phone]:
    """Copies that follow one another from `start_s`. A stop's burst keeps its length."""
    copies = [
        replace(
            each,
            start_s=each.release_s - max(share * (each.release_s - each.start_s), CONTACT_HOLD_S),
        )
        for each in phones
    ]
    lay(copies, start_s, math.inf)
    return copies


def _lay_on(track: Track, moves: list[tuple[float, float, Array]], now_s: float) -> None:
    """Each move has a middle and a length. The last that should have begun is made from now."""
    begun = [index for index, (at_s, span_s, _) in enumerate(moves) if at_s - span_s / 2 <= now_s]
    track.stop(now_s)
    start_s = now_s
    for middle_s, span_s, target in moves[max(begun, default=0) :]:
        start_s = max(middle_s - span_s / 2, start_s)
        track.move(start_s, max(middle_s + span_s / 2 - start_s, _QUICKEST_S), target)
