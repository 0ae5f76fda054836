"""The base game for OpenSpiel. Importing this registers "python_carc"; it needs the `open-spiel` extra.

A chance outcome is a kind of tile, and a seat's action is an index of carc.train.Encoder.
"""

from __future__ import annotations

import functools
import math
from typing import Any

import numpy as np
import pyspiel

from ..enums import CHANCE
from ..errors import ArgumentError, IllegalActionError
from ..game import Game
from ..rules import Rules
from ..train import Encoder
from . import win_rewards

__all__ = ["NAME", "CarcGame", "CarcState"]

NAME = "python_carc"
_RULES = Rules("classic")
# The tables hold the whole board, so the planes would add nothing.
_PARTS = ("tiles", "frontier", "summary")

_GAME_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="libcarc base game",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=_RULES.max_players,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 2},
)


@functools.cache
def _encoder(players: int) -> Encoder:
    if players < 2:
        raise ArgumentError(f"{NAME} needs two players or more, not {players}")
    return Encoder(_RULES, players)


class CarcGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = {"players": 2, **(params or {})}
        encoder = _encoder(params["players"])
        info = pyspiel.GameInfo(
            num_distinct_actions=encoder.action_count,
            max_chance_outcomes=len(_RULES.tiles),
            num_players=encoder.player_count,
            min_utility=-1 / (encoder.player_count - 1),
            max_utility=1.0,
            utility_sum=0.0,
            # Each tile is laid, and may take a follower.
            max_game_length=2 * encoder.shapes["tiles"][0],
        )
        super().__init__(_GAME_TYPE, info, params)

    def new_initial_state(self) -> CarcState:
        return CarcState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _encoder(self.num_players()).shapes["tiles"][0]

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> Any:
        if params:
            raise ArgumentError(f"the observer takes no parameters, and was given {params}")
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _PositionObserver(_encoder(self.num_players()))
        return _HistoryObserver(iig_obs_type.public_info)


class CarcState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: CarcGame) -> None:
        super().__init__(game)
        #: The position, for a bot or a picture.
        self.carc_game = Game(_RULES, game.num_players(), 0, manual_draws=True, events=False)

    def current_player(self) -> int:
        decider = self.carc_game.decider
        if decider is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if decider == CHANCE else decider

    def _legal_actions(self, player: int) -> list[int]:
        indexes: list[int] = np.flatnonzero(_encoder(self.num_players()).mask(self.carc_game, player)).tolist()
        return indexes

    def chance_outcomes(self) -> list[tuple[int, float]]:
        copies = self.carc_game.unseen()
        total = sum(copies)
        return [(tile, count / total) for tile, count in enumerate(copies) if count]

    def _apply_action(self, action: int) -> None:
        game = self.carc_game
        is_draw = game.decider == CHANCE
        game.apply(_RULES.draw_action(action) if is_draw else _encoder(game.player_count).action(game, action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return str(_RULES.draw_action(action))
        try:
            return str(_encoder(self.num_players()).action(self.carc_game, action))
        except IllegalActionError:
            # An index has a text only in a position that offers it.
            return f"action {action}"

    def is_terminal(self) -> bool:
        return self.carc_game.is_over

    def returns(self) -> list[float]:
        return win_rewards(self.carc_game)

    def __str__(self) -> str:
        return "\n".join(map(str, self.carc_game.history()))


class _PositionObserver:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        sizes = [math.prod(encoder.shapes[part]) for part in _PARTS]
        self.tensor = np.zeros(sum(sizes), np.float32)
        pieces = np.split(self.tensor, np.cumsum(sizes)[:-1])
        self.dict = {
            part: piece.reshape(encoder.shapes[part]) for part, piece in zip(_PARTS, pieces, strict=True)
        }

    def set_from(self, state: CarcState, player: int) -> None:
        self._encoder.observe(state.carc_game, player, out=self.dict)

    def string_from(self, state: CarcState, player: int) -> str:
        return str(state)


class _HistoryObserver:
    """Nothing in the base game is private, so a seat recalls the public history or nothing."""

    def __init__(self, is_public: bool) -> None:
        self._is_public = is_public
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: CarcState, player: int) -> None:
        """It has no tensor to fill."""

    def string_from(self, state: CarcState, player: int) -> str:
        return state.history_str() if self._is_public else ""


pyspiel.register_game(_GAME_TYPE, CarcGame)
