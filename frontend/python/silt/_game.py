"""The part of World that games use: queries, actors, bodies and events. See docs/games.md."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ._arguments import Array, Selector, as_yaml, c_text, wholes
from ._errors import UsageError
from ._handle import Handle
from ._library import ffi, lib, text_of
from ._records import Actor, Body, Event, Hit, Rect, Touch

EVENT_KINDS = {
    name: getattr(lib, f"SILT_EVENT_{name.upper()}")
    for name in ("blast", "ignition", "phase", "impact", "splash", "dig")
}
SIDES = {name: getattr(lib, f"SILT_{name.upper()}") for name in ("left", "right", "above", "below")}


def material_name(world: Any, material: int) -> str:
    return text_of(lib.silt_state(world).material_names[material])


def rect_or_whole(world: Any, rect: Sequence[int] | None) -> list[int]:
    state = lib.silt_state(world)
    return [0, 0, state.width, state.height] if rect is None else wholes("rect", rect, 4)


def selected(world: Any, selector: Selector | None) -> Any:
    """One that cannot be read selects nothing, and has been reported."""
    if selector is None:
        return ffi.NULL
    chosen = ffi.new("SiltSelector *")
    lib.silt_select(world, c_text(as_yaml(selector)), chosen)
    return chosen


def box_of(box: Any) -> Rect:
    return (box.x, box.y, box.width, box.height)


def sides_of(bits: int) -> frozenset[str]:
    return frozenset(name for name, bit in SIDES.items() if bits & bit)


def points_of(points: Any, count: int) -> Array:
    data = ffi.buffer(points, count * ffi.sizeof("SiltPoint"))
    return np.frombuffer(data, np.intc).reshape(count, 2).copy()


class GameCalls:
    _handle: Handle

    def trace(
        self, start: Sequence[float], end: Sequence[float], selector: Selector | None = None
    ) -> Hit | None:
        """The first selected cell along a ray; by default, the first that is not empty."""
        with self._handle.use() as world:
            (x0, y0), (x1, y1), hit = start, end, ffi.new("SiltRayHit *")
            if not lib.silt_trace(world, selected(world, selector), x0, y0, x1, y1, hit):
                return None
            name = material_name(world, hit.material)
            return Hit((hit.x, hit.y), name, hit.distance, (hit.normal_x, hit.normal_y))

    def query(self, selector: Selector | None = None, rect: Sequence[int] | None = None) -> Array:
        """A row of x and y for each selected cell, in reading order."""
        with self._handle.use() as world:
            chosen, area = selected(world, selector), rect_or_whole(world, rect)
            count = lib.silt_query(world, chosen, area, ffi.NULL, 0)
            cells = ffi.new("SiltPoint[]", count)
            return points_of(cells, lib.silt_query(world, chosen, area, cells, count))

    def outlines(
        self,
        selector: Selector | None = None,
        rect: Sequence[int] | None = None,
        *,
        tolerance: float = 0,
        with_bodies: bool = False,
    ) -> list[Array]:
        """Closed loops round the selected cells, each with a row of x and y for each corner."""
        loops: list[Array] = []
        add = ffi.callback(
            "void(void *, const SiltPoint *, size_t)",
            lambda _, corners, count: loops.append(points_of(corners, count)),
        )
        with self._handle.use() as world:
            chosen = selected(world, selector)
            desc = [chosen, rect_or_whole(world, rect), tolerance, bool(with_bodies), add]
            lib.silt_outline(world, ffi.new("SiltOutlineDesc *", desc))
        return loops

    @property
    def bodies(self) -> dict[int, Body]:
        """The rigid bodies, by handle."""
        found, body, handle = {}, ffi.new("SiltBody *"), 0
        with self._handle.use() as world:
            while handle := lib.silt_next_body(world, handle):
                lib.silt_read_body(world, handle, body)
                found[handle] = Body(
                    handle, box_of(body.box), body.cells, (body.x, body.y),
                    (body.velocity_x, body.velocity_y), body.angle, body.spin, body.mass,
                    body.asleep,
                )
        return found

    @property
    def actors(self) -> dict[str, Actor]:
        """The actors, by name. The commands `actor`, `steer` and `dismiss` change them."""
        found: dict[str, Actor] = {}
        with self._handle.use() as world:
            actor, index = ffi.new("SiltActor *"), 0
            while lib.silt_actor_at(world, index, actor):
                touches = {
                    material_name(world, touch.material): Touch(sides_of(touch.sides), touch.cells)
                    for touch in actor.touches[0:actor.touch_count]
                }
                found[text_of(actor.name)] = Actor(
                    box_of(actor.box), (actor.x, actor.y), (actor.velocity_x, actor.velocity_y),
                    sides_of(actor.blocked), actor.wet, actor.hottest, touches,
                )
                index += 1
        return found

    def listen(self, *kinds: str) -> None:
        """Starts gathering these kinds of event, or all of them."""
        with self._handle.use() as world:
            if unknown := set(kinds) - set(EVENT_KINDS):
                raise UsageError(f"{unknown.pop()!r} is none of {', '.join(EVENT_KINDS)}")
            lib.silt_listen(world, sum(EVENT_KINDS[kind] for kind in set(kinds or EVENT_KINDS)))

    def take_events(self) -> list[Event]:
        """What has happened since the last call."""
        kinds = {bit: name for name, bit in EVENT_KINDS.items()}
        with self._handle.use() as world:
            count = ffi.new("size_t *")
            events = lib.silt_take_events(world, count)
            return [
                Event(
                    kinds[event.kind], (event.x, event.y), material_name(world, event.material),
                    material_name(world, event.other), event.count, event.strength,
                )
                for event in (events[i] for i in range(count[0]))
            ]
