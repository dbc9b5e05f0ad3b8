"""`glovetalk profiles`: list, inspect, copy, restore and edit profiles."""

import argparse
from collections.abc import Callable
from pathlib import Path

from glovetalk_ros.cli.guided import joined_graph, use_profile
from glovetalk_ros.cli.language_option import add_language
from glovetalk_ros.cli.take_options import add_namespace
from glovetalk_ros.console.keys import sound_keys
from glovetalk_ros.languages import checked_language
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.profiles import Profile, StoredProfile, store
from glovetalk_ros.profiles.builtin import BUILT_IN
from glovetalk_ros.profiles.examples_csv import csv_lines
from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError, choose
from glovetalk_ros.training.confusions import confusion_report
from glovetalk_ros.training.inventory import read_sounds, with_sounds, without_sound


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="List the profiles. This is the default.")

    def add(action: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        summary = action.__doc__
        added = actions.add_parser(action.__name__[1:], help=summary, description=summary)
        added.add_argument("name", help="a profile's name, or a path")
        added.set_defaults(action=action)
        return added

    add(_show)
    add(_copy).add_argument("target", help="a new name, or a path to share")
    add(_remove)
    add(_restore).add_argument("version", nargs="?", type=int, help="default: the last")
    add(_examples).add_argument("-o", "--output", type=Path, metavar="CSV", help="default: print")
    plot = add(_plot)
    plot.add_argument("-o", "--output", type=Path, required=True, help="a .png, .svg or .pdf")
    plot.add_argument("--force", action="store_true", help="replace that file")
    add_language(plot)
    vowels = add(_vowels)
    vowels.add_argument(
        "--move", nargs=3, action="append", default=[], metavar=("VOWEL", "ACROSS", "FORWARD")
    )
    vowels.add_argument("--scale", type=float, default=1.0, help="multiply the plane's size")
    sounds = add(_sounds)
    sounds.add_argument("--add", type=Path, metavar="FILE.yaml", help="new or changed sounds")
    sounds.add_argument("--remove", metavar="SOUND", help="a built-in one loses only its changes")
    add_language(sounds)
    add_namespace(add(_use))


def run(arguments: argparse.Namespace) -> None:
    arguments.action(arguments)


def _list(arguments: argparse.Namespace) -> None:
    for name in store.profile_names():
        try:
            summary = "built in" if name in BUILT_IN else _summary(store.load_profile(name))
        except GloveTalkError as error:
            summary = str(error)
        print(f"{name:<20} {summary}")


def _summary(profile: Profile) -> str:
    examples = profile.examples
    untrained = "" if profile.up_to_date else "; some are not trained yet"
    if not len(examples):
        return "no examples"
    return f"{len(examples)} examples of {len(examples.sound_names)} sounds{untrained}"


def _show(arguments: argparse.Namespace) -> None:
    """Show a profile's shapes, confusions and earlier versions."""
    name = arguments.name
    profile = store.load_profile(name)
    print(f"{name}: {_summary(profile)}")
    print(f"Joints, in {profile.examples.units}: {', '.join(profile.mapping.hand.joints)}")
    for sound in profile.examples.sound_names:
        print(f"  {sound:<6} repetitions: {profile.examples.repetition_count(sound)}")
    for sound in profile.suggested_sounds:
        print(f"  {sound:<6} {profile.fingers.describe(sound)}")
    if len(profile.examples):
        print(*confusion_report(profile).lines(), sep="\n")
    if not store.is_built_in(name):
        print(f"File: {store.profile_path(name)}")
        for number, replaced in StoredProfile(name).history().items():
            print(f"Version {number}, replaced {replaced:%Y-%m-%d %H:%M}")


def _copy(arguments: argparse.Namespace) -> None:
    """Copy a profile, with its examples, to a new name or a file."""
    StoredProfile(arguments.target).create(store.load_profile(arguments.name))
    print(f"Saved {store.profile_path(arguments.target)}")


def _remove(arguments: argparse.Namespace) -> None:
    """Take a profile off the list. Restore brings it back."""
    stored = StoredProfile(arguments.name)
    stored.remove()
    print(f"Removed {arguments.name}. Its versions stay in {stored.versions_dir}")


def _restore(arguments: argparse.Namespace) -> None:
    """Go back to an earlier version. The present one is kept too."""
    number = StoredProfile(arguments.name).restore(arguments.version)
    print(f"Restored version {number} of {arguments.name}.")


def _examples(arguments: argparse.Namespace) -> None:
    """Write out a profile's examples as CSV."""
    examples = store.load_profile(arguments.name).examples
    if not len(examples):
        raise GloveTalkError(f"the profile {arguments.name} has no examples")
    text = "\n".join(csv_lines(examples))
    if not arguments.output:
        print(text)
    elif arguments.output.exists():
        raise GloveTalkError(f"{arguments.output} exists; choose another name")
    else:
        files.write_text(arguments.output, text + "\n")


def _plot(arguments: argparse.Namespace) -> None:
    """Draw the vowels' formants, the gate and the distances between the shapes."""
    from glovetalk_ros.profiles.picture import write_picture

    path = arguments.output
    kind = choose("file type", path.suffix or path.name, (".png", ".svg", ".pdf"))
    if not arguments.force:
        files.refuse_existing(path)
    mapping = store.load_mapping(arguments.name, arguments.language)
    with files.atomic_path(path) as scratch:
        write_picture(mapping, arguments.name, scratch, kind[1:])
    print(f"Wrote {path}")


def _vowels(arguments: argparse.Namespace) -> None:
    """Show the vowel map, move vowels on it, or scale it."""
    profile = store.load_profile(arguments.name)
    try:
        moved = {name.upper(): (float(x), float(y)) for name, x, y in arguments.move}
    except ValueError as error:
        raise GloveTalkError(f"--move takes a vowel and two numbers: {error}") from error
    if moved or arguments.scale != 1:
        stored = StoredProfile(arguments.name)
        profile = stored.change(lambda now: now.with_vowels(moved, arguments.scale))
    print("vowel  across forward    x cm    y cm")
    for name, place in profile.mapping.vowel_map.items():
        x_cm, y_cm = 100 * (place @ profile.mapping.reach.plane_m)
        print(f"{name:<5}{place[0]:8.2f}{place[1]:8.2f}{x_cm:8.1f}{y_cm:8.1f}")


def _sounds(arguments: argparse.Namespace) -> None:
    """List a profile's sounds, or add, change or remove some."""
    name = arguments.name
    if (arguments.add or arguments.remove) and checked_language(arguments.language) != ENGLISH:
        raise GloveTalkError("a profile's own sounds serve every language; leave out --language")
    if arguments.remove:
        StoredProfile(name).change(lambda now: without_sound(now, arguments.remove))
    if arguments.add:
        entries = read_sounds(arguments.add)
        stored = StoredProfile(name, store.load_profile("builtin"))
        stored.change(lambda now: with_sounds(now, entries))
    mapping = store.load_mapping(name, arguments.language)
    sounds, keys = mapping.sounds, sound_keys(mapping)
    print("sound  IPA  key  made by")
    for sound in sounds.names:
        if sound in mapping.vowel_map:
            made_by = "the place {:g}, {:g}".format(*mapping.vowel_map[sound])
        elif sound in mapping.hand.shapes_rad:
            made_by = "a hand shape"
        elif contact := sounds.contact_of(sound):
            made_by = f"the contact {contact}"
        elif sound in sounds.added and sound in sounds.shapes:
            made_by = "nothing yet: `glovetalk capture` records its shape"
        else:
            continue
        key = keys.get(sound) or keys.get(sounds.contact_of(sound), "")
        print(f"{sound:<7}{sounds.ipa(sound):<5}{key:<5}{made_by}")


def _use(arguments: argparse.Namespace) -> None:
    """Give a profile to the running mapper."""
    store.load_mapping(arguments.name)
    with joined_graph(arguments) as node:
        use_profile(node, arguments.name)
