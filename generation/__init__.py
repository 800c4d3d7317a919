"""A package for each kind of riddle, and the judging of guesses."""
