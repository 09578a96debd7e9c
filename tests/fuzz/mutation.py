"""Small changes to a sound input: to its bytes, to its words, or to the values that it encodes."""

import copy
import json
import re

import msgpack

NUMBERS = [0, 1, -1, 2, 7, 100, 255, 256, 10**9, 2**31, 2**32, 2**53, 2**63, -(2**63), 2**64 - 1]
TEXTS = ["", " ", "\0", "\n", "?", "a" * 16, "é", "ß", "İ", "²", "٣", "\u202e", "😀", "A" * 300]
VALUES = [*NUMBERS, *TEXTS, None, True, False, 0.5, 1e300, float("nan"), float("inf"), [], {}]
BYTES = [
    *(str(each).encode() for each in [*VALUES, "9" * 5000, "\ufeff", "\r", "\t", "\u2028", "\x85"]),
    *(b"\xff", b"\xc1", b"\xed\xa0\x80", b"\\ud800", b"&#0;", b"&#10;", b"&a;", b'"', b"\\"),
    *(b"\x91" * 2000, b"[" * 2000, b"\xdd\xff\xff\xff\xff", b"\xd6\xff\0\0\0\0", b"\xd4\1\0"),
]


def of_bytes(data, random):
    pieces = random.choice([re.findall(rb"\w+|\W", data), data.splitlines(keepends=True)]) or [b""]
    at, other = random.randrange(len(pieces)), random.choice(pieces)
    match random.randrange(9):
        case 0:
            del pieces[at : at + random.choice([1, 1, 2, 5, len(pieces)])]
        case 1 | 2:
            pieces[at] = other
        case 3:
            pieces.insert(at, other)
        case 4:
            pieces[at] = random.choice(BYTES)
        case 5:
            pieces.insert(at, random.choice(BYTES))
        case 6:
            pieces[at] = random.choice([pieces[at].swapcase(), pieces[at][::-1], pieces[at][1:]])
        case 7:
            # Long runs are what a slow pattern chokes on.
            run = b"".join(pieces[at : at + random.randint(1, 3)])
            pieces.insert(at, run * (random.choice([30, 300, 50_000]) // (len(run) + 1)))
        case _:
            changed = bytearray(pieces[at] or b" ")
            changed[random.randrange(len(changed))] = random.randrange(256)
            pieces[at] = bytes(changed)
    return b"".join(pieces)


def of_msgpack(data, random):
    return _of_tree(data, random, msgpack.unpackb, msgpack.packb, [*VALUES, b"", b"x" * 32])


def of_json(data, random):
    return _of_tree(data, random, json.loads, _as_json, [*VALUES, "\ud800", 10**400])


def _as_json(tree):
    return json.dumps(tree).encode()


def _of_tree(data, random, load, dump, values):
    if random.random() < 0.1:
        return of_bytes(data, random)
    try:
        slots = list(_slots(root := [load(data)]))
        parent, key = random.choice(slots)
        _change(parent, key, random, slots, values)
        return dump(root[0])
    except (ValueError, TypeError, IndexError, OverflowError, RecursionError):
        return of_bytes(data, random)


def _slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _slots(node[key])


def _change(parent, key, random, slots, values):
    old = parent[key]
    alike = [each[name] for each, name in slots if type(each[name]) is type(old)]
    match random.randrange(7):
        case 0:
            del parent[key]
        case 1 if isinstance(parent, list):
            parent.insert(key, copy.deepcopy(random.choice(parent)))
        case 2 | 3:
            parent[key] = copy.deepcopy(random.choice(alike))
        case 4 | 5 if type(old) is int:
            parent[key] = random.choice([old + 1, old - 1, random.randrange(300), *NUMBERS])
        case 4 | 5 if isinstance(old, str):
            parent[key] = of_bytes(old.encode(), random).decode(errors="replace")
        case _:
            parent[key] = copy.deepcopy(random.choice(values))
