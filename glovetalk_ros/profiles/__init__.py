"""One person's calibration, examples and trained networks."""

from glovetalk_ros.profiles.profile import Profile
from glovetalk_ros.profiles.store import (
    checked_name,
    load_mapping,
    load_profile,
    mapping_from_json,
    open_profile,
    profile_json,
    profile_names,
    retrain,
    save_profile,
)

__all__ = [
    "Profile",
    "checked_name",
    "load_mapping",
    "load_profile",
    "mapping_from_json",
    "open_profile",
    "profile_json",
    "profile_names",
    "retrain",
    "save_profile",
]
