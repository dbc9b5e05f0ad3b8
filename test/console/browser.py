"""Real Chromium on the console of a running graph."""

import os
import shutil
from contextlib import contextmanager

from test.live.waiting import PATIENCE_S

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PHONE_ON_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}
PATIENCE_MS = 1000 * PATIENCE_S
_QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


def launch(browser_type, *switches, env=None, program=None):
    """With a sound server's `env`, it really plays there."""
    heard = {"env": os.environ | env, "ignore_default_args": ["--mute-audio"]} if env else {}
    program = program or shutil.which("chromium")
    return browser_type.launch(executable_path=program, args=[*_QUIET, *switches], **heard)


@contextmanager
def chromium(env=None, program=None):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium, env=env, program=program)
        yield browser
        browser.close()


def start_console(graph, rig="console", *settings, env=None):
    """Start a rig with a console on a free port, and return its address once it can speak."""
    process = graph.up(rig, "console_port:=0", *settings, env=env)
    return process.wait_for_line("The console is at").split()[-1]


def open_page(browser, url, device=LAPTOP):
    """A page whose `problems` collects script errors and requests that leave the console."""
    page = browser.new_page(**device)
    page.set_default_timeout(PATIENCE_MS)
    problems = page.problems = []
    page.on("pageerror", lambda error: problems.append(error.stack))

    def note_error(line):
        if line.type == "error" and not line.text.startswith("WebSocket connection"):
            problems.append(line.text)

    page.on("console", note_error)
    origin = "/".join(url.split("/")[:3])
    page.on("request", lambda asked: asked.url.startswith(origin) or problems.append(asked.url))
    page.goto(url)
    assert not problems, problems
    for node in ("assistant", "synthesizer", "mapper"):
        page.locator("#lamps .lamp", has_text=node).wait_for(state="attached")
    page.locator("#status", has_not_text="No sound: the synthesizer").wait_for(state="attached")
    return page
