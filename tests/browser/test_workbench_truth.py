"""The workbench shows nothing stale, misreads no number, and keeps its keys in their place."""

from playwright.async_api import expect

from tests.browser.bench import Bench
from tests.support.workbench import GUARDED

RIVALS = "input\n1||\n1||\noutput\n|1|\n||\ntrans\n1||\n"


async def test_no_verdict_outlives_its_question_or_its_net(visit):
    visitor = await visit("nets/example/producer-consumer")
    visitor.expect_failures("ERR_INTERNET_DISCONNECTED")
    bench, page = Bench(visitor), visitor.page
    await bench.has_size("5 places, 4 transitions")
    await bench.turn_to("Analyse")
    question = page.get_by_role("region", name="Can a marking be reached?")
    await page.get_by_label("Marking to reach").fill("p1, p4")
    await visitor.press("Enter")
    await expect(question).to_contain_text("Reachable.")

    await page.context.set_offline(True)
    await page.get_by_label("Marking to reach").fill("2 p1")
    await visitor.press("Enter")
    await expect(question.get_by_role("alert")).to_contain_text("cannot be reached")
    await expect(question.locator(".verdicts")).to_have_count(0)
    await page.context.set_offline(False)
    await bench.press("Ask")
    await expect(question).to_contain_text("Not reachable.")

    await bench.click_node("t1")
    await page.get_by_label("Priority", exact=True).fill("3")
    await visitor.sees("The net has not been analysed as it now stands.")
    await expect(page.locator(".verdicts, .figures")).to_have_count(0)
    await bench.press("Analyse the net")
    await expect(page.locator(".figures")).to_be_visible()
    await bench.has_focus_somewhere()


async def test_keys_stay_in_a_dialog_numbers_are_not_guessed_and_the_focus_is_kept(visit):
    visitor = await visit("nets/example/producer-consumer")
    bench, page = Bench(visitor), visitor.page
    cell = page.get_by_label("Tokens in Item made")
    await cell.press_sequentially("1 2")
    await visitor.press("Enter")
    await visitor.sees("“1 2” is not a whole number")
    await expect(cell).to_have_value("")
    await cell.press_sequentially("7")
    await visitor.press("Control+s")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await visitor.press("Control+z", "Escape")
    await expect(cell).to_have_value("7")
    await bench.click_node("p2")

    for dialog in ("New", "Open", "Save"):
        await bench.press(dialog)
        await page.get_by_role("dialog").get_by_role("button", name="Close").focus()
        await visitor.press("Control+z", "Delete")
        await page.evaluate("document.activeElement.blur()")
        await visitor.press("Control+z", "Delete", "Escape")
        await expect(page.get_by_role("dialog")).to_have_count(0)
        await bench.has_focus_somewhere()
        await expect(cell).to_have_value("7")
        await bench.has_size("5 places, 4 transitions")

    await page.get_by_placeholder("Number").press_sequentially("0 1")
    await visitor.press("Enter")
    await visitor.sees("“0 1” is not a whole number")
    for button in ("Delete the selection", "Undo", "Redo"):
        await page.get_by_role("button", name=button, exact=True).press("Enter")
        await bench.has_focus_somewhere()
    await bench.has_size("4 places, 4 transitions")
    await bench.press("New")
    await page.keyboard.type("1 2\n")
    await expect(page.get_by_role("dialog")).to_contain_text("from 0 to 10,000")


async def test_priorities_are_edited_drawn_run_analysed_and_written(visit):
    visitor = await visit("nets")
    bench, page = Bench(visitor), visitor.page
    await bench.open_file("rivals.txt", RIVALS)
    await page.get_by_label("Priority of t1").fill("2")
    await bench.click_node("t1")
    await expect(page.get_by_label("Priority", exact=True)).to_have_value("2")
    await visitor.press("Control+d")
    await expect(page.locator(".caption", has_text="π = 2")).to_have_count(2)
    await visitor.press("Control+z", "Control+z")
    await expect(page.locator(".caption", has_text="π")).to_have_count(0)
    await visitor.press("Control+y")
    await page.reload()

    await bench.turn_to("Run")
    await expect(page.get_by_label("Held back by a higher priority")).to_contain_text("t2")
    await expect(page.locator(".firings button")).to_have_count(1)
    await expect(page.locator(".node.held")).to_have_attribute("data-id", "t2")
    await bench.click_node("t2")
    await visitor.sees("t2 cannot fire: t1 is enabled, and has the higher priority 2.")
    await bench.has_fired()

    await bench.turn_to("Analyse")
    await expect(page.locator(".figures dd")).to_have_text(["2", "1", "1"])
    await expect(page.locator("li", has_text="Some can never fire")).to_contain_text("t2")
    await bench.press("Save")
    await visitor.button("Table text").click()
    await visitor.sees("priorities, so the net will behave differently")


async def test_in_french_a_guard_is_refused_and_its_skeleton_is_labelled(visit):
    visitor = await visit("nets/example/tower-defense?part=menus", locale="fr-FR")
    visitor.expect_failures("400")
    bench, page = Bench(visitor), visitor.page
    await expect(page.locator(".node[data-id=p13] title")).to_have_text("Menu principal")
    await expect(page.get_by_label("Partie affichée")).to_contain_text("boutique")

    async def drop_guarded():
        await bench.press("Ouvrir")
        file = {"name": "garde.pnml", "mimeType": "text/xml", "buffer": GUARDED.encode()}
        await page.get_by_label("Choisir un fichier").set_input_files(file)
        await expect(page.get_by_role("dialog")).to_contain_text(
            "Ligne 3 : Le fichier utilise « guard »"
        )

    await drop_guarded()
    await bench.press("Annuler")
    await visitor.sees("garde.pnml n’a pas été ouvert.")
    await expect(bench.name).to_have_value("Tower defense")
    await drop_guarded()
    await bench.press("Ouvrir son squelette")
    await expect(bench.name).to_have_value("garde (squelette)")
    await bench.name.fill("Sans étiquette")
    await page.reload()
    for mode in ("Simuler", "Analyser"):
        await bench.turn_to(mode)
        await visitor.sees("Ceci est un squelette, sans « guard » (ligne 3).")


async def test_an_untouched_example_follows_a_change_of_language(visit):
    visitor = await visit("nets/example/tower-defense?part=shop")
    title = visitor.page.locator(".node[data-id=p74] title")
    await expect(title).to_have_text("Choosing a weapon")
    french = '{"version": 1, "language": "fr"}'
    await visitor.page.evaluate("text => localStorage.setItem('ludolog.preferences', text)", french)
    await visitor.page.reload()
    await expect(title).to_have_text("Choix d’une arme")
    await expect(visitor.page.get_by_label("Partie affichée")).to_have_value("boutique")
