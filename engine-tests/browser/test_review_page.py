"""The page that `annotate --html` writes, used as a person would use it."""

import re
import subprocess
from collections.abc import Callable
from pathlib import Path

import chess.pgn
import pytest
from playwright.sync_api import Locator, Page, expect

GAMES = Path(__file__).with_name("review_games.pgn")
UNTIDY = Path(__file__).parent.parent / "analysis" / "untidy.pgn"
LONG_COMMENT = "Much can be said about this move. " * 40 + "The very end."
Visit = Callable[..., Page]


@pytest.fixture(scope="module")
def write(ivoire: str, tmp_path_factory: pytest.TempPathFactory) -> Callable[..., str]:
    def page_of(pgn: str, *options: str) -> str:
        page = tmp_path_factory.mktemp("review") / "page.html"
        command = [ivoire, "annotate", "-", "--nodes", "3000", "--html", str(page), *options]
        assert (
            subprocess.run(command, input=pgn.encode(), capture_output=True, check=False).returncode
            < 2
        )
        return page.as_uri()

    return page_of


@pytest.fixture(scope="module")
def url(write: Callable[..., str]) -> str:
    return write(GAMES.read_text("utf-8").replace("3. Qxe5+", f"3. Qxe5+ {{{LONG_COMMENT}}}"))


def man(page: Page, square: str) -> Locator:
    return page.locator(f"#board [data-square={square}]")


def centre(page: Page, square: str) -> tuple[float, float]:
    """Where a square is on the screen, with White at the bottom."""
    box = page.locator("#board").bounding_box()
    assert box
    column, row = "abcdefgh".index(square[0]), 8 - int(square[1])
    return box["x"] + box["width"] * (column + 0.5) / 8, box["y"] + box["height"] * (row + 0.5) / 8


def says(page: Page, text: str) -> None:
    expect(page.locator("#verdict")).to_contain_text(text)


def is_at(page: Page, address: str) -> None:
    expect(page).to_have_url(re.compile(f"{address}$"))


def test_what_users_wrote_stays_text_and_nothing_is_fetched(
    write: Callable[..., str], visit: Visit
) -> None:
    page = visit(write(UNTIDY.read_text("utf-8")))
    expect(page.locator("h1")).to_contain_text('Zoé <b>Dupré</b> – O\'Hara & "Son"')
    says(page, "<img src=x>")
    assert page.locator("img").count() == 0
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0


def test_the_board_plays_every_kind_of_move_as_python_chess_does(url: str, visit: Visit) -> None:
    with GAMES.open(encoding="utf-8") as file:
        for _ in range(3):
            chess.pgn.skip_game(file)
        games = [chess.pgn.read_game(file) for _ in range(2)]
    page = visit(url)
    for number, game in enumerate(games, 4):
        assert game and not game.errors
        page.goto(f"{url}#{number}:0")
        expect(page.locator("#occasion")).to_contain_text(game.headers["Event"])
        for node in game.mainline():
            page.keyboard.press("ArrowRight")
            men = {
                f"{piece}{chess.SQUARE_NAMES[at]}" for at, piece in node.board().piece_map().items()
            }
            assert set((page.locator("#board").get_attribute("aria-label") or "").split()) == men


def test_a_link_followed_just_after_a_step_is_not_undone(url: str, visit: Visit) -> None:
    page = visit(url)
    page.evaluate("() => { window.due = []; window.setTimeout = (run) => due.push(run); }")
    for key in ["ArrowRight"] * 2:
        page.keyboard.press(key)
    # The second step's delayed rewrite runs after the address changes, and before `hashchange`.
    follow = "location.hash = '#5:0'; due.splice(0).forEach((run) => run()); location.hash"
    assert page.evaluate(follow) == "#5:0"
    expect(page.locator("#occasion")).to_contain_text("Chess960")


def test_the_address_follows_the_move_through_reload_and_back(url: str, visit: Visit) -> None:
    page = visit(url)
    for key in ["ArrowRight"] * 3:
        page.keyboard.press(key)
    is_at(page, "#1:3")
    page.locator("#moves .blunder").click()
    page.keyboard.press("b")
    page.keyboard.press("ArrowRight")
    is_at(page, "#1:5/better/1")
    page.reload()
    says(page, "The better line")
    page.go_back()
    says(page, "3. Qxe5+??")
    page.go_back()
    says(page, "2. Qh5")
    page.goto(url + "#1:999v7/better/3")
    says(page, "3... Nxe5")
    page.goto(url + "#99:3")
    expect(page.locator("h1")).to_have_text("This page has no game 99")


def test_the_users_variations_comments_and_glyphs_are_all_there(url: str, visit: Visit) -> None:
    page = visit(url)
    moves = page.locator("#moves")
    for text in ["e4!", "1... c5", "in the variation", "2... Nc6", "after the variation", "⩲"]:
        expect(moves).to_contain_text(text)
    expect(moves.locator(".glyphs")).to_have_text(["!", "⩲"])
    moves.get_by_text("3. Bb5").click()
    expect(man(page, "c5")).to_be_visible()
    is_at(page, "#1:2v2")
    page.get_by_text("Back to the game").click()
    says(page, "1... e5")
    expect(page.locator("#occasion")).to_contain_text("left known lines with 2... Nc6")


def test_an_unreadable_game_is_announced_and_keeps_its_place(url: str, visit: Visit) -> None:
    page = visit(url)
    page.locator("#notices").get_by_text("game 2").click()
    expect(page.locator("header")).to_contain_text("Ke3")
    expect(page.locator("#sheet")).to_contain_text("kept for its owner")


def test_games_are_found_by_player_round_or_date_and_the_keys_come_back(
    url: str, visit: Visit
) -> None:
    page = visit(url)
    page.keyboard.press("g")
    for query, numbers in [
        ("ann", "13"),
        ("eloise", "3"),
        ("2024-03", "1"),
        ("nobody", ""),
        ("Sorensen", "4"),
        ("lukasz 20", "4"),
        ("lukasz 2", ""),
        ("B02", "4"),
        ("round 3", "3"),
    ]:
        page.locator("#query").fill(query)
        expect(page.locator("#games b")).to_have_text(
            [re.compile(f"^{number}") for number in numbers]
        )
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Éloïse")
    page.keyboard.press("ArrowRight")
    is_at(page, "#3:1")


def test_each_arrow_is_on_the_position_where_its_move_is_played(url: str, visit: Visit) -> None:
    page = visit(url + "#1:5")
    says(page, "Qxe5+ loses the queen for a pawn")
    says(page, "Black is ahead")
    expect(page.locator("#board .arrow")).to_have_attribute("data-move", "c6e5")
    page.locator("#verdict").get_by_text("Better", exact=True).click()
    expect(man(page, "h5")).to_be_visible()
    expect(page.locator("#board .arrow.better")).to_have_count(1)
    page.get_by_text("Back to the game").click()
    expect(man(page, "h5")).to_have_count(0)


def test_a_drill_takes_any_good_move_and_no_bad_one(
    write: Callable[..., str], visit: Visit
) -> None:
    # Many moves are good here, whatever the network.
    page = visit(write("1. e4 e5 2. Qh5 d6 3. Qxe5+ dxe5 *") + "#1:5")
    record = page.evaluate("JSON.parse(document.querySelector('script.game').textContent).moves[4]")
    good = record["good_moves"][-1]
    assert good != record["best"]
    page.locator("#retry").click()
    assert record["best_san"] not in page.locator("#panel").inner_text()
    for square in ["h5", "f7"]:
        page.mouse.click(*centre(page, square))
    says(page, "Qxf7+ is not good enough")
    page.locator("#typed").fill("Qh8")
    page.keyboard.press("Enter")
    says(page, "not a legal move")
    page.mouse.move(*centre(page, good[:2]))
    page.mouse.down()
    page.mouse.move(*centre(page, good[2:]), steps=3)
    page.mouse.up()
    says(page, "It is a good move")


def test_a_drill_works_by_touch_and_asks_what_to_promote_to(
    url: str, visit: Visit, swipe: Callable[..., None]
) -> None:
    page = visit(url + "#3:1/retry", "phone")
    for square in ["f7", "f8"]:
        page.touchscreen.tap(*centre(page, square))
    page.locator("#choose-f7f8n").tap()
    says(page, "f8=N is not good enough")
    swipe(page, centre(page, "f7"), centre(page, "f8"))
    page.locator("#choose-f7f8q").tap()
    says(page, "Well done")


@pytest.mark.parametrize("screen", ["desktop", "phone", "landscape"])
def test_the_board_stays_in_sight_and_a_long_comment_can_be_read(
    url: str, visit: Visit, screen: str
) -> None:
    page = visit(url + "#1:5", screen)
    comment = page.locator("#verdict .comment")
    expect(comment).to_contain_text("The very end.")
    assert page.locator("#verdict").evaluate("card => card.scrollHeight <= card.clientHeight + 1")
    page.locator("#moves > button").last.click()
    says(page, "3... Nxe5")
    for part in ["#board", "nav"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#board").evaluate("board => board.clientWidth") > 280
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_finger_scrolls_over_the_graph_and_only_a_tap_changes_the_move(
    url: str, visit: Visit, swipe: Callable[..., None]
) -> None:
    page = visit(url + "#1:1", "phone")
    graph = page.locator("#graph")
    graph.scroll_into_view_if_needed()
    box, scrolled = (
        graph.bounding_box(),
        page.locator("#panel").evaluate("panel => panel.scrollTop"),
    )
    assert box
    swipe(page, (300, box["y"] + 40), (290, box["y"] - 20))
    page.wait_for_function(f"document.getElementById('panel').scrollTop > {scrolled}")
    says(page, "1. e4")
    page.reload()
    graph.tap(position={"x": box["width"] - 5, "y": 40})
    says(page, "3... Nxe5")


def test_a_report_on_a_player_links_to_its_examples_in_french(
    write: Callable[..., str], visit: Visit
) -> None:
    page = visit(write(GAMES.read_text("utf-8"), "--player", "ann", "--language", "fr"))
    expect(page.locator("#advice li").first).to_contain_text("pièces en prise")
    page.locator("#advice a").first.click()
    says(page, "Dxe5+ perd la dame contre un pion")
    page.go_back()
    page.locator("#drill-player").click()
    says(page, "Trouvez mieux")


def test_a_move_is_read_as_people_type_it(write: Callable[..., str], visit: Visit) -> None:
    # The queen on c6 leaves no slower mate in sight, so 1. h3 is an error.
    fen = "6k1/1P3ppp/2q3br/2p4n/1P6/B7/4QPPP/R3K2R w KQ - 0 1"
    page = visit(write(f'[FEN "{fen}"]\n\n1. h3 *') + "#1:1")
    page.keyboard.press("t")
    for typed, answer in [
        ("H4", "h4 is not good"),
        ("qa6", "Qa6 is not good"),
        ("o-o-o", "O-O-O is not good"),
        ("0-0", "O-O is not good"),
        ("Rhf1", "Rf1 is not good"),
        ("Ba3-b2", "Bb2 is not good"),
        ("Bxc5", "bxc5 is not good"),
        ("b8n", "b8=N is not good"),
        ("Qe9", "Qe9 is not a legal move"),
        ("b8", "Which one?"),
    ]:
        expect(page.locator("#typed")).to_be_focused()
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        says(page, answer)


def test_drills_run_as_a_set_with_a_count(write: Callable[..., str], visit: Visit) -> None:
    fen = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
    page = visit(write(f'[FEN "{fen}"]\n\n1. Rb1 Kh8 2. Rc1 Kg8 3. Rd1 *'))
    rows = page.locator("#summary tr")
    expect(rows.filter(has_text="Missed mates").locator("button").first).to_have_text("3")
    for kind in ["Mistakes", "Blunders"]:
        expect(rows.filter(has_text=kind).locator("button").first).to_have_text("0")
    page.locator("#drill-white").click()
    says(page, "1 of 3")
    page.get_by_text("Show the answer").click()
    says(page, "Ra8#")
    page.locator("#answer").click()
    for number, answer in [(2, "rb8"), (3, "rc8")]:
        page.locator("#next-drill").click()
        says(page, f"{number} of 3")
        page.locator("#typed").fill(answer)
        page.keyboard.press("Enter")
    says(page, "Found at the first try: 2 of 3")


def test_the_board_shows_what_an_explanation_names_in_spanish(
    write: Callable[..., str], visit: Visit
) -> None:
    page = visit(
        write('[FEN "r3k3/7p/8/3N4/8/8/P6P/4K3 b - - 0 1"]\n\n1... h6 *', "--language", "es")
        + "#1:1"
    )
    says(page, "Cc7+ hace una horquilla al rey de e8 y a la torre de a8")
    page.get_by_text("Ver en el tablero").click()
    expect(man(page, "c7")).to_be_visible()
    for target in ["e8", "a8"]:
        expect(page.locator(f"#board .threat[data-move=c7{target}]")).to_have_count(1)
        expect(page.locator(f"#board [data-marked={target}]")).to_have_count(1)


def test_chess960_castling_has_its_dot_on_the_rook(write: Callable[..., str], visit: Visit) -> None:
    game = '[Variant "Chess960"]\n[FEN "6k1/5ppp/8/8/8/8/5PPP/R4K1R w H - 0 1"]\n\n1. h3 *'
    page = visit(write(game) + "#1:1/retry")
    page.mouse.click(*centre(page, "f1"))
    expect(page.locator("#board .target[cx='750'][cy='750']")).to_have_count(1)
    page.mouse.click(*centre(page, "h1"))
    says(page, "O-O is not good enough")


def test_on_a_phone_a_tap_near_a_dot_brings_its_explanation_into_sight(
    url: str, visit: Visit
) -> None:
    page = visit(url + "#4:0", "phone")
    dot = page.locator("#dots i").last
    dot.scroll_into_view_if_needed()
    box = dot.bounding_box()
    assert box
    page.touchscreen.tap(box["x"] + box["width"] / 2 + 18, box["y"] + box["height"] / 2)
    expect(page.locator("#explanation")).to_be_in_viewport(ratio=0.99)
