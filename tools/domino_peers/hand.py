"""A hand refereed by another program, written down as Ivoire's record."""

from abc import ABC, abstractmethod


def tile_name(one: float, other: float) -> str:
    return f"{int(max(one, other))}-{int(min(one, other))}"


class Hand(ABC):
    """Seats count from 0. Tiles and moves are named as Ivoire names them."""

    def __init__(self) -> None:
        self.dealt = self.hands()
        self.plays: list[tuple[int, str]] = []

    @abstractmethod
    def hands(self) -> list[list[str]]: ...

    @abstractmethod
    def turn(self) -> int | None:
        """The next seat that can play, unless the hand is over."""

    @abstractmethod
    def moves(self) -> list[str]: ...

    @abstractmethod
    def apply(self, move: str) -> None: ...

    @abstractmethod
    def peer_move(self) -> str:
        """What the other program's own player would do."""

    @abstractmethod
    def net_points(self) -> int:
        """The result for seat 0's side."""

    def play(self, move: str) -> None:
        seat = self.turn()
        assert seat is not None
        self.plays.append((seat, move))
        self.apply(move)

    def statements(self, observer: int) -> list[str]:
        """What `observer` has seen. Both peers skip a stuck seat, so passes are filled in."""
        lines = ["hand " + " ".join(self.dealt[observer])]
        for index, (seat, move) in enumerate(self.plays):
            lines.append(f"{seat + 1} {move}")
            mover = self.plays[index + 1][0] if index + 1 < len(self.plays) else self.turn()
            while mover is not None and (seat := (seat + 1) % len(self.dealt)) != mover:
                lines.append(f"{seat + 1} pass")
        if self.turn() is None:
            left = enumerate(self.hands())
            lines += [f"{seat + 1} shows {' '.join(tiles)}" for seat, tiles in left if tiles]
        return lines
