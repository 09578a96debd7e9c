"""Watching with no account: a game's own page, and a tournament's broadcast."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.visitor import PHONE, fresh_name, picture
from tests.support import scaffolded, tournaments
from tests.support.players import win_at_dice
from tests.support.server import serving
from tests.support.tournaments import bulletin_when, command, open_matches
from tests.support.watching import convene

CONTROLS = "a, button:not([inert] *), input, select"
FITS = """() => [...document.querySelectorAll('.playfield, .cast-scoreboard, .turn-board')]
    .map(part => part.getBoundingClientRect())
    .every(box => box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight)"""
# A result is shown for a few seconds, so the page's clock stands still until the test has looked.
STOP_AT_A_RESULT = """() => {
    new MutationObserver((_, observer) => {
        if (!document.querySelector('.cast-result')) return;
        window.stopped = Date.now();
        observer.disconnect();
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
STOPPABLE_CLOCK = "{ const now = Date.now; Date.now = () => window.stopped ?? now(); }"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broadcast")
    yield from serving(folder, **scaffolded.scaffolded(folder))


def scores(viewer):
    return viewer.page.get_by_role("list", name="Score").get_by_role("listitem")


async def open_broadcast(visit, address, **options):
    viewer = await visit("help", **options)
    await viewer.page.add_init_script(STOPPABLE_CLOCK)
    await viewer.go(f"broadcast/{address}")
    await viewer.page.reload()
    return viewer


async def go_on_to(viewer, game):
    await viewer.page.evaluate("window.stopped = null")
    await expect(viewer.page.locator(".cast-tile")).to_have_attribute("data-game", game)


async def next_game(client, tournament, after=None):
    def fresh(shown):
        return [match["game"] for match in open_matches(shown) if match["game"] != after]

    return fresh(await bulletin_when(client, tournament, fresh))[0]


async def test_a_stranger_watches_and_is_asked_for_a_name_only_to_take_part(visit, server, guest):
    ada, bob = await guest(server), await guest(server)
    game = (await ada.open_game("tetris", public=True))["game_id"]
    stranger = await visit(f"game/{game}", device=PHONE)
    await stranger.sees(ada.name)
    await stranger.sees("You need a name to read the chat")
    await stranger.button("Take a seat").tap()
    await stranger.give_name(fresh_name("Stranger"))
    await expect(stranger.button("I’m ready")).to_be_visible()
    await expect(stranger.page.get_by_label("Message")).to_be_visible()
    assert len((await ada.get(f"/games/{game}"))["view"]["seats"]) == 2

    table = (await ada.open_game("duplicate", table=True, public=True))["game_id"]
    other = await visit(f"game/{table}")
    await other.button("Join").click()
    await other.give_name(fresh_name("Stranger"))
    await other.sees(other.name)
    await expect(other.button("Join")).to_be_hidden()

    stranger.player_id = (await ada.get("/players", name=stranger.name))["names"].popitem()[0]
    late = await convene(server, [ada, bob, stranger], 600)
    await stranger.go(f"game/{late}")
    await stranger.button("Give up").tap()
    await expect(stranger.page.locator(".delay-note")).to_be_hidden()
    await stranger.page.get_by_role("dialog").get_by_role("button", name="Give").tap()
    await stranger.sees("You no longer have your seat. Spectators see this game 600 s late.")


async def test_a_broadcast_goes_from_the_countdown_to_the_podium_through_a_restart(
    visit, server, guest
):
    ada, bob, cy, dan = players = [await guest(server) for _ in range(4)]
    cup = await tournaments.create(ada, name="<b>Cup</b>", seeding="hand", delay_seconds=1)
    await tournaments.enter(cup, *players)
    one = await open_broadcast(visit, f"{cup}?transparent=1")
    four = await visit(f"broadcast/{cup}?view=four")
    await one.sees("<b>Cup</b>")
    await one.sees("4 players have entered")
    await expect(one.page.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    await command(ada, cup, "start")
    await expect(scores(one)).to_have_text([f"{ada.name}0", f"{dan.name}0"])
    await expect(four.page.locator(".cast-tile")).to_have_count(2)
    await one.sees("Delayed by 1 second")
    await one.sees("Waiting for the players")
    await four.page.close()
    first, second = [each["game"] for each in open_matches(await tournaments.bulletin(ada, cup))]

    one.expect_outage()
    await asyncio.to_thread(server.restart)
    await one.page.evaluate(STOP_AT_A_RESULT)
    await cy.command(second, "leave")
    await tournaments.play(first, dan, ada)
    await one.sees(f"{dan.name} wins")
    await expect(scores(one)).to_have_text([f"{ada.name}0", f"{dan.name}1"])
    seats = (await ada.get(f"/games/{first}"))["view"]["seats"]
    await one.sees_drawn([picture(seat["board"]) for seat in seats])
    assert await one.page.evaluate(FITS)
    await expect(one.page.locator(CONTROLS)).to_have_count(0)

    await bulletin_when(ada, cup, lambda shown: shown["featured"] == ["1-final-1-1"])
    await go_on_to(one, final := await next_game(ada, cup))
    await tournaments.play(final, bob, dan)
    podium = one.page.locator(".cast-podium li")
    await expect(podium).to_contain_text([f"1st{bob.name}", f"2nd{dan.name}", ada.name])
    assert await serious_faults(one.page) == []
    assert "auth.identify" not in server.log


async def test_a_series_shows_no_win_before_its_picture_does(visit, server, guest):
    players = [await guest(server) for _ in range(2)]
    stage = {"format": "single", "first_to": 2}
    terms = {"game": scaffolded.KIND, "seeding": "hand", "delay_seconds": 2}
    cup = await tournaments.create(players[0], stage, **terms)
    viewer = await open_broadcast(visit, cup, device=PHONE)
    await viewer.sees("Starts in")
    await tournaments.enter(cup, *players)
    await command(players[0], cup, "start")
    await viewer.sees("Waiting for the players")
    await viewer.page.evaluate("""() => {
        const read = part => document.querySelector(part)?.textContent ?? '';
        window.seen = [];
        new MutationObserver(() => seen.push(`${read('.cast-duel')}|${read('.cast-notice')}`))
            .observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")

    await viewer.page.evaluate(STOP_AT_A_RESULT)
    game = await next_game(players[0], cup)
    for player in players:
        await player.command(game, "ready")
    winner = await scaffolded.play_out(game, *players)
    await viewer.sees(f"{winner.name} takes this game")
    await expect(viewer.page.locator("[data-disc]")).to_have_count(7)
    seen = [each.split("|") for each in await viewer.page.evaluate("seen")]
    before = {score for score, notice in seen if "takes this game" not in notice}
    assert before == {"".join(f"{each.name}0" for each in players)}
    assert await viewer.page.evaluate(FITS)
    assert await serious_faults(viewer.page) == []
    await go_on_to(viewer, await next_game(players[0], cup, after=game))
    after = [f"{each.name}{int(each is winner)}" for each in players]
    await expect(scores(viewer)).to_have_text(after)


async def test_a_contest_shows_its_table_and_a_heat_its_crowd(visit, server, guest):
    ada, bob = await guest(server), await guest(server)
    stage = {"format": "contest", "discipline": "classic"}
    contest = await tournaments.begin(ada, [ada, bob], stage, game="dice")
    viewer = await visit(f"broadcast/{contest}", locale="fr-FR")
    await viewer.sees("Aucun essai")
    await command(bob, contest, "attempt")
    await win_at_dice(bob, await bob.get(f"/games/{await next_game(bob, contest)}"))
    await expect(viewer.page.get_by_role("rowheader")).to_have_text([bob.name])
    await viewer.sees(re.compile(r"Fin dans \d"))

    field = [ada, bob, *[await guest(server) for _ in range(3)]]
    heats = await tournaments.begin(ada, field, "heats")
    await viewer.go(f"broadcast/{heats}")
    await viewer.sees("En attente")
    heat = await next_game(ada, heats)
    for player in field:
        await player.command(heat, "ready")
    await expect(viewer.page.locator(".playfield")).to_have_count(3)
    await expect(viewer.page.locator(".crowd canvas")).to_be_visible()
    assert await viewer.page.evaluate(FITS)

    viewer.expect_failures("404")
    await viewer.go("broadcast/tournament-" + "a" * 16)
    await expect(viewer.page.locator(".cast .state")).to_contain_text("tournoi")
