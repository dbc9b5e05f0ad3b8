"""A take as a Praat TextGrid: the sounds that were made, and those that the performer meant."""

from collections.abc import Iterable
from pathlib import Path

from glovetalk_ros.recordings.meant import meant_segments
from glovetalk_ros.recordings.sounds import intervals, sound_of
from glovetalk_ros.recordings.take_frames import TakeFrames
from glovetalk_ros.transport.topics import MEANT

Interval = tuple[float, float, str]


def write_textgrid(take_frames: TakeFrames, path: Path) -> None:
    """Write interval tiers, timed like the audio that `render` makes with the same choices."""
    end_s = round(take_frames.end_s - take_frames.start_s, 6)
    changes = (
        (round(time_s - take_frames.start_s, 6), sound_of(take_frames, frame))
        for time_s, frame in take_frames.frames("Writing the TextGrid")
    )
    made = list(intervals(changes, 0.0, end_s))
    tiers = {"sounds" if take_frames.state else "nearest_sounds": made}
    if MEANT in take_frames.take.topics:
        tiers |= _meant_tiers(take_frames, end_s)
    lines = [
        *('File type = "ooTextFile"', 'Object class = "TextGrid"', ""),
        *("xmin = 0", f"xmax = {end_s:.6f}", "tiers? <exists>", f"size = {len(tiers)}", "item []:"),
    ]
    for number, (name, tier) in enumerate(tiers.items(), 1):
        head = ('class = "IntervalTier"', f'name = "{name}"', "xmin = 0", f"xmax = {end_s:.6f}")
        lines += _block(f"item [{number}]:", 1, [*head, f"intervals: size = {len(tier)}"])
        for index, (start_s, stop_s, text) in enumerate(tier, 1):
            quoted = text.replace('"', '""')
            fields = (f"xmin = {start_s:.6f}", f"xmax = {stop_s:.6f}", f'text = "{quoted}"')
            lines += _block(f"intervals [{index}]:", 2, fields)
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")


def _block(title: str, depth: int, fields: Iterable[str]) -> list[str]:
    return ["    " * depth + title, *("    " * (depth + 1) + field for field in fields)]


def _meant_tiers(take_frames: TakeFrames, end_s: float) -> dict[str, list[Interval]]:
    sounds, words = [(0.0, "")], [(0.0, "")]
    for each in meant_segments(take_frames.take):
        start_s, stop_s = (
            round(min(max(time_s - take_frames.start_s, 0.0), end_s), 6)
            for time_s in (each.start_s, each.end_s)
        )
        sounds += [(start_s, each.sound), (stop_s, "")]
        if each.first or words[-1][0] < start_s or len(words) == 1:
            words.append((start_s, each.word))
        else:
            words.pop()  # the word goes on
        words.append((stop_s, ""))
    return {"meant_sounds": _spans(sounds, end_s), "words": _spans(words, end_s)}


def _spans(starts: list[tuple[float, str]], end_s: float) -> list[Interval]:
    ends_s = [*(start_s for start_s, _ in starts[1:]), end_s]
    spans = zip(starts, ends_s, strict=True)
    return [(start_s, stop_s, text) for (start_s, text), stop_s in spans if stop_s > start_s]
