"""What the console asks of the ROS graph. `nodes/console.py` provides it."""

from typing import Protocol

from glovetalk_ros.devices.readings import Reading


class Graph(Protocol):
    slots: list[str]  # the inputs that the page fills

    def get_namespace(self) -> str: ...

    def play(self, reading: Reading) -> None:
        """Publish it on the console's slots."""

    async def say(
        self, text: str = "", sound: str = "", pace: float = 1.0, duration_s: float = 1.0
    ) -> None:
        """Have the assistant say a text, hold a sound, or stop."""

    async def set(self, node: str, name: str, value: bool | str, within_s: float = ...) -> None:
        """Change another node's parameter, or raise `GloveTalkError` with its reason."""
