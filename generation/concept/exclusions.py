"""Kinds and qualities that rule each other out: what is a mammal is not a bird."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...language import naming


class Position(NamedTuple):
    """A subject on which a concept can take one value only, and the value that it takes."""

    subject: str
    value: str


# A thing can be one kind from each set at most. They go by their WordNet names. Kinds that
# overlap, or that books divide differently (whale and dolphin, frog and toad), are not set apart.
_RIVAL_KINDS = {
    "class": "mammal, bird, reptile, amphibian, fish, insect, arachnid, crustacean, mollusk",
    "mammal": "rodent, primate, marsupial, feline, canine, bear, bat, ungulate, pinniped mammal, "
    "musteline mammal, cetacean, lagomorph, proboscidean, sea cow, edentate, insectivore, "
    "monotreme, procyonid, viverrine, aardvark",
    "ungulate": "deer, bovid, equine, swine, camel, llama, giraffe, hippopotamus, rhinoceros, "
    "tapir",
    "bird": "bird of prey, passerine, wading bird, waterfowl, parrot, penguin, gallinaceous bird, "
    "ratite, woodpecker, pelecaniform seabird, oceanic bird, coastal diving bird, hummingbird",
    "reptile": "snake, turtle, crocodilian reptile, lizard, dinosaur",
    "insect": "beetle, dipterous insect, hymenopterous insect, lepidopterous insect, "
    "orthopterous insect, odonate, termite, cockroach, louse",
    "fish": "cartilaginous fish, bony fish",
    "mollusc": "bivalve, gastropod, cephalopod",
    "element": "noble gas, alkali metal, halogen, transition metal, alkaline earth metal",
    "matter": "metal, gas",
    "sky": "planet, star, galaxy, comet, constellation, nebula",
    "place": "river, lake, mountain, desert, city",
}
_KIND_SETS = {subject: frozenset(kinds.split(", ")) for subject, kinds in _RIVAL_KINDS.items()}

# How a class would put it. An empty wording marks a kind that is not worth denying.
_WORDINGS = {
    "bird": "have feathers",
    "mollusk": "am a mollusc",
    "feline": "belong to the cat family",
    "canine": "belong to the dog family",
    "musteline mammal": "belong to the weasel family",
    "equine": "belong to the horse family",
    "swine": "belong to the pig family",
    "deer": "grow antlers",
    "cetacean": "breathe through a blowhole",
    "pinniped mammal": "am a seal",
    "monotreme": "lay eggs",
    "passerine": "am a songbird",
    "waterfowl": "belong to the duck family",
    "dipterous insect": "am a two-winged fly",
    "lepidopterous insect": "have wings covered in coloured scales",
    "cartilaginous fish": "have a skeleton made of cartilage",
    "bony fish": "am a bony fish",
    "bivalve": "live inside a hinged shell",
    "cephalopod": "have arms lined with suckers",
    "diurnal": "am active mainly by day",
    "nocturnal": "am nocturnal",
    "herbivorous": "am a herbivore",
    "carnivorous": "am a meat-eater",
    "landlocked": "am landlocked",
    "island": "am an island country",
    "ungulate": "am a hoofed mammal",
    **dict.fromkeys(
        "lagomorph, proboscidean, sea cow, edentate, insectivore, procyonid, viverrine, aardvark, "
        "bovid, llama, giraffe, hippopotamus, rhinoceros, tapir, pelecaniform seabird, oceanic "
        "bird, coastal diving bird, crocodilian reptile, orthopterous insect, odonate, termite, "
        "cockroach, louse, gastropod, woodpecker, hummingbird, penguin, camel, gallinaceous bird, "
        "ratite, hymenopterous insect".split(", "),
        "",
    ),
}
_QUALITIES = [
    (Position(subject, value), re.compile(rf"I am (?:(?:mostly|mainly|primarily) )?(?:{words})\."))
    for subject, value, words in [
        ("hours", "nocturnal", "nocturnal"),
        ("hours", "diurnal", "diurnal"),
        ("diet", "herbivorous", "herbivorous|a herbivore"),
        ("diet", "carnivorous", "carnivorous"),
        ("coast", "landlocked", "landlocked"),
        ("coast", "island", r"an island (?:country|nation)\b.*"),
    ]
]
SUBJECTS = frozenset({*_RIVAL_KINDS, *(position.subject for position, _ in _QUALITIES)})


def kind_positions(kinds: Iterable[str]) -> list[Position]:
    """Where a concept stands in each set of rival kinds. Two kinds from one set cancel out."""
    kinds = set(kinds)
    kinds |= {kind.split()[-1] for kind in kinds if kind.endswith((" metal", " gas"))}
    found = ((subject, rivals & kinds) for subject, rivals in _KIND_SETS.items())
    return [Position(subject, *own) for subject, own in found if len(own) == 1]


def quality_positions(claim: str) -> list[Position]:
    """The position that a plain claim such as "I am nocturnal." takes, if any."""
    return [position for position, pattern in _QUALITIES if pattern.fullmatch(claim)]


def wordings(position: Position) -> tuple[str, str]:
    """The claim to a position and its denial, or two empty strings if it is not worth denying."""
    worded = _WORDINGS.get(position.value, f"am {naming.article(position.value)} {position.value}")
    if not worded:
        return "", ""
    denied = f"am not {worded[3:]}" if worded.startswith("am ") else f"do not {worded}"
    return f"I {worded}.", f"I {denied}."
