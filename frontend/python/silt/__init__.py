"""Silt, a materials and reactions engine. docs/python.md is the tutorial."""

from ._errors import ContentWarning, Error, UsageError
from ._library import version
from ._picture import Picture
from ._records import Actor, Body, Event, Hit, Region, Touch
from ._world import World

__version__ = version()
__all__ = [
    "Actor", "Body", "ContentWarning", "Error", "Event", "Hit", "Picture", "Region", "Touch",
    "UsageError", "World",
]
