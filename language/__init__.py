"""Parsing, inflection, embeddings, masked language models and WordNet."""
