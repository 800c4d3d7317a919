"""The closed classes of words that several rules ask about."""

ARTICLES = frozenset({"a", "an", "the"})
DETERMINERS = ARTICLES | {"its", "their", "your", "our"}

PERSONAL_PRONOUNS = frozenset("he she his her him himself herself".split())
SINGULAR_PRONOUNS = frozenset("it its itself".split())
PLURAL_PRONOUNS = frozenset("they their them themselves".split())

TAXA = frozenset(
    "species subspecies genus genera family subfamily superfamily order suborder infraorder "
    "familia families parvorder superorder class subclass phylum clade tribe taxon".split()
)
WRAPPERS = TAXA | frozenset(
    "group breed any one either member name term number variety lineage division".split()
)
"""Nouns that leave the kind to a later one: "a species of rodent"."""

_SINGLE_PARTS = frozenset(
    """neck bill beak tail body head snout nose tongue shell brain coat trunk face mouth skull mane
    pouch wingspan diet lifespan belly throat muzzle crest carapace""".split()
)
ONE_EACH = _SINGLE_PARTS | frozenset(
    """abdomen exoskeleton back chest heart stomach thorax proboscis torso backbone skeleton voice
    bell life appearance range name""".split()
)
"""What an animal has one of. "They have long necks" is "I have a long neck"."""
BELONGINGS = _SINGLE_PARTS | frozenset(
    """leg wing ear eye foot tooth claw horn antler tusk feather fin limb toe hoof jaw arm plumage
    fur skin meat milk wool fiber fibre tentacle egg nest venom song call liver hide flesh burrow
    colony""".split()
)
"""What, in a text on an animal, "the bill" or "alpaca wool" says is that animal's."""
