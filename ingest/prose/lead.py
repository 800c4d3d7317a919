"""Reads a text's opening sentence: what it calls the concept, and what it says the concept is."""

import re
from dataclasses import dataclass

from ...language import naming, words

_COPULA = re.compile(
    r",? (is|are|was|were|(?:may )?refers? to|(?:form|comprise|"
    r"constitute)(?= an? (?:\S+ ){0,3}(?:family|group|taxon)))"
    r"(?: used to refer to| applied to)? "
)
_ABOUT_THE_NAME = re.compile(
    r"(?:is|are) (?:an? |the )?(?:\w+ ){0,2}?(?:names?|terms?) "
    r"(?:that may refer to|(?:used |applied |given )?(?:to refer to|for|to)|of) "
)
_THE_WORD = re.compile(r"The (?:term|name|word) ")
_FIELD = re.compile(
    r"(?:In|Within|According to) [^,]{2,60}(?:, [^,]{2,30}){0,3}?, (?!(?:and|more|\w+ly) )"
)
_ARTICLE = re.compile(r"(the|an?|y?our) ", re.IGNORECASE)
_ALIAS_INTRO = re.compile(
    r"(?:(?:or|and|but|also|often|sometimes|more|most|better|best|less|\w+ly|just|now|otherwise) )*"
    r"(?:(?:known|referred to|abbreviated|shortened|spel(?:led|t)|written|rendered|romani[sz]ed)"
    r"(?: (?:\w+ly|in [\w ]+?|by \w+ \w+ name))*(?: as| to)?|called|named|nicknamed|termed|or|"
    r"officially|formally|formerly|previously|simply|also|born|plural:?|a\.k\.a\.) (?:simply |"
    r"just )?"
)
_NOT_A_NAME = re.compile(
    r"^(?:There|It|They|This|These|Younger|Elder|Son)$|\b(?:which|of an?)\b|^(?:which|who|whose|"
    r"from|in|with|meaning|of|for|as|by|not|to|if|when)\b|^\w+(?:ed|ing)\b "
    r"(?:in|by|to|as|for|from|on|at)\b|[:=\d]"
)
_HARMLESS_MODIFIERS = re.compile(r"(?:(?:common|domestic|true|modern|typical) )*")
_GROUP = re.compile(
    r"(?:is|are) (?:an? (?:\w+ )?(?:(?:sub)?(?:family|phylum|class)|genus|order) of|any of) "
)
_GLOSS = re.compile(r"\s*[:–—-]\s+(\w.*)")
_PARENTHESIS = re.compile(r"\(([^()]*)\)")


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
    heading = form.match(sentence)
    if glossary := heading and _GLOSS.match(sentence, heading.end()):
        return _glossary_entry(glossary[1], name)
    copula = _COPULA.search(sentence)
    if not copula or copula.start() > 300:
        return None
    subject = (
        _THE_WORD.sub("", sentence[: copula.start()]).replace('" and "', " or ").replace('"', "")
    )
    if (field := _FIELD.match(subject)) and not form.search(field[0]):
        subject = subject[field.end() :]
    article = _ARTICLE.match(subject)
    names = _names(subject, form)
    verb = (
        copula[1] if copula[1] in ("is", "was", "were") else "is" if "refer" in copula[1] else "are"
    )
    predicate = f"{verb} {sentence[copula.end() :]}"
    if about := _ABOUT_THE_NAME.match(predicate):
        predicate = f"is {predicate[about.end() :]}"
    if not predicate.startswith(("is a", "is the", "is one")) and (about or "refer" in copula[0]):
        predicate = f"are {predicate[3:]}"
    written = next(
        (found for found in names if form.fullmatch(found) or form.fullmatch(_unmodified(found))),
        "",
    )
    # "Phalacrocoracidae is a family of birds known as cormorants."
    is_taxon = len(names) == 1 and " " not in names[0] and _GROUP.match(predicate)
    if not (written or is_taxon or (names and _is_another_form(names[0], name))):
        return None
    for aside in _PARENTHESIS.findall(raw[: raw.find(f" {copula[1]} ")]):
        names += _bracketed_names(aside)
    return Lead(
        predicate,
        re.sub("y?our", "the", article[1].lower())
        if article and written in ("", *names[:1])
        else "",
        written if form.fullmatch(written) else _unmodified(written),
        tuple(found for found in dict.fromkeys(names) if not form.fullmatch(found)),
    )


def _glossary_entry(definition: str, name: str) -> Lead | None:
    if not re.match(r"(?:an?|the|one of|any) ", definition, re.IGNORECASE):
        return None
    return Lead(f"is {definition[0].lower()}{definition[1:]}", "", naming.bare(name), ())


def _names(subject: str, form: re.Pattern[str]) -> list[str]:
    """The names in "The boar, also known as the wild swine or wild pig"."""
    if form.fullmatch(whole := _without_article(subject)):
        return [whole]
    names = []
    listing = True
    subject = re.sub(r"\bor, \w+ly, ", "or ", subject)
    if (pair := re.fullmatch(r"(\w+) and [a-z ]+s", subject)) and form.fullmatch(pair[1]):
        return [pair[1]]  # What is said of "hares and jackrabbits" is said of hares.
    for position, part in enumerate(re.split(r",\s*| (?=or |also known |also called )", subject)):
        intro = _ALIAS_INTRO.match(part) if position else None
        part = part[intro.end() :] if intro else part
        listing = bool(intro) or position == 0 or (listing and len(names) > 1)
        part = _without_article(part).strip("\"“”' ")
        if form.fullmatch(part) or (listing and _is_name(part)):
            names.append(part)
        elif position == 0:
            return []
    return [
        found
        for name in names
        for found in ([name] if name == names[0] or form.fullmatch(name) else name.split(" and "))
    ]


def _bracketed_names(aside: str) -> list[str]:
    names = []
    for part in map(str.strip, aside.split(";")):
        if re.fullmatch(r"[A-Z][A-Z0-9]{1,7}", part):
            names.append(part)
        elif intro := _ALIAS_INTRO.match(part):
            listed = re.split(r",? (?:or|and) |, ", part[intro.end() :])
            names += [_without_article(found).strip("\"“”' ") for found in listed]
    return [found for found in names if _is_name(found)]


def _without_article(phrase: str) -> str:
    return phrase[article.end() :] if (article := _ARTICLE.match(phrase)) else phrase


def _is_name(text: str) -> bool:
    is_empty = words.FUNCTION_WORDS.issuperset(text.split())  # "officially and also known as"
    return not is_empty and len(text.split()) <= 9 and not _NOT_A_NAME.search(text)


def _unmodified(name: str) -> str:
    modifiers = _HARMLESS_MODIFIERS.match(name.lower())
    return name[modifiers.end() :] if modifiers else name


def _is_another_form(found: str, title: str) -> bool:
    """ "Marcus Tullius Cicero" for the title "Cicero", and "Malagasy" for "Malagasy language"."""
    own, given = words.split(words.plain(naming.bare(title))), words.split(words.plain(found))
    if not own or not given or "'s" in found:
        return False
    if len(given) < len(own):
        # "Philip II" is Philip II of Spain, but "History" is not the history of Spain.
        is_same = words.FUNCTION_WORDS.isdisjoint(own) or (
            len(given) > 1 and found.split()[1][0].isupper()
        )
        return given == own[: len(given)] and is_same
    if len(own) == len(given) == 1:
        return len(own[0]) >= 4 and given[0].startswith(own[0])
    is_proper = all(word[0].isupper() or len(word) <= 3 for word in words.split(found))
    return is_proper and own[-1] in given
