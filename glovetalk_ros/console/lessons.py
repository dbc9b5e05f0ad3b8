"""The course of lessons, and the best score that the player has had in each."""

from dataclasses import dataclass, field
from pathlib import Path

from glovetalk_ros.console import store
from glovetalk_ros.support.errors import choose
from glovetalk_ros.support.files import CONFIG_DIR, read_yaml

PASS_PERCENT = 80


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    tip: str
    text: str = ""
    hold: list[str] = field(default_factory=list)
    pitch: bool = False
    unaided: bool = False


class Course:
    """Progress is read before each change, so a damaged or newer file is never written over."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "progress.json"
        self.stages = {
            stage["title"]: [Lesson(**fields) for fields in stage["lessons"]]
            for stage in read_yaml(CONFIG_DIR / "lessons.yaml")["stages"]
        }
        self.lessons = {each.id: each for stage in self.stages.values() for each in stage}

    def lesson(self, name: str) -> Lesson:
        return self.lessons[choose("lesson", name, self.lessons)]

    def best_percents(self) -> dict[str, int]:
        return store.load(self._path, "best_percent", int) or {}

    def record(self, lesson: Lesson, percent: int) -> None:
        best = self.best_percents()
        if percent > best.get(lesson.id, -1):
            store.save(self._path, "best_percent", best | {lesson.id: percent})

    def describe(self, best: dict[str, int]) -> list[dict[str, object]]:
        return [
            {
                "title": f"{number}. {title}",
                "lessons": [
                    {
                        "id": each.id,
                        "title": each.title,
                        "tip": each.tip,
                        "target": each.text or " ".join(each.hold),
                        "best": best.get(each.id),
                        "passed": best.get(each.id, 0) >= PASS_PERCENT,
                    }
                    for each in lessons
                ],
            }
            for number, (title, lessons) in enumerate(self.stages.items(), 1)
        ]
