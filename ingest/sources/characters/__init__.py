"""Chinese characters: their parts, readings, meanings and frequencies."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ....errors import BadInput
from ....graph.nouns import Record
from ....graph.riddles import Kind
from ....language.hanzi.ids import is_hanzi
from ...files import read_text
from ...source import Input, Reading, Source, option
from .formats import read_dictionary
from .installed import common_characters, installed_dictionary
from .records import records


@dataclass(frozen=True, kw_only=True)
class Characters(Source):
    """Chinese characters and their parts.

    With no FILE, the common simplified characters, from installed packages. A FILE is IDS
    (BabelStone, CHISE or cjkvi), cjk-decomp, makemeahanzi's dictionary.txt, or one of Unihan's.
    """

    kinds = (Kind.CHARACTER,)

    only: str | None = option(
        "A file of characters. Only they and their parts are loaded.", remote=True
    )

    def inputs(self, paths: Sequence[Path]) -> Iterable[Input]:
        return super().inputs(paths) if paths else [Input("common characters", self._installed)]

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        dictionary = read_dictionary(read_text(path), path.name, reading)
        wanted = self._listed() or list(dictionary.entries)
        if others := len(dictionary.entries.keys() - set(wanted)):
            reading.skip("it is not in the list given with --only", count=others)
        return records(dictionary, wanted)

    def _installed(self, reading: Reading) -> Iterator[Record]:
        wanted = self._listed() or common_characters()
        dictionary = installed_dictionary(wanted)
        for character in wanted:
            if character not in dictionary.entries:
                reading.skip("the installed packages do not describe it", character)
        return records(dictionary, wanted)

    def _listed(self) -> list[str]:
        if self.only is None:
            return []
        lines = read_text(Path(self.only)).splitlines()
        text = "".join(line for line in lines if not line.startswith("#"))
        if listed := list(dict.fromkeys(filter(is_hanzi, text))):
            return listed
        raise BadInput(f"{self.only} lists no Chinese characters.")
