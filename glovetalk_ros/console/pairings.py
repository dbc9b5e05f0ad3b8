"""The browsers that have been paired, and the links that would pair one.

The file holds only digests of their secrets. The console and `glovetalk pair` share it.
"""

import hashlib
import itertools
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from glovetalk_ros.support.errors import choose
from glovetalk_ros.support.stored import Content, StoredFile

INVITATION_S = 3600
MAX_INVITATIONS = 20
_KINDS = ("iPhone", "iPad", "Android", "CrOS", "Windows", "Mac", "Linux")


@dataclass(frozen=True)
class Pairing:
    """Until it has a name, it is only an invitation."""

    digest: str
    made_s: float
    address: str = ""  # where every console must listen for it
    name: str = ""


class Pairings:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = StoredFile(folder / "pairings.json", check=_valid)

    def load(self) -> list[Pairing]:
        return _valid(self._file.load())

    def find(self, secret: str) -> Pairing | None:
        return next((each for each in self.load() if each.digest == _digest(secret)), None)

    def invite(self, address: str = "") -> str:
        """A token that pairs the first browser to bring it."""
        token = secrets.token_urlsafe(16)
        with self._changing() as pairings:
            pairings.append(Pairing(_digest(token), time.time(), address))
            for oldest in [each for each in pairings if not each.name][:-MAX_INVITATIONS]:
                pairings.remove(oldest)
        return token

    def accept(self, invitation: Pairing, user_agent: str) -> str:
        """The secret of the new pairing, or nothing if another browser was quicker."""
        secret = secrets.token_urlsafe(32)
        kind = next((kind for kind in _KINDS if kind in user_agent), "Browser")
        with self._changing() as pairings:
            if invitation not in pairings:
                return ""
            pairings.remove(invitation)
            taken = {each.name for each in pairings}
            names = (f"{kind}-{number}" for number in itertools.count(1))
            name = next(name for name in names if name not in taken)
            pairings.append(replace(invitation, digest=_digest(secret), name=name))
        return secret

    def revoke(self, name: str) -> None:
        """Links that are still unused go too, since that browser may have seen them."""
        with self._changing() as pairings:
            name = choose("paired browser", name, [each.name for each in pairings if each.name])
            pairings[:] = [each for each in pairings if each.name not in (name, "")]

    @contextmanager
    def _changing(self) -> Iterator[list[Pairing]]:
        with self._file.changing() as content:
            pairings = _valid(content)
            yield pairings
            content["pairings"] = list(map(asdict, pairings))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _valid(content: Content) -> list[Pairing]:
    pairings = [
        Pairing(str(each["digest"]), float(each["made_s"]), str(each["address"]), str(each["name"]))
        for each in content.get("pairings", [])
    ]
    return [each for each in pairings if each.name or abs(time.time() - each.made_s) < INVITATION_S]
