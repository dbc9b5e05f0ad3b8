"""`glovetalk reproduce`: the paper's errors beside ours."""

import argparse
import json

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.reproduction import reproduce


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list of figure, paper, ours")
    parser.add_argument("--seed", type=int, default=0, help="for the examples and first weights")


def run(arguments: argparse.Namespace) -> None:
    if arguments.seed < 0:
        raise GloveTalkError(f"the seed must be 0 or more, not {arguments.seed}")
    figures = reproduce(arguments.seed)
    if arguments.json:
        print(json.dumps([figure._asdict() for figure in figures], indent=2))
        return
    print(f"{'Mean squared error':<40}{'paper':>8}{'ours':>10}")
    for name, paper, ours in figures:
        print(f"{name:<40}{paper:>8.4f}{ours:>10.1e}  {'met' if ours <= paper else 'missed'}")
    print(
        "Our hands are simulated, with the scatter of four real CyberGlove wearers. The hand shapes"
        "\nand the vowel map are reconstructions, and the target sounds are our own."
    )
