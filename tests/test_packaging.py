import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_a_wheel_holds_every_file_of_the_package(tmp_path):
    for marker in ROOT.glob("[!.]*/__init__.py"):
        ignore = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(marker.parent, tmp_path / marker.parent.name, ignore=ignore)
    for path in (*ROOT.glob("*.py"), ROOT / "py.typed"):
        shutil.copy(path, tmp_path)
    files = {path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)

    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", "dist"]
    subprocess.run(build, cwd=tmp_path, capture_output=True, check=True)

    [wheel] = (tmp_path / "dist").iterdir()
    shipped = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert shipped == {f"riddlegraph/{path.as_posix()}" for path in files}
