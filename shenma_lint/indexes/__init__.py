"""Trees of indexes: which file each entry means, and the shape that they make together."""
