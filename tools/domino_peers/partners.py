"""The `dominoes` package's game, and its `probabilistic_alphabeta` player."""

import random
from collections.abc import Iterator
from typing import Any

import dominoes  # type: ignore

from hand import Hand, tile_name


class PartnersHand(Hand):
    def __init__(self, game: Any, start_move: int = 0, sample_size: int = 1) -> None:
        self.game = game
        self.search = dominoes.players.probabilistic_alphabeta(start_move, sample_size)
        super().__init__()
        # The package itself plays the double six that opens a match.
        if game.moves:
            self.dealt[game.starting_player].append("6-6")
            self.plays.append((game.starting_player, "6-6"))

    def hands(self) -> list[list[str]]:
        return [[tile_name(tile.first, tile.second) for tile in hand] for hand in self.game.hands]

    def turn(self) -> int | None:
        return int(self.game.turn) if self.game.result is None else None

    def moves(self) -> list[str]:
        board, names = self.game.board, []
        for tile, left in self.game.valid_moves:
            end = f"@{board.left_end() if left else board.right_end()}" if board else ""
            names.append(tile_name(tile.first, tile.second) + end)
        return names

    def apply(self, move: str) -> None:
        self.game.make_move(*self.game.valid_moves[self.moves().index(move)])

    def peer_move(self) -> str:
        # Players sort the moves in place. Until the search starts: doubles, then heavy tiles.
        for player in (dominoes.players.bota_gorda, dominoes.players.double, self.search):
            player(self.game)
        return self.moves()[0]

    def net_points(self) -> int:
        return int(self.game.result.points)


def first_hand(seed: int, start_move: int, sample_size: int) -> Hand:
    random.seed(seed)
    return PartnersHand(dominoes.Series().games[0], start_move, sample_size)


def match(seed: int) -> Iterator[Hand]:
    """The hands of a match. The caller plays each to its end."""
    random.seed(seed)
    series = dominoes.Series()
    game = series.games[0]
    while game is not None:
        yield PartnersHand(game)
        game = series.next_game()
