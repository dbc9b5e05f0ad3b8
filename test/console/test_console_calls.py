"""The commands in docs/calls.md, run as they are written."""

import re
import shlex

from test.live.audio import GrowingAudio, pitch_hz
from test.live.graph import ROOT


def test_the_voice_reaches_a_virtual_microphone_and_the_players_own_speaker(graph, pulse):
    page = (ROOT / "docs/calls.md").read_text()
    commands = re.findall(r"^pactl load-module .*", page, re.MULTILINE)
    assert len(commands) == 3
    for command in commands:
        assert pulse.run(*shlex.split(command)).returncode == 0, command
    assert "Description: Glove-Talk" in pulse.run("pactl", "list", "sources").stdout

    variable, value, arguments = re.search(
        r"^(\w+)=(\w+) glovetalk (.*)", page, re.MULTILINE
    ).groups()
    graph.run(*arguments.split(), "console_port:=0", env=pulse.env | {variable: value})
    assert graph.outsider().say(sound="AA", duration_s=60.0).accepted
    for source in ("glovetalk_microphone", "speaker.monitor"):
        path = graph.directory / f"{source}.wav"
        pulse.record(path, source)
        assert 110 < pitch_hz(GrowingAudio(path).wait_for_sound(0.3)) < 130, source
