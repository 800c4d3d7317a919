"""ConceptNet: common sense that a crowd wrote down, filtered and worded as clues."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .... import progress
from ....errors import BadRequest
from ....graph.nouns import Record
from ...relations import why_omitted
from ...source import Reading, Source, option
from .assertions import Assertion, read_assertions
from .clues import Clue, clues_of, has_wording
from .decency import is_offensive
from .subjects import base_term, subject_name


@dataclass(frozen=True, kw_only=True)
class ConceptNet(Source):
    """The ConceptNet 5 dump, pages saved from its API, or an Open Mind Common Sense table."""

    licence = "CC BY-SA 4.0"

    concept: tuple[str, ...] = option("Load only this concept. Repeat it for several.", ())
    around: bool = option("With --concept, also load its kinds and others of the same kind.", False)
    enrich: bool = option("Load only the concepts that the collection already has.", False)
    wordnet: bool = option("Let WordNet say what kind of thing each concept is.", True)
    min_weight: float = option("Leave out assertions that weigh less.", 1.0)
    keep_doubtful: bool = option("Keep assertions that nothing else supports.", False)
    keep_offensive: bool = option("Keep crude assertions, mature topics and stereotypes.", False)

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        from .concepts import Known, records

        if self.around and not self.concept:
            raise BadRequest("--around needs at least one --concept.")
        known = reading.known_names() if self.enrich else {}
        if self.enrich and not known:
            raise BadRequest("--enrich needs a collection that other inputs have filled.")
        wanted = {base_term(name): name for name in (*self.concept, *known)}
        assertions = progress.track(read_assertions(path, reading), "Reading assertions")
        clues = self._clues(assertions, {} if self.around else wanted, reading)
        if self.around:
            clues = _around(clues, wanted, reading)
        for name in self.concept:
            if base_term(name) not in clues:
                reading.skip("the file has no usable assertion about it", f"{name} in {path.name}")
        names = {base_term(name): Known(name, kinds) for name, kinds in known.items()}
        return records(
            clues, names, reading, keep_doubtful=self.keep_doubtful, with_wordnet=self.wordnet
        )

    def _clues(
        self, assertions: Iterable[Assertion], wanted: dict[str, str], reading: Reading
    ) -> dict[str, list[Clue]]:
        clues: dict[str, list[Clue]] = defaultdict(list)
        for assertion in assertions:
            found = self._usable_clues(assertion, wanted)
            if isinstance(found, str):
                # Even an example of an offensive assertion has no place in a report.
                shown = "" if found == _OFFENSIVE else str(assertion)
                reading.skip(found, shown)
            else:
                for name, clue in found:
                    clues[name].append(clue)
        return clues

    def _usable_clues(
        self, assertion: Assertion, wanted: dict[str, str]
    ) -> list[tuple[str, Clue]] | str:
        """Each clue with its concept's name, or the reason why there is none."""
        if not has_wording(assertion.relation):
            return why_omitted(assertion.relation) or "its relation has no wording"
        if assertion.weight < self.min_weight:
            return f"it is weak or marked false: its weight is under {self.min_weight:g}"
        start, end = base_term(assertion.start), base_term(assertion.end)
        if wanted and start not in wanted and end not in wanted:
            return _NOT_WANTED
        if start == end:
            return "it links a concept to itself"
        if not self.keep_offensive and is_offensive(assertion):
            return _OFFENSIVE
        if not (worded := list(clues_of(assertion))):
            return "it cannot be worded with confidence, or is only an opinion"
        if wanted:
            named = [(base_term(clue.subject), clue) for clue in worded]
            return [(name, clue) for name, clue in named if name in wanted] or _NOT_WANTED
        named = [(subject_name(clue.subject, assertion), clue) for clue in worded]
        return [(name, clue) for name, clue in named if name] or "it is not about a kind of thing"


_OFFENSIVE = "it is crude, on a mature topic, or a stereotype"
_NOT_WANTED = "it is about a concept that was not asked for"


def _around(
    clues: dict[str, list[Clue]], wanted: dict[str, str], reading: Reading
) -> dict[str, list[Clue]]:
    """The wanted concepts, their own kinds, and whatever shares a kind with one."""
    kinds = {
        name: {clue.fact.category for clue in found if clue.fact.holds} - {""}
        for name, found in clues.items()
    }
    shared = set(wanted).union(*(kinds.get(name, ()) for name in wanted))
    near = {name for name in clues if name in wanted or kinds[name] & shared}
    if far := sum(len(clues[name]) for name in clues.keys() - near):
        reading.skip(_NOT_WANTED, count=far)
    return {name: found for name, found in clues.items() if name in near}
