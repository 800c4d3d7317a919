"""The style and the named queries that Neo4j Browser is given."""

import json
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files

from .. import cypher

_FOLDER = files(cypher) / "browser"


def style() -> str:
    """The text of the GraSS file."""
    return (_FOLDER / "riddlegraph.grass").read_text("utf-8")


def style_command() -> str:
    """For `browser.post_connect_cmd`, which ends a command at a semicolon: so, as JSON."""
    rules = {
        selector: dict(re.findall(r'([\w-]+): "?([^";]+)"?;', body))
        for selector, body in re.findall(r"^(\S+) \{(.*?)^\}", style(), re.MULTILINE | re.DOTALL)
    }
    # Left on, it draws every edge between a result's nodes, and buries the ones asked for.
    return f"config autoComplete: false; style {json.dumps(rules)}"


def query_titles() -> dict[str, str]:
    """Each query's name, and the comment on its first line, by which Browser lists it."""
    names = sorted(file.name[:-7] for file in _FOLDER.iterdir() if file.name.endswith(".cypher"))
    return {name: cypher.query(f"browser/{name}").partition("\n")[0][3:] for name in names}


def filled_query(name: str, values: Mapping[str, str | Sequence[str]]) -> str:
    """A query with its parameters written in, for neither a link nor a favourite can set one."""
    return re.sub(r"\$(\w+)", lambda m: _literal(values[m[1]]), cypher.query(f"browser/{name}"))


def _literal(value: str | Sequence[str]) -> str:
    if not isinstance(value, str):
        return f"[{', '.join(map(_literal, value))}]"
    quoted = value.replace("\\", "\\\\").replace("'", "\\'")
    # Browser decodes a link before it splits it, and splits a query at semicolons.
    return "'" + re.sub(r"[\0-\x1f&#%+;]", lambda m: f"\\u{ord(m[0]):04x}", quoted) + "'"
