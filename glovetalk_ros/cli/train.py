"""`glovetalk train`: train a profile from a file of examples, or from those that it holds."""

import argparse
from dataclasses import replace

from glovetalk_ros.cli.examples_options import add_examples_options, in_radians, read_examples
from glovetalk_ros.profiles import load_profile, open_profile, save_profile
from glovetalk_ros.training.confusions import confusion_report
from glovetalk_ros.training.designs import DESIGNS

_MOST_ROWS_NAMED = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_examples_options(parser, required=False)
    parser.add_argument(
        "--design",
        type=str.lower,
        choices=DESIGNS,
        help="auto (at first) uses every finger sensor; paper and later are the paper's systems",
    )


def run(arguments: argparse.Namespace) -> None:
    sheet = None
    if arguments.examples:
        profile, sheet = open_profile(arguments.profile), read_examples(arguments.examples)
        profile = replace(profile, examples=sheet.examples, suggests_shapes=False)
    else:
        profile = load_profile(arguments.profile)
    examples = in_radians(profile.examples, arguments.device)
    profile = replace(profile, examples=examples, design=arguments.design or profile.design)
    profile = profile.trained()
    path = save_profile(arguments.profile, profile)

    joints = profile.mapping.hand.joints
    print(f"Trained on {len(examples)} examples in {examples.units}, and saved {path}")
    if unused := [joint for joint in examples.joints if joint not in joints]:
        print(f"Joints that it does not read: {', '.join(unused)}.")
    report = confusion_report(profile)
    print(*report.lines(), sep="\n")
    if sheet and report.strays:
        rows = [str(sheet.row_numbers[index]) for index in report.strays[:_MOST_ROWS_NAMED]]
        more = ", ..." if len(report.strays) > len(rows) else ""
        print(f"The {len(report.strays)} set aside are in rows {', '.join(rows)}{more}.")
