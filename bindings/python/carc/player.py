"""Players: the seats of a game."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any

from . import _calls
from . import _carc as c
from ._calls import Handle
from .enums import VIEW_PUBLIC, Color, PieceType
from .errors import ArgumentError, LimitError

if TYPE_CHECKING:
    from .game import Game


class Player:
    """One seat of a game. It follows the game and keeps it alive."""

    def __init__(self, game: Game, seat: int) -> None:
        from .game import Game

        lender = _calls.handle_of(game, Game)
        handle = c.carc_game_player(lender, seat)
        if handle is None:
            raise ArgumentError(f"the game has no seat {seat}")
        self._game = game
        # The C game that the handle is part of. It must live as long as the handle.
        self._lender: Handle = lender
        self._handle: Handle = handle

    @property
    def seat(self) -> int:
        return int(c.carc_player_seat(self._handle))

    @property
    def color(self) -> Color:
        return Color(c.carc_player_color(self._handle))

    @property
    def name(self) -> str:
        """The name in events, pictures and records."""
        return str(c.carc_player_name(self._handle))

    @name.setter
    def name(self, name: str) -> None:
        try:
            c.carc_player_set_name(self._handle, name)
        except (ArgumentError, LimitError):
            raise _calls.last_error(self._lender) from None

    @property
    def user(self) -> Any:
        """Any object of yours. Copies and pickles of the game carry it; records do not."""
        return self._game._users.get(self.seat)

    @user.setter
    def user(self, user: Any) -> None:
        self._game._users[self.seat] = user

    @property
    def score(self) -> int:
        return int(c.carc_player_score(self._handle))

    @property
    def category_scores(self) -> dict[str, int]:
        """The points for each reason, such as "city"."""
        names = self._game.rules.categories
        return {name: c.carc_player_category_score(self._handle, index) for index, name in enumerate(names)}

    @property
    def counters(self) -> dict[str, int]:
        """What the player has collected, such as "wine"."""
        names = self._game.rules.counters
        return {name: c.carc_player_counter(self._handle, index) for index, name in enumerate(names)}

    def supply(self, piece: PieceType | str = PieceType.FOLLOWER) -> int:
        return int(c.carc_player_supply(self._handle, PieceType.of(piece)))

    def captives(self, owner: int, piece: PieceType | str = PieceType.FOLLOWER) -> int:
        """How many of another seat's pieces the player holds."""
        if operator.index(owner) not in range(self._game.player_count):
            raise ArgumentError(f"the game has no seat {owner}")
        return int(c.carc_player_captives(self._handle, owner, PieceType.of(piece)))

    def hand(self, viewer: int = VIEW_PUBLIC) -> list[int | None]:
        """The tiles in hand, with None for each that the viewer cannot see."""
        tiles = _calls.numbers(c.carc_player_hand, self._handle, self._game._viewer(viewer))
        return list(map(_calls.optional, tiles))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Player):
            return NotImplemented
        return self._lender is other._lender and self.seat == other.seat

    def __hash__(self) -> int:
        return hash((id(self._lender), self.seat))

    def __reduce__(self) -> tuple[object, ...]:
        return Player, (self._game, self.seat)

    def __repr__(self) -> str:
        return f"<Player {self.name!r} in seat {self.seat}, {self.color}, {self.score} points>"
