"""The console: serves the page, fills any of the four slots from it, and watches the graph."""

import asyncio
import json
import sys
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from glovetalk.msg import MapperConfig, MapperState, Note, Speech
from glovetalk.srv import Say, Step
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from std_msgs.msg import Header, String

from glovetalk_ros.console import observed
from glovetalk_ros.console.access import Access
from glovetalk_ros.console.addresses import DEFAULT_PORT
from glovetalk_ros.console.app import TICK_S, ConsoleApp
from glovetalk_ros.console.graph import Mute
from glovetalk_ros.console.pairings import Pairings
from glovetalk_ros.console.server import serve
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.model.samples import InputSample
from glovetalk_ros.model.sensors import RATE_HZ, SLOTS
from glovetalk_ros.model.utterance import Utterance
from glovetalk_ros.nodes.runtime.audio_listener import hearing_audio
from glovetalk_ros.nodes.runtime.base import OK, WARN, GloveTalkNode, Health, run_node
from glovetalk_ros.nodes.runtime.endpoints import publisher, subscribe
from glovetalk_ros.nodes.runtime.messages import SlotPublisher, listen
from glovetalk_ros.nodes.runtime.mute import MuteSwitch
from glovetalk_ros.support.clock import elapsed_s
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir
from glovetalk_ros.transport.mapper_config import read_config
from glovetalk_ros.transport.topics import (
    ASSIST,
    CONFIG,
    DIAGNOSTICS,
    FRAMES,
    LYRICS,
    NOTE,
    SPEECH,
    STATE,
    TOPICS,
    VOICE,
    VOICE_STATE,
)

APPEAR_WITHIN_S = 3.0  # the page can be open before the other nodes have started
ANSWER_WITHIN_S = 10.0
_RECENT = 32
_LEAST_PAUSE_S = 0.0005
_THREAD_TURN_S = 0.0002  # how long a thread that trains or saves may keep a key waiting
_LEVELS = {OK: "working", WARN: "warning"}


class Console(GloveTalkNode):
    """Runs in one thread, on the web server's loop, so a key press waits for no lock."""

    def __init__(self) -> None:
        super().__init__("console")
        slots: list[str] = self.parameter("slots", [], "The inputs that the page fills.")
        self._port = self.parameter("port", DEFAULT_PORT, "The page's port; 0 takes a free one.")
        phone = self.parameter("phone", "", "This machine's address, for paired phones.")
        listen_on = self.parameter("listen", "", "For a container: 0.0.0.0, and all must pair.")
        self._access = Access(Pairings(data_dir()), phone, listen_on)
        made_up: list[str] = self.parameter("stand_ins", [], "Other inputs that measure nothing.")
        self.stand_ins = [*slots, *made_up]
        self._publisher = SlotPublisher(self, slots)
        self.slots = list(self._publisher.publishers)
        self.mute: Mute = MuteSwitch(self, "console")
        self._app = ConsoleApp(self, data_dir(), elapsed_s)

        self._say_client = self.create_client(Say, "say")
        self._step_client, self._taps = self.create_client(Step, "step"), publisher(self, NOTE)
        subscribe(self, LYRICS, lambda lyrics: self._app.lyrics.show(lyrics.syllables, lyrics.next))
        self._setters = {
            node: self.create_client(SetParameters, f"{node}/set_parameters")
            for node in ("mapper", "synthesizer", "assistant")
        }
        subscribe(self, CONFIG, self._on_config)
        subscribe(self, VOICE, self._on_voice)
        subscribe(self, VOICE_STATE, self._on_voice_state)
        subscribe(self, SPEECH, self._on_speech)
        for assist, prefix in ((False, ""), (True, ASSIST)):
            for slot in SLOTS:
                if assist or slot not in self.slots:
                    listen(self, prefix + TOPICS[slot], partial(self._on_input, assist))
        listen(self, FRAMES, lambda _, frame: self._app.observed.set_frame(frame.controls))
        subscribe(self, DIAGNOSTICS, self._on_diagnostics, _RECENT)
        self._states: list[MapperState] = []
        subscribe(self, STATE, self._on_state, _RECENT)

    async def run(self) -> None:
        sys.setswitchinterval(_THREAD_TURN_S)
        async with (
            serve(self._app, self._access, self._port) as doors,
            hearing_audio(self, self._app.sound),
        ):
            # Not logged: ROS keeps its logs in files, and the address may hold the token.
            # One write, or another node's line could land on the end of the address.
            print(doors.greeting(), end="", flush=True)
            self.remember({"port": doors.port})  # for the tabs that are open
            try:
                await self._keep_up()
            finally:
                await self._app.close()

    async def _keep_up(self) -> None:
        """Each tick's work is spread over it, so that a key waits for one short piece at most."""
        app, due_s = self._app, elapsed_s()
        pieces = (
            (0.0, app.tick),
            (0.5, app.between_ticks),
            (0.65, self._catch_up),
            (0.8, app.draw),
        )
        while not self.finished:
            for share, piece in pieces:
                await asyncio.sleep(max(due_s + share * TICK_S - elapsed_s(), _LEAST_PAUSE_S))
                piece()
            due_s = max(due_s + TICK_S, elapsed_s())

    def health(self) -> Health:
        return Health(message=f"open tabs: {len(self._app.tabs)}")

    def play(self, reading: Reading) -> None:
        self._publisher.publish(
            joints_rad=reading.angles_rad,
            joint_names=reading.joints,
            position_m=reading.position_m,
            orientation_xyzw=reading.orientation,
            contacts=reading.contacts,
            pedal=reading.pedal,
        )
        # Hearing its own messages through DDS would cost far more.
        for slot, sample in reading.samples().items():
            if slot in self.slots:
                self._app.observed.receive(sample, elapsed_s())

    async def say(
        self, text: str = "", sound: str = "", pace: float = 1.0, duration_s: float = 1.0
    ) -> int:
        return await self._ask(
            Say.Request(text=text, sound=sound, pace=pace, duration_s=duration_s)
        )

    async def unsay(self, utterance_id: int) -> None:
        await self._ask(Say.Request(remove=utterance_id))

    async def step(self, action: str, text: str) -> None:
        answer = await _call(self._step_client, Step.Request(action=action, text=text), "assistant")
        if not answer.accepted:
            raise GloveTalkError(answer.message)

    def tap(self, press: int, level: float) -> None:
        self._taps.publish(Note(header=Header(frame_id="console"), press=press, level=level))

    async def _ask(self, request: Say.Request) -> int:
        answer = await _call(self._say_client, request, "assistant")
        if not answer.accepted:
            raise GloveTalkError(answer.message)
        return int(answer.id)

    async def set(self, node: str, name: str, value: bool | float | str) -> None:
        parameter = Parameter(name, value=value).to_parameter_msg()
        request = SetParameters.Request(parameters=[parameter])
        (result,) = (await _call(self._setters[node], request, node)).results
        if not result.successful:
            raise GloveTalkError(result.reason)
        self._app.choices.chose(name, value)

    def _catch_up(self) -> None:
        """Take the newest of each topic, and every state, since lessons score short sounds too."""
        self.catch_up()
        now_s = elapsed_s()
        for age, state in enumerate(self._states, 1 - len(self._states)):
            arrived_s = now_s + age / RATE_HZ
            self._app.hear(
                observed.MapperState(state.gate, state.sound, state.muted_reason, arrived_s)
            )
        self._states.clear()

    def _on_config(self, config: MapperConfig) -> None:
        try:
            mapping, settings = read_config(config.version, config.profile, config.settings)
        except GloveTalkError as error:
            self.get_logger().warning(str(error))
        else:
            self._app.configure(config.profile_name, mapping, settings)

    def _on_voice(self, voice: String) -> None:
        self._app.choices.use_voice(json.loads(voice.data)["name"])

    def _on_voice_state(self, state: String) -> None:
        self._app.observed.set_voice_state(state.data, elapsed_s())

    def _on_speech(self, speech: Speech) -> None:
        utterances = [
            Utterance(x.id, x.text, x.state, x.reason, x.position_s, x.duration_s)
            for x in speech.utterances
        ]
        self._app.observed.set_speech(utterances, elapsed_s())

    def _on_input(self, assist: bool, _stamp_ns: int, sample: InputSample) -> None:
        self._app.observed.receive(sample, elapsed_s(), assist)

    def _on_state(self, state: MapperState) -> None:
        self._states.append(state)

    def _on_diagnostics(self, report: DiagnosticArray) -> None:
        for status in report.status:
            namespace, _, name = status.name.partition(":")[0].rpartition("/")
            if namespace.strip("/") == self.get_namespace().strip("/"):
                level = _LEVELS.get(status.level, "error")
                self._app.observed.set_health(name, level, status.message, elapsed_s())


async def _call(client: Any, request: Any, node: str) -> Any:
    deadline_s = elapsed_s() + APPEAR_WITHIN_S
    while not client.service_is_ready():
        if elapsed_s() > deadline_s:
            raise GloveTalkError(f"The {node} is not running.")
        await asyncio.sleep(TICK_S)
    answered = asyncio.Event()
    future = client.call_async(request)
    future.add_done_callback(lambda _: answered.set())
    try:
        await asyncio.wait_for(answered.wait(), ANSWER_WITHIN_S)
    except asyncio.TimeoutError:
        raise GloveTalkError(f"The {node} does not answer.") from None
    finally:
        client.remove_pending_request(future)
    return future.result()


if __name__ == "__main__":
    run_node(Console, lambda node: asyncio.run(node.run()))
