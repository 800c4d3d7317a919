"""Puts a stretch of a sentence into the first person singular."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from spacy.tokens import Token

from ...language import naming, taxonomy, verbs
from .mentions import Mentions
from .syntax import child, children, conjuncts, is_finite, is_plural, is_superlative
from .vocabulary import ONE_EACH

_FIRST_PERSON = {"is": "am", "are": "am", "were": "was", "has": "have", "does": "do"}
_THIRD_PERSON = {"are": "is", "were": "was", "have": "has", "do": "does"}
_OWN = frozenset({"its", "their", "his", "her"})
_HE_OR_SHE = frozenset({"he", "she", "his", "her", "him"})
_ARTICLE = re.compile(r"\ban? ([\w-]+)")
_SELF = frozenset({"itself", "themselves", "himself", "herself"})
_CONNECTIVES = frozenset(
    "also thus therefore however consequently hence additionally moreover furthermore nevertheless "
    "nonetheless likewise similarly instead then all each indeed accordingly subsequently later "
    "again too itself themselves actually notably".split()
)
_QUANTIFIERS = frozenset(
    "various several many any some numerous certain all those about approximately roughly around "
    "extant living different related other either".split()
)


class Unwordable(Exception):
    """The stretch cannot be put into the first person with confidence."""


@dataclass
class Wording:
    """Edits to the tokens of one sentence."""

    mentions: Mentions
    plural: bool
    """Whether the sentence speaks of the topic in the plural."""
    is_of_others: bool = False
    """Whether the subject is only some of the topic's kind, so that "their" stays "their"."""
    edits: dict[int, str] = field(default_factory=dict)
    articles: set[int] = field(default_factory=set)
    """The tokens before which "a" or "an" goes."""

    def copy(self) -> "Wording":
        edits, articles = dict(self.edits), set(self.articles)
        return Wording(self.mentions, self.plural, self.is_of_others, edits, articles)

    def drop(self, tokens: Iterable[Token]) -> None:
        self.edits.update((token.i, "") for token in tokens)

    def make_singular(self, noun: Token, *, keep_the: bool = False) -> None:
        """ "various large seabirds" becomes "a large seabird"."""
        self.edits[noun.i] = naming.singular(noun.text) if noun.is_lower else noun.text
        for modifier in noun.lefts:
            if modifier.dep_ in ("nummod", "predet") or modifier.lower_ in _QUANTIFIERS:
                if modifier.lower_ not in ("living", "extant") or not keep_the:
                    self.drop(modifier.subtree)
            elif modifier.dep_ == "det" and not keep_the:
                self.drop([modifier])
        for clause in children(noun, "relcl"):
            if (subject := child(clause, "nsubj", "nsubjpass")) and subject.tag_ in ("WDT", "WP"):
                for verb in conjuncts(clause):
                    self.agree(child(verb, "aux", "auxpass") or verb, first_person=False)
        if not keep_the and not child(noun, "poss") and noun.is_lower:
            kept = (t for t in noun.subtree if self.edits.get(t.i, t.text) not in ("", ","))
            first = next(kept)
            self.drop(t for t in noun.subtree if t.i < first.i)
            self.articles.add(first.i)

    def agree(self, verb: Token, *, first_person: bool) -> None:
        """Make a finite verb agree with "I", or else with "it"."""
        self.edits[verb.i] = agreeing(verb, first_person=first_person)

    def render(self, tokens: Iterable[Token], *, is_mine: bool = True) -> str:
        """The tokens as text. With `is_mine`, the clause's subject is "I"."""
        tokens = list(tokens)
        for token in tokens:
            if token.i not in self.edits:
                self._resolve(token, tokens, is_mine)
        pieces: list[str] = []
        for token in reversed(tokens):
            if text := self.edits.get(token.i, token.text):
                pieces.append(text + token.whitespace_)
                if token.i in self.articles:
                    pieces.append(f"{naming.article(''.join(pieces[:-3:-1]))} ")
        text = "".join(reversed(pieces)).strip(" ,")
        if not self.edits:
            return text
        return _ARTICLE.sub(lambda found: f"{naming.article(found[1])} {found[1]}", text)

    def _resolve(self, token: Token, tokens: list[Token], is_mine: bool) -> None:
        word = token.lower_
        if token.tag_ in ("PRP", "PRP$") and token.is_title and token.i:
            return  # "Letters from a Father to His Daughter"
        if word in _CONNECTIVES and token.dep_ == "advmod" and token.head.pos_ in ("VERB", "AUX"):
            if token.head not in tokens and not list(token.children):
                self.drop([token])
        elif word in _SELF:
            if not is_mine or _has_own_subject(token, tokens):
                raise Unwordable
            self.edits[token.i] = "myself"
        elif token.tag_ == "PRP$" and word in _OWN:
            self._resolve_possessive(token, tokens, is_mine)
        elif token.tag_ == "PRP" and word not in ("one", "oneself"):
            self._resolve_pronoun(token, tokens, is_mine)
        elif token.dep_ == "poss" and self.mentions.is_topic(token):
            self.drop(token.subtree)
            self.edits[token.i] = "my "

    def _resolve_possessive(self, pronoun: Token, tokens: list[Token], is_mine: bool) -> None:
        nouns = [t for t in tokens if t.i < pronoun.i and t.pos_ in ("NOUN", "PROPN")]
        rivals = [noun for noun in nouns if self._could_mean(pronoun, noun)]
        if self.is_of_others and pronoun.lower_ == "their":
            return  # "Males of my kind use their antlers"
        if not self._could_mean_topic(pronoun) or not is_mine:
            if not self._could_mean_topic(pronoun) and not (rivals and is_mine):
                raise Unwordable
            if rivals:
                return
        owned = pronoun.head
        if owned.head.lemma_ == "give" and pronoun.nbor(-1).pos_ in ("NOUN", "PROPN"):
            return  # "gives the cell its shape"
        if owned.dep_ == "conj" and owned.head in rivals and not child(owned.head, "poss"):
            if owned.head.pos_ == "PROPN":
                raise Unwordable  # "between Ghana and its neighbour Benin"
            return  # "insects and their larvae"
        if not self.mentions.topic.is_person:
            # "on the Australian coat of arms and on its currency"
            is_named = any(token.is_title and 0 < token.i < pronoun.i for token in tokens)
            is_doubtful = rivals and is_named and not taxonomy.is_body_part(owned.lemma_)
            is_doubtful = (
                is_doubtful
                or pronoun.nbor().is_title
                or (nouns and pronoun.nbor().text == "own" and not self.mentions.topic.is_organism)
            )
            if is_doubtful or _is_nested(pronoun, rivals, tokens):
                raise Unwordable
        if (
            not is_mine
            and self.mentions.topic.is_person
            and owned.lemma_ in ("son", "daughter", "child")
        ):
            raise Unwordable
        self.edits[pronoun.i] = "my"
        if self.plural and owned.tag_ == "NNS" and naming.singular(owned.lower_) in ONE_EACH:
            self.edits[owned.i] = naming.singular(owned.text)

    def _resolve_pronoun(self, pronoun: Token, tokens: list[Token], is_mine: bool) -> None:
        nouns = [t for t in tokens if t.i < pronoun.i and t.pos_ in ("NOUN", "PROPN")]
        has_rival = any(self._could_mean(pronoun, noun) for noun in nouns)
        is_subject = pronoun.dep_ in ("nsubj", "nsubjpass") and is_finite(pronoun.head)
        if not self._could_mean_topic(pronoun):
            if not has_rival or pronoun.lower_ in ("i", "we", "us", "you", "me"):
                raise Unwordable
        elif has_rival or (
            is_mine and not is_subject and not _has_own_subject(pronoun.head, tokens)
        ):
            raise Unwordable
        elif is_subject:
            self.edits[pronoun.i] = "I"
            for verb in conjuncts(pronoun.head):
                self.agree(child(verb, "aux", "auxpass") or verb, first_person=True)
        else:
            self.edits[pronoun.i] = "me"

    def _could_mean_topic(self, pronoun: Token) -> bool:
        if self.mentions.topic.is_person:
            return pronoun.lower_ in _HE_OR_SHE
        return pronoun.lower_ in (("they", "their", "them") if self.plural else ("it", "its"))

    def _could_mean(self, pronoun: Token, noun: Token) -> bool:
        if noun.dep_ in ("compound", "attr") or self.edits.get(noun.i) is not None:
            return False
        if pronoun.lower_ in _HE_OR_SHE:
            return noun.pos_ == "PROPN" and noun.dep_ in ("nsubj", "nsubjpass", "dobj", "appos")
        return is_plural(pronoun) == (is_plural(noun) or noun.dep_ == "conj")


def agreeing(verb: Token, *, first_person: bool) -> str:
    """A verb as it goes with "I", or else with "it"."""
    word = verb.lower_
    if first_person:
        return _FIRST_PERSON.get(word) or (verbs.base(word) if verb.tag_ == "VBZ" else word)
    return _THIRD_PERSON.get(word) or (verbs.inflect(word, "VBZ") if verb.tag_ == "VBP" else word)


def is_connective(token: Token) -> bool:
    """A word that only ties its sentence to the one before."""
    return token.lower_ in _CONNECTIVES and not list(token.children)


def singles_out(noun: Token) -> bool:
    """Whether `noun` is "the largest", "the only" or "the first" of something."""
    return any(is_superlative(token) for left in noun.lefts for token in left.subtree)


def _has_own_subject(token: Token, tokens: list[Token]) -> bool:
    return any(child(above, "nsubj", "nsubjpass") in tokens for above in token.ancestors)


def _is_nested(pronoun: Token, rivals: list[Token], tokens: list[Token]) -> bool:
    """Whether a pronoun is inside a clause about a nearer noun, which it may then refer to."""
    for above in pronoun.ancestors:
        if above.dep_ in ("relcl", "acl") and above.head in rivals:
            return True
        if above in tokens and child(above, "nsubj", "nsubjpass") in rivals:
            return True
    return False
