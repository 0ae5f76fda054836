# The SWIG module: the names of the C headers, with the calling conventions of bindings/swig/python.i.
from typing import Any, TypeVar

_A = TypeVar("_A", bound=int)

def legal_action_list(game: object, action_class: type[_A], /) -> list[_A]: ...
def __getattr__(name: str) -> Any: ...
