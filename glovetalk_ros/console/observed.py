"""The newest of everything that the console hears from the graph."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from glovetalk_ros.mapping.inputs import Inputs
from glovetalk_ros.model.controls import HIGHEST, LOWEST, SILENT_FRAME
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.model.utterance import FAILED, SPEAKING, Utterance
from glovetalk_ros.training.guidance import LiveInputs

GONE_AFTER_S = 0.5  # of the mapper and the synthesizer, which report many times a second
QUIET_AFTER_S = 3.0
# These come and go. Any other node that falls silent stays on the health line, as an error.
_VISITORS = ("recorder", "player", "guide", "doctor", "simulator")


@dataclass(frozen=True)
class MapperState:
    gate: float = 1.0
    sound: str = ""
    muted_reason: str = "the mapper is not running"
    arrived_s: float = -math.inf


class Observed(Inputs):
    """The inputs are kept as the mapper keeps them, so the page shows the hand that is heard."""

    def __init__(self) -> None:
        super().__init__()
        self.frame: Array = SILENT_FRAME
        self.mapper = MapperState()
        self.utterances: list[Utterance] = []
        self._speech_s = -math.inf
        self._voice_state = ("", -math.inf)
        self._reports: dict[str, tuple[str, str, float]] = {}

    def set_speech(self, utterances: list[Utterance], now_s: float) -> None:
        """An assistant that has been started again knows nothing of what it was saying."""
        known = {each.id for each in utterances}
        lost = [
            replace(each, state=FAILED, reason="the assistant was started again")
            for each in self.utterances
            if each.id not in known and not each.ended
        ]
        self.utterances, self._speech_s = [*lost, *utterances], now_s

    def utterance(self, number: int) -> Utterance:
        """The answer to a request can come before the news of it, and then it is waiting."""
        return next((each for each in self.utterances if each.id == number), Utterance(number, ""))

    def position_s(self, utterance: Utterance, now_s: float) -> float:
        return utterance.position_s + (now_s - self._speech_s if utterance.state == SPEAKING else 0)

    def set_voice_state(self, problem: str, now_s: float) -> None:
        self._voice_state = (problem, now_s)

    def why_silent(self, now_s: float) -> str:
        """Why nothing that is played could be heard, if that is so."""
        problem, arrived_s = self._voice_state
        if now_s - arrived_s > GONE_AFTER_S:
            problem = "the synthesizer does not answer"
        return self.mapper.muted_reason or problem

    def hand(self, assist: bool) -> dict[str, float]:
        """The joints that can be drawn."""
        angles_rad = self.hands.get(assist, {})
        return {name: angle for name, angle in angles_rad.items() if math.isfinite(angle)}

    def set_frame(self, controls: Sequence[float]) -> None:
        usable = all(map(math.isfinite, controls))
        self.frame = np.clip(controls, LOWEST, HIGHEST) if usable else SILENT_FRAME

    def expire(self, now_s: float) -> None:
        if now_s - self.mapper.arrived_s > GONE_AFTER_S:
            self.mapper, self.frame = MapperState(), SILENT_FRAME

    def is_assisted(self, now_s: float) -> bool:
        return any(feed.fresh(now_s) for feed in self.feeds[True].values())

    def own_reading(self, now_s: float) -> LiveInputs:
        """The player's inputs, whatever the assistant is doing."""
        glove, tracker, _, pedal = self.feeds[False].values()
        return LiveInputs(
            self.hand(False) if glove.fresh(now_s) else None,
            None if tracker.problem(now_s) else tracker.values,
            None if pedal.problem(now_s) else pedal.values[0],
        )

    def set_health(self, name: str, level: str, message: str, now_s: float) -> None:
        self._reports[name] = (level, message, now_s)

    def health(self, now_s: float) -> list[dict[str, str]]:
        """Each node's last report, or that it has fallen silent."""
        return [
            {"name": name, "level": level, "message": message}
            if now_s - arrived_s < QUIET_AFTER_S
            else {"name": name, "level": "error", "message": "does not answer"}
            for name, (level, message, arrived_s) in sorted(self._reports.items())
            if now_s - arrived_s < QUIET_AFTER_S or not name.startswith(_VISITORS)
        ]
