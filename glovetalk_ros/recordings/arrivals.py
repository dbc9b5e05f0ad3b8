"""Put messages that are collected in batches on one steady line of time."""

from operator import itemgetter

Message = tuple[int, str, bytes]

# An arrival further ahead than this was noted before the wall clock was set back.
_COLLECTING_NS = 100_000_000


class Arrivals:
    """The middleware notes arrivals by the wall clock, which may jump; a take's time may not."""

    def __init__(self, wall_ns: int, steady_ns: int) -> None:
        self._epoch_ns = wall_ns - steady_ns
        self._last_ns = wall_ns
        self._early: list[Message] = []

    def order(self, batch: list[Message], wall_ns: int, steady_ns: int) -> list[Message]:
        """Sort a batch, given both clocks as they stood just before it was collected.

        What arrived during the collecting waits for the next batch, which may hold older messages.
        """
        now_ns = self._epoch_ns + steady_ns
        messages = self._early
        for received_ns, topic, raw in batch:
            ahead_ns = received_ns - wall_ns
            time_ns = now_ns + ahead_ns if ahead_ns < _COLLECTING_NS else self._last_ns
            messages.append((max(time_ns, self._last_ns), topic, raw))
        messages.sort(key=itemgetter(0))
        self._last_ns = now_ns
        self._early = [message for message in messages if message[0] > now_ns]
        return messages[: len(messages) - len(self._early)]

    def rest(self) -> list[Message]:
        """What is still waiting when the take ends."""
        return self._early
