"""The domino table: whole hands in each mode, by mouse, by touch and by keyboard."""

import itertools
import re
import time
from collections.abc import Callable
from pathlib import Path

import pytest
from domino_server import Server
from playwright.sync_api import Locator, Page, expect

Visit = Callable[..., Page]
Swipe = Callable[[Page, tuple[float, float], tuple[float, float]], None]
ENDED = '.stage:is([data-step="deal"], [data-step="over"])'
# A test taps faster than a person can, so the page is told that much more time has passed.
UNHURRIED = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get() { return 1e6 * get.call(this); } });
}"""
# We have gone out, and nobody has shown a tile.
WON = "rules block hand=2; score 20 10; hand 66 54; 1 66; 2 65; 1 54"


@pytest.fixture
def server(ivoire: str, tmp_path: Path):
    with Server(ivoire, tmp_path / "matches") as running:
        yield running


@pytest.fixture
def visit(visit: Visit) -> Visit:
    def open_page(*arguments, real_time: bool = False, **options) -> Page:
        page = visit(*arguments, **options)
        if not real_time:
            page.add_init_script(UNHURRIED)
            page.evaluate(UNHURRIED)
        return page

    return open_page


def press(target: Locator, screen: str) -> None:
    target.click() if screen == "desktop" else target.tap()


def centre(target: Locator) -> tuple[float, float]:
    # There is no box if the page was redrawn just then.
    while not (box := target.bounding_box()):
        pass
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def named(page: Page, name: str, within: str = "body") -> Locator:
    """Never a card of advice, whose reasons vary with the samples and may hold any word."""
    return page.get_by_role("button", name=name).and_(page.locator(f"{within} :not(.move)"))


def in_dialog(page: Page, key: str) -> Locator:
    return page.locator(f'dialog [data-key="{key}"]')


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
    press(named(page, "Play"), screen)
    press(named(page, rules), screen)
    press(named(page, "Start"), screen)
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
    expect(named(page, "Next hand")).to_be_visible()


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
    page = visit(server.page_of(server.ask("create", **new)), screen)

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
                tap(named(page, "Done"))
        elif entry["kind"] == "pass":
            tap(named(page, "Pass", ".desk"))
        elif entry["kind"] == "draw" and ours:
            for name in entry["statement"].split()[2:]:
                tap(tile(name.split("-")))
        elif entry["kind"] == "draw":
            for _ in range(int(entry["statement"].split()[2])):
                tap(named(page, "Drew a tile"))
        else:
            if ours:
                expect(page.locator(".summary")).to_contain_text("Play ")
            elif not entry["label"]:
                press(
                    named(page, f"Seat {entry['seat'] + 1}", ".desk"),
                    screen,
                )
            target = tile(tiles[0], ".rack" if ours else ".desk")
            if target.get_attribute("aria-pressed") is not None:
                press(target, screen)
                target = named(page, entry["label"], ".desk")
            tap(target)
    expect(page.locator(".result")).to_have_text(played["scene"]["result"])


def test_an_impossible_entry_says_why_and_a_slip_is_mended(server: Server, visit: Visit):
    record = "rules block; names Me A<img>; hand 66 63 42 50 41 11 00"
    page = visit(server.page_of(server.upload(f"{record}; 1 66; 2 pass; 1 63")), "phone")
    expect(page.locator(".seat .name")).to_contain_text("A<img>")
    press(page.locator('.desk [data-key="6-5"]'), "phone")
    expect(page.get_by_role("alert")).to_contain_text("A<img> cannot hold 6-5")
    for target in [
        named(page, "History"),
        page.locator(".entry", has_text="passed"),
        in_dialog(page, "6-4"),
    ]:
        press(target, "phone")
    expect(page.locator(".laid")).to_have_count(3)
    for target in [
        page.locator(".entries li").last,
        *(in_dialog(page, key) for key in ["6-3", "2-2", "Done"]),
    ]:
        press(target, "phone")
    expect(page.locator("dialog")).to_contain_text("6-3 is not in your hand")
    press(named(page, "drop the rest"), "phone")
    expect(page.locator(".laid")).to_have_count(2)
    page.reload()
    for name, tiles in [("Undo", 3), ("Redo", 2)]:
        press(named(page, name), "phone")
        expect(page.locator(".laid")).to_have_count(tiles)
    press(named(page, "Unseen"), "phone")
    expect(page.locator(".heat td[title]")).to_have_count(20)


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_an_exported_match_is_imported_and_reviewed(server: Server, visit: Visit, screen):
    played = server.play_out(server.play("draw target=1", 2, seed=2))
    page = visit(server.url, screen, locale="fr-FR")
    with page.expect_download() as download:
        press(named(page, "Exporter le relevé"), screen)
    press(named(page, "Analyser"), screen)
    page.get_by_label("Choisissez un fichier").set_input_files(download.value.path())
    press(named(page, "Ouvrir"), screen)
    expect(page.locator(".account")).to_contain_text("Chance")
    press(named(page, "Choix suivant"), screen)
    expect(page.locator(".comment")).to_contain_text(re.compile("meilleur coup|Coût|serré"))
    for _ in played["history"][0]["entries"]:
        named(page, "Coup suivant").click()
    expect(page.locator(".laid")).to_have_count(len(played["scene"]["tiles"]))
    expect(page.locator(".comment")).to_contain_text("La partie est pour")


def test_a_double_tap_enters_one_thing_and_shows_no_error(server: Server, visit: Visit):
    state = server.upload("rules latin; hand 66 63 42 50 41 11 00; 1 66")
    page = visit(server.page_of(state), real_time=True)
    x, y = centre(named(page, "Passed"))
    mouse, began = page.context.new_cdp_session(page), time.time()

    def click(after: float) -> None:
        """The event carries its own time, so a busy machine changes nothing."""
        for kind in ["mousePressed", "mouseReleased"]:
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            mouse.send("Input.dispatchMouseEvent", {**event, "timestamp": began + after})

    changing(page, lambda: click(0))
    click(0.2)
    # Two more, before the first of them is answered.
    changing(
        page, lambda: named(page, "Passed").evaluate("(it) => [1, 2].forEach(() => it.click())")
    )
    expect(page.locator(".desk")).to_contain_text("What did Seat 4 play?")
    assert server.record(state).endswith("1 66\n2 pass\n3 pass\n")
    expect(page.locator(".problem")).to_have_count(0)


def test_a_score_that_was_typed_before_another_tab_gave_one_is_refused(
    server: Server, visit: Visit
):
    state = server.upload(WON)
    page = visit(server.page_of(state))
    press(named(page, "Give the score"), "desktop")
    page.get_by_label("You", exact=True).fill("53")
    given = server.act(state, do="enter", text="score 81 10")
    expect(page.locator(".stage")).to_have_attribute("data-revision", given["revision"])
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("another window")
    assert server.record(state).endswith("1 54\nscore 81 10\n")


def test_an_entry_made_with_the_network_cut_is_not_called_saved(server: Server, visit: Visit):
    page = visit(server.page_of(server.upload("rules block; hand 66 63 42 50 41 11 00; 1 66")))
    expect(page.locator(".laid")).to_have_count(1)
    page.context.set_offline(True)
    press(page.locator('.desk [data-key="6-5"]'), "desktop")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    page.context.set_offline(False)
    press(named(page, "Try again"), "desktop")
    expect(page.locator('.laid[data-tile="6-5"]')).to_be_visible()


def test_our_own_draw_is_added_in_the_history(server: Server, visit: Visit):
    state = server.upload("rules draw; hand 66 53 42 50 41 11 00; 1 66; 2 draw; 2 61; 1 41; 2 44")
    page = visit(server.page_of(state))
    steps = [
        named(page, "History"),
        page.locator(".entry").nth(1),
        named(page, "Add one before it"),
    ]
    for target in [
        *steps,
        *(in_dialog(page, key) for key in ["Drew a tile", "3-2", "Done", "Keep it anyway"]),
    ]:
        press(target, "desktop")
    expect(page.locator('.rack [data-key="3-2"]')).to_be_visible()
    assert "1 draw 3-2 anyway\n1 41" in server.record(state)


def test_all_fives_can_be_followed_in_spanish(server: Server, visit: Visit):
    state = server.upload("rules fives; hand 55 53 66 64 63 62 20; 1 55; 2 50; 1 53; 2 52")
    page = visit(server.page_of(state), "phone", locale="es-DO")
    expect(page.locator(".count")).to_have_text(re.compile(r"Puntas3 \+ 2 = 5"))
    expect(page.locator('.rack [data-key="6-3"] .total')).to_have_text("8")
    press(named(page, "Tantos"), "phone")
    expect(page.locator(".scored td:not(:empty)")).to_have_text(["+10", "+10", "+5"])
    expect(page.locator(".scored").last).to_contain_text("3 + 2")
    expect(page.locator(".score-sheet .total td")).to_have_text(["10", "15"])


def test_the_unseen_tiles_give_no_move_away(server: Server, visit: Visit):
    page = visit(server.page_of(server.play("block", 2, seed=1)))
    press(named(page, "Unseen"), "desktop")
    expect(page.locator(".heat")).to_be_visible()
    expect(page.locator(".rack .best, .summary")).to_have_count(0)


def test_what_was_given_last_is_imported(server: Server, visit: Visit, tmp_path: Path):
    (tmp_path / "first.txt").write_text("names Old File; hand 66 63 42 50 41")
    page = visit(server.url)
    press(named(page, "Review"), "desktop")
    page.get_by_label("Choose a file").set_input_files(tmp_path / "first.txt")
    page.get_by_label("Or paste").fill("names Me Pasted; hand 66 63 42 50 41")
    press(page.locator("dialog footer button"), "desktop")
    expect(page.locator(".seat .name")).to_contain_text("Pasted")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_nothing_is_clipped_or_covered_on_a_small_phone(
    server: Server, visit: Visit, width, height
):
    for rules in ["cuban", "fives"]:
        state = server.play(rules, 4, seed=1)
        while state["next"]["step"] != "turn" or not state["scene"]["tiles"]:
            state = server.step(state)
        size = {"width": width, "height": height}
        page = visit(server.page_of(state), "phone", locale="fr-FR", viewport=size)
        expect(page.locator(".rack .tile")).to_have_count(len(state["scene"]["rack"]))
        assert_tidy(page)
        table = page.locator(".table").bounding_box()
        parts = [part.bounding_box() for part in page.locator(".rack .tile, .facts > *").all()]
        for part in parts:
            assert table["y"] <= part["y"] <= table["y"] + table["height"] - part["height"]
            assert table["x"] <= part["x"] <= table["x"] + table["width"] - part["width"]
        for one, other in itertools.combinations(parts, 2):
            assert any(
                abs(one[at] + one[by] / 2 - other[at] - other[by] / 2)
                >= (one[by] + other[by]) / 2 - 1
                for at, by in [("x", "width"), ("y", "height")]
            )
        cut = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).length"
        assert page.locator(".seat .name span, .scores span").evaluate_all(cut) == 0


def test_a_second_tab_follows_and_never_overwrites_the_first(server: Server, visit: Visit):
    state = server.upload("rules block; hand 66 63 42 50 41 11 00; 1 66")
    first, second = (visit(server.page_of(state), real_time=True) for _ in range(2))
    expect(second.locator(".laid")).to_have_count(1)
    second.clock.install()
    second.reload()
    second.clock.pause_at(second.evaluate("Date.now() / 1000 + 1"))
    changing(first, first.locator('.desk [data-key="6-5"]').click)
    press(second.locator('.desk [data-key="6-4"]'), "desktop")
    expect(second.get_by_role("alert")).to_contain_text("another window")
    expect(second.locator('.laid[data-tile="6-5"]')).to_be_visible()
    changing(second, lambda: press(second.locator(".rack .playable").first, "desktop"))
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
