"""Actions: integers that know their rules, so that they print and come apart."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, cast

from . import _calls
from . import _carc as c
from ._calls import Handle, Point
from .enums import PieceType

if TYPE_CHECKING:
    from .rules import Rules


class Action(int):
    """A move or a draw. Games list them, and Rules builds and parses them.

    The number has meaning under one set of rules in one version of the library: store str(action).
    A property that the action's type does not use is None.
    """

    __slots__ = ()

    #: Each Rules has a subclass of its own, so an action is no larger than its number.
    rules: ClassVar[Rules]

    def __new__(cls, number: int) -> Action:
        if cls is Action:
            raise TypeError("an action needs its rules: use Rules.action")
        return super().__new__(cls, number)

    @property
    def name(self) -> str:
        """The word for its type, such as "lay", "place" or "pass"."""
        return str(self._decode().name)

    @property
    def tile(self) -> int | None:
        return self._member(c.CARC_FIELD_TILE, "tile")

    @property
    def piece(self) -> PieceType | None:
        piece = self._member(c.CARC_FIELD_PIECE, "piece")
        return None if piece is None else PieceType(piece)

    @property
    def number(self) -> int | None:
        return self._member(c.CARC_FIELD_NUMBER, "number")

    @property
    def seat(self) -> int | None:
        return self._member(c.CARC_FIELD_SEAT, "seat")

    @property
    def square(self) -> Point | None:
        info = self._decode()
        return (info.x, info.y) if info.fields & c.CARC_FIELD_SQUARE else None

    @property
    def rotation(self) -> int | None:
        return self._member(c.CARC_FIELD_ROTATION, "rotation")

    @property
    def is_face_down(self) -> bool | None:
        is_face_down = self._member(c.CARC_FIELD_ROTATION, "is_face_down")
        return None if is_face_down is None else bool(is_face_down)

    @property
    def spot(self) -> int | None:
        return self._member(c.CARC_FIELD_SPOT, "spot")

    def _decode(self) -> Handle:
        return _calls.filled(c.carc_action_info, c.carc_action_decode, self.rules._handle, self)

    def _member(self, field: int, name: str) -> int | None:
        info = self._decode()
        return cast(int, getattr(info, name)) if info.fields & field else None

    def __str__(self) -> str:
        return _calls.text(c.carc_action_text, self.rules._handle, self) or int.__repr__(self)

    def __format__(self, spec: str) -> str:
        return _calls.formatted(self, spec)

    def __repr__(self) -> str:
        return f"<Action {self}>"

    def __reduce__(self) -> tuple[object, ...]:
        return self.rules.action, (str(self),)

    def __copy__(self) -> Action:
        return self

    def __deepcopy__(self, memo: object) -> Action:
        return self
