"""Easy riddles: what kind of thing I am, perhaps a broad fact or two, and then topic markers."""

from itertools import combinations

from ..kind import NoRiddle
from .picker import POOL, Picker, Scored
from .profile import LEVELS, WORST_QUALITY
from .validator import Plan, solutions

_MOST_CLUES = 5
_FINE_QUALITY = 0.5


class EasyPicker(Picker):
    def candidates(self) -> Scored:
        openings = self._openings()
        for opening in openings:
            self._offer_marked(opening)
        for opening in openings if not self._found else ():
            plan = self._by_elimination(opening)
            self._offer(plan, may_fit_many=any(self._cards[i].is_marker for i in plan.cards))
        if not self._found:
            raise NoRiddle(self._shortage())
        return self._found

    def _openings(self) -> list[tuple[int, ...]]:
        """The best clue that says what kind of thing it is, and the barest, which leaves more to
        be said after it. A record such as "the fastest land animal" belongs at the end."""
        cards = self._cards
        kinds = [i for i in self._usable if cards[i].is_kind and not cards[i].is_distinction]
        if not kinds:
            return [()]
        barest = min(kinds[:3], key=lambda index: len(cards[index].text))
        return [(index,) for index in dict.fromkeys((kinds[0], barest))]

    def _offer_marked(self, opening: tuple[int, ...]) -> None:
        cards = self._cards
        markers = self._new_after(opening, self._markers)[:POOL]
        # After "I am a rodent", "I am a mammal" says nothing.
        broad = [i for i in self._usable if not (cards[i].is_marker or cards[i].is_kind)][:POOL]
        order = {i: (cards[i].is_marker, cards[i].worth, i) for i in (*markers, *broad)}
        marked = sum(cards[index].is_marker for index in opening)
        for size in (3, 2, 1):
            # One marker can do, where the other clues narrow things down as well.
            bonus = 0.15 * min(marked + size, 2)
            for chosen in filter(self._are_all_new, combinations(markers, size)):
                added = self._top_up((*opening, *chosen), broad)
                rest = sorted((*chosen, *added), key=order.__getitem__)
                self._offer(Plan((*opening, *rest)), bonus, may_fit_many=True)

    def _top_up(self, clues: tuple[int, ...], broad: list[int]) -> list[int]:
        """Common properties to make three clues, and up to five if they are good ones."""
        added: list[int] = []
        for index in self._new_after(clues, broad):
            wanted = _MOST_CLUES if self._cards[index].quality >= _FINE_QUALITY else 3
            if len(clues) + len(added) < wanted and self._are_all_new((*added, index)):
                added.append(index)
        return added

    def _by_elimination(self, opening: tuple[int, ...]) -> Plan:
        """Where nothing is unique, as in a table of yes and no: clues that together leave one."""
        cards, contrasts = self._cards, self._contrasts
        clues = self._narrowing(self._usable, opening, _MOST_CLUES - 1)
        denials: list[int] = []
        stated = [index for index in self._ranked if contrasts[index].is_stated]
        while stated and len(clues) + len(denials) < _MOST_CLUES:
            left = solutions(self._profile, Plan(clues, tuple(denials)), self._difficulty) or 0
            best = max(stated, key=lambda index: (contrasts[index].excluded & left).bit_count())
            if not contrasts[best].excluded & left:
                break
            denials.append(best)
        ordered = sorted(clues[len(opening) :], key=lambda index: -cards[index].holders)
        broader_kinds = [
            index
            for index in ordered
            if opening and cards[index].is_kind and cards[index].holders > cards[opening[0]].holders
        ]
        return Plan(tuple(dict.fromkeys((*broader_kinds, *opening, *ordered))), tuple(denials))

    def _shortage(self) -> str:
        if not self._cards:
            return "no fact about it could be worded without giving its name away"
        if len(self._usable) < 3 <= sum(card.quality >= WORST_QUALITY for card in self._cards):
            return f"too few of its clues suit the {LEVELS[self._level]} reading level"
        if len(self._usable) < 3:
            return "it has fewer than three usable clues"
        return "its clues repeat each other, or do not set it apart from other concepts"
