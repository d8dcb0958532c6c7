"""Checks the alibi-bot installed beside this Python: it has every case, and its demo works."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import aiohttp

import bot
from bot.paths import shipped

CHECKOUT = Path(__file__).resolve().parent.parent
COMMAND = Path(sys.executable).with_name("alibi-bot")


def check_cases():
    listed = json.loads(subprocess.check_output([COMMAND, "case", "list", "--json"]))
    ids = {case["id"] for case in listed}
    expected = {path.parent.name for path in CHECKOUT.glob("cases/*/case.yaml")}
    assert expected and ids == expected, f"installed: {ids}; in the checkout: {expected}"
    # Not everything under cases/ is a case: the schemas and the troupe of fresh cases are not.
    source = CHECKOUT / "cases"
    files = [path.relative_to(source) for path in source.rglob("[!.]*.*")]
    missing = [str(file) for file in files if not (shipped("cases") / file).exists()]
    assert not missing, f"not installed: {missing}"


async def check_demo(address, files):
    async with aiohttp.ClientSession(address, raise_for_status=True) as session:
        page = CHECKOUT / "bot/web/static"
        board = (
            file.relative_to(page) for file in page.rglob("*") if file.suffix in (".js", ".css")
        )
        paths = [*(f"/static/{file.name}" for file in files), *(f"/board/{it}" for it in board)]
        for path in ("/", "/board/", *paths):
            async with session.get(path) as response:
                assert await response.read(), f"{path} is empty"
        async with session.ws_connect("/socket") as socket:
            await socket.send_json({"do": "look", "person": "", "place": ""})
            (post,) = (await socket.receive_json(timeout=30))["screen"]["messages"]
            assert any(control["label"] == "Play" for control in post["rows"][0]), post


def main():
    assert CHECKOUT not in Path(bot.__file__).parents, "this is the checkout, not an installation"
    check_cases()
    files = list((CHECKOUT / "bot/demo/static").iterdir())
    with subprocess.Popen([COMMAND, "demo", "--port=0"], stdout=subprocess.PIPE, text=True) as demo:
        try:
            asyncio.run(check_demo(demo.stdout.readline().split()[-1], files))
        finally:
            demo.terminate()
    print("The installed package lists every case and serves the demo.")


if __name__ == "__main__":
    main()
