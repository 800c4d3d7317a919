"""Sources, text to facts, and the one pipeline that loads them."""
