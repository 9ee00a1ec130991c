"""pip's way to build the package (PEP 517): the engine, by CMake, inside a wheel.

It needs nothing from an index. `--config-settings build=FOLDER` takes an engine that is built."""

import base64
import hashlib
import os
import re
import subprocess
import sysconfig
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
VERSION = re.findall(r"project\(silt VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
NAME = f"silt-{VERSION}"
TAG = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
METADATA = f"""\
Metadata-Version: 2.1
Name: silt
Version: {VERSION}
Summary: A materials and reactions engine
Requires-Python: >=3.10
Requires-Dist: cffi>=1.15
Requires-Dist: numpy>=1.22
"""
ENGINE = ("lib/libsilt.so.0", "lib/silt/plugins/*", "include/silt/*.h", "share/silt/**/*")


def cmake(*arguments: object) -> None:
    subprocess.run(["cmake", *map(str, arguments)], check=True)


def gather(scratch: Path, built: str | None) -> dict[str, bytes]:
    build, prefix = built or scratch / "build", scratch / "engine"
    if not built:
        cmake("-S", ROOT, "-B", build, "-G", "Ninja", "-DSILT_PROGRAM=OFF")
        cmake("--build", build, "--parallel", os.cpu_count() or 1)
    cmake("--install", build, "--prefix", prefix, "--strip")
    paths = {f"silt/{path.name}": path for path in (HERE / "silt").iterdir()}
    for pattern in ENGINE:
        paths |= {f"silt/{path.relative_to(scratch)}": path for path in prefix.glob(pattern)}
    paths[f"{NAME}.dist-info/LICENSE"] = ROOT / "LICENSE"
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if path.is_file()}


def record_line(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(data)}\n"


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, str] | None = None,
    metadata_directory: str | None = None,
) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        files = gather(Path(scratch), (config_settings or {}).get("build"))
    info = f"{NAME}.dist-info"
    files[f"{info}/METADATA"] = METADATA.encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode()
    record = "".join(record_line(name, data) for name, data in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    path = Path(wheel_directory, f"{NAME}-{TAG}.whl")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, data in files.items():
            wheel.writestr(name, data)
    return path.name


def build_sdist(sdist_directory: str, config_settings: dict[str, str] | None = None) -> str:
    path = Path(sdist_directory, f"{NAME}.tar.gz").resolve()
    facts = f"--add-virtual-file={NAME}/PKG-INFO:{METADATA}"
    archive = ["git", "archive", f"--prefix={NAME}/", facts, f"--output={path}", "HEAD"]
    subprocess.run(archive, cwd=ROOT, check=True)
    return path.name
