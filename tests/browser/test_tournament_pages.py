"""A tournament's pages for its organisers and for strangers."""

import asyncio

from playwright.async_api import expect

from tests.browser.entrants import agree, box, card, faults_of, visit_as
from tests.browser.visitor import PHONE, fresh_name
from tests.support import tournaments
from tests.support.attempts import attempt


async def test_the_desk_of_an_event_by_invitation(visit, server, guest):
    founder, helper = await guest(server), await guest(server)
    desk = await visit_as(visit, founder, "tournaments/new")
    page = desk.page
    await page.get_by_label("Name of the tournament").fill(name := fresh_name("Masters"))
    await page.get_by_label("Format").select_option(label="Groups, then a top cut")
    await page.get_by_label("Players who go on").fill("6")
    await page.get_by_text("More settings").click()
    await page.get_by_label("By invitation only").check()
    desk.expect_failures("400", "409")
    await desk.button("Create the tournament").click()
    await expect(page.get_by_role("alert")).to_contain_text("must be a multiple of 4")
    assert await faults_of(desk) == []
    await page.get_by_label("Groups").fill("2")
    await desk.button("Create the tournament").click()
    link = await page.get_by_label("Invitation link").input_value()
    cup = link.partition("#/tournament/")[2].partition("?")[0]
    await page.get_by_label("Name of a co-organiser").fill(f" {helper.name} ")
    await desk.press("Enter")
    await expect(desk.button("Dismiss")).to_be_visible()
    assert await faults_of(desk) == []

    stranger = await visit(f"tournament/{cup}/amend")
    await stranger.sees("Only an organiser of this tournament or event can do that.")
    await stranger.go(f"tournament/{cup}?tab=desk")
    await expect(card(stranger)).to_contain_text("Ask an organiser for the link.")
    await expect(stranger.page.get_by_role("button")).to_have_count(0)
    stranger.expect_failures("403")
    await stranger.page.goto(link[:-3])
    await stranger.button("Enter").click()
    await stranger.give_name(fresh_name("Invited"))
    await stranger.sees("check that you have all of it")
    await stranger.page.goto(link)
    await stranger.button("Enter").click()
    await stranger.sees("You have entered.")

    # Two organisers amend at once, and the slower is told before anything is overwritten.
    await desk.link("Amend").click()
    await page.get_by_label("Match length").first.select_option(label="First to 3")
    terms = (await tournaments.bulletin(helper, cup))["terms"]
    await tournaments.command(helper, cup, "amend", terms=terms | {"capacity": 32}, acts=0)
    await desk.button("Save").click()
    await desk.sees("Another organiser has just changed the tournament")
    await desk.button("Save").click()
    await stranger.sees("A match is first to 3.")
    await stranger.sees("1 of 32 players")

    await desk.button(f"Remove {stranger.name}").click()
    await page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    await expect(card(stranger)).to_contain_text("An organiser has removed your entry.")
    await desk.button("Rehearse with bots").dblclick()
    await expect(page.get_by_role("rowheader", name="Bot").first).to_be_visible()
    await desk.button("Pause").dblclick(delay=150)
    await desk.sees("The tournament was paused.")
    await agree(desk, "Cancel the tournament")
    await desk.sees("An organiser called it off.")
    await expect(page.get_by_text("The tournament was resumed.")).to_have_count(0)
    own = (await founder.get("/me/tournaments"))["tournaments"]
    assert [(it["name"], it["rehearsal"]) for it in own] == [(name, False)]


async def test_a_stranger_at_a_full_contest_sees_whose_attempt_was_given_back(visit, server, guest):
    organiser, ada, bob = [await guest(server) for _ in range(3)]
    contest = {"format": "contest", "discipline": "sprint"}
    cup = await tournaments.begin(organiser, [ada, bob], contest, capacity=2)
    await attempt(bob, cup)
    stranger = await visit(f"tournament/{cup}")
    await expect(card(stranger)).to_have_text("The tournament is full.")
    await box(stranger, "1-main-1-2").get_by_role("button", name="Live").click()
    await stranger.sees("An attempt cannot be watched until it has ended.")
    await expect(stranger.page.get_by_role("dialog").get_by_role("link")).to_have_count(0)
    await tournaments.command(organiser, cup, "replay", match="1-main-1-2", acts=0)
    await stranger.sees(f"{bob.name} · Attempt 1: to be played again.")
    await tournaments.command(organiser, cup, "cancel")


async def test_a_large_bracket_and_the_other_pages_on_a_french_phone(visit, server, guest):
    organiser, *players = await asyncio.gather(*(guest(server) for _ in range(35)))
    large = await tournaments.begin(organiser, players, "double")
    few, cut = players[:3], {"format": "swiss", "rounds": 1, "advance": 2}
    swiss = await tournaments.begin(organiser, few, cut, "single", series=fresh_name("Saison"))
    series = (await tournaments.play_out(swiss, few))["series"]["series_id"]
    await tournaments.command(organiser, swiss, "finish")
    heats = await tournaments.begin(organiser, players[:9], {"format": "heats", "heat_size": 5})

    phone = await visit(f"tournament/{large}", device=PHONE, locale="fr-FR", color_scheme="dark")
    phone.expect_outage()
    await expect(box(phone, "1-upper-1-2")).to_contain_text("En direct")
    await expect(box(phone, "1-upper-1-18")).to_have_count(0)
    faults = await faults_of(phone)
    await phone.page.get_by_role("searchbox").fill(players[33].name)
    await phone.press("Enter")
    await expect(box(phone, "1-upper-1-18").get_by_text(players[33].name)).to_be_in_viewport()

    # What happens while the phone has no network shows once it has.
    await phone.page.context.set_offline(True)
    await tournaments.command(organiser, large, "disqualify", players[33])
    await phone.page.context.set_offline(False)
    await expect(box(phone, "1-upper-1-18")).to_contain_text("Décision")

    for address, words in {
        "tournaments": "En cours",
        "tournaments/new": "Autres réglages",
        f"tournament/{heats}": "Série 2",
        f"tournament/{swiss}?tab=1": "Sonneborn-Berger (SB)",
        f"series/{series}": players[2].name,
    }.items():
        await phone.go(address)
        await phone.sees(words)
        faults += await faults_of(phone)
    assert faults == []
    leader = phone.page.get_by_role("row", name=players[0].name).get_by_role("cell")
    await expect(leader).to_have_text(["1", "3", "1", "1er"])

    desk = await visit_as(visit, organiser, f"tournament/{heats}")
    await box(desk, "1-main-1-2").get_by_role("button").click()
    await desk.button("Feature this match").click()
    await tournaments.bulletin_when(organiser, heats, lambda it: it["featured"][0] == "1-main-1-2")
    await box(desk, "1-main-1-2").get_by_role("button").click()
    await desk.button("Let the broadcast choose").click()
    await tournaments.bulletin_when(organiser, heats, lambda it: it["chosen"] is None)
    for tournament in (large, heats):
        await tournaments.command(organiser, tournament, "cancel")
