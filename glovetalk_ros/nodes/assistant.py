"""The assistant node: the `say` service, played by the performer on the `assist/` topics."""

import dataclasses
import math
import time
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from glovetalk import msg
from glovetalk.srv import Say
from std_msgs.msg import String

from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.model.samples import PedalSample
from glovetalk_ros.model.sensors import RATE_HZ, SLOTS, STALE_AFTER_S
from glovetalk_ros.networks.rectified import Layers
from glovetalk_ros.nodes.runtime.base import OK, WARN, GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.nodes.runtime.messages import SlotPublisher, listen
from glovetalk_ros.nodes.stepping import Stepping
from glovetalk_ros.performer import hold, perform
from glovetalk_ros.performer.speech_queue import HELD_UP, Moment, Plan, Pulses, SpeechQueue
from glovetalk_ros.support.clock import BACKLOG_S, STALL_S, StallWatch, elapsed_s
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.mapper_config import read_config
from glovetalk_ros.transport.topics import ASSIST, CONFIG, SPEECH, STATE, TOPICS, VOICE, VOICE_STATE
from glovetalk_ros.voice.timbre import tune_of, voice_from_json

_PEDAL_DOWN = 0.1
_MUTED = "the voice is muted"


class AssistantNode(GloveTalkNode):
    def __init__(self) -> None:
        super().__init__("assistant")
        self._faders = {
            name: self.parameter(name, at_rest, description, live=True, within=within)
            for name, at_rest, description, within in (
                ("volume", 1.0, "Of every phrase.", (0.0, 1.0)),
                ("semitones", 0.0, "Raises every phrase.", (-24.0, 24.0)),
            )
        }
        self._inputs = SlotPublisher(self, SLOTS, ASSIST)
        self._speech = publisher(self, SPEECH)
        self._speech.publish(msg.Speech())  # replaces the news of an assistant that was killed
        self._queue: SpeechQueue | None = None
        self._settings, self._profile, self._config_problem = Settings(), "", ""
        self._pulses, self._told = Pulses(), 0
        self._watches: list[Any] = []  # needed only while the player keeps some part live
        self._pedal_down_s = -math.inf
        self._timer = self.every(1 / RATE_HZ, self._move)
        self._timer.cancel()
        self._stalls, self._woke_s = StallWatch(), -math.inf
        self.every(STALL_S / 4, self._has_just_woken)
        self._stepping = Stepping(
            self, self._inputs, lambda: not self._timer.is_canceled(), lambda: self._settings.muted
        )
        self._tune: Layers | None = None
        subscribe(self, VOICE, self._on_voice)
        subscribe(self, VOICE_STATE, self._on_voice_state)
        subscribe(self, CONFIG, self._on_config)

    def change(self, values: dict[str, Any]) -> None:
        self._faders |= values

    def health(self) -> Health:
        if self._config_problem:
            return Health(WARN, self._config_problem)
        return Health(OK, "speaking" if self._queue else "idle")

    def close(self) -> None:
        if self._queue:
            self._queue.clear("the assistant has ended")
            self._move()

    def _on_config(self, config: msg.MapperConfig) -> None:
        try:
            mapping, self._settings = read_config(config.version, config.profile, config.settings)
        except GloveTalkError as error:
            self._config_problem = f"ignored a mapper/config: {error}"
            return
        self._config_problem = ""
        if self._queue is None:
            # By the clock, so that an id is not used again after a restart.
            self._queue = SpeechQueue(mapping, first_id=time.time_ns() // 1000)
            # Offered only now, so that a client which has waited for it is not turned away.
            self.create_service(Say, "say", self._on_say)
        elif config.profile != self._profile:
            self._queue.use(mapping)
        if config.profile != self._profile:
            self._stepping.use(mapping)
        self._profile = config.profile
        self._queue.keep_live(self._settings.keep_live)
        if self._settings.muted:
            self._queue.clear(_MUTED)
        self._watch_player(bool(self._settings.keep_live))
        self._tell()

    def _watch_player(self, needed: bool) -> None:
        if needed and not self._watches:
            self._watches = [
                listen(self, TOPICS["pedal"], self._on_pedal),
                subscribe(self, STATE, self._on_mapper_state),
            ]
        while self._watches and not needed:
            self.destroy_subscription(self._watches.pop())

    def _on_pedal(self, _stamp_ns: int, pedal: PedalSample) -> None:
        assert self._queue is not None
        travel = self._queue.mapping.reach.travel(pedal.depression)
        self._pedal_down_s = elapsed_s() if travel > _PEDAL_DOWN else -math.inf

    def _on_mapper_state(self, state: msg.MapperState) -> None:
        self._pulses.take("mapper", state.muted_reason, elapsed_s())

    def _on_voice(self, voice: String) -> None:
        with suppress(GloveTalkError):  # then it is not the synthesizer's
            self._tune = tune_of(voice_from_json(voice.data))
        if self._tune:
            import_module("scipy.linalg")  # now, or the first phrase would wait for it

    def _on_voice_state(self, state: String) -> None:
        self._pulses.take("synthesizer", state.data, elapsed_s())

    def _has_just_woken(self) -> bool:
        """Requests that arrive now were made during a stall, and their moment has passed."""
        now_s = elapsed_s()
        if self._stalls.stalled(now_s):
            self._woke_s = now_s
        return now_s - self._woke_s < BACKLOG_S

    def _on_say(self, request: Say.Request, response: Say.Response) -> Say.Response:
        queue = self._queue
        assert queue is not None
        try:
            if request.remove:
                queue.remove(request.remove)
            elif request.sound or request.text.strip():
                if self._settings.muted:
                    raise GloveTalkError(_MUTED)
                if self._has_just_woken():
                    raise GloveTalkError(HELD_UP)
                utterance = queue.add(request.sound or request.text, _plan(request, self._tune))
                response.id, response.duration_s = utterance.id, utterance.duration_s
            else:
                queue.clear()
        except GloveTalkError as error:
            response.message = str(error)
        else:
            response.accepted = True
            if self._timer.is_canceled():
                self._timer.reset()
                self._move()
        return response

    def _move(self) -> None:
        assert self._queue is not None
        now_s = elapsed_s()
        problem = self._pulses.problem("synthesizer", now_s)
        if self._watches:
            problem = problem or self._pulses.problem("mapper", now_s)
        if moment := self._queue.step(now_s, problem, now_s - self._pedal_down_s < STALE_AFTER_S):
            self._play(moment)
        else:
            self._timer.cancel()
        self._tell()

    def _play(self, moment: Moment) -> None:
        assert self._queue is not None
        (gestures, row, hushed), reach = moment, self._queue.mapping.reach
        # A pedal that the player keeps has been through the fader already.
        volume = 1.0 if "volume" in self._settings.keep_live else self._faders["volume"]
        x_m, y_m, z_m = gestures.position_m[row].tolist()
        self._inputs.publish_note(gestures.pitch_hz[row])  # a written note stays as written
        self._inputs.publish_meant(gestures.meant[row] if gestures.meant and not hushed else "")
        self._inputs.publish(
            joints_rad=gestures.joints_rad[row].tolist(),
            position_m=(x_m, y_m, z_m + reach.octave_m * self._faders["semitones"] / 12),
            contacts=gestures.contacts[row].tolist(),
            pedal=reach.depression(0.0 if hushed else volume * reach.travel(gestures.pedal[row])),
        )

    def _tell(self) -> None:
        assert self._queue is not None
        if self._told != self._queue.changes:
            self._told = self._queue.changes
            utterances = map(dataclasses.asdict, self._queue.utterances())
            speech = msg.Speech(utterances=[msg.Utterance(**fields) for fields in utterances])
            speech.header.stamp = self.get_clock().now().to_msg()
            self._speech.publish(speech)


def _plan(request: Say.Request, tune: Layers | None) -> Plan:
    if request.sound:
        return partial(hold, request.sound, duration_s=request.duration_s)
    return partial(perform, request.text, pace=request.pace, tune=tune)


if __name__ == "__main__":
    run_node(AssistantNode)
