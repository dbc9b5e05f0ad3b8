"""`glovetalk pair`: let a phone or another browser use the console, or take that back."""

import argparse
import time

from glovetalk_ros.console.addresses import (
    DEFAULT_PORT,
    link,
    network_addresses,
    phone_address,
    qr_text,
)
from glovetalk_ros.console.pairings import Pairings
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir


def add_arguments(parser: argparse.ArgumentParser) -> None:
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "address", nargs="?", help="for a phone: this machine's address on their network"
    )
    action.add_argument("--list", action="store_true", help="name the paired browsers")
    action.add_argument("--remove", metavar="NAME", help="revoke one, at once")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="the console's")


def run(arguments: argparse.Namespace) -> None:
    pairings = Pairings(data_dir())
    if arguments.remove is not None:
        pairings.revoke(arguments.remove)
    elif arguments.list:
        for each in pairings.load():
            if each.name:
                print(each.name, time.strftime("%Y-%m-%d %H:%M", time.localtime(each.made_s)))
    elif arguments.address:
        address = phone_address(arguments.address)
        own = network_addresses()
        if address not in own and not address.startswith("127."):
            raise GloveTalkError(
                f"{address} is not this machine's address; it has {', '.join(own) or 'no network'}"
            )
        url = link(address, arguments.port, pairings.invite(address))
        print(f"{qr_text(url)}With the console running, pair a phone within an hour at {url}")
    else:
        url = link("", arguments.port, pairings.invite())
        print(f"Pair this computer's own browser, if the console refuses it, at {url}")
        for address, interface in network_addresses().items():
            print(f"For a phone on the network of {interface}, run: glovetalk pair {address}")
