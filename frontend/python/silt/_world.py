"""A world: opening, running, reading, writing, drawing and keeping it."""

import difflib
import itertools
import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn

import numpy as np
import numpy.typing as npt

from ._arguments import (
    Array, Keeper, Path, Source, as_field_values, as_yaml, c_text, several, wholes
)
from ._errors import Error, UsageError
from ._game import GameCalls, material_name, rect_or_whole
from ._handle import Handle, checked_arguments, writing_to
from ._library import ffi, lib, text_of
from ._picture import Picture
from ._records import Region

DTYPES: dict[int, type[np.generic]] = {
    lib.SILT_U8: np.uint8, lib.SILT_U16: np.uint16, lib.SILT_F32: np.float32, lib.SILT_ID: np.uint16
}
NOTEBOOK_WIDTH = 640  # pixels
MOST_PIXELS = 1 << 28


def each(item_at: Any, world: Any) -> Iterator[Any]:
    return itertools.takewhile(bool, (item_at(world, i) for i in itertools.count()))


def refuse_name(kind: str, name: str, known: Sequence[str]) -> NoReturn:
    near = difflib.get_close_matches(name, known, 1)
    raise Error(f'there is no {kind} "{name}"' + (f'; did you mean "{near[0]}"?' if near else ""))


def field_names(world: Any) -> list[str]:
    return [text_of(field.desc.name) for field in each(lib.silt_field_at, world)]


def material_names(world: Any) -> list[str]:
    return [material_name(world, i) for i in range(lib.silt_state(world).material_count)]


def find_field(world: Any, name: str) -> Any:
    found = lib.silt_find_field(world, c_text(name))
    return found or refuse_name("field", name, field_names(world))


def find_material(world: Any, name: str) -> int:
    found: int = lib.silt_find_material(world, c_text(name))
    return found if found >= 0 else refuse_name("material", name, material_names(world))


def shape_of(field: Any) -> tuple[int, ...]:
    """A field that has a shape of its own has none until it is first used."""
    return tuple(field.shape[0:field.rank]) if field.data or not field.desc.shaped else (0,)


def param_value(param: Any) -> float | str:
    desc, value = param.desc, float(param.value)
    if desc.type == lib.SILT_CHOICE:
        return text_of(desc.choices[int(value)])
    if desc.type == lib.SILT_COLOR:
        return f"#{int(value):06x}"
    if desc.type == lib.SILT_FLAG:
        return bool(value)
    return int(value) if desc.type == lib.SILT_INTEGER else value


def blank_image(width: int, height: int) -> tuple[npt.NDArray[np.uint32], Any]:
    """The pixels, and a SiltImage that lasts as long as they do."""
    if min(width, height) < 1 or width * height > MOST_PIXELS:
        raise UsageError(f"a picture has 1 to {MOST_PIXELS:,} pixels, not {width} by {height}")
    pixels = np.zeros((height, width), np.uint32)
    start = ffi.cast("uint32_t *", pixels.ctypes.data)
    return pixels, ffi.new("SiltImage *", [start, width, height, width])


class World(GameCalls):
    """A running world. Arrays are rows first, as [y, x]; places and sizes are (x, y).

    `scene` and each of `packs` is a name or path, YAML text, a dict of the same, or a file's bytes.
    A scene may also be a save. `size`, `seed` and `params` take the place of the scene's own.
    """

    def __init__(
        self,
        scene: Source = "blank",
        *,
        size: Sequence[int] | None = None,
        seed: int | None = None,
        packs: Sequence[Source] = (),
        params: Mapping[str, object] | None = None,
        plugins: Sequence[Path] = (),
        threads: int = 0,
        allow_read: Sequence[Path] = (),
        user_folders: bool = True,
    ) -> None:
        with checked_arguments():
            keeper, desc = Keeper(), ffi.new("SiltWorldDesc *", [ffi.sizeof("SiltWorldDesc")])
            desc.scene = keeper.source(scene, "scene.yaml")
            sources = [
                keeper.source(pack, f"pack{i + 1}.yaml")
                for i, pack in enumerate(several("packs", packs))
            ]
            desc.packs, desc.pack_count = keeper.new("SiltSource[]", sources), len(sources)
            settings = [
                f"{name}={value if isinstance(value, str) else as_yaml(value)}"
                for name, value in dict(params or {}).items()
            ]
            desc.settings, desc.setting_count = keeper.texts(settings), len(settings)
            plugins, allow_read = several("plugins", plugins), several("allow_read", allow_read)
            desc.plugins, desc.plugin_count = keeper.texts(plugins), len(plugins)
            desc.allow_read, desc.allow_read_count = keeper.texts(allow_read), len(allow_read)
            if size is not None:
                sides = wholes("size", size, 2, 3)
                if min(sides) < 1:
                    raise UsageError(f"each side needs a cell or more, and `size` is {sides}")
                desc.width, desc.height, desc.depth = (sides + [0])[:3]
            if seed is not None:
                desc.has_seed, desc.seed = True, operator.index(seed)
            desc.threads, desc.no_user_folders = operator.index(threads), not user_folders
        self._handle = Handle(desc)

    def close(self) -> None:
        """Frees it. Arrays, pictures and regions from it stay good."""
        self._handle.close()

    def __enter__(self) -> "World":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[type["World"], tuple[bytes]]:
        """Pickles and copies go through a save."""
        return World, (self.to_bytes(),)

    def __repr__(self) -> str:
        if self._handle.closed:
            return "<silt.World, closed>"
        return f"<silt.World of {'×'.join(map(str, self.size))} at tick {self.ticks}>"

    def _repr_png_(self) -> bytes | None:
        if self._handle.closed:
            return None
        return self.image(scale=max(1, NOTEBOOK_WIDTH // max(self._picture_size()))).png()

    # ---- Running ----

    def tick(self, count: int = 1) -> None:
        """Other Python threads run meanwhile, and Ctrl+C stops it between two ticks."""
        with self._handle.use() as world:
            if operator.index(count) < 0:
                raise UsageError("ticks only go forward; seek() goes back")
            for _ in range(count):
                lib.silt_tick(world)
                if self._handle.has_failed():
                    break

    def command(self, command: str, /, **arguments: object) -> None:
        """Runs a command, by its name and arguments or as YAML. Write `from` as `from_`."""
        with self._handle.use() as world:
            if not isinstance(command, str):
                raise UsageError("a command is text: its name, or the whole of it")
            given = {key.rstrip("_"): item for key, item in arguments.items() if item is not None}
            step = command if ":" in command and not arguments else as_yaml({command: given})
            lib.silt_command(world, c_text(step))

    # ---- Reading ----

    @property
    def size(self) -> tuple[int, ...]:
        """Width and height, and in the volume view depth."""
        with self._handle.use() as world:
            state = lib.silt_state(world)
            sides = (state.width, state.height, state.depth)
            return sides if state.view == lib.SILT_VOLUME else sides[:2]

    @property
    def ticks(self) -> int:
        """How many have been run."""
        with self._handle.use() as world:
            return int(lib.silt_state(world).tick)

    @property
    def hash(self) -> str:
        """Of all simulated state, as the report of `silt run` gives it."""
        with self._handle.use() as world:
            return f"{lib.silt_hash(world):016x}"

    @property
    def materials(self) -> list[str]:
        """The names, by the ids that the field `material` holds."""
        with self._handle.use() as world:
            return material_names(world)

    @property
    def fields(self) -> list[str]:
        with self._handle.use() as world:
            return field_names(world)

    @property
    def counts(self) -> dict[str, int]:
        """The cells of each material that is present."""
        with self._handle.use() as world:
            cells = ffi.new("uint64_t[]", lib.silt_state(world).material_count)
            lib.silt_counts(world, cells)
            return {material_name(world, i): count for i, count in enumerate(cells) if count}

    @property
    def probes(self) -> dict[str, float]:
        with self._handle.use() as world:
            names = [text_of(probe.name) for probe in each(lib.silt_probe_at, world)]
            return {name: lib.silt_probe_value(world, i) for i, name in enumerate(names)}

    @property
    def params(self) -> dict[str, float | str]:
        """A copy. The command `param` changes one."""
        with self._handle.use() as world:
            return {text_of(p.desc.name): param_value(p) for p in each(lib.silt_param_at, world)}

    def summary(self) -> str:
        """The world in a few lines of words."""
        text = bytearray()
        with self._handle.use() as world, writing_to(text) as writer:
            lib.silt_summarise(world, writer)
        return text.decode(errors="replace")

    def read(self, field: str, rect: Sequence[int] | None = None) -> Array:
        """A copy of a field, or of its cells in [x, y, width, height]."""
        with self._handle.use() as world:
            found = find_field(world, field)
            shape, area = shape_of(found), ffi.NULL
            if rect is not None:
                area = ffi.new("SiltRect *", wholes("rect", rect, 4))
                # The engine refuses any rectangle that these limits would change.
                state = lib.silt_state(world)
                shape = (min(area.height, state.height), min(area.width, state.width))
            values = np.zeros(shape, DTYPES[found.desc.type])
            lib.silt_read(world, found, area, ffi.from_buffer(values))
        return values

    def write(self, field: str, values: npt.ArrayLike, at: Sequence[int] = (0, 0)) -> None:
        """Puts in an array with its top left cell at (x, y). Materials go by id or by name."""
        with checked_arguments():
            array, (x, y) = np.asarray(values), wholes("at", at, 2)
        with self._handle.use() as world:
            found = find_field(world, field)
            if found.desc.shaped and (array.shape != shape_of(found) or x or y):
                raise UsageError(f'the field "{field}" takes a whole array of {shape_of(found)}')
            if not found.desc.shaped and array.ndim != 2:
                raise UsageError(f'the field "{field}" takes rows and columns, not {array.shape}')
            if found.desc.type == lib.SILT_ID and array.dtype.kind == "U":
                names, places = np.unique(array, return_inverse=True)
                ids = np.array([find_material(world, str(name)) for name in names])
                array = ids[places].reshape(array.shape)
            array = as_field_values(array, DTYPES[found.desc.type], field)
            area = ffi.NULL
            if not found.desc.shaped:
                area = ffi.new("SiltRect *", [x, y, array.shape[1], array.shape[0]])
            lib.silt_write(world, found, area, ffi.from_buffer(array))

    def copy(self, rect: Sequence[int] | None = None) -> Region:
        """Takes [x, y, width, height], or the whole world, with all its state."""
        data = b""
        with self._handle.use() as world:
            if region := lib.silt_copy(world, rect_or_whole(world, rect)):
                size = ffi.new("size_t *")
                start = lib.silt_region_bytes(region, size)
                data = bytes(ffi.buffer(start, size[0]))
                lib.silt_region_free(region)
        return Region(data)

    def paste(
        self,
        region: Region,
        at: Sequence[int] = (0, 0),
        *,
        mirror: bool = False,
        turns: int = 0,
        skip_empty: bool = False,
    ) -> None:
        """Mirrors it left for right, gives it quarter turns clockwise, and puts it in."""
        with self._handle.use() as world:
            if not isinstance(region, Region) or not isinstance(region.data, bytes):
                raise UsageError("paste() takes a Region, as copy() gives")
            keeper = Keeper()
            how = [wholes("at", at, 2), bool(mirror), operator.index(turns), bool(skip_empty)]
            paste = keeper.new("SiltPaste *", how)
            if opened := lib.silt_region_open(world, keeper.source(region.data, "region")):
                lib.silt_paste(world, opened, paste)
                lib.silt_region_free(opened)

    # ---- Pictures ----

    def _picture_size(self) -> tuple[int, int]:
        with self._handle.use() as world:
            sides = ffi.new("int[2]")
            lib.silt_picture_size(world, sides, sides + 1)
            return sides[0], sides[1]

    def image(self, *, scale: float = 1, field: str | None = None) -> Picture:
        """The whole picture; or one field, in false colour."""
        width, height = self._picture_size()
        with self._handle.use() as world:
            pixels, image = blank_image(width, height)
            if field is None:
                lib.silt_draw(world, image)
            else:
                lib.silt_draw_field(world, find_field(world, field), image, ffi.NULL)
            if scale == 1:
                return Picture.from_pixels(pixels)
            scaled, larger = blank_image(round(width * scale), round(height * scale))
            lib.silt_scale(world, image, larger)
            return Picture.from_pixels(scaled)

    def viewport(self, rect: Sequence[float], size: Sequence[int]) -> Picture:
        """The cells in [x, y, width, height], as a picture of (width, height) pixels."""
        with self._handle.use() as world:
            x, y, width, height = rect
            pixels, image = blank_image(*wholes("size", size, 2))
            lib.silt_draw_viewport(world, [x, y, width, height], image)
        return Picture.from_pixels(pixels)

    # ---- Keeping ----

    def save(self, path: Path) -> None:
        """World(path) opens it, and so do the window and `silt run`."""
        with self._handle.use() as world:
            lib.silt_save(world, c_text(path))

    def to_bytes(self) -> bytes:
        """A save in memory, which World() opens."""
        data = bytearray()
        with self._handle.use() as world, writing_to(data) as writer:
            lib.silt_save_to(world, writer)
        return bytes(data)

    def write_recording(self, path: Path) -> None:
        """Writes a scene that repeats all that has been done."""
        with self._handle.use() as world:
            lib.silt_write_recording(world, c_text(path))

    def keep_history(self, budget: int = 256 << 20) -> None:
        """Starts keeping snapshots, in at most so many bytes, for undo() and seek()."""
        with self._handle.use() as world:
            lib.silt_keep_history(world, operator.index(budget))

    def mark_undo(self) -> None:
        """Marks the present as a state to which undo() returns."""
        with self._handle.use() as world:
            lib.silt_mark_undo(world)

    def undo(self) -> bool:
        """False if there is nothing to undo."""
        with self._handle.use() as world:
            return bool(lib.silt_undo(world))

    def redo(self) -> bool:
        with self._handle.use() as world:
            return bool(lib.silt_redo(world))

    def seek(self, tick: int) -> None:
        """Goes to a tick that history has kept."""
        with self._handle.use() as world:
            if not lib.silt_seek(world, operator.index(tick)) and not self._handle.has_failed():
                raise Error(f"history does not reach tick {tick}")

    def reset(self) -> None:
        """Puts back the scene as it opened."""
        with self._handle.use() as world:
            lib.silt_reset(world)
