"""The assistant's stepping: the `step` service, and presses in, a syllable at a time out."""

import math
import re
from collections.abc import Callable
from typing import Any

from glovetalk import msg
from glovetalk.srv import Step

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.samples import ContactsSample, PedalSample, TrackerSample
from glovetalk_ros.model.sensors import RATE_HZ, STALE_AFTER_S
from glovetalk_ros.nodes.runtime.base import GloveTalkNode
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.nodes.runtime.messages import SlotPublisher, listen
from glovetalk_ros.performer import built_in_style, style_of
from glovetalk_ros.stepping.presses import Presses
from glovetalk_ros.stepping.stepper import Stepper
from glovetalk_ros.stepping.steps import read_steps
from glovetalk_ros.support.clock import BACKLOG_S, elapsed_s
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.transport.topics import LYRICS, NOTE, TOPICS

_ACTIONS = (Step.Request.START, Step.Request.BACK, Step.Request.RESTART, Step.Request.END)


def _inventory(mapping: SpeechMapping) -> tuple[object, ...]:
    """What decides how lyrics are read."""
    return mapping.sounds.language, mapping.sounds.added


class Stepping:
    """While there are lyrics it holds `assist/`, so that a press sounds nothing of its own.

    While `is_speaking`, a phrase has `assist/`. While `is_muted`, presses are not counted.
    """

    def __init__(
        self,
        node: GloveTalkNode,
        inputs: SlotPublisher,
        is_speaking: Callable[[], bool],
        is_muted: Callable[[], bool],
    ) -> None:
        self._node, self._inputs = node, inputs
        self._is_speaking, self._is_muted = is_speaking, is_muted
        text = node.parameter("lyrics", "", "Each note or press sings the next syllable.")
        self._text = text.strip()
        if self._text:
            # A slip in them ends the rig as it starts. Brackets may hold a profile's own sounds.
            read_steps(re.sub(r"\[[^][]*]", "ah", text), built_in_style())
        self._mapping: SpeechMapping | None = None
        self._stepper: Stepper | None = None
        self._presses, self._ending = Presses(), False
        self._watches: list[Any] = []
        self._moved_s = self._deaf_until_s = -math.inf
        self._timer = node.every(1 / RATE_HZ, self._move)
        self._timer.cancel()
        self._lyrics = publisher(node, LYRICS)
        self._tell()

    def use(self, mapping: SpeechMapping) -> None:
        """Take the mapper's profile, at first and whenever it changes."""
        before, self._mapping = self._mapping, mapping
        if before is None:
            self._node.create_service(Step, "step", self._on_step)
        if before and _inventory(before) == _inventory(mapping):
            if self._stepper:
                self._stepper.use(mapping)
        elif self._text:
            try:
                self._read(self._text)
            except GloveTalkError:
                self._text, self._ending = "", bool(self._stepper)
                self._node.get_logger().warning("the lyrics cannot be read with these sounds")
            self._tell()

    def _read(self, text: str) -> None:
        assert self._mapping
        sounds = self._mapping.sounds
        self._start(Stepper(read_steps(text, style_of(sounds), sounds), self._mapping))
        self._text = text

    def _on_step(self, request: Step.Request, response: Step.Response) -> Step.Response:
        assert self._mapping
        try:
            action = choose("action", request.action, _ACTIONS)
            if action == request.START:
                self._read(request.text)
            elif action == request.END:
                self._text, self._ending = "", True
            elif self._stepper and not self._ending:
                self._stepper.back() if action == request.BACK else self._stepper.restart()
            else:
                raise GloveTalkError("there are no lyrics")
        except GloveTalkError as error:
            response.message = str(error)
        else:
            response.accepted = True
            self._tell()
        return response

    def _start(self, stepper: Stepper) -> None:
        self._stepper, self._ending, self._moved_s = stepper, False, elapsed_s()
        if not self._watches:
            self._presses = Presses()
            self._watches = [
                subscribe(self._node, NOTE, self._on_note, depth=32),
                listen(self._node, TOPICS["pedal"], self._on_pedal),
                listen(self._node, TOPICS["contacts"], self._on_contacts),
                listen(self._node, TOPICS["tracker"], self._on_tracker),
            ]
            self._timer.reset()

    def _listening(self) -> float:
        """Decide whether a press would be sung now, and return the time."""
        now_s = elapsed_s()
        if now_s - self._moved_s > STALE_AFTER_S:  # what comes next was pressed long ago
            self._deaf_until_s = now_s + BACKLOG_S
        deaf = self._ending or now_s < self._deaf_until_s or self._is_speaking() or self._is_muted()
        self._presses.stepper = None if deaf else self._stepper
        if deaf and self._stepper and not self._stepper.is_silent(now_s):
            self._stepper.hush(now_s)
        return now_s

    def _on_note(self, note: msg.Note) -> None:
        fields = (note.header.frame_id, note.press, note.hz, note.level)
        self._answer(self._presses.note(*fields, self._listening()))

    def _on_pedal(self, _stamp_ns: int, pedal: PedalSample) -> None:
        assert self._mapping
        travel = self._mapping.reach.travel(pedal.depression)
        self._answer(self._presses.pedal(travel, self._listening()))

    def _on_contacts(self, _stamp_ns: int, contacts: ContactsSample) -> None:
        self._answer(self._presses.contacts(contacts.pressed, self._listening()))

    def _on_tracker(self, _stamp_ns: int, tracker: TrackerSample) -> None:
        if self._stepper:
            self._stepper.follow_hand(tracker.position_m[2])

    def _answer(self, changed: bool) -> None:
        if changed:
            self._move()
            self._tell()

    def _move(self) -> None:
        now_s = self._moved_s = self._listening()
        self._presses.expire(now_s)
        if self._stepper and not self._is_speaking():
            self._inputs.publish_row(self._stepper.sensors(now_s), 0)
        # The player's own open hand would sound, so the voice is theirs only once they let go.
        if self._ending and not self._presses.is_any_held(now_s):
            self._inputs.publish_note(0.0)
            self._stepper = None
            self._timer.cancel()
            while self._watches:
                self._node.destroy_subscription(self._watches.pop())

    def _tell(self) -> None:
        lyrics = msg.Lyrics()
        if self._stepper and not self._ending:
            lyrics.syllables = [step.written for step in self._stepper.steps]
            lyrics.next = self._stepper.next
        self._lyrics.publish(lyrics)
