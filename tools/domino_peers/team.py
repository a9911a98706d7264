"""OpenSpiel's team dominoes, in which the lighter team wins whoever goes out."""

from open_spiel.python.games import team_dominoes  # type: ignore

from block import BlockHand


class TeamHand(BlockHand):
    game = team_dominoes.DominoesGame()
    action_list = team_dominoes._ACTIONS
