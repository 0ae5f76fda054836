"""Boards: tiles, features and pieces on the table. Nothing on a board is secret."""

from __future__ import annotations

import functools
import operator
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _calls
from . import _carc as c
from ._calls import Handle, Point, optional
from .action import Action
from .enums import MAX_PLAYERS, Color, PieceType, SquareKind, Symbol, Terrain
from .rules import Rules
from .svg import SvgOptions, draw
from .tiles import Tile

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True, kw_only=True)
class Square:
    """One square, and the tile on it."""

    x: int
    y: int
    kind: SquareKind
    #: The face that shows here.
    tile: int | None
    rotation: int
    is_printed: bool
    is_frontier: bool
    #: The index in Game.items of what lies here.
    item: int | None
    #: Its name on the map, or empty.
    name: str


@dataclass(frozen=True)
class Bounds:
    """A rectangle of squares, edges included."""

    min_x: int
    min_y: int
    max_x: int
    max_y: int


@dataclass(frozen=True, kw_only=True)
class Piece:
    """A figure or token on the board."""

    type: PieceType
    owner: int | None
    x: int
    y: int
    spot: int
    #: The symbol that it stands on or hides.
    covers: Symbol | None


@dataclass(frozen=True, kw_only=True)
class Feature:
    """A road, city, field or other feature, as it stood when it was asked for."""

    #: The same for all its segments, until the tiles next change.
    id: int
    terrain: Terrain
    is_complete: bool
    #: Its tiles, each once. For a cloister: its own and those around it.
    tile_count: int
    #: Tile sides on which it can grow. For a cloister: empty squares around it.
    opening_count: int
    #: The seats that have or share the majority.
    owners: tuple[int, ...]
    #: Each seat's weight in the majority.
    strength: tuple[int, ...]
    #: What it would pay an owner if the game ended now.
    value: int
    #: What it would pay if it were completed at its present size.
    completed_value: int
    #: The counter that it pays in, or None for points.
    counter: str | None
    #: Its segments as x, y, segment.
    extent: tuple[tuple[int, int, int], ...]
    symbols: dict[Symbol, int] = field(hash=False)


@dataclass(frozen=True, kw_only=True)
class PuzzleScore:
    """What a layout is worth in Gudrun's puzzle. The total stands only if the layout is valid."""

    is_valid: bool
    group_count: int
    gap_count: int
    tiles_left: int
    largest_city_tiles: int
    largest_city_points: int
    other_city_points: int
    open_city_points: int
    road_points: int
    edge_points: int
    total: int


class Board:
    """A game's board, which follows the game, or a board alone for an editor or a score calculator."""

    def __init__(
        self,
        rules: Rules | str = "classic",
        players: int | None = None,
        *,
        colors: Iterable[Color | str] | None = None,
    ) -> None:
        """An empty board with the tiles, pieces and scoring of these rules."""
        self._rules = Rules.of(rules)
        definition = self._rules._seat(c.carc_board_def(), players, colors)
        self._handle: Handle = c.carc_board_new(self._rules._handle, definition)
        # The C game that a borrowed board is part of. It must live as long as the handle.
        self._lender: Handle = None
        # The library has no file format for a board, so a pickle holds where it came from and its edits.
        self._origin: Game | None = None
        self._edits: list[tuple[str, tuple[object, ...]]] = []

    @classmethod
    def _of_game(cls, game: Game) -> Board:
        board = cls.__new__(cls)
        board._rules, board._lender, board._origin, board._edits = game.rules, game._handle, game, []
        board._handle = c.carc_game_board(board._lender)
        return board

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def colors(self) -> tuple[Color, ...]:
        """The color of each seat's pieces."""
        colors = (c.carc_board_color(self._handle, seat) for seat in range(MAX_PLAYERS))
        return tuple(Color(color) for color in colors if color != _calls.NONE)

    @property
    def bounds(self) -> Bounds:
        """The rectangle around the map, or else around the tiles."""
        return _calls.record(Bounds, _calls.filled(c.carc_bounds, c.carc_board_bounds, self._handle))

    def square(self, x: int, y: int) -> Square:
        """Any square, empty or not."""
        raw = _calls.filled(c.carc_square, c.carc_board_square, self._handle, x, y)
        return _calls.record(
            Square, raw, kind=SquareKind(raw.kind), tile=optional(raw.tile), item=optional(raw.item)
        )

    def tiles(self) -> list[Square]:
        """The squares that hold tiles, printed ones included."""
        return [self.square(x, y) for x, y in _calls.points(c.carc_board_tiles, self._handle)]

    def frontier(self) -> list[Point]:
        """The empty squares that the tiles have reached."""
        return _calls.points(c.carc_board_frontier, self._handle)

    def fits(self, tile: int | str | Tile, x: int, y: int) -> tuple[int, ...]:
        """The rotations in which a tile's edges fit a frontier square. Modules are not asked."""
        return _calls.bits(c.carc_board_fits(self._handle, self._rules.tiles.index(tile), x, y))

    def placements(self, tile: int | str | Tile) -> list[Action]:
        """Every place where a tile's edges fit."""
        kind = self._rules.tiles.index(tile)
        found = _calls.numbers(c.carc_board_placements, self._handle, kind, typecode="Q")
        return list(map(self._rules._action_class, found))

    def pieces(self) -> list[Piece]:
        """The pieces in the order of their placing."""
        return [self._piece(index) for index in range(c.carc_board_piece_count(self._handle))]

    def _piece(self, index: int) -> Piece:
        raw = _calls.filled(c.carc_piece, c.carc_board_piece, self._handle, index)
        covers = None if raw.covers == _calls.NONE else Symbol(raw.covers)
        return _calls.record(Piece, raw, type=PieceType(raw.type), owner=optional(raw.owner), covers=covers)

    def feature(self, x: int, y: int, segment: int) -> Feature:
        """The feature that a segment is part of."""
        place = self._handle, x, y, segment
        raw = _calls.filled(c.carc_feature, c.carc_board_feature, *place)
        flat = _calls.numbers(c.carc_board_feature_extent, *place, width=3)
        return _calls.record(
            Feature,
            raw,
            terrain=Terrain(raw.terrain),
            owners=_calls.bits(raw.owners),
            strength=raw.strength[: len(self.colors)],
            counter=None if raw.counter == _calls.NONE else self._rules.counters[raw.counter],
            extent=tuple(zip(flat[::3], flat[1::3], flat[2::3], strict=True)),
            symbols={
                symbol: n for symbol in Symbol if (n := c.carc_board_feature_symbol_count(*place, symbol))
            },
        )

    def features(self) -> list[Feature]:
        """Every feature, each once."""
        found: list[Feature] = []
        seen: set[tuple[int, int, int]] = set()
        for square in self.tiles():
            for segment in () if square.tile is None else self._rules.tiles[square.tile].segments:
                if (square.x, square.y, segment.index) not in seen:
                    found.append(self.feature(square.x, square.y, segment.index))
                    seen.update(found[-1].extent)
        return found

    def lay(self, tile: int | str | Tile, x: int, y: int, rotation: int = 0) -> None:
        """Lays a tile on a board alone. It must match its neighbours but need not have any."""
        self._edit("lay", self._rules.tiles.index(tile), x, y, rotation)

    def lift(self, x: int, y: int) -> None:
        """Takes a tile, and the pieces on it, off a board alone."""
        self._edit("lift", x, y)

    def place(self, piece: PieceType | str, owner: int | None, x: int, y: int, spot: int) -> None:
        """Puts a piece on a board alone, occupied or not."""
        self._edit("place", PieceType.of(piece), _calls.or_none(owner), x, y, spot)

    def remove(self, index: int) -> None:
        """Takes the piece with this index in pieces() off a board alone."""
        self._edit("remove", index)

    def _edit(self, name: str, *arguments: Any) -> None:
        numbers = tuple(map(operator.index, arguments))
        _EDITS[name](self._handle, *numbers)
        self._edits.append((name, numbers))

    def score(self) -> Game:
        """Final scoring on a copy: a finished game whose scores and score events are the answer."""
        from .game import Game

        result = Game._adopt(c.carc_board_score(self._handle), self._rules)
        result._scored_board = self._snapshot()
        return result

    def puzzle_score(self) -> PuzzleScore:
        return _calls.record(
            PuzzleScore, _calls.filled(c.carc_puzzle_result, c.carc_board_puzzle_score, self._handle)
        )

    def svg(self, *, options: SvgOptions | None = None) -> str:
        return draw(c.carc_board_svg, self._handle, options=options, tiles=self._rules.tiles)

    def _repr_svg_(self) -> str:
        return self.svg()

    def copy(self) -> Board:
        """A board alone with the same tiles and pieces."""
        board = Board.__new__(Board)
        board._handle, board._rules, board._lender = c.carc_board_clone(self._handle), self._rules, None
        board._origin, board._edits = (
            self._snapshot()._origin if self._lender is not None else self._origin,
            [*self._edits],
        )
        return board

    __copy__ = copy

    def _snapshot(self) -> Board:
        """This board as it is now, whatever becomes of it or its game."""
        return (
            self._origin.copy().board if self._origin is not None and self._lender is not None else self.copy()
        )

    def __reduce__(self) -> tuple[object, ...]:
        if self._lender is not None:
            return getattr, (self._origin, "board")
        if self._origin is not None:
            return Board.copy, (self._origin.board,), self._edits
        return functools.partial(Board, colors=self.colors), (self._rules,), self._edits

    def __setstate__(self, edits: list[tuple[str, tuple[object, ...]]]) -> None:
        for name, arguments in edits:
            self._edit(name, *arguments)

    def __deepcopy__(self, memo: object) -> Board:
        return self.copy()

    def __repr__(self) -> str:
        tiles, pieces = c.carc_board_tiles(self._handle, None), c.carc_board_piece_count(self._handle)
        return f"<Board with {tiles} tiles and {pieces} pieces>"


_EDITS = {
    "lay": c.carc_board_lay,
    "lift": c.carc_board_lift,
    "place": c.carc_board_place,
    "remove": c.carc_board_remove,
}
