"""A small JSON file with a version, such as the phrase book."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from glovetalk_ros.support import files
from glovetalk_ros.support.errors import GloveTalkError

MAX_STORED_BYTES = 16 * 1024 * 1024

Content = dict[str, Any]


@dataclass(frozen=True)
class StoredFile:
    """It is read before each change, so a damaged or newer file is never written over."""

    path: Path
    # The first turns the content of version 1 into that of version 2, and so on.
    upgrades: Sequence[Callable[[Content], Content]] = ()
    # Raises ValueError, TypeError, LookupError or AttributeError for content of the wrong form.
    check: Callable[[Content], object] = dict

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def load(self) -> Content:
        """The content in today's version, less the key "version". With no file yet, it is empty."""
        if not self.path.exists():
            return {}
        text = files.read_limited(self.path, MAX_STORED_BYTES)
        try:
            content: Content = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise GloveTalkError(f"cannot read {self.path}: {error}") from error
        version = content.pop("version", None) if isinstance(content, dict) else None
        if not isinstance(version, int) or not 1 <= version <= self.version:
            raise GloveTalkError(
                f"{self.path} has version {version}; this release reads version {self.version}"
            )
        try:
            for upgrade in self.upgrades[version - 1 :]:
                content = upgrade(content)
            self.check(content)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise GloveTalkError(f"{self.path} is damaged: {error}") from error
        return content

    @contextmanager
    def changing(self) -> Iterator[Content]:
        """Yield the content to be changed in place, and save it if the block succeeds."""
        with files.locked(self.path):
            content = self.load()
            yield content
            text = json.dumps({"version": self.version, **content}, indent=2, ensure_ascii=False)
            # Half of a surrogate pair, which a browser can send, becomes JSON's escape for it.
            encoded = f"{text}\n".encode(errors="backslashreplace")
            if len(encoded) > MAX_STORED_BYTES:
                raise GloveTalkError(f"{self.path} would be over {MAX_STORED_BYTES:,} bytes")
            with files.atomic_path(self.path) as scratch:
                scratch.write_bytes(encoded)
