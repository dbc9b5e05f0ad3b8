"""The page's buffer of sound, against networks and clocks that are simulated."""

from pathlib import Path

import pytest

from glovetalk_ros.console.server import PAGE_DIR

SIMULATION = Path(__file__).with_name("simulated_link.js").read_text()
ON_A_STEADY_LINK_MS = 20


@pytest.fixture(scope="module")
def simulate(browser):
    page = browser.new_page()
    page.route("**/*", lambda route: route.fulfill(path=PAGE_DIR / "sound_buffer.js"))
    page.goto("http://localhost/")
    yield lambda **link: page.evaluate(SIMULATION, link)
    page.context.close()


@pytest.mark.parametrize(
    ("link", "most_ms"),
    [
        ({"pauses": True}, ON_A_STEADY_LINK_MS),
        ({"drift": 0.002, "seconds": 30}, ON_A_STEADY_LINK_MS + 17),
        ({"drift": -0.002, "seconds": 30}, ON_A_STEADY_LINK_MS + 17),
        ({"jitterMs": 40}, ON_A_STEADY_LINK_MS + 40),
        ({"held": [8.5, 8.54], "pauses": True}, ON_A_STEADY_LINK_MS),
        ({"jitterMs": 80, "jitterUntilS": 3, "seconds": 24, "pauses": True}, ON_A_STEADY_LINK_MS),
    ],
    ids=str,
)
def test_there_is_no_gap_click_or_change_of_pitch_and_delay_does_not_pile_up(
    simulate, link, most_ms
):
    heard = simulate(**link)
    assert heard["gaps"] == 0
    assert heard["roughness"] < 1.05
    assert heard["pitch"] == pytest.approx(1, abs=0.005)
    assert heard["soundS"] > link.get("seconds", 12) * (0.59 if "pauses" in link else 0.98)
    assert heard["delaysMs"][-1] < most_ms


@pytest.mark.parametrize("stall", ["held", "frozen"])
def test_what_was_said_during_a_stall_is_never_played(simulate, stall):
    heard = simulate(**{stall: [5, 8]}, soundS=[4, 7.6])
    assert heard["lastSoundS"] == pytest.approx(5, abs=0.1)
    assert heard["delaysMs"][-1] < ON_A_STEADY_LINK_MS


def test_the_sound_returns_after_the_synthesizers_clock_has_slipped(simulate):
    heard = simulate(slipAtS=5)
    assert heard["gaps"] == 1
    assert heard["soundS"] > 9.5
    assert heard["roughness"] < 2
    assert heard["delaysMs"][-1] < ON_A_STEADY_LINK_MS + 17
