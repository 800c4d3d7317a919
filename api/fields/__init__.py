"""The schema's types, queries and mutations, a module for each subject."""
