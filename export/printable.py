from functools import cache
from pathlib import Path

import jinja2
import segno

from . import parts
from .format import Format, Sheet


class Printable(Format):
    """A sheet to print, its key on separate pages, and a QR label for each riddle with a link."""

    suffix = ".html"
    media_type = "text/html; charset=utf-8"

    def write(self, sheet: Sheet) -> bytes:
        page = _template().render(sheet=sheet, parts=parts, qr_code=_qr_code)
        return parts.printable(page).encode()


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    return environment.from_string(Path(__file__).with_suffix(".html").read_text("utf-8"))


def _qr_code(link: str) -> str:
    return segno.make(link, error="m", micro=False).svg_data_uri(omitsize=True, light="#fff")
