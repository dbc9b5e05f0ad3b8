"""Real Firefox, through WebDriver BiDi, since Playwright drives only a build of its own."""

import asyncio
import contextlib
import itertools
import json
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor

import aiohttp

from test.live.processes import Process
from test.live.waiting import PATIENCE_S, wait_for

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
ENTER, ESCAPE = "\ue007", "\ue00c"


class Firefox(contextlib.ExitStack):
    """One tab. `problems` collects its script errors."""

    def __init__(self, env):
        super().__init__()
        self.problems, self._ids = [], itertools.count()
        try:
            self._start(env)
        except BaseException:
            self.close()
            raise

    def _start(self, env):
        profile = self.enter_context(tempfile.TemporaryDirectory(prefix="gt-"))
        options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
        process = Process([PROGRAM, *options], os.environ | {"HOME": profile} | env)
        self.callback(process.end)
        address = process.wait_for_line("WebDriver BiDi listening").split()[-1]
        self._thread = self.enter_context(ThreadPoolExecutor(1))  # Playwright has this one's loop
        self._loop = self.enter_context(contextlib.closing(asyncio.new_event_loop()))
        self._run(self._connect(f"{address}/session"))
        self._ask("session.new", capabilities={"alwaysMatch": {"acceptInsecureCerts": True}})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = self._ask("script.evaluate", target={"context": self._tab}, **script)
        assert "result" in answer, answer
        return json.loads(answer["result"]["value"])

    def wait_for_text(self, selector, text):
        read = lambda: self.evaluate(f"document.querySelector({selector!r})?.textContent")  # noqa: E731
        wait_for(lambda: text in (read() or ""), lambda: f"{text!r} in {read()!r}")

    def focus(self, selector):
        self.evaluate(f"document.querySelector({selector!r}).focus()")

    def key(self, key, down):
        self._keys([{"type": "keyDown" if down else "keyUp", "value": key}])

    def type(self, text):
        self._keys([{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def _keys(self, actions):
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self._ask("input.performActions", context=self._tab, actions=[keyboard])

    def _run(self, coroutine):
        patient = asyncio.wait_for(coroutine, PATIENCE_S)
        return self._thread.submit(self._loop.run_until_complete, patient).result()

    async def _connect(self, url):
        session = aiohttp.ClientSession()
        self.callback(lambda: self._run(session.close()))
        self._socket = await session.ws_connect(url)

    def _ask(self, method, **parameters):
        number = next(self._ids)
        self._run(self._socket.send_json({"id": number, "method": method, "params": parameters}))
        while (answer := self._run(self._socket.receive_json())).get("id") != number:
            if (
                answer["params"].get("type") == "javascript"
                and answer["params"]["level"] == "error"
            ):
                self.problems.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]
