from pathlib import Path

import click

from ..engine import Store
from ..engine.rdf import export_rdf
from .shared import collection_option, say


@click.command("rdf")
@collection_option
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="Its suffix chooses the format: .ttl, .nt, .rdf or .jsonld.",
)
def command(collection: str, output: Path) -> None:
    """Export a collection as RDF: concepts, facts, their sources, and topic markers."""
    with Store() as store:
        triples = export_rdf(store, collection, output)
    say(f"Wrote {triples:,} triples to {output}.")
