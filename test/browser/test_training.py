import numpy as np

from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.profiles import load_mapping
from test.browser.using import (
    assert_accessible,
    expect,
    heard,
    middle,
    named,
    on_key,
    share_db,
)
from test.console.browser import start_console

OPEN = [0.0] * len(JOINTS)


def hisses(samples):
    return share_db(samples, 3500, 12000) > -5


def test_a_vowel_is_moved_in_a_named_profile_and_moved_back(console, page):
    named(page, "Train", "tab").click()
    for measuring in ("Capture", "Calibrate", "Re-zero"):
        expect(named(page, measuring)).to_be_hidden()
    hood, who = (middle(page.locator(f"[data-hold={name}]")) for name in ("UH", "UW"))

    def assert_plays_uh(place):
        page.mouse.move(*place)
        page.mouse.down()
        heard(page, console, "UH")
        page.mouse.up()

    named(page, "Move vowels").click()
    named(page, "Perform", "tab").click()
    expect(page.locator("#pad.editing")).to_have_count(0)
    named(page, "Train", "tab").click()
    assert_plays_uh(hood)

    expect(page.locator("#target")).to_contain_text("a new profile, “mine”, and leave “builtin”")
    named(page, "Move vowels").click()
    page.mouse.move(*hood)
    page.mouse.down()
    page.mouse.move(*(gap := (who[0] - 170, who[1] - 20)))
    page.mouse.up()
    named(page, "Save map").click()
    expect(page.locator("#target")).to_contain_text("Changes go to “mine”")
    expect(named(page, "Save map")).to_be_hidden()
    assert_plays_uh(gap)
    assert_accessible(page)

    named(page, "Undo").click()
    expect(page.get_by_label("Profile in use")).to_have_value("builtin")
    assert_plays_uh(hood)
    expect(page.locator("#target")).to_contain_text("a new profile, “mine 2”")


def test_a_glove_is_captured_calibrated_and_zeroed_again(graph, pages):
    page = pages(start_console(graph, "console", "glove:=none"))
    glove, square, prompt = graph.outsider(), page.locator("#square"), page.locator("#prompt")
    # The index and middle fingers alone, bent at their tips, are no built-in shape.
    own_s = [1.6 * (joint[:3] in ("ind", "mid") and joint.endswith("ip")) for joint in JOINTS]
    glove.play(["glove"], joints_rad=OPEN)

    named(page, "Train", "tab").click()
    page.get_by_label("Save changes as").fill("Ann 2")
    page.get_by_label("Sound to capture").select_option("S")
    named(page, "Capture").click()
    assert hisses(graph.audio.wait_for_sound(0.2)), "the target is played"
    named(page, "Record").click()
    expect(prompt).to_contain_text("too like your open hand")
    glove.play(["glove"], joints_rad=own_s)
    for number, answer in ((1, "Backspace"), (1, "Enter"), (2, "Enter"), (3, "Enter")):
        expect(square).to_have_text(f"Get ready {number} of 3")
        page.keyboard.down(" ")
        expect(square).to_have_class("red")
        page.keyboard.up(" ")
        if answer == "Backspace":
            assert_accessible(page)
        page.keyboard.press(answer)
    expect(prompt).to_have_text("Saved. You are playing “Ann 2”.")
    expect(page.locator("#report")).to_contain_text("Cross-validation: 0 of")
    assert hisses(on_key(page, graph, " ", "S"))

    shift_rad = np.resize([0.9, -0.2, 0.5], len(JOINTS))
    glove.play(["glove"], joints_rad=shift_rad.tolist())
    page.keyboard.down(" ")
    expect(named(page, "Re-zero now")).to_be_visible()
    graph.processes[0].wait_for_line("glovetalk rezero")
    page.keyboard.up(" ")
    named(page, "Speak", "tab").click()
    named(page, "Re-zero now").click()
    expect(prompt).to_contain_text("Form your shape for")
    hand = load_mapping(next(graph.directory.rglob("Ann 2.json"))).hand
    second = hand.shapes_rad[prompt.inner_text().split()[4].strip(":.")]
    second_rad = dict(zip(hand.joints, second, strict=True))
    glove.play(["glove"], joints_rad=(shift_rad + [second_rad.get(j, 0) for j in JOINTS]).tolist())
    expect(page.locator("#report")).to_contain_text("Re-zeroed")
    glove.play(["glove"], joints_rad=shift_rad.tolist())
    assert not hisses(on_key(page, graph, " ", "AX"))
    expect(named(page, "Re-zero now")).to_be_hidden()

    named(page, "Calibrate").click()
    expect(square).to_contain_text("1 of 2")
    named(page, "Perform", "tab").click()
    expect(page.get_by_text("Training is under way.")).to_be_visible()
    page.reload()
    expect(square).to_be_visible()
    named(page, "Cancel").click()
    expect(page.locator("#report")).to_have_text("Nothing was changed.")
