"""The ROS message class of each topic in a take."""

import importlib
from typing import Any

from glovetalk_ros.recordings.topics import TYPES


def message_class(topic: str) -> Any:
    module, _, name = TYPES[topic].replace("/", ".").rpartition(".")
    return getattr(importlib.import_module(module), name)
