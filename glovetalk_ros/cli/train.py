"""`glovetalk train`: train a profile from a file of examples, or from those that it holds."""

import argparse
from dataclasses import replace

from glovetalk_ros.cli.examples_options import add_examples_options, in_radians, read_examples
from glovetalk_ros.profiles import Profile, StoredProfile, load_profile
from glovetalk_ros.profiles.store import profile_exists, profile_path
from glovetalk_ros.training.confusions import confusion_report
from glovetalk_ros.training.designs import DESIGNS
from glovetalk_ros.training.drift import same_glove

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
    name = arguments.profile
    earlier = load_profile(name) if profile_exists(name) else None
    sheet = arguments.examples and read_examples(arguments.examples, earlier)

    def trained(profile: Profile) -> Profile:
        if sheet:
            profile = replace(profile, examples=sheet.examples, suggests_shapes=False)
        examples, design = in_radians(profile.examples, arguments), arguments.design
        return replace(profile, examples=examples, design=design or profile.design).trained()

    profile = StoredProfile(name, load_profile("builtin") if sheet else None).change(trained)
    examples, joints = profile.examples, profile.mapping.hand.joints
    print(
        f"Trained on {len(examples)} examples in {examples.units}, and saved {profile_path(name)}"
    )
    if profile.fault:
        print(f"It can only be evaluated: {profile.fault}.")
    elif (
        earlier and not earlier.fault and not same_glove(earlier.mapping.hand, profile.mapping.hand)
    ):
        print(
            "These angles do not fit the glove that this profile had, so that glove cannot play"
            f" it now. If they are not its radians, `glovetalk profiles restore {name}` goes back."
        )
    if unused := [joint for joint in examples.joints if joint not in joints]:
        print(f"Joints that it does not read: {', '.join(unused)}.")
    report = confusion_report(profile)
    print(*report.lines(), sep="\n")
    if sheet and report.strays:
        rows = [str(sheet.row_numbers[index]) for index in report.strays[:_MOST_ROWS_NAMED]]
        more = ", ..." if len(report.strays) > len(rows) else ""
        print(f"The {len(report.strays)} set aside are in rows {', '.join(rows)}{more}.")
