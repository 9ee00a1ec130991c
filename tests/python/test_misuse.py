"""Mistakes raise silt.Error, change nothing, and never crash."""

import inspect
import itertools
import os
import threading

import numpy as np
import pytest

import silt


@pytest.mark.parametrize("mistake, words", [
    (lambda w: w.command("fill", material="snad"), "sand"),
    (lambda w: w.command("fill", material="sand}\nclear: {"), "unknown"),
    (lambda w: w.command("fill", material=object()), "object"),
    (lambda w: w.read("temprature"), '"temperature"'),
    (lambda w: w.read("material\0"), "zero byte"),
    (lambda w: w.read("material", [0, 0, 2**30, 2**30]), "not within"),
    (lambda w: w.write("temperature", np.zeros((49, 64))), "not within"),
    (lambda w: w.write("temperature", np.zeros(5)), "rows and columns"),
    (lambda w: w.write("temperature", [[1, np.nan]]), r"\(1, 0\)"),
    (lambda w: w.write("temperature", [[1e300]]), "does not fit"),
    (lambda w: w.write("temperature", [[1j]]), "real numbers"),
    (lambda w: w.write("material", [[65537]]), "whole numbers"),
    (lambda w: w.write("material", [[1.5]]), "whole numbers"),
    (lambda w: w.write("material", [[4000]]), "loaded materials"),
    (lambda w: w.write("material", [["snad"]]), '"sand"'),
    (lambda w: w.write("wind_u", np.zeros(0)), "wind_u"),
    (lambda w: w.paste(silt.Region(w.copy().data[:-3])), "damaged"),
    (lambda w: w.query("snad"), "sand"),
    (lambda w: w.save("/no/such/folder/a.silt"), "a.silt"),
    (lambda w: w.seek(5), "tick"),
    (lambda w: w.tick(-1), "forward"),
    (lambda w: silt.World("no_such_scene"), "no_such_scene"),
    (lambda w: silt.World(size=(0, 4)), "side"),
    (lambda w: silt.World(packs="one.yaml"), "list"),
    (lambda w: silt.World(params={"heat.coolng": 0}), "heat.cooling"),
    (lambda w: silt.World("scene: {size: [4, 4], sede: 1}"), r"scene.yaml:1:\d+"),
])
def test_a_mistake_is_named(world, mistake, words):
    before = world.hash
    with pytest.raises(silt.Error, match=words):
        mistake(world)
    assert world.hash == before


def methods_of(world):
    names = [name for name, _ in inspect.getmembers(silt.World, inspect.isfunction)]
    return [getattr(world, name) for name in names if name[0] != "_" and name != "close"]


def test_any_odd_arguments_raise_only_its_own_error(world, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    odd = [None, -1, 0.5, float("nan"), "", "material", b"x", (), (-2**40, 3), (3, 3), {1: 2},
           (0, 0, 0, 0), (2**31 - 1,) * 4, np.zeros((0, 3)), np.zeros((2, 2)), object()]
    for method in methods_of(world):
        for arguments in [*zip(odd), *itertools.product(odd, odd)]:
            try:
                inspect.signature(method).bind(*arguments)
            except TypeError:
                continue
            try:
                method(*arguments)
            except silt.Error:
                pass
    assert sum(world.counts.values()) == 64 * 48


def test_a_closed_world_refuses_and_its_arrays_last(world):
    heat = world.read("temperature")
    world.close()
    world.close()
    for use in (world.tick, world.image, world.copy, lambda: world.hash, lambda: world.actors):
        with pytest.raises(silt.Error, match="closed"):
            use()
    assert (heat == 20).all() and "closed" in repr(world)


def test_a_hook_that_fails_stops_the_ticks(tmp_path):
    (tmp_path / "a.lua").write_text('return {fail = function() error("no good") end}')
    (tmp_path / "a.yaml").write_text(
        "scripts: [a.lua]\nmaterials: {dud: {color: '#ffffff', hooks: {tick: {call: fail}}}}\n"
        "scene: {size: [1, 1], steps: [{fill: {material: dud}}]}"
    )
    with silt.World(tmp_path / "a.yaml") as world:
        with pytest.raises(silt.Error, match="no good"):
            world.tick(50)
        assert world.ticks < 50


def test_threads_share_a_world_that_one_of_them_closes():
    world, ends = silt.World("volcano", size=(64, 64)), []

    def play():
        try:
            while True:
                world.tick()
                world.image()
        except silt.Error as error:
            ends.append(str(error))

    threads = [threading.Thread(target=play) for _ in range(3)]
    for thread in threads:
        thread.start()
    world.tick(20)
    world.close()
    for thread in threads:
        thread.join()
    assert ends == ["the world is closed"] * 3


def test_a_fork_is_refused_the_world(world):
    if (child := os.fork()) == 0:
        try:
            world.tick()
        except silt.Error:
            os._exit(7)
        os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7
