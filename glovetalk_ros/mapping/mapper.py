"""The mapper: four sensors in, one frame of ten controls out."""

import math
from collections.abc import Sequence

import numpy as np

from glovetalk_ros.mapping import hand
from glovetalk_ros.mapping.articulation import articulate
from glovetalk_ros.mapping.fixed import pack_fixed
from glovetalk_ros.mapping.forms import has_usual_vowels
from glovetalk_ros.mapping.inputs import Feed, Inputs
from glovetalk_ros.mapping.model import Reach, SpeechMapping
from glovetalk_ros.mapping.records import CUE, NO_CONTACT, READING, SOUND, STATE, Records
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.mapping.stops import STUCK_AFTER_S, pack_sounds
from glovetalk_ros.mapping.trill import Trill
from glovetalk_ros.model.controls import (
    CONTROLS,
    F0,
    HIGHEST,
    LOWEST,
    OFF_DB,
    V,
    from_unit,
    quantize,
)
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, PEDAL_PLAY, RATE_HZ, Array, Gestures
from glovetalk_ros.support.errors import GloveTalkError

_DEFAULTS = Settings()
# With one of these kept live, the player's pedal plays the assistant's phrase.
_PEDAL_SKILLS = frozenset({"volume", "timing", "pedal"})


class Mapper(Inputs):
    """Give it messages as they arrive, and call `step` whenever a frame is due."""

    def __init__(self, mapping: SpeechMapping, settings: Settings = _DEFAULTS) -> None:
        super().__init__()
        self.muted_reason = ""
        self._stepped_s = -math.inf
        self._state = np.zeros(1, STATE)
        self._cues = np.zeros(1, CUE)
        self._smoothing_s = np.zeros(hand.FIRST_JOINT + 1)
        self._make_room(1)
        self._pedal_lent = False
        self.mapping = mapping
        self._earlier_reach: Reach | None = None
        self.configure(mapping, settings)

    def configure(self, mapping: SpeechMapping, settings: Settings) -> None:
        """Take another profile or settings. The sound glides from where it is."""
        if mapping.reach != self.mapping.reach:
            self._earlier_reach = self._earlier_reach or self.mapping.reach
        self._weights, self._usual_vowels = hand.pack(mapping), has_usual_vowels(mapping)
        self.mapping, self.settings = mapping, settings
        sounds, self._trill = mapping.sounds, Trill(mapping)
        self._contact_sounds = made = list(sounds.contacts.values())
        self._contacts = pack_sounds([sounds.table[sounds.names[name]][name] for name in made])
        self._fixed = pack_fixed(mapping.reach, settings)
        self._transposition = 2 ** (settings.voice_semitones / 12)
        self.keep_live(settings.keep_live)
        self.read_joints(mapping.hand.joints)
        width = hand.FIRST_JOINT + len(mapping.hand.joints)
        self._sensed = np.zeros((1, width))
        self._smoothed = np.zeros(width)
        self._trailing = np.zeros(len(mapping.hand.joints))
        self._hand_step_s = np.full(1, math.inf)

    def step(self, now_s: float) -> Array:
        """The frame for this moment."""
        shape, place, height, contacts, pedal = feeds = self.in_charge(now_s)
        note = self.note_in_charge(now_s)
        reason = "muted by the player" if self.settings.muted else ""
        for feed in (*feeds, note) if note else feeds:
            reason = reason or feed.problem(now_s)
        if self._earlier_reach and pedal is self.feeds[False]["pedal"]:
            reason = reason or self._check_rest(self._earlier_reach, pedal.values[0])
        # After a silence nothing of the old gesture may be heard, so everything settles at once.
        resuming = self.muted_reason and (self._silent or not reason)
        step_s = math.inf if resuming else max(now_s - self._stepped_s, 0.0)
        self.muted_reason, self._stepped_s = reason, now_s

        self._hand_step_s[0] += step_s
        self._sensed[0] = (*place.values[:2], height.values[2], *pedal.values, *shape.values)
        pitch_hz = note.values[0] / self._transposition if note else 0.0
        share = self._pedal_share(pedal, now_s)
        self._cues[0] = (step_s, pitch_hz, share, contacts.values, bool(reason))
        place_s, height_s = self._steadied_s(place), self._steadied_s(height)
        self._smoothing_s[:] = (place_s, place_s, height_s, pedal.smoothing_s, shape.smoothing_s)
        frame: Array = self._run(self._sensed, self._cues, self._hand_step_s)[0]
        self._hand_step_s[0] = 0.0
        return frame

    def play(self, gestures: Gestures) -> Array:
        """The (n, 10) frames for a whole performance, starting from rest."""
        gestures = gestures.checked()
        columns = [JOINTS.index(joint) for joint in self.mapping.hand.joints]
        sensed = [gestures.position_m, gestures.pedal, gestures.joints_rad[:, columns]]
        steps_s = np.full(len(gestures), 1 / RATE_HZ)
        steps_s[:1] = math.inf
        cues = _cues(steps_s)
        cues["pressed"], cues["muted"] = gestures.contacts, self.settings.muted
        cues["pitch_hz"] = notes_hz = gestures.pitch_hz / self._transposition
        if ((notes_hz > HIGHEST[F0]) | ((notes_hz > 0) & (notes_hz < LOWEST[F0] * 0.97))).any():
            raise GloveTalkError("this voice is transposed too far to reach all of the notes")
        self._state = np.zeros(1, STATE)
        self._smoothing_s[:] = 0.0
        return self._run(np.ascontiguousarray(np.column_stack(sensed)), cues, steps_s)

    @property
    def gate(self) -> float:
        """The probability that the hand means a vowel."""
        return float(self._state["gate"][0])

    @property
    def sound(self) -> str:
        """The strongest sound in the last frame, or nothing if it was silent."""
        if self._silent:
            return ""
        if self._sounding[-1] != NO_CONTACT:
            return self._contact_sounds[int(self._sounding[-1])]
        if self.gate >= 0.5:
            return list(self.mapping.vowel_map)[int(self._readings["vowel_unit"][-1])]
        return self.mapping.hand.unit_sounds[int(self._readings["consonant_unit"][-1])]

    @property
    def warning(self) -> str:
        """A fault that does not mute the voice."""
        long_held = self._cues["pressed"][0] & (self._state["unchanged_s"][0] > STUCK_AFTER_S)
        stuck = [CONTACTS[index] for index in np.flatnonzero(long_held)]
        if not stuck:
            return ""
        return f"contact {', '.join(stuck)} seems stuck: lift the pedal to play on without it"

    @property
    def _silent(self) -> bool:
        return bool(self._state["fade_db"][0] <= OFF_DB)

    def _pedal_share(self, pedal: Feed, now_s: float) -> float:
        """A pedal that plays a phrase is silent in its pauses, and after it until it is lifted."""
        players, assistants = (feeds["pedal"] for feeds in self.feeds)
        travel = self.mapping.reach.travel
        if assistants.fresh(now_s):
            self._pedal_lent = not _PEDAL_SKILLS.isdisjoint(self.settings.keep_live)
            return 1.0 if pedal is assistants else min(max(travel(assistants.values[0]), 0.0), 1.0)
        self._pedal_lent = self._pedal_lent and travel(players.values[0]) > PEDAL_PLAY
        return float(not self._pedal_lent)

    def _check_rest(self, earlier: Reach, depression: float) -> str:
        """A pedal that the last profile took to be up is not pressed by changing the profile."""
        if earlier.travel(depression) <= PEDAL_PLAY < self.mapping.reach.travel(depression):
            return "pedal: this profile takes it to be pressed, so it is silent until it moves"
        self._earlier_reach = None
        return ""

    def _steadied_s(self, tracker: Feed) -> float:
        """Only the player's own hand can tremble."""
        if tracker is self.feeds[False]["tracker"]:
            return max(tracker.smoothing_s, self.mapping.reach.steadying_s)
        return tracker.smoothing_s

    def _make_room(self, count: int) -> None:
        self._readings, self._consonants = np.zeros(count, READING), np.zeros(count, SOUND)
        self._consonant_rows = hand.as_rows(self._consonants)
        self._sounding = np.full(count, NO_CONTACT, np.int64)

    def _run(self, sensed: Array, cues: Records, hand_steps_s: Array) -> Array:
        if len(self._readings) != len(sensed):
            self._make_room(len(sensed))
        frames = np.empty((len(sensed), len(CONTROLS)))
        carried = (self._smoothing_s, self._smoothed, self._trailing)
        hand.read_hand(
            sensed, hand_steps_s, *carried, *self._weights, self._readings, self._consonant_rows
        )
        if not self._usual_vowels:
            self._readings["vowel"][:, :V] = from_unit(self.mapping.vowels(self._readings["place"]))
        tables = (self._contacts, self._fixed)
        articulate(
            self._readings, self._consonants, cues, *tables, self._state, frames, self._sounding
        )
        if self._trill.is_needed:
            self._trill.beat(frames, self._readings, cues["step_s"], self._sounding)
        return quantize(frames) if self.settings.quantize else frames


def steady_frames(mapping: SpeechMapping, joints: Sequence[str], angles_rad: Array) -> Array:
    """The frame that each row of angles settles to, at the neutral point with the pedal down."""
    missing = [joint for joint in mapping.hand.joints if joint not in joints]
    if missing:
        raise GloveTalkError(f"missing joints that the profile needs: {', '.join(missing)}")
    count = len(angles_rad)
    sensed = np.empty((count, hand.FIRST_JOINT + len(mapping.hand.joints)))
    sensed[:, : hand.FIRST_JOINT] = (*mapping.reach.neutral_m, mapping.reach.pedal_down)
    sensed[:, hand.FIRST_JOINT :] = angles_rad[:, [joints.index(j) for j in mapping.hand.joints]]
    settled_s = np.full(count, math.inf)
    return Mapper(mapping)._run(sensed, _cues(settled_s), settled_s)


def _cues(steps_s: Array) -> Records:
    cues = np.zeros(len(steps_s), CUE)
    cues["step_s"], cues["volume_share"] = steps_s, 1.0
    return cues
