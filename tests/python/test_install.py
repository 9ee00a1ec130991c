"""What pip installs needs neither the checkout nor the build."""

import subprocess
import sys

USE = """
import silt
with silt.World("volcano", size=(64, 48)) as world:
    world.tick(5)
    print(world.counts["lava"] > 0, open("/proc/self/maps").read())
"""


def test_the_installed_package_holds_all_that_it_loads(checkout, build, tmp_path):
    flags = ["--no-index", "--no-deps", "--config-settings", f"build={build}", "--target", tmp_path]
    subprocess.run([sys.executable, "-m", "pip", "install", *flags, checkout], check=True)
    said = subprocess.check_output([sys.executable, "-c", USE], cwd=tmp_path, env={}, text=True)
    assert said.startswith("True") and f"{tmp_path}/silt/engine/lib/silt/plugins/motion.so" in said
    assert f"{build}/lib" not in said
    assert not any(path.is_symlink() for path in tmp_path.rglob("*"))
    assert (tmp_path / "silt/py.typed").exists()
