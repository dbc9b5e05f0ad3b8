"""`glovetalk words`, as a user runs it."""

import pytest

from glovetalk_ros.cli import main
from glovetalk_ros.performer.text import read_text


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "glovetalk/words.json"


def sounds(text):
    return " / ".join(" ".join(word.phonemes) for each in read_text(text) for word in each.words)


@pytest.mark.parametrize(
    ("word", "saying", "text", "phonemes"),
    [
        ("Siobhan", "shuh-VAWN", "SIOBHAN", "SH AH0 V AO1 N"),
        ("Siobhan", "shiv-AWN", "Siobhán\u2019s", "SH IH0 V AO1 N Z"),
        ("Siobhán", "[sh ah0 v ao1 n]", "siobhan", "SH AH0 V AO1 N"),
        ("Siobhan", "SH AH0 V AO1 N", "Siobhan@C4", "SH AH0 V AO1 N"),
        ("Niamh", "neev", "hi Niamh", "HH AY1 / N IY1 V"),
        ("St. John", "SIN-jun", "St. John", "S IH1 N JH AH0 N"),
        ("read", "red", "to read ready", "T UW1 / R EH1 D / R EH1 D IY0"),
        ("US", "you ess", "us US", "AH1 S / Y UW1 / EH1 S"),
        ("👍", "good 2 go", "👍", "G UH1 D / T UW1 / G OW1"),
        ("two", "tuh", "2", "T AH1"),
        ("ah", "ooh", "[T AH] ah", "T AH1 / UW1"),
        ("李", "lee", "李", "L IY1"),
    ],
)
def test_a_word_is_said_as_it_was_added(word, saying, text, phonemes):
    assert main(["words", "add", word, saying]) == 0
    assert sounds(text) == phonemes


def test_words_are_listed_replaced_and_removed(capsys, stored):
    usual = sounds("Siobhan")
    main(["words", "add", "Siobhan", "bob"])
    assert sounds("Siobhan") == "B AA1 B"
    main(["words", "add", "siobhan", "tom"])
    assert sounds("Siobhan") == "T AA1 M"
    capsys.readouterr()
    main(["words", "list"])
    assert capsys.readouterr().out == "siobhan  tom\n"
    assert stored.stat().st_mode & 0o077 == 0
    assert main(["words", "remove", "SIOBHAN"]) == 0
    assert sounds("Siobhan") == usual


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["add", "Ann", "[AE1 Q]"], "unknown phoneme 'Q'"),
        (["add", "Ann", "AE1 NN"], "unknown phoneme 'NN'"),
        (["add", "Ann", "..."], "nothing to say"),
        (["add", " ", "ann"], "a word has from 1"),
        (["remove", "Ann"], "not one of your words"),
    ],
)
def test_mistakes_are_named(capsys, stored, words, cause):
    assert main(["words", *words]) == 1
    assert cause in capsys.readouterr().err
    assert not stored.exists()


def test_a_damaged_file_is_named_and_kept(capsys, stored):
    stored.parent.mkdir()
    stored.write_text('{"version": 1, "words": {"a": 5}}')
    assert main(["words", "add", "Ann", "an"]) == 1
    assert f"{stored} is damaged" in capsys.readouterr().err
    assert '"a": 5' in stored.read_text()
