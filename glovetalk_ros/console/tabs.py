"""What the open tabs have yet to be told. Nothing here ever waits for one of them."""

import asyncio
import json


class Tab:
    """Holds only the newest news of each section, so a slow tab skips ahead and costs nothing."""

    def __init__(self) -> None:
        self._unsent: dict[str, str] = {}
        self._has_news = asyncio.Event()

    def tell(self, section: str, content: object) -> None:
        self.tell_json(section, json.dumps(content))

    def tell_json(self, section: str, text: str) -> None:
        self._unsent[section] = text
        self._has_news.set()

    async def next_message(self) -> str:
        """A JSON object of every section that has changed since the last call."""
        await self._has_news.wait()
        self._has_news.clear()
        unsent, self._unsent = self._unsent, {}
        return "{" + ",".join(f'"{section}":{text}' for section, text in unsent.items()) + "}"


class Tabs:
    """The state that all tabs share, by section. A new tab is told all of it."""

    def __init__(self) -> None:
        self._open: set[Tab] = set()
        self._shown: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._open)

    def open(self) -> Tab:
        tab = Tab()
        for section, text in self._shown.items():
            tab.tell_json(section, text)
        self._open.add(tab)
        return tab

    def close(self, tab: Tab) -> None:
        self._open.remove(tab)

    def tell(self, section: str, content: object) -> None:
        """News for the tabs that are open now, which a later one will not get."""
        for tab in self._open:
            tab.tell(section, content)

    def show(self, section: str, content: object) -> None:
        text = json.dumps(content)
        if text != self._shown.get(section):
            self._shown[section] = text
            for tab in self._open:
                tab.tell_json(section, text)
