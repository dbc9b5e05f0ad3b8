"""The guide node: the terminal's link to the live graph, for its guides."""

import math
import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from glovetalk.msg import MapperConfig
from glovetalk.srv import Say
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.samples import InputSample
from glovetalk_ros.model.sensors import STALE_AFTER_S
from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import subscribe
from glovetalk_ros.nodes.runtime.messages import listen
from glovetalk_ros.profiles import mapping_from_json
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.guidance import CUE_S, SENSORS, LiveInputs
from glovetalk_ros.transport.topics import CONFIG, TOPICS

_PATIENCE_S = 10.0
_NO_GRAPH = "Start a rig with `glovetalk up`, or give its --namespace"


class GuideNode(GloveTalkNode):
    def __init__(self) -> None:
        super().__init__(f"guide_{os.getpid()}")
        self._newest: dict[str, tuple[float, Any]] = {}
        for slot in SENSORS:
            listen(self, TOPICS[slot], partial(self._keep, slot))
        self._configs: list[MapperConfig] = []
        subscribe(self, CONFIG, self._configs.append)
        self._say = self.create_client(Say, "say")
        self._parameters = self.create_client(SetParameters, "mapper/set_parameters")

    def reading(self) -> LiveInputs:
        glove, tracker, pedal = map(self._fresh, SENSORS)
        return LiveInputs(
            glove and glove.by_name(), tracker and tracker.position_m, pedal and pedal.depression
        )

    def in_use(self) -> tuple[str, SpeechMapping]:
        """The name of the mapper's profile, and its mapping."""
        if not self.wait(lambda: bool(self._configs)):
            raise GloveTalkError(f"no mapper answers. {_NO_GRAPH}")
        return self._configs[-1].profile_name, mapping_from_json(self._configs[-1].profile)

    def wait_for_sensors(self, sensors: Sequence[str]) -> list[str]:
        """Returns those that never arrived."""
        self.wait(lambda: set(sensors) <= self._newest.keys())
        return [sensor for sensor in sensors if sensor not in self._newest]

    def play(self, sound: str) -> str:
        """Have the assistant make a sound. Returns why it cannot, or nothing."""
        answer = self._call(self._say, Say.Request(sound=sound, duration_s=CUE_S), 2.0)
        return str(answer.message) if answer else "the assistant does not answer"

    def use_profile(self, name: str) -> None:
        request = SetParameters.Request(
            parameters=[Parameter("profile", value=name).to_parameter_msg()]
        )
        answer = self._call(self._parameters, request, _PATIENCE_S)
        if not answer:
            raise GloveTalkError(f"no mapper answers. {_NO_GRAPH}")
        if not answer.results[0].successful:
            raise GloveTalkError(f"the mapper refused: {answer.results[0].reason}")

    def _keep(self, slot: str, _stamp_ns: int, sample: InputSample) -> None:
        self._newest[slot] = (time.monotonic(), sample)

    def _fresh(self, slot: str) -> Any:
        arrived_s, sample = self._newest.get(slot, (-math.inf, None))
        return sample if time.monotonic() - arrived_s < STALE_AFTER_S else None

    def _call(self, client: Any, request: Any, patience_s: float) -> Any:
        if not self.wait(client.service_is_ready, patience_s):
            return None
        future = client.call_async(request)
        return future.result() if self.wait(future.done, patience_s) else None

    def wait(self, condition: Callable[[], bool], patience_s: float = _PATIENCE_S) -> bool:
        deadline_s = time.monotonic() + patience_s
        while not condition() and time.monotonic() < deadline_s:
            if self.finished:
                raise KeyboardInterrupt
            self.spin_once(min(0.02, max(deadline_s - time.monotonic(), 0)))
        return condition()
