"""Live audio: to a sound device for as long as there is one, and to WAV files all the while."""

import atexit
import math
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from glovetalk_ros.support import realtime
from glovetalk_ros.voice.callback import Callback
from glovetalk_ros.voice.sound_device import NoSoundDeviceError, SoundDevice, abandon, rescan
from glovetalk_ros.voice.synthesizer import Synthesizer
from glovetalk_ros.voice.wav_file import GrowingWav

_WRITE_EVERY_S = 0.05
_WATCH_EVERY_S = 0.25
_RETRY_EVERY_S = 1.0
# A sound server may take this long over its first block. After that it has no excuse.
_STALLED_AFTER_S = 3.0
_STUCK_AFTER_S = 1.0


class Output:
    """The device sets the pace while it plays, and the clock does whenever it does not."""

    def __init__(
        self, synthesizer: Synthesizer, device: SoundDevice | None, wav_paths: Sequence[Path]
    ) -> None:
        self.callback = Callback(synthesizer)
        self.wavs = [GrowingWav(path, synthesizer.sample_rate) for path in wav_paths]
        self.device_name = self.device_problem = ""
        self.granted_latency_s = 0.0
        self._synthesizer = synthesizer
        self._stream: Any = None
        self._releasing_since_s = math.inf
        self._pace_lock = threading.Lock()
        self._paced_to_s = time.monotonic()
        self._closing = threading.Event()
        self._threads = []
        if self.wavs:
            self._threads.append(threading.Thread(target=self._keep_writing, daemon=True))
        tried = threading.Event()
        if device:
            keeper = threading.Thread(target=self._keep_playing, args=(device, tried), daemon=True)
            self._threads.append(keeper)
        for thread in self._threads:
            thread.start()
        if device:
            tried.wait(_STALLED_AFTER_S)
        atexit.register(self.close)  # before PortAudio's own ending, if the node fails to start

    @property
    def on_device(self) -> bool:
        return self._stream is not None

    @property
    def stuck(self) -> bool:
        """PortAudio waits ten minutes for a JACK server that has died. Only a restart helps."""
        return time.monotonic() - self._releasing_since_s > _STUCK_AFTER_S

    def set_frame(self, frame: ArrayLike) -> None:
        self.catch_up()
        self._synthesizer.set_frame(frame)

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        for thread in self._threads:
            thread.join(_STUCK_AFTER_S)
        if self.on_device:
            abandon()

    def catch_up(self) -> None:
        """With no device playing, make the samples that have come due."""
        if self._stream is not None:
            return
        with self._pace_lock:
            rate = self._synthesizer.sample_rate
            count = int((time.monotonic() - self._paced_to_s) * rate)
            if self._stream is None and count > 0:
                self._paced_to_s += count / rate
                self.callback.run_unheard(count)

    def _keep_writing(self) -> None:
        written, closing = 0, False
        while not closing:
            closing = self._closing.wait(_WRITE_EVERY_S)
            self.catch_up()
            samples = self.callback.newest(written)
            written += len(samples)
            for wav in self.wavs:
                wav.write(samples)
        for wav in self.wavs:
            wav.close()

    def _keep_playing(self, device: SoundDevice, tried: threading.Event) -> None:
        while not self._closing.is_set():
            try:
                if tried.is_set():
                    rescan()
                self._play(device, tried)
            except NoSoundDeviceError as error:
                self.device_problem = str(error)
                tried.set()
                self._closing.wait(_RETRY_EVERY_S)

    def _play(self, device: SoundDevice, tried: threading.Event) -> None:
        """Play until the output closes, or fail when the device goes away."""
        callback = self.callback
        stream = device.open(self._synthesizer.sample_rate, callback.address, callback.user_data)
        try:
            with self._pace_lock:
                self._stream = stream
                callback.suit(stream.channels, stream.samplerate)
            # The stream's thread inherits this.
            realtime.raise_thread(realtime.AUDIO_PRIORITY)
            device.start(stream)
            realtime.raise_thread(realtime.NODE_PRIORITY)
            self.device_name, self.granted_latency_s = device.find()["name"], stream.latency
            self.device_problem = ""
            tried.set()
            made, stalled_s = callback.made, 0.0
            while not self._closing.wait(_WATCH_EVERY_S):
                stalled_s = stalled_s + _WATCH_EVERY_S if callback.made == made else 0.0
                made = callback.made
                if not stream.active or stalled_s > _STALLED_AFTER_S:
                    self.device_problem = f"the sound device {self.device_name} has gone away"
                    raise NoSoundDeviceError(self.device_problem)
        finally:
            self._releasing_since_s = time.monotonic()
            stream.close()
            self._releasing_since_s = math.inf
            with self._pace_lock:
                self._stream, self._paced_to_s = None, time.monotonic()
