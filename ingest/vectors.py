"""The embeddings that one ingest needs. Each text is embedded once, as early as it is known."""

from collections.abc import Iterable, Mapping, Sequence

from ..graph.nouns import Label, Passage, Record
from ..graph.properties import Property
from ..language import naming, taxonomy
from ..language.embedding import embed, mean
from .prose.sentences import without_asides

_TEXTS_A_BATCH = 1_000
_OPENING_LENGTH = 600


class Vectors:
    def __init__(self) -> None:
        self._known: dict[str, bytes] = {}
        self._waiting: list[str] = []

    def expect(self, texts: Iterable[str]) -> None:
        """Note texts that will be asked for. They are embedded whenever a batch is full."""
        self._waiting += texts
        if len(self._waiting) >= _TEXTS_A_BATCH:
            self.of(self._waiting)
            self._waiting = []

    def of(self, texts: Sequence[str], step: str | None = None) -> list[bytes]:
        """`step` names the work in the progress report."""
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        self._known.update(zip(new, embed(new, step), strict=True))
        return [self._known[text] for text in texts]

    def of_concept(
        self, passages: Sequence[Passage], properties: Mapping[str, Property]
    ) -> tuple[bytes | None, bytes | None]:
        """A vector midway between its name, how its text opens and its facts; and its name's."""
        if not (texts := introductions(passages[0].record)):
            return None, None
        opening, name = self.of(texts)
        facts = (fact for passage in passages for fact in passage.record.facts if fact.holds)
        held = [properties[fact.property_id].vector for fact in facts]
        return mean([opening, name, mean(held)]) if held else opening, name


def introductions(record: Record) -> list[str]:
    """How a record opens, and its name with a dictionary's gloss. None where the model is blind."""
    if record.language != "en" or record.label == Label.CHARACTER:
        return []
    name = naming.bare(record.name).lower()
    opening = without_asides(record.text[:_OPENING_LENGTH])
    return [f"{record.name}: {opening}", f"{name} {taxonomy.description(name)}"]
