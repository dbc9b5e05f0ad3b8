"""The synthesizer against espeak-ng, one mapper step against NumPy, and `say` as its text grows."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import from_unit
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render

ESPEAK_RATE_HZ = 22050
TEXT = "Please bring me a glass of water, and then open the window a little. "


def least_cpu_s(job: Callable[[], object], runs: int = 7) -> float:
    """Counts the job's child processes too."""

    def used_s() -> float:
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    costs_s = []
    for _ in range(runs):
        start_s = used_s()
        job()
        costs_s.append(used_s() - start_s)
    return min(costs_s)


def espeak_speed(folder: Path) -> float:
    wav = folder / "espeak.wav"
    command = ["espeak-ng", "-v", "en-us", "-w", wav, TEXT * 60]
    cost_s = least_cpu_s(lambda: subprocess.run(command, check=True))
    return soundfile.info(wav).duration / cost_s


def render_speed(duration_s: float) -> float:
    """Every control moves in every frame, and no branch is ever off."""
    phases = np.arange(round(duration_s * RATE_HZ))[:, None] * np.linspace(0.1, 0.3, 10)
    frames = from_unit(0.5 + 0.3 * np.sin(phases))
    frames[:, -1] = 130 + 40 * np.sin(phases[:, -1])
    return duration_s / least_cpu_s(lambda: render(frames, ESPEAK_RATE_HZ))


def mapper_costs_us() -> tuple[float, float, float]:
    """A step alone, a step with its four messages, and the bare networks in NumPy."""
    mapping = load_mapping("builtin")
    gestures, mapper = perform(TEXT * 5, mapping).gestures, Mapper(mapping)
    sensed = (gestures.joints_rad, gestures.position_m, gestures.contacts, gestures.pedal)
    rows = list(zip(*(part.tolist() for part in sensed), strict=True))
    inputs, place = np.zeros((1, mapping.hand.inputs.projection.shape[1])), np.zeros((1, 2))
    stepping_s = whole_s = numpy_s = 0.0
    for tick, (joints_rad, position_m, contacts, pedal) in enumerate(rows):
        now_s, start_s = tick / RATE_HZ, time.perf_counter()
        mapper.set_joints(JOINTS, joints_rad, now_s)
        mapper.set_position(position_m, now_s)
        mapper.set_contacts(contacts, now_s)
        mapper.set_pedal(pedal, now_s)
        set_s = time.perf_counter()
        mapper.step(now_s)
        stepped_s = time.perf_counter()
        mapping.hand.gate(inputs), mapping.hand.consonants(inputs), mapping.vowels(place)
        if tick:  # the first loads the kernels
            numpy_s += time.perf_counter() - stepped_s
            stepping_s += stepped_s - set_s
            whole_s += stepped_s - start_s
    return tuple(1e6 * total_s / (len(rows) - 1) for total_s in (stepping_s, whole_s, numpy_s))


def main() -> None:
    with TemporaryDirectory() as scratch:
        peer = espeak_speed(Path(scratch))
        print(f"espeak-ng: {peer:.0f} s of speech a CPU second")
        for duration_s in (3, 30, 300):
            speed = render_speed(duration_s)
            print(f"voice.render, {duration_s} s: {speed:.0f}, {speed / peer:.1f} times espeak-ng")

        step_us, whole_us, numpy_us = mapper_costs_us()
        print(f"one mapper step: {step_us:.1f} us; with its four messages: {whole_us:.1f} us")
        print(
            f"the three networks alone in NumPy: {numpy_us:.1f} us, {numpy_us / step_us:.1f} times"
        )

        for repeats in (1, 25, 250):
            say = [sys.executable, "-m", "glovetalk_ros", "say", TEXT * repeats]
            say += ["-o", Path(scratch, "say.wav")]
            cost_s = least_cpu_s(lambda say=say: subprocess.run(say, check=True), runs=2)
            print(f"say, {soundfile.info(say[-1]).duration:.0f} s of speech: {cost_s:.2f} CPU s")


if __name__ == "__main__":
    main()
