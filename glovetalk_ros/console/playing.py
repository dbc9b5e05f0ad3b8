"""The page's keys, pad and faders, on their way to the virtual hands."""

import math
from collections.abc import Callable

from glovetalk_ros.console.camera import Camera
from glovetalk_ros.console.choices import Choices
from glovetalk_ros.console.display import describe_instrument
from glovetalk_ros.console.graph import Graph
from glovetalk_ros.console.part import Part
from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tab, Tabs
from glovetalk_ros.console.virtual_hands import MAX_PLACE, MAX_SEMITONES, VirtualHands
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings, scale_notes
from glovetalk_ros.support.errors import GloveTalkError

_SETTLES_WITHIN_S = 2.0


class Playing(Part):
    def __init__(
        self, tabs: Tabs, graph: Graph, choices: Choices, clock: Callable[[], float]
    ) -> None:
        self._tabs, self._graph, self._choices = tabs, graph, choices
        self.camera = Camera(graph, choices, clock, self._publish)
        self.hands: VirtualHands | None = None
        self._held_s = self._now_s = -math.inf
        self.at_once = {"hold": self._play, "move": self._play, "let_go": self._let_go}

    def configure(self, profile_name: str, mapping: SpeechMapping, settings: Settings) -> None:
        if not self.hands:
            self.hands, faders = VirtualHands(mapping), self._choices.faders
            self.hands.semitones = min(max(faders["semitones"], -MAX_SEMITONES), MAX_SEMITONES)
            self.hands.volume = faders["volume"]
        self.hands.use(mapping)
        self.hands.sings = bool(scale_notes(settings.scale))
        self._tabs.show("instrument", describe_instrument(mapping, self._graph.slots))

    def tick(self, now_s: float) -> None:
        self._publish(now_s)
        self._note_faders()

    def _note_faders(self) -> None:
        if hands := self.hands:
            self._choices.move_faders({"semitones": hands.semitones, "volume": hands.volume})
            self._tabs.show("tune", {"own": not hands.pitch_taken, "sings": hands.sings})

    def between_ticks(self, now_s: float) -> None:
        """Hands that move are read twice as often as hands at rest."""
        if now_s - self._held_s < _SETTLES_WITHIN_S:
            self._publish(now_s)

    def leave(self, tab: Tab) -> None:
        if self.hands:
            self.hands.let_go(tab)
            self._publish(self._now_s)

    async def close(self) -> None:
        if self.hands:
            self.hands.silence()
            self._publish(self._now_s)

    def _publish(self, now_s: float) -> None:
        if self.hands:
            self._now_s = now_s
            keys = self.hands.reading(now_s)
            self._graph.play(self.camera.beside(keys, self.hands.volume, now_s))

    def _let_go(self, request: Request) -> None:
        self.leave(request.tab)

    def _play(self, request: Request) -> None:
        if not (hands := self.hands):
            raise GloveTalkError("The mapper has not started yet.")
        if request.action == "hold":
            hands.hold(request.tab, request.texts("held"), request.arrived_s)
        else:
            hands.check_turn(request.tab)
        if "axes" in request:
            hands.steer(request.numbers("axes", -1, 1), request.numbers("buttons", 0, 1))
        if "place" in request:
            hands.place[:] = request.point("place", MAX_PLACE)
        if "semitones" in request:
            hands.take_pitch(request.number("semitones", -MAX_SEMITONES, MAX_SEMITONES))
        if "own_tune" in request:
            hands.pitch_taken = not request.flag("own_tune")
        if "volume" in request:
            hands.volume = request.number("volume", 0, 1)
        if request.action == "hold":
            self._held_s = request.arrived_s
            self._publish(request.arrived_s)
        else:
            self._note_faders()
