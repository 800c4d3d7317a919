"""Installs riddlegraph as a new user would, and checks that `demo` and `serve` work.

    python benchmarks/fresh_install.py [--user NAME] [--python PATH] [--folder FOLDER]

The last commit is installed twice, each time into a new environment outside the checkout: as a
built wheel, and from a git URL. Every cache starts empty, unless FOLDER is from an earlier run.
Root must name a --user to act as, and a --python that this user may run. Needs uv and git.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.request import Request, urlopen

ROOT = Path(__file__).parents[1]
OWN_SETTINGS = ("RIDDLEGRAPH_", "NEO4J_", "PYTHON", "VIRTUAL_ENV", "XDG_", "HF_HOME", "UV_CACHE")
QUERY = '{ riddles(collection: "demo", count: 3) { riddles { text answer } } }'


@dataclass
class Newcomer:
    home: Path
    user: str | None

    def start(self, *command: str | Path) -> subprocess.Popen[str]:
        environment = {k: v for k, v in os.environ.items() if not k.startswith(OWN_SETTINGS)}
        environment |= {"HOME": str(self.home), "PATH": os.defpath}
        account = {}
        if self.user:
            import pwd

            account = {"user": self.user, "group": pwd.getpwnam(self.user).pw_gid}
            account["extra_groups"] = []
        return subprocess.Popen(
            command, cwd=self.home, env=environment, stdout=subprocess.PIPE, text=True, **account
        )

    def run(self, *command: str | Path) -> str:
        process = self.start(*command)
        output, _ = process.communicate()
        if process.returncode:
            sys.exit(f"Failed: {' '.join(map(str, command))}\n{output}")
        return output


def check_serving(newcomer: Newcomer, riddlegraph: Path) -> int:
    """Asks for riddles, then for each page and all that it loads. Returns how many files."""
    server = newcomer.start(riddlegraph, "serve", "--port", "0")
    try:
        address, token = re.search(r"(http\S+)/#token=(\S+)", server.stdout.readline()).groups()
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        request = Request(f"{address}/graphql", json.dumps({"query": QUERY}).encode(), headers)
        reply = json.load(urlopen(request, timeout=300))
        assert len(reply["data"]["riddles"]["riddles"]) == 3, reply
        web = ROOT / "api/web"
        paths = ["/", "/play/any", "/graphql", "/health"]
        paths += [f"/static/{file.relative_to(web).as_posix()}" for file in web.rglob("*.*")]
        graphiql = (web / "graphiql.html").read_text("utf-8")
        paths += [f"/{path}" for path in re.findall(r'"(vendor/[^"]+)"', graphiql)]
        for path in paths:
            page = Request(address + path, headers={"Accept": "text/html"})
            assert urlopen(page, timeout=300).read(), path
        return len(paths)
    finally:
        server.terminate()
        server.wait()


def megabytes(*paths: Path) -> str:
    files = (file for path in paths for file in path.rglob("*") if not file.is_symlink())
    return f"{sum(file.stat().st_size for file in files if file.is_file()) / 1e6:,.0f} MB"


def main(home: Path, user: str | None, python: str) -> None:
    home.mkdir(exist_ok=True)
    bundle, source, uv = home / "source.bundle", home / "source", home / "uv"
    subprocess.run(["git", "bundle", "create", "--quiet", bundle, "HEAD"], cwd=ROOT, check=True)
    shutil.copy(shutil.which("uv"), uv)
    if user:
        shutil.chown(home, user)
    newcomer = Newcomer(home, user)
    shutil.rmtree(source, ignore_errors=True)
    newcomer.run("git", "clone", "--quiet", "--config=advice.detachedHead=false", bundle, source)
    newcomer.run(uv, "build", "--quiet", "--wheel", "--python", python, source)
    [wheel] = source.glob("dist/*.whl")
    for name, requirement in {"wheel": wheel, "git": f"git+{source.as_uri()}"}.items():
        venv = home / name
        newcomer.run(uv, "venv", "--quiet", "--clear", "--python", python, venv)
        newcomer.run(uv, "pip", "install", "--quiet", "--python", venv, requirement)
        [packages] = venv.glob("lib/python*/site-packages")
        cuda = [*packages.glob("nvidia"), *packages.glob("triton")]
        print(f"{name}: {megabytes(packages)} of packages, of which CUDA {megabytes(*cuda)}")
        riddlegraph = venv / "bin/riddlegraph"
        try:
            riddles = newcomer.run(riddlegraph, "demo").count("Answer:")
            assert riddles, "`demo` printed no riddle"
            files = check_serving(newcomer, riddlegraph)
            print(
                f"{name}: `demo` printed {riddles} riddles; `serve` gave riddles and {files} files"
            )
            newcomer.run(riddlegraph, "remove", "--collection", "demo")
        finally:
            newcomer.run(riddlegraph, "stop")
    where = "from riddlegraph.settings import cache_folder; print(cache_folder())"
    cache = Path(newcomer.run(venv / "bin/python", "-c", where).strip())
    for download in sorted(filter(Path.is_dir, cache.iterdir())):
        print(f"{megabytes(download):>9}  {download.name}")
    print(f"{megabytes(cache):>9}  on disk after first use")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--user")
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--folder", type=Path, help="The new user's home. It is kept.")
    options = parser.parse_args()
    if os.geteuid() == 0 and not options.user:
        parser.error("Root must name a --user, such as nobody.")
    with tempfile.TemporaryDirectory() as scratch:
        main((options.folder or Path(scratch)).resolve(), options.user, options.python)
