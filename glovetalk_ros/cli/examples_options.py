"""What `train` and `evaluate` share: a profile, a file of examples, and the device behind it."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from glovetalk_ros.model.sensors import SHAPE_SOUNDS
from glovetalk_ros.profiles import Profile
from glovetalk_ros.profiles.examples_csv import Sheet, read_sheet
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.examples import COUNTS, RADIANS, Examples


def add_examples_options(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument(
        "--examples",
        type=Path,
        metavar="CSV",
        required=required,
        help="a sound column and any joint columns, in radians, degrees or raw counts",
    )
    parser.add_argument("--profile", metavar="NAME", required=True, help="a name, or a path")
    units = parser.add_mutually_exclusive_group()
    units.add_argument(
        "--device", choices=["cyberglove"], help="turn this device's raw counts into radians"
    )
    units.add_argument("--degrees", action="store_true", help="turn degrees into radians")


def read_examples(path: Path, profile: Profile | None) -> Sheet:
    sheet = read_sheet(path, profile.mapping.sounds.shapes if profile else SHAPE_SOUNDS)
    if sheet.ignored_columns:
        names = ", ".join(map(repr, sheet.ignored_columns))
        print(f"glovetalk: ignoring columns that are not joints: {names}", file=sys.stderr)
    return sheet


def in_radians(examples: Examples, arguments: argparse.Namespace) -> Examples:
    """Numbers too large for radians stay as they are, unless an option says what they are."""
    if examples.units != COUNTS or not (arguments.device or arguments.degrees):
        return examples
    if arguments.degrees:
        if np.abs(examples.angles).max() > 360:
            raise GloveTalkError("these are not degrees: some are beyond 360")
        return replace(examples, angles=np.radians(examples.angles), units=RADIANS)
    from glovetalk_ros.devices.cyberglove import to_radians

    if examples.angles.min() < 0:
        raise GloveTalkError("these are not a CyberGlove's counts: some are below 0. Try --degrees")
    return replace(examples, angles=to_radians(examples.angles, examples.joints), units=RADIANS)
