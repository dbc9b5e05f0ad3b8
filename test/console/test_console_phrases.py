import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.console import phrases
from glovetalk_ros.console.phrases import PhraseFile, SavedPhrase
from glovetalk_ros.support.errors import GloveTalkError

BOOK = [SavedPhrase("Hello.", "Everyday", "1"), SavedPhrase("Café, please", "Out & about")]
TEXT = "# Everyday\n[1] Hello.\n\n# Out & about\nCafé, please\n"


def test_a_phrase_is_kept_as_it_was_typed_and_takes_its_key_from_another(tmp_path):
    text = '<b>"Café"</b> ../../x $(id)'
    before = PhraseFile(tmp_path).load()
    PhraseFile(tmp_path).replace(before, phrases.with_phrase(before, SavedPhrase(text, "Odd", "1")))
    book = PhraseFile(tmp_path).load()
    assert (book[0], book[-1]) == (SavedPhrase("Hello."), SavedPhrase(text, "Odd", "1"))


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [("x", "../1", "unknown key"), ("你好", "", "你"), ("a " * 600, "", "at most 1000")],
)
def test_what_could_not_be_said_is_refused_when_it_is_saved(text, key, cause):
    with pytest.raises(GloveTalkError, match=cause):
        phrases.checked(text, "", key)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 1, "phr', "cannot read"),
        (json.dumps({"version": 3, "phrases": {}}), "version 3"),
        (json.dumps({"version": 1, "phrases": {"1": 5}}), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, content, cause):
    path = tmp_path / "phrases.json"
    path.write_text(content)
    with pytest.raises(GloveTalkError, match=cause):
        PhraseFile(tmp_path).replace([], BOOK)
    assert path.read_text() == content


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", " \r\n\r\n").encode(),
        TEXT.replace("# ", "#").encode(),
    ],
)
def test_a_text_file_reads_the_same_however_it_was_saved(content):
    assert phrases.to_text(BOOK) == TEXT
    assert phrases.with_text([], content) == (BOOK, [])


def test_an_import_adds_what_is_new_names_what_it_left_out_and_moves_no_key():
    book, problems = phrases.with_text(BOOK, "Hello.\n[1] Goodbye.\n你好".encode())
    assert book == [*BOOK, SavedPhrase("Goodbye.")]
    assert [problem[:7] for problem in problems] == ["Line 3:"]
    with pytest.raises(GloveTalkError, match="UTF-8"):
        phrases.with_text([], TEXT.encode("cp1252"))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["#", "# ", "1", "no ", "\\", "é", "."]), max_size=5))
def test_whatever_can_be_saved_comes_back_from_its_export(pieces):
    try:
        book = [phrases.checked("".join(pieces) + " yes", "".join(pieces) + "g")]
    except GloveTalkError:
        return
    assert phrases.with_text([], phrases.to_text(book).encode()) == (book, [])
