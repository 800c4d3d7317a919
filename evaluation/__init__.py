"""Benchmarks of riddle quality that users run."""
