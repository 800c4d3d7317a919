"""The use cases, a file each. This is the Python API."""
