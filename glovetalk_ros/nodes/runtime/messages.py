"""Publishing and hearing the four inputs and the frames, as plain values."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from rclpy.node import Node
from std_msgs.msg import String

from glovetalk_ros.model.samples import (
    ContactsSample,
    GloveSample,
    PedalSample,
    PitchSample,
    TrackerSample,
)
from glovetalk_ros.model.sensors import JOINTS, LEVEL, SLOTS, Gestures
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.support.errors import choose
from glovetalk_ros.transport.topics import ASSIST, MEANT, PITCH, TOPICS
from glovetalk_ros.transport.wire import DamagedMessageError, Decoder, pack


def listen(node: Node, topic: str, hear: Callable[[int, Any], None]) -> Any:
    """Call `hear` with the stamp and the sample of each message of an input, or of each frame."""
    decode = Decoder(topic)

    def take(raw: bytes) -> None:
        try:
            stamp_ns, sample = decode(raw)
        except DamagedMessageError as error:
            node.get_logger().warning(f"{topic}: {error}", throttle_duration_sec=10)
        else:
            hear(stamp_ns, sample)

    return subscribe(node, topic, take, raw=True)


class SlotPublisher:
    """Publishes some of the four inputs, with one stamp and the glove last."""

    def __init__(
        self,
        node: Node,
        slots: Collection[str],
        prefix: str = "",
        sings: bool = False,
        means: bool = False,
    ) -> None:
        """One that `sings` also publishes notes, and one that `means` the sounds that are meant.

        The assistant does both.
        """
        chosen = {choose("slot", slot, SLOTS) for slot in slots}
        self.publishers = {
            slot: publisher(node, prefix + TOPICS[slot])
            for slot in reversed(SLOTS)
            if slot in chosen
        }
        self._notes = (prefix or sings) and publisher(node, ASSIST + PITCH)
        self._intentions = (prefix or means) and publisher(node, MEANT)
        self._note_hz, self._meant = 0.0, ""
        self._clock = node.get_clock()  # which follows /clock under use_sim_time

    def publish(
        self,
        *,
        joints_rad: Sequence[float] | None = None,
        joint_names: tuple[str, ...] = JOINTS,
        position_m: Sequence[float] | None = None,
        orientation_xyzw: Sequence[float] = LEVEL,
        contacts: Sequence[bool] | None = None,
        pedal: float | None = None,
        stamp_ns: int | None = None,
    ) -> None:
        """Publish each given value whose slot is one of ours, stamped now unless told."""
        stamp_ns = self._clock.now().nanoseconds if stamp_ns is None else stamp_ns
        publishers = self.publishers
        if pedal is not None and "pedal" in publishers:
            publishers["pedal"].publish(pack(PedalSample(pedal), stamp_ns))
        if contacts is not None and "contacts" in publishers:
            publishers["contacts"].publish(pack(ContactsSample(contacts), stamp_ns))
        if position_m is not None and "tracker" in publishers:
            pose = TrackerSample(position_m, orientation_xyzw)
            publishers["tracker"].publish(pack(pose, stamp_ns))
        if joints_rad is not None and "glove" in publishers:
            publishers["glove"].publish(pack(GloveSample(joint_names, joints_rad), stamp_ns))

    def publish_row(self, gestures: Gestures, row: int, pedal: float | None = None) -> None:
        """Publish one moment of a performance, with its own pedal unless another is given."""
        self.publish_note(gestures.pitch_hz[row])
        self.publish_meant(gestures.meant[row] if gestures.meant else "")
        self.publish(
            joints_rad=gestures.joints_rad[row].tolist(),
            position_m=gestures.position_m[row].tolist(),
            contacts=gestures.contacts[row].tolist(),
            pedal=gestures.pedal[row] if pedal is None else pedal,
        )

    def publish_meant(self, meant: str) -> None:
        """Only a change is sent."""
        if self._intentions and meant != self._meant:
            self._intentions.publish(String(data=meant))
        self._meant = meant

    def publish_note(self, hz: float) -> None:
        """No note is 0, which is sent only once."""
        if self._notes and (hz or self._note_hz):
            self._notes.publish(pack(PitchSample(hz), 0))
        self._note_hz = hz
