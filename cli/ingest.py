import dataclasses
import inspect
import typing
from pathlib import Path
from typing import Any

import click

from ..engine import Store
from ..engine.load import IngestReport, Source, ingest, source_class, source_names
from .omissions import print_omissions
from .shared import collection_option, extractor_options, json_option, print_json, say


class _Sources(click.Group):
    """A command for each installed source, with the source's fields as its options."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return source_names()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        return _source_command(cmd_name, source_class(cmd_name))


command = _Sources("ingest", help="Load a source into a collection, all or nothing.")


def print_report(report: IngestReport) -> None:
    say(
        f"Read {report.read:,} records: {report.added:,} added, {report.changed:,} changed, "
        f"{report.unchanged:,} unchanged, {report.removed:,} removed, with {report.facts:,} new "
        f"facts. {report.collection!r} has {report.concepts:,} concepts."
    )
    print_omissions(report.skipped)
    for note in report.notes:
        say(note)


def _source_command(name: str, source: type[Source]) -> click.Command:
    @click.command(name, help=inspect.getdoc(source))
    @click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[FILE]...")
    @collection_option
    @click.option(
        "--as", "input_name", metavar="NAME", help="Know the input by this, not its path."
    )
    @click.option("--licence", "--license", "licence", help="The licence that clues will cite.")
    @extractor_options
    @json_option
    def run(files: tuple[Path, ...], as_json: bool, **options: Any) -> None:
        own = {field.name: options.pop(field.name) for field in dataclasses.fields(source)}
        with Store() as store:
            report = ingest(store, source(**own), files, **options)
        (print_json if as_json else print_report)(report)

    hints = typing.get_type_hints(source)
    run.params += [_option(field, hints[field.name]) for field in dataclasses.fields(source)]
    return run


def _option(field: dataclasses.Field[Any], hint: Any) -> click.Option:
    flag = field.metadata.get("flag") or f"--{field.name.replace('_', '-')}"
    value_type = next(iter(typing.get_args(hint)), hint)
    if value_type is bool and field.default:
        flag += f"/--no-{flag[2:]}"
    required = field.default is dataclasses.MISSING
    presence: dict[str, Any] = {"required": True} if required else {"default": field.default}
    return click.Option(
        [flag, field.name],
        type=value_type,
        is_flag=value_type is bool,
        multiple=typing.get_origin(hint) is tuple,
        help=field.metadata.get("help"),
        **presence,
        show_default=not required and bool(field.default),
    )
