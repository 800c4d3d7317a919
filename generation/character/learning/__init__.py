"""Models that users fit to their own riddles. Only this package imports torch."""
