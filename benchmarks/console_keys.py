"""From a key in Chromium to the first audio sample over -60 dB, through the console and JACK.

The floor is a bare page, and a bare server that presses the pedal for each key, in front of the
same mapper and synthesizer. Every sound starts from silence. The device's latency is not included.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
import psutil

from benchmarks.stage import cpu_s, require, stage
from test.console.browser import chromium, open_page, start_console

THRESHOLD = 10 ** (-60 / 20)
HELD_S, QUIET_S, WATCHED_S = 0.15, 0.45, 5.0
KEY_TARGET_MS, ENTER_TARGET_MS = 10, 150
PHRASES = ("Please wait.", "I need help.", "Thank you very much.", "Could you open the window?")
LYRICS = "ma see to la boy far eye no key"
ASK_STEP = """(fields) => import("/page/link.js").then(({ request }) => request("step", fields))"""
NOTE_PRESSES = """() => addEventListener(
  "keydown", (event) => (window.pressed_ms = performance.timeOrigin + event.timeStamp), true
)"""
# These only listen, as hidden tabs do.
OPEN_NINE_MORE = """window.others = Array.from(
  { length: 9 }, () => new WebSocket(`ws://${location.host}/ws`)
)"""


def pressed_s(page) -> float:
    """When the last key went down, on the monotonic clock."""
    return page.evaluate("pressed_ms") / 1000 - (time.time() - time.monotonic())


def play(page, *keys: str) -> float:
    for key in keys:
        page.keyboard.down(key)
        time.sleep(HELD_S)
    for key in keys:
        page.keyboard.up(key)
    return pressed_s(page)


def send(page, text: str) -> float:
    page.fill("#phrase", text)
    time.sleep(QUIET_S)
    page.keyboard.press("Enter")
    time.sleep(3 * HELD_S)
    entered_s = pressed_s(page)
    page.click("#stop")
    return entered_s


def delays_ms(server, count: int, trial: Callable[[int], float]) -> np.ndarray:
    """Infinite for a press that made no sound, or that did not come out of silence."""
    from benchmarks.jack_ear import JackEar  # it loads JACK, which is now known to be there

    ear, starts_s = JackEar(server.player_port(), 30 + 3 * count), []
    for number, pause_s in enumerate(np.random.default_rng(0).uniform(0, 0.04, count)):
        time.sleep(QUIET_S + pause_s)
        starts_s.append(trial(number))
    samples, times_s = ear.finish()
    loud_s = np.array([-np.inf, *times_s[np.abs(samples) > THRESHOLD], np.inf])
    firsts = np.searchsorted(loud_s, starts_s)
    delays_s = loud_s[firsts] - starts_s
    clear = (starts_s - loud_s[firsts - 1] > 0.02) & (delays_s < 3 * HELD_S)
    return np.where(clear, 1000 * delays_s, np.inf)


@contextmanager
def on_stage() -> Iterator:
    with stage() as (graph, server), chromium() as browser:
        os.environ.update(server.env)
        yield graph, server, browser


def measure_floor(count: int) -> np.ndarray:
    with on_stage() as (graph, server, browser):
        graph.up("external", "output:=system").wait_for_line("playing on")
        floor = graph.start(sys.executable, "-m", "benchmarks.floor_console")
        page = browser.new_page()
        page.goto(floor.wait_for_line("Running on").split()[3])
        graph.outsider().health("mapper", "mapping")
        page.evaluate(NOTE_PRESSES)
        return delays_ms(server, count, lambda _: play(page, "a"))


def print_cpu(page, browser, nodes: dict[str, psutil.Process]) -> None:
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    groups = ([nodes["console"]], [nodes["mapper"]], [psutil.Process(p["id"]) for p in listed])
    print("Per cent of a core (Chromium draws without a GPU)")
    for doing, text in (("at rest", ""), ("speaking", "She sells sea shells. " * 10)):
        page.fill("#phrase", text)
        page.keyboard.press("Enter")
        before_s = np.array([sum(map(cpu_s, group)) for group in groups])
        time.sleep(WATCHED_S)
        used_s = np.array([sum(map(cpu_s, group)) for group in groups]) - before_s
        node, mapper, drawing = 100 * used_s / WATCHED_S
        print(f"  {doing:9} console {node:.1f}, mapper {mapper:.1f}, Chromium {drawing:.1f}")
    page.click("#stop")
    print(f"The console node holds {nodes['console'].memory_info().rss / 1e6:.0f} MB")


def measure_console(count: int) -> dict[str, np.ndarray]:
    with on_stage() as (graph, server, browser):
        page = open_page(browser, start_console(graph, "console", "output:=system"))
        page.click("#play-tab")  # it has the most to draw
        page.evaluate(NOTE_PRESSES)
        results = {
            "Enter": delays_ms(
                server, max(count // 4, 1), lambda n: send(page, PHRASES[n % len(PHRASES)])
            )
        }
        print_cpu(page, browser, graph.processes[0].nodes())
        page.focus("#pad")
        # A closed stop is silent. What is heard is its opening, by the key that follows.
        for name, keys in (("vowel", "a"), ("hiss", "s"), ("hum", "m"), ("stop", "ta")):
            results[name] = delays_ms(server, count, lambda _, keys=keys: play(page, *keys))
        page.evaluate(ASK_STEP, {"move": "start", "text": LYRICS})
        results["next syllable"] = delays_ms(server, count, lambda _: play(page, "a"))
        page.evaluate(ASK_STEP, {"move": "end"})
        page.focus("#pad")
        page.evaluate(OPEN_NINE_MORE)
        results["vowel, ten tabs"] = delays_ms(server, count, lambda _: play(page, "a"))
        return results


def main() -> None:
    require(chromium="chromium")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=100, help="of each kind")
    count = parser.parse_args().presses
    results = {"floor": measure_floor(count), **measure_console(count)}
    print(f"{'ms':18}{'median':>8}{'p99':>8}{'/ floor':>8}{'missed':>8}  target for p99")
    for name, delays in results.items():
        median, p99 = np.percentile(delays, [50, 99], method="nearest")
        ratio, missed = median / np.median(results["floor"]), np.isinf(delays).sum()
        target_ms = {"floor": "", "Enter": ENTER_TARGET_MS}.get(name, KEY_TARGET_MS)
        print(f"{name:18}{median:8.2f}{p99:8.2f}{ratio:8.2f}{missed:8}  {target_ms}")


if __name__ == "__main__":
    main()
