"""What a world gives back, as plain values that outlast it. Places are (x, y), in cells."""

from dataclasses import dataclass, field

Rect = tuple[int, int, int, int]


@dataclass(frozen=True)
class Region:
    """A copied rectangle with all its state. `data` is a file that the command `paste` reads."""

    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Hit:
    cell: tuple[int, int]
    material: str
    distance: float
    normal: tuple[int, int]


@dataclass(frozen=True)
class Event:
    kind: str
    cell: tuple[int, int]
    material: str
    other: str
    count: int
    strength: float


@dataclass(frozen=True)
class Body:
    handle: int
    box: Rect
    cells: int
    center: tuple[float, float]
    velocity: tuple[float, float]
    angle: float
    spin: float
    mass: float
    asleep: bool


@dataclass(frozen=True)
class Touch:
    sides: frozenset[str]
    cells: int


@dataclass(frozen=True)
class Actor:
    box: Rect
    place: tuple[float, float]
    velocity: tuple[float, float]
    blocked: frozenset[str]
    wet: float
    hottest: float
    touches: dict[str, Touch]
