"""`glovetalk capture`: record examples of each hand shape, then train on them."""

import argparse

from glovetalk_ros.cli.guided import END_OF_INPUT, guide, joined_graph, use_profile
from glovetalk_ros.cli.take_options import add_namespace
from glovetalk_ros.profiles import open_profile, retrain
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.capture import TAKES, Capture, undo_sound
from glovetalk_ros.training.confusions import confusion_report

_KEYS = "Enter keeps a take. Or a letter, then Enter: r redo or hear again, s skip, u undo, q quit."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sounds",
        nargs="*",
        metavar="SOUND",
        help="vowel or consonants (default: all that lack takes)",
    )
    parser.add_argument("--profile", metavar="NAME", required=True, help="made if it is new")
    parser.add_argument(
        "--takes", type=int, default=TAKES, help="of each sound (default: %(default)s)"
    )
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--redo", action="store_true", help="replace the sounds' earlier takes")
    change.add_argument("--undo", action="store_true", help="take back the sounds' last capture")
    add_namespace(parser)


def run(arguments: argparse.Namespace) -> None:
    name = arguments.profile
    if arguments.undo:
        _undo(name, arguments.sounds)
        return
    capture = Capture(name, arguments.sounds, arguments.takes, arguments.redo)
    if capture.phase == "done" and open_profile(name).up_to_date:
        print(f"Every sound has {arguments.takes} takes. Name a sound to add more, or use --redo.")
        return
    with joined_graph(arguments) as node:
        node.wait_for_inputs("glove", "pedal")
        played = 0

        def play_target() -> None:
            nonlocal played
            if capture.sound and played != capture.cue:
                played = capture.cue
                if reason := node.play(capture.sound):
                    print(f"  The target cannot be played: {reason}")

        print(_KEYS)
        actions = {"": capture.keep, "r": capture.redo, "s": capture.skip, "u": capture.undo}
        try:
            for answer in guide(node, capture, play_target):
                if answer in ("q", END_OF_INPUT):
                    break
                actions.get(answer, lambda: print(_KEYS))()
        except KeyboardInterrupt:
            print("\nThe takes that you kept are saved. Run capture again to go on, or train.")
            raise
        if open_profile(name).up_to_date:
            print("No take was kept.")
            return
        print(f"Trained and saved {name}.", *confusion_report(retrain(name)).lines(), sep="\n")
        use_profile(node, name)


def _undo(name: str, sounds: list[str]) -> None:
    if not sounds:
        raise GloveTalkError("name the sounds to undo; `glovetalk profiles restore` undoes it all")
    for sound in sounds:
        undo_sound(name, sound)
    print(f"Trained and saved {name}. `glovetalk profiles use` gives it to a running mapper.")
