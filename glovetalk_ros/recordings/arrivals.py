"""Put messages that are collected in batches on one steady line of time."""

from operator import itemgetter

Message = tuple[int, str, bytes]

# The two clocks cannot be read at once, so a smaller difference proves nothing.
_SMALLEST_JUMP_NS = 50_000_000


class Arrivals:
    """The middleware notes arrivals by the wall clock, which may jump; a take's time may not."""

    def __init__(self, wall_ns: int, steady_ns: int) -> None:
        self.waiting: list[Message] = []
        self._epoch_ns = wall_ns - steady_ns
        self._correction_ns = 0
        self._released_ns = self._collected_ns = wall_ns
        self._newest_ns: dict[str, int] = {}

    def order(self, batch: list[Message], wall_ns: int, steady_ns: int) -> list[Message]:
        """Take a batch and the clocks just after it was collected; give what is now in order.

        Topics are collected in turn, so only what arrived before this batch was begun is known to
        be complete. The rest is left `waiting`.
        """
        correction_ns = self._epoch_ns + steady_ns - wall_ns
        if abs(correction_ns - self._correction_ns) > _SMALLEST_JUMP_NS:
            self._correction_ns = correction_ns
        messages = self.waiting
        for received_ns, topic, raw in batch:
            # One from the future was noted before the clock was set back.
            time_ns = received_ns + self._correction_ns if received_ns <= wall_ns else 0
            time_ns = max(time_ns, self._released_ns, self._newest_ns.get(topic, 0))
            self._newest_ns[topic] = time_ns
            messages.append((time_ns, topic, raw))
        messages.sort(key=itemgetter(0))
        self._released_ns = max(self._released_ns, self._collected_ns)
        self._collected_ns = wall_ns + self._correction_ns
        self.waiting = [message for message in messages if message[0] > self._released_ns]
        return messages[: len(messages) - len(self.waiting)]
