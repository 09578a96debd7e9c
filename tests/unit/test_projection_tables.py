import random
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.projections import ranked
from ludolog.projections.cache import Cache, CacheLost, claimed_file
from ludolog.projections.ranked import RankedTable
from ludolog.projections.tables import Damaged, Database, Table, sortable
from ludolog.runtime.fatal import Fatal
from tests.support.cached import reopened

NUMBER = st.integers(-(2**64), 2**64) | st.integers(-300, 300)
ROWS = {f"key {number:04}": number for number in range(0, 1200, 2)}


@given(NUMBER, NUMBER)
def test_keys_sort_as_their_numbers(one, other):
    assert (sortable(one) + "z" < sortable(other)) == (one < other)


@settings(max_examples=30)
@given(st.lists(st.integers(0, 40) | st.none(), min_size=30))
def test_ranks_are_those_of_a_sorted_list(changes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ranked, "BLOCK", 2)
        table, there = RankedTable(database := Database(), "t", int), set()
        for number in changes:
            if number is None:
                table = RankedTable(database := reopened(database), "t", int)
            elif number in there:
                del table[sortable(number)]
            else:
                table.add(sortable(number), number)
            there ^= {number} - {None}
        for number in range(41):
            assert table.rank(sortable(number)) == sum(each < number for each in there)
            page = table.slice(number, min(number + 3, len(there)))
            assert [value for _, value in page] == sorted(there)[number : number + 3]


def table_in(database):
    return Table(database, "numbers", int)


def fill(table):
    for key, number in ROWS.items():
        table[key] = number


@pytest.fixture
async def cache(tmp_path):
    filled = Cache(tmp_path / "test.sqlite", "shape", table_in)
    await filled.open()
    await filled.write(fill)
    await filled.aclose()
    yield filled
    await filled.aclose()


def contents(table):
    return dict(table.under(""))


@pytest.mark.parametrize("changed", [b"key 0100", b"key 1100", b"key 0501", b"zey 0500"])
def test_a_changed_key_hides_no_row(cache, changed):
    cache.path.write_bytes(cache.path.read_bytes().replace(b"key 0500", changed))
    with closing((database := Database(cache.path)).sql):
        table, noticed = table_in(database), 0
        for key, number in ROWS.items():
            try:
                assert table.get(key) == number
            except Damaged:
                noticed += 1
        assert noticed
        with pytest.raises(Damaged):
            table.between("key 0400", "key 0600")


async def test_after_any_flipped_bit_the_file_is_whole_or_thrown_away(cache, monkeypatch):
    monkeypatch.setattr("ludolog.projections.cache._SCRUB_REST", 0)
    sound, chance, thrown_away = cache.path.read_bytes(), random.Random(1), 0
    for turn in range(200):
        data, page = bytearray(sound), chance.randrange(0, len(sound), 4096)
        data[page + chance.randrange(4096 if turn % 2 else 16)] ^= 1 << chance.randrange(8)
        cache.path.write_bytes(data)
        try:
            await cache.open()
            await cache.scrub()
            await cache.write(lambda table: table.__setitem__("key 0000", 0))
        except CacheLost:
            await cache.open()
        found = await cache.read(contents)
        assert found in (ROWS, {}, {"key 0000": 0})
        thrown_away += found != ROWS
        await cache.aclose()
    assert thrown_away > 50


async def test_a_file_of_another_shape_is_not_used(cache):
    await (other := Cache(cache.path, "other shape", table_in)).open()
    assert await other.read(contents) == {}
    await other.aclose()


async def test_nothing_is_kept_of_a_job_that_fails(cache):
    def half(table):
        del table["key 0000"]
        table.flush()
        raise ZeroDivisionError

    await cache.open()
    with pytest.raises(ZeroDivisionError):
        await cache.write(half)
    await cache.aclose()
    await cache.open()
    assert await cache.read(contents) == ROWS


async def test_a_full_disk_keeps_what_was_committed(cache):
    def overfill(table):
        table._sql.execute("PRAGMA max_page_count = 1")
        for number in range(5000):
            table[f"more {number}"] = number

    await cache.open()
    with pytest.raises(CacheLost):
        await cache.write(overfill)
    await cache.open()
    assert await cache.read(contents) == ROWS


def test_each_process_takes_the_first_free_file(tmp_path):
    with claimed_file(tmp_path, "a") as one, claimed_file(tmp_path, "a") as two:
        assert (one.name, two.name) == ("a-1.sqlite", "a-2.sqlite")
    with claimed_file(tmp_path, "a") as again:
        assert again == one == tmp_path / "cache" / "a-1.sqlite"


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(Fatal, match=r"Cannot write to .*cache"), claimed_file(tmp_path, "a"):
        pass
