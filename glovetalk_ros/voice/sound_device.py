"""One sound device, through PortAudio."""

import atexit
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice.rates import HIGHEST_RATE_HZ, LOWEST_RATE_HZ

if TYPE_CHECKING:
    from glovetalk_ros.voice.kernel import Samples

PREFERRED_RATE_HZ = 48_000
_WRITE_SAMPLES = 4096  # short, so that Ctrl-C is prompt


class NoSoundDeviceError(GloveTalkError):
    """The device is absent, ambiguous or busy, or PortAudio is not installed."""


def _portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise NoSoundDeviceError(
            "PortAudio is not installed: run 'sudo apt install libportaudio2'"
        ) from error
    return sounddevice


def _channels(device: dict[str, Any]) -> int:
    """Stereo where it can be, since JACK would give one channel to the left speaker alone."""
    return int(min(device["max_output_channels"], 2))


@dataclass(frozen=True)
class SoundDevice:
    """What the user asked for. An empty `name` is the system's default."""

    name: str = ""
    block_frames: int = 128
    latency_s: float = 0.0  # 0 is the lowest that the device recommends

    def find(self) -> dict[str, Any]:
        """PortAudio's description of the device."""
        portaudio = _portaudio()
        try:
            return dict(portaudio.query_devices(self.name or None, "output"))
        except (ValueError, portaudio.PortAudioError) as error:
            names = [
                each["name"] for each in portaudio.query_devices() if each["max_output_channels"]
            ]
            if not self.name:
                raise NoSoundDeviceError("there is no sound device") from error
            raise NoSoundDeviceError(
                f"output {self.name!r} is not part of exactly one sound device's name; choose "
                f"from: {', '.join([*map(repr, names), 'a .wav path', 'browser', 'none'])}"
            ) from error

    def rate_for(self, wanted_hz: int) -> int:
        """The rate that is wanted, unless the device runs only at a rate of its own."""
        portaudio, device = _portaudio(), self.find()
        try:
            portaudio.check_output_settings(
                device["index"], _channels(device), samplerate=wanted_hz
            )
        except portaudio.PortAudioError:
            return int(device["default_samplerate"])
        return wanted_hz

    def best_rate(self) -> int:
        """For a synthesizer: the device's own if it can, so that nothing need be resampled."""
        rate_hz = self.rate_for(PREFERRED_RATE_HZ)
        return rate_hz if LOWEST_RATE_HZ <= rate_hz <= HIGHEST_RATE_HZ else PREFERRED_RATE_HZ

    def play(self, sample_rate: int, blocks: Iterable["Samples"]) -> None:
        """Play sound that is not live, and return when it has been heard."""
        from glovetalk_ros.voice.resampling import resampled

        portaudio, device, rate_hz = _portaudio(), self.find(), self.rate_for(sample_rate)
        channels = _channels(device)
        try:
            with portaudio.OutputStream(rate_hz, device=device["index"], channels=channels) as out:
                for block in resampled(blocks, sample_rate, rate_hz):
                    for start in range(0, len(block), _WRITE_SAMPLES):
                        out.write(block[start : start + _WRITE_SAMPLES, None].repeat(channels, 1))
        except portaudio.PortAudioError as error:
            raise NoSoundDeviceError(f"{device['name']} failed: {error}") from error

    def open(self, sample_rate: int, callback_address: int, user_data: int) -> Any:
        """A stream, not yet started, that calls a C function. Its `samplerate` may differ."""
        portaudio, device = _portaudio(), self.find()
        try:
            # The public stream classes take only Python callbacks; python-rtmixer does the same.
            return portaudio._StreamBase(
                kind="output",
                device=device["index"],
                samplerate=self.rate_for(sample_rate),
                blocksize=self.block_frames,
                channels=_channels(device),
                dtype="float32",
                latency=self.latency_s or "low",
                callback=callback_address,
                userdata=portaudio._ffi.cast("void *", user_data),
            )
        except portaudio.PortAudioError as error:
            raise NoSoundDeviceError(f"cannot open {device['name']}: {error}") from error

    def start(self, stream: Any) -> None:
        try:
            stream.start()
        except _portaudio().PortAudioError as error:
            raise NoSoundDeviceError(f"cannot start the sound device: {error}") from error


def abandon() -> None:
    """Let the process end without PortAudio, which waits ten minutes for a server that has died."""
    atexit.unregister(_portaudio()._exit_handler)


def rescan() -> None:
    """PortAudio lists devices only when it starts, so start it again. No stream may be open."""
    portaudio = _portaudio()
    try:
        if portaudio._initialized:
            portaudio._terminate()
        portaudio._initialize()
    except portaudio.PortAudioError as error:
        raise NoSoundDeviceError(f"PortAudio could not start: {error}") from error
