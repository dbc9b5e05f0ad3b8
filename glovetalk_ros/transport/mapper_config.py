"""The texts in `mapper/config`, to and from what the mapper works with."""

import dataclasses
import json

from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.profiles import mapping_from_json
from glovetalk_ros.support.errors import GloveTalkError

CONFIG_VERSION = 1


def settings_json(settings: Settings) -> str:
    return json.dumps(dataclasses.asdict(settings))


def read_config(version: int, profile: str, settings: str) -> tuple[SpeechMapping, Settings]:
    """Rebuild a mapper's arguments from the fields of a `MapperConfig` message."""
    checked = read_settings(version, settings, Settings())
    return mapping_from_json(profile), checked


def read_settings(version: int, settings: str, others: Settings) -> Settings:
    """Those that the text leaves out are taken from `others`."""
    if version > CONFIG_VERSION:
        raise GloveTalkError(
            f"the mapper's config has version {version}, and this release reads up to"
            f" {CONFIG_VERSION}; upgrade Glove-Talk"
        )
    try:
        return dataclasses.replace(others, **json.loads(settings))
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise GloveTalkError(f"the mapper's settings are damaged: {error}") from error
