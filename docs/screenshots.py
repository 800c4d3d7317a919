"""Retakes the pictures in docs/classroom.md, from a Neo4j and a server of its own."""

# Pyright sees this checkout as a folder, and not under the name that it is installed by.
# pyright: reportMissingImports=false

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from riddlegraph.engine import Store, quizzes, review
from riddlegraph.engine.demo import load_starter
from riddlegraph.engine.load import ingest
from riddlegraph.graph.quizzes import Quiz

IMAGES = Path(__file__).with_name("images")
COMMAND = Path(sys.executable).with_name("riddlegraph")
MARGIN = 24


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NEO4J_URI", None)
        os.environ["RIDDLEGRAPH_HOME"] = home
        server = subprocess.Popen([COMMAND, "serve", "--port=0"], stdout=subprocess.PIPE, text=True)
        try:
            assert server.stdout
            signed_in_url = server.stdout.readline().split()[-1]
            animals, characters = make_quizzes()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                editor(browser, signed_in_url, animals)
                player(browser, signed_in_url.partition("#")[0], animals, characters)
        finally:
            server.terminate()
            server.wait()
            subprocess.run([COMMAND, "stop"], check=True)


def make_quizzes() -> tuple[Quiz, Quiz]:
    with Store() as store:
        load_starter(store)
        ingest(store, "characters", collection="characters")
        names = ["Octopus", "Elephant", "Penguin", "Camel", "Bat"]
        animals, _ = quizzes.create_quiz(
            store, "Animals, week 3", "animals", names, count=None, choices=3, seed=1
        )
        animals = review.decide(store, animals, [animals.items[0].id], "approved")
        characters, _ = quizzes.create_quiz(
            store, "Characters", "characters", [*"休明林"], count=None, seed=1
        )
        return animals, quizzes.publish(store, characters)


def editor(browser: Browser, signed_in_url: str, quiz: Quiz) -> None:
    page = browser.new_page(viewport={"width": 1200, "height": 800})
    page.goto(signed_in_url)
    page.get_by_role("link", name="animals 40").click()
    page.get_by_role("button", name="Octopus").first.click()
    page.get_by_role("heading", name="Octopus").wait_for()
    save(picture(page), "concepts")
    page.get_by_role("link", name=quiz.name).click()
    page.get_by_role("article").nth(1).evaluate("card => card.focus({preventScroll: true})")
    save(picture(page), "editor")


def player(browser: Browser, base_url: str, animals: Quiz, characters: Quiz) -> None:
    with Store() as store:
        animals = quizzes.publish(store, animals)
    width, height = 375, 760
    page = browser.new_page(viewport={"width": width, "height": height})
    page.goto(quizzes.play_url(base_url, animals.link or ""))
    page.get_by_role("button", name="Take a hint").click()
    page.get_by_text("Hint:").wait_for()
    screens = [picture(page)]
    page.get_by_role("button", name=animals.items[0].riddle.answer).click()
    page.get_by_role("heading", name="Why").wait_for()
    screens.append(picture(page))
    page.goto(quizzes.play_url(base_url, characters.link or ""))
    page.get_by_label("Your guess").fill(characters.items[0].riddle.answer)
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Its parts").wait_for()
    screens.append(picture(page))
    sheet = Image.new("RGB", (3 * width + 4 * MARGIN, height + 2 * MARGIN), "#dcd6c6")
    for place, screen in enumerate(screens):
        sheet.paste(screen, (MARGIN + place * (width + MARGIN), MARGIN))
    save(sheet, "player")


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(image: Image.Image, name: str) -> None:
    image.save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
