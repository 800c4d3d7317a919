"""Medium and hard riddles: shared properties, each set against a rival, and then topic markers."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations, islice
from operator import or_

from ...graph.riddles import Difficulty
from ..kind import NoRiddle
from .picker import POOL, Picker, Scored
from .validator import Plan

_DECISIVE = 1.05
"""The worth of a marker that can close a riddle alone."""
_NO_CONTRASTS = {
    Difficulty.MEDIUM: "it shares no usable property with another concept",
    Difficulty.HARD: "there is no evidence for a negative clue about it",
}


class ContrastingPicker(Picker):
    def candidates(self) -> Scored:
        cards, contrasts = self._cards, self._contrasts
        self._opposing = {
            index: [i for i in self._ranked if contrasts[i].against & cards[index].resembling]
            for index in self._usable
            if not cards[index].is_marker
        }
        self._closers = [
            i for i in self._markers if cards[i].is_distinction or not cards[i].is_kind
        ]
        shared = [index for index, opposing in self._opposing.items() if opposing]
        if not shared:
            raise NoRiddle(_NO_CONTRASTS[self._difficulty])
        sets = (c for size in (3, 2) for c in islice(combinations(shared[:POOL], size), 12))
        for chosen in filter(self._are_all_new, (*sets, self._narrowing(shared, (), 4))):
            ordered = sorted(chosen, key=lambda i: (not cards[i].is_kind, -cards[i].holders))
            self._offer_contrasted(ordered)
        # One shared property, set against two rivals, where a concept has no more.
        for index in shared[:3] if not self._found else ():
            self._offer_contrasted([index, index])
        if not self._found:
            raise NoRiddle("its shared properties and contrasts leave too many answers open")
        return self._found

    def _offer_contrasted(self, ordered: list[int]) -> None:
        opposed = self._oppose(ordered)
        if len(opposed) == len(ordered) >= 2:
            shared = tuple(dict.fromkeys(ordered))
            fit = sum(self._contrasts[index].quality for index in opposed) / len(opposed)
            clues = (*shared, *self._closing(shared, opposed))
            self._offer(Plan(clues, opposed, len(shared)), 0.3 * fit)

    def _closing(self, shared: Sequence[int], opposed: Sequence[int]) -> list[int]:
        """Shared properties settle it within the collection. A person needs a thing to picture."""
        # "My capital is Sofia" would leave "my capital is not Juba" with nothing to say.
        settling = reduce(or_, (self._contrasts[index].overlapping for index in opposed))
        markers = [i for i in self._new_after(shared, self._closers) if not settling >> i & 1]
        best = markers[:1]
        if best and self._cards[best[0]].worth < _DECISIVE:
            return self._new_after(best, markers)[:1] + best
        return best

    def _oppose(self, ordered: Sequence[int]) -> tuple[int, ...]:
        """A contrast for each card: with a rival that fits all the clues so far, where one does."""
        contrasts = self._contrasts
        chosen: list[int] = []
        taken = sum(1 << index for index in set(ordered))
        standing, spent = -1, 0
        for position, index in enumerate(ordered):
            card, later = self._cards[index], 0
            standing &= card.fitting
            for other in ordered[position + 1 :]:
                later |= self._cards[other].resembling
            open_ = self._against(self._opposing[index], card.resembling & ~spent)
            open_ = [i for i in open_ if not contrasts[i].overlapping & taken]
            if not open_:
                break
            fitting = self._against(open_, standing) or self._against(open_, card.fitting) or open_
            # A rival that a later, rarer clue needs is kept for that clue.
            pick = next((i for i in fitting[:3] if not contrasts[i].against & later), fitting[0])
            chosen.append(pick)
            spent |= contrasts[pick].excluded
            standing &= ~spent
        return tuple(chosen)

    def _against(self, contrasts: list[int], rivals: int) -> list[int]:
        return [index for index in contrasts if self._contrasts[index].against & rivals]
