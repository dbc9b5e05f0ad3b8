"""A take as a picture: gestures, controls and spectrogram on one time axis."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from glovetalk_ros.model.controls import CONTROLS, F0, FORMANTS, LEVELS, OFF_DB, V
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, Array
from glovetalk_ros.recordings.overview import SAMPLE_RATE, Overview
from glovetalk_ros.recordings.sounds import intervals
from glovetalk_ros.recordings.take_frames import TakeFrames

_FINGERS = ("thumb", "index", "middle", "ring", "little")
_LINE_STYLES = ("-", "--", "-.", ":", (0, (5, 1, 1, 1, 1, 1)))
_SPECTRUM_RANGE_DB = 65
_LONGEST_LABELLED_S = 20


def write_picture(take_frames: TakeFrames, path: Path, kind: str) -> None:
    """Draw in the format that the name's suffix gives."""
    view = Overview(take_frames)
    gestures = ["fingers", "hand", "contacts"] if take_frames.take.sources else []
    panels = [*gestures, "shares", "pitch", "levels", "sounds", "spectrogram"]
    heights = [{"sounds": 0.3, "spectrogram": 3.0}.get(name, 1.0) for name in panels]
    figure = Figure(figsize=(14, 1.1 * sum(heights) + 1), dpi=110, layout="constrained")
    figure.suptitle(take_frames.take.path.resolve().name, parse_math=False)
    axes = figure.subplot_mosaic([[name] for name in panels], sharex=True, height_ratios=heights)
    span_s = (take_frames.start_s, take_frames.end_s)
    if gestures:
        _draw_gestures(axes, view, span_s)
    _draw_controls(axes, view)
    _draw_sound(axes, view, span_s)
    axes["spectrogram"].set(xlabel="Time (s)", xlim=span_s)
    figure.align_ylabels()
    figure.savefig(path, format=kind)


def _draw_gestures(axes: Mapping[str, Axes], view: Overview, span_s: tuple[float, float]) -> None:
    knuckles = {name: view.joints_rad[:, JOINTS.index(f"{name}_mcp")] for name in _FINGERS}
    _plot(axes["fingers"], view, "Knuckles (rad)", knuckles)
    _plot(axes["hand"], view, "Hand (m)", dict(zip("xyz", view.position_m.T, strict=True)))
    contacts = axes["contacts"]
    contacts.imshow(
        view.contacts.T,
        cmap="Greys",
        vmin=0,
        vmax=1,
        aspect="auto",
        interpolation="nearest",
        extent=(*span_s, len(CONTACTS) - 0.5, -0.5),
    )
    contacts.set_yticks(range(len(CONTACTS)), [name.upper() for name in CONTACTS], fontsize=7)
    contacts.set_ylabel("Contacts")


def _draw_controls(axes: Mapping[str, Axes], view: Overview) -> None:
    sounding = _sounding(view)
    shares = {"voicing": sounding[:, V]}
    if np.isfinite(view.pedal).any():
        shares["pedal"] = view.pedal
    _plot(axes["shares"], view, "0 to 1", shares)
    axes["shares"].set_ylim(-0.05, 1.05)
    _plot(axes["pitch"], view, "Pitch (Hz)", {"f0": sounding[:, F0]})
    _plot(axes["levels"], view, "Levels (dB)", {CONTROLS[at]: view.frames[:, at] for at in LEVELS})


def _draw_sound(axes: Mapping[str, Axes], view: Overview, span_s: tuple[float, float]) -> None:
    labels = axes["sounds"]
    labels.set_yticks([])
    if span_s[1] - span_s[0] <= _LONGEST_LABELLED_S:
        for start_s, end_s, sound in intervals(view.sounds, *span_s):
            labels.axvline(start_s, color="0.8", linewidth=0.5)
            if (end_s - start_s) / (span_s[1] - span_s[0]) > 0.005 * len(sound):
                middle_s = (start_s + end_s) / 2
                labels.text(
                    middle_s, 0.5, sound, ha="center", va="center", size=7, parse_math=False
                )
    else:
        labels.set_axis_off()
    spectrogram = axes["spectrogram"]
    loudest_db = max(view.spectra_db.max(), -20)
    spectrogram.imshow(
        view.spectra_db.T,
        cmap="Greys",
        vmin=loudest_db - _SPECTRUM_RANGE_DB,
        vmax=loudest_db,
        aspect="auto",
        origin="lower",
        extent=(*span_s, 0, SAMPLE_RATE / 2),
    )
    formants = {CONTROLS[at]: _sounding(view)[:, at] for at in FORMANTS}
    _plot(spectrogram, view, "Frequency (Hz)", formants)
    spectrogram.set_ylim(0, SAMPLE_RATE / 2)


def _sounding(view: Overview) -> Array:
    """The frames, with gaps where all is silent."""
    audible = (view.frames[:, LEVELS] > OFF_DB).any(axis=1, keepdims=True)
    return np.where(audible, view.frames, np.nan)


def _plot(axes: Axes, view: Overview, label: str, curves: Mapping[str, Array]) -> None:
    for (name, values), style in zip(curves.items(), _LINE_STYLES, strict=False):
        axes.plot(view.times_s, values, label=name, linestyle=style, linewidth=1.1)
    axes.set_ylabel(label)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), fontsize=7, frameon=False)
