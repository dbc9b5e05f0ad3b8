"""One sound device, through PortAudio."""

import atexit
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from glovetalk_ros.support.errors import GloveTalkError

PREFERRED_RATE_HZ = 48_000


class NoSoundDeviceError(GloveTalkError):
    """The device is absent, ambiguous or busy, or PortAudio is not installed."""


def _portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise NoSoundDeviceError(
            "PortAudio is not installed: run 'sudo apt install libportaudio2'"
        ) from error
    # Closing a stream whose server has died can hang, and ending the process closes it anyway.
    atexit.unregister(sounddevice._exit_handler)
    return sounddevice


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
                f"from: {', '.join([*map(repr, names), 'a path ending in .wav', 'none'])}"
            ) from error

    def best_rate(self) -> int:
        """48 kHz, unless the device runs only at a rate of its own."""
        portaudio, device = _portaudio(), self.find()
        try:
            portaudio.check_output_settings(device["index"], 1, samplerate=PREFERRED_RATE_HZ)
        except portaudio.PortAudioError:
            return int(device["default_samplerate"])
        return PREFERRED_RATE_HZ

    def open(self, sample_rate: int, callback_address: int, user_data: int) -> Any:
        """A stream, not yet started, that calls a C function. It is stereo where it can be."""
        portaudio, device = _portaudio(), self.find()
        try:
            # The public stream classes take only Python callbacks; python-rtmixer does the same.
            return portaudio._StreamBase(
                kind="output",
                device=device["index"],
                samplerate=sample_rate,
                blocksize=self.block_frames,
                channels=min(device["max_output_channels"], 2),
                dtype="float32",
                latency=self.latency_s or "low",
                callback=callback_address,
                userdata=portaudio._ffi.cast("void *", user_data),
            )
        except portaudio.PortAudioError as error:
            raise NoSoundDeviceError(f"cannot open {device['name']}: {error}") from error

    def play(self, sample_rate: int, blocks: Iterable[Any]) -> None:
        """Play mono blocks that are made beforehand, and wait for their end."""
        portaudio, device = _portaudio(), self.find()
        try:
            with portaudio.OutputStream(sample_rate, device=device["index"], channels=1) as stream:
                for block in blocks:
                    for start in range(0, len(block), 4096):  # so that Ctrl-C is prompt
                        stream.write(block[start : start + 4096])
        except portaudio.PortAudioError as error:
            raise NoSoundDeviceError(f"{device['name']}: {error}") from error
        finally:
            portaudio._terminate()  # or JACK's thread outlives the library, and crashes the exit

    def start(self, stream: Any) -> None:
        try:
            stream.start()
        except _portaudio().PortAudioError as error:
            raise NoSoundDeviceError(f"cannot start the sound device: {error}") from error


def rescan() -> None:
    """PortAudio lists devices only when it starts, so start it again. No stream may be open."""
    portaudio = _portaudio()
    try:
        if portaudio._initialized:
            portaudio._terminate()
        portaudio._initialize()
    except portaudio.PortAudioError as error:
        raise NoSoundDeviceError(f"PortAudio could not start: {error}") from error
