"""Seven vowels in equal steps from "heed" to "had", at one level and with soft edges.

python examples/vowel_continuum.py OUT_DIR
"""

import sys
from pathlib import Path

import numpy as np
from scipy.io import wavfile

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.sensors import Gestures
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render

STEPS, ROWS, RATE_HZ, LEVEL_RMS = 7, 40, 48000, 0.1
EDGE = np.sin(np.linspace(0, np.pi / 2, RATE_HZ // 50)) ** 2  # 20 ms

if len(sys.argv) != 2:
    sys.exit(__doc__)
folder, mapping = Path(sys.argv[1]), load_mapping("builtin")
folder.mkdir(exist_ok=True)
places = np.linspace(mapping.vowel_map["IY"], mapping.vowel_map["AE"], STEPS)
for step, place in enumerate(places, 1):
    gestures = Gestures(
        joints_rad=np.zeros((ROWS, 22)),  # an open hand
        position_m=mapping.reach.position_m(np.tile(place, (ROWS, 1)), np.full(ROWS, 120.0)),
        contacts=np.zeros((ROWS, 9), bool),
        pedal=np.ones(ROWS),
    )
    samples = render(Mapper(mapping).play(gestures), RATE_HZ)
    samples[: len(EDGE)] *= EDGE
    samples[-len(EDGE) :] *= EDGE[::-1]
    samples *= LEVEL_RMS / np.sqrt(np.mean(samples**2))
    wavfile.write(folder / f"vowel_{step}.wav", RATE_HZ, samples)
