"""Fit the sounds, the articulator, the performer and the synthesizer to a recognizer."""

import argparse
import itertools
import multiprocessing
from pathlib import Path

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from benchmarks.glove_players import LEARNER, PRACTISED
from benchmarks.key_players import QUICK, STEADY, TAPPING
from benchmarks.sentences import sentences
from glovetalk_ros.support.files import CONFIG_DIR
from tools.fit_voice.gradient import gradients
from tools.fit_voice.numbers import (
    FILES,
    fitted_numbers,
    is_landmark,
    put,
    read_tables,
    write_tables,
)

PLAYERS = (None, PRACTISED, LEARNER, QUICK, STEADY, TAPPING)  # each worker hears all in each step
PULL_HOME = 0.02  # toward the starting numbers, which is all that rare sounds have to go on


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_voice", description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the fitted copies of the config files")
    parser.add_argument("--start", type=Path, default=CONFIG_DIR, help="the config to start from")
    parser.add_argument("--sentences", default="tuning", help="a set, or a file of lines")
    parser.add_argument("--tables", nargs="+", choices=FILES, default=["sounds", "touch"])
    parser.add_argument("--teacher", type=Path, help="a speaker's 0001.wav, ... of the sentences")
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--rate", type=float, default=0.15, help="the first step's size")
    parser.add_argument("--reach", type=float, default=4, help="in steps, from the start")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    lines = sentences(arguments.sentences)

    torch.set_num_threads(1)
    threadpool_limits(1)
    generator = np.random.default_rng(arguments.seed)
    texts = [
        (line, arguments.teacher and arguments.teacher / f"{number:04}.wav")
        for number, line in enumerate(lines, 1)
    ]
    deal = (texts[index] for _ in itertools.count() for index in generator.permutation(len(texts)))
    tables = read_tables(arguments.start)
    numbers = fitted_numbers(tables, arguments.reach)
    numbers = [number for number in numbers if number.keys[0] in arguments.tables]
    numbers = [number for number in numbers if arguments.teacher or not is_landmark(number.keys)]
    start, step, lowest, highest = np.array(
        [(each.start, each.step, each.lowest, each.highest) for each in numbers]
    ).T
    values, mean, square = start, np.zeros(len(numbers)), np.zeros(len(numbers))
    with multiprocessing.get_context("fork").Pool(arguments.workers) as pool:
        for done in range(1, arguments.steps + 1):
            jobs = [
                (tables, numbers, [(player, *next(deal)) for player in PLAYERS], seed)
                for seed in generator.integers(2**32, size=arguments.workers)
            ]
            losses, slopes = map(np.concatenate, zip(*pool.starmap(gradients, jobs), strict=True))
            # One badly heard sentence must not drown the others.
            slope = np.mean(slopes / np.sqrt(np.linalg.norm(slopes, axis=1, keepdims=True) + 1), 0)

            # Adam, with a rate that falls to nothing.
            mean += 0.2 * (slope - mean)
            square += 0.02 * (slope**2 - square)
            spread = np.sqrt(square / (1 - 0.98**done))
            direction = mean / (spread + 0.2 * np.median(spread) + 1e-12)
            direction += PULL_HOME * (values - start) / step
            rate = arguments.rate * (1 - (done - 1) / arguments.steps)
            values = np.clip(values - rate * direction * step, lowest, highest)
            for number, value in zip(numbers, values, strict=True):
                put(tables, number.keys, float(value))
            write_tables(tables, numbers, arguments.out)
            surprises = losses[:, 0].reshape(-1, len(PLAYERS)).mean(axis=0)
            print(f"step {done}: each player's surprise", *surprises.round(1), flush=True)


if __name__ == "__main__":
    main()
