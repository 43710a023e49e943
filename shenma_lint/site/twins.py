"""A file and its `.gz` with the same content."""

from shenma_lint.reading.source import BadGzip, TooLarge, is_packed, read_content
from shenma_lint.site.search import Workspace
from shenma_lint.text.language import Problem


def twin_name(path: str) -> str:
    return path[: -len(".gz")] if is_packed(path) else path + ".gz"


def equal_twin(path: str, workspace: Workspace) -> str | None:
    twin = workspace.admit(twin_name(path))
    if not twin or workspace.excludes(twin):
        return None
    limit = workspace.settings.site(path).engines.smallest_file.file_bytes
    try:
        return twin if read_content(path, limit) == read_content(twin, limit) else None
    except (Problem, TooLarge, BadGzip):
        return None
