"""Finding, loading and saving profiles. Each is one JSON file, only ever replaced whole."""

import os
import re
from pathlib import Path

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.profiles.builtin import BUILT_IN, built_in_json
from glovetalk_ros.profiles.encoding import (
    MAX_PROFILE_BYTES,
    Data,
    decode_mapping,
    encode_mapping,
    reading,
    to_text,
)
from glovetalk_ros.profiles.examples import RADIANS
from glovetalk_ros.profiles.profile import Profile
from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError

Name = str | Path


def profile_names() -> list[str]:
    """The built-in profiles, then the user's."""
    stems = (path.stem for path in (files.data_dir() / "profiles").glob("*.json"))
    return [*BUILT_IN, *sorted(stem for stem in stems if not stem.startswith("."))]


def checked_name(name: str) -> str:
    """A bare name, which cannot reach outside the data folder."""
    if not re.fullmatch(r"\w[\w .-]{0,59}", name) or name.lower().endswith(".json"):
        raise GloveTalkError(
            f"{name!r} cannot name a profile: use up to 60 letters, digits, spaces, '.', '-' and"
            " '_', and start with a letter or a digit"
        )
    return name


def profile_path(name: Name) -> Path:
    """The file of one of the user's profiles. A name with a slash or `.json` is a path."""
    text = str(name)
    if _is_path(name):
        path = Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises for a strange user
        return path / "profile.json" if os.path.isdir(path) else path  # noqa: PTH112 - likewise
    if text.lower() in BUILT_IN:
        raise GloveTalkError(f"the profile {text!r} is built in; give your own another name")
    return files.data_dir() / "profiles" / f"{checked_name(text)}.json"


def portable_name(name: str) -> str:
    """What to call a profile for a process that has another working folder."""
    return str(profile_path(name).absolute()) if _is_path(name) else name


def load_mapping(name: Name) -> SpeechMapping:
    """A profile's mapping, to be played with angles in radians."""
    with reading(_text(name), f"the profile {name}") as data:
        return _playable(data)


def profile_json(name: Name) -> str:
    """Everything needed to play a profile, without its examples."""
    return to_text(encode_mapping(load_mapping(name)))


def mapping_from_json(text: str) -> SpeechMapping:
    with reading(text, "the profile") as data:
        return _playable(data)


def load_profile(name: Name) -> Profile:
    with reading(_text(name), f"the profile {name}") as data:
        return Profile.decode(data)


def open_profile(name: Name) -> Profile:
    """The user's profile of that name or, if there is none yet, the built-in one to start from."""
    return load_profile(name if profile_exists(name) else "builtin")


def open_for_playing(name: Name) -> Profile:
    """As `open_profile`, for work with a live glove."""
    profile = open_profile(name)
    _check_radians(profile.examples.units)
    return profile


def retrain(name: Name) -> Profile:
    """Train a profile on the examples that it holds, and save it."""
    before = load_profile(name)
    profile = before.trained()
    # Capture kept the old networks when it added its first take.
    save_profile(name, profile, keep_previous=before.up_to_date)
    return profile


def profile_exists(name: Name) -> bool:
    path = profile_path(name)
    return os.path.exists(path) and path.stat().st_size > 0  # noqa: PTH110 - Path's own raises


def save_profile(name: Name, profile: Profile, keep_previous: bool = True) -> Path:
    """A change that loses nothing, such as one more take, need not keep the previous version."""
    path, text = profile_path(name), to_text(profile.encode()) + "\n"
    with reading(text, f"the new profile {name}") as data:
        decode_mapping(data)  # never write what cannot be read back
    if keep_previous and profile_exists(name):
        _keep_version(path)
    files.write_text(path, text)
    return path


def remove_profile(name: Name) -> None:
    """Take a profile off the list. It stays among its earlier versions."""
    path = profile_path(name)
    _keep_version(path)
    try:
        path.unlink()
    except OSError as error:
        raise GloveTalkError(f"cannot remove {path}: {error.strerror}") from error


def earlier_versions(name: Name) -> dict[int, Path]:
    """By number, oldest first."""
    paths = versions_dir(name).glob("*.json")
    return dict(sorted((int(path.stem), path) for path in paths if path.stem.isdecimal()))


def versions_dir(name: Name) -> Path:
    path = profile_path(name)
    return path.with_name(f"{path.name}.versions")


def _is_path(name: Name) -> bool:
    return isinstance(name, Path) or bool(re.search(r"[/\\]|\.json$", name, re.IGNORECASE))


def _keep_version(path: Path) -> None:
    text = files.read_text(path, MAX_PROFILE_BYTES)
    number = max(earlier_versions(path), default=0) + 1
    files.write_text(versions_dir(path) / f"{number}.json", text)


def _text(name: Name) -> str:
    if isinstance(name, str) and name.lower() in BUILT_IN:
        return built_in_json(name.lower())
    path = profile_path(name)
    if not _is_path(name) and not path.exists():
        raise GloveTalkError(
            f"unknown profile {str(name)!r}; give a path, or choose from:"
            f" {', '.join(profile_names())}"
        )
    return files.read_text(path, MAX_PROFILE_BYTES)


def _playable(data: Data) -> SpeechMapping:
    _check_radians(data["units"])
    return decode_mapping(data)


def _check_radians(units: str) -> None:
    if units != RADIANS:
        raise GloveTalkError(
            "a profile trained on raw counts cannot be played, since gloves publish radians. If"
            " they are a CyberGlove's counts, train it again with --device cyberglove"
        )
