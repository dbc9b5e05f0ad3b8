"""What the console asks of the ROS graph. `nodes/console.py` provides it."""

from typing import Protocol

from glovetalk_ros.devices.readings import Reading


class Mute(Protocol):
    @property
    def muted(self) -> bool: ...

    def set(self, muted: bool) -> None: ...


class Graph(Protocol):
    mute: Mute
    slots: list[str]  # the inputs that the page fills
    stand_ins: list[str]  # those, and any others, that are made from the profile and not measured

    def get_namespace(self) -> str: ...

    def play(self, reading: Reading) -> None:
        """Publish it on the console's slots."""

    async def say(
        self, text: str = "", sound: str = "", pace: float = 1.0, duration_s: float = 1.0
    ) -> int:
        """Queue a text or a held sound, and return its id. With neither, clear the queue."""

    async def unsay(self, utterance_id: int) -> None:
        """Stop one utterance, or take it out of the queue."""

    async def step(self, action: str, text: str) -> None:
        """Start, go back in, restart or end the assistant's lyrics."""

    def tap(self, press: int, level: float) -> None:
        """Publish a press that has no pitch on `note`, or 0 for its release."""

    async def set(self, node: str, name: str, value: bool | float | str) -> None:
        """Change another node's parameter, or raise `GloveTalkError` with its reason."""
