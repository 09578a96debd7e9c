"""A tap that comes in the very instant in which a button appears."""

_LIE_IN_WAIT = """selector => {
    window.tapLands = new Promise(resolve => new MutationObserver((_, observer) => {
        const button = document.querySelector(selector);
        if (!button) return;
        observer.disconnect();
        const { x, y, width, height } = button.getBoundingClientRect();
        resolve(button.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
    }).observe(document.body, { childList: true, subtree: true }));
}"""


async def lie_in_wait(page, selector):
    """Returns a function that tells whether such a tap would have reached the button."""
    await page.evaluate(_LIE_IN_WAIT, selector)
    return lambda: page.evaluate("tapLands")
