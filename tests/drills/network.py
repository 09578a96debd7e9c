"""An address for each container: on loopback, or in namespaces whose links can be made to fail."""

import fcntl
import heapq
import os
import random
import select
import socket
import struct
import subprocess
import threading
import time

UNSHARED = ["unshare", "--map-root-user", "--net", "--mount", "--pid", "--fork", "--kill-child"]
"""What runs under this has a network of its own, and leaves no namespace or process behind."""
_DETOUR = "detour"
_TUNSETIFF, _BARE_PACKETS = 0x400454CA, 0x1001


def can_unshare():
    probe = "mount -t tmpfs none /run; ip netns add probe; ip link add type veth;"
    probe += "ip link add type bridge; ip tuntap add mode tun"
    try:
        return not subprocess.run([*UNSHARED, "sh", "-ec", probe], capture_output=True).returncode
    except OSError:
        return False


class Loopback:
    has_links = False
    detoured_packets = 0

    def __init__(self):
        self._subnet = f"127.{random.randrange(1, 255)}.{random.randrange(255)}"
        self.own_address = f"{self._subnet}.1"
        self.addresses = {}

    @staticmethod
    def has_many_addresses():
        try:
            socket.create_server(("127.0.0.2", 0)).close()
        except OSError:
            return False
        return True

    def add(self, host):
        self.addresses[host] = f"{self._subnet}.{len(self.addresses) + 2}"

    def on(self, host, command):
        return command


def _ip(*lines, host=None):
    where = ["-netns", host] if host else []
    subprocess.run(["ip", *where, "-batch", "-"], input="\n".join(lines), text=True, check=True)


class Namespaces:
    """For use under UNSHARED. The hosts share a bridge.

    Not every kernel has netem, so a failing link is a route through a TUN device, whose packets
    this process drops, or hands to their host late.
    """

    has_links = True
    own_address = "10.77.0.1"

    def __init__(self):
        self.addresses = {}
        self.detoured_packets = 0
        self._devices = {}
        self._delays = {}
        subprocess.run(["mount", "-t", "tmpfs", "none", "/run"], check=True)
        _ip("link set lo up", "link add hub up type bridge")
        _ip(f"address add {self.own_address}/24 dev hub")
        threading.Thread(target=self._carry, daemon=True).start()

    def add(self, host):
        number = len(self.addresses) + 2
        address = self.addresses[host] = f"10.77.0.{number}"
        _ip(
            f"netns add {host}",
            f"link add port{number} up master hub type veth peer name eth0 netns {host}",
        )
        device = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH", _DETOUR.encode(), _BARE_PACKETS))
        _ip(f"link set {_DETOUR} netns {host}")
        devices_up = (f"link set {name} up" for name in ("lo", "eth0", _DETOUR))
        _ip(*devices_up, f"address add {address}/24 dev eth0", host=host)
        no_filter = "for each in /proc/sys/net/ipv4/conf/*/rp_filter; do echo 0 > $each; done"
        subprocess.run(self.on(host, ["sh", "-c", no_filter]), check=True)
        self._devices[socket.inet_aton(address)] = device

    def on(self, host, command):
        return ["nsenter", f"--net=/run/netns/{host}", *command]

    def impair(self, source, target, delay):
        """One way only. With a delay of None, packets vanish without a word."""
        here, there = self.addresses[source], self.addresses[target]
        self._delays[socket.inet_aton(here) + socket.inet_aton(there)] = delay
        _ip(f"route replace {there} dev {_DETOUR} src {here}", host=source)

    def mend(self, source, target):
        _ip(f"route flush {self.addresses[target]}/32", host=source)

    def _carry(self):
        under_way = []
        while True:
            wait = max(0, under_way[0][0] - time.monotonic()) if under_way else 0.2
            for device in select.select(list(self._devices.values()), [], [], wait)[0]:
                packet = os.read(device, 2**16)
                if (ends := packet[12:20]) in self._delays:
                    self.detoured_packets += 1
                    if (delay := self._delays[ends]) is not None:
                        heapq.heappush(under_way, (time.monotonic() + delay, packet))
            while under_way and under_way[0][0] <= time.monotonic():
                packet = heapq.heappop(under_way)[1]
                os.write(self._devices[packet[16:20]], packet)
