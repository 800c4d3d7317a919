"""The opening section of Wikipedia articles, through the MediaWiki API."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlencode, urljoin
from urllib.request import Request, urlopen

from ... import progress
from ...errors import BadInput, BadRequest
from ...graph.nouns import Record
from .. import services
from ..files import read_text
from ..files.parsing import parse_json
from ..source import Input, Reading, Source, option

API = "https://en.wikipedia.org/w/api.php"
LICENCE = "CC BY-SA 4.0"
CONTACT_HELP = "Your e-mail or web address. Wikipedia serves callers who give one much faster."

_TITLES_A_REQUEST = 20  # The API gives no more extracts than this at once.
_ARTICLE, _CATEGORY = 0, 14


class Article(NamedTuple):
    title: str
    text: str
    aliases: tuple[str, ...]


@dataclass(frozen=True)
class Wiki:
    api: str = API
    contact: str | None = None

    def articles(self, titles: Sequence[str], reading: Reading) -> Iterator[Article]:
        """The article for each title, with redirects followed. The others are counted."""
        for title in titles:
            if "|" in title:
                reading.skip("Wikipedia has no page of this name", title)
        titles = [title for title in titles if "|" not in title]
        for start in range(0, len(titles), _TITLES_A_REQUEST):
            progress.report("Reading Wikipedia", start, len(titles))
            parts = self._query(
                titles="|".join(titles[start : start + _TITLES_A_REQUEST]),
                prop="extracts|pageprops|redirects",
                redirects=1,
                exintro=1,
                explaintext=1,
                exlimit="max",
                ppprop="disambiguation",
                rdprop="title|fragment",
                rdnamespace=_ARTICLE,
                rdlimit="max",
            )
            yield from _articles(parts, reading)

    def members(self, category: str, depth: int) -> Iterator[str]:
        """The titles in a category and, `depth` levels down, in its subcategories."""
        queue, seen = [(category, 0)], {category}
        for title, level in queue:
            kinds = "page|subcat" if level < depth else "page"
            parts = self._query(list="categorymembers", cmtitle=title, cmtype=kinds, cmlimit="max")
            for member in (member for part in parts for member in part.get("categorymembers", ())):
                if member["title"] in seen:
                    continue
                seen.add(member["title"])
                services.check_size(category, len(seen))
                if member["ns"] == _CATEGORY and level < depth:
                    queue.append((member["title"], level + 1))
                elif member["ns"] == _ARTICLE:
                    yield member["title"]

    def address(self, title: str) -> str:
        return urljoin(self.api, "/wiki/" + quote(title.replace(" ", "_"), safe="/:,()'!*"))

    def _query(self, **parameters: str | int) -> Iterator[dict[str, Any]]:
        """Each part of a reply that the API sends in several."""
        fixed = {"action": "query", "format": "json", "formatversion": 2, "maxlag": 5}
        steps: list[dict[str, Any]] = [{}]
        for step in steps:
            url = f"{self.api}?{urlencode(fixed | parameters | step)}"
            reply = services.call(self.api, lambda url=url: self._get(url))
            yield reply.get("query", {})
            if following := reply.get("continue"):
                if following in steps:
                    raise BadInput(f"{self.api} sends the same part of its reply again and again.")
                steps.append(following)

    def _get(self, url: str) -> dict[str, Any]:
        request = Request(url, headers={"User-Agent": services.user_agent(self.contact)})
        response = urlopen(request, timeout=services.TIMEOUT_SECONDS)
        reply = services.read_json(response, self.api)
        if not isinstance(reply, dict):
            raise BadInput(f"{self.api} is not a MediaWiki API.")
        # A refusal comes with HTTP 200.
        error = reply.get("error", {})
        if error and error.get("code") in ("maxlag", "ratelimited"):
            raise services.Busy(error["code"], response.headers)
        if error:
            raise BadInput(f"{self.api} refused the request: {error.get('info', error)}")
        return reply


@dataclass(frozen=True, kw_only=True)
class Wikipedia(Source):
    """The opening section of Wikipedia articles: by title, by category, or from saved replies."""

    licence = LICENCE

    title: tuple[str, ...] = option("An article's title or address. Repeat it.", (), remote=True)
    category: tuple[str, ...] = option("A category of articles. Repeat it.", (), remote=True)
    depth: int = option("Levels of subcategories to include.", 0, remote=True)
    limit: int | None = option("Take only this many from each category.", remote=True)
    api: str = option("The address of the wiki's API.", API, remote=True)
    contact: str | None = option(CONTACT_HELP, remote=True)

    def inputs(self, paths: Sequence[Path]) -> Iterable[Input]:
        if not (paths or self.title or self.category):
            raise BadRequest("Name articles with --title, or a category with --category.")
        services.check_extent(self.depth, self.limit)
        if paths:
            yield from super().inputs(paths)
        if titles := sorted({page_title(title) for title in self.title}):
            name = services.query_name(self.api, "titles", titles)
            yield Input(name, lambda reading: self._records(titles, reading))
        for category in dict.fromkeys(map(category_title, self.category)):
            name = services.query_name(self.api, "category", [category])
            yield Input(name, lambda reading, category=category: self._category(category, reading))

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        """A reply to `action=query&prop=extracts&explaintext=1`, saved as JSON."""
        try:
            articles = list(_articles([parse_json(read_text(path), path.name)["query"]], reading))
        except (BadInput, KeyError, TypeError, AttributeError) as error:
            raise BadInput(
                f"{path.name} is not a saved reply from Wikipedia's API. "
                "To fetch articles, name them with --title."
            ) from error
        return map(self._record, articles)

    def _category(self, category: str, reading: Reading) -> Iterator[Record]:
        titles = list(
            islice(Wiki(self.api, self.contact).members(category, self.depth), self.limit)
        )
        if not titles:
            raise BadInput(
                f"{category} has no articles. Check its spelling, or include its subcategories "
                "with --depth."
            )
        return self._records(titles, reading)

    def _records(self, titles: Sequence[str], reading: Reading) -> Iterator[Record]:
        return map(self._record, Wiki(self.api, self.contact).articles(titles, reading))

    def _record(self, article: Article) -> Record:
        address = Wiki(self.api).address(article.title)
        return Record(
            key=address, name=article.title, aliases=article.aliases, text=article.text, url=address
        )


def page_title(name: str) -> str:
    """A title as MediaWiki spells it, from a name or from the address of a page or a resource."""
    if name.startswith(("http://", "https://")):
        name = unquote(name.partition("#")[0].split("/", 4)[-1])
    name = " ".join(name.replace("_", " ").split())
    return name[:1].upper() + name[1:]


def category_title(name: str) -> str:
    return "Category:" + page_title(page_title(name).removeprefix("Category:"))


def is_list(title: str) -> bool:
    return title.startswith(("List of ", "Lists of ", "Outline of ", "Glossary of ", "Index of "))


def _articles(parts: Iterable[dict[str, Any]], reading: Reading) -> Iterator[Article]:
    pages: dict[str, dict[str, Any]] = defaultdict(dict)
    aliases: dict[str, set[str]] = defaultdict(set)
    for part in parts:
        # A redirect to a section is the name of something else.
        for redirect in part.get("redirects", ()):
            if "tofragment" not in redirect:
                aliases[redirect["to"]].add(redirect["from"])
        found = part.get("pages", ())
        for page in found.values() if isinstance(found, dict) else found:
            pages[page["title"]] |= page
            redirects = page.get("redirects", ())
            aliases[page["title"]] |= {r["title"] for r in redirects if "fragment" not in r}
    for title, page in pages.items():
        if "missing" in page or "invalid" in page:
            reading.skip("Wikipedia has no page of this name", title)
        elif "disambiguation" in page.get("pageprops", ()):
            reading.skip("it is a disambiguation page", title)
        elif is_list(title):
            reading.skip("it is a list, not one thing", title)
        elif text := page.get("extract", "").strip():
            yield Article(title, text, tuple(sorted(aliases[title])))
        else:
            reading.skip("its page has no opening text", title)
