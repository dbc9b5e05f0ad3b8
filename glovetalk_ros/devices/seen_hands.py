"""What any camera does with the hands that it has found: the node's own, or a page's."""

from collections.abc import Collection, Mapping

from glovetalk_ros.devices.hand_tracker import SIDES
from glovetalk_ros.devices.hands import Hands
from glovetalk_ros.devices.readings import LOST_AFTER_S, ReadingSink
from glovetalk_ros.model.sensors import Array
from glovetalk_ros.support.errors import choose


class SeenHands:
    def __init__(self, slots: Collection[str], hand: str = "right") -> None:
        self._speaking = choose("hand", hand, SIDES)
        self._other = SIDES[self._speaking == "left"]
        jobs = {self._speaking: {"glove", "tracker"}, self._other: {"contacts", "pedal"}}
        self._needed = [side for side, its_slots in jobs.items() if its_slots & set(slots)]
        self._hands = Hands(left_handed=self._speaking == "left")
        self._all_seen_s = 0.0

    def guides(self) -> list[dict[str, object]]:
        """The places in the picture that mean something, for a preview to draw."""
        return [{"name": name, "box": box} for name, box in self._hands.boxes().items()]

    def send(
        self, found: Mapping[str, Array], width: float, sink: ReadingSink, now_s: float
    ) -> None:
        """Take one picture's hands, by side. `width` is in units of its height."""
        missing = " or ".join(side for side in self._needed if side not in found)
        problem = missing and f"no {missing} hand is in the picture"
        if now_s - self._all_seen_s > LOST_AFTER_S:
            sink.lose(problem)
        if not missing:
            self._all_seen_s = now_s
        reading = self._hands.read(found.get(self._speaking), found.get(self._other), width)
        sink.send(reading, problem)
