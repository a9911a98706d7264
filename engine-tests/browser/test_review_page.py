"""The page that `annotate --html` writes."""

import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

UNTIDY = Path(__file__).parent.parent / "analysis" / "untidy.pgn"


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_button_plays_the_first_move(
    ivoire: str, visit: Callable[..., Page], tmp_path: Path, screen: str
) -> None:
    report = tmp_path / "report.html"
    subprocess.run([ivoire, "annotate", UNTIDY, "--nodes", "2000", "--html", report], check=True)
    page = visit(report.as_uri(), screen)
    page.locator("#forward").click()
    expect(page.locator("#board [data-square=e4]")).to_have_count(1)
