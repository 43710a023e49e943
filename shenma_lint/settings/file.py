"""Finds and reads `.shenma-lint.toml` or the `[tool.shenma-lint]` table of `pyproject.toml`."""

import os
from collections.abc import Callable
from typing import Any

from shenma_lint.core.paths import absolute, display_path, here, is_within, upwards, work_tree_of
from shenma_lint.settings.options import FILE, SITE, checked_values, names_for, wrong_setting
from shenma_lint.settings.resolved import Settings, Values, resolve
from shenma_lint.text.language import Message, RunError, did_you_mean

OWN_FILE = ".shenma-lint.toml"
_PYPROJECT = "pyproject.toml"
SETTINGS_FILES = (OWN_FILE, _PYPROJECT)
_TOOL = "shenma-lint"
_MAX_BYTES = 2**20


def load_settings(
    flags: Values, is_file: Callable[[str], bool], read: Callable[[str, int], bytes]
) -> Settings:
    """The two functions are a disk's, so that the hook can read the settings of any commit."""
    if "config" in flags:
        path = absolute(flags["config"])
        return _settings(flags, path, _table(path, read(path, _MAX_BYTES + 1)) or {})
    for folder in upwards(here()):
        for name in SETTINGS_FILES:
            path = os.path.join(folder, name)
            if not is_file(path):
                continue
            tree = os.path.islink(path) and work_tree_of(folder)
            if tree and not is_within(os.path.realpath(path), tree):
                raise RunError(Message("path.leads-out", path=display_path(path)))
            if (table := _table(path, read(path, _MAX_BYTES + 1))) is not None:
                return _settings(flags, path, table)
    return resolve(flags, {})


def _table(path: str, content: bytes) -> dict[str, object] | None:
    """Our table in a file, or None for a pyproject.toml without one."""
    is_pyproject = os.path.basename(path) == _PYPROJECT
    # Most pyproject.toml files are not about us, and tomllib is slow to import.
    if is_pyproject and b"shenma" not in content.lower():
        return None
    if len(content) > _MAX_BYTES:
        raise RunError(Message("setting.too-large", path=display_path(path), limit=_MAX_BYTES))
    import tomllib

    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise RunError(Message("setting.not-toml", path=display_path(path), reason=str(error))) from None
    return _tool_table(document.get("tool"), path) if is_pyproject else document


def _tool_table(tools: object, path: str) -> dict[str, object] | None:
    if not isinstance(tools, dict):
        return None
    for name in tools:
        if name != _TOOL and "".join(filter(str.isalpha, name.lower())) == "shenmalint":
            raise wrong_setting(f"tool.{name}", Message("setting.table-name"), path)
    table = tools.get(_TOOL)
    if table is not None and not isinstance(table, dict):
        raise wrong_setting(f"tool.{_TOOL}", Message("setting.table"), path)
    return table


def _settings(flags: Values, path: str, table: dict[str, object]) -> Settings:
    tables = table.pop("site", [])
    general = _values(table, path, FILE)
    if not isinstance(tables, list) or not all(isinstance(site, dict) for site in tables):
        raise wrong_setting("site", Message("setting.tables"), path)
    sites = [_values(site, path, SITE) for site in tables]
    if not all("paths" in site for site in sites):
        raise wrong_setting("site", Message("setting.no-paths"), path)
    return resolve(flags, general, sites, path)


def _values(table: dict[str, object], path: str, scope: str) -> dict[str, Any]:
    known = [*names_for(FILE), *names_for(SITE)]
    for name in table:
        if name not in known:
            raise wrong_setting(
                name, Message("setting.unknown", hint=did_you_mean(name, [*known, "site"])), path
            )
        if name not in names_for(scope):
            reason = Message("setting.only-per-site" if scope == FILE else "setting.not-per-site")
            raise wrong_setting(name, reason, path)
    return checked_values(table, path)
