"""Reading a file that a caller names, as every source reads one."""

from ..ingest.files import read_text

__all__ = ["read_text"]
