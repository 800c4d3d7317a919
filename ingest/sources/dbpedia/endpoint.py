"""Asks a SPARQL endpoint, which cuts long results without saying so in the status or the body."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from string import Template
from typing import Any

from SPARQLWrapper import JSON, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from .... import progress
from ....errors import BadInput, DownloadFailed
from ... import services
from .statements import Statement, from_json

Row = dict[str, dict[str, Any]]

_ROWS_A_PAGE = 2_000
_RESOURCES_A_QUERY = 20
_RDF_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"

# Virtuoso refuses to sort past 10,000 rows, so members are paged by their last key.
_MEMBERS = Template("""SELECT DISTINCT ?s
WHERE { ?s <$predicate> <$group> . FILTER(STR(?s) > "$after") }
ORDER BY STR(?s) LIMIT $size""")
# A digest gives long texts a fixed order, at little cost.
_STATEMENTS = Template("""PREFIX dbo: <http://dbpedia.org/ontology/>
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
SELECT DISTINCT ?s ?p ?o WHERE {
  {
    VALUES ?s { $resources } ?s ?p ?o .
    FILTER(?p IN (rdfs:label, rdfs:comment)
      || (?p = rdf:type && STRSTARTS(STR(?o), "http://dbpedia.org/ontology/"))
      || (STRSTARTS(STR(?p), "http://dbpedia.org/ontology/") && !CONTAINS(STR(?p), "Link")))
    FILTER(isIRI(?o) || LANG(?o) = "" || LANGMATCHES(LANG(?o), "en"))
  } UNION {
    VALUES ?o { $resources } VALUES ?p { dbo:wikiPageRedirects } ?s ?p ?o
  }
} ORDER BY ?s ?p MD5(STR(?o)) LIMIT $size OFFSET $offset""")


@dataclass
class Endpoint:
    address: str
    contact: str | None = None
    page_size: int = _ROWS_A_PAGE
    """Shrinks until the endpoint stops cutting pages."""

    def instances(self, class_: str) -> Iterator[str]:
        return self._members(_RDF_TYPE, class_)

    def category_members(self, category: str, depth: int) -> Iterator[str]:
        """Categories form cycles, and a resource may be in several."""
        queue, seen = [(category, 0)], {category}
        for current, level in queue:
            for member in self._members("http://purl.org/dc/terms/subject", current):
                if member not in seen:
                    seen.add(member)
                    yield member
            if level < depth:
                below = set(self._members("http://www.w3.org/2004/02/skos/core#broader", current))
                queue += [(child, level + 1) for child in sorted(below - seen)]
                seen |= below
            services.check_size(category, len(seen))

    def statements(self, resources: Sequence[str]) -> Iterator[Statement]:
        """What is said of the resources in English, and the redirects that lead to them."""
        for start in range(0, len(resources), _RESOURCES_A_QUERY):
            progress.report("Reading DBpedia", start, len(resources))
            # Whole addresses, because a prefixed name breaks on an apostrophe or a bracket.
            batch = " ".join(f"<{key}>" for key in resources[start : start + _RESOURCES_A_QUERY])

            def query(rows: Sequence[Row], size: int, batch: str = batch) -> str:
                return _STATEMENTS.substitute(resources=batch, size=size, offset=len(rows))

            for row in self._rows(query):
                yield from_json(row["s"]["value"], row["p"]["value"], row["o"])

    def _members(self, predicate: str, group: str) -> Iterator[str]:
        def query(rows: Sequence[Row], size: int) -> str:
            services.check_size(group, len(rows))
            last = rows[-1]["s"]["value"] if rows else ""
            after = last.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
            return _MEMBERS.substitute(predicate=predicate, group=group, after=after, size=size)

        return (row["s"]["value"] for row in self._rows(query))

    def _rows(self, query: Callable[[Sequence[Row], int], str]) -> Iterator[Row]:
        """Every row. `query` asks for a page of a given size, after the rows so far."""
        rows: list[Row] = []
        while True:
            text = query(rows, self.page_size)
            page, cut = services.call(self.address, lambda text=text: self._select(text))
            if cut:
                if self.page_size == 1:
                    raise DownloadFailed(
                        f"{self.address} cuts even the smallest result short ({cut}), so nothing "
                        "was loaded. Try later, or load a dump."
                    )
                self.page_size = max(1, min(self.page_size // 4, len(page) - 1 or self.page_size))
                continue
            if page and page == rows[-len(page) :]:
                raise BadInput(f"{self.address} sends the same page of results again and again.")
            rows += page
            yield from page
            if len(page) < self.page_size:
                return

    def _select(self, query: str) -> tuple[list[Row], str | None]:
        """The rows, and the sign that they are not all, if there is one."""
        client = SPARQLWrapper(
            self.address, returnFormat=JSON, agent=services.user_agent(self.contact)
        )
        client.setTimeout(services.TIMEOUT_SECONDS)
        client.setQuery(query)
        try:
            response: Any = client.query().response
        except SPARQLWrapperException as error:
            cause = " ".join(str(error).split())[:300]
            raise DownloadFailed(f"{self.address} refused a query. {cause}") from error
        signs = {
            "a row limit": "X-SPARQL-MaxRows" in response.headers,
            "a time limit": response.headers.get("X-SQL-State", "").strip() == "S1TAT",
            "HTTP 206": response.status == 206,
        }
        try:
            rows = services.read_json(response, self.address)["results"]["bindings"]
        except (KeyError, TypeError) as error:
            raise BadInput(f"{self.address} did not answer as a SPARQL endpoint does.") from error
        return rows, next((sign for sign, is_there in signs.items() if is_there), None)
