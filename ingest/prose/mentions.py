"""Follows a text's subjects, to tell which clauses are about the topic and which are not."""

from enum import Enum, auto

from spacy.tokens import Doc, Token

from ...language import naming, taxonomy
from .subgroups import is_whole_group, subgroup
from .substitution import Unit
from .syntax import child, children, follows_comma, is_plural, phrase, subject_of
from .topic import Topic
from .vocabulary import BELONGINGS, PERSONAL_PRONOUNS, PLURAL_PRONOUNS, SINGULAR_PRONOUNS, TAXA

_THING_PRONOUNS = SINGULAR_PRONOUNS | PLURAL_PRONOUNS
_PRONOUNS = _THING_PRONOUNS | PERSONAL_PRONOUNS
_PREDICATES_OF_EMPTY_IT = frozenset(
    "possible impossible illegal legal important necessary difficult easy hard unclear unknown "
    "uncertain clear customary usual true rare estimated".split()
)
_LIFE_VERBS = frozenset(
    "eat feed live breed nest hunt lay fly swim forage inhabit weigh prey migrate graze dig roost "
    "climb hibernate mate communicate".split()
)
_GROUPINGS = TAXA | {"member", "group", "breed"}
_MAY_MEAN_THE_WHOLE = ("", "free", "pure", "modern")
_OF_A_COUNTRY = frozenset("country nation republic monarchy member independence".split())


class Referent(Enum):
    TOPIC = auto()
    PART = auto()
    """Something of the topic's: "its bill"."""
    UNLIKE = auto()
    """Something that could not be taken for the topic: "the name", in a text on a bird."""
    OTHER = auto()


class Mentions:
    """Call `enter` with each unit in turn, and `leave` when done with it."""

    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self._latest = Referent.OTHER
        self._latest_by_number = {True: Referent.OTHER, False: Referent.OTHER}
        self._latest_was_subgroup = False
        self._someone_else = False
        self._someone_else_is_a_country = False
        self._subject: Token | None = None
        self._is_certain = False

    def enter(self, unit: Unit, doc: Doc) -> None:
        opens_with_pronoun = len(doc) > 0 and doc[0].lower_ in _PRONOUNS
        # A glossary entry has only its heading to refer to.
        is_glossed = unit.sentence_number == 0 and self._subject is None and opens_with_pronoun
        self._is_certain = unit.is_about_topic or is_glossed
        roots = [token for token in doc if token.dep_ == "ROOT"]
        self._subject = subject_of(roots[0]) if roots else None
        if len(doc) and doc[0].lower_ in ("it", "they", "he", "she"):
            self._subject = doc[0]

    def leave(self) -> None:
        subject = self._subject
        if subject is None:
            self._latest = Referent.OTHER
            self._latest_by_number = dict.fromkeys((True, False), Referent.OTHER)
            return
        if (self._is_certain and subject.doc[0].tag_ != "PRP$") or self.is_topic(subject):
            referent = Referent.TOPIC
            self._someone_else = False
        else:
            referent = self._other_referent(subject)
            self._someone_else |= _may_be_someone(subject)
        plural = is_plural(subject)
        is_named = referent is Referent.OTHER and subject.pos_ == "PROPN"
        self._someone_else_is_a_country = is_named and "capital" not in subject.doc.text
        self._latest_was_subgroup = referent is Referent.PART and self.subgroup(subject) is not None
        if referent is Referent.UNLIKE and self._latest_by_number[plural] is Referent.OTHER:
            referent = Referent.OTHER if self._latest is Referent.OTHER else referent
        self._latest = self._latest_by_number[plural] = referent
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
        follows = self._latest is Referent.TOPIC
        if self.topic.is_organism and is_whole_group(noun, self.topic, self.is_on_topic, follows):
            return True
        narrowing = children(noun, "conj", "nummod", "poss", "prep", "acl")
        is_narrowed = child(noun, "conj") or not all(map(follows_comma, narrowing))
        return self.is_name(noun) or (not is_narrowed and self._is_description(noun))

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

    def maker(self, noun: Token) -> list[Token]:
        """The name in "alpaca wool", where the thing named is the animal's own."""
        before = [token for token in phrase(noun) if token.i < noun.i and token.dep_ != "det"]
        is_named = self.topic.name.fullmatch(" ".join(token.text for token in before))
        return before if is_named and self.topic.is_organism and noun.lemma_ in BELONGINGS else []

    def subgroup(self, noun: Token) -> str | None:
        """Which of a living thing's kind a subject means: "most", "males", "young", "group"."""
        is_understood = self.is_on_topic and self._is_first_candidate(noun)
        return subgroup(noun, self.topic, is_understood, self._latest is Referent.TOPIC)

    def _other_referent(self, subject: Token) -> Referent:
        if self.owner(subject) or self.maker(subject):
            return Referent.PART
        if not self.topic.is_organism:
            is_civic = subject.lemma_ in ("capital", "language", "city", "currency", "climate")
            return Referent.PART if is_civic and self.topic.is_called("country") else Referent.OTHER
        if (group := self.subgroup(subject)) is not None:
            return Referent.UNLIKE if group in ("most", "many", "group") else Referent.PART
        if subject.lemma_ in ("species", "there") and not any(t.is_title for t in subject.doc[1:]):
            return Referent.UNLIKE  # A count of species, which names none.
        may_be_alive = subject.pos_ != "NOUN" or taxonomy.is_organism(subject.lemma_)
        is_taxon = subject.lemma_ in _GROUPINGS
        is_rival = may_be_alive or is_taxon or not taxonomy.field(subject.lemma_)
        return Referent.OTHER if is_rival else Referent.UNLIKE

    def _is_typical(self, verb: Token) -> bool:
        """Whether what is said of a pronoun could only be said of a thing like the topic."""
        kind = child(verb, "attr")
        if kind is not None and self.topic.is_called(kind.lemma_):
            return True
        if not self.topic.is_organism:
            is_measured = verb.lemma_ in ("cover", "span") and self.topic.is_called("country")
            return is_measured or self._is_said_of_a_country(verb)
        owned = child(verb, "dobj") if verb.lemma_ == "have" else None
        is_range = verb.lemma_ == "find" or (child(verb, "acomp") or verb).lower_ == "native"
        return (
            is_range
            or verb.lemma_ in _LIFE_VERBS
            or (owned is not None and owned.lemma_ in BELONGINGS)
        )

    def _is_said_of_a_country(self, verb: Token) -> bool:
        """After a sentence on its capital, "It is a republic" is still about the country."""
        complement = child(verb, "attr", "dobj")
        is_fitting = complement is not None and complement.lemma_ in _OF_A_COUNTRY
        return (
            is_fitting and self.topic.is_called("country") and not self._someone_else_is_a_country
        )

    def _pronoun_is_topic(self, pronoun: Token) -> bool:
        word, subject = pronoun.lower_, self._subject
        if self._is_certain and (pronoun == subject or pronoun.i == 0):
            return True
        if (
            word == "it"
            and pronoun.i == 1
            and pronoun.doc[0].lower_ in ("below", "above", "beneath", "beyond", "around")
        ):
            return False  # "Below it lies the mantle."
        if self.topic.is_person:
            # In "His father raised him, but he relented", the second clause may be the father's.
            is_rivalled = (
                subject is not None
                and pronoun.i > subject.i
                and _may_be_someone(subject)
                and not self.is_name(subject)
            )
            return (
                word in PERSONAL_PRONOUNS
                and not (self._someone_else or is_rivalled)
                and self._is_first_candidate(pronoun)
            )
        if word not in _THING_PRONOUNS or (word == "it" and _is_empty(pronoun)):
            return False
        if subject is not None and pronoun.i > subject.i:
            # "..., and it has", or "..., but its": the sentence's own subject comes first.
            agrees = is_plural(subject) == (word in PLURAL_PRONOUNS) and self.is_topic(subject)
            is_second_part = (
                pronoun.tag_ == "PRP$" and (child(subject, "poss") or subject).lower_ == word
            )
            return (
                agrees or (is_second_part and bool(self.owner(subject)))
            ) and pronoun.head.dep_ != "ccomp"
        if not self._is_first_candidate(pronoun):
            return False
        referent = self._latest_by_number[word in PLURAL_PRONOUNS]
        if referent in (Referent.TOPIC, Referent.OTHER):
            return referent is Referent.TOPIC or self._is_said_of_a_country(pronoun.head)
        if pronoun.tag_ == "PRP$":
            return referent is Referent.PART or pronoun.head.lemma_ in BELONGINGS
        return self._is_typical(pronoun.head) and not self._latest_was_subgroup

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
            return self._latest in (Referent.TOPIC, Referent.PART)
        is_bare = (
            determiner.lower_ == "the"
            and noun.doc[determiner.i + 1 : noun.i].text in _MAY_MEAN_THE_WHOLE
        )
        return is_bare and (self.is_on_topic if self.topic.is_organism else not is_plural(noun))


def _may_be_someone(subject: Token) -> bool:
    field = taxonomy.field(subject.lemma_)
    if subject.pos_ == "PROPN":
        return not is_plural(subject) and child(subject, "det") is None and field in ("", "person")
    return field == "person" and subject.tag_ == "NN"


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
