"""Following links between files."""

from collections.abc import Callable, Iterable


def reachable(starts: Iterable[str], next_of: Callable[[str], Iterable[str]]) -> list[str]:
    """Each file once, depth first and in the order listed."""
    seen: dict[str, None] = {}
    stack = list(starts)[::-1]
    while stack:
        if (path := stack.pop()) not in seen:
            seen[path] = None
            stack += list(next_of(path))[::-1]
    return list(seen)
