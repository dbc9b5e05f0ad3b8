"""One request to `say`, and how it is going. The fields are those of `msg/Utterance.msg`."""

from dataclasses import dataclass

WAITING, SPEAKING, PAUSED = "waiting", "speaking", "paused"
SAID, STOPPED, FAILED = "said", "stopped", "failed"


@dataclass
class Utterance:
    id: int
    text: str
    state: str = WAITING
    reason: str = ""
    position_s: float = 0.0
    duration_s: float = 0.0

    @property
    def ended(self) -> bool:
        return self.state in (SAID, STOPPED, FAILED)
