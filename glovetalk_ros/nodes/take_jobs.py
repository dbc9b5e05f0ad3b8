"""What the console does with takes. Each runs in a process of its own, until it is interrupted."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

from glovetalk_ros.support.errors import GloveTalkError

_SAMPLE_RATE = 48000


def record(directory: Path, namespace: str, started: Callable[[], None]) -> None:
    from glovetalk_ros.nodes.recorder import Recorder
    from glovetalk_ros.nodes.runtime.base import running

    with running(lambda: Recorder(directory), _within(namespace)) as recorder:
        recorder.record_for(math.inf, until_ready=True)
        if recorder.ready:
            started()
            recorder.record_for(math.inf)
    if recorder.failure:
        raise GloveTalkError(recorder.failure)


def replay(
    directory: Path,
    namespace: str,
    live: Sequence[str],
    rate: float,
    start_s: float,
    started: Callable[[], None],
) -> None:
    from glovetalk_ros.nodes.player import ReplayNode
    from glovetalk_ros.nodes.runtime.base import running

    options = {"directory": str(directory), "live": " ".join(live), "rate": rate, "start": start_s}
    with running(lambda: ReplayNode(**options), _within(namespace)) as player:
        player.play(started)


def render(directory: Path, wav: Path) -> None:
    from glovetalk_ros.recordings.audio import write_audio
    from glovetalk_ros.recordings.take import open_take
    from glovetalk_ros.recordings.take_frames import RenderChoices, TakeFrames

    with open_take(directory) as take:
        write_audio(TakeFrames(take, RenderChoices()), wav, _SAMPLE_RATE)


def _within(namespace: str) -> list[str]:
    return ["--ros-args", "-r", f"__ns:={namespace}"]
