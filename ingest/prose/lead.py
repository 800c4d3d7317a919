"""Reads a text's opening sentence: what it calls the concept, and what it says the concept is."""

import re
from dataclasses import dataclass

from ...language import naming, words

_COPULA = re.compile(r",? (is|are|was|were|refers to|refer to) ")
_FIELD = re.compile(r"(?:In|Within|According to) [^,]{2,60}(?:, [^,]{2,30}){0,3}?, ")
_ARTICLE = re.compile(r"(the|an?) ", re.IGNORECASE)
_ALIAS_INTRO = re.compile(
    r"(?:(?:or|and|but|also|often|sometimes|more|most|better|best|less|\w+ly|just|now|otherwise) )*"
    r"(?:(?:known|referred to|abbreviated|shortened|spel(?:led|t)|written|rendered|romani[sz]ed)"
    r"(?: (?:\w+ly|in [\w ]+?|by \w+ \w+ name))*(?: as| to)?|called|named|nicknamed|termed|or|"
    r"officially|formally|formerly|previously|simply|also|born|plural:?|a\.k\.a\.) (?:simply |just )?"
)
_NOT_A_NAME = re.compile(
    r"^(?:which|who|whose|from|in|with|meaning|of|for|as|by|not|to|if|when)\b|^\w+(?:ed|ing)\b "
    r"(?:in|by|to|as|for|from|on|at)\b|[:=\d]"
)
_HARMLESS_MODIFIERS = re.compile(r"(?:(?:common|domestic|true|modern|typical) )*")
_PARENTHESIS = re.compile(r"\(([^()]*)\)")
_DATES = re.compile(r"\((?:[^()]*?[;,] )?(?:born )?(?:\d{1,2} \w+ |\w+ \d{1,2}, )(\d{4})\s*[–)]")


@dataclass(frozen=True)
class Lead:
    predicate: str
    """The sentence from its verb on: "is a nocturnal mammal"."""
    article: str
    written_name: str
    """The title as the sentence writes it, if it does."""
    other_names: tuple[str, ...]

    @property
    def is_plural(self) -> bool:
        return self.predicate.startswith(("are ", "were "))

    @property
    def is_past(self) -> bool:
        return self.predicate.startswith(("was ", "were "))


def read_lead(sentence: str, raw: str, name: str, form: re.Pattern[str]) -> Lead | None:
    """None unless `sentence`, which is `raw` less its asides, defines the concept called `name`."""
    if glossary := re.match(rf"(?:{form.pattern})\s*[:–—-]\s+(\w.*)", sentence, re.IGNORECASE):
        return _glossary_entry(glossary[1], name)
    copula = _COPULA.search(sentence)
    if not copula or copula.start() > 300:
        return None
    subject = sentence[: copula.start()]
    if (field := _FIELD.match(subject)) and not form.search(field[0]):
        subject = subject[field.end() :]
    article = _ARTICLE.match(subject)
    names = _names(subject, form)
    verb = {"refers to": "is", "refer to": "are"}.get(copula[1], copula[1])
    predicate = f"{verb} {sentence[copula.end() :]}"
    written = next((found for found in names if form.fullmatch(_unmodified(found))), "")
    named_later = re.search(
        rf"(?:known as|called) (?:the )?(?:{form.pattern})\b", predicate, re.IGNORECASE
    )
    if not (written or (names and _is_fuller_name(names[0], name)) or (named_later and " " not in subject)):
        return None
    for aside in _PARENTHESIS.findall(raw[: raw.find(f" {copula[1]} ")]):
        names += _bracketed_names(aside)
    return Lead(
        predicate,
        article[1].lower() if article else "",
        _unmodified(written),
        tuple(found for found in dict.fromkeys(names) if not form.fullmatch(found)),
    )


def birth_year(raw: str) -> str | None:
    """The year in "(14 March 1879 – 18 April 1955)", which follows a person's name."""
    dates = _DATES.search(raw[:250])
    return dates[1] if dates else None


def _glossary_entry(definition: str, name: str) -> Lead | None:
    if not re.match(r"(?:an?|the|one of|any) ", definition, re.IGNORECASE):
        return None
    return Lead(f"is {definition[0].lower()}{definition[1:]}", "", naming.bare(name), ())


def _names(subject: str, form: re.Pattern[str]) -> list[str]:
    """The names in "The boar, also known as the wild swine or wild pig"."""
    if form.fullmatch(whole := _ARTICLE.sub("", subject, 1) if _ARTICLE.match(subject) else subject):
        return [whole]
    names = []
    listing = True
    for position, part in enumerate(re.split(r",\s*| (?=or |also known |also called )", subject)):
        intro = _ALIAS_INTRO.match(part) if position else None
        part = part[intro.end() :] if intro else part
        listing = bool(intro) or position == 0 or (listing and len(names) > 1)
        part = part[article.end() :] if (article := _ARTICLE.match(part)) else part
        part = part.strip("\"“”' ")
        if form.fullmatch(part) or (listing and _is_name(part)):
            names.append(part)
        elif position == 0:
            return []
    return names


def _bracketed_names(aside: str) -> list[str]:
    names = []
    for part in map(str.strip, aside.split(";")):
        if re.fullmatch(r"[A-Z][A-Z0-9]{1,7}", part):
            names.append(part)
        elif intro := _ALIAS_INTRO.match(part):
            listed = re.split(r",? (?:or|and) |, ", part[intro.end() :])
            names += [_ARTICLE.sub("", found, 1).strip("\"“”' ") for found in listed]
    return [found for found in names if _is_name(found)]


def _is_name(text: str) -> bool:
    return 0 < len(text.split()) <= 7 and not _NOT_A_NAME.search(text)


def _unmodified(name: str) -> str:
    modifiers = _HARMLESS_MODIFIERS.match(name.lower())
    return name[modifiers.end() :] if modifiers else name


def _is_fuller_name(found: str, title: str) -> bool:
    """ "Robert Andrews Millikan" for the title "Robert Millikan"; "Heavy metal" for its "music"."""
    own, given = words.split(words.plain(naming.bare(title))), words.split(words.plain(found))
    if len(own) > 2 and given == own[:-1]:
        return True
    is_proper = all(word[0].isupper() or len(word) <= 3 for word in words.split(found))
    return is_proper and "'s" not in found and bool(own) and own[-1] in given and len(own) > 1
