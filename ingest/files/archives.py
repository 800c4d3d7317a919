"""An .xlsx, .docx or .pptx file is a zip of XML, which is checked before a library parses it."""

import io
import zipfile

from ...errors import BadInput, RiddlegraphError
from . import limits
from .parsing import entities_refusal

# openpyxl streams these or passes them over. It builds a tree of any other part.
_CELL_PARTS = ("xl/worksheets/sheet", "xl/sharedStrings", "xl/calcChain", "xl/pivotCache/")


def office_parts(content: bytes, name: str) -> list[str]:
    """The names of the parts of an Office file. Other files have none."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(
            f"{name} is in an old Office format, or has a password. "
            "Save it as .xlsx, .docx or .pptx, without a password."
        )
    if not content.startswith(b"PK\x03\x04"):
        return []
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _check(archive, name)
            return archive.namelist()
    except RiddlegraphError:
        raise
    except Exception as error:  # zipfile lets the errors of its decompressors through.
        raise BadInput(f"{name} is cut short or damaged ({error}).") from error


def _check(archive: zipfile.ZipFile, name: str) -> None:
    limits.FILE.check(sum(part.file_size for part in archive.infolist()), name)
    tags = 0
    for part in archive.infolist():
        # zipfile unpacks the other methods with no bound, and Office does not use them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput(f"{name} is not packed as Office packs its files. Save it again.")
        # Read to its end, where a false size fails the checksum.
        with archive.open(part) as stream:
            chunk = stream.read(limits.MB)
            is_xml = chunk.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
            if is_xml and part.filename.endswith((".xml", ".rels")) and b"<!ENTITY" in chunk:
                raise entities_refusal(f"{name}, {part.filename}")
            while chunk:
                if is_xml and not part.filename.startswith(_CELL_PARTS):
                    tags += chunk.count(b"<")
                    limits.TAGS.check(tags, name)
                chunk = stream.read(limits.MB)
