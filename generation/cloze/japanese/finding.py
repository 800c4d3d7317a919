"""The compounds of a Japanese sentence that are worth a gap, and how well it stands alone."""

import re
from collections.abc import Iterator, Sequence

from ....language import japanese, japanese_wordnet, wordnet
from ....language.japanese import Word
from ..gaps import Gap
from ..glossary import glossary
from ..questions import Term

PERSON, PLACE, NOUN = "person", "place", "noun"

_SHORTEST, _EASY_LENGTH, _LONGEST = 10, 70, 150
_CONTINUING = re.compile(
    "また|しかし|そして|さらに|更に|なお|一方|ただし|その|それ|そこ|そう|これら|これに|こうし|このよう"
    "|このため|このこと|この[間後時頃他ほ]|このうち|同[年じ]|翌|後に|のち|以[後来降]|したがって|つまり"
    "|彼|ところが|やがて|次いで|他に|ほかに|いずれ|特に|当時"
)
_APPARATUS = re.compile(
    r"https?:|www\.|[?？〓_※]|^[（(【はがをにでとの、]|参照|問い?合わ?せ|ください"
)
_DATED = r"\d{3,4}|世紀|[\d一二三四五六七八九十元]年|年間|時代|幕府|幕末|将軍|藩|江戸|明治"
_STAGE = re.compile(
    "(?:初期|前期|中期|後期|末期|晩期|早期|前半|後半|初頭|中頃|初め|中葉|末|頃)+|製"
)
_PLACE_ENDINGS = tuple("寺藩川山村城島宿派流")
_THINGS = frozenset("animal plant food substance artifact".split())
_MOST_KINDS = 8
_OPENERS, _CLOSERS = "（(「｢『“", "）)」｣』”"


def penalty(sentence: str, *, opens_text: bool) -> float | None:
    """0 for a short sentence that needs nothing before it. None if it cannot be asked."""
    if not _SHORTEST <= len(sentence) <= _LONGEST or _APPARATUS.search(sentence):
        return None
    if _is_open(sentence) or not (opens_text or sentence.endswith(("。", "．", "｡"))):
        return None
    length = max(0, len(sentence) - _EASY_LENGTH) * 0.015
    if opens_text:
        return length
    if re.search("このほか|この他|前述|上記|同様", sentence):
        length += 1
    has_topic = re.search("は|本[品作像]", sentence[:25])
    return length + 1.4 * bool(_CONTINUING.match(sentence)) + (0.1 if has_topic else 0.5)


def candidates(sentence: str) -> Iterator[Gap]:
    """A gap for each term, whether or not something gives it away."""
    for run in japanese.compounds(japanese.words(sentence)):
        before, after = sentence[: run[0].start], sentence[run[-1].end :]
        text = sentence[run[0].start : run[-1].end]
        base = text
        if not glossary("ja").families_of(text) and (stage := _STAGE.search(text, 1)):
            base = text[: stage.start()] if stage.end() == len(text) else text
        if families := [f for f in glossary("ja").families_of(base) if base not in f.vague]:
            own = tuple(family.name for family in families)
            # One kanji has many uses, and a noun before する is a verb.
            worth = (
                families[0].worth
                - 0.9 * (len(text) == 1)
                - 3 * after.startswith(("され", "し", "する"))
            )
            yield Gap(before, Term(text, own[0]), after, worth, lemma=base, families=own)
        elif found := _outside_glossary(text, run):
            yield Gap(before, found[0], after, found[1], lemma=text)


def is_given_away(gap: Gap, title: str) -> bool:
    # Brackets beside a term hold its reading, its years or another name for it.
    has_life_dates = gap.term.kind == PERSON and re.match(r"[（(][\d一]", gap.after)
    if _is_open(gap.before) or (gap.after.startswith(("（", "(")) and not has_life_dates):
        return True
    if re.search(r"[（(][ぁ-んー]+[）)]$", gap.before):
        return True
    rest = f"{title} {gap.before} {gap.after}"
    forms = {gap.lemma, *(glossary("ja").overlapping(gap.lemma) if gap.families else ())}
    if gap.term.kind == "period" and re.search(_DATED, rest):
        return True
    return any(core in rest for form in forms for core in cores(form, gap.term.kind))


def cores(term: str, kind: str) -> list[str]:
    """The parts by which a reader would know `term`: 江戸 for 江戸時代, either name of a person."""
    if kind == PERSON:
        return [word.text for word in japanese.words(term) if len(word.text) > 1] or [term]
    core = re.sub("(?:時代|造り?|葺き?|[製材宗派国期様藩寺川村城山])$", "", term)
    return [core if len(core) > 1 or term[-1] in "製材" else term]


def _outside_glossary(text: str, run: Sequence[Word]) -> tuple[Term, float] | None:
    tags = [word.tags for word in run]
    if [tag[2:] for tag in tags] == [("人名", "姓"), ("人名", "名")]:
        return Term(text, PERSON), 1.6
    if len(run) == 2 and tags[0][1] == "固有名詞" and run[1].text in _PLACE_ENDINGS:
        return Term(text, PLACE, run[1].text), 1.7
    is_common = all(tag[1] == "普通名詞" or tag[0] == "接尾辞" for tag in tags)
    return (Term(text, NOUN), 1.1) if is_common and is_specific(text) else None


def is_specific(noun: str) -> bool:
    """Whether WordNet has `noun` only as a particular sort of thing: 団扇, but not 容器."""
    ids = japanese_wordnet.sense_ids(noun) if len(noun) > 1 else []
    return bool(ids) and all(
        wordnet.sense(id).field in _THINGS and len(wordnet.children(id)) <= _MOST_KINDS
        for id in ids
    )


def _is_open(text: str) -> bool:
    return sum(map(text.count, _OPENERS)) != sum(map(text.count, _CLOSERS))
