"""The offline app, in Chromium and Firefox, with its host gone after the first visit."""

import gzip
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from domino_app import Host
from phone import Phone

FOLLOWED = "rules block; hand 66 63 42 50 41 11 00; 1 66"
only_chromium = pytest.mark.parametrize("phone", ["chromium"], indirect=True)


def run(ivoire: str, *arguments: str | Path, stdin: str = "") -> dict:
    command = [ivoire, "domino", *arguments, "--json"]
    return json.loads(subprocess.check_output(command, input=stdin, text=True))


def test_the_whole_app_is_small(site: Path):
    assert sum(len(gzip.compress(file.read_bytes())) for file in site.iterdir()) < 1_500_000


def test_an_iphone_gets_an_icon_that_it_can_show(site: Path):
    assert '<link rel="apple-touch-icon" href="icon.png" />' in (site / "index.html").read_text()
    icon = (site / "icon.png").read_bytes()
    assert icon.startswith(b"\x89PNG") and icon[16:24] == (192).to_bytes(4, "big") * 2


def test_the_three_modes_work_across_a_reload_and_a_closed_browser(phone: Phone, ivoire: str):
    phone.reload()
    for key in ["play", "block"]:
        phone.tap(f'[data-key="{key}"]')
    phone.tap("dialog footer button")
    phone.tap(".rack .playable")
    phone.find(".entries li:nth-child(3)")
    phone.find('.stage:not([data-step="reply"])')
    played, tiles = phone.driver.current_url, len(phone.all(".laid"))
    phone.reload()
    assert tiles > 0 and phone.has_laid(tiles)

    phone.tap('[data-key="back"]')
    for key in ["advise", "block"]:
        phone.tap(f'[data-key="{key}"]')
    phone.tap("dialog footer button")
    for key in ["6-6", "6-3", "4-2", "5-0", "4-1", "1-1", "0-0", "done"]:
        phone.tap(f'.desk [data-key="{key}"]')
    phone.tap('.playable[data-key="6-6"]')
    phone.tap('.desk [data-key="6-4"]')
    phone.find(".summary", "Play ")
    followed = phone.driver.current_url

    phone.restart()
    phone.find(".saved li:nth-child(2)")
    phone.tap("button", "Export them all")
    with zipfile.ZipFile(phone.download("*.zip")) as archive:
        assert len(archive.namelist()) == 2
    phone.driver.get(played)
    assert phone.has_laid(tiles)
    phone.driver.get(followed.replace("#/match/", "#/review/"))
    phone.find('.stage[data-step="reviewed"]')
    phone.tap('[data-key="export"]')
    exported = phone.download("*.txt")
    assert run(ivoire, "review", exported, "--samples=10")["plays"][0]["move"] == "6-6"

    phone.tap('.bar [data-key="back"]')
    phone.tap('[data-key="review"]')
    phone.find("input[type=file]").send_keys(str(exported))
    phone.tap("dialog footer button")
    phone.tap('[data-key="skip"]')
    phone.find(".comment", "You play 6-6")


def test_two_tabs_and_an_update_keep_every_match(
    phone: Phone, host: Host, site: Path, tmp_path: Path
):
    state = phone.upload(FOLLOWED)
    phone.open(state)
    playing = phone.driver.current_window_handle
    phone.driver.switch_to.new_window("tab")
    second = phone.driver.current_window_handle
    phone.open(state)
    phone.tap('.desk [data-key="6-5"]')
    assert phone.has_laid(2)
    phone.driver.switch_to.window(playing)
    late = {"ask": "act", "id": state["id"], "revision": state["revision"]}
    assert phone.call({**late, "action": {"do": "enter", "text": "64"}})["refused"]["stale"]
    assert phone.has_laid(2)

    newer = shutil.copytree(site, tmp_path / "newer")
    for name, old, new in [
        ("index.html", "<title>Ivoire", "<title>Newer"),
        ("service-worker.js", '"version":"', '"version":"newer '),
    ]:
        (newer / name).write_text((newer / name).read_text().replace(old, new))
    host.start(newer)
    phone.driver.switch_to.window(second)
    phone.tap('[data-key="back"]')
    phone.tap('[data-key="Update"]')
    phone.find(".notice", "another window")
    host.stop()

    # The hand goes on with the code that it began with, even in a browser that was closed.
    phone.restart()
    phone.open(state)
    phone.tap('.playable[data-key="5-0"]')
    assert phone.has_laid(3) and phone.driver.title == "Ivoire"
    phone.tap('[data-key="back"]')
    phone.tap('[data-key="Update"]')
    phone.wait(lambda: phone.driver.title == "Newer")
    phone.tap(".saved li a")
    assert phone.has_laid(3)


@only_chromium
def test_it_installs_keeps_the_screen_on_and_tells_of_its_storage(phone: Phone):
    assert not phone.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})[
        "installabilityErrors"
    ]
    phone.driver.execute_script(
        "navigator.wakeLock.request = async (kind) => void (window.awake = kind)"
    )
    state = phone.upload(FOLLOWED)
    phone.open(state)
    assert phone.driver.execute_script("return window.awake") == "screen"
    phone.find(".notice", "has not promised to keep")

    origin = {"origin": phone.driver.execute_script("return location.origin")}
    before = phone.record(state)
    phone.restart()
    phone.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    phone.open(state)
    phone.tap('.desk [data-key="6-5"]')
    assert "storage is full" in phone.find(".problem", "not saved").text
    assert phone.has_laid(1) and phone.record(state) == before
    phone.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", origin)
    phone.tap('[data-key="Try again"]')
    assert phone.has_laid(2)


@only_chromium
def test_it_ranks_moves_as_the_native_solver_does(phone: Phone, ivoire: str):
    for preset in phone.ask("lobby", count=0)["presets"]:
        state = phone.play(preset["name"], preset["usual"], seed=3)
        while len(state["next"].get("ours", [])) < 2 or not state["scene"]["tiles"]:
            state = phone.step(state)
        # Without its first line it is a bare record, which is how `solve` reads it.
        record = phone.record(state).split("\n", 1)[1]
        state = phone.upload(record)
        ours = phone.ask("advice", id=state["id"], revision=state["revision"], samples=300, seed=5)
        native = run(ivoire, "solve", "-", "--samples=300", "--seed=5", stdin=record)
        assert [move["move"] for move in ours["moves"]] == [
            move["move"] for move in native["moves"]
        ]
        points = [move["points"] for move in native["moves"]]
        assert [move["points"] for move in ours["moves"]] == pytest.approx(points, abs=0.01)
