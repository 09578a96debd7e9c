"""Stands where Docker's DNS would, for the proxy to find the gateways by."""

import socket
import struct
import threading

_HEADER = 12
_ANSWER_FLAGS, _SAME_NAME = 0x8180, 0xC00C


class Names:
    def __init__(self, host, addresses_of):
        self._addresses_of = addresses_of
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind((host, 0))
        self.address = "{}:{}".format(*self._socket.getsockname())
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        while True:
            query, asker = self._socket.recvfrom(512)
            question = query[_HEADER:]
            addresses = self._addresses_of(question[1 : 1 + question[0]].decode())
            header = query[:2] + struct.pack("!5H", _ANSWER_FLAGS, 1, len(addresses), 0, 0)
            record = struct.pack("!HHHIH", _SAME_NAME, 1, 1, 600, 4)
            answers = b"".join(record + socket.inet_aton(each) for each in addresses)
            self._socket.sendto(header + question + answers, asker)
