"""What axe-core finds wrong with a page as it stands."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

_RUN = """async () => {
    const fading = document.getAnimations().filter(it => it.effect.getTiming().iterations === 1);
    await Promise.allSettled(fading.map(it => it.finished));
    // Preloading copies a shadow tree's sheets inline, which the security policy refuses.
    const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
    return violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(it => `${id} ${it.target}: ${it.failureSummary}`));
}"""


async def serious_faults(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    return await page.evaluate(_RUN)
