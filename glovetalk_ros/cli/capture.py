"""`glovetalk capture`: record examples of each hand shape, then train on them."""

import argparse

from glovetalk_ros.cli.guided import END_OF_INPUT, run_guide
from glovetalk_ros.cli.language_option import add_language
from glovetalk_ros.cli.take_options import add_namespace
from glovetalk_ros.profiles import Profile, StoredProfile, load_mapping, load_profile
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.capture import REPETITIONS, Capture, without_last_capture

_KEYS = {"": "keep", "r": "redo", "s": "skip", "u": "undo", "q": "finish", END_OF_INPUT: "finish"}
_HELP = (
    "Enter keeps a shape. Or a letter, then Enter: r redo or hear again, s skip, u undo, q quit."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sounds",
        nargs="*",
        metavar="SOUND",
        help="vowel or consonants (default: all that lack repetitions)",
    )
    parser.add_argument("--profile", metavar="NAME", required=True, help="made if it is new")
    parser.add_argument(
        "--repetitions",
        "--takes",
        type=int,
        default=REPETITIONS,
        help="of each sound (default: %(default)s)",
    )
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--redo", action="store_true", help="replace the sounds' earlier examples")
    change.add_argument("--undo", action="store_true", help="take back the sounds' last capture")
    add_language(parser)
    add_namespace(parser)


def run(arguments: argparse.Namespace) -> None:
    shapes = list(
        map(load_mapping("builtin", arguments.language).sounds.shape_of, arguments.sounds)
    )
    if arguments.undo:
        _undo(StoredProfile(arguments.profile), shapes)
        return
    options = shapes, arguments.repetitions, arguments.redo
    try:
        run_guide(arguments, lambda stored, _: Capture(stored, *options), _KEYS, _HELP)
    except KeyboardInterrupt:
        print("\nWhat you kept is saved. Run capture again to go on, or train.")
        raise


def _undo(stored: StoredProfile, sounds: list[str]) -> None:
    if not sounds:
        raise GloveTalkError("name the sounds to undo; `glovetalk profiles restore` undoes it all")

    def undone(profile: Profile) -> Profile:
        for sound in sounds:
            versions = map(load_profile, reversed(stored.versions().values()))
            profile = without_last_capture(profile, sound, versions)
        return profile.trained()

    stored.change(undone)
    print(
        f"Trained and saved {stored.name}. `glovetalk profiles use` gives it to a running mapper."
    )
