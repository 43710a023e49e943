"""The settings of a run, from flags and a settings file, checked in one place for both."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from shenma_lint.core.engines import ENGINES, Engines
from shenma_lint.core.paths import Globs, shown
from shenma_lint.core.urls import SiteUrl
from shenma_lint.text.language import LANGUAGES, Message, Problem, did_you_mean, locale_language
from shenma_lint.text.rules import RULES

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import Any

FORMATS = ("text", "github", "json", "sarif")
SITE_KEYS: dict[str, type] = {
    "engine": list,
    "site-url": str,
    "site-root": str,
    "ignore": list,
    "warn": list,
    "ignore-url": list,
}
KEYS: dict[str, type] = SITE_KEYS | {
    "exclude": list,
    "strict": bool,
    "format": str,
    "max-repeats": int,
    "fix": bool,
    "diff": bool,
    "lang": str,
    "jobs": int,
}
_CHOICES: dict[str, Collection[str]] = {
    "engine": ENGINES,
    "ignore": RULES,
    "warn": RULES,
    "format": FORMATS,
    "lang": LANGUAGES,
}
_MINIMUMS = {"max-repeats": 0, "jobs": 1}


class Layer:
    """Checked values from one place: the flags, a settings file, or one of its [[site]] tables."""

    def __init__(self, table: Mapping[str, object], file: str | None = None, keys: Mapping[str, type] = KEYS):
        self._file = file
        self.folder = os.path.dirname(file) if file else os.getcwd()
        self.values: dict[str, object] = {}
        for key, value in table.items():
            if key not in keys:
                raise self.problem(key, _unknown_key(key))
            self._check(key, value, keys[key])
            self.values[key] = self._convert(key, value)

    def problem(self, key: str, reason: Message) -> Problem:
        if self._file:
            return Problem(Message("setting.in-file", path=shown(self._file), name=key, reason=reason))
        return Problem(Message("setting.flag", name=key, reason=reason))

    def _check(self, key: str, value: object, expected: type) -> None:
        items = value if isinstance(value, list) else []
        if type(value) is not expected or not all(isinstance(item, str) for item in items):
            raise self.problem(key, Message(f"setting.{expected.__name__}"))
        if key in _MINIMUMS and isinstance(value, int) and value < _MINIMUMS[key]:
            raise self.problem(key, Message("setting.minimum", minimum=_MINIMUMS[key]))
        if key in ("engine", "paths") and not items:
            raise self.problem(key, Message("setting.empty"))
        for word in [value] if isinstance(value, str) else items:
            if key in _CHOICES and word not in _CHOICES[key]:
                raise self.problem(key, unknown_choice(word, _CHOICES[key]))

    def _convert(self, key: str, value: object) -> object:
        if key in ("exclude", "paths") and isinstance(value, list):
            return Globs(list(filter(None, value)), self.folder)
        if key == "site-root":
            try:
                return os.path.realpath(os.path.join(self.folder, str(value)))
            except ValueError:
                raise self.problem(key, Message("setting.path")) from None
        if key == "site-url":
            return self.address(key, str(value))
        return value

    def address(self, key: str, text: str) -> SiteUrl:
        try:
            return SiteUrl(text)
        except ValueError:
            raise self.problem(key, Message("setting.url", value=text)) from None


def _unknown_key(key: str) -> Message:
    if key in KEYS or key == "paths":
        return Message("setting.only-per-site" if key == "paths" else "setting.not-per-site")
    return Message("setting.unknown", hint=did_you_mean(key, [*KEYS, "site", "paths"]))


def unknown_choice(word: str, choices: Collection[str]) -> Message:
    hint = did_you_mean(word, choices)
    if choices is RULES:
        return Message("setting.rule", value=word, hint=hint)
    return Message("setting.choice", value=word, choices=", ".join(choices), hint=hint)


class Site:
    """The settings that may differ from file to file."""

    def __init__(self, values: Mapping[str, "Any"]) -> None:
        self.engines = Engines(values.get("engine", ["shenma"]))
        self.url: SiteUrl | None = values.get("site-url")
        self.root: str | None = values.get("site-root")
        self._ignore: list[str] = values.get("ignore", [])
        self._warn: list[str] = values.get("warn", [])
        self._ignore_url: list[str] = values.get("ignore-url", [])

    def severity(self, rule: str) -> str | None:
        if rule in self._ignore:
            return None
        if rule in self._warn:
            return "warning"
        return "error" if rule == "namespace" and self.engines.w3c_only else RULES[rule].level

    @cached_property
    def ignores_url(self) -> Callable[[str], object] | None:
        if not self._ignore_url:
            return None
        from fnmatch import translate

        # A URL pasted as it is must match too, though `[` means something in a pattern.
        patterns = [*map(translate, self._ignore_url), *(re.escape(url) + r"\Z" for url in self._ignore_url)]
        return re.compile("|".join(patterns)).match


class Settings:
    def __init__(self, flags: Layer, file: Layer | None = None, sites: Collection[Layer] = ()) -> None:
        general = file.values if file else {}
        values: dict[str, Any] = general | flags.values
        in_actions = os.environ.get("GITHUB_ACTIONS") == "true"
        self.format: str = values.get("format", "github" if in_actions else "text")
        self.language: str = values.get("lang") or locale_language()
        self.max_repeats: int = 0 if self.format == "json" else values.get("max-repeats", 5)
        self.strict: bool = values.get("strict", False)
        self.fix: bool = values.get("fix", False)
        self.diff: bool = values.get("diff", False)
        self.jobs: int | None = values.get("jobs")
        self.exclude: Globs = values.get("exclude", Globs([], ""))
        self._default_site = Site(values)
        tables: list[dict[str, Any]] = [general | site.values | flags.values for site in sites]
        self._sites: list[tuple[Globs, Site]] = [(table["paths"], Site(table)) for table in tables]

    def site(self, path: str) -> Site:
        return next((site for paths, site in self._sites if paths.match(path)), self._default_site)

    def in_a_site(self, path: str) -> bool:
        return self.site(path) is not self._default_site

    @property
    def site_roots(self) -> list[str]:
        return [site.root for site in (self._default_site, *(site for _, site in self._sites)) if site.root]
