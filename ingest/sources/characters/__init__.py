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
    A plain list of characters is loaded with the common ones.
    """

    kinds = (Kind.CHARACTER,)

    only: str | None = option(
        "A file of characters. Only they and their parts are loaded.", remote=True
    )

    def inputs(self, paths: Sequence[Path]) -> Iterable[Input]:
        return super().inputs(paths) if paths else [Input("common characters", self._installed)]

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        text = read_text(path, is_chinese=True)
        if (dictionary := read_dictionary(text, path.name, reading)) is None:
            # A riddle that is checked against twenty characters could fit a twenty-first.
            reading.note(f"{path.name} lists characters. They were loaded with the common ones.")
            return self._installed(reading, _characters_in(text, path.name))
        wanted = self._listed() or list(dictionary.entries)
        if others := len(dictionary.entries.keys() - set(wanted)):
            reading.skip("it is not in the list given with --only", count=others)
        return records(dictionary, wanted)

    def _installed(self, reading: Reading, extra: Sequence[str] = ()) -> Iterator[Record]:
        wanted = self._listed() or sorted({*common_characters(), *extra})
        dictionary = installed_dictionary(wanted)
        for character in wanted:
            if character not in dictionary.entries:
                reading.skip("the installed packages do not describe it", character)
        return records(dictionary, wanted)

    def _listed(self) -> list[str]:
        if not self.only:
            return []
        return _characters_in(read_text(Path(self.only), is_chinese=True), self.only)


def _characters_in(text: str, name: str) -> list[str]:
    listed = "".join(line for line in text.splitlines() if not line.startswith("#"))
    if characters := list(dict.fromkeys(filter(is_hanzi, listed))):
        return characters
    raise BadInput(
        f"{name} has no Chinese characters, and is not IDS, cjk-decomp, makemeahanzi or Unihan."
    )
