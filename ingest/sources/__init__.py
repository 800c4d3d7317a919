"""The built-in sources, each registered by an entry point as a plug-in would be."""
