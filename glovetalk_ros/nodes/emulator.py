"""The emulator node: the performer's movements, as each serial device's own bytes."""

import math
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

from glovetalk_ros.devices.emulators import EMULATORS
from glovetalk_ros.devices.emulators.emulator import Pose
from glovetalk_ros.devices.emulators.port import VirtualPort, serve
from glovetalk_ros.devices.roll import rolled
from glovetalk_ros.model.sensors import RATE_HZ, SLOTS
from glovetalk_ros.nodes.runtime.base import run_node
from glovetalk_ros.nodes.runtime.messages import SlotPublisher
from glovetalk_ros.nodes.runtime.recital import RecitingNode
from glovetalk_ros.support.errors import GloveTalkError

# The rests before and after the text, in which the drivers connect and the sound dies away.
REST_BEFORE_S = 0.5
REST_AFTER_S = 0.3


class EmulatorNode(RecitingNode):
    def __init__(self) -> None:
        super().__init__("emulator")
        drivers = self.parameter("drivers", [], "Whose devices to emulate.", choices=EMULATORS)
        paths = self.parameter("ports", [], "For each driver, where its port is to appear.")
        slots = self.parameter("slots", [], "Inputs to publish with no driver.", choices=SLOTS)
        if len(drivers) != len(paths):
            raise GloveTalkError(f"give one port for each of the drivers {drivers}, not {paths}")
        sings = self.gestures.pitch_hz.any() and ("tracker" in slots or "polhemus" in drivers)
        self._inputs = SlotPublisher(self, slots, sings=bool(sings))
        self._starts_s = math.inf

        self._ports: dict[str, VirtualPort] = {}
        with ExitStack() as opened:
            for name, path in zip(drivers, paths, strict=True):
                port = VirtualPort(EMULATORS[name](), Path(path).expanduser())
                self._ports[path] = opened.enter_context(closing(port))
            self._opened = opened.pop_all()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        self.every(0.05, self._keep_time)
        if slots or sings:
            self.every(1 / RATE_HZ, self._publish)

    def missing(self) -> list[str]:
        return [*super().missing(), *(f"a driver on {path}" for path in self._idle_ports())]

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        self._opened.close()

    def _idle_ports(self) -> list[str]:
        return [path for path, port in self._ports.items() if not port.emulator.streaming]

    def _pose_at(self, now_s: float) -> Pose:
        if self.stalled() and self._starts_s < math.inf:
            self._starts_s = now_s - self.gestures.duration_s
        return Pose.at(self.gestures, now_s - self._starts_s)

    def _keep_time(self) -> None:
        now_s = time.monotonic()
        if now_s > self._starts_s + self.gestures.duration_s + REST_AFTER_S:
            self._starts_s = now_s + REST_BEFORE_S
            self.end_text()
        elif self._starts_s == math.inf and self.listeners.ready() and not self._idle_ports():
            self._starts_s = now_s + REST_BEFORE_S

    def _serve(self) -> None:
        ports = list(self._ports.values())
        while ports and not self._closing.is_set():
            serve(ports, self._pose_at)

    def _publish(self) -> None:
        pose = self._pose_at(time.monotonic())
        self._inputs.publish_note(pose.note_hz)
        self._inputs.publish(
            joints_rad=pose.joints_rad.tolist(),
            position_m=pose.position_m.tolist(),
            orientation_xyzw=rolled(math.radians(pose.roll_deg)),
            contacts=pose.contacts,
            pedal=pose.pedal,
        )


if __name__ == "__main__":
    run_node(EmulatorNode)
