"""The synthesizer node: `formants` in, sound out."""

import math
import time
from pathlib import Path
from typing import Any

from std_msgs.msg import String

from glovetalk_ros.model.controls import CONTROLS, SILENT_FRAME
from glovetalk_ros.model.samples import FrameSample
from glovetalk_ros.model.sensors import STALE_AFTER_S
from glovetalk_ros.nodes.runtime.audio_publisher import AudioPublisher
from glovetalk_ros.nodes.runtime.base import ERROR, OK, WARN, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher
from glovetalk_ros.nodes.runtime.frame_gate import FrameGate
from glovetalk_ros.nodes.runtime.loan import Loan
from glovetalk_ros.nodes.runtime.owner import OwnedTopic, OwnerNode
from glovetalk_ros.support import realtime
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.topics import FRAMES, LENT_VOICE, VOICE, VOICE_STATE
from glovetalk_ros.voice.output import Output
from glovetalk_ros.voice.rates import HIGHEST_RATE_HZ
from glovetalk_ros.voice.sound_device import PREFERRED_RATE_HZ, NoSoundDeviceError, SoundDevice
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.timbre import notice_for, voice_from_json, voice_json

_FADE_S = 0.06
_PULSE_EVERY_S = 0.05


class SynthesizerNode(OwnerNode):
    def __init__(self) -> None:
        super().__init__("synthesizer")
        output = self.parameter(
            "output", "", "A device's name or part, a .wav path, browser or none."
        )
        console = self.parameter("console", False, "Whether a page may stand in for the device.")
        wav = self.parameter("wav", "", "Where to keep a copy of what is played.")
        voice = voice_json(self.parameter("voice", "default", "A voice's name or path.", live=True))
        rate = self.parameter(
            "sample_rate", 0, "In hertz. 0 is 48,000 if possible.", within=(0, HIGHEST_RATE_HZ)
        )
        device: SoundDevice | None = self._choose_device(output)
        paths = [wav] if wav else []
        if output.lower().endswith(".wav"):
            paths, device = list({output, *paths}), None
        elif output.lower() in ("none", "browser"):
            device = None
        rate = rate or self._best_rate(device)
        self._synthesizer = Synthesizer(rate, voice_from_json(voice))
        self._voices = OwnedTopic(self, VOICE)
        self._own_voice = _read_voice(String(data=voice))
        self._loan = Loan(self, LENT_VOICE, _read_voice, self._use_voice)
        self._use_voice()

        self._realtime = realtime.raise_process()
        self._output = Output(self._synthesizer, device, [Path(p).expanduser() for p in paths])
        for each in self._output.wavs:
            self.note_output(each.path)
            self.get_logger().info(f"writing {each.path}")
        if self._output.device_name:
            latency_ms = self._output.granted_latency_s * 1000
            self.get_logger().info(f"playing on {self._output.device_name} ({latency_ms:.1f} ms)")
        self._audio = AudioPublisher(
            self, self._output, output.lower() == "browser", console and not output
        )
        self._arrived_s = -math.inf
        self._frame_fault = ""
        self._reported_underflows = 0
        self._states = publisher(self, VOICE_STATE)
        self.every(_PULSE_EVERY_S, self._pulse)
        self.every(0.25, self._end_if_stuck)
        self._gate = FrameGate(self, self._on_frame)

    def change(self, values: dict[str, Any]) -> None:
        self._own_voice = _read_voice(String(data=voice_json(values["voice"])))
        self._loan.decline()
        self._use_voice()

    def health(self) -> Health:
        output, underflows = self._output, self._output.callback.underflows
        values = {
            "sample rate (Hz)": self._synthesizer.sample_rate,
            "granted latency (ms)": round(output.granted_latency_s * 1000, 2),
            "dropouts": underflows,
            "real-time priority": self._realtime,
        }
        errors = [self._audio.device_problem, *(wav.problem for wav in output.wavs)]
        stale = time.monotonic() - self._arrived_s > STALE_AFTER_S
        warnings = [
            "silent: no frames on formants" if stale else self._frame_fault,
            "the sound device ran dry" if underflows > self._reported_underflows else "",
            self.rivals_on(FRAMES),
            self._audio.page_problem,
        ]
        self._frame_fault, self._reported_underflows = "", underflows
        level = ERROR if any(errors) else WARN if any(warnings) else OK
        message = "; ".join(filter(None, errors if any(errors) else warnings))
        doing = "muted" if self._gate.muted else "playing"
        if output.device_problem:  # and yet no error
            doing += f" in the console's page, since {output.device_problem}"
        return Health(level, message or doing, values, output.device_name)

    def close(self) -> None:
        # Ending in the middle of a vowel would click.
        self._output.set_frame(SILENT_FRAME)
        time.sleep(_FADE_S + self._output.granted_latency_s)
        self._output.close()

    def _use_voice(self) -> None:
        message, voice = self._loan.value or self._own_voice
        if notice := notice_for(voice):
            self.get_logger().warning(notice)
        self._synthesizer.set_voice(voice)
        self._voices.publish(message)

    def _choose_device(self, output: str) -> SoundDevice:
        block_frames = self.parameter(
            "block_frames", 128, "Per callback. 0 lets the device pick.", within=(0, 8192)
        )
        latency_s = self.parameter(
            "latency_s", 0.0, "To ask of the device. 0 is its lowest.", within=(0, 1)
        )
        return SoundDevice(output, block_frames, latency_s)

    def _best_rate(self, device: SoundDevice | None) -> int:
        try:
            return device.best_rate() if device else PREFERRED_RATE_HZ
        except NoSoundDeviceError:
            # A name that never matched is a mistake. Any other device may yet be plugged in.
            if device and device.name and not self.restarted:
                raise
            return PREFERRED_RATE_HZ

    def _pulse(self) -> None:
        """Say why nothing can be heard, so that the assistant does not speak on in silence."""
        stale = time.monotonic() - self._arrived_s > STALE_AFTER_S
        deaf = "" if self._output.wavs else self._audio.device_problem or self._audio.page_problem
        reason = "the mapper does not answer" if stale else deaf
        self._states.publish(String(data="the voice is muted" if self._gate.muted else reason))

    def _end_if_stuck(self) -> None:
        if self._output.stuck:
            self.report_health()
            raise GloveTalkError(f"{self._output.device_problem}, and PortAudio cannot recover")

    def _on_frame(self, sample: FrameSample) -> None:
        frame = sample.controls
        self._output.set_frame(frame)
        self._arrived_s = time.monotonic()
        if not math.isfinite(sum(frame)):
            named = zip(CONTROLS, frame, strict=True)
            broken = [name for name, value in named if not math.isfinite(value)]
            self._frame_fault = f"faded: formants: {', '.join(broken)} not finite (NaN or infinite)"


def _read_voice(message: String) -> tuple[String, Any]:
    return message, voice_from_json(message.data)


if __name__ == "__main__":
    run_node(SynthesizerNode)
