from test.browser.using import assert_accessible, expect, named, on_key


def test_a_sound_is_added_and_spanish_is_chosen_in_the_page(console, page):
    named(page, "Train", "tab").click()
    page.locator("#profile-name").fill("french")
    page.get_by_text("Add a sound").click()
    for box, text in {"name": "ue", "f2": "1750", "across": "0", "forward": "0,55"}.items():
        page.locator(f"#new-sound-{box}").fill(text)
    assert_accessible(page)
    named(page, "Add sound").click()
    expect(page.locator("#pad [data-hold=UE]")).to_be_visible()
    page.locator("#profile").select_option("builtin")
    expect(page.locator("#pad [data-hold=UE]")).to_have_count(0)

    page.get_by_label("Language").select_option("es")
    try:
        expect(page.locator("#pad .vowel")).to_have_count(5)
        expect(page.get_by_text("Necesito ayuda.").first).to_be_attached()
        on_key(page, console, "j", "X")
    finally:
        page.get_by_label("Language").select_option("en")
    expect(page.locator("#pad .vowel")).to_have_count(11)
