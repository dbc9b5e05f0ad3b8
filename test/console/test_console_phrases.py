import json

import pytest

from glovetalk_ros.console.phrases import Phrases
from glovetalk_ros.support.errors import GloveTalkError


def test_a_phrase_is_kept_as_it_was_typed(tmp_path):
    text = '<b>"Café"</b> ../../x $(id)'
    Phrases(tmp_path).save("9", text)
    Phrases(tmp_path).save("1", "")
    phrases = Phrases(tmp_path).load()
    assert (phrases["9"], phrases["1"], phrases["2"]) == (text, "", "Yes.")


def test_only_the_digit_keys_take_a_phrase(tmp_path):
    with pytest.raises(GloveTalkError, match="unknown phrase key"):
        Phrases(tmp_path).save("../1", "x")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 1, "phr', "cannot read"),
        (json.dumps({"version": 2, "phrases": {}}), "version 2"),
        (json.dumps({"version": 1, "phrases": {"1": 5}}), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, content, cause):
    path = tmp_path / "phrases.json"
    path.write_text(content)
    with pytest.raises(GloveTalkError, match=cause):
        Phrases(tmp_path).save("1", "new")
    assert path.read_text() == content
