"""A concept attainment lesson: yes and no examples to study, then unseen statements to sort."""

from random import Random

from ...graph.lessons import Example, Lesson
from ..kind import NoRiddle
from .profile import GOOD_QUALITY, Contrast, Profile, members

_MOST_OF_EACH = 6


def lesson_of(profile: Profile, level: int, rng: Random) -> Lesson:
    """A "no" is a statement that there is evidence against, never one that is merely unstated."""
    yes, no = _yes_examples(profile, level, rng), _no_examples(profile, level, rng)
    if len(yes) < 3:
        raise NoRiddle("it has fewer than three usable facts")
    if len(no) < 2:
        raise NoRiddle("there is evidence for fewer than two things that it is not")
    study = [*yes[::2], *no[::2]]
    to_sort = [*yes[1::2], *no[1::2]]
    rng.shuffle(to_sort)
    return Lesson(profile.name, tuple(study), tuple(to_sort))


def _yes_examples(profile: Profile, level: int, rng: Random) -> list[Example]:
    ranked = sorted(
        enumerate(profile.cards),
        key=lambda c: -c[1].quality - 0.2 * c[1].is_kind - 0.1 * rng.random(),
    )
    examples, said = [], 0
    for index, card in ranked:
        if card.level <= level and card.quality >= GOOD_QUALITY and not card.overlapping & said:
            said |= 1 << index
            sharing = [profile.rivals[rival] for rival in members(card.fitting)][:2]
            reason = f"Yes: the source on {profile.name} says so."
            if card.holders == 1 and card.is_marker:
                reason += " Nothing else in the collection is said to be like this."
            elif sharing:
                reason += f" It is true of {' and '.join(sharing)} too."
            examples.append(Example(card.text, True, reason, profile.citation(card.source)))
    return examples[:_MOST_OF_EACH]


def _no_examples(profile: Profile, level: int, rng: Random) -> list[Example]:
    usable = [denial for denial in profile.denials if denial.level <= level]
    usable.sort(key=lambda denial: -denial.quality - 0.1 * rng.random())
    by_subject: dict[str, list[Contrast]] = {}
    for denial in usable:
        by_subject.setdefault(denial.subject, []).append(denial)
    varied = [
        denial
        for turn in (0, 1)
        for found in by_subject.values()
        for denial in found[turn : turn + 1]
    ]
    return [
        Example(
            denial.claim,
            False,
            f"No: that is {profile.rivals[next(members(denial.against))]}, not {profile.name}.",
            profile.citation(denial.source),
        )
        for denial in varied[:_MOST_OF_EACH]
    ]
