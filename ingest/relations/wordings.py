"""The wording of each known relation, and the reason for each that has none."""

from dataclasses import dataclass
from enum import Enum, auto


class Slot(Enum):
    """What must stand in a wording's gap."""

    KIND = auto()  # a mammal
    THING = auto()  # a tail, whiskers, fur, Africa
    QUALITY = auto()  # grey, wood: no article is added
    TOPIC = auto()  # the photoelectric effect, relativity
    ACTION = auto()  # catch mice
    ACTIVITY = auto()  # cutting paper, music
    NAME = auto()  # the United Kingdom
    YEAR = auto()
    NUMBER = auto()
    VALUE = auto()  # anything, as written


@dataclass(frozen=True)
class Wording:
    claim: str
    slot: Slot = Slot.VALUE
    salience: float = 0.5
    attribute: str = ""
    """Set only where two different values cannot both be true: Ulm and Germany are birthplaces."""
    heritable: bool = True


def _of_one(claim: str, slot: Slot, salience: float = 0.5, attribute: str = "") -> Wording:
    return Wording(claim, slot, salience, attribute, heritable=False)


_COMMON_SENSE = {
    "IsA InstanceOf a an is type kind class category SubClassOf KindOf TypeOf AKindOf ATypeOf": (
        Wording("I am {}", Slot.KIND, 0.9)
    ),
    "HasA has have HasPart": Wording("I have {}", Slot.THING, 0.7),
    "UsedFor use purpose function": Wording("I am used for {}", Slot.ACTIVITY, 0.7),
    "UsedTo": Wording("I am used to {}", Slot.ACTION, 0.7),
    "CapableOf can AbleTo": Wording("I can {}", Slot.ACTION, 0.7),
    "HasProperty property": Wording("I am {}", Slot.QUALITY),
    "ReceivesAction CanBe": Wording("I can be {}", Slot.QUALITY),
    "AtLocation FoundIn": Wording("You can find me in {}", Slot.THING),
    "LivesIn habitat": Wording("I live in {}", Slot.THING, 0.6),
    "eats diet FeedsOn": Wording("I eat {}", Slot.THING, 0.6),
    "LocatedNear near": Wording("I am found near {}", Slot.THING, 0.3),
    "PartOf": Wording("I am part of {}", Slot.THING, 0.7),
    "MadeOf MadeFrom material ConstructionMaterial": Wording("I am made of {}", Slot.QUALITY, 0.6),
    "Desires wants": Wording("I want {}", Slot.THING),
    "Causes": Wording("I can cause {}", Slot.THING),
    "CausesDesire": Wording("I can make you want to {}", Slot.ACTION),
    "CreatedBy": Wording("I am created by {}", Slot.THING, 0.6),
    "SymbolOf": Wording("I am a symbol of {}", Slot.QUALITY, 0.6),
    "DefinedAs": Wording("I am {}", Slot.THING, 0.8),
    "HasPrerequisite requires needs": Wording("I need {}", Slot.THING),
}

_INFOBOX = {
    "BirthPlace PlaceOfBirth BornIn": _of_one("I was born in {}", Slot.NAME, 0.6),
    "DeathPlace PlaceOfDeath DiedIn": _of_one("I died in {}", Slot.NAME),
    "BirthDate BirthYear DateOfBirth YearOfBirth BornOn": _of_one(
        "I was born in {}", Slot.YEAR, 0.4, "year of birth"
    ),
    "DeathDate DeathYear DateOfDeath YearOfDeath DiedOn": _of_one(
        "I died in {}", Slot.YEAR, 0.4, "year of death"
    ),
    "RestingPlace BuriedIn": _of_one("I am buried in {}", Slot.NAME, 0.3),
    "occupation profession": _of_one("I am {}", Slot.KIND, 0.8),
    "KnownFor FamousFor": _of_one("I am known for {}", Slot.TOPIC, 0.8),
    "field AcademicDiscipline": _of_one("My work is in {}", Slot.QUALITY, 0.6),
    "award awards prizes": _of_one("I received {}", Slot.NAME, 0.6),
    "AlmaMater": _of_one("I studied at {}", Slot.NAME, 0.4),
    "spouse MarriedTo": _of_one("I married {}", Slot.NAME, 0.4),
    "NotableWork NotableWorks": _of_one("One of my works is {}", Slot.NAME, 0.8),
    "instrument instruments": _of_one("I play the {}", Slot.QUALITY),
    "party": _of_one("I am linked with {}", Slot.NAME, 0.4),
    "battle battles": _of_one("I fought in {}", Slot.NAME),
    "capital CapitalCity": _of_one("My capital is {}", Slot.NAME, 0.9, "capital"),
    "CapitalOf": _of_one("I am the capital of {}", Slot.NAME, 0.9),
    "LargestCity": _of_one("My largest city is {}", Slot.NAME, 0.7, "largest city"),
    "currency": _of_one("My currency is the {}", Slot.QUALITY, 0.6),
    "OfficialLanguage OfficialLanguages": _of_one("One of my official languages is {}", Slot.NAME),
    "anthem": _of_one("My anthem is {}", Slot.NAME),
    "continent LocatedIn location LocationCity LocationCountry LocatedInArea": _of_one(
        "I am in {}", Slot.NAME, 0.6
    ),
    "origin PlaceOfOrigin CountryOfOrigin ComesFrom": _of_one("I come from {}", Slot.NAME, 0.7),
    "country": _of_one("My country is {}", Slot.NAME, 0.6),
    "borders": _of_one("I border {}", Slot.NAME, 0.6),
    "RiverMouth FlowsInto": _of_one("I flow into {}", Slot.NAME, 0.7),
    "MountainRange": _of_one("I am in {}", Slot.NAME, 0.7),
    "crosses": _of_one("I cross {}", Slot.NAME, 0.8),
    "headquarter headquarters": _of_one("My headquarters are in {}", Slot.NAME, 0.6),
    "FoundingYear FoundingDate FormationYear FormationDate founded established": _of_one(
        "I was founded in {}", Slot.YEAR, 0.5, "year of founding"
    ),
    "FoundationPlace": _of_one("I was founded in {}", Slot.NAME),
    "FoundedBy founder founders": _of_one("I was founded by {}", Slot.NAME, 0.7),
    "ParentCompany OwningCompany owner OwnedBy": _of_one("I am owned by {}", Slot.NAME),
    "subsidiary subsidiaries": _of_one("One of my subsidiaries is {}", Slot.NAME, 0.3),
    "product products": _of_one("One of my products is {}", Slot.TOPIC),
    "HubAirport hubs": _of_one("I have a hub at {}", Slot.NAME, 0.6),
    "alliance": _of_one("I belong to {}", Slot.NAME),
    "IataAirlineCode iata": _of_one("My IATA code is {}", Slot.VALUE, 0.3, "IATA code"),
    "motto": _of_one("My motto is “{}”", Slot.VALUE),
    "mascot": _of_one("My mascot is {}", Slot.NAME, 0.4),
    "manufacturer MadeBy": _of_one("I was made by {}", Slot.NAME, 0.7),
    "designer architect DesignCompany DesignedBy": _of_one("I was designed by {}", Slot.NAME, 0.6),
    "assembly": _of_one("I was assembled in {}", Slot.NAME, 0.3),
    "ProductionStartYear": _of_one("I went into production in {}", Slot.YEAR, 0.4),
    "OpeningDate OpeningYear opened": _of_one("I opened in {}", Slot.YEAR, 0.4),
    "BuildingEndDate CompletionDate completed": _of_one("I was completed in {}", Slot.YEAR, 0.4),
    "predecessor": _of_one("I came after {}", Slot.NAME, 0.4),
    "successor": _of_one("I was followed by {}", Slot.NAME, 0.4),
    "author writer WrittenBy": _of_one("I was written by {}", Slot.NAME, 0.8),
    "director DirectedBy": _of_one("I was directed by {}", Slot.NAME, 0.8),
    "starring": _of_one("I star {}", Slot.NAME, 0.6),
    "composer ComposedBy": _of_one("I was composed by {}", Slot.NAME, 0.8),
    "creator": _of_one("I was created by {}", Slot.NAME, 0.8),
    "developer DevelopedBy": _of_one("I was developed by {}", Slot.NAME, 0.7),
    "inventor InventedBy": _of_one("I was invented by {}", Slot.NAME, 0.8),
    "discoverer DiscoveredBy": _of_one("I was discovered by {}", Slot.NAME, 0.7),
    "publisher PublishedBy": _of_one("I was published by {}", Slot.NAME, 0.3),
    "PublicationDate PubDate published": _of_one("I was published in {}", Slot.YEAR, 0.4),
    "ReleaseDate released": _of_one("I was released in {}", Slot.YEAR, 0.4),
    "genre LiteraryGenre": _of_one("One of my genres is {}", Slot.TOPIC),
    "NamedAfter NamedFor": _of_one("I am named after {}", Slot.NAME, 0.7),
    "YearDiscovered DiscoveryYear DiscoveredIn": _of_one(
        "I was discovered in {}", Slot.YEAR, 0.5, "year of discovery"
    ),
    "InfluencedBy": _of_one("I was influenced by {}", Slot.NAME, 0.4),
    "influenced": _of_one("I influenced {}", Slot.NAME, 0.3),
    "ingredient ingredients MainIngredient": Wording("I am made with {}", Slot.QUALITY, 0.7),
    "AtomicNumber": _of_one("My atomic number is {}", Slot.NUMBER, 0.8, "atomic number"),
    "SatelliteOf orbits": _of_one("I orbit {}", Slot.NAME, 0.8),
    **{
        rank: Wording(f"I belong to the {rank} {{}}", Slot.VALUE, 0.4, rank)
        for rank in ("phylum", "order", "family", "genus")
    },
}


def _by_name(table: dict[str, Wording]) -> dict[str, Wording]:
    return {name.lower(): wording for names, wording in table.items() for name in names.split()}


INFOBOX = _by_name(_INFOBOX)
WORDINGS = _by_name(_COMMON_SENSE) | INFOBOX
"""By the relation's name in lower case, without spaces."""

OMITTED = {
    name.lower(): reason
    for reason, names in {
        "it links words, not things": (
            "Antonym Synonym DerivedFrom FormOf EtymologicallyRelatedTo EtymologicallyDerivedFrom "
            "HasContext MannerOf Entails"
        ),
        "it does not say how the two are related": (
            "RelatedTo ConceptuallyRelatedTo SimilarTo SimilarSize DistinctFrom InheritsFrom "
            "SeeAlso DifferentFrom related WikiPageWikiLink"
        ),
        "it is about the steps or motives of an action, not about a thing": (
            "HasSubevent HasFirstSubevent HasLastSubevent MotivatedByGoal ObstructedBy "
            "LocationOfAction DesireOf HasPainIntensity HasPainCharacter"
        ),
        "it points to a web page or a picture": (
            "ExternalURL SameAs url link homepage website image logo thumbnail depiction caption"
        ),
        "it names the concept, or numbers it": "name label title alias nick id isbn oclc",
    }.items()
    for name in names.split()
}
