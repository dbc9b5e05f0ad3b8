import pytest

from glovetalk_ros.console.take_shelf import TakeShelf
from glovetalk_ros.support.errors import GloveTalkError


@pytest.fixture
def shelf(tmp_path):
    for name in ("one", "Two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "take.mcap").write_text(name)
    return TakeShelf(tmp_path)


@pytest.mark.parametrize("name", ["two", "", "../one", ".deleted", "a" * 61, "a\x07"])
def test_a_name_that_would_lose_or_hide_a_take_is_refused(shelf, name):
    with pytest.raises(GloveTalkError):
        shelf.rename("one", name)
    assert sorted(shelf.names()) == ["Two", "one"]


def test_an_undone_delete_replaces_nothing_and_one_not_undone_leaves_nothing(shelf, tmp_path):
    shelf.delete("one")
    shelf.rename("Two", "one")
    shelf.undelete()
    kept = {name: (shelf.path(name) / "take.mcap").read_text() for name in shelf.names()}
    assert kept == {"one": "Two", "one-2": "one"}
    shelf.delete("one")
    shelf.empty_bin()
    assert [path.read_text() for path in tmp_path.rglob("*.mcap")] == ["one"]
