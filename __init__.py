"""Verified, cited riddles from knowledge that people already have."""
