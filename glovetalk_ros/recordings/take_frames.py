"""A take's frames in order: its inputs mapped again, or the frames that it recorded."""

import logging
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.session import Session
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.samples import GloveSample, InputSample
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, RATE_HZ, SLOTS, STALE_AFTER_S, Array
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.recordings.bags import decoding
from glovetalk_ros.recordings.codec import decode
from glovetalk_ros.recordings.take import Take
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.progress import progress
from glovetalk_ros.support.tables import Table
from glovetalk_ros.transport.mapper_config import read_config
from glovetalk_ros.transport.topics import ASSIST, CONFIG, FRAMES, INPUTS, STATE, TOPICS, VOICE
from glovetalk_ros.transport.wire import Decoder
from glovetalk_ros.voice.timbre import load_voice, notice_for, voice_from_json

Frame = Array | Sequence[float]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RenderChoices:
    """What to do differently from the day of the recording."""

    profile: str | None = None
    voice: str | None = None
    recorded_frames: bool = False
    start_s: float = 0.0
    duration_s: float = math.inf


class TakeFrames:
    """While `frames` is being read, the other members describe the frame that it last gave."""

    def __init__(self, take: Take, choices: RenderChoices) -> None:
        take.check_start(choices.start_s)
        if not choices.duration_s > 0:
            raise GloveTalkError(f"the duration must be above 0 s, not {choices.duration_s:g}")
        self.take = take
        self.start_s = choices.start_s
        self.end_s = min(self.start_s + choices.duration_s, take.duration_s + 1 / RATE_HZ)
        self.maps_again = _maps_again(take, choices)
        self._profile = choices.profile
        self._mapping = load_mapping(choices.profile) if choices.profile else None
        self._chosen_voice = choices.voice
        self._notices: set[str] = set()

        # A recorder may hear these a moment after the inputs that they already applied to.
        config, voice = take.first(CONFIG), take.first(VOICE)
        if voice and not choices.voice:
            self._first_voice = self._read_voice(voice.data)
        else:
            self._first_voice = load_voice(choices.voice or "default")
        if config:
            self._first_config = self._read_config(config)
        elif self.maps_again:
            if not self._mapping:
                log.warning("%s holds no profile, so the built-in one is used", take.path)
            settings = Settings(voice_semitones=self._first_voice["transpose_semitones"])
            self._first_config = (self._mapping or load_mapping("builtin"), settings)

        self.voice = self._first_voice
        self.state: Any = None  # has gate, sound and muted_reason, if the take can tell them
        self._inputs: dict[str, tuple[float, InputSample]] = {}
        self._ever_unmuted = False

    def frames(self, job: str) -> Iterator[tuple[float, Frame]]:
        """Each frame with its time, from the beginning again at each call."""
        self.voice, self.state, self._inputs = self._first_voice, None, {}
        report_s = 0.0
        with progress(job, self.end_s) as bar, decoding(self.take.path):
            for time_s, frame in self._mapped() if self.maps_again else self._recorded():
                if time_s >= self.end_s:
                    break
                if self.maps_again and not self.state.muted_reason:
                    self._ever_unmuted = True
                if time_s >= report_s:
                    bar.update(time_s - bar.n)
                    report_s = time_s + 1
                if time_s >= self.start_s:
                    yield time_s, frame
            bar.update(self.end_s - bar.n)

    @property
    def fault(self) -> str:
        """Once `frames` has been read: the bad input, if any, that muted every one of them."""
        if not self.maps_again or self._ever_unmuted:
            return ""
        feeds = (feed for each in self.state.feeds for feed in each.values())
        faulty = next((feed for feed in feeds if feed.fault), None)
        if not faulty:
            return ""
        advice = "; --frames uses the recorded frames" if FRAMES in self.take.topics else ""
        return f"{self.take.path} maps to silence: {faulty.topic}: {faulty.fault}{advice}"

    def input_at(self, topic: str, time_s: float) -> InputSample | None:
        """An input's newest sample, unless it is stale."""
        arrived_s, sample = self._inputs.get(topic, (-math.inf, None))
        return sample if time_s - arrived_s < STALE_AFTER_S else None

    def gesture_at(self, time_s: float) -> list[float]:
        """The joints, position, contacts and pedal of whoever is playing. What is absent is NaN."""
        numbers: list[float] = []
        for slot, width in zip(SLOTS, (len(JOINTS), 3, len(CONTACTS), 1), strict=True):
            topic = TOPICS[slot]
            sample = self.input_at(ASSIST + topic, time_s) or self.input_at(topic, time_s)
            if isinstance(sample, GloveSample):
                angles_rad = sample.by_name()
                numbers += [angles_rad.get(joint, math.nan) for joint in JOINTS]
            else:
                numbers += sample.numbers[:width] if sample else [math.nan] * width
        return numbers

    def _mapped(self) -> Iterator[tuple[float, Frame]]:
        mapper = self.state = Mapper(*self._first_config)
        session = Session(mapper)
        inputs = {topic: (Decoder(topic), each.assist) for topic, each in INPUTS.items()}
        session.due_s = 0.0
        for now_s, topic, raw in self.take.messages([*INPUTS, CONFIG, VOICE]):
            while session.due_s < now_s:
                yield session.due_s, session.tick(session.due_s)
            if topic in inputs:
                decoder, assist = inputs[topic]
                stamp_ns, sample = decoder(raw)
                self._inputs[topic] = now_s, sample
                frame = session.receive(sample, stamp_ns, now_s, assist)
                if frame is not None:
                    yield now_s, frame
            elif topic == CONFIG:
                mapper.configure(*self._read_config(decode(topic, raw)))
            else:
                self._change_voice(raw)
        while session.due_s <= self.take.duration_s:
            yield session.due_s, session.tick(session.due_s)

    def _recorded(self) -> Iterator[tuple[float, Frame]]:
        decoders = {topic: Decoder(topic) for topic in (*INPUTS, FRAMES)}
        # A frame is held back for the state that follows it, but not for newer inputs.
        held: tuple[float, Frame] | None = None
        arrived: dict[str, tuple[float, InputSample]] = {}
        for now_s, topic, raw in self.take.messages([*decoders, STATE, VOICE]):
            if topic == FRAMES:
                if held:
                    yield held
                held = now_s, decoders[topic](raw)[1].controls
                self._inputs |= arrived
            elif topic in decoders:
                arrived[topic] = now_s, decoders[topic](raw)[1]
            elif topic == STATE:
                self.state = decode(topic, raw)
            else:
                self._change_voice(raw)
        if held:
            yield held

    def _read_config(self, config: Any) -> tuple[SpeechMapping, Settings]:
        mapping, settings = read_config(config.version, config.profile, config.settings)
        if self._chosen_voice:
            settings = replace(settings, voice_semitones=self._first_voice["transpose_semitones"])
        if self._profile and not mapping.sounds.is_english:
            return load_mapping(self._profile, mapping.sounds.language), settings
        return self._mapping or mapping, settings

    def _change_voice(self, raw: bytes) -> None:
        if not self._chosen_voice:
            self.voice = self._read_voice(decode(VOICE, raw).data)

    def _read_voice(self, text: str) -> Table:
        voice = voice_from_json(text)
        if (notice := notice_for(voice)) and notice not in self._notices:
            self._notices.add(notice)
            log.warning(notice)
        return voice


def _maps_again(take: Take, choices: RenderChoices) -> bool:
    if choices.recorded_frames:
        if choices.profile:
            raise GloveTalkError("a profile cannot change recorded frames; leave out --frames")
        take.check_frames()
        return False
    missing = ", ".join(TOPICS[slot] for slot in SLOTS if slot not in take.sources)
    if missing and (choices.profile or FRAMES not in take.topics):
        raise GloveTalkError(f"{take.path} cannot be mapped again: it lacks {missing}")
    return not missing
