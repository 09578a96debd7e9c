"""Duplicate over two tabs, two accounts and lost answers."""

import asyncio
import json
import re
from pathlib import Path

from playwright.async_api import expect

from tests.browser.duplicate_desk import (
    agree,
    api,
    choose,
    enter,
    figure,
    start,
    turns_of,
    wait_for_solver,
)
from tests.browser.visitor import Visitor, eventually, fresh_name

RELEASED = json.loads((Path(__file__).parents[1] / "golden/offline-game-1.json").read_text())

STORE_AS_RELEASED = """async games => {
    const put = (name, key, value) => new Promise(done => {
        const opening = indexedDB.open(`ludolog.duplicate.${name}/`);
        opening.onupgradeneeded = () => opening.result.createObjectStore(name);
        opening.onsuccess = () => {
            const writing = opening.result.transaction(name, 'readwrite');
            writing.objectStore(name).put(value, key);
            writing.oncomplete = done;
        };
    });
    const words = await (await fetch('api/v1/duplicate/lexicons/fr/words')).text();
    await put('lexicons', games[0].lexicon.hash, words);
    for (const game of games) await put('games', ['fr', game.number], game);
}"""
COUNT_STORED = """() => Promise.all(['games', 'lexicons'].map(name => new Promise(done => {
    const opening = indexedDB.open(`ludolog.duplicate.${name}/`);
    opening.onsuccess = () => {
        const counting = opening.result.transaction(name).objectStore(name).count();
        counting.onsuccess = () => done(counting.result);
    };
})))"""
VOID_THE_FIRST_LOCKER = """() => {
    const key = 'ludolog.lockers/';
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), void: [''] });
}"""
# The page is reloaded at the instant when it would first delete a lexicon.
INTERRUPT_ONCE = """addEventListener('load', () => {
    document.documentElement.dataset.interrupted = sessionStorage.interrupted;
});
const remove = IDBObjectStore.prototype.delete;
IDBObjectStore.prototype.delete = function (key) {
    if (this.name !== 'lexicons' || sessionStorage.interrupted) return remove.call(this, key);
    sessionStorage.interrupted = true;
    IDBObjectStore.prototype.delete = () => {};
    location.reload();
}"""
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
CALL = """([path, body]) => fetch(`api/v1/${path}`, { method: 'POST', body: JSON.stringify(body) })
    .then(answer => answer.status)"""


async def second_tab(visitor, address):
    tab = Visitor(await visitor.page.context.new_page(), visitor.url)
    tab.errors = visitor.errors
    await tab.go(address)
    return tab


async def lose_the_answer(visitor, button, path):
    """The server acts on a request, and the page is reloaded before it hears of that."""
    landed = asyncio.Event()

    async def swallow(route):
        await route.fetch()
        landed.set()

    await visitor.page.route(path, swallow, times=1)
    await visitor.button(button).click()
    await asyncio.wait_for(landed.wait(), 30)
    await visitor.page.reload()


async def has_focus(page):
    return await page.evaluate("document.activeElement !== document.body")


async def test_released_games_go_to_one_account_and_survive_two_tabs_and_lost_answers(visit):
    ada = await visit("help")
    page, password = ada.page, "correct horse battery"
    await page.context.add_init_script(NOTE_PERSIST)
    await wait_for_solver(ada)
    begun = {**RELEASED, "progress": {**RELEASED["progress"], "seconds": None}}
    played = await api(ada, "duplicate/lexicons/fr/games/2")
    answers = [turn["placed"] for turn in played["turns"]]
    progress = {"seconds": None, "target": False, "answers": answers, "open": None}
    await page.evaluate(STORE_AS_RELEASED, [begun, {**played, "version": 1, "progress": progress}])

    async def become(way, name):
        await page.evaluate(CALL, [f"auth/{way}", {"name": name, "password": password}])
        await page.reload()
        await ada.sees(name)

    await ada.go("duplicate")
    await become("register", name := fresh_name("Ada"))
    await ada.sees("move 3, 36 of 99")
    await ada.sees("kept only in this browser")
    await become("register", fresh_name("Bob"))
    await expect(ada.button("Download")).to_be_visible()
    await ada.go("duplicate/offline/fr/1")
    await ada.sees("not among your downloads")
    await ada.go("duplicate")
    await become("login", name)

    for path in ("**/api/v1/games", "**/commands"):
        await lose_the_answer(ada, "Hand in", path)
    await ada.button("Hand in").click()
    await expect(ada.link("Replay")).to_be_visible()
    history = await api(ada, "duplicate/history")
    assert (history["opened"], history["numbered"][0]["best"]["percent"]) == (1, 10_000)

    await ada.go("duplicate/offline/fr/1")
    other = await second_tab(ada, "duplicate/offline/fr/1")
    await expect(figure(other, "move")).to_have_text("3")
    await ada.button("Validate").click()
    await other.button("Next move").click()
    await enter(ada, "BEYS 10D", "Control+Enter")
    await other.sees("109 points out of 172")
    assert await page.evaluate("window.askedToPersist")
    await other.page.close()

    await ada.go("duplicate/words")
    await ada.sees("not the ODS")
    ada.expect_failures("net::ERR_")
    await page.context.set_offline(True)
    await choose(ada, "Anagrams")
    await page.get_by_label("Tiles, with ?").fill("aegiru??")
    await ada.press("Enter")
    await ada.button("Next").press("Enter")
    await ada.sees("201\N{EN DASH}400")
    await expect(ada.button("Next")).to_be_focused()

    await page.context.set_offline(False)
    assert await page.evaluate(COUNT_STORED) == [1, 1]
    await page.goto(f"{ada.url}/icon.svg")
    await page.evaluate(VOID_THE_FIRST_LOCKER)
    await page.add_init_script(INTERRUPT_ONCE)
    await ada.go("duplicate")
    await expect(page.locator("html")).to_have_attribute("data-interrupted", "true")
    await eventually(lambda: page.evaluate(COUNT_STORED), lambda counts: counts == [0, 0])


async def test_a_numbered_game_resumes_and_the_page_warns_before_it_costs_anything(visit):
    ada = await visit("duplicate")
    page = ada.page
    ada.expect_failures("409 (Conflict)")
    turns = await turns_of(ada, 1)
    await choose(ada, "5\N{NO-BREAK SPACE}min")
    await start(ada, "Play no. 1")
    first = page.url
    await ada.button("Give up").click()
    await ada.sees("the clock of an open move does not stop")
    await agree(ada, "Cancel")
    await expect(ada.button("Validate")).to_be_visible()
    await ada.link("Back").click()
    await ada.sees("with none you score 0")
    await agree(ada, "Leave with the clock running")
    await ada.button("Play no. 1").dblclick()
    await page.wait_for_url(first)

    other = await second_tab(ada, f"duplicate/analysis?rack={turns[0]['rack']}")
    other.expect_failures("409 (Conflict)")
    await other.button("Find the moves").click()
    await agree(other, "Cancel")
    await other.sees("keeps its ranking")
    await expect(page.get_by_text("Unranked")).to_have_count(0)
    await other.button("Find the moves").click()
    await agree(other, "Give up the ranking")
    await other.sees("FIXER")
    await ada.sees("Unranked")

    await ada.button("Validate").press("Enter")
    await agree(ada, "Pass")
    await ada.button("Next move").press("Enter")
    await expect(figure(ada, "move")).to_have_text("2")
    await eventually(lambda: has_focus(page), seconds=5)
    await ada.button("Validate").click()
    await agree(ada, "Pass")
    await expect(ada.button("Next move")).to_be_focused()

    for tab in (ada, other):
        await tab.go("duplicate")
    await ada.button("+1").click()
    await asyncio.gather(*(tab.button("Play no. 2").click() for tab in (ada, other)))
    for tab in (ada, other):
        await tab.page.wait_for_url(re.compile("#/game/"))
    assert page.url == other.page.url

    third = await second_tab(ada, "duplicate")
    await third.button("+1").click()
    await lose_the_answer(third, "Play no. 3", "**/api/v1/games")
    await third.button("Play no. 3").click()
    await third.page.wait_for_url(re.compile("#/game/"))
    history = await api(ada, "duplicate/history")
    assert [each["number"] for each in history["under_way"]] == [1, 2, 3]
    assert history["opened"] == 3
