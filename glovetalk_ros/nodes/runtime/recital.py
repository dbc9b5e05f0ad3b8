"""What the simulator and the emulator share: a text, and when it may be said."""

from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.nodes.runtime.base import OK, WARN, GloveTalkNode, Health
from glovetalk_ros.nodes.runtime.listeners import ListenerWait
from glovetalk_ros.performer import FASTEST_PACE, SLOWEST_PACE, perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.clock import StallWatch, elapsed_s
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.voice.timbre import tune_of

DEFAULT_TEXT = "Hello. I am speaking with my hands."


class RecitingNode(GloveTalkNode):
    """A text that a stall or a restart has cut short is never carried on with."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        text = self.parameter("text", DEFAULT_TEXT, "What to say.")
        pace = self.parameter(
            "pace", 1.0, "2 is twice as fast.", within=(SLOWEST_PACE, FASTEST_PACE)
        )
        profile = self.parameter("profile", "builtin", "The profile to play.")
        language = self.parameter("language", ENGLISH, "The language of the text.")
        voice = self.parameter("voice", "default", "A learned voice's tune is followed.")
        self._repeat = self.parameter("repeat", True, "Say it again and again, rather than end.")
        if not text.strip():
            raise GloveTalkError("text is empty, so there is nothing to say")
        self.listeners = ListenerWait(self)
        mapping = load_mapping(profile, language)
        self.gestures = perform(text, mapping, pace, tune_of(voice)).gestures
        self._stall = StallWatch()
        if self.restarted and not self._repeat:
            self.get_logger().warning("restarted, so the text is not said again")
            self.finish()

    def missing(self) -> list[str]:
        """What the text is waiting for."""
        return self.listeners.missing

    def health(self) -> Health:
        if missing := self.missing():
            return Health(WARN, f"waiting for {', '.join(missing)}")
        return Health(OK, "speaking")

    def stalled(self) -> bool:
        return self._stall.stalled(elapsed_s())

    def end_text(self) -> None:
        if not self._repeat:
            self.finish()
