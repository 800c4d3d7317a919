"""Chooses the clues of a riddle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random

from ...graph.riddles import Difficulty
from ..kind import NoRiddle
from .profile import GOOD_QUALITY, LEVELS, WORST_QUALITY, Card, Contrast, Profile
from .validator import MAX_SOLUTIONS, Plan, contrasts_of, doubtful, solutions

MOST_CLUES = 5
_FINE_QUALITY = 0.5
_STRONG_MARKER, _DECISIVE = 0.8, 1.05
_ENOUGH_TELLING = 0.35
"""The sum of `telling` under which clues leave too much open for a person to find the answer."""
_VIVID, _VIVID_QUALITY = 0.12, 0.6
"""What a marker that is easy to picture adds to that sum."""
_DULL = 0.45
"""A clue that is worth less than this makes a riddle worse."""
_POOL = 7
_NOISE = 0.08
_REUSE_COST = 0.25
_NO_CONTRASTS = {
    Difficulty.MEDIUM: "it shares no usable property with another concept",
    Difficulty.HARD: "there is no evidence for a negative clue about it",
}

Scored = dict[Plan, float]


def is_strong(profile: Profile, difficulty: Difficulty) -> bool:
    """Whether a general reader gets a riddle of good clues, with a telling one among them."""
    try:
        scored = _Picker(profile, difficulty, 1, GOOD_QUALITY, Random(0)).candidates()
    except NoRiddle:
        return False
    best = [profile.cards[index] for index in max(scored, key=scored.__getitem__).cards]
    return any(card.is_marker and _worth(card) >= _STRONG_MARKER for card in best)


def obstacle(profile: Profile, difficulty: Difficulty) -> str | None:
    """Why a concept has no riddle of this difficulty at any reading level, if it has none."""
    try:
        next(plans(profile, difficulty, len(LEVELS) - 1, Random(0)))
    except NoRiddle as reason:
        return str(reason)
    return None


def plans(profile: Profile, difficulty: Difficulty, level: int, rng: Random) -> Iterator[Plan]:
    """Different riddles: the best first, and then those that reuse the fewest clues."""
    used: Counter[int] = Counter()
    given: set[tuple[frozenset[int], frozenset[int]]] = set()
    for floor in (GOOD_QUALITY, WORST_QUALITY):
        try:
            scored = _Picker(profile, difficulty, level, floor, rng).candidates()
        except NoRiddle:
            if floor == WORST_QUALITY and not given:
                raise
            continue
        for plan in _freshest_first(scored, used):
            if (content := (frozenset(plan.cards), frozenset(plan.contrasts))) not in given:
                given.add(content)
                used.update(plan.cards)
                yield plan


def _freshest_first(scored: Scored, used: Counter[int]) -> Iterator[Plan]:
    while scored:
        best = max(scored, key=lambda p: scored[p] - _REUSE_COST * sum(used[c] for c in p.cards))
        del scored[best]
        yield best


class _Picker:
    def __init__(
        self, profile: Profile, difficulty: Difficulty, level: int, floor: float, rng: Random
    ) -> None:
        self._profile = profile
        self._difficulty = difficulty
        self._level = level
        self._cards = cards = profile.cards
        self._contrasts = contrasts = contrasts_of(profile, difficulty)
        self._worth = [_worth(card) + _NOISE * rng.random() for card in cards]
        self._usable = sorted(
            (i for i, c in enumerate(cards) if c.level <= level and c.quality >= floor),
            key=lambda index: -self._worth[index],
        )
        self._ranked = sorted(
            (index for index, contrast in enumerate(contrasts) if contrast.level <= level),
            key=lambda index: -contrasts[index].quality - _NOISE * rng.random(),
        )
        self._markers = [index for index in self._usable if cards[index].is_marker]

    def candidates(self) -> Scored:
        return self._easy() if self._difficulty == Difficulty.EASY else self._contrasting()

    def _easy(self) -> Scored:
        """What kind of thing I am, perhaps a broad fact or two, and then topic markers."""
        found: Scored = {}
        openings = self._openings()
        for opening in openings:
            self._offer_marked(found, opening)
        for opening in openings if not found else ():
            self._offer(found, self._by_elimination(opening))
        if not found:
            raise NoRiddle(self._shortage())
        return found

    def _offer_marked(self, found: Scored, opening: tuple[int, ...]) -> None:
        cards = self._cards
        markers = [index for index in self._markers if self._is_new(index, opening)][:_POOL]
        # After "I am a rodent", "I am a mammal" says nothing.
        broad = [i for i in self._usable if not (cards[i].is_marker or cards[i].is_kind)]
        for chosen in (c for size in (3, 2, 1) for c in combinations(markers, size)):
            if self._are_all_new(chosen):
                clues = self._topped_up([*opening, *chosen], broad[:_POOL])
                marked = sum(cards[index].is_marker for index in clues)
                # One marker can do, where the other clues narrow things down as well.
                self._offer(found, self._in_order(clues, opening), bonus=0.15 * min(marked, 2))

    def _contrasting(self) -> Scored:
        """Shared properties, each set against a rival that shares it, and then a topic marker."""
        cards, opposable = self._cards, 0
        for index in self._ranked:
            opposable |= self._contrasts[index].against
        shared = [
            i for i in self._usable if not cards[i].is_marker and cards[i].resembling & opposable
        ]
        if not shared:
            raise NoRiddle(_NO_CONTRASTS[self._difficulty])
        sets = (c for size in (3, 2) for c in islice(combinations(shared[:_POOL], size), 12))
        found: Scored = {}
        for chosen in filter(self._are_all_new, (*sets, self._narrowing(shared, (), 4))):
            ordered = sorted(chosen, key=lambda i: (not cards[i].is_kind, -cards[i].holders))
            self._offer_contrasted(found, ordered)
        # One shared property, set against two rivals, where a concept has no more.
        for index in shared[:3] if not found else ():
            self._offer_contrasted(found, [index, index])
        if not found:
            raise NoRiddle("its shared properties and contrasts leave too many answers open")
        return found

    def _offer_contrasted(self, found: Scored, ordered: list[int]) -> None:
        opposed = self._oppose(ordered)
        if not len(opposed) == len(ordered) >= 2:
            return
        shared = tuple(dict.fromkeys(ordered))
        clues = list(shared)
        # Shared properties settle it within the collection. A person needs something to picture.
        for index in self._markers:
            card, closing = self._cards[index], clues[len(shared) :]
            is_enough = len(closing) == 2 or any(
                _worth(self._cards[i]) >= _DECISIVE for i in closing
            )
            if (
                not is_enough
                and (_is_record(card) or not card.is_kind)
                and self._is_new(index, clues)
            ):
                clues.insert(len(shared), index)
        fit = sum(self._contrasts[index].quality for index in opposed) / len(opposed)
        self._offer(found, Plan(tuple(clues), opposed, len(shared)), bonus=0.3 * fit)

    def _openings(self) -> list[tuple[int, ...]]:
        """The best clue that says what kind of thing it is, and the barest, which leaves more to
        be said after it."""
        kinds = [index for index in self._usable if self._cards[index].is_kind]
        # A record such as "the fastest land animal" belongs at the end.
        plain = [index for index in kinds if not _is_record(self._cards[index])]
        if not plain:
            return [()]
        barest = min(plain[:3], key=lambda index: len(self._cards[index].text))
        return [(index,) for index in dict.fromkeys((plain[0], barest))]

    def _topped_up(self, clues: list[int], broad: Sequence[int]) -> list[int]:
        """Common properties are added to make three clues, and up to five if they are good ones."""
        for index in broad:
            is_wanted = len(clues) < 3 or (
                len(clues) < MOST_CLUES and self._cards[index].quality >= _FINE_QUALITY
            )
            if is_wanted and self._is_new(index, clues):
                clues.append(index)
        return clues

    def _in_order(self, clues: Sequence[int], opening: tuple[int, ...]) -> Plan:
        cards = self._cards
        rest = sorted(
            set(clues) - set(opening), key=lambda i: (cards[i].is_marker, _worth(cards[i]), i)
        )
        return Plan((*opening, *rest))

    def _by_elimination(self, opening: tuple[int, ...]) -> Plan:
        """Where nothing is unique, as in a table of yes and no: clues that together leave one."""
        clues = self._narrowing(self._usable, opening, MOST_CLUES - 1)
        denials: list[int] = []
        stated = [index for index in self._ranked if self._contrasts[index].is_stated]
        while stated and len(clues) + len(denials) < MOST_CLUES:
            left = solutions(self._profile, Plan(clues, tuple(denials)), self._difficulty) or 0
            best = max(
                stated, key=lambda index: (self._contrasts[index].excluded & left).bit_count()
            )
            if not self._contrasts[best].excluded & left:
                break
            denials.append(best)
        ordered = sorted(clues[len(opening) :], key=lambda index: -self._cards[index].holders)
        broader = [i for i in ordered if opening and self._is_broader_kind(i, opening[0])]
        return Plan(tuple(dict.fromkeys((*broader, *opening, *ordered))), tuple(denials))

    def _is_broader_kind(self, index: int, other: int) -> bool:
        card = self._cards[index]
        return card.is_kind and card.holders > self._cards[other].holders

    def _narrowing(
        self, pool: Sequence[int], chosen: tuple[int, ...], most: int
    ) -> tuple[int, ...]:
        """Greedily, the clue that leaves the fewest rivals standing, while one leaves fewer."""
        standing = (1 << len(self._profile.rivals)) - 1
        for index in chosen:
            standing &= self._cards[index].resembling
        while len(chosen) < most and (open_ := [i for i in pool if self._is_new(i, chosen)]):
            best = min(open_, key=lambda i: (self._cards[i].resembling & standing).bit_count())
            if len(chosen) >= 3 and standing & self._cards[best].resembling == standing:
                break
            chosen += (best,)
            standing &= self._cards[best].resembling
        return chosen

    def _oppose(self, ordered: Sequence[int]) -> tuple[int, ...]:
        """A contrast for each card: with a rival that fits all the clues so far, where one does."""
        chosen: list[int] = []
        taken = sum(1 << index for index in ordered)
        standing, spent = -1, 0
        for position, index in enumerate(ordered):
            card, later = self._cards[index], 0
            standing &= card.fitting
            for other in ordered[position + 1 :]:
                later |= self._cards[other].resembling
            open_ = [
                (i, contrast)
                for i in self._ranked
                if (contrast := self._contrasts[i]).against & card.resembling & ~spent
                and not contrast.overlapping & taken
            ]
            if not open_:
                break
            fitting = _against(open_, standing) or _against(open_, card.fitting) or open_
            # A rival that a later, rarer clue needs is kept for that clue.
            pick, contrast = next((c for c in fitting[:3] if not c[1].against & later), fitting[0])
            chosen.append(pick)
            spent |= contrast.excluded
            standing &= ~spent
        return tuple(chosen)

    def _offer(self, found: Scored, plan: Plan, bonus: float = 0.0) -> None:
        """Add a plan with its score, unless it is too short, tells too little or fits too many."""
        cards = [self._cards[index] for index in plan.cards]
        others = solutions(self._profile, plan, self._difficulty)
        if others is None or len(cards) + len(plan.contrasts) < 3 or len(cards) < 2:
            return
        is_marked = any(card.is_marker for card in cards)
        if others.bit_count() >= MAX_SOLUTIONS and not (
            is_marked and self._difficulty == Difficulty.EASY
        ):
            return
        telling = sum(card.telling + _VIVID * _is_vivid(card) for card in cards)
        # A source that denies things, such as a table, has told the class all that it needs.
        is_closed = sum(denial.is_stated for denial in self._profile.denials) >= 3
        if telling >= _ENOUGH_TELLING or is_closed:
            worth = [self._worth[index] for index in plan.cards]
            # Each good clue adds to a riddle, and its best one most.
            score = sum(each - _DULL for each in worth) / 2 + max(worth) / 2 + bonus
            found[plan] = score - 2.0 * bool(others) - 0.3 * bool(doubtful(self._profile, plan))

    def _is_new(self, index: int, chosen: Sequence[int]) -> bool:
        overlapping = self._cards[index].overlapping
        return not any(overlapping >> other & 1 for other in chosen)

    def _are_all_new(self, chosen: Sequence[int]) -> bool:
        return all(self._is_new(index, chosen[:position]) for position, index in enumerate(chosen))

    def _shortage(self) -> str:
        if not self._cards:
            return "no fact about it could be worded without giving its name away"
        if len(self._usable) < 3 <= sum(card.quality >= WORST_QUALITY for card in self._cards):
            return f"too few of its clues suit the {LEVELS[self._level]} reading level"
        if len(self._usable) < 3:
            return "it has fewer than three usable clues"
        return "its clues repeat each other, or do not set it apart from other concepts"


def _worth(card: Card) -> float:
    return card.quality + 0.5 * card.telling


def _is_vivid(card: Card) -> bool:
    return card.is_marker and card.quality >= _VIVID_QUALITY


def _is_record(card: Card) -> bool:
    return card.is_kind and card.text.startswith(("I am the ", "I was the ", "I am one of the "))


def _against(contrasts: list[tuple[int, Contrast]], rivals: int) -> list[tuple[int, Contrast]]:
    return [(index, contrast) for index, contrast in contrasts if contrast.against & rivals]
