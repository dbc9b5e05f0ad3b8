"""`glovetalk voices`: learn a voice from recordings, and list or remove voices."""

import argparse
import sys
from pathlib import Path

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import config_names
from glovetalk_ros.support.progress import progress
from glovetalk_ros.voice.learned import store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action="list")
    actions = parser.add_subparsers(metavar="ACTION", dest="action")
    learn = actions.add_parser("learn", help="learn a voice, or carry on learning it")
    learn.add_argument("name", metavar="NAME")
    learn.add_argument(
        "folder", metavar="DIR", type=Path, help="metadata.csv of id|text, and wavs/id.wav"
    )
    learn.add_argument("--force", action="store_true", help="replace your voice of that name")
    learn.add_argument("--credit", default="", metavar="TEXT", help="whose voice it is")
    learn.add_argument("--afresh", action="store_true", help="do not start from the voice natural")
    actions.add_parser("list", help="show every voice")
    remove = actions.add_parser("remove", help="delete one of your voices, but not its recordings")
    remove.add_argument("name", metavar="NAME")


def run(arguments: argparse.Namespace) -> None:
    if arguments.action == "learn":
        _learn(arguments)
    elif arguments.action == "remove":
        _remove(store.own_path(arguments.name))
    else:
        lines = {name: _describe(path) for name, path in store.learned_paths().items()}
        lines |= dict.fromkeys(config_names("voices"), "formant")
        width = max(map(len, lines))
        print("\n".join(f"{name:{width}}  {line}" for name, line in lines.items()))


def _learn(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.voice_learning.learning import learn_voice

    path = store.own_path(arguments.name)
    if path.exists() and not arguments.force:
        raise GloveTalkError(f"you have a voice named {path.stem}; add --force to replace it")
    given = (arguments.credit, arguments.afresh)
    with progress(f"Learning {path.stem}", 1.0) as bar:

        def set_aside(name: str, reason: str) -> None:
            bar.write(f"Set aside {name}: {reason}")

        def advance(share: float) -> None:
            bar.update(min(share, 1.0 - bar.n))

        try:
            voice = learn_voice(arguments.folder, path, set_aside, advance, *given)
        except KeyboardInterrupt:
            bar.write("Interrupted. Run the same command to carry on.", file=sys.stderr)
            raise
    print(f"Learned {path.stem} from {voice.speech_s / 60:.1f} minutes of speech. Try:")
    print(f'glovetalk say --voice {path.stem} "Hello, this is my voice."')


def _remove(path: Path) -> None:
    found = [each for each in (path, store.checkpoint_path(path)) if each.exists()]
    if not found:
        raise GloveTalkError(f"you have no voice named {path.stem}; see glovetalk voices list")
    try:
        for each in found:
            each.unlink()
    except OSError as error:
        raise GloveTalkError(f"cannot remove {path}: {error.strerror}") from error
    print(f"Removed {path.stem}. Its recordings are where they were.")


def _describe(path: Path) -> str:
    try:
        voice = store.read_voice(path)
    except GloveTalkError as error:
        return str(error)
    whose = "yours" if path.parent == store.own_dir() else "learned"
    line = f"{whose}, {voice.pitch_hz:.0f} Hz, from {voice.speech_s / 60:.1f} minutes"
    return f"{line}. {voice.credit}" if voice.credit else line
