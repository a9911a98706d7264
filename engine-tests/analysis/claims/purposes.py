"""What `analyse` says of a line's first move."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import board as b
import chess
from tactics import check_motif, check_tactic

MAN = r"(the \w+ on \w\d)"
TARGET = r"(the \w+ on \w\d|mate on \w\d)"


@dataclass
class Deed:
    before: chess.Board
    line: list[chess.Move]

    def __post_init__(self) -> None:
        self.us, self.move = self.before.turn, self.line[0]
        self.after = b.after(self.before, self.line[:1])
        self.start, self.to = self.move.from_square, self.move.to_square
        self.role = chess.piece_name(self.before.piece_type_at(self.start) or chess.PAWN)

    def theirs(self, text: str) -> chess.Square:
        return b.named(self.before, text, not self.us)[0]

    def takes(self, text: str) -> bool:
        return self.before.is_en_passant(self.move) or self.theirs(text) == self.to

    def goes_on_to(self, square: str) -> bool:
        return chess.Move(self.to, chess.parse_square(square)) in self.line

    def hits(self, square: chess.Square) -> bool:
        return square in self.after.attacks(self.to)

    def shelters(self, pawn: chess.Square) -> bool:
        [king] = self.after.pieces(chess.KING, not self.us)
        is_ahead = b.rank(pawn, not self.us) > b.rank(king, not self.us)
        return is_ahead and chess.square_distance(pawn, king) <= 2

    def would_undermine(self, ward: str, lever: str) -> bool:
        hit = chess.BB_PAWN_ATTACKS[self.us][chess.parse_square(lever)]
        guards = self.after.pieces(chess.PAWN, not self.us) & hit
        return any(self.theirs(ward) in self.after.attacks(guard) for guard in guards)

    def frees(self, text: str) -> bool:
        [piece] = b.named(self.after, text, self.us)
        return b.scope(self.after, piece) > b.scope(self.before, piece)

    def is_on_diagonal(self, *ends: str) -> bool:
        first, last = map(chess.parse_square, ends)
        return self.hits(first) and self.hits(last) and self.to in chess.SquareSet.ray(first, last)

    def nears(self, square: chess.Square) -> bool:
        return chess.square_distance(self.to, square) < chess.square_distance(self.start, square)


#: The theme, the clause, the only man that may make it, and its test.
CLAUSES: list[tuple[str, str, str, Callable[..., object]]] = [
    ("", r"promotes to a (\w+)", "pawn", lambda d, role: chess.piece_name(d.move.promotion) == role),
    ("", f"takes {MAN}", "", Deed.takes),
    ("", rf"trades a (\w+) for {MAN}", "", lambda d, role, man: d.role == role and d.takes(man) and d.line[1].to_square == d.to),
    ("", "gives check", "", lambda d: d.after.is_check()),
    ("", "meets the check", "", lambda d: d.before.is_check()),
    ("", f"((?:threatens both {TARGET} and|opens the line of {MAN} onto {MAN}, and threatens) {TARGET}(?: too)?)", "", lambda d, text, *_: check_motif(d.before, d.line, f"{d.before.san(d.move)} {text}")),
    ("", f"threatens {TARGET}", "", lambda d, target: b.threatens(b.passed(d.after), target)),
    ("", f"(?:meets the threat to|stops) {TARGET}", "", lambda d, target: b.threatens(b.passed(d.before), target) and not any(d.after.is_capture(reply) and b.exchange(d.after, reply) > 0 or b.after(d.after, [reply]).is_checkmate() for reply in d.after.legal_moves)),
    ("kingShelter", "castles the king", "king", lambda d: d.before.is_castling(d.move)),
    ("undermining", f"undermines {MAN} by attacking {MAN}", "pawn", lambda d, ward, guard: d.hits(d.theirs(guard)) and d.theirs(ward) in d.after.attacks(d.theirs(guard))),
    ("undermining", f"undermines {MAN}", "pawn", lambda d, ward: d.theirs(ward) in d.before.attacks(d.to)),
    ("undermining", f"undermines the king's shelter by attacking {MAN}", "pawn", lambda d, pawn: d.hits(d.theirs(pawn)) and d.shelters(d.theirs(pawn))),
    ("undermining", rf"prepares to undermine {MAN} from (\w\d)", "pawn", lambda d, ward, at: d.goes_on_to(at) and d.would_undermine(ward, at)),
    ("seventhRank", r"takes the (\w+) to the seventh rank", "", lambda d, role: d.role == role and b.rank(d.to, d.us) == 7),
    ("seventhRank", r"prepares to reach the seventh rank on (\w\d)", "rook", lambda d, at: d.goes_on_to(at) and b.rank(chess.parse_square(at), d.us) == 7),
    ("passedPawn", "(pushes|makes) a passed pawn", "pawn", lambda d, verb: b.is_passed(d.after, d.to, d.us) and (verb == "makes" or b.is_passed(d.before, d.start, d.us))),
    ("centralPawns", "advances a central pawn", "pawn", lambda d: chess.square_file(d.to) in (3, 4)),
    ("centralPawns", "fights for the central square ([de][45])", "pawn", lambda d, at: d.hits(chess.parse_square(at))),
    ("development", "develops the (knight|bishop)", "", lambda d, role: d.role == role and b.rank(d.start, d.us) == 1),
    ("knightPlacement", "puts the knight on an outpost", "knight", lambda d: b.is_outpost(d.after, d.to, d.us)),
    ("knightPlacement", r"brings the knight within reach of the outpost on (\w\d)", "knight", lambda d, at: d.hits(chess.parse_square(at)) and b.is_outpost(d.after, chess.parse_square(at), d.us)),
    ("knightPlacement", "posts the knight in the middle of the board", "knight", lambda d: b.steps_from_centre(d.to) <= 1),
    ("knightPlacement", r"reroutes the knight towards (\w\d)", "knight", Deed.goes_on_to),
    ("kingActivity", "brings the king towards the centre", "king", lambda d: b.steps_from_centre(d.to) < b.steps_from_centre(d.start)),
    ("kingActivity", "brings the king forward", "king", lambda d: b.rank(d.to, d.us) > b.rank(d.start, d.us)),
    ("kingActivity", r"starts the king on its way to (\w\d)", "king", Deed.goes_on_to),
    ("kingActivity", f"takes the king towards {MAN}", "king", lambda d, pawn: d.nears(d.theirs(pawn))),
    ("bishopPair", "breaks up the bishop pair", "", lambda d: b.has_bishop_pair(d.before, not d.us) and not b.has_bishop_pair(d.after, not d.us)),
    ("openLine", r"takes the (\S+) (.)-file", "", lambda d, kind, file: chess.square_name(d.to)[0] == file and b.openness(d.after, chess.square_file(d.to), d.us) == kind),
    ("openLine", r"takes the diagonal from (\w\d) to (\w\d)", "bishop", Deed.is_on_diagonal),
    ("openLine", f"opens a line for {MAN}", "pawn", Deed.frees),
    ("kingAttack", f"joins the attack on {MAN}", "", lambda d, king: any(map(d.hits, d.after.attacks(d.theirs(king))))),
    ("space", "gains space on the (queen|king)side", "pawn", lambda d, wing: b.rank(d.to, d.us) > 3 and (chess.square_file(d.to) < 4) == (wing == "queen")),
    ("pressure", f"puts pressure on {MAN}", "", lambda d, pawn: d.hits(d.theirs(pawn))),
    ("pieceActivity", r"gives the (\w+) (\d+) squares in place of (\d+)", "", lambda d, role, new, old: (d.role, b.scope(d.after, d.to), b.scope(d.before, d.start)) == (role, int(new), int(old))),
]  # fmt: skip


def check_purposes(
    board: chess.Board, line: list[chess.Move], text: str, themes: list[str]
) -> list[str]:
    """Returns the kinds of claim that were checked."""
    deed, kinds = Deed(board, line), []
    san, rest = text.removesuffix(".").split(" ", 1)
    assert san == board.san(line[0])
    if rest == "is checkmate":
        assert deed.after.is_checkmate()
        return ["mate"]
    if found := re.fullmatch(
        r"(?:(?:forces|wins back|wins) (.*?)|promotes a pawn)(?::|, starting with) (.*)", rest
    ):
        return [check_tactic([board], line, found[1] or "promotion", found[2], None)]
    while rest:
        fitting = ((row, re.match(f"{row[1]}(?:, | and |$)", rest)) for row in CLAUSES)
        (theme, pattern, role, test), found = next((row, found) for row, found in fitting if found)
        assert role in ("", deed.role) and test(deed, *found.groups()), pattern
        kinds.append(theme)
        rest = rest[found.end() :]
    assert [kind for kind in kinds if kind] == themes and len(themes) <= 2
    return themes
