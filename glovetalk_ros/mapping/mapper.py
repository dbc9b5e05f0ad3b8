"""The mapper: four sensors in, one frame of ten controls out."""

import math
from collections.abc import Sequence

import numpy as np

from glovetalk_ros.mapping import articulation, hand
from glovetalk_ros.mapping.inputs import Feed, Inputs
from glovetalk_ros.mapping.model import Reach, SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.controls import CONTROLS, OFF_DB, quantize
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, PEDAL_PLAY, RATE_HZ, Array, Gestures
from glovetalk_ros.support.errors import GloveTalkError

_DEFAULTS = Settings()


class Mapper(Inputs):
    """Give it messages as they arrive, and call `step` whenever a frame is due."""

    def __init__(self, mapping: SpeechMapping, settings: Settings = _DEFAULTS) -> None:
        super().__init__()
        self.muted_reason = ""
        self._stepped_s = -math.inf
        self._state = articulation.new_state()
        self._cues = np.zeros((1, articulation.CUE_WIDTH))
        self._step_s = np.zeros(1)
        self._smoothing_s = np.zeros(hand.FIRST_JOINT + 1)
        self._readings = np.zeros((1, hand.READING_WIDTH))
        self._sounding = np.full(1, articulation.NO_CONTACT, np.int64)
        self.mapping = mapping
        self._earlier_reach: Reach | None = None
        self.configure(mapping, settings)

    def configure(self, mapping: SpeechMapping, settings: Settings) -> None:
        """Take another profile or settings. The sound glides from where it is."""
        if mapping.reach != self.mapping.reach:
            self._earlier_reach = self._earlier_reach or self.mapping.reach
        self.mapping, self.settings = mapping, settings
        self._weights = hand.pack(mapping)
        self._contacts = articulation.pack_contacts(mapping.sounds)
        self._fixed = articulation.pack_fixed(mapping.reach, settings.scale)
        self.keep_live(settings.keep_live)
        self.read_joints(mapping.hand.joints)
        width = hand.FIRST_JOINT + len(mapping.hand.joints)
        self._sensed = np.zeros((1, width))
        self._smoothed = np.zeros(width)
        self._trailing = np.zeros(mapping.hand.projection.shape[1])
        self._hand_step_s = np.full(1, math.inf)

    def step(self, now_s: float) -> Array:
        """The frame for this moment."""
        shape, place, height, contacts, pedal = feeds = self.in_charge(now_s)
        pitched = self.pitch.fresh(now_s)
        reason = "muted by the player" if self.settings.muted else ""
        for feed in (*feeds, self.pitch) if pitched else feeds:
            reason = reason or feed.problem(now_s)
        if self._earlier_reach and pedal is self.feeds[False]["pedal"]:
            reason = reason or self._check_rest(self._earlier_reach, pedal.values[0])
        # After a silence nothing of the old gesture may be heard, so everything settles at once.
        resuming = self.muted_reason and (self._silent or not reason)
        step_s = math.inf if resuming else max(now_s - self._stepped_s, 0.0)
        self.muted_reason, self._stepped_s = reason, now_s

        self._step_s[0] = step_s
        self._hand_step_s[0] += step_s
        self._sensed[0] = (*place.values[:2], height.values[2], *pedal.values, *shape.values)
        self._cues[0] = (*contacts.values, self.pitch.values[0] if pitched else 0.0, bool(reason))
        place_s, height_s = self._steadied_s(place), self._steadied_s(height)
        self._smoothing_s[:] = (place_s, place_s, height_s, pedal.smoothing_s, shape.smoothing_s)
        frame: Array = self._run(self._sensed, self._cues, self._hand_step_s, self._step_s)[0]
        self._hand_step_s[0] = 0.0
        return frame

    def play(self, gestures: Gestures) -> Array:
        """The (n, 10) frames for a whole performance, starting from rest."""
        columns = [JOINTS.index(joint) for joint in self.mapping.hand.joints]
        sensed = [gestures.position_m, gestures.pedal, gestures.joints_rad[:, columns]]
        cues = np.zeros((len(gestures), articulation.CUE_WIDTH))
        cues[:, : len(CONTACTS)] = gestures.contacts
        cues[:, articulation.MUTED] = self.settings.muted
        steps_s = np.full(len(gestures), 1 / RATE_HZ)
        steps_s[:1] = math.inf
        self._state = articulation.new_state()
        self._smoothing_s[:] = 0.0
        return self._run(np.ascontiguousarray(np.column_stack(sensed)), cues, steps_s, steps_s)

    @property
    def gate(self) -> float:
        """The probability that the hand means a vowel."""
        return float(self._readings[-1, hand.GATE])

    @property
    def sound(self) -> str:
        """The strongest sound in the last frame, or nothing if it was silent."""
        if self._silent:
            return ""
        if self._sounding[-1] != articulation.NO_CONTACT:
            return CONTACTS[int(self._sounding[-1])].upper()
        if self.gate >= 0.5:
            return list(self.mapping.vowel_map)[int(self._readings[-1, hand.VOWEL_UNIT])]
        return self.mapping.hand.unit_sounds[int(self._readings[-1, hand.CONSONANT_UNIT])]

    @property
    def warning(self) -> str:
        """A fault that does not mute the voice."""
        held_s = self._state[articulation.SINCE_CHANGE]
        stuck = [
            name
            for index, name in enumerate(CONTACTS)
            if self._cues[0, index] and held_s[index] > articulation.STUCK_AFTER_S
        ]
        if not stuck:
            return ""
        return f"contact {', '.join(stuck)} seems stuck: lift the pedal to play on without it"

    @property
    def _silent(self) -> bool:
        return bool(self._state[articulation.SINGLES, articulation.FADE_DB] <= OFF_DB)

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

    def _run(self, sensed: Array, cues: Array, hand_steps_s: Array, steps_s: Array) -> Array:
        if len(self._readings) != len(sensed):
            self._readings = np.zeros((len(sensed), hand.READING_WIDTH))
            self._sounding = np.zeros(len(sensed), np.int64)
        frames = np.empty((len(sensed), len(CONTROLS)))
        carried = (self._smoothing_s, self._smoothed, self._trailing)
        hand.read_hand(sensed, hand_steps_s, *carried, *self._weights, self._readings)
        articulation.articulate(
            self._readings,
            cues,
            steps_s,
            self._contacts,
            self._fixed,
            self._state,
            frames,
            self._sounding,
        )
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
    cues = np.zeros((count, articulation.CUE_WIDTH))
    return Mapper(mapping)._run(sensed, cues, settled_s, settled_s)
