"""The Merkle tree of RFC 6962: making its proofs, and checking them."""

import hashlib
from collections.abc import Sequence
from typing import Final, Protocol

EMPTY: Final = hashlib.sha256().digest()
_HASH_BYTES: Final = len(EMPTY)
_TILE: Final = 8


def leaf_hash(leaf: bytes) -> bytes:
    return hashlib.sha256(b"\0" + leaf).digest()


def _join(left: bytes, right: bytes) -> bytes:
    return hashlib.sha256(b"\1" + left + right).digest()


def _left_size(size: int) -> int:
    """The largest power of two below `size`."""
    return 1 << (size - 1).bit_length() - 1


def _tile_of(level: int, index: int) -> str:
    return f"{level} {index // _TILE:08x}"


class Tiles(Protocol):
    """Each holds a few neighbouring hashes of one level, end to end."""

    def __getitem__(self, key: str, /) -> bytes: ...

    def __setitem__(self, key: str, tile: bytes, /) -> None: ...


class Tree:
    """Keeps the hash of every complete subtree, so it can speak for any earlier size too."""

    def __init__(self, tiles: Tiles | None = None, size: int = 0) -> None:
        self._tiles: Tiles = {} if tiles is None else tiles
        self._size = size

    def __len__(self) -> int:
        return self._size

    def append(self, leaf: bytes) -> None:
        node, level, index = leaf_hash(leaf), 0, self._size
        self._size += 1
        while True:
            key = _tile_of(level, index)
            tile = self._tiles[key] if index % _TILE else b""
            self._tiles[key] = tile + node
            if not index % 2:
                return
            node, level, index = _join(tile[-_HASH_BYTES:], node), level + 1, index // 2

    def root(self, size: int) -> bytes:
        return self._hash(0, size) if size else EMPTY

    def _hash(self, start: int, size: int) -> bytes:
        if size.bit_count() == 1:
            tile = self._tiles[_tile_of(size.bit_length() - 1, index := start // size)]
            return tile[index % _TILE * _HASH_BYTES :][:_HASH_BYTES]
        left = _left_size(size)
        return _join(self._hash(start, left), self._hash(start + left, size - left))

    def inclusion(self, index: int, size: int) -> list[bytes]:
        return self._descend(index + 1, size, to_leaf=True)[0]

    def consistency(self, old: int, size: int) -> list[bytes]:
        if old in (0, size):
            return []
        siblings, start = self._descend(old, size, to_leaf=False)
        # If the old tree is itself a subtree of the new one, the verifier has its hash already.
        return [self._hash(start, old - start), *siblings] if start else siblings

    def _descend(self, end: int, size: int, to_leaf: bool) -> tuple[list[bytes], int]:
        """Walk down to a subtree that ends at `end`; return its siblings, and where it starts."""
        siblings: list[bytes] = []
        start = 0
        while size > 1 if to_leaf else start + size != end:
            left = _left_size(size)
            if end <= start + left:
                siblings.insert(0, self._hash(start + left, size - left))
                size = left
            else:
                siblings.insert(0, self._hash(start, left))
                start, size = start + left, size - left
        return siblings, start


class Frontier:
    """Just enough of a growing tree to know its root."""

    def __init__(self) -> None:
        self.size = 0
        self._peaks: list[bytes] = []

    def append(self, leaf: bytes) -> None:
        self.size += 1
        self._peaks.append(leaf_hash(leaf))
        for _ in range((self.size & -self.size).bit_length() - 1):
            self._peaks[-2:] = [_join(*self._peaks[-2:])]

    @property
    def root(self) -> bytes:
        node, *others = reversed(self._peaks or [EMPTY])
        for peak in others:
            node = _join(peak, node)
        return node


def _sides(end: int, size: int, to_leaf: bool) -> list[bool]:
    """For each sibling of that walk, from the bottom up, whether it lies to the left."""
    sides: list[bool] = []
    while size > 1 if to_leaf else size != end:
        left = _left_size(size)
        sides.insert(0, end > left)
        end, size = (end - left, size - left) if end > left else (end, left)
    return sides


def includes(root: bytes, size: int, index: int, leaf: bytes, proof: Sequence[bytes]) -> bool:
    if not 0 <= index < size or len(sides := _sides(index + 1, size, True)) != len(proof):
        return False
    node = leaf_hash(leaf)
    for on_left, sibling in zip(sides, proof, strict=True):
        node = _join(sibling, node) if on_left else _join(node, sibling)
    return node == root and _all_hashes(proof)


def extends(root: bytes, size: int, old_root: bytes, old: int, proof: Sequence[bytes]) -> bool:
    if not 0 < old < size:
        return not proof and 0 <= old <= size and old_root == (root if old else EMPTY)
    sides = _sides(old, size, to_leaf=False)
    hashes = list(proof) if any(sides) else [old_root, *proof]
    if len(hashes) != len(sides) + 1:
        return False
    old_node = node = hashes[0]
    for on_left, sibling in zip(sides, hashes[1:], strict=True):
        node = _join(sibling, node) if on_left else _join(node, sibling)
        old_node = _join(sibling, old_node) if on_left else old_node
    return (old_node, node) == (old_root, root) and _all_hashes(proof)


def _all_hashes(proof: Sequence[bytes]) -> bool:
    return all(len(each) == _HASH_BYTES for each in proof)
