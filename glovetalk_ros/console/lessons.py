"""The course of lessons, and the best score that the player has had in each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from glovetalk_ros.console.take_shelf import Listed
from glovetalk_ros.languages import language_file, language_names, own_file_name
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.support.files import read_yaml
from glovetalk_ros.support.stored import Content, StoredFile

PASS_PERCENT = 80
_TAKES_STAGE = "Your takes"


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    tip: str
    keys: str = ""  # the tip for a player at the console's keys, if that differs
    text: str = ""
    hold: list[str] = field(default_factory=list)
    pitch: bool = False
    unaided: bool = False
    take: str = ""  # the name of the take that holds its words


def take_lesson(take: Listed) -> Lesson:
    tip = "Follow this take's timing and tune. Start slowly."
    return Lesson(f"take-{take.start_ns}", take.name, tip, pitch=True, take=take.name)


def _best_percents(content: Content) -> dict[str, int]:
    best: dict[str, int] = content.get("best_percent", {})
    if not all(isinstance(percent, int) for percent in best.values()):
        raise TypeError("each score must be a whole number")
    return best


def _read_stages(path: Path) -> dict[str, list[Lesson]]:
    try:
        return {
            stage["title"]: [Lesson(**fields) for fields in stage["lessons"]]
            for stage in read_yaml(path)["stages"]
        }
    except (KeyError, TypeError) as error:
        raise GloveTalkError(f"{path} is not a course of lessons: {error}") from error


class Course:
    def __init__(self, folder: Path, language: str = ENGLISH) -> None:
        """A language with no lessons of its own has those that take the player's words."""
        self.folder, self.language = folder, language
        self._file = StoredFile(folder / own_file_name("progress", language), check=_best_percents)
        path = language_file(language, "lessons.yaml") if language in language_names() else None
        if path and path.exists():
            self.stages = _read_stages(path)
        else:
            self.stages = dict([_read_stages(language_file(ENGLISH, "lessons.yaml")).popitem()])

    @property
    def lessons(self) -> dict[str, Lesson]:
        return {each.id: each for stage in self.stages.values() for each in stage}

    def offer(self, takes: Sequence[Listed]) -> None:
        """Those in which the performer speaks make one more stage."""
        self.stages.pop(_TAKES_STAGE, None)
        if lessons := [take_lesson(take) for take in takes if take.has_words]:
            self.stages[_TAKES_STAGE] = lessons

    def lesson(self, name: str) -> Lesson:
        return self.lessons[choose("lesson", name, self.lessons)]

    def best_percents(self) -> dict[str, int]:
        return _best_percents(self._file.load())

    def record(self, lesson: Lesson, percent: int) -> None:
        with self._file.changing() as content:
            best = content.setdefault("best_percent", {})
            best[lesson.id] = max(percent, best.get(lesson.id, 0))

    def describe(self, best: dict[str, int]) -> list[dict[str, object]]:
        return [
            {
                "title": f"{number}. {title}",
                "lessons": [
                    {
                        "id": each.id,
                        "title": each.title,
                        "tip": each.tip,
                        "keys": each.keys or each.tip,
                        "has_words": bool(each.text or each.hold or each.take),
                        "best": best.get(each.id),
                        "passed": best.get(each.id, 0) >= PASS_PERCENT,
                    }
                    for each in lessons
                ],
            }
            for number, (title, lessons) in enumerate(self.stages.items(), 1)
        ]
