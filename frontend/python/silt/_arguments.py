"""Turns Python's values into what the library takes, and refuses those that would not be safe."""

import json
import operator
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from ._errors import UsageError
from ._library import ffi

Path = str | os.PathLike[str]
Source = Path | bytes | Mapping[str, Any]
Selector = str | Sequence[Any] | Mapping[str, Any]
Array = npt.NDArray[Any]


def c_text(text: Path) -> bytes:
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise UsageError(f"{text!r} holds a zero byte")
    return encoded


def plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise UsageError(f"a {type(value).__name__} cannot be given to the engine")


def as_yaml(value: object) -> str:
    return json.dumps(value, default=plain, ensure_ascii=False)


def wholes(name: str, values: Iterable[int], *lengths: int) -> list[int]:
    numbers = [operator.index(value) for value in values]
    if len(numbers) not in lengths:
        raise UsageError(f"`{name}` takes {' or '.join(map(str, lengths))} whole numbers")
    return numbers


def several(name: str, values: Iterable[Any]) -> list[Any]:
    if isinstance(values, str | bytes | Mapping):
        raise UsageError(f"`{name}` takes a list")
    return list(values)


class Keeper:
    """Makes C values that point to one another, and keeps them all alive."""

    def __init__(self) -> None:
        self._kept: list[Any] = []

    def new(self, kind: str, value: object) -> Any:
        self._kept.append(ffi.new(kind, value))
        return self._kept[-1]

    def texts(self, texts: Iterable[Path]) -> Any:
        return self.new("char *[]", [self.new("char[]", c_text(text)) for text in texts])

    def source(self, source: Source, name: str) -> dict[str, Any]:
        """`name` is what messages call it, if it is no file."""
        if isinstance(source, Mapping):
            source = as_yaml(source).encode()
        elif isinstance(source, str) and ("\n" in source or ": " in source):
            source = source if os.path.exists(source) else source.encode()
        if not isinstance(source, bytes):
            return {"path": self.new("char[]", c_text(source))}
        return {
            "path": self.new("char[]", name.encode()),
            "bytes": self.new("char[]", source),
            "size": len(source),
        }


def as_field_values(values: Array, dtype: type[np.generic], field: str) -> Array:
    """The same numbers in a field's type. Nothing wraps round or is cut to a whole number."""
    if values.dtype.kind not in "biuf":
        raise UsageError(f'the field "{field}" takes real numbers, and these are {values.dtype}')
    with np.errstate(all="ignore"):
        converted = np.ascontiguousarray(values, dtype)
    if converted.dtype.kind == "u" and not np.array_equal(converted, values):
        most = 256**converted.itemsize - 1
        raise UsageError(f'the field "{field}" holds whole numbers from 0 to {most}')
    return converted
