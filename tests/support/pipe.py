"""What stands in for a client's socket, behind a gateway."""

import asyncio

import msgpack


class Pipe(asyncio.Transport):
    def __init__(self):
        super().__init__()
        self.writes = []
        self.unread = 0

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return self.unread

    def write(self, data):
        self.writes.append(data)
        self.unread += len(data)

    def received(self):
        return [msgpack.unpackb(each)["type"] for each in self.payloads()]

    def payloads(self):
        frames, data = [], b"".join(self.writes)
        while data:
            length, start = data[1], 2
            if length > 125:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[2:start])
            frames.append(data[start : start + length])
            data = data[start + length :]
        return frames
