"""One person's calibration, examples and trained networks."""

from glovetalk_ros.profiles.store import load_mapping, mapping_from_json, profile_json

__all__ = ["load_mapping", "mapping_from_json", "profile_json"]
