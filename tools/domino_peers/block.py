"""OpenSpiel's block dominoes, and its ISMCTS player."""

import random
from collections.abc import Iterator
from typing import Any

import numpy  # type: ignore[import-not-found, unused-ignore]
from open_spiel.python.algorithms import ismcts, mcts  # type: ignore
from open_spiel.python.games import block_dominoes  # type: ignore

from hand import Hand, tile_name

TARGET = 100
# About the spread of a hand's result, as UCT wants.
EXPLORATION = 15.0


class BlockHand(Hand):
    game: Any = block_dominoes.BlockDominoesGame()
    action_list: Any = block_dominoes._ACTIONS

    def __init__(self, seed: int, simulations: int = 0) -> None:
        self.random = random.Random(seed)
        self.simulations = simulations
        self.state = self.game.new_initial_state()
        while self.state.is_chance_node():
            self.state.apply_action(self.random.choice(self.state.chance_outcomes())[0])
        # The numbers that each seat has passed on.
        self.lacks: list[set[float]] = [set() for _ in self.state.hands]
        super().__init__()

    def hands(self) -> list[list[str]]:
        return [[tile_name(*tile) for tile in hand] for hand in self.state.hands]

    def turn(self) -> int | None:
        return None if self.state.is_terminal() else int(self.state.current_player())

    def actions(self) -> dict[str, int]:
        named = {}
        for number in self.state.legal_actions():
            action = self.action_list[number]
            end = "" if action.edge is None else f"@{int(action.edge)}"
            named[tile_name(*action.tile) + end] = number
        return named

    def moves(self) -> list[str]:
        return list(self.actions())

    def apply(self, move: str) -> None:
        seat = self.state.current_player()
        self.state.apply_action(self.actions()[move])
        mover = self.turn()
        while mover is not None and (seat := (seat + 1) % len(self.lacks)) != mover:
            self.lacks[seat].update(self.state.open_edges)

    def resample(self, state: Any, seat: int) -> Any:
        """Deals the other hands again, evenly among the ways that their passes leave possible."""
        world = state.clone()
        others = [other for other in range(len(self.lacks)) if other != seat]
        unseen = sorted(state.deck + [tile for other in others for tile in state.hands[other]])
        # The seat with the most passes is dealt to directly, and the others by rejection.
        first, *rest = sorted(others, key=lambda other: -len(self.lacks[other]))
        possible = [tile for tile in unseen if self.lacks[first].isdisjoint(tile)]
        while True:
            world.hands[first] = sorted(self.random.sample(possible, len(state.hands[first])))
            left = [tile for tile in unseen if tile not in world.hands[first]]
            self.random.shuffle(left)
            for other in rest:
                world.hands[other] = sorted(left.pop() for _ in state.hands[other])
            if all(self.lacks[one].isdisjoint(tile) for one in rest for tile in world.hands[one]):
                world.deck = sorted(left)
                return world

    def peer_move(self) -> str:
        dice = numpy.random.RandomState(self.random.getrandbits(32))
        evaluator = mcts.RandomRolloutEvaluator(random_state=dice)
        bot = ismcts.ISMCTSBot(
            self.game, evaluator, EXPLORATION, self.simulations, random_state=dice
        )
        bot.set_resampler(self.resample)
        chosen = bot.step(self.state)
        return next(name for name, number in self.actions().items() if number == chosen)

    def net_points(self) -> int:
        return int(self.state.returns()[0])


def match(seed: int, deal: type[BlockHand]) -> Iterator[Hand]:
    """The hands of a match. The caller plays each to its end."""
    seeds, scores = random.Random(seed), [0, 0]
    while max(scores) < TARGET:
        hand = deal(seeds.getrandbits(64))
        yield hand
        scores[hand.net_points() < 0] += abs(hand.net_points())
