"""Chinese characters: their shapes, the names of their parts, and the words that they make."""
