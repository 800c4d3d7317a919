"""Reads the files of one ingest together: a redirect in one bears on an abstract in another."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .... import progress
from ....errors import BadInput
from ...files import limits
from ...source import Reading
from .resources import Resource, describe, is_used, key_of, property_name, title_of
from .statements import Statement, read_statements


@dataclass
class Dumps:
    paths: Sequence[Path]
    keys: Collection[str] = ()
    """The resources to keep."""
    groups: Collection[str] = ()
    """The classes and categories whose members to keep. With neither, all are kept."""
    _described: dict[Path, dict[str, Resource]] = field(default_factory=dict)
    _subjects: set[str] = field(default_factory=set)
    _size: int = 0

    def resources(self, path: Path, reading: Reading) -> Iterator[tuple[str, Resource]]:
        """What one file says of the resources that are worth a concept."""
        if not self._described:
            wanted = self._wanted()
            self._described = {
                path: describe(self._about(path, wanted, reading), reading) for path in self.paths
            }
        files = list(self._described.values())
        known = reading.known_names()
        for key, resource in self._described[path].items():
            everywhere = [file[key] for file in files if key in file]
            title = title_of(key)
            if any(found.is_disambiguation for found in everywhere):
                reading.skip("it is a disambiguation page", title)
            elif any(found.redirects_to for found in everywhere):
                if not resource.redirects_to:
                    reading.skip("it is a redirect", title)
            elif title in known or any(_is_described(key, file) for file in files if key in file):
                yield key, resource
            else:
                reading.skip(_ONLY_NAMED, title)

    def _wanted(self) -> set[str] | None:
        """A first pass finds the members, so that the second holds nothing else in memory."""
        if not (self.keys or self.groups):
            return None
        wanted = set(self.keys)
        for path in self.paths:
            statements = read_statements(path, Reading(), _tells_membership)
            for subject, predicate, value, *_ in progress.track(statements, "Finding members"):
                if key_of(value) in self.groups:
                    wanted.add(key_of(subject))
                elif (
                    property_name(predicate) == "wikipageredirects" and key_of(subject) in self.keys
                ):
                    wanted.add(key_of(value))
                limits.RESOURCES.check(len(wanted), path.name)
        if not wanted:
            raise BadInput(
                "These files put nothing in that class or category. "
                "Name the instance-types or categories dump with them."
            )
        return wanted

    def _about(self, path: Path, wanted: set[str] | None, reading: Reading) -> Iterator[Statement]:
        """These are held in memory until every file is read, so they are counted as they come."""
        statements = read_statements(path, reading, is_used)
        place = path.name if path == self.paths[0] else f"{path.name}, with the files before it,"
        for statement in progress.track(statements, f"Reading {path.name}"):
            is_alias = property_name(statement.predicate) == "wikipageredirects"
            subject = statement.value if is_alias else statement.subject
            if wanted is not None and key_of(subject) not in wanted:
                reading.skip("it is about a resource that was not asked for")
                continue
            self._subjects.add(subject)
            self._size += statement.size
            limits.RESOURCES.check(len(self._subjects), place)
            limits.STATEMENTS.check(self._size, place)
            yield statement


_ONLY_NAMED = "it is only named or linked to: load it with a file of abstracts, types or infoboxes"


def _tells_membership(predicate: str) -> bool:
    return property_name(predicate) in ("type", "subject", "wikipageredirects")


def _is_described(key: str, file: dict[str, Resource]) -> bool:
    """A page about Berlin also lists what links to Berlin, and describes none of those."""
    resource = file[key]
    targets = (file.get(key_of(statement.value)) for statement in resource.statements)
    return bool(resource.text) or any(not (target and target.text) for target in targets)
