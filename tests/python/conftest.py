"""What the tests of the Python package share."""

from pathlib import Path

import pytest

import silt


@pytest.fixture
def world():
    with silt.World("blank", size=(64, 48), seed=1, threads=1) as opened:
        yield opened


@pytest.fixture
def build():
    return Path(silt.__file__).parents[2]


@pytest.fixture
def checkout():
    return Path(__file__).parents[2]
