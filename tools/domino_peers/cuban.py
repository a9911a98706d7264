"""cooperAItive's double-nine game and its players. Its `src/games/domino` must be on PYTHONPATH."""

import random
from typing import Any

from hand import Hand, tile_name


class CubanHand(Hand):
    def __init__(self, seed: int, player: str) -> None:
        import module as peer  # type: ignore

        random.seed(seed)
        self.game, self.player = peer.Domino(), peer.get_player(player)
        self.game.reset(peer.hand_out, max_number=9, pieces_per_player=10)
        self.is_over = False
        super().__init__()

    def hands(self) -> list[list[str]]:
        return [[tile_name(*tile) for tile in sorted(seat.remaining)] for seat in self.game.players]

    def turn(self) -> int | None:
        return None if self.is_over else int(self.game.current_player)

    def name(self, action: Any) -> str:
        tile, end = action
        return tile_name(*tile) + (f"@{self.game.heads[end]}" if self.game.heads[end] >= 0 else "")

    def actions(self) -> dict[str, Any]:
        return {self.name(action): action for action in self.game.valid_moves()}

    def moves(self) -> list[str]:
        return list(self.actions())

    def apply(self, move: str) -> None:
        self.is_over = self.game.step(self.actions()[move])
        while not self.is_over and self.game.valid_moves() == [None]:
            self.game.step(None)

    def peer_move(self) -> str:
        seat, player = self.game.current_player, self.player("peer")
        tiles = list(self.game.players[seat].pieces)
        player.reset(seat, tiles, self.game.max_number, None)
        # The player counts the deal when it is reset, and keeps this very list as its hand.
        tiles[:] = [tile for tile in tiles if tile in self.game.players[seat].remaining]
        for event in self.game.logs:
            player.log(event)
        return self.name(player.step(self.game.heads[:]))

    def net_points(self) -> int:
        """The peer only names the winners, who score the losers' pips."""
        if self.game.winner < 0:
            return 0
        losers = self.game.players[1 - self.game.winner :: 2]
        pips: int = sum(seat.points() for seat in losers)
        return -pips if self.game.winner else pips
