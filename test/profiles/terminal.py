"""A newcomer who obeys a guided command's prompts, with their sensors on the live graph."""

import subprocess
import sys
import threading
import time
from contextlib import contextmanager


@contextmanager
def wearing(graph, newcomer):
    """Publish the newcomer's sensors."""
    outsider, stop = graph.outsider(name="newcomer"), threading.Event()

    def publish():
        while not stop.wait(0.02):
            now = newcomer.reading(time.monotonic())
            angles_rad = list(now.joints_rad.values())
            outsider.play(joints_rad=angles_rad, position_m=now.position_m, pedal=now.pedal)

    thread = threading.Thread(target=publish)
    thread.start()
    try:
        yield outsider
    finally:
        stop.set()
        thread.join()


def obey(graph, newcomer, *arguments, answers=(), pause_s=0.3):
    """Run the command to its end, and return its output. Shapes are kept once `answers` run out."""
    answers, lines, pressing = iter(answers), [], threading.Event()

    def tap_pedal():
        # Again and again until the square is green, however slow the machine is.
        while process.poll() is None:
            newcomer.pedal = newcomer.pedal_up
            time.sleep(pause_s)
            if pressing.is_set():
                newcomer.pedal = newcomer.pedal_down
                time.sleep(0.1)

    with subprocess.Popen(
        [sys.executable, "-m", "glovetalk_ros", *map(str, arguments)],
        env=graph.env,
        cwd=graph.directory,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            if arguments[0] == "capture":
                threading.Thread(target=tap_pedal, daemon=True).start()
            for line in process.stdout:
                lines.append(line)
                newcomer.follow(line)
                if "press the pedal" in line:
                    pressing.set()
                if "[green]" in line:
                    pressing.clear()
                if "[red]" in line:
                    print(next(answers, ""), file=process.stdin, flush=True)
            assert process.wait() == 0, "".join(lines)
        finally:
            process.terminate()
    return "".join(lines)
