"""Owns one SiltWorld: one thread in it at a time, its diagnostics as exceptions, and its end."""

import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ._errors import ContentWarning, Error, UsageError
from ._library import ffi, lib, text_of

WARNING_DEPTH = 4  # frames from here to the user's call


def _note(user: Any, diagnostic: Any) -> None:
    ffi.from_handle(user).append((diagnostic.severity, text_of(diagnostic.text).rstrip()))


def _gather(user: Any, text: Any, size: int) -> None:
    ffi.from_handle(user).extend(ffi.buffer(text, size))


_reporter = ffi.callback("void(void *, const SiltDiagnostic *)", _note)
_writer = ffi.callback("void(void *, const char *, size_t)", _gather)


@contextmanager
def writing_to(output: bytearray) -> Iterator[Any]:
    """Gives a SiltWriter."""
    user = ffi.new_handle(output)
    yield ffi.new("SiltWriter *", [_writer, user])


@contextmanager
def checked_arguments() -> Iterator[None]:
    """cffi and NumPy refuse a value of the wrong type with exceptions of their own."""
    try:
        yield
    except Error:
        raise
    except (TypeError, ValueError, OverflowError) as error:
        raise UsageError(str(error)) from error


class Handle:
    def __init__(self, desc: Any) -> None:
        self._world = ffi.NULL
        self._process = os.getpid()
        self._lock = threading.Lock()
        self._user_thread: int | None = None
        self._said: list[tuple[int, str]] = []
        self._user = ffi.new_handle(self._said)
        desc.reporter = [_reporter, self._user]
        self._world = lib.silt_open(desc)
        try:
            self._pass_on(self._take_said())
        except BaseException:
            self.close()
            raise

    def _take_said(self) -> list[tuple[int, str]]:
        said = self._said.copy()
        self._said.clear()
        return said

    @staticmethod
    def _pass_on(said: list[tuple[int, str]]) -> None:
        errors = [text for severity, text in said if severity == lib.SILT_ERROR]
        for severity, text in said:
            if severity != lib.SILT_ERROR:
                warnings.warn(text, ContentWarning, WARNING_DEPTH)
        if errors:
            raise Error("\n".join(errors))

    @property
    def closed(self) -> bool:
        return not self._world

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if self._process != os.getpid():
            raise UsageError("a world cannot cross a fork: open one in each process")
        if self._user_thread == threading.get_ident():
            raise UsageError("the world is in the middle of another call")
        with self._lock:
            try:
                self._user_thread = threading.get_ident()
                yield
            finally:
                self._user_thread = None

    @contextmanager
    def use(self) -> Iterator[Any]:
        """Gives the SiltWorld, and afterwards raises whatever it has reported."""
        with self._alone(), checked_arguments():
            if self.closed:
                raise UsageError("the world is closed")
            try:
                yield self._world
            finally:
                said = self._take_said()
        self._pass_on(said)

    def has_failed(self) -> bool:
        """Within use(): whether it will raise."""
        return any(severity == lib.SILT_ERROR for severity, _ in self._said)

    def close(self) -> None:
        """After a fork the world's threads are gone, so it is left alone."""
        if self._process != os.getpid():
            return
        with self._alone():
            world, self._world = self._world, ffi.NULL
            if world:
                lib.silt_close(world)

    def __del__(self) -> None:
        if ffi and lib and os:
            self.close()
