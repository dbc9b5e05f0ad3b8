"""Finding, loading and saving profiles. Each is one JSON file, only ever replaced whole."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.inventory import ENGLISH
from glovetalk_ros.profiles.builtin import BUILT_IN, built_in_json
from glovetalk_ros.profiles.encoding import (
    MAX_PROFILE_BYTES,
    decode_mapping,
    decode_profile,
    encode_mapping,
    encode_profile,
    open_sounds,
    reading,
    to_text,
    vowel_maps,
)
from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.inventory import in_language
from glovetalk_ros.training.profile import Profile, check_shapes, check_units

Name = str | Path


def profile_names() -> list[str]:
    """The built-in profiles, then the user's."""
    stems = (path.stem for path in (files.data_dir() / "profiles").glob("*.json"))
    return [*BUILT_IN, *sorted(stem for stem in stems if not stem.startswith("."))]


def untrained_names() -> list[str]:
    """The user's profiles that hold examples which their networks have not seen."""

    def is_untrained(name: str) -> bool:
        # Parsing every profile for each look would hold up the console.
        with suppress(GloveTalkError):
            return '"up_to_date": false' in _text(name)
        return False

    return [name for name in profile_names() if not is_built_in(name) and is_untrained(name)]


def is_built_in(name: Name) -> bool:
    return isinstance(name, str) and name.lower() in BUILT_IN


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
    if is_built_in(text):
        raise GloveTalkError(f"the profile {text!r} is built in; give your own another name")
    return files.data_dir() / "profiles" / f"{checked_name(text)}.json"


def portable_name(name: str) -> str:
    """What to call a profile for a process that has another working folder."""
    return str(profile_path(name).absolute()) if _is_path(name) else name


def profile_exists(name: Name) -> bool:
    path = profile_path(name)
    return os.path.exists(path) and path.stat().st_size > 0  # noqa: PTH110 - Path's own raises


def load_mapping(name: Name, language: str = ENGLISH) -> SpeechMapping:
    """A profile's mapping in a language, if it is fit to be played."""
    with reading(_text(name), f"the profile {name}") as data:
        check_units(data["units"])
        mapping = decode_mapping(data)
        check_shapes(mapping.hand, open_sounds(data, mapping.sounds))
        moved = vowel_maps(data).get(language.strip().lower(), {})
    return in_language(mapping, language, moved)


def profile_json(name: Name, language: str = ENGLISH) -> str:
    """Everything needed to play a profile, without its examples."""
    return to_text(encode_mapping(load_mapping(name, language)))


def mapping_from_json(text: str) -> SpeechMapping:
    with reading(text, "the profile") as data:
        check_units(data["units"])
        return decode_mapping(data)


def load_profile(name: Name) -> Profile:
    with reading(_text(name), f"the profile {name}") as data:
        return decode_profile(data)


def newcomers_profile(in_use: str, mapping: SpeechMapping) -> Profile:
    """Where a new player starts: built-in shapes, and the reach that suits this rig's sensors."""
    tells_joints_apart = True
    with suppress(GloveTalkError):  # the mapper may be on another machine
        tells_joints_apart = bool(load_profile(in_use).fingers.poses)
    kind = "builtin" if tells_joints_apart else "five-finger"
    start = load_profile(in_use if is_built_in(in_use) else kind)
    pitch_hz = start.mapping.reach.neutral_pitch_hz
    reach = replace(mapping.reach, neutral_pitch_hz=pitch_hz, steadying_s=0.0)
    return replace(start, mapping=replace(start.mapping, reach=reach))


@dataclass(frozen=True)
class StoredProfile:
    """One of the user's profiles. Changes wait their turn, so none undoes another."""

    name: Name
    start: Profile | None = None  # what it is until it has been saved; with none, it must exist

    def open(self) -> Profile:
        is_new = not profile_exists(self.name)
        return self.start if is_new and self.start else load_profile(self.name)

    def change(self, edit: Callable[[Profile], Profile], routine: bool = False) -> Profile:
        """Save `edit` of the profile as it is now, and keep the version before.

        A `routine` change loses nothing, as one more repetition does. A run of them keeps only
        the trained version that it began from.
        """
        with files.locked(profile_path(self.name)):
            before = self.open()
            after = edit(before)
            if profile_exists(self.name) and after.fault and not before.fault:
                raise GloveTalkError(f"{self.name} is left as it was: {after.fault}")
            self._write(after, keep_previous=before.up_to_date or not routine)
            return after

    def create(self, profile: Profile) -> None:
        with files.locked(path := profile_path(self.name)):
            if profile_exists(self.name):
                raise GloveTalkError(f"{path} exists; choose another name")
            self._write(profile)

    def restore(self, number: int | None = None) -> int:
        """Go back to an earlier version, by default the last. The present one is kept too."""
        with files.locked(profile_path(self.name)):
            versions = self.versions()
            number = max(versions, default=0) if number is None else number
            if number not in versions:
                known = ", ".join(map(str, versions)) or "none"
                raise GloveTalkError(f"{self.name} has no such earlier version; it has: {known}")
            self._write(load_profile(versions[number]))
            return number

    def remove(self) -> None:
        """Take it off the list. It stays among its earlier versions."""
        with files.locked(path := profile_path(self.name)):
            self._keep_version()
            try:
                path.unlink()
            except OSError as error:
                raise GloveTalkError(f"cannot remove {path}: {error.strerror}") from error

    @property
    def versions_dir(self) -> Path:
        path = profile_path(self.name)
        return path.with_name(f"{path.name}.versions")

    def versions(self) -> dict[int, Path]:
        """The earlier ones by number, oldest first."""
        paths = self.versions_dir.glob("*.json")
        return dict(sorted((int(path.stem), path) for path in paths if path.stem.isdecimal()))

    def history(self) -> dict[int, datetime]:
        """When each earlier version was replaced."""
        versions = self.versions().items()
        return {number: datetime.fromtimestamp(path.stat().st_mtime) for number, path in versions}

    def _write(self, profile: Profile, keep_previous: bool = True) -> None:
        text = to_text(encode_profile(profile)) + "\n"
        with reading(text, f"the new profile {self.name}") as data:
            decode_mapping(data)  # never write what cannot be read back
        if keep_previous and profile_exists(self.name):
            self._keep_version()
        files.write_text(profile_path(self.name), text)

    def _keep_version(self) -> None:
        number = max(self.versions(), default=0) + 1
        files.write_text(self.versions_dir / f"{number}.json", _text(self.name))


def _is_path(name: Name) -> bool:
    return isinstance(name, Path) or bool(re.search(r"[/\\]|\.json$", name, re.IGNORECASE))


def _text(name: Name) -> str:
    if is_built_in(name):
        return built_in_json(str(name).lower())
    path = profile_path(name)
    if not _is_path(name) and not path.exists():
        raise GloveTalkError(
            f"unknown profile {str(name)!r}; give a path, or choose from:"
            f" {', '.join(profile_names())}"
        )
    return files.read_text(path, MAX_PROFILE_BYTES)
