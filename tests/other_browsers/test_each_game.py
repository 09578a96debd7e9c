"""A short game of each kind, in the engines of Firefox and Safari."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.visitor import PLUG_IN_GAMEPAD

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Inside Selenium.


def test_tetris(tab):
    tab.start("Sprint")
    tab.view_when(lambda view: view["seats"][0]["board"]["frame"] > 0)
    tab.driver.execute_script(f"({PLUG_IN_GAMEPAD})(); pad.buttons[12].pressed = true")
    tab.view_when(lambda view: view["seats"][0]["board"]["placed"] == 1)
    tab.press(Keys.ARROW_LEFT, Keys.ARROW_UP, *[Keys.SPACE] * 25)
    [result] = tab.view_when(lambda view: view["results"])["results"]
    assert result["stats"]["pieces"] > 5
    tab.sees("Check this game")

    tab.driver.execute_script(f"location.hash = '#/replay/{tab.game_id}'")
    tab.find('//canvas[ancestor::*[contains(@class, "playfield")]]')


def test_dice(tab):
    tab.start("Classic table")
    tab.fill("Number", "7")
    tab.fill("Stake", "10")
    tab.click("Accept")
    tab.view_when(lambda view: view["bet"])
    tab.click("Roll")
    score = tab.view_when(lambda view: view["rolls"] == 1)["score"]
    tab.find(f'//*[@data-stat="score"][normalize-space()="{score}"]')


def test_duplicate(tab):
    tab.until(lambda: tab.api("duplicate/lexicons").get("compiling") is False)
    [first, *_] = tab.api("duplicate/lexicons/fr/games/1")["turns"]
    tab.driver.execute_script("location.hash = '#/duplicate'")
    tab.start("Play no. 1")
    tab.fill("Word and square", f"{first['placed']['word']} {first['placed']['coord']}")
    tab.click("Validate")
    view = tab.view_when(lambda view: view["turns"])
    assert view["you"]["results"][0]["score"] == first["top"]
    tab.sees("Next move")


def test_tower_defense(tab):
    tab.start("Defend the core")
    for button, screen in (("Enter", "Sign up"), ("Sign up", "Main menu"), ("Play", "Campaign")):
        tab.click(button)
        tab.sees(screen)
    tab.click("Campaign", "Start")
    game = tab.view_when(lambda view: view["round"])["round"]
    before = tab.view_when(lambda view: view["frame"]["tick"] > 0, game)["frame"]["y"]
    ActionChains(tab.driver).key_down("s").pause(0.4).key_up("s").perform()
    tab.view_when(lambda view: view["frame"]["y"] > before, game)
    tab.find('//*[contains(@class, "td-field")]')
