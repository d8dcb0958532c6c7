"""The browser board's pictures, which `python -m tests.demo.screenshots` retakes with the rest."""

import asyncio
import io

from PIL import Image
from playwright.async_api import async_playwright

from tests.web.device import DESKTOP, PHONE, launch
from tests.web.site import open_site

THURSDAY, SUNDAY = "2027-01-07 09:00", "2027-01-10 09:00"


async def play_halfway(tab, case):
    """Some rooms done, some marks, a crossing out, and a clue pinned."""
    puzzle, solution = case.puzzle, case.solution
    done = puzzle.rooms[::4]
    locked = [chip for chip, room in solution.items() if room in done] + [*puzzle.chips[::7]]
    for chip in dict.fromkeys(locked):
        await tab.place(chip, solution[chip])
        await tab.has(chip, solution[chip], "locked")
    left = [chip for chip in puzzle.chips if chip not in locked]
    free = [room for room in puzzle.rooms if room not in done]
    for number, chip in enumerate(left[::2]):
        for room in {solution[chip], free[number * 2 % len(free)]}:
            await tab.stage(chip, room)
    await tab.tap(tab.button("Cross out"))
    for chip, room in zip(left[1::4], free[::2], strict=False):
        if room != solution[chip]:
            await tab.stage(chip, room)
    await tab.tap(tab.button("Cross out"))
    marked = [n for n, clue in enumerate(puzzle.clues, 1) if {clue.a, clue.b} & {*left[::2]}]
    await tab.tap(tab.clue(marked[0]))
    await tab.is_in_step()


async def finish(site):
    await site.world.advance(minutes=11, seconds=20)
    for chip, room in site.case.solution.items():
        await site.ann.slash("place", chip=chip, room=room)


async def picture(tab):
    return Image.open(io.BytesIO(await tab.page.screenshot())).convert("RGB")


def side_by_side(pictures, gap=48):
    width, height = pictures[0].size
    sheet = Image.new("RGBA", ((width + gap) * len(pictures) - gap, height))
    for number, each in enumerate(pictures):
        sheet.paste(each, ((width + gap) * number, 0))
    return sheet


async def _take():
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        sharp = {"device_scale_factor": 2, "painted": True}
        async with open_site(at=SUNDAY, db="sunday.db") as site:
            tab = await site.tab(browser, PHONE, color_scheme="dark", **sharp)
            await play_halfway(tab, site.case)
            sunday = await picture(tab)
            desk = await picture(await site.tab(browser, DESKTOP, touch=False, painted=True))
        async with open_site(at=THURSDAY, db="thursday.db") as site:
            tab = await site.tab(browser, PHONE, **sharp)
            await play_halfway(tab, site.case)
            thursday = await picture(tab)
            await finish(site)
            await tab.shows("Case closed")
            victory = await picture(tab)
    return {"browser-phone": side_by_side([thursday, sunday, victory]), "browser-desktop": desk}


def save_into(folder):
    for name, image in asyncio.run(_take()).items():
        image.save(folder / f"{name}.webp", quality=88)  # 256 colours would band the lamplight
        print(f"docs/images/{name}.webp")
