"""Slips, entered by real key presses."""

import asyncio
import random

from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.club_desk import (
    close_move,
    keys,
    latest_echo,
    marks,
    open_evening,
    open_move,
    place_jouer,
    play_move,
    played,
    post,
    questions,
    slip_field,
)
from tests.browser.duplicate_desk import agree, api

TABLES = list(range(1, 31))
MOST_KEYSTROKES = 200
COUNT_KEYS = "window.keys = 0; window.counter ??= addEventListener('keydown', () => keys++) ?? 1"
PRESS_ON_AZERTY = """(field, [code, key]) => field.dispatchEvent(
    new KeyboardEvent('keydown', { code, key, bubbles: true, cancelable: true }))"""


async def seated_evening(visit, tables):
    arbiter = await visit("duplicate/evening")
    game = await open_evening(arbiter)
    # The page has signed nothing since the opening, and learns of this from a conflict.
    await post(arbiter, f"games/{game}/commands", id="seats", type="seat", tables=tables)
    await open_move(arbiter, "ejoruxz")
    await close_move(arbiter)
    await place_jouer(arbiter)
    return arbiter, game


async def deal_slips(arbiter, game, tiles, seed):
    """Half have the top. The others have moves from all over the solver's best 300."""
    board = (await api(arbiter, f"games/{game}"))["view"]["board"]
    await play_move(arbiter, tiles)
    turn = (await api(arbiter, f"games/{game}"))["view"]["turns"][-1]
    moves = await post(arbiter, "duplicate/solve", board=board, rack=turn["rack"], limit=300)
    lesser = [each for each in moves["moves"] if each["score"] < turn["top"]]
    chance = random.Random(seed)
    slips = chance.sample(lesser, 15) + [turn["placed"]] * 15
    chance.shuffle(slips)
    return dict(zip(TABLES, slips, strict=True)), turn["placed"], lesser


async def keystrokes(arbiter, move, lines):
    """From the desk's other field to the move's last slip."""
    await arbiter.press("Escape", *["PageDown"] * move)
    await expect(slip_field(arbiter, move)).to_be_focused()
    await arbiter.page.evaluate(COUNT_KEYS)
    await keys(arbiter, "".join(lines))
    await arbiter.sees(f"Move {move} is complete.")
    await expect(questions(arbiter)).to_have_count(0)
    count = await arbiter.page.evaluate("keys")
    await arbiter.press("Escape")
    return count


async def abridged(arbiter, board, rack, move):
    """The score, and then letters until no other move is offered, and then the square."""
    word, score = move["word"], move["score"]
    solved = await post(arbiter, "duplicate/solve", board=board, rack=rack, score=score, limit=500)
    rivals = [each["word"] for each in solved["moves"] if each != move]
    for length in range(len(word) + 1):
        if not any(rival.startswith(word[:length]) for rival in rivals):
            return f"{score} {word[:length].lower()}".strip()
    return f"{score} {word.lower()} {move['coord'].lower()}"


async def test_thirty_slips_take_at_most_200_keystrokes(visit, record_property):
    arbiter, game = await seated_evening(visit, TABLES)

    slips, top, _ = await deal_slips(arbiter, game, "-aeilmrt", seed=1)
    lines = [f"{table} {it['score']}\n" for table, it in slips.items() if it != top]
    lines.append(" ".join(str(table) for table, it in slips.items() if it == top) + "*")
    by_score = await keystrokes(arbiter, 2, lines)
    marked = await marks(arbiter, game, 2)
    for table, slip in slips.items():
        assert marked[table]["points"] == slip["score"]
        assert marked[table]["move"] in (slip, None if slip != top else top)
    assert by_score <= MOST_KEYSTROKES

    board = (await api(arbiter, f"games/{game}"))["view"]["board"]
    slips, top, _ = await deal_slips(arbiter, game, "-deinosu", seed=2)
    lines = [
        f"{table} {await abridged(arbiter, board, 'DEINOSU', it)}\n"
        for table, it in slips.items()
        if it != top
    ]
    with_words = await keystrokes(arbiter, 3, [*lines, "*\n"])
    marked = await marks(arbiter, game, 3)
    assert {table: mark["move"] for table, mark in marked.items()} == slips
    assert not any("warning" in mark for mark in marked.values())
    assert with_words <= MOST_KEYSTROKES
    record_property("keystrokes", {"by_score": by_score, "with_words": with_words})
    print(f"{by_score} keystrokes by score, and {with_words} with every word")


async def test_bad_input_waits_for_the_corrector_while_they_type_on(visit):
    arbiter, game = await seated_evening(visit, [*range(1, 10), 11, 12])
    page, asked = arbiter.page, questions(arbiter)
    await play_move(arbiter, "aeist")
    await arbiter.press("Escape", "ArrowRight")
    await expect(slip_field(arbiter, 2)).to_be_focused()

    # No slip is answered until all these lines have been typed.
    typed = asyncio.Event()

    async def hold(route):
        await typed.wait()
        await route.continue_()

    await page.route("**/commands*", hold)
    await keys(arbiter, "1 jasez 4h\n41 4h jetais\n1 jetais 4h\n2 jetais 5h\n3 999\n")
    await keys(arbiter, "4 jtaz 4h\n5 jasez 4h 30\n6 jetais\n7 4h\n")
    typed.set()
    await expect(asked).to_have_count(5)
    await page.unroute("**/commands*")
    await expect(asked.nth(0)).to_contain_text("Nobody sits at table 41.")
    await expect(asked.nth(1).locator("dd")).to_contain_text(["JASEZ 4H", "JETAIS 4H"])
    await expect(asked.nth(2)).to_contain_text("The word cannot lie there. H5 already holds O.")
    await expect(asked.nth(3)).to_contain_text("No such move scores 999.")
    await expect(asked.nth(4)).to_contain_text("The square needs a word or a score.")
    doubtful = page.locator(".desk-echo[data-doubtful='true']")
    await expect(doubtful).to_contain_text(["Warning: 30 claimed for", "Zero: JTAZ is not valid."])
    assert await serious_faults(page) == []
    marked = await marks(arbiter, game, 2)
    assert [table for table, mark in sorted(marked.items()) if "by" in mark] == [1, 4, 5, 6]
    jasez, jetais = played(marked[1]), played(marked[6])
    assert (jasez[:2], jetais[:2]) == (("JASEZ", "4H"), ("JETAIS", "4H"))

    # Add that player, replace the first slip, take the true square with a penalty, retype, drop.
    await keys(arbiter, "a Zoé Durand\nb\n")
    await arbiter.press("ArrowDown", "ArrowDown", "Enter")
    await keys(arbiter, "a\n")
    await expect(slip_field(arbiter, 2)).to_have_value("3 999")
    await arbiter.press("Escape")
    await keys(arbiter, "b\n")
    await expect(asked).to_have_count(0)
    await arbiter.sees("Zoé Durand")

    # A keypad's keys, a warning for a slip that is there, an undone range, and a slip taken out.
    await keys(arbiter, "7.8/6+3\n9-12*")
    await arbiter.press("Control+z")
    await expect(latest_echo(arbiter)).to_contain_text("Undone.")
    await keys(arbiter, "8")
    await arbiter.press("ArrowDown", "ArrowDown", "Enter")
    for key in ("Digit1", "&"), ("Digit1", "&"), ("Minus", ")"), ("Digit1", "&"), ("Digit2", "é"):
        await slip_field(arbiter, 2).evaluate(PRESS_ON_AZERTY, key)
    await expect(slip_field(arbiter, 2)).to_have_value("11-12")
    await keys(arbiter, ":4")
    await arbiter.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    await agree(arbiter, "Accept JTAZ")
    await expect(doubtful).to_have_count(1)
    await expect(page.get_by_role("group", name="Missing: 3").locator("button")).to_have_text(
        ["3", "8", "9"]
    )

    marked = await marks(arbiter, game, 2)
    assert [played(marked[table]) for table in (1, 41, 5)] == [jetais, jetais, jasez]
    assert played(marked[2]) == ("JETAIS", "4H", jetais[2] - 5)
    assert (marked[4]["unknown"], marked[4]["points"] > 0) == ([], True)
    assert [marked[table].get("warning") for table in (5, 6)] == ["wrong_score", "blank"]
    assert [marked[table].get("zero") for table in (7, 11, 12)] == ["no_slip"] * 3
    assert [marked[table].get("absence") for table in (3, 8, 9)] == ["missing"] * 3

    await arbiter.press("PageUp")
    await page.reload()
    await expect(slip_field(arbiter, 1)).to_be_visible()
    await slip_field(arbiter, 1).press("PageDown")
    await page.reload()
    await expect(slip_field(arbiter, 2)).to_be_visible()
