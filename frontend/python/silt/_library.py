"""Loads libsilt, with its declarations taken from the headers that come with it."""

import re
from pathlib import Path
from typing import Any

import cffi

HEADERS = ("types", "silt", "authoring", "keeping", "picture", "region", "game_types", "game")
# What cffi cannot read: comments, directives, macros and inline functions.
NOT_DECLARATIONS = re.compile(
    r"/\*.*?\*/|^#[^\n]*|\bSILT_(?:EXPORT|BEGIN_C|END_C)\b|^static inline .*?^}", re.S | re.M
)
LIBRARY = Path(__file__).with_name("engine") / "lib" / "libsilt.so.0"

if not LIBRARY.exists():
    raise ImportError(f"{LIBRARY} is missing: build Silt, and put build/python on PYTHONPATH")

ffi: Any = cffi.FFI()
_include = LIBRARY.resolve().parents[1] / "include" / "silt"
_text = "\n".join((_include / f"{name}.h").read_text("utf-8") for name in HEADERS)
ffi.cdef(NOT_DECLARATIONS.sub("", _text))
lib: Any = ffi.dlopen(str(LIBRARY.resolve()))


def text_of(pointer: Any) -> str:
    return str(ffi.string(pointer), "utf-8", "replace") if pointer else ""


def version() -> str:
    return text_of(lib.silt_version())
