"""A Tuesday evening: a lasting room, friends, a challenge and a moderator."""

import asyncio
import re

import msgpack
from playwright.async_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.rooms import answer, create_room, enter, say, settle_in
from tests.browser.visitor import PHONE, eventually, fresh_name
from tests.support.exports import verified
from tests.support.players import events_in, exported, records_in


async def open_room(host, name, **boxes):
    await host.page.get_by_label("Name of the room").fill(name)
    for label, checked in boxes.items():
        await host.page.get_by_label(label).set_checked(checked)
    await host.button("Create a room").click()
    await host.give_name(fresh_name("Host"))
    await settle_in(host)


async def all_press(visitors, button):
    await asyncio.gather(*(each.button(button).click() for each in visitors))


async def lose(*losers):
    for loser in losers:
        await loser.wait_until_running()
        await loser.top_out()


def score(visitor):
    return expect(visitor.page.get_by_role("list", name="Matches won").first.locator("li"))


async def named(visit, stem, **options):
    visitor = await visit("people", **options)
    await visitor.give_name(fresh_name(stem))
    await visitor.sees("Find a player")
    return visitor


async def test_three_play_match_after_match_with_changed_rules_across_a_restart(
    visit, start_server, guest
):
    server = start_server()
    ada = await visit("lobby", url=server.url)
    await open_room(ada, "Tuesday <b>club</b>", **{"after a short break": False})
    link = await ada.page.get_by_label("Invitation link").input_value()
    await ada.button("Show the QR code").click()
    await expect(ada.page.get_by_role("img", name="QR code")).to_be_visible()
    bob, cy = await enter(visit, ada), await enter(visit, ada, device=PHONE)
    everyone = ada, bob, cy
    await say(cy, "Good evening")
    assert await serious_faults(ada.page) + await serious_faults(cy.page) == []
    await all_press(everyone, "I’m ready")
    await lose(bob, cy)
    await score(cy).to_have_text([f"{ada.name} 1", f"{bob.name} 0", f"{cy.name} 0"])

    await ada.button("Back to the room").click()
    await ada.button("Room settings").click()
    await ada.page.get_by_label("Rules", exact=True).select_option(label="Old school")
    await ada.button("Save").click()
    await ada.sees("Hold: Off")
    for visitor in everyone:
        visitor.expect_outage()
    await asyncio.to_thread(server.restart)
    await bob.page.reload()
    await bob.sees(f"{ada.name} wins")
    await all_press((bob, cy), re.compile("rematch", re.I))
    await ada.button("I’m ready").click()
    await lose(ada, cy)
    await bob.sees("Not ranked: the match had changed rules")

    await ada.button("Back to the room").click()
    await ada.button("Just watch").click()
    await ada.sees("2 of 8 seats")
    await all_press((bob, cy), re.compile("rematch", re.I))
    await ada.sees("Watching")
    await lose(cy)
    await score(ada).to_have_text([f"{bob.name} 2", f"{ada.name} 1", f"{cy.name} 0"])
    await ada.button("Back to the room").click()
    await ada.sees("Good evening")
    assert await ada.page.get_by_label("Invitation link").input_value() == link

    await cy.go("lobby")
    row = cy.page.get_by_role("listitem").filter(has_text="Tuesday <b>club</b>")
    await expect(row).to_contain_text(re.compile(f"Old school.*Match 4.*{bob.name} 2"))
    export = await exported(await guest(server))
    logs = [events_in(records) for records in records_in(export).values()]
    played = [log[0].get("custom") for log in logs if log[-1]["type"] == "game_finished"]
    assert (verified(export).problems, [bool(each) for each in played]) == ([], [False, True, True])


async def test_a_room_goes_on_by_itself_and_the_winner_stays(visit):
    ada = await visit("lobby")
    await ada.page.get_by_role("spinbutton", name="Seats").fill("2")
    await ada.press("Tab")
    await open_room(ada, fresh_name("Hill"), **{"Winner stays on": True})
    bob, cy = await enter(visit, ada), await visit()
    await cy.page.goto(ada.page.url)
    await cy.give_name(fresh_name("Guest"))
    await cy.button("Wait for a seat").dblclick()
    await cy.sees("You are 1st in line")
    await expect(bob.button("Room settings")).to_have_count(0)
    await all_press((ada, bob), "I’m ready")
    await ada.wait_until_running()
    await ada.press("ArrowLeft")
    await lose(bob)

    await cy.button("Go on now").click()
    await ada.sees("Next match in")
    await cy.wait_until_running()
    await expect(ada.page.locator(".nameplate")).to_contain_text([ada.name, cy.name])
    await bob.sees("Watching")
    tab = await bob.page.context.new_page()
    await tab.goto(bob.page.url)
    await bob.sees("This room is open in another tab")
    await cy.top_out()
    await score(ada).to_contain_text([f"{ada.name} 2"])


async def test_a_challenge_reaches_a_friend_on_another_page(visit):
    ada, bob = await named(visit, "Ada"), await named(visit, "Bob", device=PHONE)
    await ada.page.get_by_label("Find a player").fill(bob.name.upper())
    await ada.page.locator("search").get_by_role("button", name="Add friend").first.dblclick()
    await expect(bob.link("People: 1 waiting")).to_be_visible()
    await bob.button("Accept").tap()
    friend = ada.page.get_by_role("region", name="Friends").get_by_role("listitem")
    await expect(friend).to_contain_text(f"{bob.name}Online")
    assert await serious_faults(ada.page) + await serious_faults(bob.page) == []
    await bob.page.get_by_label("Appear offline").check()
    await expect(friend).to_contain_text("Offline")
    await bob.page.get_by_label("Appear offline").uncheck()

    await bob.go("tetris/zen")
    await friend.get_by_role("button", name="Challenge").click()
    await bob.sees(f"{ada.name} challenges you to Tetris")
    await bob.button("Decline").tap()
    await ada.sees(f"{bob.name} has declined")
    await bob.go("boards")
    await ada.button("Invite someone who is online").click()
    await ada.page.get_by_role("listitem").filter(has_text=bob.name).get_by_role("button").click()
    await bob.button("Accept").tap()
    await ada.sees("2 of 2 seats")
    await all_press((ada, bob), "I’m ready")
    await lose(bob)
    await ada.sees("Victory!")

    await ada.button("Rematch").click()
    await bob.sees(f"{ada.name} wants a rematch")
    await ada.link("Leaderboards").click()
    await expect(bob.page.get_by_text("wants a rematch")).to_be_hidden()
    await bob.button("Rematch").tap()
    await expect(bob.page.locator(".seats li", has_text=ada.name)).to_contain_text("AwayNot ready")
    await bob.sees("when those who are away have come back")
    await expect(bob.button("Start now")).to_be_hidden()


async def test_a_match_that_the_host_starts_leaves_out_those_who_are_away(visit):
    ada = await visit("lobby")
    await create_room(ada, seats=3, bots=1)
    bob = await enter(visit, ada)
    await bob.page.close()
    await ada.sees("Away")
    await ada.button("Start now").dblclick()
    await answer(ada, "Start without them")
    await ada.wait_until_running()
    assert [seat["bot"] for seat in (await ada.view())["seats"]].count(False) == 1


async def hard_of_hearing(visit, is_last):
    """Someone whose page hears no more of its room after the news for which `is_last` holds."""
    visitor, heard = await visit("people"), []

    def connect(socket):
        def pass_on(message):
            if not any(map(is_last, heard)):
                socket.send(message)
            if room := msgpack.unpackb(message).get("room"):
                heard.append(room)

        socket.connect_to_server().on_message(pass_on)

    await visitor.page.route_web_socket("**/api/v1/news", connect)
    await visitor.page.reload()
    await visitor.give_name(fresh_name("Bob"))
    await visitor.sees("Find a player")
    return visitor


async def test_leaving_frees_a_seat_that_the_page_has_not_heard_of_or_not_been_given_yet(visit):
    ada, bob = await visit("lobby"), await hard_of_hearing(visit, is_last=bool)
    await create_room(ada, seats=2)
    left, served = asyncio.Event(), []

    async def delay_joining(route):
        if (kind := route.request.post_data_json["type"]) == "join":
            await left.wait()
            await asyncio.sleep(0.2)
        response = await route.fetch()
        if kind == "join":
            await ada.sees("2 of 2 seats")
        await route.fulfill(response=response)
        served.append(kind)

    await bob.page.route("**/rooms/*/commands", delay_joining)
    await bob.page.goto(ada.page.url)
    await bob.button("Take a seat").click()
    await bob.button("Leave").click()
    left.set()
    await bob.page.wait_for_url("**/lobby")
    await eventually(lambda: asyncio.sleep(0, len(served) == 2))
    assert served == ["join", "leave"]
    await ada.sees("1 of 2 seats")


async def test_being_ready_for_a_match_is_not_taken_for_wanting_its_rematch(visit):
    ada = await visit("lobby")
    bob = await hard_of_hearing(visit, lambda room: len(room["match"]["ready"]) == 2)
    await create_room(ada, seats=2)
    await bob.page.goto(f"{ada.page.url}/join")
    await ada.sees("2 of 2 seats")
    await all_press((ada, bob), "I’m ready")
    await lose(ada)
    await bob.sees("Victory!")
    await expect(bob.page.locator(".rematch-call")).to_have_text("")


async def test_a_reported_player_is_muted_and_then_banned(visit, server, moderator):
    host, staff = await visit("lobby"), await visit("account")
    await open_room(host, fresh_name("Quiet"))
    pest, mod = await enter(visit, host, "Pest"), await moderator(server)
    await say(host, "Welcome")
    await pest.sees("Welcome")
    await say(pest, "<i>Get lost</i>")
    await host.button(f"Report {pest.name}").click()
    await host.page.get_by_label("What is wrong").fill("Rude")
    await host.button("Send the report").dblclick()
    await host.sees("The moderators have your report")
    await host.press("Escape")

    form = staff.page.get_by_role("region", name="Sign in")
    await form.get_by_label("Name").fill(mod.name)
    await form.get_by_label("Password", exact=True).fill("a long password")
    await staff.press("Enter")
    await staff.link(re.compile(r"Moderation: \d+ waiting")).click()
    report = staff.page.get_by_role("article").filter(has_text=pest.name)
    await expect(report.locator("blockquote p")).to_have_text(
        [f"{host.name} Welcome", f"{pest.name} <i>Get lost</i>"]
    )
    await report.get_by_role("button", name="Moderate").click()
    await answer(staff, "Moderate", "Mute")
    await staff.sees("Muted until")
    assert await serious_faults(staff.page) == []
    await say(pest, "Still here")
    await pest.sees("A moderator has muted you until")
    await expect(pest.page.get_by_label("Message")).to_have_value("Still here")

    pest.expect_failures("403", "WebSocket")
    await answer(staff, "Moderate", "Ban")
    await pest.sees("A moderator has banned this account until")
    await pest.give_name(fresh_name("Pest"))
    await expect(pest.page.get_by_text("has banned this account")).to_have_count(2)
    await staff.press("Escape")
    await report.get_by_role("button", name="Close the report").click()
    await expect(report).to_have_count(0)
    await staff.link("Record").click()
    await expect(staff.page.locator(".rows li").nth(1)).to_contain_text(f"{mod.name} banned")
    await host.go("moderation")
    await host.sees("Only a moderator can do that")
