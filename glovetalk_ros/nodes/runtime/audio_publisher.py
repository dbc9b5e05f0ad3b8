"""Publishes `audio`, the samples that the synthesizer plays, while something subscribes."""

import array
import json
import secrets

from glovetalk.msg import Audio
from rclpy.timer import Timer
from std_msgs.msg import String

from glovetalk_ros.model.audio import AudioOutput
from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import publisher
from glovetalk_ros.support.clock import STALL_S
from glovetalk_ros.transport.topics import AUDIO, AUDIO_OUTPUT
from glovetalk_ros.voice.output import Output
from glovetalk_ros.voice.wav_file import pcm

_CHECK_EVERY_S = 0.05
# A page waits a block's length for each sample. Beside a device, fewer blocks disturb it less.
_PAGE_BLOCK_S = 0.004
_BLOCK_S = 0.02


class AudioPublisher:
    """The console's page is the loudspeaker `always`, or as a `stand_in` for a missing device."""

    def __init__(self, node: GloveTalkNode, output: Output, always: bool, stand_in: bool) -> None:
        self._node, self._output, self._always, self._stand_in = node, output, always, stand_in
        self._blocks, self._outputs = publisher(node, AUDIO), publisher(node, AUDIO_OUTPUT)
        self._rate_hz = output.callback.synthesizer.sample_rate
        self._stream = 1 + secrets.randbits(31)
        self._told = AudioOutput()
        self._timer: Timer | None = None
        self._period_s = 0.0
        self._next_sample = 0
        node.every(_CHECK_EVERY_S, self._check)
        self._check()

    @property
    def device_problem(self) -> str:
        return "" if self._stand_in else self._output.device_problem

    @property
    def page_problem(self) -> str:
        unheard = self._told.in_page and not self._timer
        return "touch the console's page to hear the voice" if unheard else ""

    def _check(self) -> None:
        in_page = self._always or (self._stand_in and bool(self._output.device_problem))
        now = AudioOutput(self._stream, self._rate_hz, in_page)
        if now != self._told:
            self._told = now
            self._outputs.publish(String(data=json.dumps(now._asdict())))
        period_s = _PAGE_BLOCK_S if now.in_page else _BLOCK_S
        period_s *= self._blocks.get_subscription_count() > 0
        if period_s == self._period_s:
            return
        if self._timer:
            self._node.destroy_timer(self._timer)
        else:
            self._output.catch_up()
            self._next_sample = self._output.callback.made
        self._timer = self._node.every(period_s, self._publish) if period_s else None
        self._period_s = period_s

    def _publish(self) -> None:
        self._output.catch_up()
        callback, longest = self._output.callback, round(2 * _BLOCK_S * self._rate_hz)
        if callback.made - self._next_sample > STALL_S * self._rate_hz:
            self._next_sample = callback.made
        samples = callback.newest(self._next_sample)
        for start in range(0, len(samples), longest):
            block = Audio(
                sample_rate_hz=self._rate_hz,
                stream=self._stream,
                first_sample=self._next_sample + start,
                samples=array.array("h", pcm(samples[start : start + longest])),
            )
            block.header.stamp = self._node.get_clock().now().to_msg()
            self._blocks.publish(block)
        self._next_sample += len(samples)
