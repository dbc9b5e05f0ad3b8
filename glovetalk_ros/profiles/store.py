"""Finding and loading profiles."""

import hashlib
import json
from pathlib import Path

import numpy as np

from glovetalk_ros import files
from glovetalk_ros.errors import choose
from glovetalk_ros.mapping.model import Mapping
from glovetalk_ros.profiles.encoding import decode_mapping, encode_mapping
from glovetalk_ros.sensors import PAPER_JOINTS

BUILT_IN_JOINTS = {
    "builtin": PAPER_JOINTS,
    "five-finger": ("thumb_mcp", "index_mcp", "middle_mcp", "ring_mcp"),
}


def load_mapping(name: str) -> Mapping:
    return mapping_from_json(profile_json(name))


def mapping_from_json(text: str) -> Mapping:
    return decode_mapping(json.loads(text))


def profile_json(name: str) -> str:
    name = choose("profile", name, BUILT_IN_JOINTS)
    package = Path(__file__).parents[1]
    sources = [
        *(files.CONFIG_DIR / f"{stem}.yaml" for stem in ("hand_shapes", "sounds", "vowel_map")),
        *sorted(package.glob("networks/*.py")),
        *sorted(package.glob("profiles/*.py")),
        package / "mapping/model.py",
        package / "voice/controls.py",
    ]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    path = files.cache_dir() / "profiles" / f"{name}-{digest[:16]}.json"
    if not path.is_file():
        from glovetalk_ros.profiles.builtin import train_built_in

        data = encode_mapping(train_built_in(BUILT_IN_JOINTS[name]))
        files.write_text(path, json.dumps(data, default=np.ndarray.tolist))
    return path.read_text(encoding="utf-8")
