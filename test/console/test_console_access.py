"""Who gets in: the account that started the console, and paired browsers until they are revoked."""

import asyncio
import json
import os
import socket
import ssl
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest
from yarl import URL

from glovetalk_ros.cli import main
from glovetalk_ros.console.access import COOKIE, Access
from glovetalk_ros.console.app import ConsoleApp
from glovetalk_ros.console.certificate import Certificate
from glovetalk_ros.console.pairings import INVITATION_S, Pairings
from glovetalk_ros.console.server import serve
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir
from test.console.test_console_server import (
    NotingGraph,
    in_event_loop,
    next_of,
    own_data_folder,  # noqa: F401
    until,
)

PHONE = "127.0.0.2"
NOBODY = 65534


@asynccontextmanager
async def console(port=0, **options):
    app = ConsoleApp(NotingGraph(), data_dir(), lambda: 0.0)
    async with serve(app, Access(Pairings(data_dir()), **options), port) as doors:
        yield doors


def browser(jar=None, trusted=False):
    jar = aiohttp.CookieJar(unsafe=True) if jar is None else jar
    connector = aiohttp.TCPConnector(ssl=trusted, force_close=True)
    return aiohttp.ClientSession(
        cookie_jar=jar, connector=connector, headers={"User-Agent": "iPad"}
    )


def last_link(text):
    return URL([word for word in text.split() if word.startswith("http")][-1])


def routes(doors):
    """A request for each route that the console has."""
    found = {
        (route.method, route.resource.canonical.replace("{", "").replace("}", ""))
        for route in doors.runner.app.router.routes()
    }
    assert {("GET", "/"), ("GET", "/ws"), ("GET", "/sound")} < found
    return found | {("GET", "/page/main.js")}


async def statuses(client, doors, url):
    return {
        (await client.request(verb, url.with_path(path))).status for verb, path in routes(doors)
    }


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make a socket for another account")
@in_event_loop
async def test_another_account_gets_nothing_even_with_the_printed_address():
    async def status(uid, verb, path):
        os.seteuid(uid)
        try:
            own = socket.socket()
        finally:
            os.seteuid(0)
        own.connect((url.host, url.port))
        reader, writer = await asyncio.open_connection(sock=own)
        writer.write(f"{verb} {path} HTTP/1.0\r\nHost: {url.host}\r\n\r\n".encode())
        line = await reader.readline()
        writer.close()
        return int(line.split()[1])

    async with console() as doors:
        url = last_link(doors.greeting())
        assert await status(0, "GET", url.path_qs) == 200
        assert {await status(NOBODY, *route) for route in routes(doors)} == {403}


@pytest.mark.parametrize("options", [{"phone": PHONE}, {"listen": "127.0.0.1"}], ids=str)
@in_event_loop
async def test_a_link_pairs_one_browser_which_stays_paired_until_it_is_revoked(options, capsys):
    jar = aiohttp.CookieJar(unsafe=True)
    async with console(**options) as doors, browser(jar) as phone, browser() as other:
        link = last_link(doors.greeting())
        assert link.scheme == ("https" if "phone" in options else "http")
        assert await statuses(phone, doors, link) == {403}
        for token in ("", "wrong", "é"):
            assert (await phone.get(link.with_query(token=token))).status == 403
        assert (
            await other.get(link.with_query(None), cookies={COOKIE: link.query["token"]})
        ).status == 403
        assert [(await each.get(link)).status for each in (phone, phone, other)] == [200, 200, 403]
    (cookie,) = jar
    assert cookie["httponly"]
    assert int(cookie["max-age"]) > 365 * 24 * 3600
    assert cookie.value not in (data_dir() / "pairings.json").read_text()
    assert not any(path.stat().st_mode & 0o077 for path in data_dir().rglob("*"))

    async with console(link.port, **options) as doors, browser(jar) as phone:
        tab = await phone.ws_connect(link.with_path("/ws"))
        assert (await next_of(tab, "pairing"))["names"] == ["iPad-1"]
        assert main(["pair", "--list"]) == 0
        assert capsys.readouterr().out.startswith("iPad-1 ")
        assert main(["pair", "--remove", "ipad-1"]) == 0
        async for _ in tab:
            pass
        assert await statuses(phone, doors, link) == {403}


@in_event_loop
async def test_the_page_opens_a_door_for_a_phone_for_as_long_as_one_is_paired():
    jar = aiohttp.CookieJar(unsafe=True)
    async with console() as doors, browser() as owner:
        url = URL(doors.url)
        assert "own address" in await (await owner.post(url / "pairing/invite/0.0.0.0")).text()
        link = URL((await (await owner.post(url / "pairing/invite" / PHONE)).json())["url"])
        async with browser(jar) as phone:
            assert (await phone.get(link)).status == 200
            for path in (f"/pairing/invite/{PHONE}", "/pairing/revoke/iPad-1"):
                assert (await phone.post(link.with_path(path))).status == 403
            authority = await (await phone.get(link.with_path("/pairing/glovetalk.crt"))).text()

    trusted = ssl.create_default_context(cadata=authority)
    trusted.verify_flags |= ssl.VERIFY_X509_STRICT
    async with console(url.port) as doors, browser() as owner, browser(jar, trusted) as phone:
        await until(lambda: doors.certificates)
        assert (await phone.get(link.with_query(None))).status == 200
        assert (await owner.post(url / "pairing/revoke/iPad-1")).status == 200
        with pytest.raises(aiohttp.ClientConnectorError):
            await phone.get(link)


@in_event_loop
async def test_a_running_console_honours_the_commands_link_and_fails_closed(capsys):
    async with console() as doors, browser() as phone:
        assert main(["pair", PHONE, "--port", str(doors.port)]) == 0
        link = last_link(capsys.readouterr().out)
        await until(lambda: doors.certificates)
        assert (await phone.get(link)).status == 200
        tab = await phone.ws_connect(link.with_path("/ws"))
        (data_dir() / "pairings.json").write_text(json.dumps({"version": 1, "pairings": [{}]}))
        async for _ in tab:
            pass
        async with phone.ws_connect(f"{doors.url}ws") as own:
            while "pairings.json is damaged" not in (await next_of(own, "pairing"))["problem"]:
                pass


def test_the_command_refuses_an_address_that_this_machine_lacks(capsys):
    assert main(["pair", "203.0.113.9"]) == 1
    assert "not this machine's address" in capsys.readouterr().err
    assert not Pairings(data_dir()).load()


def test_a_link_lasts_an_hour(monkeypatch):
    pairings = Pairings(data_dir())
    token, later_s = pairings.invite(), time.time() + INVITATION_S + 1
    assert pairings.find(token)
    monkeypatch.setattr(time, "time", lambda: later_s)
    assert not pairings.find(token)


def test_a_certificate_is_kept_unless_it_is_damaged():
    first = Certificate(data_dir(), PHONE).fingerprint
    assert Certificate(data_dir(), PHONE).fingerprint == first
    os.truncate(data_dir() / f"certificates/{PHONE}.pem", 700)
    assert Certificate(data_dir(), PHONE).fingerprint != first


@pytest.mark.parametrize("address", ["0.0.0.0", "my-laptop"])
def test_a_phone_address_must_be_one_address(address):
    with pytest.raises(GloveTalkError, match="own address"):
        Access(Pairings(data_dir()), address)
