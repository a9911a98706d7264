"""Fixtures for the browser tests: the binary named by $IVOIRE, and Chromium on three screens."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

PHONE = {"has_touch": True, "is_mobile": True}
SCREENS: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 375, "height": 667}, **PHONE},
    "landscape": {"viewport": {"width": 667, "height": 375}, **PHONE},
}
# Only a hang takes this long, however busy the machine.
PATIENCE_MS = 60_000


@pytest.fixture(scope="session")
def ivoire() -> str:
    return str(Path(os.environ.get("IVOIRE", "target/release/ivoire")).resolve())


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    chromium = shutil.which("chromium")
    assert chromium, "install chromium"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def visit(browser: Browser) -> Iterator[Callable[..., Page]]:
    """`visit(url, screen)` opens a page in a fresh profile. An uncaught error in it fails the test."""
    pages: list[Page] = []
    errors: list[str] = []

    def open_page(url: str, screen: str = "desktop", **options: Any) -> Page:
        page = browser.new_page(**{**SCREENS[screen], "reduced_motion": "reduce", **options})
        pages.append(page)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(url)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors


@pytest.fixture
def swipe() -> Callable[[Page, tuple[float, float], tuple[float, float]], None]:
    """`swipe(page, start, end)` drags a finger, which scrolls wherever a real one would."""

    def drag(page: Page, start: tuple[float, float], end: tuple[float, float]) -> None:
        session = page.context.new_cdp_session(page)
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        # A finger that leaves at speed starts a fling, and the next tap would only stop that.
        page.wait_for_timeout(200)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    return drag
