"""The assistant node: the `say` service, played by the performer on the `assist/` topics."""

import math
import time

from glovetalk.msg import MapperConfig
from glovetalk.srv import Say

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.samples import PedalSample
from glovetalk_ros.model.sensors import CONTACTS, RATE_HZ, SLOTS, STALE_AFTER_S, Gestures
from glovetalk_ros.nodes.runtime.base import OK, WARN, GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import subscribe
from glovetalk_ros.nodes.runtime.messages import SlotPublisher, listen
from glovetalk_ros.performer import hold, perform
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.mapper_config import read_config
from glovetalk_ros.transport.topics import ASSIST, CONFIG, TOPICS

_PEDAL_DOWN = 0.1


class AssistantNode(GloveTalkNode):
    def __init__(self) -> None:
        super().__init__("assistant")
        self._inputs = SlotPublisher(self, SLOTS, ASSIST)
        self._mapping: SpeechMapping | None = None
        self._gestures: Gestures | None = None
        self._config_problem = ""
        self._row = 0
        self._pedal = None  # subscribed to only while the player keeps the timing
        self._pedal_down_s = -math.inf
        self._timer = self.every(1 / RATE_HZ, self._move)
        self._timer.cancel()
        subscribe(self, CONFIG, self._on_config)

    def health(self) -> Health:
        if self._config_problem:
            return Health(WARN, self._config_problem)
        return Health(OK, "speaking" if self._gestures else "idle")

    def _on_config(self, config: MapperConfig) -> None:
        first = self._mapping is None
        try:
            self._mapping, settings = read_config(config.version, config.profile, config.settings)
        except GloveTalkError as error:
            self._config_problem = f"ignored a mapper/config: {error}"
            return
        self._config_problem = ""
        if "timing" in settings.keep_live:
            self._pedal = self._pedal or listen(self, TOPICS["pedal"], self._on_pedal)
        elif self._pedal:
            self.destroy_subscription(self._pedal)
            self._pedal = None
        # Offered only now, so that a client which has waited for it is not turned away.
        if first:
            self.create_service(Say, "say", self._on_say)

    def _on_pedal(self, _stamp_ns: int, pedal: PedalSample) -> None:
        assert self._mapping
        travel = self._mapping.reach.travel(pedal.depression)
        self._pedal_down_s = time.monotonic() if travel > _PEDAL_DOWN else -math.inf

    def _on_say(self, request: Say.Request, response: Say.Response) -> Say.Response:
        assert self._mapping
        try:
            if request.sound:
                self._start(hold(request.sound, self._mapping, request.duration_s).gestures)
            elif request.text.strip():
                self._start(perform(request.text, self._mapping, request.pace).gestures)
            else:
                self._stop()
        except GloveTalkError as error:
            response.message = str(error)
        else:
            response.accepted = True
            response.duration_s = self._gestures.duration_s if self._gestures else 0.0
        return response

    def _start(self, gestures: Gestures) -> None:
        self._gestures, self._row = gestures, 0
        self._timer.reset()

    def _stop(self) -> None:
        if self._gestures and self._mapping:
            self._inputs.publish(
                contacts=[False] * len(CONTACTS), pedal=self._mapping.reach.pedal_up
            )
        self._gestures = None
        self._timer.cancel()

    def _move(self) -> None:
        gestures, row = self._gestures, self._row
        assert gestures
        assert self._mapping
        if self._pedal and time.monotonic() - self._pedal_down_s > STALE_AFTER_S:
            self._inputs.publish_row(gestures, row, pedal=self._mapping.reach.pedal_up)
            return
        self._inputs.publish_row(gestures, row)
        self._row += 1
        if self._row == len(gestures):
            self._stop()


if __name__ == "__main__":
    run_node(AssistantNode)
