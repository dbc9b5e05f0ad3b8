import os
import socket

import pytest

from glovetalk_ros.support.socket_owners import peer_uid


@pytest.mark.parametrize("host", ["127.0.0.1", "::ffff:127.0.0.1"])
def test_a_peer_has_an_owner_only_while_it_holds_its_socket(host):
    with socket.create_server(("127.0.0.1", 0)) as server:
        own = server.getsockname()
        with socket.create_connection((host, own[1])):
            accepted, peer = server.accept()
            assert peer_uid(own, peer) == os.geteuid()
            assert peer_uid(own, ("127.0.0.2", peer[1])) is None
        with accepted:
            assert peer_uid(own, peer) is None
