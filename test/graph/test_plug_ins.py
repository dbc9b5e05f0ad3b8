"""Drivers from other packages."""

import os
import shutil
import subprocess
import sys
import tty

import pytest

from glovetalk_ros.rigs.drivers import CYBERGLOVE, installed_drivers
from test.live.graph import ROOT


def test_the_example_installs_and_plays(graph, tmp_path):
    source = shutil.copytree(ROOT / "examples/breath_sensor", tmp_path / "source")
    offline = ("--no-index", "--no-build-isolation", "--disable-pip-version-check")
    install = ("pip", "install", *offline, "--target", tmp_path / "site", source)
    subprocess.run([sys.executable, "-m", *install], check=True)
    board, port = os.openpty()
    for descriptor in (board, port):
        graph.callback(os.close, descriptor)
    tty.setraw(port)
    os.set_blocking(board, False)

    path = {"PYTHONPATH": f"{tmp_path / 'site'}:{graph.env['PYTHONPATH']}"}
    keys = ("pedal:=breath_sensor", f"pedal_port:={os.ttyname(port)}", "breath_sensor.silent:=300")
    graph.up("external", *keys, env=path)
    player, pressure = graph.outsider(), 250
    player.play(["glove", "tracker", "contacts"])
    player.node.create_timer(0.02, lambda: os.write(board, b"%d\r\n" % pressure))
    player.health("mapper", "mapping")
    graph.audio.wait_for_silence()
    pressure = 600
    graph.audio.wait_for_sound()


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("leap_motion = glovetalk_ros.rigs.drivers:OSC", ""),
        ("Leap-Motion = glovetalk_ros.rigs.drivers:OSC", "lower-case"),
        ("mapper = glovetalk_ros.rigs.drivers:OSC", "another use"),
        ("cyberglove = stranger:OTHER", "another driver has that name"),
        ("leap_motion = stranger:NOSE", "unknown slot 'nose'"),
        ("leap_motion = stranger:Driver", "must name a"),
        ("leap_motion = absent:DRIVER", "No module named"),
    ],
)
def test_a_faulty_plug_in_is_named_and_left_out(tmp_path, monkeypatch, caplog, entry, cause):
    ours = installed_drivers()
    (tmp_path / "stranger.py").write_text(
        "from glovetalk_ros.rigs.drivers import Driver\n"
        "OTHER, NOSE = Driver('x', ('glove',)), Driver('x', ('nose',))"
    )
    about = tmp_path / "stranger-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: stranger\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[glovetalk.drivers]\n{entry}\n")
    monkeypatch.syspath_prepend(tmp_path)
    found = installed_drivers.__wrapped__()
    assert found.keys() - ours.keys() == (set() if cause else {"leap_motion"})
    assert found["cyberglove"] == CYBERGLOVE
    assert cause in caplog.text
