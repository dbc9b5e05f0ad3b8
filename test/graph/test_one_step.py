"""Starting with no rig, from the desktop, and with a microphone for calls."""

import configparser
import os
import shutil
import signal
import subprocess
import sys
import urllib.request

import pytest

from glovetalk_ros.cli import main
from glovetalk_ros.rigs.desktop_entry import entry
from glovetalk_ros.rigs.microphone import sink_name
from glovetalk_ros.rigs.rig import load_rig
from test.live.audio import GrowingAudio, pitch_hz
from test.live.waiting import wait_for


def test_no_rig_opens_the_console_and_one_key_makes_a_microphone(graph, pulse, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", str(graph.domain_id))
    modules = pulse.run("pactl", "list", "short", "modules").stdout
    rig = load_rig("console", {})
    # As a launcher that was killed leaves it.
    pulse.run("pactl", "load-module", "module-null-sink", f"sink_name={sink_name(rig)}")
    opened, browser = graph.directory / "opened", graph.directory / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o700)
    env = pulse.env | {"BROWSER": str(browser)}

    up = graph.run("up", "microphone:=true", "console_port:=0", env=env)
    address = wait_for(lambda: opened.exists() and opened.read_text().strip(), lambda: up.output)
    with urllib.request.urlopen(address) as page:
        assert b'id="pad"' in page.read()
    port = address.strip("/").rpartition(":")[2]
    assert graph.run("up", "microphone:=true", f"console_port:={port}", env=env).wait() == 1
    assert opened.read_text().split() == [address, address]

    assert pulse.run("pactl", "list", "sources").stdout.count("Description: Glove-Talk") == 1
    player = graph.outsider()
    wait_for(lambda: player.say(sound="AA", duration_s=60.0).accepted, "the assistant")
    for source in (f"{sink_name(rig)}_microphone", "speaker.monitor"):
        path = graph.directory / f"{source}.wav"
        pulse.record(path, source)
        assert 110 < pitch_hz(GrowingAudio(path).wait_for_sound(0.3)) < 130, source
    os.kill(up.pid, signal.SIGHUP)  # its terminal is closed
    assert up.wait() == 0
    assert pulse.run("pactl", "list", "short", "modules").stdout == modules


def test_a_launcher_is_added_and_removed(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))

    def commands():
        found = {}
        for path in tmp_path.rglob("*.desktop"):
            file = configparser.ConfigParser(interpolation=None)
            file.read(path)
            found[path.parent.name] = file["Desktop Entry"]["Exec"].partition("glovetalk_ros ")[2]
        return found

    assert main(["desktop", "add", "--login", "gamepda"]) == 1
    assert "gamepad" in capsys.readouterr().err
    assert commands() == {}
    assert main(["desktop", "add", "--login"]) == 0
    assert main(["desktop", "add", "voice:=lower"]) == 0
    assert commands() == dict.fromkeys(["applications", "autostart"], "up --open voice:=lower")
    assert main(["desktop", "remove", "--login"]) == 0
    assert commands().keys() == {"applications"}
    assert main(["desktop", "remove"]) == 0
    assert commands() == {}


@pytest.mark.skipif(not shutil.which("gio"), reason="gio is not installed")
def test_a_desktop_hands_on_each_word_as_it_was_typed(tmp_path, monkeypatch):
    words = ['text:=100% "it\'s" $HOME `id` \\n\n\té; %f', "", "~/a b"]
    python = tmp_path / "my python"
    python.write_text('#!/bin/sh\nprintf "%s\\0" "$@" > part && mv part words\n')
    python.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(python))
    path = tmp_path / "a.desktop"
    path.write_text(entry(words, tmp_path).replace("Terminal=true", "Terminal=false"))
    subprocess.run(["gio", "launch", path], check=True)
    wait_for((tmp_path / "words").exists, "the command")
    assert (tmp_path / "words").read_text().split("\0")[2:-1] == words
