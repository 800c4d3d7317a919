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
_TECHNICAL = re.compile(rf"(?:\b(an?) )?(?<![\w-])({'|'.join(_PLAIN)})(?![\w-])(?! species\b)")


def plainly(claim: str) -> str:
    """A claim about a living thing, in words that a class knows."""

    def reworded(match: re.Match[str]) -> str:
        plain = _PLAIN[match[2]]
        return f"{naming.article(plain)} {plain}" if match[1] else plain

    return _TECHNICAL.sub(reworded, claim)
