"""The sample texts here and in samples/ are model-written."""

import html
import io
import textwrap
from pathlib import Path

import docx
import pptx
import pytest
from pypdf import PdfWriter

from riddlegraph.errors import BadInput, LimitExceeded
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.document import Document
from riddlegraph.ingest.sources.document.headings import concept_name

HANDOUT = Path(__file__).with_name("samples") / "restless-earth.txt"
TITLE = "Life in Cold Places"
SECTIONS = {
    "Walruses": "Walruses are large marine mammals that live on the floating ice of the Arctic "
    "Ocean. They have two long tusks, and they find clams on the sea bed with their whiskers.",
    "The Emperor Penguin": "The emperor penguin is the tallest of all penguins. It breeds in "
    "Antarctica during the winter, and it can dive deeper than any other bird in the world.",
    "What is a narwhal?": "It is a small whale with a single spiral tusk, which is really a tooth. "
    "Narwhals spend the winter under thick ice, and they breathe through narrow cracks in it.",
}
GLOSSARY = {
    "Blubber": "a thick layer of fat that lies under the skin of whales and seals, stores their "
    "energy and keeps them warm in water that is close to freezing.",
    "Tundra": "a cold plain with no trees.",
}
EXERCISE = "Walruses are birds that nest in trees."
EXPECTED = {
    **dict(zip(["Walrus", "Emperor penguin", "Narwhal"], SECTIONS.values(), strict=True)),
    **{term: f"{term}: {definition}" for term, definition in GLOSSARY.items()},
}
OUTLINE = [
    *((heading, [text]) for heading, text in SECTIONS.items()),
    ("Glossary", [f"{term}: {definition}" for term, definition in GLOSSARY.items()]),
    ("True or false?", [EXERCISE]),
]


def read(path, reading=None):
    return {record.name: record for record in Document().read(path, reading or Reading())}


def texts(path):
    return {name: record.text for name, record in read(path).items()}


def from_markdown(tmp_path, text):
    (path := tmp_path / "notes.md").write_text(textwrap.dedent(text))
    return read(path)


def as_html(glossary="<p><b>{}</b>: {}</p>", around="{}"):
    parts = [f"<!doctype html><nav>Home: back to the start</nav><h1>{TITLE}</h1>"]
    for heading, lines in OUTLINE:
        entries = around.format("".join(glossary.format(*entry) for entry in GLOSSARY.items()))
        body = entries if heading == "Glossary" else f"<p>{html.escape(lines[0])}</p>"
        parts.append(f"<h2>{heading}</h2>{body}")
    return "".join(parts)


TABLE = as_html("<tr><td width=120>{}<td>{}", "<table><tr><td>Term<td>Definition{}</table>")


def as_text(heading="{}", width=10_000):
    parts = [heading.format(TITLE)]
    for title, lines in OUTLINE:
        parts.append("\n".join([heading.format(title), *(textwrap.fill(x, width) for x in lines)]))
    return "\n\n".join(parts)


def as_docx(styled):
    document = docx.Document()
    document.add_heading(TITLE, 0)
    for heading, lines in OUTLINE:
        document.add_paragraph(heading, "Heading 1" if styled else None)
        if heading == "Glossary" and styled:
            for row, entry in zip(document.add_table(2, 2).rows, GLOSSARY.items(), strict=True):
                row.cells[0].text, row.cells[1].text = entry
        else:
            for line in lines:
                document.add_paragraph(line)
    document.save(content := io.BytesIO())
    return content.getvalue()


def as_pptx():
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[0]).shapes.title.text = TITLE
    for heading, lines in OUTLINE:
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = heading, "\n".join(lines)
    deck.save(content := io.BytesIO())
    return content.getvalue()


SAVED = {
    "plain.txt": lambda: as_text().encode(),
    "wrapped.txt": lambda: as_text(width=72).replace("\n", "\r\n").encode("utf-16"),
    "underlined.txt": lambda: as_text("{}\n=====").encode(),
    "notes.md": lambda: as_text("## {}", 80).encode(),
    "page.html": lambda: as_html().encode(),
    "list.html": lambda: as_html("<dt>{}<dd>{}", "<dl>{}</dl>").encode(),
    "table.html": TABLE.encode,
    "styled.docx": lambda: as_docx(styled=True),
    "unstyled.docx": lambda: as_docx(styled=False),
    "slides.pptx": as_pptx,
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_a_handout_gives_the_same_concepts(tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name]())
    assert texts(tmp_path / name) == EXPECTED


@pytest.mark.parametrize(
    ("page", "style"),
    [
        (as_html(), ""),
        (TABLE, ""),
        (TABLE, "td { vertical-align: top }"),
        (TABLE, "td { vertical-align: bottom; padding: 3px }"),
        (as_html(), "h1, h2 { font-size: inherit } p { margin: 0; text-align: justify }"),
        (as_html(), "body { columns: 2 }"),
        (as_html(), "@page { size: 210mm 99mm }"),
    ],
    ids=[
        "plain",
        "table",
        "terms at top",
        "terms at foot",
        "bold headings",
        "two columns",
        "several pages",
    ],
)
def test_so_does_a_pdf_with_running_heads(tmp_path, chromium, page, style):
    tab = chromium.new_page()
    tab.set_content(f"{page}<style>nav {{ display: none }} {style}</style>")
    tab.pdf(
        path=tmp_path / "printed.pdf",
        margin=dict.fromkeys(["top", "bottom", "left", "right"], "20mm"),
        prefer_css_page_size=True,
        display_header_footer=True,
        header_template="<span></span>",
        footer_template='<div style="font-size: 8px">Page <span class="pageNumber"></span></div>',
    )
    assert texts(tmp_path / "printed.pdf") == EXPECTED


def test_plain_prose_gives_each_recurring_thing_its_own_sentences():
    found = texts(HANDOUT)
    assert len(found) >= 20
    assert found["Slate"] == (
        "Slate is a grey rock that begins as mud. It splits into thin, flat sheets.\n\n"
        "Slate keeps out water, so it is used to cover roofs."
    )
    assert found.keys().isdisjoint({"Scientist", "People", "Handout", "Ground"})
    source = " ".join(HANDOUT.read_text("utf-8").split())
    assert all(part in source for text in found.values() for part in text.split("\n\n"))


def test_a_noun_that_points_back_is_not_a_concept(tmp_path):
    chile = "Chile is a country in South America. The capital is a city called Santiago."
    peru = "Peru is a country on the Pacific. The country has a dry coast. It grows potatoes."
    found = from_markdown(tmp_path, f"{chile}\n\n{peru}")
    assert {name: " ".join(r.text.split()) for name, r in found.items()} == {
        "Chile": chile,
        "Peru": peru,
    }


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("2.1 WHAT ARE VOLCANOES?", "Volcano"),
        ("Chapter 3: Red Blood Cells", "Red blood cell"),
        ("Mars", "Mars"),
        ("Physics", "Physics"),
        ("DNA", "DNA"),
        ("Marie Curie (1867-1934)", "Marie Curie (1867-1934)"),
        ("Why the sky is blue", None),
        ("Key facts", None),
    ],
)
def test_a_heading_gives_a_name(heading, name):
    assert concept_name(heading) == name


def test_aspects_belong_to_the_concept_above_them(tmp_path):
    found = from_markdown(
        tmp_path,
        """
        # 1. OTTERS
        ## Habitat
        They live beside rivers.
        ## How they hunt
        They feel for fish with their whiskers.
        # Badgers (continued)
        ## Habitat
        Badgers live in setts. Cubs are born blind. Cubs stay underground.
        # The Thames
        The Thames is a river.
        """,
    )
    assert list(found) == ["Otter", "Badger", "Thames"]
    assert found["Otter"].text.split("\n\n") == [
        "They live beside rivers.",
        "They feel for fish with their whiskers.",
    ]


def test_notes_without_a_subject_are_worded_and_cited_as_written(tmp_path):
    found = from_markdown(
        tmp_path,
        """
        # Octopus
        - Has three hearts
        - Found in coral reefs
        - Diet: crabs
        - Sharks eat it
        - Note: ask your teacher
        # Key terms
        **Hibernation** – when an animal sleeps through the winter
        """,
    )
    assert {fact.clue: fact.sentence for fact in found["Octopus"].facts} == {
        "I have three hearts.": "Has three hearts",
        "I am found in coral reefs.": "Found in coral reefs",
        "I eat crabs.": "Diet: crabs",
    }
    assert [fact.clue for fact in found["Hibernation"].facts] == [
        "I happen when an animal sleeps through the winter."
    ]


def test_a_folder_is_read_whole_and_what_is_left_out_is_counted(tmp_path):
    (tmp_path / "week 2").mkdir()
    (tmp_path / "week 2" / "b.txt").write_text("Tundra: a cold plain with no trees.")
    (tmp_path / "a.md").write_text("Blubber: a thick layer of fat.")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    (tmp_path / "~$open.docx").write_bytes(b"\0")
    (scan := PdfWriter()).add_blank_page(595, 842)
    scan.write(tmp_path / "scan.pdf")
    assert list(read(tmp_path, reading := Reading())) == ["Blubber", "Tundra"]
    assert [o.examples for o in reading.omissions.values()] == [["photo.jpg"], ["scan.pdf, page 1"]]


def test_a_document_past_the_limits_is_refused(tmp_path):
    writer = PdfWriter()
    for _ in range(1001):
        writer.add_blank_page(10, 10)
    writer.write(tmp_path / "long.pdf")
    (tmp_path / "long.txt").write_text("word " * 500_000)
    with pytest.raises(LimitExceeded, match="1,000 pages"):
        read(tmp_path / "long.pdf")
    with pytest.raises(LimitExceeded, match="2,000,000 characters"):
        read(tmp_path / "long.txt")


def locked_pdf():
    (writer := PdfWriter()).add_blank_page(595, 842)
    writer.encrypt("secret", algorithm="AES-256")
    writer.write(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", lambda: b"%PDF-1.7\n1 0 obj", "cut short or damaged"),
        ("a.pdf", locked_pdf, "has a password"),
        ("a.docx", lambda: as_docx(styled=True)[:5000], "cut short or damaged"),
        ("a.doc", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Office format"),
        ("a.rtf", lambda: b"{\\rtf1 Hello}", "is not PDF, DOCX"),
        ("a.png", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08", "not text"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content())
    with pytest.raises(BadInput, match=f"{name}.*{cause}"):
        read(tmp_path / name)
