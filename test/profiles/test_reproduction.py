import json

import numpy as np
import pytest

from benchmarks import hands as real
from benchmarks.outside_data import needs
from glovetalk_ros.devices.cyberglove import to_radians
from glovetalk_ros.model.sensors import PAPER_JOINTS
from glovetalk_ros.training.reproduction import SCATTER_RAD


def test_each_of_the_papers_errors_is_met_and_follows_the_seed(command):
    first, again, other = (
        json.loads(command("reproduce", "--json", "--seed", n)) for n in (1, 1, 2)
    )
    assert [row["paper"] for row in first] == [1e-4, 0.0016, 0.0018, 0.0038, 0.012, 0.005, 0.01]
    assert all(0 < row["ours"] <= row["paper"] for row in first)
    assert first[2]["ours"] < first[3]["ours"] < first[4]["ours"]
    assert first == again != other


@needs("hands")
def test_the_scatter_is_the_real_wearers():
    variances = []
    for training, test in map(real.wearer, (1, 3, 4, 6)):  # wearer 2 drifted as well
        examples = training.joined(test)
        examples = examples.rows(~examples.strays()).only(PAPER_JOINTS)
        angles_rad = to_radians(examples.angles, PAPER_JOINTS)
        variances += [
            angles_rad[examples.sounds == s].var(axis=0, ddof=1) for s in examples.sound_names
        ]
    assert np.sqrt(np.mean(variances, axis=0)) == pytest.approx(SCATTER_RAD, abs=0.001)
