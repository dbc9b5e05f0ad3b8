"""Render a long take, and one a tenth as long: speed against real time, and peak memory.

The floor is the least that rosbags alone needs to read and decode the same inputs.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from rosbags.rosbag2 import Reader

from glovetalk_ros.recordings.codec import encode, typestore
from glovetalk_ros.recordings.writer import TakeWriter
from glovetalk_ros.transport.topics import CONFIG, FRAMES, INPUTS, STATE, VOICE
from glovetalk_ros.transport.wire import NS_PER_S, shift_stamp
from test.recordings.bags import performance, read_messages, spoken_take

FLUSH_EVERY = 240  # messages: as the recorder does


def write_long_take(directory: Path, duration_s: float) -> Path:
    """One sentence again and again, with the topics and chunks of a live take."""
    sentence = read_messages(spoken_take(directory.with_suffix(".sentence")))
    state = encode(STATE, sentence[0][0], gate=1.0, sound="AA", muted_reason="")
    lap = [each for each in sentence if each[1] not in (CONFIG, VOICE)]
    lap += [(time_ns, STATE, state) for time_ns, topic, _ in lap if topic == FRAMES]
    lap.sort(key=lambda message: message[0])
    lap_s = performance()[0].duration_s
    writer = TakeWriter(directory)
    writer.write([each for each in sentence if each[1] in (CONFIG, VOICE)])
    for number in range(max(1, round(duration_s / lap_s))):
        shift_ns = round(number * lap_s * NS_PER_S)
        moved = [(ns + shift_ns, topic, shift_stamp(raw, shift_ns)) for ns, topic, raw in lap]
        for start in range(0, len(moved), FLUSH_EVERY):
            writer.write(moved[start : start + FLUSH_EVERY])
            writer.flush()
    writer.close()
    return directory


def measure(*arguments: object) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes of one command."""
    started_s = time.perf_counter()
    command = [sys.executable, "-m", "glovetalk_ros", *map(str, arguments)]
    cpu_s, peak_bytes = -sum(os.times()[2:4]), 0
    # Sampled, because the peak that the system reports for a child includes its parent's.
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak_bytes = max(peak_bytes, process.memory_info().rss)
            time.sleep(0.05)
    if process.returncode:
        raise RuntimeError(f"{command} failed")
    return time.perf_counter() - started_s, cpu_s + sum(os.times()[2:4]), peak_bytes / 2**20


def floor_s(take: Path) -> float:
    started_s = time.process_time()
    with Reader(take) as reader:
        inputs = [each for each in reader.connections if each.topic[1:] in INPUTS]
        for connection, _, raw in reader.messages(inputs):
            typestore().deserialize_cdr(raw, connection.msgtype)
    return time.process_time() - started_s


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--export", action="store_true", help="time the three exports too")
    arguments = parser.parse_args()
    outputs = ["out.wav", *(["out.csv", "out.TextGrid", "out.png"] if arguments.export else [])]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        measure("render", spoken_take(folder / "warm"), "-o", folder / "out.wav")
        print("minutes  output        x real time  x real time (CPU)  CPU / floor  peak MB")
        for name, minutes in (("short", arguments.minutes / 10), ("long", arguments.minutes)):
            take = write_long_take(folder / name, minutes * 60)
            least_s = floor_s(take)
            for output in outputs:
                command = "render" if output == "out.wav" else "export"
                wall_s, cpu_s, peak_mb = measure(command, take, "-o", folder / f"{name}-{output}")
                print(
                    f"{minutes:7g}  {output:12}  {minutes * 60 / wall_s:11.0f}  "
                    f"{minutes * 60 / cpu_s:17.0f}  {cpu_s / least_s:11.2f}  {peak_mb:7.0f}"
                )


if __name__ == "__main__":
    main()
