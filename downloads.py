"""The download cache. A folder in it is either whole or absent."""

import asyncio
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock

from . import progress
from .errors import DownloadFailed
from .settings import cache_folder

SILENT_SECONDS = 20
"""How long a download waits for a network that does not answer."""


def cached(name: str, what: str, fetch: Callable[[Path], object]) -> Path:
    """The cache's folder `name`, which `fetch` fills on first use. `what` is told to the user."""
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if folder.is_dir():
            return folder
        progress.report(f"Downloading {what}, once")
        unfinished = folder.with_name(f"{folder.name}.unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir()
        try:
            fetch(unfinished)
            unfinished.rename(folder)
        except DownloadFailed:
            raise
        except Exception as error:  # Each package client has its own family of errors.
            cause = " ".join(str(error).split()).rstrip(".")
            raise DownloadFailed(
                f"Downloading {what} failed: {cause}. "
                f"Check the network and the free space in {cache_folder()}, then try again."
            ) from error
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
    return folder


def maven_archive(coordinate: str, what: str) -> Path:
    """The unpacked contents of the one jar at `group:artifact:version`."""

    def fetch(folder: Path) -> None:
        from jgo.maven import MavenContext

        group, artifact, version = coordinate.split(":")
        with tempfile.TemporaryDirectory() as repository:
            component = MavenContext(repo_cache=Path(repository), timeout=SILENT_SECONDS).project(
                group, artifact
            )
            # Unpacking checks every member's CRC, so a cut download fails here.
            shutil.unpack_archive(component.at_version(version).artifact().resolve(), folder, "zip")

    return cached(coordinate.replace(":", "-"), what, fetch)


def conda_package(name: str, version: str, what: str) -> Path:
    """The unpacked contents of a conda-forge package, without its dependencies."""

    async def fetch(folder: Path) -> None:
        from rattler import Client
        from rattler.package_streaming import download_and_extract

        record = await _conda_record(name, version)
        await download_and_extract(Client(), record.url, folder, record.sha256)

    return cached(f"{name}-{version}", what, lambda folder: asyncio.run(fetch(folder)))


def conda_file(name: str, version: str, member: str, what: str) -> Path:
    """One file of a conda-forge package. The rest of the package is not unpacked."""
    file_name = Path(member).name

    async def fetch(folder: Path) -> None:
        from rattler import Client
        from rattler.package_streaming import PackageArchive

        record = await _conda_record(name, version)
        content = await (await PackageArchive.from_url(Client(), record.url)).read_file(member)
        if content is None:
            raise FileNotFoundError(f"{name} {version} has no {member}")
        (folder / file_name).write_bytes(content)

    return (
        cached(f"{name}-{version}-{file_name}", what, lambda f: asyncio.run(fetch(f))) / file_name
    )


async def _conda_record(name: str, version: str) -> Any:
    from rattler import Channel, Gateway

    _fail_if_silent(Channel("conda-forge").base_url)
    with tempfile.TemporaryDirectory() as index_cache:
        found = await Gateway(cache_dir=Path(index_cache)).query(
            ["conda-forge"], ["noarch"], [f"{name} =={version}"], recursive=False
        )
    return max((record for records in found for record in records), key=lambda r: r.build_number)


def _fail_if_silent(url: str) -> None:
    """Rattler would wait for ever: its only timeout is on a whole download, however large."""
    from urllib.request import Request, urlopen

    try:
        urlopen(Request(url, method="HEAD"), timeout=SILENT_SECONDS).close()
    except OSError as error:
        # Any other failure is rattler's to find, with its own certificates and redirects.
        if isinstance(getattr(error, "reason", error), TimeoutError):
            raise
