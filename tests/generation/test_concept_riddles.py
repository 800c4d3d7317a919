"""Concept riddles from the starter animals, and from a few model-written texts."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from riddlegraph.engine.answer import guess, solve
from riddlegraph.engine.ask import riddle, riddles
from riddlegraph.engine.concepts import concept_page, concepts_named, facts_of, neighbours_of
from riddlegraph.engine.lesson import lesson
from riddlegraph.engine.load import ingest
from riddlegraph.errors import BadRequest, RiddleStale
from riddlegraph.evaluation.riddles import measure
from riddlegraph.evaluation.riddles.measures import leaks
from riddlegraph.generation.concept import KIND
from riddlegraph.generation.concept.leaks import Giveaways
from riddlegraph.generation.concept.profile import Profile
from riddlegraph.graph.riddles import Clue, Difficulty

TEXTS = {
    "Bird": "Birds are animals. They have feathers. They have a toothless beak. "
    "They lay hard-shelled eggs.",
    "Robin": "The robin is a small bird. It has a red breast. It sings in winter gardens. "
    "It eats worms.",
    "Kiwi": "The kiwi is a bird. It does not fly over water. It has nostrils at the tip of "
    "its bill. It eats worms. It is native to New Zealand.",
    "Mole": "The mole is a small mammal. It feeds on worms. It digs tunnels under lawns. "
    "It has velvety fur.",
    "Koala": "The koala is a marsupial. It is native to Australia. It chews eucalyptus leaves.",
    "Wombat": "The wombat is a marsupial. It lives in Australia. It leaves cube-shaped droppings.",
    "Stub": "The stub is a mammal.",
}


@pytest.fixture(scope="module")
def small(store, new_collection, tmp_path_factory):
    path = tmp_path_factory.mktemp("texts") / "small.jsonl"
    path.write_text("".join(json.dumps({"title": k, "text": v}) + "\n" for k, v in TEXTS.items()))
    return ingest(store, "abstracts", [path], collection=new_collection()).collection


@pytest.fixture(scope="module")
def made(store, animals):
    return {
        level: riddles(store, animals, difficulty=level, count=None, seed=1, choices=4).riddles
        for level in Difficulty
    }


@pytest.fixture(scope="module")
def facts(store, animals):
    concepts = concept_page(store, animals, first=200).concepts
    found = facts_of(store, animals, [concept.id for concept in concepts])
    return {
        c.name: {fact.clue: fact for fact in own} for c, own in zip(concepts, found, strict=True)
    }


def markers(store, collection, name):
    [concept] = concepts_named(store, collection, name)
    return {fact.clue for fact in facts_of(store, collection, [concept.id])[0] if fact.marker}


def test_every_starter_animal_has_an_easy_riddle_and_most_have_harder_ones(store, animals):
    report, _ = measure(store, animals)
    assert report.concepts == report.levels["easy"].with_one_solution == 40
    assert report.levels["medium"].counted >= 35
    assert report.levels["hard"].counted >= 28
    assert report.with_five_easy_riddles >= 10
    assert report.leaks == []
    assert report.longest_clue_words <= 18


def test_an_easy_riddle_says_the_kind_and_then_ends_on_markers(made, facts):
    for one in made[Difficulty.EASY]:
        own = [facts[one.answer][clue.text] for clue in one.clues]
        assert 3 <= len(own) <= 5
        # Its kind would give the hummingbird away.
        assert own[0].clue.startswith("I am a") or one.answer == "Hummingbird"
        assert own[-1].marker
        assert one.text == " ".join([*(fact.clue for fact in own), "What am I?"])


def test_every_positive_clue_cites_its_own_concepts_sentence(made, facts):
    for one in (one for batch in made.values() for one in batch):
        for clue in one.clues:
            assert clue.source.licence
            assert clue.negated or clue.source == facts[one.answer][clue.text].source


def test_a_medium_riddle_sets_shared_properties_against_other_concepts(made, facts):
    for one in made[Difficulty.MEDIUM]:
        negatives = [clue for clue in one.clues if clue.negated]
        assert len(negatives) >= 2
        assert not facts[one.answer][one.clues[0].text].marker
        assert ", but I am not " in one.text
        for clue in negatives:
            assert clue.source.about in facts.keys() - set(one.solutions)
            assert clue.text.endswith(f" {clue.source.about.lower()}.")


def test_a_hard_riddle_denies_nothing_that_its_concept_claims(made, facts):
    denials = [(one, clue) for one in made[Difficulty.HARD] for clue in one.clues if clue.negated]
    assert len(denials) > 50
    for one, clue in denials:
        claim = clue.text.replace("do not ", "").replace(" not ", " ").replace("cannot", "can")
        assert claim not in facts[one.answer]
        is_settled = one.text.startswith(("I am a reptile,", "I am a mammal,", "I am a fish,"))
        assert not (is_settled and "feathers" in clue.text)
        assert " not the only " not in clue.text, "that would say that it is one of them"
    assert not any("I do not have a long trunk" in clue.text for _, clue in denials), "silence"


def test_hints_are_unused_markers(made, facts):
    hinted = [one for one in made[Difficulty.MEDIUM] if one.hints]
    assert len(hinted) > 20
    for one in hinted:
        assert all(facts[one.answer][hint].marker for hint in one.hints)
        assert set(one.hints).isdisjoint(clue.text for clue in one.clues)


def test_choices_hold_one_solution_in_any_position(made):
    everything = [one for batch in made.values() for one in batch]
    for one in everything:
        assert len(set(one.choices)) == 4
        assert set(one.choices) & set(one.solutions) == {one.answer}
    assert min(Counter(one.choices.index(one.answer) for one in everything).values()) >= 15


def test_a_seed_repeats_and_an_id_gives_its_riddle_back(store, animals):
    first = riddles(store, animals, seed=7)
    assert first == riddles(store, animals, seed=7) != riddles(store, animals, seed=8)
    assert [riddle(store, one.id) for one in first.riddles] == list(first.riddles)
    assert len({len(one.id) for one in first.riddles}) == 1


@pytest.mark.parametrize("recipe", [(), ("1", "", ""), ("xy", "", ""), ("10", "gone00", "")])
def test_a_recipe_that_cannot_be_read_is_stale(recipe):
    data = Profile("Mole", "mole", False, [], [], [], 0, [], [], [], []).dump()
    with pytest.raises(RiddleStale):
        KIND.build(data, recipe, Difficulty.EASY, None)


def test_excluded_riddles_do_not_come_again_until_none_is_left(store, animals):
    seen = []
    while (
        batch := riddles(store, animals, ["Elephant"], count=1, exclude=[r.id for r in seen])
    ).riddles:
        seen += batch.riddles
    assert len({frozenset(one.clues) for one in seen}) == len(seen) >= 5
    assert [skipped.reason for skipped in batch.skipped] == [
        "every riddle that it has was excluded"
    ]


def test_a_list_of_riddles_costs_one_query(store, animals):
    riddles(store, animals, count=1)
    before = store.database.query_count
    assert len(riddles(store, animals, count=40).riddles) == 40
    assert store.database.query_count - before == 1


def test_asking_for_too_many_gives_what_there_is_and_the_reasons(store, small):
    batch = riddles(store, small, ["Robin", "Stub", "Dodo"], count=500)
    assert {one.answer for one in batch.riddles} == {"Robin"}
    assert batch.requested == 500
    assert {(s.concept, s.reason) for s in batch.skipped} == {
        ("Stub", "it has fewer than three usable clues"),
        ("Dodo", "the collection has no such concept"),
    }


def test_one_property_in_two_wordings_is_not_a_marker_twice(store, small):
    assert "I am native to Australia." not in markers(store, small, "Koala")
    assert "I live in Australia." not in markers(store, small, "Wombat")
    assert "I feed on worms." not in markers(store, small, "Mole")
    assert "I dig tunnels under lawns." in markers(store, small, "Mole")


def test_what_fits_each_part_of_a_list_fits_the_list(store, collection, tmp_path):
    borders = {
        "Uruguay": "Argentina to the west and Brazil to the north",
        "Bolivia": "Peru to the west, Chile to the south, Brazil to the east and Argentina to the "
        "south",
    }
    path = tmp_path / "countries.jsonl"
    with path.open("w") as file:
        for name in ("Comet", "Volcano", "Piano"):
            print(json.dumps({"title": name, "text": f"A {name} is a loud thing."}), file=file)
        for name, sides in borders.items():
            text = (
                f"{name} is a country. It is bordered by {sides}. It exports beef. "
                "It is famous for its cowboys and its football."
            )
            print(json.dumps({"title": name, "text": text}), file=file)
    ingest(store, "abstracts", [path], collection=collection)
    made = riddles(store, collection, ["Uruguay"], count=5).riddles
    assert made
    assert all(set(riddle.solutions) == {"Uruguay", "Bolivia"} for riddle in made)
    assert "I border Argentina and Brazil." not in markers(store, collection, "Uruguay")
    assert "I border Peru, Chile and Brazil." in markers(store, collection, "Bolivia")


def test_a_riddle_gives_a_whole_range_and_nothing_vague(store, collection, tmp_path):
    texts = {
        "Teal": "The teal is a small duck. It is found in Africa, Asia and Europe. It has a green "
        "eye stripe. It eats seeds. It has several distinctive features.",
        "Hippo": "The hippo is a large mammal. It is found in Africa. It wallows in mud.",
        "Gnu": "The gnu is an antelope. It is found in Africa. It crosses rivers in herds.",
    }
    path = tmp_path / "ranges.jsonl"
    path.write_text("".join(json.dumps({"title": k, "text": v}) + "\n" for k, v in texts.items()))
    ingest(store, "abstracts", [path], collection=collection)
    [one] = riddles(store, collection, ["Teal"], count=1, seed=1).riddles
    said = {*(clue.text for clue in one.clues), *one.hints}
    assert "I am found in Africa, Asia and Europe." in said
    assert said.isdisjoint({"I am found in Africa.", "I have several distinctive features."})


def test_kinds_inherit_from_their_parent_and_are_never_set_against_it(store, small):
    [bird] = riddles(store, small, ["Bird"], count=1).riddles
    assert set(bird.solutions) == {"Bird", "Robin", "Kiwi"}
    contrasts = {
        clue.text
        for one in riddles(store, small, ["Robin", "Kiwi"], difficulty="medium", count=50).riddles
        for clue in one.clues
    }
    assert "I am not a mole." in contrasts
    assert "I am not a bird." not in contrasts


def test_neighbours_are_alike(store, animals):
    [lion] = concepts_named(store, animals, "Lion")
    [found] = neighbours_of(store, animals, [lion.id])
    assert {"Tiger", "Cheetah"} <= {neighbour.concept.name for neighbour in found[:4]}


def test_a_reading_level_limits_the_words(store, animals):
    def said(level):
        batch = riddles(store, animals, count=1000, seed=1, reading_level=level)
        return " ".join(text for one in batch.riddles for text in (one.text, *one.hints))

    general, child = said("general"), said("child")
    assert "chrysalis" in general
    assert "chrysalis" not in child
    assert "I have black and white stripes." in child


@pytest.mark.parametrize(
    ("name", "aliases", "clue"),
    [
        ("Goose", [], "I fly with other geese."),
        ("Norway", [], "My official language is Norwegian."),
        ("Algeria", [], "My capital is Algiers."),
        ("Ideal gas law", [], "I describe many gases."),
        ("France", [], "I am home to French cheese."),
        ("Goldfish", [], "I am a small fish."),
        ("Cat", [], "I am descended from the wildcat."),
        ("Crocodile", [], "I belong to the family Crocodylidae."),
        ("Peafowl", [], "Males of my kind are called peacocks."),
        ("United Arab Emirates", [], "I am often shortened to UAE."),
        ("Elk", ["wapiti"], "I am the same as wapitis."),
        ("Technetium", [], "My chemical symbol is Tc."),
        ("Mercury (planet)", [], "I share a name with mercury."),
        ("Türkiye", [], "I am spelt Turkiye."),
    ],
)
def test_a_name_is_recognised_in_any_form(name, aliases, clue):
    assert Giveaways(name, aliases).found_in(clue)


@pytest.mark.parametrize(
    ("name", "clue"),
    [
        ("Ant", "I carry bits of plant."),
        ("Iron", "My chemical symbol is Fe."),
        ("Mercury (planet)", "I am a planet."),
    ],
)
def test_a_chance_likeness_is_not_a_giveaway(name, clue):
    assert not Giveaways(name).found_in(clue)


def test_the_evaluations_leak_check_can_fail(made):
    one = made[Difficulty.EASY][0]
    leaking = f"I am like other {one.answer.lower()}s."
    assert leaks(replace(one, clues=(Clue(leaking),))) == [leaking]


@pytest.mark.parametrize(
    ("concept", "typed", "is_right"),
    [
        ("Octopus", "  an OCTOPUS! ", True),
        ("Octopus", "octopuses", True),
        ("Octopus", "octapus", True),
        ("Butterfly", "butterflies", True),
        ("Hippopotamus", "hippo", True),
        ("Honey bee", "honeybee", True),
        ("Bat", "cat", False),
        ("Shark", "share", False),
        ("Lion", "tiger", False),
        ("Polar bear", "bear", False),
        ("Owl", "", False),
    ],
)
def test_a_guess_is_forgiven_its_spelling_but_not_its_meaning(
    store, animals, concept, typed, is_right
):
    [one] = riddles(store, animals, [concept], count=1).riddles
    assert guess(store, one, typed) is is_right


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("I'm striped black and white and look like a horse. What am I?", "Zebra"),
        ("Who chops trees with its teeth to make a dam?", "Beaver"),
        ("I am a bird. I cannot fly. I am not an ostrich.", "Penguin"),
    ],
)
def test_solve_ranks_the_answer_to_anyones_riddle_first(store, animals, text, answer):
    ranked = solve(store, animals, text)
    assert ranked[0].name == answer
    assert [s.score for s in ranked] == sorted((s.score for s in ranked), reverse=True)


def test_a_lesson_has_examples_to_study_and_others_to_sort(store, animals, small, facts):
    taught = lesson(store, animals, "Giraffe", seed=1)
    for part in taught.study, taught.to_sort:
        assert {example.fits for example in part} == {True, False}
    assert {e.text for e in taught.study}.isdisjoint(e.text for e in taught.to_sort)
    for example in *taught.study, *taught.to_sort:
        assert (example.text in facts["Giraffe"]) is example.fits
        assert example.reason.startswith("Yes" if example.fits else "No")
    with pytest.raises(BadRequest, match="fewer than three usable facts"):
        lesson(store, small, "Stub")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 0}, "at least 1"),
        ({"choices": 1}, "2 to 8"),
        ({"difficulty": "hrad"}, "easy, medium, hard"),
        ({"kind": "cloze"}, "prepare"),
    ],
)
def test_a_bad_request_says_what_would_do(store, animals, options, message):
    with pytest.raises(BadRequest, match=message):
        riddles(store, animals, **options)
