"""Loading uploads and preparing riddles, as jobs. All of it is the editor's."""

import io
from typing import Annotated, Any

import strawberry
from starlette.datastructures import UploadFile
from strawberry.file_uploads import Upload

from ...engine import uploads
from ...engine.jobs import job_by_id
from ...errors import BadRequest
from ...graph import jobs as nouns
from ...graph.jobs import JobState
from ...graph.riddles import Kind
from ..caller import Info
from .declare import CollectionName, argument, describe_enum, field, object_type, resolver

describe_enum(
    JobState,
    "Where a job stands.",
    WAITING="Its worker is busy with another.",
    RUNNING="Under way.",
    DONE="Finished, and published.",
    FAILED="Stopped by `error`.",
)


@object_type
class Omission:
    """Everything that an ingest skipped for one reason."""

    reason: str = field("Why.")
    count: int = field("How many.")
    examples: list[str] = field("Where to find the first few.")


@object_type
class IngestReport:
    """What an ingest did. A record is one input's say on one concept."""

    inputs: list[str] = field("The inputs that were loaded.")
    read: int = field("Records read.")
    added: int = field("Records that are new.")
    changed: int = field("Records that replaced an earlier one.")
    unchanged: int = field("Records that were there already.")
    removed: int = field("Records that the input no longer has.")
    facts: int = field("Facts in the added and changed records.")
    concepts: int = field("How many concepts the collection now has.")
    skipped: list[Omission] = field("What was left out, and why.")
    notes: list[str] = field("How the input was read.")


@object_type
class Job:
    """Long work. Ask any worker for it until it is done or has failed."""

    id: strawberry.ID = field("Pass it to `job`.")
    collection: str = field("The collection that it works on.")
    state: JobState = field("Where it stands.")
    step: str = field("What it is doing.")
    done: int = field("The units of this step that are done.")
    total: int | None = field("The units in this step, where that is known.")
    error: str | None = field("Why it failed.")
    error_code: str | None = field("The failure's stable code.")
    result: strawberry.Private[dict[str, Any] | None]

    @resolver()
    def report(self) -> IngestReport | None:
        """What a finished ingest did."""
        if not (report := (self.result or {}).get("report")):
            return None
        fields = report | {"skipped": [Omission(**omission) for omission in report["skipped"]]}
        del fields["collection"]
        return IngestReport(**fields)

    @resolver()
    def prepared(self) -> int | None:
        """After `prepare`, how many concepts have an easy riddle of that kind."""
        return (self.result or {}).get("prepared")


@object_type
class SourceOption:
    """An option of a source that an upload may set."""

    name: str = field("As on the command line, without the dashes.")
    description: str = field("What it does.")
    type: str = field("`str`, `int`, `float` or `bool`.")
    repeats: bool = field("Whether it may be given more than once.")


@object_type
class Source:
    """A reader of one kind of input."""

    name: str = field("Pass it to `ingest`.")
    description: str = field("What it reads.")
    options: list[SourceOption] = field("Its options, less those that name a path or an address.")


@strawberry.input(description="A value for one of a source's options.")
class OptionValue:
    name: str = field("The option's name.")
    value: str = field("Its value. A `bool` is `true` or `false`.")


@object_type
class JobQueries:
    @resolver(list[Source])
    async def sources(self, info: Info) -> list[uploads.SourceInfo]:
        """Every installed source."""
        return await info.context.edit(lambda _: uploads.sources())

    @resolver(Job | None)
    async def job(
        self, info: Info, id: Annotated[strawberry.ID, argument("The job's id.")]
    ) -> nouns.Job | None:
        """A job as it was a moment ago. Null from about a day after it ended."""
        return await info.context.edit(job_by_id, id)


@object_type
class JobMutations:
    @resolver(Job)
    async def ingest(
        self,
        info: Info,
        collection: CollectionName,
        source: Annotated[str, argument("The source that reads it, such as `document`.")],
        file: Annotated[Upload | None, argument("The content, in a multipart request.")] = None,
        text: Annotated[str | None, argument("The content, instead of `file`.")] = None,
        name: Annotated[
            str | None, argument("The input's file name, with its suffix. `text` needs one.")
        ] = None,
        options: Annotated[list[OptionValue] | None, argument("The source's options.")] = None,
        licence: Annotated[str | None, argument("The licence that clues will cite.")] = None,
        replace: Annotated[
            bool, argument("Replace an input of the same name. Otherwise that is a `CONFLICT`.")
        ] = False,
    ) -> nouns.Job:
        """Begin to load uploaded content, all or nothing. It never reads a path or fetches an
        address that the caller names."""
        info.context.must_be_editor()
        if isinstance(file, UploadFile) and text is None:
            content, name = file.file, name or file.filename
        elif file is None and text is not None:
            content = io.BytesIO(text.encode())
        else:
            raise BadRequest("Send either `text`, or `file` as a part of a multipart request.")
        return await info.context.edit(
            uploads.start_ingest,
            collection,
            source,
            name or "",
            content,
            options=[(option.name, option.value) for option in options or ()],
            licence=licence,
            replace=replace,
        )

    @resolver(Job)
    async def prepare(
        self,
        info: Info,
        collection: CollectionName,
        kind: Annotated[Kind, argument("The kind of riddle.")],
    ) -> nouns.Job:
        """Begin the model work for a kind of riddle. Later ingests keep it up to date."""
        return await info.context.edit(uploads.start_prepare, collection, kind)
