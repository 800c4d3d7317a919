"""The use cases, a file each. This is the Python API: open a `Store`, and pass it to them."""

from ..graph.store import Store

__all__ = ["Store"]
