"""Two test hosts on one machine: network namespaces joined by a cable that can lose packets."""

import contextlib
import shutil
import subprocess
import sys
import uuid
from pathlib import Path

# Fast DDS would otherwise see one machine, and bypass the cable through shared memory.
_SEPARATE = 'mount --bind "$0/shm" /dev/shm && mount --bind "$0/id" /etc/machine-id && exec "$@"'


def can_make_hosts():
    tools = all(map(shutil.which, ("ip", "nft", "unshare"))) and Path("/etc/machine-id").exists()
    return tools and subprocess.run(["unshare", "-nm", "true"], capture_output=True).returncode == 0


class Host:
    def __init__(self, graph, address):
        self.name, self.address, self._graph = f"gt-{uuid.uuid4().hex[:8]}", address, graph
        self._directory = graph.directory / self.name
        (self._directory / "shm").mkdir(parents=True)
        (self._directory / "id").write_text(f"{uuid.uuid4().hex}\n")

    def start(self, *command, env=None):
        inside = ("ip", "netns", "exec", self.name, "sh", "-c", _SEPARATE, self._directory)
        return self._graph.start(*inside, *command, env=env)

    def up(self, rig, *settings, env=None):
        return self.start(sys.executable, "-m", "glovetalk_ros", "up", rig, *settings, env=env)

    def configure(self, command):
        subprocess.run(["ip", "netns", "exec", self.name, *command.split()], check=True)


class Network(contextlib.ExitStack):
    """A context manager with the hosts `stage` and `desk`. Neither can reach anything else."""

    def __init__(self, graph):
        super().__init__()
        self.hosts = self.stage, self.desk = Host(graph, "10.77.0.1"), Host(graph, "10.77.0.2")
        for host in self.hosts:
            subprocess.run(["ip", "netns", "add", host.name], check=True)
            self.callback(subprocess.run, ["ip", "netns", "delete", host.name])
        self.stage.configure(f"ip link add cable type veth peer name cable netns {self.desk.name}")
        for host in self.hosts:
            host.configure(f"ip address add {host.address}/24 dev cable")
            host.configure("ip link set lo up")
            host.configure("ip link set cable up")
            host.configure("ip route add 224.0.0.0/4 dev cable")
            host.configure("nft add table ip faults")
            host.configure("nft add chain ip faults loss { type filter hook input priority 0 ; }")

    def lose(self, percent):
        """Drop this share of the packets, each way. 100 is a partition."""
        for host in self.hosts:
            host.configure("nft flush chain ip faults loss")
            chance = f"numgen random mod 100 < {percent}" if percent < 100 else ""
            if percent:
                host.configure(f"nft add rule ip faults loss iifname cable {chance} drop")
