"""The newest value of each input, and whether it can be trusted."""

import math
from collections.abc import Collection, Sequence

from glovetalk_ros.model.controls import F0, HIGHEST, LOWEST
from glovetalk_ros.model.samples import (
    ContactsSample,
    GloveSample,
    InputSample,
    PedalSample,
    PitchSample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import (
    CONTACTS,
    MAX_ANGLE_RAD,
    MAX_DISTANCE_M,
    PEDAL_ROUNDING,
    RATE_HZ,
    SLOTS,
    STALE_AFTER_S,
)
from glovetalk_ros.transport.topics import ASSIST, PITCH, TOPICS

_SLOW_AFTER_S = 1.3 / RATE_HZ


class Feed:
    """One topic. A bad message leaves the last good values in place and says what was wrong."""

    def __init__(self, topic: str, values: Sequence[float]) -> None:
        self.topic = topic
        self.values = values
        self.arrived_s = -math.inf
        self.fault = ""
        # Enough to join up the steps of a slow source, and none at the mapper's own rate.
        self.smoothing_s = 0.0
        self._interval_s = 1 / RATE_HZ

    def take(self, values: Sequence[float], fault: str, now_s: float) -> None:
        gap_s = now_s - self.arrived_s
        if gap_s < STALE_AFTER_S:
            self._interval_s += 0.2 * (gap_s - self._interval_s)
            slowness_s = self._interval_s - _SLOW_AFTER_S
            self.smoothing_s = 0.7 * slowness_s if slowness_s > 0 else 0.0
        self.arrived_s, self.fault = now_s, fault
        if not fault:
            self.values = values

    def fresh(self, now_s: float) -> bool:
        return now_s - self.arrived_s < STALE_AFTER_S

    def problem(self, now_s: float) -> str:
        if now_s - self.arrived_s < STALE_AFTER_S:
            return self.fault and f"{self.topic}: {self.fault}"
        if self.arrived_s == -math.inf:
            return f"{self.topic}: nothing has arrived yet"
        return f"{self.topic}: stale, nothing for {STALE_AFTER_S * 1000:.0f} ms"


class Inputs:
    """Takes the player's and the assistant's messages. Index `feeds` by [assist][slot]."""

    def __init__(self) -> None:
        resting = ((), (0.0, 0.0, 0.0), (False,) * len(CONTACTS), (0.0,))
        self.feeds = [
            {
                slot: Feed(prefix + TOPICS[slot], rest)
                for slot, rest in zip(SLOTS, resting, strict=True)
            }
            for prefix in ("", ASSIST)
        ]
        self._pitches = [Feed(prefix + PITCH, (0.0,)) for prefix in ("", ASSIST)]
        self._joints: tuple[str, ...] = ()
        # Every joint, whether or not the profile reads it, by whether it is the assistant's.
        self.hands: dict[bool, dict[str, float]] = {}
        self.keep_live(())

    def read_joints(self, joints: tuple[str, ...]) -> None:
        """Choose the joints that are needed, and look for them in the newest messages too."""
        self._joints = joints
        for assist in (False, True):
            feed = self.feeds[assist]["glove"]
            angles_rad, fault = self._pick(self.hands.get(assist, {}))
            feed.values = [0.0] * len(joints) if fault else angles_rad
            feed.fault = fault if assist in self.hands else ""  # no message, so none is bad

    def receive(self, sample: InputSample, now_s: float, assist: bool = False) -> None:
        match sample:
            case GloveSample():
                self.set_joints(sample.names, sample.angles_rad, now_s, assist)
            case TrackerSample():
                self.set_position(sample.position_m, now_s, assist)
            case ContactsSample():
                self.set_contacts(sample.pressed, now_s, assist)
            case PedalSample():
                self.set_pedal(sample.depression, now_s, assist)
            case PitchSample():
                self.set_pitch(sample.hz, now_s, assist)

    def set_joints(
        self, names: Sequence[str], angles_rad: Sequence[float], now_s: float, assist: bool = False
    ) -> None:
        hand = self.hands[assist] = dict(zip(names, angles_rad, strict=False))
        picked, fault = self._pick(hand)
        if len(names) != len(angles_rad):
            fault = f"{len(names)} names but {len(angles_rad)} positions"
        self.feeds[assist]["glove"].take(picked, fault, now_s)

    def set_position(self, xyz_m: Sequence[float], now_s: float, assist: bool = False) -> None:
        fault = _outside(("x", "y", "z"), xyz_m, -MAX_DISTANCE_M, MAX_DISTANCE_M)
        self.feeds[assist]["tracker"].take(tuple(xyz_m), fault, now_s)

    def set_contacts(self, pressed: Sequence[bool], now_s: float, assist: bool = False) -> None:
        self.feeds[assist]["contacts"].take(tuple(pressed), "", now_s)

    def set_pedal(self, depression: float, now_s: float, assist: bool = False) -> None:
        fault = _outside(("depression",), (depression,), -PEDAL_ROUNDING, 1 + PEDAL_ROUNDING)
        self.feeds[assist]["pedal"].take((depression,), fault, now_s)

    def set_pitch(self, hz: float, now_s: float, assist: bool = False) -> None:
        """The assistant's 0 gives the pitch back at once."""
        fault = _outside(("frequency",), (hz,), LOWEST[F0] / 4, HIGHEST[F0] * 16)
        self._pitches[assist].take((hz,), "" if assist and hz == 0 else fault, now_s)

    def keep_live(self, kept: Collection[str]) -> None:
        """Name the slots and skills that the assistant may not take over."""
        player, assistant = self.feeds
        self._rivals = [
            (player[slot] if slot in kept or skill in kept else assistant[slot], player[slot])
            for slot, skill in _PARTS
        ]
        kept_pitch = "pitch" in kept or "tracker" in kept
        self._rival_pitches = self._pitches[:1] if kept_pitch else self._pitches[::-1]

    def note_in_charge(self, now_s: float) -> Feed | None:
        """The feed, if any, whose pitch replaces the hand's height."""
        for feed in self._rival_pitches:
            if feed.fresh(now_s) and (feed.values[0] or feed.fault):
                return feed
        return None

    def in_charge(self, now_s: float) -> list[Feed]:
        """The feeds that decide the shape, the place, the height, the contacts and the pedal."""
        since_s = now_s - STALE_AFTER_S
        return [first if first.arrived_s > since_s else second for first, second in self._rivals]

    def _pick(self, hand: dict[str, float]) -> tuple[list[float], str]:
        try:
            angles_rad = [hand[joint] for joint in self._joints]
        except KeyError:
            missing = [joint for joint in self._joints if joint not in hand]
            return [], f"missing joints that the profile needs: {', '.join(missing)}"
        return angles_rad, _outside(self._joints, angles_rad, -MAX_ANGLE_RAD, MAX_ANGLE_RAD)


_PARTS = (
    ("glove", ""),
    ("tracker", ""),
    ("tracker", "pitch"),
    ("contacts", ""),
    ("pedal", "volume"),
)


def _outside(names: Sequence[str], values: Sequence[float], low: float, high: float) -> str:
    for index, value in enumerate(values):
        if not low <= value <= high:
            name = names[index]
            if math.isfinite(value):
                return f"{name} is out of range ({round(low, 2) + 0:g} to {round(high, 2):g})"
            return f"{name} is not finite (NaN or infinite)"
    return ""
