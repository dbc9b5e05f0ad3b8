"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import Enum


class Verdict(Enum):
    OK = "ok"
    ABSENT = "--"  # something that only some rigs need
    WARNING = "warn"
    FAILURE = "FAIL"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    remedy: str = ""
