import hashlib

import pytest

from ludolog.audit.merkle import EMPTY, Frontier, Tree, extends, includes

LEAVES = [b"leaf %d" % number for number in range(34)]


def split(leaves):
    return max(2**n for n in range(8) if 2**n < len(leaves))


def tree_hash(leaves):
    """The definitions of RFC 6962, section 2.1, with no cleverness."""
    if len(leaves) <= 1:
        return hashlib.sha256(b"".join(b"\0" + leaf for leaf in leaves)).digest()
    k = split(leaves)
    return hashlib.sha256(b"\1" + tree_hash(leaves[:k]) + tree_hash(leaves[k:])).digest()


def path(m, leaves):
    if len(leaves) == 1:
        return []
    k = split(leaves)
    if m < k:
        return [*path(m, leaves[:k]), tree_hash(leaves[k:])]
    return [*path(m - k, leaves[k:]), tree_hash(leaves[:k])]


def subproof(m, leaves, known=True):
    if m == len(leaves):
        return [] if known else [tree_hash(leaves)]
    k = split(leaves)
    if m <= k:
        return [*subproof(m, leaves[:k], known), tree_hash(leaves[k:])]
    return [*subproof(m - k, leaves[k:], False), tree_hash(leaves[:k])]


def spoilt(proof):
    yield [*proof, EMPTY]
    for at in range(len(proof)):
        yield proof[:at] + proof[at + 1 :]
        yield [*proof[:at], EMPTY, *proof[at + 1 :]]


@pytest.fixture(scope="module")
def tree():
    grown = Tree()
    for leaf in LEAVES:
        grown.append(leaf)
    return grown


def test_roots(tree):
    frontier = Frontier()
    for size, leaf in enumerate(LEAVES):
        assert tree.root(size) == frontier.root == tree_hash(LEAVES[:size])
        frontier.append(leaf)


def test_inclusion_proofs_hold_and_no_others_do(tree):
    for size in range(1, len(LEAVES) + 1):
        root = tree.root(size)
        for index, leaf in enumerate(LEAVES[:size]):
            proof = tree.inclusion(index, size)
            assert proof == path(index, LEAVES[:size])
            assert includes(root, size, index, leaf, proof)
            assert not includes(root, size, index + 1, leaf, proof)
            assert not includes(root, size, index, b"other", proof)
            assert not any(includes(root, size, index, leaf, each) for each in spoilt(proof))


def test_consistency_proofs_hold_and_no_others_do(tree):
    for size in range(len(LEAVES) + 1):
        root = tree.root(size)
        for old in range(size + 1):
            proof, old_root = tree.consistency(old, size), tree.root(old)
            assert proof == (subproof(old, LEAVES[:size]) if old else [])
            assert extends(root, size, old_root, old, proof)
            assert not extends(root, size, bytes(32), old, proof)
            assert not any(extends(root, size, old_root, old, each) for each in spoilt(proof))
            assert old == size or not extends(old_root, old, root, size, proof)
