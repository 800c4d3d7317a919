"""`make bench`: every time beside a reference that is run with it."""
