"""Someone at a browser that Selenium drives."""

import re

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.players import fresh_name

_NOTE_ERRORS = """window.errors = [];
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));"""
_FETCH = "fetch(`api/v1/${arguments[0]}`).then((it) => it.json()).then(arguments[1])"


class Tab:
    def __init__(self, driver, url):
        self.driver = driver
        driver.get(f"{url}/healthz")
        driver.delete_all_cookies()
        driver.get(url)
        driver.execute_script(_NOTE_ERRORS)

    def errors(self):
        return self.driver.execute_script("return window.errors")

    def until(self, condition):
        wait = WebDriverWait(self.driver, 60, 0.1, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _: condition())

    def find(self, xpath):
        """The last that is shown, since a dialog comes after its page."""

        def shown():
            found = reversed(self.driver.find_elements(By.XPATH, xpath))
            return next((each for each in found if each.is_displayed()), None)

        return self.until(shown)

    def click(self, *names):
        """Each button by how its text begins."""
        for name in names:
            button = f'//button[not(@disabled)][starts-with(normalize-space(), "{name}")]'
            self.until(lambda button=button: self.find(button).click() or True)

    def fill(self, label, text):
        field = self.find(f'//label[contains(., "{label}")]//input | //*[@aria-label="{label}"]')
        field.clear()
        field.send_keys(text)

    def sees(self, text):
        self.until(lambda: text in self.driver.execute_script("return document.body.innerText"))

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def start(self, button):
        self.click(button)
        self.fill("Your name", fresh_name() + Keys.ENTER)

    def api(self, path):
        return self.driver.execute_async_script(_FETCH, path)

    @property
    def game_id(self):
        return self.until(lambda: re.search(r"#/game/([\w-]+)", self.driver.current_url))[1]

    def view_when(self, holds, game=None):
        def held():
            view = self.api(f"games/{game or self.game_id}").get("view")
            return view if view and holds(view) else None

        return self.until(held)
