"""The Train panel's rules, with a graph that only takes the profile that it is given."""

import asyncio
import json
from dataclasses import replace

import pytest

from glovetalk_ros.console.request import Request
from glovetalk_ros.console.tabs import Tabs
from glovetalk_ros.console.training import Training
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.profiles import StoredProfile, load_mapping, load_profile, profile_json
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.capture import Capture
from test.profiles.hands import simulated
from test.profiles.newcomer import Newcomer


class Panel(Tabs):
    """It stands for the tabs, the graph and what is observed."""

    def __init__(self, in_use, stand_ins=()):
        super().__init__()
        self.shown, self.stand_ins, self.own_reading = {}, stand_ins, Newcomer().reading
        self.training = Training(self, self, self, lambda: 0.0)
        asyncio.run(self.set("mapper", "profile", in_use))
        self.training.tick(0.0)

    def show(self, section, content):
        self.shown[section] = content

    async def set(self, node, name, value):
        self.training.configure(value, load_mapping(value), Settings())

    async def say(self, **options):
        self.first_prompt = self.shown["guide"]
        await self.act("guide", choice="finish")

    def act(self, action, **fields):
        message = json.dumps({"do": action, **fields})
        return self.training.actions[action](Request(message, self.open(), 0.0))

    def ask(self, action, **fields):
        asyncio.run(self.act(action, **fields))


@pytest.fixture(autouse=True)
def two_players(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    profile = replace(load_profile("builtin"), examples=simulated()).trained()
    for name in ("ann", "bob"):
        StoredProfile(name).create(profile)


def test_a_map_is_saved_only_in_the_profile_in_use_and_can_be_undone():
    panel, before = Panel("ann"), profile_json("ann")
    places = load_mapping("ann").vowel_map | {"IH": (-1, 0.9)}
    with pytest.raises(GloveTalkError, match="“bob” is another profile"):
        panel.ask("move_vowels", name="bob", **places)
    panel.ask("move_vowels", name="ann", **places)
    assert profile_json("bob") == before != profile_json("ann")
    panel.ask("restore", name="ann", version=panel.shown["profiles"]["ways_back"][0]["version"])
    assert profile_json("ann") == before


def test_a_new_name_is_asked_for_every_sound_and_copies_no_shapes():
    panel = Panel("ann")
    panel.ask("capture", name="cy", sounds=[], redo=False)
    assert panel.first_prompt["step"] == "1 of 45"
    assert "cy" not in panel.shown["profiles"]["names"]


def test_hands_that_are_made_from_the_profile_are_not_measured():
    panel = Panel("ann", stand_ins=["glove", "tracker", "pedal"])
    assert panel.shown["sensors"] == []
    for action in ("capture", "calibrate", "rezero"):
        with pytest.raises(GloveTalkError, match=r"[Nn]o glove"):
            panel.ask(action, name="ann", sounds=["S"], redo=False, left_hand=False)


def test_examples_kept_before_a_restart_are_offered_for_training():
    Newcomer().capture(Capture(StoredProfile("bob"), ["NG"], 1))
    panel = Panel("builtin")
    assert panel.shown["profiles"]["untrained"] == ["bob"]
    panel.ask("retrain", name="bob")
    assert (panel.shown["profiles"]["untrained"], panel.shown["profiles"]["in_use"]) == ([], "bob")
    assert "NG" in load_mapping("bob").hand.unit_sounds
