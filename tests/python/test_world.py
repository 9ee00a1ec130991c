"""The package does what the engine does."""

import copy
import json
import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest

import silt


def test_it_agrees_with_the_report_of_a_run(build):
    flags = "volcano --size 96x64 --seed 3 --ticks 30 --set heat.cooling=0 --json".split()
    report = json.loads(subprocess.check_output([build / "silt", "run", *flags]))
    with silt.World("volcano", size=(96, 64), seed=3, params={"heat.cooling": 0}) as world:
        world.tick(30)
        assert (world.hash, world.counts) == (report["hash"], report["counts"])
        assert world.probes == pytest.approx(report["probes"])
        assert world.params["heat.cooling"] == 0 and world.params["heat.enabled"] is True


def test_arrays_go_in_and_out_rows_first_in_any_layout(world):
    heat = np.arange(24, dtype=">f8").reshape(6, 4).T[:, ::2]
    world.write("temperature", heat, at=(60, 5))
    assert world.read("temperature").shape == (48, 64)
    assert (world.read("temperature")[5:9, 60:63] == heat).all()
    assert (world.read("temperature", [60, 5, 3, 4]) == heat).all()


def test_materials_are_written_by_name_or_id(world):
    world.write("material", [["sand", "empty"], ["water", "sand"]])
    world.write("material", world.read("material", [0, 0, 2, 2]), at=(9, 9))
    world.command("fill", material="wall", rect=np.array([20, 20, 2, 3]), share=np.float32(1))
    assert world.counts == {"sand": 4, "water": 2, "wall": 6, "empty": 64 * 48 - 12}
    assert world.materials[world.read("material")[10, 9]] == "water"


def test_a_volume_has_arrays_of_its_own_shape():
    with silt.World({"scene": {"view": "volume", "size": [32, 40, 48]}}) as world:
        flow = np.random.default_rng(1).random((48, 40, 33), np.float32)
        world.write("flow_u", flow)
        assert (world.read("flow_u") == flow).all()
        with pytest.raises(silt.Error, match="48, 40, 33"):
            world.write("flow_u", flow[1:])


def test_a_picture_has_the_colours_of_a_pack_and_shows_in_a_notebook():
    pack = {"materials": {"jäde": {"color": "#10a040", "grain": 0}}}
    with silt.World(size=(8, 4), packs=[pack], params={"picture.relief": 0}) as world:
        world.command("fill", material="jäde", rect=[0, 0, "50%", 4])
        image = world.image()
        assert (image.shape, image.dtype) == ((4, 8, 3), np.uint8)
        assert image[2, 1].tolist() == [0x10, 0xA0, 0x40]
        assert (world.viewport([0, 0, 8, 4], (16, 8)) == world.image(scale=2)).all()
        shown = subprocess.check_output(["convert", "png:-", "rgb:-"], input=image._repr_png_())
        assert shown == image.tobytes()
        assert world._repr_png_().startswith(b"\x89PNG") and image[0]._repr_png_() is None


def test_saves_copies_recordings_and_undo_keep_what_was_written(world, tmp_path):
    world.keep_history()
    blank = world.hash
    world.mark_undo()
    world.command("fill: {material: ice, rect: [0, 0, 8, 8]}")
    world.write("temperature", np.full((4, 4), 90))
    world.paste(world.copy([0, 0, 8, 8]), (20, 3), turns=1)
    assert world.read("temperature")[3, 27] == 90
    world.tick(10)
    world.save(tmp_path / "a.silt")
    world.write_recording(tmp_path / "a.yaml")
    replay = silt.World(tmp_path / "a.yaml")
    replay.tick(10)
    twins = silt.World(tmp_path / "a.silt"), pickle.loads(pickle.dumps(world)), copy.copy(world)
    assert {twin.hash for twin in (*twins, replay)} == {world.hash}
    assert world.undo() and world.hash == blank


def test_a_game_sees_actors_bodies_rays_and_events(world):
    world.listen("dig")
    world.command("fill", material="stone", rect=[0, 40, 64, 8])
    world.command("actor", name="hero", at=[10, 30], size=[4, 10])
    world.command("body", material="wood", rect=[40, 4, 6, 2])
    world.command("fill", material="empty", rect=[0, 40, 2, 2])
    assert world.actors["hero"].touches == {"stone": silt.Touch(frozenset({"below"}), 4)}
    assert [body.center for body in world.bodies.values()] == [(43, 5)]
    assert world.trace((11.5, 0), (11.5, 48), "stone") == silt.Hit((11, 40), "stone", 40, (0, -1))
    assert world.query("wood")[:2].tolist() == [[40, 4], [41, 4]]
    assert [len(loop) for loop in world.outlines(["stone", "wood"])] == [6]
    assert world.take_events() == [silt.Event("dig", (0, 40), "stone", "empty", 4, 0)]


def test_python_runs_while_the_engine_ticks():
    """With a switch interval of an hour, the thread keeps the GIL unless a tick lets go of it."""
    interval, order = sys.getswitchinterval(), []
    with silt.World("volcano", threads=1) as world:
        thread = threading.Thread(target=lambda: (world.tick(60), order.append("engine")))
        sys.setswitchinterval(3600)
        try:
            thread.start()
            order.append("python")
            thread.join()
        finally:
            sys.setswitchinterval(interval)
    assert order == ["python", "engine"]
