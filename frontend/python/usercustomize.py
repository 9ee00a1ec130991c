"""Lends the system's NumPy and cffi to another Python of the same version that lacks them.

Python runs this as it starts, if build/python is on PYTHONPATH, except in a virtual environment."""

import sys
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

SYSTEM = Path("/usr/lib/python3/dist-packages")

if not (find_spec("numpy") and find_spec("cffi")):
    if (SYSTEM / f"_cffi_backend{EXTENSION_SUFFIXES[0]}").exists():
        sys.path.append(str(SYSTEM))
