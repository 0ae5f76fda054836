"""Saving a file in one step."""

import os
from pathlib import Path


def save(path: Path, contents: bytes) -> None:
    """If anything fails, the old contents stay, and no reader ever sees half a file."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
