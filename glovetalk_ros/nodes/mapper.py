"""The mapper node: the four inputs in, `formants` out."""

import dataclasses
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from glovetalk.msg import MapperConfig, MapperState
from std_msgs.msg import String

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.session import Session
from glovetalk_ros.mapping.settings import MODES, SKILLS, Settings
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.model.samples import FrameSample, InputSample, PitchSample
from glovetalk_ros.model.sensors import SLOTS, Array
from glovetalk_ros.nodes.runtime.base import OK, WARN, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.nodes.runtime.frame_publisher import FramePublisher
from glovetalk_ros.nodes.runtime.loan import Loan
from glovetalk_ros.nodes.runtime.messages import listen
from glovetalk_ros.nodes.runtime.mute import MuteSwitch
from glovetalk_ros.nodes.runtime.owner import OwnedTopic, OwnerNode
from glovetalk_ros.profiles import mapping_from_json, profile_json
from glovetalk_ros.profiles.store import is_built_in
from glovetalk_ros.support import realtime
from glovetalk_ros.support.clock import elapsed_s
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.drift import DRIFT_ADVICE, LOOK_EVERY_S, DriftWatch
from glovetalk_ros.transport.mapper_config import CONFIG_VERSION, read_settings, settings_json
from glovetalk_ros.transport.topics import (
    ASSIST,
    CONFIG,
    FRAMES,
    HEARD,
    LENDABLE,
    LENT_CONFIG,
    PITCH,
    STATE,
    TOPICS,
    VOICE,
)
from glovetalk_ros.transport.wire import NS_PER_S, pack
from glovetalk_ros.voice.timbre import voice_from_json


class _Profile(NamedTuple):
    name: str
    text: str
    mapping: SpeechMapping

    @classmethod
    def read(cls, name: str, text: str) -> "_Profile":
        return cls(name, text, mapping_from_json(text))


class MapperNode(OwnerNode):
    def __init__(self) -> None:
        super().__init__("mapper")
        self._config = MapperConfig(version=CONFIG_VERSION)
        self._config.rig = self.parameter("rig", "", "The rig, as YAML, for recordings to keep.")
        name = self.parameter("profile", "builtin", "A profile's name or path.", live=True)
        self._language = self.parameter("language", ENGLISH, "Whose sounds to play.", live=True)
        kept: list[str] = self.parameter(
            "keep_live", [], "What stays the player's in a phrase.", live=True, choices=SKILLS
        )
        scales = f"Snap pitch: off, chromatic, or a key and one of {', '.join(MODES)}."
        self._mute = MuteSwitch(self, "mapper", self._on_mute)
        self._settings = Settings(
            quantize=self.parameter("quantize", False, "Use six-bit controls.", live=True),
            muted=self._mute.muted,
            scale=self.parameter("scale", "off", scales, live=True),
            keep_live=tuple(kept),
        )
        self._profile = _Profile.read(name, profile_json(name, self._language))
        self._mapper = Mapper(self._profile.mapping, self._settings)
        self._session = Session(self._mapper)
        self._session.tick(elapsed_s())  # loads the compiled code before any input waits

        self._state = MapperState()
        self._frames = FramePublisher(self)
        self._states = publisher(self, STATE)
        self._configs = OwnedTopic(self, CONFIG)
        self._watch: DriftWatch | None = None
        self._loan = Loan(self, LENT_CONFIG, self._read_loan, self._configure)
        self._configure()
        self._heard, self._heard_slots = publisher(self, HEARD), ""
        self._heard.publish(String())
        self.every(0.25, self._tell_heard)
        self.every(LOOK_EVERY_S, self._look_for_drift)
        self._counts = dict.fromkeys([*TOPICS.values(), FRAMES], 0)
        self._counted_s = elapsed_s()
        self._passing_fault = ""
        self._realtime = realtime.raise_process()
        subscribe(self, VOICE, self._on_voice)
        listen(self, PITCH, partial(self._on_pitch, False))
        listen(self, ASSIST + PITCH, partial(self._on_pitch, True))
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
        name = values.pop("profile", self._profile.name if "language" in values else None)
        language = values.pop("language", self._language)
        settings = dataclasses.replace(self._settings, **values)
        if name is not None:
            profile = _Profile.read(name, profile_json(name, language))
            present = self._mapper.hands.get(False, {})
            missing = [joint for joint in profile.mapping.hand.joints if joint not in present]
            if missing and self._mapper.feeds[False]["glove"].fresh(elapsed_s()):
                raise GloveTalkError(
                    f"profile {name} needs joints that the glove lacks: {', '.join(missing)}"
                )
            self._profile, self._language = profile, language
        if name is not None or values.keys() & LENDABLE:
            self._loan.decline()
        self._settings = settings
        self._configure()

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

    def _on_voice(self, voice: String) -> None:
        with suppress(GloveTalkError):  # then it is not the synthesizer's
            semitones = voice_from_json(voice.data)["transpose_semitones"]
            if semitones != self._mapper.settings.voice_semitones:
                self.change({"voice_semitones": semitones})

    def _on_pitch(self, assist: bool, _stamp_ns: int, sample: PitchSample) -> None:
        self._session.receive(sample, 0, elapsed_s(), assist)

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

    def _tell_heard(self) -> None:
        feeds = self._mapper.feeds[False]
        slots = " ".join(slot for slot in SLOTS if feeds[slot].fresh(elapsed_s()))
        if slots != self._heard_slots:
            self._heard_slots = slots
            self._heard.publish(String(data=slots))

    def _look_for_drift(self) -> None:
        feeds, now_s = self._mapper.feeds[False], elapsed_s()
        if self._watch and feeds["glove"].fresh(now_s):
            pedal = None if feeds["pedal"].problem(now_s) else feeds["pedal"].values[0]
            self._watch.look(self._mapper.hands.get(False), pedal)
            if self._watch.drifted:
                self._watch = None  # once is enough
                self.get_logger().warning(DRIFT_ADVICE)

    def _read_loan(self, lent: MapperConfig) -> tuple[_Profile | None, str]:
        read_settings(lent.version, lent.settings, self._settings)
        profile = _Profile.read(lent.profile_name, lent.profile) if lent.profile else None
        return profile, lent.settings

    def _configure(self) -> None:
        lent_profile, lent_settings = self._loan.value or (None, "{}")
        settings = read_settings(CONFIG_VERSION, lent_settings, self._settings)
        self._config.profile_name, self._config.profile, mapping = lent_profile or self._profile
        self._mapper.configure(mapping, dataclasses.replace(settings, muted=self._mute.muted))
        is_own = not lent_profile and not is_built_in(self._profile.name)
        self._watch = DriftWatch(mapping) if is_own else None
        self._config.settings = settings_json(self._mapper.settings)
        self._configs.publish(self._config)


if __name__ == "__main__":
    run_node(MapperNode, MapperNode.spin)
