from hypothesis import given
from hypothesis import strategies as st

from ludolog.audit.entries import Entry
from ludolog.audit.ledger import Ledger
from ludolog.audit.merkle import includes
from ludolog.projections.tables import Database

WORDS = st.sampled_from(["opened", "reached", "reached", "ended", "voided", "restored"])
LEAF = st.builds("{} {} {}".format, WORDS, st.sampled_from("abc"), st.integers(0, 2))


@given(st.lists(st.lists(LEAF, max_size=6), max_size=6), LEAF, st.integers(0, 36))
def test_it_answers_as_a_plain_list_of_leaves_would_even_with_doubles(batches, other, size):
    database, leaves = Database(), []
    ledger = Ledger(database)
    for number, batch in enumerate(batches, 1):
        ledger.add(Entry(origin="o", start=len(leaves), leaves=batch, cursors={}), number, b"")
        leaves += batch
        if number % 2:
            database.commit()
    for leaf in (*leaves, other):
        assert leaf.startswith("restored") or ledger.has(leaf) == (leaf in leaves)
    size, lasts = min(size, len(leaves)), []
    for game in "abc":
        own = [(at, it.split()[0]) for at, it in enumerate(leaves[:size]) if f" {game} " in it]
        logged = [at for at, word in own if word not in ("voided", "restored")]
        proofs = ledger.prove(game, size)
        assert [each.index for each in proofs.leaves] == sorted({*logged[:1], *logged[-1:]})
        assert [each.index for each in proofs.rulings] == [at for at, w in own if w == "voided"]
        for each in proofs.leaves + proofs.rulings:
            assert includes(
                ledger.tree.root(size), size, each.index, each.leaf.encode(), each.proof
            )
        lasts += logged[-1:]
    page = ledger.page(0, 99, size)
    assert (page.leaves, page.last) == (leaves[:size], sorted(lasts))
