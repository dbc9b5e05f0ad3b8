"""Seven syllables from "ba" to "da", which differ only in where F2 and F3 start.

python examples/ba_da_continuum.py OUT_DIR
"""

import sys
from pathlib import Path

import numpy as np
from scipy.io import wavfile

from glovetalk_ros.model.controls import F1, F2, F3
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render

STEPS, ROWS, TRANSITION_ROWS, RATE_HZ = 7, 30, 5, 48000
BA_HZ, DA_HZ = (250, 800, 2000), (250, 1700, 3000)

if len(sys.argv) != 2:
    sys.exit(__doc__)
folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
vowel = np.append(load_mapping("builtin").sounds.vowel("AA"), 1.0)  # fully voiced
for step, start_hz in enumerate(np.linspace(BA_HZ, DA_HZ, STEPS), 1):
    frames = np.column_stack([np.tile(vowel, (ROWS, 1)), np.linspace(125, 105, ROWS)])
    glide_hz = np.linspace(start_hz, vowel[[F1, F2, F3]], TRANSITION_ROWS + 1)
    frames[: len(glide_hz), [F1, F2, F3]] = glide_hz
    wavfile.write(folder / f"ba_da_{step}.wav", RATE_HZ, render(frames, RATE_HZ))
