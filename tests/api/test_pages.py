"""The editor's and the player's pages, in a real browser."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from riddlegraph.engine import quizzes, review

SAMPLES = Path(__file__).with_name("samples")
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
AWKWARD = ["Is 1+1:=2 {really}?", "a~b#c", "<script>document.title='run'</script>", "=SUM(A1)"]

expect.set_options(timeout=15_000)


@pytest.fixture
def open_page(chromium, editor):
    """Opens an address in a new profile. No page may throw, or call another host."""
    contexts, faults = [], []

    def check_host(request):
        if not request.url.startswith((editor.url, "data:", "blob:")):
            faults.append(request.url)

    def open_page(url, size=DESKTOP, **options):
        contexts.append(chromium.new_context(viewport=size, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", check_host)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_editor(open_page, editor):
    def open_editor(route="", **options):
        page = open_page(f"{editor.url}/#token={editor.token}", **options)
        expect(page.get_by_role("heading", name="Add material")).to_be_visible()
        assert editor.token not in page.url
        if route:
            page.goto(f"{editor.url}/#/{quote(route)}")
            expect(page.get_by_role("heading", level=1)).to_have_text(route.partition("/")[2])
        return page

    return open_editor


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, riddle):
    if riddle.choices:
        press(page, riddle.answer)
    else:
        page.get_by_label("Your guess").fill(riddle.answer.lower())
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Right!")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "source", "after_the_answer"),
    [
        ("planets.md", "document", "Why"),
        ("gallery.csv", "museum", "Related exhibits"),
        ("characters.txt", "characters", "Its parts"),
    ],
)
def test_a_file_becomes_a_quiz_that_is_played_to_its_end(
    open_editor, open_page, store, collection, quiz_name, file, source, after_the_answer
):
    page = open_editor()
    page.get_by_label("Drop a file here").set_input_files(SAMPLES / file)
    page.get_by_label("What is it?").select_option(source)
    page.get_by_role("combobox", name="Collection").fill(collection)
    page.get_by_label("Licence or credit").fill("CC0, model-written")
    press(page, "Load")
    outcome = page.locator("main > [role=status]")
    outcome.locator("h2, .bad").wait_for(timeout=800_000)  # It may have to download a model.
    assert "concepts" in outcome.inner_text()
    page.get_by_role("link", name="Open the collection").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(collection)
    assert_accessible(page)

    press(page, "Make a quiz")
    page.get_by_label("Name", exact=True).fill(quiz_name)
    page.get_by_label("How many").fill("3")
    press(page, "Make the quiz")
    expect(page.get_by_role("article")).to_have_count(3)
    page.keyboard.type("aaa")
    expect(page.get_by_text("3 of 3 riddles approved")).to_be_visible()
    assert_accessible(page)
    press(page, "Publish")
    press(page, "Make the link")
    expect(page.get_by_text("Phones cannot open this link")).to_be_visible()
    expect(page.get_by_alt_text("QR code")).to_have_js_property("complete", True)

    phone = open_page(page.get_by_role("dialog").get_by_role("link").inner_text(), PHONE)
    first, second, third = (item.riddle for item in quizzes.quiz_named(store, quiz_name).items)
    expect(phone.get_by_role("heading", name="Riddle 1 of 3")).to_be_visible()
    assert phone.locator("main").inner_text().count(first.answer) == bool(first.choices)
    assert_accessible(phone)
    answer(phone, first)
    expect(phone.get_by_role("heading", name=after_the_answer)).to_be_visible()
    expect(phone.locator("blockquote").first).to_contain_text(first.clues[0].source.sentence)
    expect(phone.locator("blockquote").first).to_contain_text("CC0, model-written")
    assert_accessible(phone)
    phone.reload()
    press(phone, "Give up")
    expect(phone.locator(".answer")).to_have_text(second.answer)
    press(phone, "Next riddle")
    answer(phone, third)
    press(phone, "See your score")
    expect(phone.get_by_text("20 out of 30")).to_be_visible()

    press(page, "Close")
    press(page, "Refresh")
    expect(page.locator(".missed").first).to_have_text(f"{second.answer}1 of 1 missed")


def test_a_player_takes_a_hint_guesses_wrong_and_ends_with_a_lesson(open_page, editor, published):
    page = open_page(quizzes.play_url(editor.url, published.link), PHONE, color_scheme="dark")
    elephant = published.items[0].riddle
    page.get_by_role("button", name="Take a hint").click()
    expect(page.get_by_role("status")).to_have_text(f"Hint: {elephant.hints[0]}")
    page.get_by_label("Your guess").fill("zebra")
    press(page, "Guess")
    expect(page.get_by_role("alert")).to_contain_text("Not “zebra”")
    assert "elephant" not in page.content().lower()
    assert_accessible(page)
    answer(page, elephant)
    for _ in published.items[1:]:
        press(page, "Next riddle")
        press(page, "Give up")
    press(page, "See your score")
    expect(page.get_by_text("5 out of 30")).to_be_visible()

    press(page, "Lesson on Elephant")
    expect(page.get_by_role("heading", name="Study the examples")).to_be_visible()
    assert_accessible(page)
    press(page, "Sort new statements")
    for _ in range(page.locator("#steps span").count()):
        press(page, "Yes")
        expect(page.get_by_role("status")).to_contain_text(re.compile("Right. Yes|Not quite. No"))
        press(page, "Next")
    expect(page.get_by_role("heading", name="Sorted right")).to_be_visible()


def test_a_riddle_has_its_own_link_and_a_dead_link_says_so(open_page, editor, published):
    page = open_page(quizzes.play_url(editor.url, published.link, published.items[1].id), PHONE)
    expect(page.get_by_role("heading", name="Riddle 2 of 3")).to_be_visible()
    page.goto(quizzes.play_url(editor.url, "no-such-link"))
    expect(page.get_by_text("No quiz is published at this link")).to_be_visible()


def test_the_keyboard_alone_edits_swaps_rejects_and_reorders(open_editor, store, published):
    page = open_editor(f"quiz/{published.name}")
    cards = page.get_by_role("article")
    page.keyboard.press("e")
    assert_accessible(page)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("I am an elephant.\n")
    expect(cards.first).to_contain_text("Clue 1 gives the answer away.")
    page.keyboard.type("js")
    expect(cards).to_have_count(4)
    page.keyboard.type("ju")
    expect(cards.nth(1)).to_contain_text("2. Octopus")
    page.keyboard.type("r")
    expect(cards.nth(1)).to_contain_text("Rejected")
    items = quizzes.quiz_named(store, published.name).items
    assert [(item.riddle.answer, item.review, item.edited) for item in items] == [
        ("Elephant", "pending", True),
        ("Octopus", "rejected", False),
        ("Giraffe", "pending", False),
        ("Giraffe", "rejected", False),
    ]


def test_a_second_editors_wording_is_shown_before_it_is_replaced(open_editor, store, published):
    page = open_editor(f"quiz/{published.name}")
    page.keyboard.press("e")
    theirs = review.edit(store, published, published.items[0].id, hints=["Their hint."])
    page.get_by_label("Hint 1").fill("My hint.")
    press(page, "Save and check")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Their hint.")
    assert quizzes.quiz_named(store, published.name).version == theirs.version
    expect(page.get_by_label("Hint 1")).to_have_value("My hint.")


def test_awkward_text_stays_text(open_editor, open_page, editor, store, published):
    item = published.items[0]
    clues = [" ".join(AWKWARD), *(clue.text for clue in item.riddle.clues[1:])]
    review.edit(store, published, item.id, clues=clues, choices=[*AWKWARD, item.riddle.answer])
    desk = open_editor(f"quiz/{published.name}", size=PHONE)
    phone = open_page(quizzes.play_url(editor.url, published.link), PHONE)
    for page in desk, phone:
        for text in (*AWKWARD, clues[0]):
            expect(page.get_by_text(text, exact=text in AWKWARD).first).to_be_visible()
        assert page.locator("main script").count() == 0
        assert_accessible(page)
    press(desk, "Export")
    desk.get_by_label("Format").select_option("json")
    with desk.expect_download() as download:
        press(desk, "Download")
    assert json.dumps(clues[0]) in download.value.path().read_text("utf-8")


def test_concepts_are_searched_and_their_neighbours_followed(open_editor, animals):
    page = open_editor(f"collection/{animals}")
    page.get_by_label("Search").fill("eleph")
    expect(page.get_by_text("1 match")).to_be_visible()
    page.locator(".names").get_by_role("button", name="Elephant").click()
    expect(page.get_by_role("row", name="trunk").first).to_contain_text("marker")
    with page.expect_popup() as lesson:
        page.get_by_role("link", name="Teach the lesson").click()
    expect(lesson.value.get_by_role("heading", name="A lesson on Elephant")).to_be_visible()
    neighbour = page.get_by_role("group", name="Neighbours of Elephant").get_by_role("button").first
    name = neighbour.locator("title").text_content()
    neighbour.press("Enter")
    expect(page.get_by_role("heading", level=2)).to_have_text(name)


def test_without_the_token_the_editors_page_asks_for_it(open_page, editor):
    page = open_page(editor.url)
    page.get_by_label("The editor's token").fill(editor.token)
    assert_accessible(page)
    press(page, "Sign in")
    expect(page.get_by_role("heading", name="Add material")).to_be_visible()
    assert_accessible(page)


def test_graphiql_opens_signed_in_with_an_example_that_runs(open_page, editor, animals):
    page = open_page(f"{editor.url}/graphql#token={editor.token}")
    page.get_by_role("button", name="Execute query").click(timeout=300_000)
    # Only the editor gets data: this server is not public.
    expect(page.locator(".result-window")).to_contain_text('"riddles": [')


def test_another_sites_page_cannot_use_a_signed_in_editors_browser(open_editor, editor):
    page = open_editor()
    other_site = page.context.new_page()
    other_site.goto(f"{editor.url.replace('127.0.0.1', 'localhost')}/health")
    attempt = """([url, type]) => fetch(url, {method: "POST", credentials: "include",
      headers: {"Content-Type": type}, body: '{"query": "{ ping }"}'})
      .then(r => r.text(), e => e.name)"""
    for media_type in "application/json", "text/plain":
        assert other_site.evaluate(attempt, [f"{editor.url}/graphql", media_type]) == "TypeError"
