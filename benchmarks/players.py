"""A sloppier player than the performer, with errors sized by real people and real sensors."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from benchmarks.outside_data import outside
from glovetalk_ros.devices.cyberglove import to_counts, to_radians
from glovetalk_ros.model.sensors import JOINTS, RATE_HZ, Gestures

TIMING_ERROR_S = 0.015
_ERROR_LASTS_S = 0.08  # about one sound
_FINGERS = [slice(0, 4), slice(4, 7), slice(7, 11), slice(11, 15), slice(15, 22)]


def tracker_noise_m() -> float:
    """The jitter of a real FASTRAK on one axis, from the part of its path that is not smooth."""
    paths_m = [
        np.loadtxt(path).reshape(-1, 4, 4)[:, :3, 3] for path in outside("fastrak").glob("*.traj")
    ]
    # White noise grows by the root of 20 in a third difference, and hand movement all but vanishes.
    return float(np.concatenate([np.diff(path, 3, axis=0) for path in paths_m]).std() / 20**0.5)


def sloppy(gestures: Gestures, noise_m: float, generator: np.random.Generator) -> Gestures:
    """Each finger and each other sensor is early or late on its own, and every reading is noisy."""
    rows = np.arange(len(gestures))

    def mistimed(columns: np.ndarray) -> np.ndarray:
        error = gaussian_filter1d(generator.normal(size=len(rows)), _ERROR_LASTS_S * RATE_HZ)
        times = rows + error / np.sqrt(np.mean(error**2)) * TIMING_ERROR_S * RATE_HZ
        return np.column_stack([np.interp(times, rows, column) for column in columns.T])

    joints_rad = np.hstack([mistimed(gestures.joints_rad[:, finger]) for finger in _FINGERS])
    counts = np.rint(to_counts(joints_rad, JOINTS) + generator.normal(size=joints_rad.shape))
    pedal = mistimed(gestures.pedal[:, None])[:, 0] + generator.normal(0, 2 / 1023, len(rows))
    return Gestures(
        to_radians(counts, JOINTS),
        mistimed(gestures.position_m) + generator.normal(0, noise_m, (len(rows), 3)),
        mistimed(gestures.contacts) > 0.5,
        np.clip(pedal, 0, 1),
    )
