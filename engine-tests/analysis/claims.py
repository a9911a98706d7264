"""Checks every word of every explanation against python-chess's board.

Usage: `claims.py IVOIRE PUZZLES.csv GAMES.pgn NODES`. A sentence that does not fit the patterns here fails.
"""

import csv
import json
import re
import subprocess
import sys
import traceback
from collections import Counter
from pathlib import Path
from typing import Any

import chess

VALUES = dict(zip(chess.PIECE_TYPES, [1, 3, 3, 5, 9, 100], strict=True))
MAN = r"the (\w+) on (\w\d)"
STALEMATE = '[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"]\n\n1. Qf7 *'
FRENCH_MEN = {
    "pion": "pawn",
    "cavalier": "knight",
    "fou": "bishop",
    "tour": "rook",
    "dame": "queen",
    "roi": "king",
}
FRENCH_CLAIMS = {
    "perd ": "loses ",
    "manque (?!de)": "misses ",
    "regagner": "win back",
    "empêcher": "prevent",
    r"\bmat\b": "mate",
    "couloir": "back-rank",
    "promo": "promote",
    "en prise": "hanging",
    "fourchette": "forks",
    "enfilade": "skewers",
    "découverte": "discovered",
    "échec": "check",
    "enferme": "traps",
    "cloue ": "pins ",
    "clouage": "the pin",
    r"\bpat\b": "stalemate",
    "répétition": "repetition",
    "matériel": "insufficient",
    "sans tactique": "no simple tactic",
}


def after(board: chess.Board, moves: list[chess.Move]) -> chess.Board:
    board = board.copy()
    for move in moves:
        assert board.is_legal(move), move
        board.push(move)
    return board


def quoted(board: chess.Board, line: list[chess.Move], text: str) -> chess.Board:
    """The position after moves in SAN, which must begin the line."""
    board = board.copy()
    for san, move in zip(text.split(), line[: len(text.split())], strict=True):
        assert board.san_and_push(move) == san, san
    return board


def man(board: chess.Board, name: str, square: str, colour: chess.Color) -> chess.Square:
    assert board.piece_at(chess.parse_square(square)) == chess.Piece(
        chess.PIECE_NAMES.index(name), colour
    )
    return chess.parse_square(square)


def value(board: chess.Board, square: chess.Square) -> int:
    return VALUES.get(board.piece_type_at(square) or 0, 0)


def exchange(board: chess.Board, move: chess.Move) -> int:
    """What a move nets if both sides go on capturing on its square for as long as that pays."""
    gain = value(board, move.to_square) + (VALUES[move.promotion] - 1 if move.promotion else 0)
    then = after(board, [move])
    replies = [reply for reply in then.legal_moves if reply.to_square == move.to_square]
    cheapest = min(replies, key=lambda reply: value(then, reply.from_square), default=None)
    return gain - (max(0, exchange(then, cheapest)) if cheapest else 0)


def lines_up(board: chess.Board, front: chess.Square, behind: chess.Square) -> set[chess.Square]:
    """The enemy pieces that would attack `behind` but for `front`."""
    enemy, without = not board.color_at(front), board.copy()
    without.remove_piece_at(front)
    return set(without.attackers(enemy, behind) - board.attackers(enemy, behind))


def check_motif(board: chess.Board, line: list[chess.Move], text: str) -> str:
    """`text` is the line's first move and what it does."""
    (san, does), (move, *rest) = text.split(" ", 1), line
    then, us, them = quoted(board, line, san), board.turn, not board.turn
    squares = [chess.parse_square(square) for _, square in re.findall(MAN, does)]
    if found := re.fullmatch(r"takes the hanging (\w+) on (\w\d)", does):
        assert man(board, *found.groups(), them) == move.to_square and exchange(board, move) > 1
        return "hangingPiece"
    if found := re.fullmatch(f"gives a discovered check with {MAN}", does):
        checker = man(then, *found.groups(), us)
        assert checker in then.checkers() and checker != move.to_square
        return "discoveredAttack"
    if found := re.fullmatch(f"makes a discovered attack on {MAN} with {MAN}", does):
        target, attacker = man(then, found[1], found[2], them), man(then, found[3], found[4], us)
        assert attacker != move.to_square and target in then.attacks(attacker) - board.attacks(
            attacker
        )
        assert any((later.from_square, later.to_square) == (attacker, target) for later in rest)
        return "discoveredAttack"
    for name, square in re.findall(MAN, does):
        man(then, name, square, them)
    if re.fullmatch(f"forks {MAN} and {MAN}", does):
        assert len(set(squares)) == 2 and all(
            target in then.attacks(move.to_square) for target in squares
        )
        assert any(
            sorted([m.from_square, m.to_square]) == sorted([move.to_square, target])
            for m in rest
            for target in squares
        )
        return "fork"
    if re.fullmatch(f"skewers {MAN} and {MAN}", does):
        assert move.to_square in lines_up(then, *squares) and value(then, squares[0]) > value(
            then, squares[1]
        )
        assert rest[1].to_square == squares[1]
        return "skewer"
    if found := re.fullmatch(f"(pins|exploits the pin of) {MAN} to {MAN}", does):
        pinners = lines_up(then, *squares)
        assert pinners and value(then, squares[0]) < value(then, squares[1])
        assert found[1] != "pins" or move.to_square in pinners
        return "pin"
    assert re.fullmatch(f"traps {MAN}, which has no safe square", does), "an unknown motif"
    assert then.is_attacked_by(us, squares[0])
    assert all(
        exchange(then, flight) < 0
        for flight in then.legal_moves
        if flight.from_square == squares[0]
    )
    return "trappedPiece"


def listed(text: str) -> Counter[int]:
    men = re.findall(r"(a|the|\d+) (pawn|knight|bishop|rook|queen)s?(?:, | and |$)", text)
    assert len(men) == len(re.split(", | and ", text)) * bool(text), text
    return Counter({chess.PIECE_NAMES.index(name): int(n) if n.isdigit() else 1 for n, name in men})


def traded(start: chess.Board, end: chess.Board, side: chess.Color) -> Counter[int]:
    """The men that `side` has gained, once like ones are cancelled."""

    def surplus(board: chess.Board, role: int) -> int:
        return len(board.pieces(role, side)) - len(board.pieces(role, not side))

    return +Counter({role: surplus(end, role) - surplus(start, role) for role in chess.PIECE_TYPES})


def check_tactic(
    starts: list[chess.Board], line: list[chess.Move], payoff: str, means: str, themes: list[str]
) -> str:
    """The line is played from the last of `starts`, and material may be counted from any of them."""
    board, side = starts[-1], starts[-1].turn
    if mate := re.fullmatch(r"(a back-rank )?mate in (\d+)", payoff):
        end = after(board, line)
        assert end.is_checkmate() and len(line) == 2 * int(mate[2]) - 1
        assert quoted(board, line, means) == end or len(line) > 11
        assert f"mateIn{min(int(mate[2]), 5)}" in themes and ("backRankMate" in themes) == bool(
            mate[1]
        )
        king, home = (
            end.king(not side),
            chess.SquareSet(chess.BB_RANK_8 if side else chess.BB_RANK_1),
        )
        if mate[1]:
            assert king in home and end.checkers() & home
            assert all(end.color_at(square) == (not side) for square in end.attacks(king) - home)
        if len(line) == 3:
            first = after(board, line[:1])
            for then in (after(first, [defence]) for defence in first.legal_moves):
                assert any(after(then, [move]).is_checkmate() for move in then.legal_moves)
        return "backRankMate" if mate[1] else "mate"
    if payoff == "promotion":
        assert "promotion" in themes and quoted(board, line, means)
        assert any(move.promotion for move in line[: len(means.split()) : 2])
        return "promotion"
    taken, _, given = payoff.partition(" for ")
    motif = re.fullmatch(r"(?:after ([^,]+), )?(\S+ [a-z]{4,} .*)", means)
    ends = (
        [after(board, line[:n]) for n in range(1, len(line) + 1)]
        if motif
        else [quoted(board, line, means)]
    )
    trade = (listed(taken), listed(given))
    assert any(
        (traded(start, end, side), traded(start, end, not side)) == trade
        for start in starts
        for end in ends
    )
    assert sum(VALUES[role] * (trade[0][role] - trade[1][role]) for role in VALUES) > 0
    if not motif:
        return "material"
    lead_in = motif[1] or ""
    theme = check_motif(quoted(board, line, lead_in), line[len(lead_in.split()) :], motif[2])
    assert theme == themes[0]
    return theme


def check_sentence(board: chess.Board, move: dict[str, Any]) -> str:
    """Returns the kind of claim that was checked."""
    then = after(board, [board.parse_uci(move["uci"])])
    refutation, best = (
        [chess.Move.from_uci(uci) for uci in move[key]] for key in ("refutation", "best_moves")
    )
    assert after(then, refutation) and after(board, best)
    assert move["legal_moves"] == {legal.uci(): board.san(legal) for legal in board.legal_moves}
    parts = re.fullmatch(r"(\S+) ([^.]*?)(?:(?::|, starting with) ([^.]*))?\.", move["explanation"])
    assert parts and parts[1] == move["san"]
    claim, means = parts[2], parts[3] or ""
    if found := re.fullmatch(r"(?:draws the game|allows a draw) by (.*)", claim):
        end = quoted(then, refutation, means)
        assert {
            "stalemate": end.is_stalemate(),
            "insufficient material": end.is_insufficient_material(),
            "repetition": end.is_repetition(2 if means else 3),
            "the fifty-move rule": end.is_fifty_moves(),
        }[found[1]]
        return "draw"
    if found := re.fullmatch(r"(?:loses|allows|cannot prevent) (.*)|lets a pawn promote", claim):
        assert "prevent" not in claim or move["best_score"] == {"mate": move["mate"]}
        return check_tactic(
            [board, then], refutation, found[1] or "promotion", means, move["motifs"]
        )
    if found := re.fullmatch(
        r"misses (?:the chance to promote a pawn|(?:the chance to win (back )?)?(.*))", claim
    ):
        assert not found[1] or board.peek().to_square == best[0].to_square
        return check_tactic([board], best, found[2] or "promotion", means, move["best_motifs"])
    assert (
        claim
        == f"leaves a worse position than {board.san(best[0])}, though no simple tactic shows it"
    )
    assert move["loss"] >= 5 and not move["motifs"] and not move["best_motifs"]
    return "none"


def check_translation(english: str, french: str) -> None:
    """The same moves, men, squares and numbers in the same order, and the same motifs."""
    facts = rf"O-O\S*|\b[KQRBN]?[a-h]?\d?x?[a-h]\d(?:=.)?[+#]?|\b\d+\b|\b(?:{'|'.join(FRENCH_MEN.values())})"
    translated = re.sub(
        rf"\b({'|'.join(FRENCH_MEN)})s?\b", lambda found: FRENCH_MEN[found[1]], french
    )
    assert re.findall(facts, translated.translate(str.maketrans("RDTFC", "KQRBN"))) == re.findall(
        facts, english
    )
    for pattern, words in FRENCH_CLAIMS.items():
        assert bool(re.search(pattern, french)) == bool(
            re.search(rf"\b{words.strip()}\b", english)
        ), pattern


def main(ivoire: str, puzzles: str, games: str, nodes: str) -> None:
    with open(puzzles, encoding="utf-8") as file:
        errors = [
            f'[FEN "{row["FEN"]}"]\n\n{row["Moves"].split()[0]} *' for row in csv.DictReader(file)
        ]
    whole_games = [
        "[Event " + game for game in Path(games).read_text("utf-8").split("[Event ")[1:41]
    ]
    pgn, kinds = "\n\n".join([STALEMATE, *errors, *whole_games]).encode(), Counter[str]()
    english, french = (
        subprocess.check_output(
            [ivoire, "annotate", "-", "--json", "--nodes", nodes, "--language", code], input=pgn
        )
        for code in ("en", "fr")
    )
    for game, partie in zip(
        *(map(json.loads, text.splitlines()) for text in (english, french)), strict=True
    ):
        board = chess.Board(game["fen"])
        for move, coup in zip(game["moves"], partie["moves"], strict=True):
            assert move["explanation"] or not move["judgement"]
            if move["explanation"]:
                try:
                    kinds[check_sentence(board, move)] += 1
                    check_translation(move["explanation"], coup["explanation"])
                except AssertionError:
                    traceback.print_exc(limit=-1)
                    print(
                        board.fen(), move["explanation"], coup["explanation"], sep="\n", flush=True
                    )
                    kinds["false"] += 1
            board.push_uci(move["uci"])
    assert not kinds["false"]
    print(f"{kinds.total()} explanations hold in English and French: {dict(kinds.most_common())}")
    assert len(kinds) == 12, "some kind of claim was never made"


if __name__ == "__main__":
    main(*sys.argv[1:])
