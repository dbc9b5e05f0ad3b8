"""What every driver node shares: its slots, its publishers, its thread and its diagnostics."""

import json
import math
import threading
import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from glovetalk.msg import MapperConfig, Note
from std_msgs.msg import Float32, Header

from glovetalk_ros.devices.link import SerialLink
from glovetalk_ros.devices.pedal import Travel
from glovetalk_ros.devices.protocol import SerialProtocol
from glovetalk_ros.devices.readings import Device, Reading, ReadingSink
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.nodes.runtime.base import ERROR, OK, WARN, GloveTalkNode, Health
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.nodes.runtime.messages import SlotPublisher
from glovetalk_ros.support import realtime
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.transport.topics import CONFIG, NOTE, PITCH

CONTACTS_REPEAT_S = 0.018


class DriverNode(GloveTalkNode):
    """Publishes what its device sends to `sink`, for the slots that it was told to fill."""

    def __init__(
        self,
        name: str,
        can_fill: Sequence[str],
        fills: Sequence[str] = (),
        *,
        guard_pedal: bool = True,
    ) -> None:
        super().__init__(name)
        asked = self.parameter(
            "slots", list(fills or can_fill), "The inputs that this driver fills."
        )
        self.slots = [choose(f"slot for {name}:", slot, can_fill) for slot in asked]
        self.sink = ReadingSink(self.publish, guard_pedal=guard_pedal and "pedal" in self.slots)
        self._inputs = SlotPublisher(self, [slot for slot in self.slots if slot != PITCH])
        self._pitch = PITCH in self.slots and publisher(self, PITCH)
        self._notes: Any = None
        self._sent_contacts: tuple[bool, ...] | None = None
        self._sent_contacts_s = -math.inf
        self._counted = (time.monotonic(), 0, 0)
        self._hardware_id = ""
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None
        self._knows_profile = False
        self.mapping: SpeechMapping | None = None
        subscribe(self, CONFIG, self._on_config)

    def follow_mapping(self) -> None:
        """For a device with no hand to measure: keep `mapping` as the mapper's, to pose one by."""
        if {"glove", "tracker"} & set(self.slots):
            from glovetalk_ros.profiles import load_mapping  # slow, and most drivers do without

            self.mapping = load_mapping("builtin")

    def use_config(self, config: MapperConfig) -> None:
        """Follow the mapper's profile. Most drivers need only its pedal's ends."""
        if self.mapping:
            from glovetalk_ros.transport.mapper_config import read_config

            self.mapping, _ = read_config(config.version, config.profile, config.settings)
        reach = json.loads(config.profile)["reach"]
        self.sink.pedal.profile_ends = Travel(float(reach["pedal_up"]), float(reach["pedal_down"]))

    def travel(self, default: Travel, unit: str) -> Travel:
        """Declare the two ends of the pedal."""
        return Travel(
            self.parameter("silent", float(default.silent), f"The pedal's silent end, {unit}."),
            self.parameter("loudest", float(default.loudest), f"Its loudest end, {unit}."),
        )

    def start(self, device: Device, hardware_id: str, urgent: bool = False) -> None:
        """Read on a thread, which publishes at once and leaves the executor free to answer."""
        self._hardware_id = hardware_id
        self._thread = threading.Thread(target=self._read, args=(device, urgent), daemon=True)
        self._thread.start()

    def start_serial(self, protocol: SerialProtocol, port: str, baud: int) -> None:
        """Declare `port` and `baud` with these defaults, and start."""
        port = self.parameter("port", port, "The serial port.")
        baud = self.parameter("baud", baud, "The rate that the device is set to.")
        # The baud rate bounds the work, so real-time priority cannot starve anything.
        self.start(SerialLink(protocol, port, baud), f"{protocol.name} on {port}", urgent=True)

    def health(self) -> Health:
        if self._stop.is_set():
            raise RuntimeError("the device's thread has failed")  # so the node is started again
        sink = self.sink
        then_s, readings, dropped = self._counted
        self._counted = (time.monotonic(), sink.readings, sink.dropped)
        rate_hz = (sink.readings - readings) / (self._counted[0] - then_s)
        level, message = OK, "running"
        if sink.problem:
            level, message = ERROR, sink.problem
        elif not sink.readings:
            level, message = WARN, "waiting for the device"
        elif sink.pedal.is_held_silent:
            level, message = WARN, "the pedal was found pressed, and is silent until it moves"
        elif sink.dropped > dropped:
            level, message = WARN, f"dropped {sink.dropped - dropped}: {sink.drop_reason}"
        values = {
            "rate_hz": round(rate_hz),
            "published": sink.readings,
            "dropped": sink.dropped,
            "last_dropped": sink.drop_reason,
        }
        return Health(level, message, values, self._hardware_id)

    def close(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join(timeout=1.5)

    def _on_config(self, config: MapperConfig) -> None:
        try:
            self.use_config(config)
        except (GloveTalkError, ValueError, KeyError, TypeError) as error:
            self.sink.drop(f"the profile on {CONFIG} cannot be read: {error}")
        else:
            self._knows_profile = True

    def _read(self, device: Device, urgent: bool) -> None:
        if urgent:
            realtime.raise_thread(realtime.NODE_PRIORITY)
        try:
            device.run(self.sink, self._stop)
        finally:
            self._stop.set()

    def publish_notes(self) -> None:
        """From now on, pass each reading's presses on too."""
        self._notes = publisher(self, NOTE)

    def publish(self, reading: Reading) -> None:
        if reading.note and self._notes and self._notes.get_subscription_count():
            header = Header(stamp=self.get_clock().now().to_msg(), frame_id=self.get_name())
            self._notes.publish(Note(header=header, **asdict(reading.note)))
        if self._pitch and reading.pitch_hz is not None:
            self._pitch.publish(Float32(data=reading.pitch_hz))
        # Until a mapper has said which end of the pedal is up, no value is sure to be silent.
        unsure = not self._knows_profile and self.count_publishers(self.resolve_topic_name(CONFIG))
        self._inputs.publish(
            joint_names=reading.joints,
            joints_rad=reading.angles_rad,
            position_m=reading.position_m,
            orientation_xyzw=reading.orientation,
            contacts=reading.contacts if self._contacts_are_due(reading.contacts) else None,
            pedal=None if unsure else reading.pedal,
        )

    def _contacts_are_due(self, contacts: tuple[bool, ...] | None) -> bool:
        """They are delivered reliably, which costs, so unchanged ones go out less often."""
        now_s = time.monotonic()
        repeated = contacts == self._sent_contacts
        if contacts is None or (repeated and now_s - self._sent_contacts_s < CONTACTS_REPEAT_S):
            return False
        self._sent_contacts, self._sent_contacts_s = contacts, now_s
        return True
