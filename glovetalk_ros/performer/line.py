"""A line that has been performed once, to be played again by any hand and at any pace."""

from dataclasses import dataclass, replace

import numpy as np

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import RATE_HZ, Array
from glovetalk_ros.performer import Performance, Segment, style_of
from glovetalk_ros.performer.phones import Phone, time_phones
from glovetalk_ros.performer.timed import Run, timed_performance
from glovetalk_ros.performer.words import Word
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.tables import Table


@dataclass(frozen=True)
class PerformedLine:
    """It holds nothing of the shapes or the reach of the profile that made it."""

    language: str
    segments: list[Segment]
    times_s: Array  # of the two below
    octaves: Array  # above the neutral pitch
    travel: Array  # of the pedal

    def performed(self, mapping: SpeechMapping, pace: float) -> Performance:
        if self.language != mapping.sounds.language:
            raise GloveTalkError(f"it is in another language, so choose {self.language} first")
        style, reach = style_of(mapping.sounds), mapping.reach
        runs = [Run(_phones(each, mapping, style, pace), ".") for each in self._unbroken()]
        performance = timed_performance(runs, mapping)
        gestures = performance.gestures
        times_s = np.arange(len(gestures)) / RATE_HZ * pace
        octaves = np.interp(times_s, self.times_s, self.octaves)
        gestures.position_m[:, 2] = reach.neutral_m[2] + reach.octave_m * octaves
        pedal = reach.depression(np.interp(times_s, self.times_s, self.travel))
        return replace(performance, gestures=replace(gestures, pedal=pedal))

    def _unbroken(self) -> list[list[Segment]]:
        groups: list[list[Segment]] = []
        for segment in self.segments:
            if not groups or segment.start_s > groups[-1][-1].end_s:
                groups.append([])
            groups[-1].append(segment)
        return groups


def _phones(
    segments: list[Segment], mapping: SpeechMapping, style: Table, pace: float
) -> list[Phone]:
    phones, likes = [], mapping.sounds.added
    for each in segments:
        if not any(each.phone in style[group] for group in ("vowels", "consonants", "stops")):
            raise GloveTalkError(f"it has the sound {each.phone[:20]}, which this profile lacks")
        word, vowel = Word(each.word, (), sounds=mapping.sounds), each.phone in style["vowels"]
        name, added = (likes[each.phone], each.phone) if each.phone in likes else (each.phone, "")
        phones.append(Phone(name, word, vowel=vowel, first=each.first, added=added))
    time_phones(phones, style, pace, 0.0)
    return [
        phone.moved(each.start_s / pace, each.end_s / pace)
        for phone, each in zip(phones, segments, strict=True)
    ]
