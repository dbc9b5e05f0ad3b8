"""What was last chosen in the console. Launching reads this too, so its imports are light."""

from contextlib import suppress
from pathlib import Path

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir
from glovetalk_ros.support.stored import Content, StoredFile

# The name in the file, and the launch key, of each parameter that a rig starts with.
LAUNCH_KEYS = {
    "voice": "voice",
    "profile": "profile",
    "language": "language",
    "scale": "scale",
    "keep_live": "mapper.keep_live",
}
RANGES = {"pace": (0.1, 4.0), "semitones": (-24.0, 24.0), "volume": (0.0, 1.0)}


def _check(content: Content) -> None:
    for name, (lowest, highest) in RANGES.items():
        if not lowest <= content.get(name, highest) <= highest:
            raise ValueError(f"{name} must be from {lowest:g} to {highest:g}")
    texts = [*(content.get(name, "") for name in LAUNCH_KEYS), *content.get("voice_files", [])]
    if not all(isinstance(text, str) for text in texts):
        raise TypeError("names must be text")


def settings_file(folder: Path) -> StoredFile:
    return StoredFile(folder / "console.json", check=_check)


def launch_settings() -> dict[str, str]:
    """Launch keys for a rig with a console, less any that would now keep it from starting."""
    try:
        chosen = settings_file(data_dir()).load()
    except GloveTalkError:
        return {}  # the page names the file and its fault
    settings = {}
    for name, key in LAUNCH_KEYS.items():
        if value := chosen.get(name):
            with suppress(GloveTalkError):
                _try_out(name, value)
                settings[key] = value
    return settings


def _try_out(name: str, value: str) -> None:
    from glovetalk_ros.mapping.settings import Settings

    if name == "voice":
        from glovetalk_ros.voice.timbre import voice_json

        voice_json(value)
    elif name == "profile":
        from glovetalk_ros.profiles import load_mapping

        load_mapping(value)
    elif name == "language":
        from glovetalk_ros.profiles import load_mapping

        load_mapping("builtin", value)
    elif name == "scale":
        Settings(scale=value)
    else:
        Settings(keep_live=tuple(value.split(",")))
