import json
from collections import Counter

import pytest
from graphql import (
    build_client_schema,
    get_introspection_query,
    get_named_type,
    get_nullable_type,
    is_enum_type,
    is_leaf_type,
    is_required_argument,
)

from riddlegraph.api import limits
from riddlegraph.api.options import ServerOptions
from riddlegraph.engine import ask, quizzes, review

ATTEMPT = "outcome hints points riddle { id text hintCount answer clues { source { sentence } } }"
PLAY = f"""query($link: String!, $token: String) {{
  play(link: $link, token: $token) {{ token score attempts {{ {ATTEMPT} }} }} }}"""
TURN = f"{{ correct token score attempt {{ {ATTEMPT} }} }}"
GUESS = f"""mutation($id: ID!, $text: String!, $token: String) {{
  guess(riddle: $id, text: $text, token: $token) {TURN} }}"""
HINT = f"mutation($id: ID!, $token: String) {{ hint(riddle: $id, token: $token) {TURN} }}"
GIVE_UP = f"mutation($id: ID!, $token: String) {{ giveUp(riddle: $id, token: $token) {TURN} }}"
RIDDLES = "query($c: String!) { riddles(collection: $c) { riddles { id answer } } }"


def everything(kind, within=()):
    """A selection of every field that can be reached from a type without going round."""
    named = get_named_type(kind)
    if is_leaf_type(named):
        return ""
    fields = [
        f"{name} {everything(field.type, (*within, named))}"
        for name, field in named.fields.items()
        if get_named_type(field.type) not in (*within, named)
    ]
    return "{ " + " ".join(fields) + " }"


def walk(client, known):
    """Calls every root field but `giveUp`, with what the caller knows. Gives each one's reply."""
    schema = build_client_schema(client.post(get_introspection_query())["data"])
    replies = {}
    for operation, root in ("query", schema.query_type), ("mutation", schema.mutation_type):
        for name, field in root.fields.items():
            arguments = []
            for key, argument in field.args.items():
                if key in known:
                    arguments.append(f"{key}: {json.dumps(known[key])}")
                elif is_required_argument(argument):
                    kind = get_nullable_type(argument.type)
                    plain = "1" if str(kind) == "Int" else '"x"'
                    arguments.append(f"{key}: {min(kind.values) if is_enum_type(kind) else plain}")
            call = f"{name}({', '.join(arguments)})" if arguments else name
            if name != "giveUp":
                replies[name] = client.post(f"{operation} {{ {call} {everything(field.type)} }}")
    return replies


def codes_of(replies):
    return {
        name: reply["errors"][0]["extensions"]["code"] if "errors" in reply else "open"
        for name, reply in replies.items()
    }


def test_a_player_who_walks_the_whole_schema_finds_no_answer(player, published):
    item = published.items[0]
    token = player(PLAY, link=published.link)["token"]
    known = {"link": published.link, "token": token, "text": "a wrong guess"}
    known |= dict.fromkeys(("id", "riddle", "item"), item.id) | {"items": [item.id]}
    known |= {"collection": published.collection, "quiz": published.name, "name": published.name}
    replies = walk(player, known | {"version": published.version})

    allowed = {name: code for name, code in codes_of(replies).items() if code != "UNAUTHORIZED"}
    assert allowed == {"play": "open", "hint": "open", "guess": "open"}
    seen = json.dumps(replies).lower()
    assert item.riddle.text.lower() in seen
    for riddle in (item.riddle for item in published.items):
        sentences = [clue.source.sentence for clue in riddle.clues]
        for secret in (riddle.answer, riddle.id, *riddle.accepted, *sentences, *riddle.hints[1:]):
            assert secret.lower() not in seen


def test_the_public_who_walk_the_whole_schema_find_no_answer(serve, store, animals):
    everyone = ask.riddles(store, animals, count=None).riddles
    known = {"collection": animals, "text": "a wrong guess"}
    replies = walk(
        serve(public=True).anonymous, known | dict.fromkeys(("id", "riddle"), everyone[0].id)
    )
    codes = codes_of(replies)
    assert {name for name in codes if codes[name] == "open"} == {
        "riddles",
        "riddle",
        "hint",
        "guess",
    }
    for shown in replies["riddles"]["data"]["riddles"]["riddles"] + [
        replies["riddle"]["data"]["riddle"]
    ]:
        riddle = ask.riddle(store, shown.pop("id"))
        assert riddle.answer.lower() not in json.dumps([*shown.values()]).lower()
        assert shown["hints"] is None
        assert {clue["source"] for clue in shown["clues"]} == {None}


def test_the_order_of_choices_tells_nothing(store, animals):
    riddles = ask.riddles(store, animals, count=200, choices=4, seed=1).riddles
    places = Counter(riddle.choices.index(riddle.answer) for riddle in riddles)
    assert max(places.values()) < 0.4 * len(riddles)


@pytest.mark.parametrize("argument", ['concepts: ["Elephant"]', "seed: 0", "onePerConcept: true"])
def test_the_public_cannot_steer_to_a_known_answer(serve, animals, argument):
    query = f'{{ riddles(collection: "{animals}", {argument}) {{ requested }} }}'
    assert serve(public=True).anonymous.error(query) == "UNAUTHORIZED"


def test_the_public_do_not_learn_the_names_of_collections(serve, animals):
    reply = serve(public=True).anonymous.post(RIDDLES, c="nowhere")
    assert reply["errors"][0]["extensions"]["code"] == "COLLECTION_NOT_FOUND"
    assert animals not in json.dumps(reply)


def test_a_wrong_token_is_refused(editor):
    for token in b"wrong", b"\xff":
        headers = {"Authorization": b"Bearer " + token}
        reply = editor.http.post(f"{editor.url}/graphql", json={"query": "{ping}"}, headers=headers)
        assert reply.status_code == 401
        assert reply.json()["errors"][0]["extensions"]["code"] == "UNAUTHORIZED"


def test_a_play_goes_on_from_worker_to_worker(player, serve, published):
    other = serve().anonymous
    item = published.items[0]
    turn = player(PLAY, link=published.link)
    for taken in range(1, len(item.riddle.hints) + 2):
        turn = other(HINT, id=item.id, token=turn["token"])
        assert turn["attempt"]["hints"] == list(item.riddle.hints[:taken])
    turn = player(GUESS, id=item.id, text="a giraffe", token=turn["token"])
    assert (turn["correct"], turn["attempt"]["riddle"]["answer"]) == (False, None)
    turn = other(GUESS, id=item.id, text="the Elepahnts", token=turn["token"])
    assert (turn["correct"], turn["attempt"]["riddle"]["answer"]) == (True, "Elephant")
    assert turn["attempt"]["riddle"]["clues"][0]["source"]["sentence"]
    assert turn["score"] == max(1, 10 - 3 - 2 * len(item.riddle.hints))
    resumed = player(PLAY, link=published.link, token=turn["token"])
    assert [a["riddle"]["answer"] for a in resumed["attempts"]] == ["Elephant", None, None]


def test_a_guess_after_giving_up_scores_nothing(player, published):
    id = published.items[0].id
    turn = player(GIVE_UP, id=id, token=player(PLAY, link=published.link)["token"])
    turn = player(GUESS, id=id, text=turn["attempt"]["riddle"]["answer"], token=turn["token"])
    assert (turn["attempt"]["outcome"], turn["score"]) == ("GIVEN_UP", 0)


def test_a_token_reaches_only_its_own_quizs_riddles_while_they_are_in_play(
    player, store, published
):
    first, second, _ = published.items
    token = player(PLAY, link=published.link)["token"]
    assert player.error(GIVE_UP, id=first.id) == "UNAUTHORIZED"
    assert player.error(GIVE_UP, id=first.riddle.id, token=token) == "NOT_FOUND"
    assert player.error(GIVE_UP, id=first.id, token="x" + token) == "BAD_REQUEST"
    assert player.error(PLAY, link="another", token=token) == "BAD_REQUEST"
    quiz = review.decide(store, published, [first.id], "rejected")
    assert player.error(GIVE_UP, id=first.id, token=token) == "NOT_FOUND"
    quizzes.publish(store, quizzes.unpublish(store, quiz))
    assert player.error(GIVE_UP, id=second.id, token=token) == "NOT_FOUND"


def test_an_editors_play_token_does_not_open_a_private_server(editor, player, animals):
    id = editor(RIDDLES, c=animals)["riddles"][0]["id"]
    assert player.error(GIVE_UP, id=id, token=editor(HINT, id=id)["token"]) == "UNAUTHORIZED"


def test_a_lesson_waits_for_the_end_of_the_quiz(player, published):
    query = (
        "query($id: ID!, $t: String!) { followUp(riddle: $id, token: $t) { lesson { concept } } }"
    )
    token, lessons = player(PLAY, link=published.link)["token"], []
    for item in published.items:
        token = player(GIVE_UP, id=item.id, token=token)["token"]
        lessons.append(player(query, id=published.items[0].id, t=token)["lesson"])
    assert lessons == [None, None, {"concept": "Elephant"}]


def test_one_pupils_guessing_does_not_lock_out_the_class(serve, published):
    pupil = serve().anonymous
    id = published.items[0].id
    token = pupil(PLAY, link=published.link)["token"]
    for _ in range(limits.GUESSES_PER_RIDDLE.amount):
        pupil(GUESS, id=id, text="zebra", token=token)
    assert pupil.error(GUESS, id=id, text="zebra", token=token) == "RATE_LIMITED"
    for _ in range(35):
        token = pupil(PLAY, link=published.link)["token"]
        assert pupil(GUESS, id=id, text="elephant", token=token)["correct"]


def test_dropping_the_token_does_not_lift_the_limit(serve, animals):
    anyone = serve(public=True).anonymous
    id = anyone(RIDDLES, c=animals)["riddles"][0]["id"]
    for _ in range(limits.TOKENLESS_GUESSES_PER_RIDDLE.amount):
        anyone(GUESS, id=id, text="x")
    assert anyone.error(GUESS, id=id, text="x") == "RATE_LIMITED"


def test_playing_keeps_counts_and_nothing_else(player, store, published):
    def stored():
        with store.database.session() as session:
            query = "MATCH (q:Quiz {name: $name})--(n) RETURN collect(properties(n))"
            return session.run(query, name=published.name).single()[0]

    id = published.items[0].id
    for text in "a private remark", "elephant":
        player(GUESS, id=id, text=text, token=player(PLAY, link=published.link)["token"])
    player(GIVE_UP, id=id, token=player(PLAY, link=published.link)["token"])
    tally = quizzes.quiz_named(store, published.name).items[0].tally
    assert (tally.finished, tally.missed, tally.wrong_guesses) == (2, 1, 1)
    assert len(stored()) == len(published.items)
    assert "private remark" not in str(stored())


def test_a_loopback_server_answers_only_to_its_own_names(serve):
    client = serve(base_url="https://riddles.example/class")
    status = {
        host: client.http.get(f"{client.url}/health", headers={"Host": host}).status_code
        for host in ("localhost:1", "[::1]:1", "riddles.example", "rebound.example")
    }
    assert status == {
        "localhost:1": 200,
        "[::1]:1": 200,
        "riddles.example": 200,
        "rebound.example": 400,
    }


def test_only_allowed_origins_may_call_and_never_as_the_editor(serve):
    client = serve(public=True, allowed_origins=("https://game.example",))

    def allows(origin, header):
        asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": header}
        return client.http.options(
            f"{client.url}/graphql", headers={"Origin": origin, **asked}
        ).is_success

    assert allows("https://game.example", "content-type")
    assert not allows("https://game.example", "authorization")
    assert not allows("https://other.example", "content-type")


def test_links_and_qr_codes_carry_the_base_url(serve, editor, published):
    query = "query($name: String!) { quiz(name: $name) { url qrCode items { url } } }"
    quiz = serve(base_url="https://riddles.example/class")(query, name=published.name)
    assert quiz["url"] == f"https://riddles.example/class/play/{published.link}"
    assert quiz["items"][0]["url"] == f"{quiz['url']}?riddle={published.items[0].id}"
    assert quiz["qrCode"] != editor(query, name=published.name)["qrCode"]


@pytest.mark.parametrize(
    ("base_url", "reachable"),
    [("http://localhost:1", False), ("http://[::1]:1", False), ("http://192.168.1.2:1", True)],
)
def test_phones_cannot_reach_loopback(base_url, reachable):
    assert ServerOptions(token="t", base_url=base_url).reachable_by_phones == reachable
