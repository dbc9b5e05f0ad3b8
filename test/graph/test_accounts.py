"""Another account of the same machine, with an ordinary ROS program."""

import os
import socket
import sys
from contextlib import ExitStack
from ipaddress import ip_address

import pytest

from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.doorkeeper import Doorkeeper
from glovetalk_ros.transport.socket_filter import admit_only
from test.live.audio import SILENCE_DB, level_db
from test.live.waiting import wait_for

# It holds a vowel, and says whether any frame has reached it. Its first start opens the log and
# the libraries, which may be closed to the other account.
STRANGER = """
import os, time, rclpy
from glovetalk.msg import FormantFrame
from test.live.outsider import Outsider
def join():
    stranger = Outsider(int(os.environ["ROS_DOMAIN_ID"]), name="stranger")
    stranger.play()
    return stranger, stranger.listen("formants", FormantFrame)
rclpy.init(args=[])
join()[0].close()
os.setuid(65534)
stranger, frames = join()
print("singing")
while not frames:
    time.sleep(0.1)
print("heard a frame")
time.sleep(600)
"""


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another account")
def test_another_account_neither_hears_nor_drives_the_voice_until_it_is_let_in(graph):
    owner = graph.outsider()
    stranger = graph.start(sys.executable, "-c", STRANGER)
    stranger.wait_for_line("singing")
    wait_for(lambda: owner.node.count_publishers("pedal"), "plain DDS to let it in")

    up = graph.up("external")
    owner.health("synthesizer", "playing")
    graph.audio.next(3.5)  # longer than DDS leaves between announcements
    assert level_db(graph.audio.samples()) < SILENCE_DB
    assert owner.say("hello").accepted
    graph.audio.wait_for_sound(0.05)
    assert "heard a frame" not in stranger.output
    for node in up.nodes().values():
        assert {each.laddr.ip for each in node.net_connections("inet")} == {"127.0.0.1"}
        assert not [each for each in node.memory_maps() if each.path.startswith("/dev/shm/fast")]
    up.interrupt()

    graph.node("mapper", env={"GLOVETALK_ACCOUNTS": "all"})
    stranger.wait_for_line("heard a frame")


def test_a_node_refuses_to_run_on_a_profile_that_is_cut_short(graph):
    config = graph.directory / "config"
    config.mkdir()
    program = f"""
from pathlib import Path
from glovetalk_ros.nodes.runtime.base import GloveTalkNode, run_node
from glovetalk_ros.transport import discovery
whole = (discovery.CONFIG_DIR / "fastdds.xml.in").read_text()
discovery.CONFIG_DIR = Path({str(config)!r})
(discovery.CONFIG_DIR / "fastdds.xml.in").write_text(whole[:900])
run_node(lambda: print("joined") or GloveTalkNode("cut"))
"""
    # With no profile Fast DDS announces itself to the network, so it is given none to reach.
    alone = ("unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")
    if graph.start(*alone, "true").wait():
        pytest.skip("this needs a network namespace")
    node = graph.start(*alone, sys.executable, "-c", program)
    assert node.wait() == 2
    assert "private" in node.output
    assert "joined" not in node.output


@pytest.fixture
def bound():
    with ExitStack() as opened:

        def bind(address="127.0.0.1", port=0):
            made = opened.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            made.bind((address, port))
            made.settimeout(30)
            return made

        yield bind


def test_the_kernel_admits_a_sender_by_its_address_and_port(bound):
    receiver, listed, anywhere, unlisted = bound(), bound(), bound("0.0.0.0"), bound()
    same_port = bound("127.0.0.2", listed.getsockname()[1])
    ends = [each.getsockname() for each in (listed, anywhere)]
    admit_only(receiver, [(ip_address(address), port) for address, port in ends])
    senders = {b"unlisted": unlisted, b"same port": same_port, b"one": listed, b"two": anywhere}
    for text, sender in senders.items():
        sender.sendto(text, receiver.getsockname())
    assert {receiver.recv(99), receiver.recv(99)} == {b"one", b"two"}


@pytest.mark.parametrize("read", [False, True])
def test_a_packet_that_came_before_the_ports_were_shut_ends_the_start(bound, read):
    early = bound()
    with Doorkeeper(0) as keeper:
        hidden = bound(port=keeper.hidden_port)
        early.sendto(b"hello", hidden.getsockname())
        if read:
            hidden.recv(99)
        with pytest.raises(GloveTalkError, match="before they were shut"):
            keeper.guard()
