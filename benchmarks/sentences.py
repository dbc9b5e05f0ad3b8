"""The sets of sentences that are spoken to the recognizers."""

from pathlib import Path

from benchmarks.outside_data import outside

OWN = Path(__file__).with_name("sentences.txt")
# Parts of the Harvard sentences: for fitting, for comparing designs, and for neither.
HARVARD = {"tuning": slice(0, 240), "choosing": slice(240, 280), "harvard": slice(280, 360)}


def sentences(name: str = "own") -> list[str]:
    """The project's own, on which nothing is fitted; a part of the Harvard set; or a file's."""
    if name in HARVARD:
        return outside("harvard_sentences.txt").read_text().splitlines()[HARVARD[name]]
    lines = (OWN if name == "own" else Path(name)).read_text().splitlines()
    return [line for line in lines if line.strip()]
