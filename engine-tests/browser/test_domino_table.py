"""The domino table: whole hands in each mode, by mouse, by touch and by keyboard."""

import itertools
import re
from collections.abc import Callable
from pathlib import Path

import pytest
from domino_server import Server
from playwright.sync_api import Locator, Page, expect

Visit = Callable[..., Page]
Swipe = Callable[[Page, tuple[float, float], tuple[float, float]], None]
ENDED = '.stage:is([data-step="deal"], [data-step="over"])'


@pytest.fixture
def server(ivoire: str, tmp_path: Path):
    with Server(ivoire, tmp_path / "matches") as running:
        yield running


def press(target: Locator, screen: str) -> None:
    target.click() if screen == "desktop" else target.tap()


def centre(target: Locator) -> tuple[float, float]:
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def changing(page: Page, act: Callable[[], None]) -> None:
    """Does something, and waits until the match has moved on."""
    revision = page.locator(".stage").get_attribute("data-revision")
    act()
    expect(page.locator(".stage")).not_to_have_attribute("data-revision", revision)


def play_a_hand(page: Page, move: Callable[[Locator], None]) -> None:
    while True:
        page.locator(f'{ENDED}, .stage[data-step="turn"]').wait_for()
        if page.locator(ENDED).count():
            return
        changing(page, lambda: move(page.locator(".rack .playable").first))


def tap_move(page: Page, tile: Locator, screen: str) -> None:
    has_choice = tile.get_attribute("aria-pressed") is not None
    press(tile, screen)
    if has_choice:
        press(page.locator(".marker.target").last, screen)


def assert_tidy(page: Page) -> None:
    """No tile or end overlaps another or leaves the felt, and the page does not scroll sideways."""
    felt, *boxes = page.evaluate(
        """[...document.querySelectorAll(".felt, .laid, .marker")]
            .map((element) => element.getBoundingClientRect().toJSON())"""
    )
    for box in boxes:
        assert felt["left"] - 1 <= box["left"] and box["right"] <= felt["right"] + 1
        assert felt["top"] - 1 <= box["top"] and box["bottom"] <= felt["bottom"] + 1
    for one, other in itertools.combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 1, (one, other)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize(("screen", "rules"), [("desktop", "All Fives"), ("phone", "Latin")])
def test_a_hand_is_played_by_taps_and_listed(server: Server, visit: Visit, screen, rules):
    page = visit(server.url, screen)
    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.reload()
    press(page.get_by_role("button", name="Play"), screen)
    press(page.get_by_role("button", name=rules), screen)
    press(page.get_by_role("button", name="Start"), screen)
    play_a_hand(page, lambda tile: tap_move(page, tile, screen))
    expect(page.locator(".result")).to_contain_text(re.compile("went out|blocked"))
    tiles = page.locator(".laid").count()
    page.reload()
    expect(page.locator(".laid")).to_have_count(tiles)
    press(page.get_by_role("link", name="All matches"), screen)
    expect(page.locator(".saved li")).to_have_count(1)
    assert hosts == {server.url.split("/")[2]}


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_hand_is_played_by_dragging(server: Server, visit: Visit, swipe: Swipe, screen):
    page = visit(server.page_of(server.play("draw", 2, seed=4)), screen)

    def drag(tile: Locator) -> None:
        if screen == "desktop":
            tile.drag_to(page.locator(".felt"))
        else:
            swipe(page, centre(tile), centre(page.locator(".felt")))

    play_a_hand(page, drag)
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()


def test_the_keyboard_plays_asks_for_a_hint_and_undoes(server: Server, visit: Visit):
    page = visit(server.page_of(server.play("block", 2, seed=1)))
    expect(page.locator(".rack .playable")).to_have_count(7)
    page.keyboard.press("h")
    expect(page.locator(".summary")).to_contain_text("Play ")
    expect(page.locator(".move")).to_have_count(7)
    changing(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".laid")).to_have_count(2)
    page.keyboard.press("u")
    expect(page.locator(".laid")).to_have_count(0)

    def enter(_: Locator) -> None:
        tile = page.locator(".rack .playable:focus")
        for _ in range(1 if tile.get_attribute("aria-pressed") is None else 2):
            page.keyboard.press("Enter")

    play_a_hand(page, enter)
    expect(page.locator("#announcer")).to_contain_text(re.compile("went out|blocked"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hand 2")


@pytest.mark.parametrize(
    ("screen", "rules", "players"), [("desktop", "house", 3), ("phone", "latin", 4)]
)
def test_a_real_hand_is_followed_by_taps(server: Server, visit: Visit, screen, rules, players):
    played = server.play_out(server.play(rules, players, seed=7))
    new = {"mode": "advise", "rules": rules, "players": players, "seat": 1}
    page = visit(server.page_of(server.call("matches", new)), screen)

    def tile(halves: list[int], where: str = ".desk") -> Locator:
        return page.locator(f'{where} .tile[data-key="{halves[0]}-{halves[1]}"]')

    def tap(target: Locator) -> None:
        changing(page, lambda: press(target, screen))

    for entry in played["history"][0]["entries"]:
        ours, tiles = entry["seat"] == 0, entry["tiles"]
        if entry["kind"] in ("hand", "shows"):
            if entry["kind"] == "hand" or (not ours and page.locator('[data-step="show"]').count()):
                for halves in tiles:
                    press(tile(halves), screen)
                tap(page.get_by_role("button", name="Done"))
        elif entry["kind"] == "pass":
            tap(page.locator(".desk").get_by_role("button", name="Pass"))
        elif entry["kind"] == "draw" and ours:
            for name in entry["statement"].split()[2:]:
                tap(tile(name.split("-")))
        elif entry["kind"] == "draw":
            for _ in range(int(entry["statement"].split()[2])):
                tap(page.get_by_role("button", name="Drew a tile"))
        else:
            if ours:
                expect(page.locator(".summary")).to_contain_text("Play ")
            elif not entry["label"]:
                press(
                    page.locator(".desk").get_by_role("button", name=f"Seat {entry['seat'] + 1}"),
                    screen,
                )
            target = tile(tiles[0], ".rack" if ours else ".desk")
            if target.get_attribute("aria-pressed") is not None:
                press(target, screen)
                target = page.locator(".desk").get_by_role("button", name=entry["label"])
            tap(target)
    expect(page.locator(".result")).to_have_text(played["scene"]["result"])


def test_an_impossible_entry_says_why_and_a_slip_is_mended(server: Server, visit: Visit):
    record = "rules block; names Me A<img>; hand 66 63 42 50 41 11 00"
    page = visit(server.page_of(server.upload(f"{record}; 1 66; 2 pass; 1 63")), "phone")
    expect(page.locator(".seat .name")).to_contain_text("A<img>")
    page.locator('.desk [data-key="6-5"]').tap()
    expect(page.get_by_role("alert")).to_contain_text("A<img> cannot hold 6-5")
    page.get_by_role("button", name="History").tap()
    page.locator(".entry", has_text="passed").tap()
    page.locator('dialog [data-key="6-4"]').tap()
    expect(page.locator(".laid")).to_have_count(3)
    page.locator(".entries li").last.tap()
    page.locator('dialog [data-key="6-3"]').tap()
    page.locator('dialog [data-key="2-2"]').tap()
    page.locator("dialog").get_by_role("button", name="Done").tap()
    expect(page.locator("dialog")).to_contain_text("6-3 is not in your hand")
    page.get_by_role("button", name="drop the rest").tap()
    expect(page.locator(".laid")).to_have_count(2)
    page.get_by_role("button", name="Unseen tiles").tap()
    expect(page.locator(".heat td[title]")).to_have_count(20)


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_an_exported_match_is_imported_and_reviewed(server: Server, visit: Visit, screen):
    played = server.play_out(server.play("draw target=1", 2, seed=2))
    page = visit(server.url, screen, locale="fr-FR")
    with page.expect_download() as download:
        press(page.get_by_role("link", name="Exporter"), screen)
    press(page.get_by_role("button", name="Analyser"), screen)
    page.get_by_label("Choisissez un fichier").set_input_files(download.value.path())
    press(page.get_by_role("button", name="Ouvrir"), screen)
    expect(page.locator(".account")).to_contain_text("Chance")
    press(page.get_by_role("button", name="Choix suivant"), screen)
    expect(page.locator(".comment")).to_contain_text(re.compile("meilleur coup|Coût|serré"))
    for _ in played["history"][0]["entries"]:
        press(page.get_by_role("button", name="Coup suivant"), screen)
    expect(page.locator(".laid")).to_have_count(len(played["scene"]["tiles"]))
    expect(page.locator(".comment")).to_contain_text("La partie est pour")


def test_quick_taps_all_count(server: Server, visit: Visit):
    page = visit(server.page_of(server.upload("hand 66 63 42 50 41; 1 66")))
    drew = page.get_by_role("button", name="Drew a tile")
    drew.evaluate("(button) => [1, 2, 3].forEach(() => button.click())")
    expect(page.locator(".seat .remark")).to_have_text("drew 3")


def test_a_second_tab_follows_and_never_overwrites_the_first(server: Server, visit: Visit):
    state = server.upload("rules block; hand 66 63 42 50 41 11 00; 1 66")
    first, second = visit(server.page_of(state)), visit(server.page_of(state))
    expect(second.locator(".laid")).to_have_count(1)
    second.clock.install()
    second.reload()
    second.clock.pause_at(second.evaluate("Date.now() / 1000 + 1"))
    changing(first, first.locator('.desk [data-key="6-5"]').click)
    second.locator('.desk [data-key="6-4"]').click()
    expect(second.get_by_role("alert")).to_contain_text("another window")
    expect(second.locator('.laid[data-tile="6-5"]')).to_be_visible()
    changing(second, second.locator(".rack .playable").first.click)
    expect(first.locator(".laid")).to_have_count(3)


@pytest.mark.parametrize(
    ("rules", "players"), [("house hand=7", 4), ("fives hand=7", 4), ("cuban", 4)]
)
def test_a_crowded_layout_stays_tidy_on_every_screen(server: Server, visit: Visit, rules, players):
    hands = [server.play_out(server.play(rules, players, seed)) for seed in range(4)]
    crowded = max(hands, key=lambda state: len(state["scene"]["tiles"]))
    assert len(crowded["scene"]["tiles"]) >= 22
    page = visit(server.page_of(crowded))
    for width, height in [(1280, 800), (375, 667), (320, 568), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        expect(page.locator(".laid")).to_have_count(len(crowded["scene"]["tiles"]))
        assert_tidy(page)
