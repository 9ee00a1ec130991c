"""Pictures, as arrays that show themselves in a notebook."""

import struct
import zlib
from typing import Any

import numpy as np
import numpy.typing as npt


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


class Picture(np.ndarray[Any, np.dtype[np.uint8]]):
    """Height × width × 3 bytes: red, green and blue."""

    @staticmethod
    def from_pixels(pixels: npt.NDArray[np.uint32]) -> "Picture":
        channels = [(pixels >> shift).astype(np.uint8) for shift in (16, 8, 0)]
        return np.stack(channels, axis=-1).view(Picture)

    def __array_wrap__(self, array: Any, *_: Any, **__: Any) -> Any:
        """What is worked out from a picture, such as its mean, is a plain array or number."""
        return np.asarray(array)[()]

    def png(self) -> bytes:
        """The bytes of a PNG file."""
        height, width, _ = self.shape
        rows = b"".join(b"\0" + row.tobytes() for row in self)
        return (
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows))
            + chunk(b"IEND", b"")
        )

    def _repr_png_(self) -> bytes | None:
        """Slicing keeps the class, and may leave something that is no picture."""
        is_picture = self.shape[2:] == (3,) and self.dtype == np.uint8 and self.size > 0
        return self.png() if is_picture else None
