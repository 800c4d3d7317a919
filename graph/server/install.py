"""Fetches Neo4j and its Browser. Neo4j is GPL, so it is downloaded and run apart, never bundled."""

import shutil
import zipfile
import zlib
from pathlib import Path

from ... import downloads, progress
from ...errors import DownloadFailed

NEO4J_VERSION = "5.26.30"
BROWSER_VERSION = "5.24.0"  # The newest that is published as a Maven artifact.


def install() -> Path:
    """The folder of Neo4j's jars, downloaded on first use."""
    return downloads.cached(f"neo4j-{NEO4J_VERSION}", f"Neo4j {NEO4J_VERSION}", _fetch)


def verify(jars: Path) -> None:
    """Raise DownloadFailed unless every jar in the folder is whole."""
    for jar in progress.track(sorted(jars.glob("*.jar")), "Checking Neo4j's files"):
        if not _is_whole(jar):
            raise DownloadFailed(f"Neo4j's {jar.name} is damaged. Try again to download it anew.")


def _fetch(folder: Path) -> None:
    from jgo.maven import Dependency, MavenContext

    # jgo's own default, ~/.m2, is outside the cache, and would keep a cut file for ever.
    repository = folder / "repository"
    maven = MavenContext(repo_cache=repository, local_repos=[], timeout=downloads.SILENT_SECONDS)
    wanted = [
        maven.project("org.neo4j", "neo4j").at_version(NEO4J_VERSION),
        maven.project("org.neo4j.client", "neo4j-browser").at_version(BROWSER_VERSION),
    ]
    progress.report("Listing Neo4j's files")
    direct, indirect = maven.resolver.resolve([Dependency(each.artifact()) for each in wanted])
    artifacts = [
        dependency.artifact
        for dependency in direct + indirect
        if dependency.scope != "test" and dependency.artifact.packaging == "jar"
    ]
    for artifact in progress.track(artifacts, "Downloading Neo4j's files"):
        # Two groups may use one file name.
        shutil.copyfile(artifact.resolve(), folder / f"{artifact.groupId}.{artifact.filename}")
    shutil.rmtree(repository)
    verify(folder)  # jgo only warns about a wrong checksum.


def _is_whole(jar: Path) -> bool:
    try:
        with zipfile.ZipFile(jar) as archive:
            return archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError):
        return False
