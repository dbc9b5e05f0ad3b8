"""The mapper node: the four inputs in, `formants` out."""

import dataclasses
import time
from collections.abc import Callable
from typing import Any

from glovetalk.msg import MapperConfig, MapperState

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.session import Session
from glovetalk_ros.mapping.settings import MODES, SKILLS, Settings
from glovetalk_ros.model.samples import FrameSample, InputSample, PitchSample
from glovetalk_ros.model.sensors import SLOTS, Array
from glovetalk_ros.nodes.runtime.base import OK, WARN, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher
from glovetalk_ros.nodes.runtime.frame_publisher import FramePublisher
from glovetalk_ros.nodes.runtime.messages import listen
from glovetalk_ros.nodes.runtime.mute import MuteSwitch
from glovetalk_ros.nodes.runtime.owner import OwnedTopic, OwnerNode
from glovetalk_ros.profiles import mapping_from_json, profile_json
from glovetalk_ros.support import realtime
from glovetalk_ros.support.clock import elapsed_s
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.mapper_config import CONFIG_VERSION, settings_json
from glovetalk_ros.transport.topics import ASSIST, CONFIG, FRAMES, PITCH, STATE, TOPICS
from glovetalk_ros.transport.wire import NS_PER_S, pack


class MapperNode(OwnerNode):
    def __init__(self) -> None:
        super().__init__("mapper")
        self._config = MapperConfig(version=CONFIG_VERSION)
        self._config.rig = self.parameter("rig", "", "The rig, as YAML, for recordings to keep.")
        name = self.parameter("profile", "builtin", "A profile's name or path.", live=True)
        kept: list[str] = self.parameter(
            "keep_live", [], "What stays the player's in a phrase.", live=True, choices=SKILLS
        )
        scales = f"Snap pitch: off, chromatic, or a key and one of {', '.join(MODES)}."
        self._mute = MuteSwitch(self, "mapper", self._on_mute)
        settings = Settings(
            quantize=self.parameter("quantize", False, "Use six-bit controls.", live=True),
            muted=self._mute.muted,
            scale=self.parameter("scale", "off", scales, live=True),
            keep_live=tuple(kept),
        )
        self._config.profile_name, self._config.profile = name, profile_json(name)
        self._mapper = Mapper(mapping_from_json(self._config.profile), settings)
        self._session = Session(self._mapper)
        self._session.tick(elapsed_s())  # loads the compiled code before any input waits

        self._state = MapperState()
        self._frames = FramePublisher(self)
        self._states = publisher(self, STATE)
        self._configs = OwnedTopic(self, CONFIG)
        self._publish_config()
        self._counts = dict.fromkeys([*TOPICS.values(), FRAMES], 0)
        self._counted_s = elapsed_s()
        self._passing_fault = ""
        self._realtime = realtime.raise_process()
        listen(self, PITCH, self._on_pitch)
        for slot in SLOTS:
            for prefix in ("", ASSIST):
                listen(self, prefix + TOPICS[slot], self._input_callback(slot, bool(prefix)))

    def spin(self) -> None:
        session = self._session
        session.due_s = elapsed_s()  # a slow start is not a stall
        while not self.finished:
            self.spin_once(session.due_s - elapsed_s())
            now_s = elapsed_s()
            if now_s >= session.due_s:
                self._publish(session.tick(now_s))

    def change(self, values: dict[str, Any]) -> None:
        name = values.pop("profile", None)
        settings = dataclasses.replace(self._mapper.settings, **values)
        mapping = self._mapper.mapping
        if name is not None:
            text = profile_json(name)
            mapping = mapping_from_json(text)
            present = self._mapper.hands.get(False, {})
            missing = [joint for joint in mapping.hand.joints if joint not in present]
            if missing and self._mapper.feeds[False]["glove"].fresh(elapsed_s()):
                raise GloveTalkError(
                    f"profile {name} needs joints that the glove lacks: {', '.join(missing)}"
                )
            self._config.profile_name, self._config.profile = name, text
        self._mapper.configure(mapping, settings)
        self._publish_config()

    def health(self) -> Health:
        now_s = elapsed_s()
        values: dict[str, object] = {
            f"{topic} (Hz)": round(count / (now_s - self._counted_s))
            for topic, count in self._counts.items()
        }
        values |= {
            "late presses dropped": sum(each.dropped for each in self._session.presses),
            "profile": self._config.profile_name,
            "real-time priority": self._realtime,
        }
        reason = self._mapper.muted_reason
        problems = [
            f"muted: {reason}" if reason else self._passing_fault,
            self._mapper.warning,
            f"another node is playing frames on {FRAMES}" if self._frames.giving_way else "",
            *map(self.rivals_on, (*TOPICS.values(), PITCH)),
        ]
        self._counts, self._counted_s = dict.fromkeys(self._counts, 0), now_s
        self._passing_fault = ""
        message = "; ".join(filter(None, problems))
        return Health(WARN if message else OK, message or "mapping", values)

    def _input_callback(self, slot: str, assist: bool) -> Callable[[int, InputSample], None]:
        topic, feed = TOPICS[slot], self._mapper.feeds[assist][slot]

        def receive(stamp_ns: int, sample: InputSample) -> None:
            frame = self._session.receive(sample, stamp_ns, elapsed_s(), assist)
            if frame is not None:
                self._publish(frame)
            if feed.fault:
                self._passing_fault = f"was muted: {feed.topic}: {feed.fault}"
            if not assist:
                self._counts[topic] += 1

        return receive

    def _on_mute(self) -> None:
        if self._mute.muted != self._mapper.settings.muted:
            self.change({"muted": self._mute.muted})

    def _on_pitch(self, _stamp_ns: int, sample: PitchSample) -> None:
        self._session.receive(sample, 0, elapsed_s())

    def _publish(self, frame: Array) -> None:
        if not self._frames.publish(pack(FrameSample(frame.tolist()), self._session.stamp_ns)):
            return
        self._counts[FRAMES] += 1
        if self._states.get_subscription_count():
            state, mapper = self._state, self._mapper
            stamp = state.header.stamp
            stamp.sec, stamp.nanosec = divmod(self._session.stamp_ns, NS_PER_S)
            state.gate, state.sound = mapper.gate, mapper.sound
            state.muted_reason = mapper.muted_reason
            self._states.publish(state)

    def _publish_config(self) -> None:
        stamp = self._config.header.stamp
        stamp.sec, stamp.nanosec = divmod(time.time_ns(), NS_PER_S)
        self._config.settings = settings_json(self._mapper.settings)
        self._configs.publish(self._config)


if __name__ == "__main__":
    run_node(MapperNode, MapperNode.spin)
