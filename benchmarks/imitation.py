"""How closely `glovetalk imitate` follows a real speaker's pitch, and its word errors.

DIR is laid out as for `glovetalk voices learn`. Praat measures the pitch of both sounds.
"""

import argparse
from pathlib import Path

import numpy as np
import parselmouth

from benchmarks.intelligibility import print_heading, report
from benchmarks.recognizers import at_listening_rate
from benchmarks.speakers import speaker
from glovetalk_ros.hearing.imitation import imitate
from glovetalk_ros.hearing.sound_file import read_speech
from glovetalk_ros.hearing.spectra import SAMPLE_RATE
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render


def pitch_correlation(said: np.ndarray, made: np.ndarray) -> float:
    """Of the logarithms, at every 10 ms at which both are voiced."""
    times_s = np.arange(0, len(said) / SAMPLE_RATE, 0.01)
    tracks = [
        parselmouth.Sound(samples.astype(float), SAMPLE_RATE).to_pitch(0.01, 60, 500)
        for samples in (said, made)
    ]
    hz = np.array([[track.get_value_at_time(time_s) for time_s in times_s] for track in tracks])
    return float(np.corrcoef(np.log(hz[:, np.isfinite(hz).all(axis=0)]))[0, 1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--count", type=int, help="use only the first so many")
    arguments = parser.parse_args()
    rows = (arguments.folder / "metadata.csv").read_text().splitlines()[: arguments.count]
    names, lines = zip(*(row.split("|")[:2] for row in rows), strict=True)
    mapper = Mapper(load_mapping("builtin"))
    said = [read_speech(arguments.folder / "wavs" / f"{name}.wav") for name in names]
    made = [
        render(mapper.play(imitate(samples, line, mapper.mapping)), SAMPLE_RATE)
        for samples, line in zip(said, lines, strict=True)
    ]
    correlations = list(map(pitch_correlation, said, made))
    print(
        f"Pitch correlation: mean {np.mean(correlations):.2f},",
        f"median {np.median(correlations):.2f}, least {min(correlations):.2f};",
        f"{sum(each >= 0.9 for each in correlations)} of {len(lines)} reach 0.9",
    )
    print_heading(lines)
    for name, sounds in (("the speaker", said), ("imitated", made)):
        report(name, lines, [at_listening_rate(each, SAMPLE_RATE) for each in sounds])
    report("the performer", list(lines), list(map(speaker("performer"), lines)))


if __name__ == "__main__":
    main()
