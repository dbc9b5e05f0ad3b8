"""Names for what a node writes, chosen so that nothing written earlier is touched."""

import itertools
from pathlib import Path


def first_unused(path: Path) -> Path:
    """`take.wav`, or else `take-2.wav`, `take-3.wav`, ... An empty file counts as unused."""
    suffix = path.suffix if path.is_file() else ""
    stem = path.name.removesuffix(suffix)
    numbered = (path.with_name(f"{stem}-{number}{suffix}") for number in itertools.count(2))
    return next(
        each
        for each in itertools.chain([path], numbered)
        if not each.exists() or (suffix and each.is_file() and each.stat().st_size == 0)
    )
