"""Saved and recent phrases."""

from test.browser.using import assert_accessible, expect, named, send_phrase, spoken
from test.live.audio import SILENCE_DB, level_db


def test_phrases_are_saved_found_changed_deleted_and_brought_back(page, console, tmp_path):
    box, tiles = named(page, "Phrase", "textbox"), page.locator("#phrases span")
    start_s, markup = console.audio.now_s, "<img src=x onerror=alert(1)> café"
    box.fill("你好")
    named(page, "Save").dblclick()
    page.get_by_label("Words", exact=True).press("Enter")
    expect(page.locator("dialog #problem")).to_contain_text("你")
    assert_accessible(page)
    page.get_by_label("Words", exact=True).fill(markup)
    page.get_by_label("Group", exact=True).fill("Out")
    page.get_by_label("Key", exact=True).select_option("7")
    named(page, "Keep").dblclick()
    named(page, "Out").click()
    expect(tiles).to_have_text([markup])
    assert page.locator("#phrases img").count() == 0
    page.get_by_label("Search").fill("CAFE")
    expect(tiles).to_have_text([markup])

    named(page, "Edit").click()
    with page.expect_download() as download:
        named(page, "Export", "link").click()
    download.value.save_as(tmp_path / "book.txt")
    assert f"# Out\n[7] {markup}\n" in (tmp_path / "book.txt").read_text()
    tiles.click()
    named(page, "Delete").dblclick()
    expect(tiles).to_have_count(0)
    named(page, "Undo").click()
    expect(tiles).to_have_text([markup])

    (tmp_path / "more.txt").write_text("# Out\r\nTwo cafés\r\n你好\r\n")
    page.locator("#import-file").set_input_files(tmp_path / "more.txt")
    expect(page.locator("#problem")).to_contain_text("1 added, and 1 left out. Line 3")
    expect(tiles).to_have_text([markup, "Two cafés"])

    send_phrase(page, "word " * 300)
    expect(page.locator("#problem")).to_contain_text("1500 characters")
    assert len(box.input_value()) == 1500
    assert level_db(console.audio.samples(start_s)) < SILENCE_DB


def test_recent_phrases_complete_what_is_typed_until_they_are_turned_off(page, console):
    box, kept = named(page, "Phrase", "textbox"), console.directory / "data/glovetalk/history.json"
    spoken(page, console, lambda: send_phrase(page, "Ring Zelda"))
    box.press("ArrowUp")
    expect(box).to_have_value("Ring Zelda")
    box.fill("Tell ze")
    page.locator("#completions").get_by_role("button", name="Zelda").click()
    page.keyboard.type("than")
    box.press("ArrowRight")
    expect(box).to_have_value("Tell Zelda thank ")
    assert kept.stat().st_mode & 0o077 == 0

    named(page, "Recent").click()
    expect(page.locator("#phrases span").first).to_have_text("Ring Zelda")
    page.get_by_label("Remember what I say").uncheck()
    expect(page.locator("#phrases span")).to_have_count(0)
    spoken(page, console, lambda: send_phrase(page, "Not Zelda"))
    assert "Zelda" not in kept.read_text()
    page.get_by_label("Remember what I say").check()
