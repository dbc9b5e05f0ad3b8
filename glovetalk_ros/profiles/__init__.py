"""The stored form of a player's profile, and its store. `training` makes what is in it."""

from glovetalk_ros.profiles.store import (
    StoredProfile,
    checked_name,
    load_mapping,
    load_profile,
    mapping_from_json,
    profile_json,
    profile_names,
)
from glovetalk_ros.training.profile import Profile

__all__ = [
    "Profile",
    "StoredProfile",
    "checked_name",
    "load_mapping",
    "load_profile",
    "mapping_from_json",
    "profile_json",
    "profile_names",
]
