"""All the tests here share one event loop, so that they can share one browser."""

import os
import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.demo.driver import find_browser
from tests.harness.remembered import remember_cases
from tests.web.device import launch
from tests.web.site import open_site


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if find_browser() is None:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need Chromium or Chrome on the PATH")
    async with async_playwright() as playwright:
        yield await launch(playwright)


@pytest_asyncio.fixture(loop_scope="session")
async def site(request, tmp_path, monkeypatch, empty_database):
    """The real bot in the simulator, with the browser board on. It heeds the `world` mark."""
    remember_cases(monkeypatch)
    marker = request.node.get_closest_marker("world")
    db = shutil.copy(empty_database, tmp_path / "alibi.db")
    async with open_site(db=db, **(marker.kwargs if marker else {})) as site:
        yield site
