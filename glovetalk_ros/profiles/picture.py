"""A mapping drawn as in the paper: formant surfaces, the gate and the shapes' distances."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from glovetalk_ros.mapping.model import HandNetworks, SpeechMapping
from glovetalk_ros.model.controls import CONTROLS, FORMANTS, from_unit
from glovetalk_ros.model.sensors import VOWEL
from glovetalk_ros.networks.layers import squared_distances

_GRID_STEPS = 120
_MARGIN = 0.15  # of the vowel map, beyond its outermost vowels


def write_picture(mapping: SpeechMapping, title: str, path: Path, kind: str) -> None:
    figure = Figure(figsize=(15, 10), dpi=100, layout="constrained")
    figure.suptitle(title, parse_math=False)
    rows = figure.add_gridspec(2, 1, height_ratios=(4, 5))
    top, bottom = figure.add_subfigure(rows[0]), figure.add_subfigure(rows[1])
    for axes, control in zip(top.subplots(1, len(FORMANTS)), FORMANTS, strict=True):
        _draw_surface(axes, mapping, control)
    gate, distances = bottom.subplots(1, 2)
    _draw_gate(gate, mapping.hand)
    _draw_distances(distances, mapping.hand)
    figure.savefig(path, format=kind)


def _draw_surface(axes: Axes, mapping: SpeechMapping, control: int) -> None:
    places = np.array(list(mapping.vowel_map.values()))
    edges = np.linspace(places.min(axis=0) - _MARGIN, places.max(axis=0) + _MARGIN, _GRID_STEPS)
    across, forward = np.meshgrid(*edges.T)
    hz = from_unit(mapping.vowels(np.stack([across, forward], axis=-1)))[..., control]
    axes.figure.colorbar(axes.contourf(across, forward, hz, 14, cmap="YlGnBu"), label="Hz")
    for name, place in mapping.vowel_map.items():
        box = {"boxstyle": "round", "facecolor": "white", "linewidth": 0}
        axes.text(*place, name, ha="center", va="center", bbox=box, parse_math=False)
    axes.set(title=CONTROLS[control].upper(), xlabel="Across", ylabel="Forward")


def _draw_gate(axes: Axes, hand: HandNetworks) -> None:
    names, open_rad = [name for name in hand.shapes_rad if name != VOWEL], hand.shapes_rad[VOWEL]
    way = np.linspace(0, 1, _GRID_STEPS)[:, None]
    paths_rad = [open_rad + way * (hand.shapes_rad[name] - open_rad) for name in names]
    gates = [hand.gate(hand.inputs(path_rad))[:, 0] for path_rad in paths_rad]
    extent = (0, 1, len(names) - 0.5, -0.5)
    image = axes.imshow(gates, cmap="YlGnBu_r", vmin=0, vmax=1, aspect="auto", extent=extent)
    axes.figure.colorbar(image, label="Probability of a vowel")
    axes.set_yticks(range(len(names)), names)
    axes.set(title="The gate", xlabel="Share of the way from the open hand to the shape")


def _draw_distances(axes: Axes, hand: HandNetworks) -> None:
    inputs = hand.inputs(np.array(list(hand.shapes_rad.values())))
    distances = np.sqrt(np.maximum(squared_distances(inputs, inputs), 0))
    image = axes.imshow(distances, cmap="YlGnBu_r")
    axes.figure.colorbar(image, label="Distance, among the networks' inputs")
    axes.set_xticks(range(len(inputs)), hand.shapes_rad, rotation=90)
    axes.set_yticks(range(len(inputs)), hand.shapes_rad)
    axes.set(title="Between the shapes")
