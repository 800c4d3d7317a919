"""Prose to facts. The texts are model-written; each case keeps one kind of fault from returning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.graph.nouns import Record
from riddlegraph.ingest.prose.checks import fault
from riddlegraph.ingest.prose.reader import read_all
from riddlegraph.ingest.prose.sentences import sentences, without_asides


def read(name, text):
    [record] = read_all([Record(key=name, name=name, text=text)])
    return record


def clues(name, text):
    return [fact.clue for fact in read(name, text).facts]


WORDED = {
    "a plural kind becomes singular": (
        "Puffin", "Puffins are small seabirds in the family Alcidae.", "I am a small seabird.",
    ),
    "a taxon is unwrapped": (
        "Vole", "Voles are a group of stout rodents.", "I am a stout rodent.",
    ),
    "a modifier is a fact": (
        "Bilby", "The bilby is a burrowing, nocturnal marsupial native to Australia.",
        "I am nocturnal.",
    ),
    "so is a phrase after the noun": (
        "Bilby", "The bilby is a burrowing, nocturnal marsupial native to Australia.",
        "I am native to Australia.",
    ),
    "so is a relative clause": (
        "Barometer", "A barometer is an instrument that measures air pressure.",
        "I measure air pressure.",
    ),
    "and a participle": (
        "Ibex", "The ibex is a wild goat. It climbs steep cliffs, feeding on grass and moss.",
        "I feed on grass and moss.",
    ),
    "and an opening description": (
        "Axolotl", "The axolotl is a salamander. Native to Mexico, it is a popular pet.",
        "I am native to Mexico.",
    ),
    "a list gives a fact for each member": (
        "Numbat", "The numbat is a marsupial. It feeds on ants and termites.",
        "I feed on termites.",
    ),
    "a list of features is read whole": (
        "Jerboa",
        "Jerboas are desert rodents. They have long, powerful hind legs, large ears adapted for "
        "hearing, and a tufted tail.",
        "I have a tufted tail.",
    ),
    "its X is my X": (
        "Toucan", "The toucan is a tropical bird. Its bill is huge and brightly coloured.",
        "My bill is huge and brightly coloured.",
    ),
    "the species is I": (
        "Kiwi", "The kiwi is a flightless bird. The species lays enormous eggs.",
        "I lay enormous eggs.",
    ),
    "one neck each": (
        "Egret", "Egrets are wading birds. They have long necks.", "I have a long neck.",
    ),
    "a role is singular too": (
        "Gerbil", "Gerbils are small rodents. They are often kept as pets.",
        "I am often kept as a pet.",
    ),
    "looks are a clue of their own": (
        "Sprat", "Sprats are small, oily fish.", "I am small and oily.",
    ),
    "an opening pronoun means the heading": (
        "Volcano", "It erupts with lava and ash.", "I erupt with lava and ash.",
    ),
    "your heart is the heart": (
        "Heart", "Your heart pumps blood around the body.", "I pump blood around the body.",
    ),
    "a Latin plural is the name": (
        "Mitochondrion", "Mitochondria release energy from food.", "I release energy from food.",
    ),
    "what is given belongs to the receiver": (
        "Cell wall", "The cell wall is a tough layer. It gives the cell its shape.",
        "I give the cell its shape.",
    ),
    "a distinguishing feature is had": (
        "Mastodon", "Mastodons are mammals. They are distinguished from elephants by their long "
        "curved tusks and in some species, a mane.", "I have long curved tusks.",
    ),
    "a taxon names its class": (
        "Bandicoot", "Bandicoots are members of the marsupial order Peramelemorphia.",
        "I am a marsupial.",
    ),
    "some stays some": (
        "Gecko", "Geckos are small lizards. Some geckos can glide between trees.",
        "Some of my kind can glide between trees.",
    ),
    "males stay males": (
        "Mandrill", "The mandrill is a large monkey. Males have a red and blue face.",
        "Males of my kind have a red and blue face.",
    ),
    "a setting is kept": (
        "Stoat", "The stoat is a small mammal. In winter, it grows a white coat.",
        "I grow a white coat in winter.",
    ),
    "a denial is kept": (
        "Kakapo", "The kakapo is a large parrot. It does not build nests in trees.",
        "I do not build nests in trees.",
    ),
    "a person's pronouns": (
        "Ada Lovelace",
        "Ada Lovelace was an English mathematician. She published her notes in 1843.",
        "I published my notes in 1843.",
    ),
    "a year of birth": (
        "Ada Lovelace",
        "Ada Lovelace (10 December 1815 – 27 November 1852) was an English mathematician.",
        "I was born in 1815.",
    ),
    "a list of borders": (
        "Paraguay",
        "Paraguay is a landlocked country in South America. It is bordered by Argentina to the "
        "south, Brazil to the east, and Bolivia to the northwest.",
        "I border Bolivia.",
    ),
    "a capital, either way round": (
        "Peru", "Peru is a country in South America. Lima is the country's capital.",
        "My capital is Lima.",
    ),
    "a technical word is put plainly": (
        "Shrike", "Shrikes are passerine birds.", "I am a perching bird.",
    ),
    "a wide range is given whole": (
        "Teal", "The teal is a duck. It breeds in the marshes and lakes of North and South America "
        "and of Asia.", "I am found in North America, South America and Asia.",
    ),
    "a record among the living stays one": (
        "Tuatara", "Tuataras are reptiles. They are the only extant members of Sphenodontia.",
        "I am the only living member of Sphenodontia.",
    ),
    "a back is a part": (
        "Zebu", "The zebu is a mammal. It has long legs, a humped back and short horns.",
        "I have a humped back.",
    ),
    "a title that starts with 'common'": (
        "Common swift", "The common swift is a migratory bird.", "I am a migratory bird.",
    ),
}  # fmt: skip

NEVER_SAID = {
    "one of a joint subject": (
        "Ruritania", "Ruritania is a country in Europe. Its capital city of Strelsau, along with "
        "the city of Zenda, are the country's two largest urban areas.", "Strelsau are",
    ),
    "a name for a kind": (
        "Ruritania", "Ruritania is a country in northern South America, also considered as part "
        "of the Caribbean and the West Indies.", "I am the West Indies",
    ),
    "another thing's clause": (
        "Plover", "Plovers are wading birds. Eggs are the size of plums. They hatch in May.",
        "hatch",
    ),
    "the verb of a concession": (
        "Tremor", "A tremor is a shaking of the ground. Tremors have been found to occur daily, "
        "though the most frequent involve small faults and have no effect.", "no effect",
    ),
    "a date with another tense": (
        "Lyra", "Lyra is a constellation. In the second century, it was listed by Ptolemy, and is "
        "counted among the modern constellations.", "modern constellations in the second",
    ),
    "another noun's participle": (
        "Quasar", "A quasar is a galaxy with giant regions of radio emission extending well "
        "beyond its visible structure.", "I extend",
    ),
    "a record held together with others": (
        "Zebra", "Zebras are African equines. Zebras share a genus with horses, and together they "
        "are the only living members of the family Equidae.", "only",
    ),
    "part of a whole list": (
        "Kalidasa", "Kalidasa was a poet. His surviving works consist of three plays, two epic "
        "poems and two shorter poems.", "three plays.",
    ),
    "a pronoun in a title": (
        "Jawaharlal Nehru", "Jawaharlal Nehru was an Indian statesman. He wrote books such as "
        "Letters from a Father to His Daughter.", "my Daughter",
    ),
    "a plural role": (
        "Yak", "Yaks are large mammals. They are used as riding animals and draft animals.",
        "as riding animals",
    ),
    "a connective is no kind": (
        "Ballet", "Ballet is a dance form. As a result, ballet has evolved in many ways.", "result",
    ),
    "someone's opinion": (
        "Tango", "Tango is a partner dance. According to one critic, it is the saddest dance in "
        "the world.", "saddest",
    ),
    "another species' clause": (
        "Porcupine",
        "Porcupines are large rodents. The crested porcupine lives in Italy. It digs deep dens.",
        "dens",
    ),
    "another species' adults": (
        "Penguin",
        "Penguins are aquatic birds. The largest species is the emperor penguin: on average, "
        "adults weigh 35 kg.",
        "35",
    ),
    "another person's clause": (
        "Ada Lovelace",
        "Ada Lovelace was an English mathematician. Charles Babbage designed an engine. "
        "He never finished the machine.",
        "finished",
    ),
    "an empty it": (
        "Gerbil", "The gerbil is a small rodent. It is illegal to keep one in Hawaii.", "illegal",
    ),
    "a sister group": (
        "Ape", "Apes are primates. They are the sister group of the Old World monkeys.", "monkey.",
    ),
    "a denial turned round": (
        "Cavy", "Cavies are rodents. They are not pigs, nor are they closely related to pigs.",
        "I am closely",
    ),
    "a superlative without its scope": (
        "Emu", "The emu is a bird. It is the tallest bird in the world, after the ostrich.",
        "tallest",
    ),
    "a reference to an earlier sentence": (
        "Yak", "The yak is a large mammal. It is well suited to these conditions.", "these",
    ),
    "a comparison with nothing": (
        "Coyote", "The coyote is a canine. It is larger and more predatory.", "larger",
    ),
    "an alias": (
        "Manatee", "The manatee is a marine mammal. It is also known as the sea cow.", "sea cow",
    ),
    "one of two alternatives": (
        "Wallaby", "The wallaby is a marsupial. It lives in forests or in deserts.", "in forests.",
    ),
    "a formula less its brackets": (
        "Urea", "Urea is an organic compound. It has the formula CO(NH2)2.", "CO2",
    ),
    "a former role": (
        "Wayne Gretzky",
        "Wayne Gretzky is a Canadian former player and former coach. He won four cups.",
        "am a coach",
    ),
    "a verb without the object that it shares": (
        "Archive", "An archive is a storage device that stores and retrieves old records.",
        "stores.",
    ),
    "a description taken for a second person": (
        "Volt", "The volt is a unit. It is named in honor of Alessandro Volta, an Italian "
        "physicist, chemist, and inventor who built a battery.", "Volta and",
    ),
    "a parent taken for a kind": (
        "Otto Meyer", "Otto Meyer was a German soldier. He was a son of the painter Hans Meyer "
        "and a noblewoman named Ida.", "was a noblewoman",
    ),
    "a country named earlier": (
        "Lyon", "Lyon is a city in France. It is the country's oldest market for silk.", "country",
    ),
    "half of a compound": (
        "Chartism", "Chartism is a social movement in Britain.", "I am social",
    ),
    "a unit taken for a kind": (
        "Wombat", "Wombats are marsupials. They are about 1 m in length.", "a m ",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("name", "text", "clue"), WORDED.values(), ids=WORDED)
def test_a_fact_is_worded(name, text, clue):
    assert clue in clues(name, text)


@pytest.mark.parametrize(("name", "text", "words"), NEVER_SAID.values(), ids=NEVER_SAID)
def test_a_false_or_broken_clue_is_dropped(name, text, words):
    found = clues(name, text)
    assert found, "the opening should still give a fact"
    assert not [clue for clue in found if words in clue]


def test_the_opening_gives_names_and_how_to_refer_to_the_concept():
    boar = read("Wild boar", "The wild boar, also known as the wild swine, is a large mammal.")
    assert (boar.nicknames, boar.reference) == (("wild swine",), "a wild boar")
    assert not boar.has_kinds
    assert read("Iron", "Iron is a chemical element. Steel is made from iron.").reference == "iron"
    assert read("Ada Lovelace", "Ada Lovelace was an English mathematician.").person


def test_records_and_one_valued_attributes_carry_their_denials():
    text = "Chile is a country. Its capital is Santiago. It is the longest country in the world."
    facts = {fact.claim: fact for fact in read("Chile", text).facts}
    capital, record = (
        facts["My capital is Santiago."],
        facts["I am the longest country in the world."],
    )
    assert (capital.attribute, capital.denial) == ("capital", "My capital is not Santiago.")
    assert record.sole
    assert record.denial == "I am not the longest country in the world."


def test_a_long_sentence_is_cut_where_it_stays_true():
    text = (
        "The badger is a mammal. It digs a network of tunnels under old woodland, such as oak "
        "woods, beech woods, hazel copses and other quiet places far from roads and towns."
    )
    assert "I dig a network of tunnels under old woodland." in clues("Badger", text)


def test_sentences_do_not_end_at_abbreviations():
    text = "Dr. Jones saw P. leo in the U.S. state of Ohio. It ran.The end came."
    assert list(sentences(text)) == [
        "Dr. Jones saw P. leo in the U.S. state of Ohio.",
        "It ran.",
        "The end came.",
    ]


@given(st.text(alphabet="Ab .!?()\"'\n*;-—1"))
def test_sentences_keep_every_character_of_the_text(text):
    found = list(sentences(text))
    assert all(sentence in text for sentence in found)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all("  " not in without_asides(sentence) for sentence in found)


WORDS = st.sampled_from(
    "The otter otters It They its their is are has have was a an the not and or , ; : . ( ) - "
    "large small largest only one of in with by to that which mammal species family tail tails "
    "eats eat lives found native known fish Africa 12 most some males as than borders".split()
)


@given(
    st.lists(WORDS, max_size=25), st.sampled_from(["", "The otter is a mammal. It ", "Otters are "])
)
def test_any_text_gives_only_short_checked_clues_that_cite_it(words, opening):
    text = opening + " ".join(words)
    for fact in read("Otter", text).facts:
        assert fact.sentence in text
        assert len(fact.claim.split()) <= 20
        assert not fault(fact.claim)


def test_a_conjunction_is_not_taken_for_another_name():
    text = "Ruritania, officially and also known as the Kingdom of Ruritania, is a country."
    assert read("Ruritania", text).nicknames == ("Kingdom of Ruritania",)


def test_another_name_keeps_all_its_letters():
    assert read("Orca", "The orca (also called sea wolf) is a whale.").nicknames == ("sea wolf",)


@pytest.mark.timeout(30)  # A quadratic pattern takes many minutes on these.
@pytest.mark.parametrize("filler", [" ", "(", "A. ", " - "])
def test_the_longest_text_is_split_whatever_fills_it(filler):
    text = f"It swims{filler * (200_000 // len(filler))}and dives. It eats fish."
    assert [without_asides(sentence) for sentence in sentences(text)][-1] == "It eats fish."


def test_a_name_keeps_its_article_when_the_text_opens_with_a_longer_one():
    text = "The United Kingdom of Great Britain, known as the United Kingdom, is a country."
    assert read("United Kingdom", text).reference == "the United Kingdom"
