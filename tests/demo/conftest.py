import os

import pytest
from playwright.sync_api import sync_playwright

from tests.demo.driver import LEAN_BROWSER, find_browser


@pytest.fixture
def browser():
    path = find_browser()
    if path is None:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need Chromium or Chrome on the PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=[LEAN_BROWSER]) as it,
    ):
        yield it
