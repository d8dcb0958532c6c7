import os

import pytest
from playwright.sync_api import sync_playwright

from tests.demo.driver import LEAN_BROWSER, find_browser


@pytest.fixture(scope="module")
def chromium():
    """No longer than a module: while Playwright's event loop is open, no async test can run."""
    path = find_browser()
    if path is None:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need Chromium or Chrome on the PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=LEAN_BROWSER) as it,
    ):
        yield it


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()
