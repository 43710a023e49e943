"""Finds and reads `.shenma-lint.toml` or the `[tool.shenma-lint]` table of `pyproject.toml`."""

import os

from shenma_lint.core.paths import is_within, shown, upwards, work_tree
from shenma_lint.settings.resolved import SITE_KEYS, Layer, Settings
from shenma_lint.text.language import Message, Problem, cannot_read

_TOOL = "shenma-lint"
_PYPROJECT = "pyproject.toml"
_MAX_BYTES = 2**20


def load_settings(flags: Layer, named_file: str | None) -> Settings:
    if named_file is not None:
        path = os.path.abspath(named_file)
        return _settings(flags, path, _table(path) or {})
    for folder in upwards(os.getcwd()):
        for name in (f".{_TOOL}.toml", _PYPROJECT):
            path = os.path.join(folder, name)
            if not os.path.isfile(path):
                continue
            _refuse_link_out_of_work_tree(path)
            if (table := _table(path)) is not None:
                return _settings(flags, path, table)
    return Settings(flags)


def _refuse_link_out_of_work_tree(path: str) -> None:
    tree = os.path.islink(path) and work_tree(os.path.dirname(path))
    if tree and not is_within(os.path.realpath(path), tree):
        raise Problem(Message("path.leads-out", path=shown(path)))


def _table(path: str) -> dict[str, object] | None:
    """Our table in a file, or None for a pyproject.toml without one."""
    try:
        with open(path, "rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise Problem(cannot_read(shown(path), error)) from None
    is_pyproject = os.path.basename(path) == _PYPROJECT
    # Most pyproject.toml files are not about us, and tomllib is slow to import.
    if is_pyproject and _TOOL.encode() not in content:
        return None
    if len(content) > _MAX_BYTES:
        raise Problem(Message("setting.too-large", path=shown(path), limit=_MAX_BYTES))
    import tomllib

    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise Problem(Message("setting.not-toml", path=shown(path), reason=str(error))) from None
    if not is_pyproject:
        return document
    tools = document.get("tool")
    table = tools.get(_TOOL) if isinstance(tools, dict) else None
    if table is not None and not isinstance(table, dict):
        raise Layer({}, path).problem(f"tool.{_TOOL}", Message("setting.table"))
    return table


def _settings(flags: Layer, path: str, table: dict[str, object]) -> Settings:
    sites = table.pop("site", [])
    general = Layer(table, path)
    if not isinstance(sites, list) or not all(isinstance(site, dict) for site in sites):
        raise general.problem("site", Message("setting.tables"))
    layers = [Layer(site, path, SITE_KEYS | {"paths": list}) for site in sites]
    if not all("paths" in layer.values for layer in layers):
        raise general.problem("site", Message("setting.no-paths"))
    return Settings(flags, general, layers)
