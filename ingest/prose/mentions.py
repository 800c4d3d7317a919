"""Follows a text's subjects, to tell which clauses are about the topic and which are not."""

from enum import Enum, auto

from spacy.tokens import Doc, Token

from ...language import naming, taxonomy
from .syntax import child, children, is_plural, phrase, subject_of
from .topic import Topic
from .units import Unit

_PERSONAL = frozenset({"he", "she", "his", "her", "him", "himself", "herself"})
_SINGULAR = frozenset({"it", "its", "itself"})
_PLURAL = frozenset({"they", "their", "them", "themselves"})
_PREDICATES_OF_EMPTY_IT = frozenset(
    "possible impossible illegal legal important necessary difficult easy hard unclear unknown "
    "uncertain clear customary usual true rare estimated".split()
)


class Referent(Enum):
    TOPIC = auto()
    PART = auto()
    """Something of the topic's: "its bill"."""
    OTHER = auto()


class Mentions:
    """Call `enter` with each unit in turn, and `leave` when done with it."""

    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self._latest = Referent.OTHER
        self._latest_by_number = {True: Referent.OTHER, False: Referent.OTHER}
        self._someone_else = False
        self._subject: Token | None = None
        self._is_certain = False

    def enter(self, unit: Unit, doc: Doc) -> None:
        self._is_certain = unit.is_about_topic
        roots = [token for token in doc if token.dep_ == "ROOT"]
        self._subject = subject_of(roots[0]) if roots else None

    def leave(self) -> None:
        subject = self._subject
        if subject is None:
            self._latest = Referent.OTHER
            self._latest_by_number = dict.fromkeys((True, False), Referent.OTHER)
            return
        if self.is_topic(subject):
            referent = Referent.TOPIC
            self._someone_else = False
        else:
            referent = Referent.PART if self.owner(subject) else Referent.OTHER
            self._someone_else |= subject.pos_ == "PROPN" or taxonomy.field(subject.lemma_) == "person"
        self._latest = self._latest_by_number[is_plural(subject)] = referent
        if referent is Referent.TOPIC and self.topic.is_organism:
            # Writers slip between "the ferret" and "they".
            self._latest_by_number[True] = referent

    @property
    def is_on_topic(self) -> bool:
        """Whether the unit before this one was about the topic, or a part of it."""
        return self._latest is not Referent.OTHER

    def is_topic(self, noun: Token) -> bool:
        """Whether a subject or an owner is the topic itself, and not some of it or another."""
        if noun.tag_ in ("PRP", "PRP$"):
            return self._pronoun_is_topic(noun)
        if children(noun, "conj", "nummod", "poss", "prep", "acl") and not self.is_name(noun):
            return False
        return self.is_name(noun) or self._is_description(noun)

    def is_name(self, noun: Token) -> bool:
        """Whether the phrase around `noun` is a name of the topic, with nothing to narrow it."""
        tokens = [t for t in phrase(noun) if t.dep_ != "case"]
        if tokens and tokens[0].lower_ in ("the", "a", "an", "all"):
            tokens = tokens[1:]
        if not tokens or noun.dep_ == "conj" or child(noun, "conj") not in (None, *tokens):
            return False
        return bool(self.topic.name.fullmatch(noun.doc[tokens[0].i : tokens[-1].i + 1].text))

    def owner(self, noun: Token) -> Token | None:
        """The token that makes `noun` the topic's: "its", "the lion's", or "of" in "of lions"."""
        if owner := child(noun, "poss"):
            return owner if self.is_topic(owner) else None
        preposition = child(noun, "prep")
        whole = preposition and preposition.lower_ == "of" and child(preposition, "pobj")
        return preposition if whole and whole.tag_ != "PRP" and self.is_topic(whole) else None

    def _pronoun_is_topic(self, pronoun: Token) -> bool:
        word, subject = pronoun.lower_, self._subject
        if pronoun == subject and self._is_certain:
            return True
        if self.topic.is_person:
            return word in _PERSONAL and not self._someone_else and self._is_first_candidate(pronoun)
        if word not in _SINGULAR | _PLURAL or (word == "it" and _is_empty(pronoun)):
            return False
        if subject is not None and pronoun.i > subject.i:
            # "..., and it has", or "..., but its": the sentence's own subject comes first.
            agrees = is_plural(subject) == (word in _PLURAL)
            return agrees and self.is_topic(subject) and pronoun.head.dep_ != "ccomp"
        if not self._is_first_candidate(pronoun):
            return False
        referent = self._latest_by_number[word in _PLURAL]
        return referent is Referent.TOPIC or (referent is Referent.PART and pronoun.tag_ == "PRP$")

    def _is_first_candidate(self, pronoun: Token) -> bool:
        """In "When the eggs hatch, they swim", an earlier subject has the better claim."""
        return not any(
            token.dep_ in ("nsubj", "nsubjpass")
            and token.pos_ in (("PROPN",) if self.topic.is_person else ("NOUN", "PROPN", "NUM"))
            and not self.is_name(token)
            for token in pronoun.doc[: pronoun.i]
        )

    def _is_description(self, noun: Token) -> bool:
        """ "The city" or "these shy birds", where the topic has been called that."""
        determiner = child(noun, "det")
        if determiner is None or not self.topic.is_called(naming.singular(noun.lower_)):
            return False
        if any(not _is_set_off(clause) for clause in children(noun, "relcl", "appos")):
            return False
        if determiner.lower_ in ("this", "these"):
            return self._latest is Referent.TOPIC
        is_bare = determiner.lower_ == "the" and determiner.i == noun.i - 1
        return is_bare and (self.is_on_topic if self.topic.is_organism else not is_plural(noun))


def _is_set_off(clause: Token) -> bool:
    return clause.dep_ == "relcl" and clause.doc[clause.left_edge.i - 1].text == ","


def _is_empty(it: Token) -> bool:
    """ "It" in "it is thought that" or "it is illegal to", which refers to nothing."""
    verb = it.head
    complement = child(verb, "acomp", "attr") or verb
    if any(c.i > verb.i for c in children(verb, "ccomp") + children(complement, "ccomp")):
        return verb.lemma_ in ("be", "seem", "appear") or it.dep_ == "nsubjpass"
    if complement.lower_ in _PREDICATES_OF_EMPTY_IT:
        return True
    return verb.lemma_ in ("be", "take", "become") and child(verb, "xcomp") is not None
