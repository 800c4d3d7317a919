"""Puts a few technical words as a teacher would. Each pair means the same wherever it stands."""

import re

from ...language import naming

_PLAIN = {
    "passerine bird": "perching bird",
    "passerine songbird": "songbird",
    "ungulate mammal": "hoofed mammal",
    "artiodactyl mammal": "even-toed hoofed mammal",
    "ungulate": "hoofed mammal",
    "ungulates": "hoofed mammals",
    "felid species": "cat",
    "felid": "cat",
    "camelid": "member of the camel family",
    "mustelid": "member of the weasel family",
    "bovid": "member of the cattle family",
    "wader": "wading bird",
    "carnivoran mammal": "mammal",
    "extant": "living",
    "arboreal": "tree-dwelling",
    "insectivorous": "insect-eating",
    "piscivorous": "fish-eating",
    "frugivorous": "fruit-eating",
    "ectothermic": "cold-blooded",
    "endothermic": "warm-blooded",
    "quadrupedal": "four-legged",
    "tetrapod vertebrate": "four-limbed vertebrate",
    "eusocial": "highly social",
    "subsist on": "live on",
    "predominantly": "mostly",
}
_FAMILIES = """Felidae cat, Canidae dog,
Ursidae bear, Mustelidae weasel, Cervidae deer, Bovidae cattle,
Equidae horse, Camelidae camel, Suidae pig, Giraffidae giraffe, Delphinidae dolphin, Sciuridae
squirrel, Leporidae rabbit, Muridae mouse, Macropodidae kangaroo, Anatidae duck, Corvidae crow,
Phasianidae pheasant, Accipitridae hawk, Scolopacidae sandpiper, Columbidae pigeon, Ardeidae heron,
Laridae gull, Salmonidae salmon, Cyprinidae carp, Clupeidae herring, Vespidae wasp, Rosaceae rose,
Fabaceae pea, Poaceae grass, Asteraceae daisy, Solanaceae nightshade, Lamiaceae mint, Brassicaceae
cabbage, Cucurbitaceae gourd, Arecaceae palm, Pinaceae pine, Apiaceae carrot"""
for _latin, _member in map(str.split, _FAMILIES.split(",")):
    _PLAIN[f"the family {_latin}"] = _PLAIN[f"the {_member} family {_latin}"] = (
        f"the {_member} family"
    )
_CATTLE = re.compile(r"^I am an? (?=(?:(?!of |the )[\w,-]+ )*cattle(?:\.| (?:\w+ly|from|of|in) ))")
_TECHNICAL = re.compile(rf"(?:\b(an?) )?(?<![\w-])({'|'.join(_PLAIN)})(?![\w-])")


def plainly(claim: str) -> str:
    """A claim about a living thing, in words that a class knows."""

    def reworded(match: re.Match[str]) -> str:
        plain = _PLAIN[match[2]]
        return f"{naming.article(plain)} {plain}" if match[1] else plain

    worded = _CATTLE.sub("I am a kind of ", _TECHNICAL.sub(reworded, claim))
    return claim if worded.count("hoofed") > 1 else worded
