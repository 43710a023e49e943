"""The settings in force, once flags, the settings file and defaults are put together."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from shenma_lint.core.engines import Engines
from shenma_lint.core.urls import SiteUrl
from shenma_lint.settings.globs import Globs, GlobsInOrder, UrlGlobs
from shenma_lint.text.language import locale_language


class FileSettings(NamedTuple):
    """Those that may differ from file to file. Each field is named for its option."""

    engine: Engines = Engines.named(["shenma"])  # all that are chosen, as the option can be repeated
    site_url: SiteUrl | None = None
    site_root: str | None = None
    ignore: Collection[str] = ()
    warn: Collection[str] = ()
    error: Collection[str] = ()
    ignore_url: UrlGlobs | None = None
    exclude: Globs = Globs()  # the same for all

    @property
    def max_bytes(self) -> int:
        return self.engine.smallest_file.file_bytes

    @property
    def base(self) -> str:
        """The base path that is stated, or else the top of the host."""
        return self.site_url.base if self.site_url else "/"


class Settings(NamedTuple):
    general: FileSettings
    sites: Sequence[FileSettings]
    paths_of_sites: GlobsInOrder
    file: str | None
    format: str
    lang: str
    strict: bool = False
    max_repeats: int = 5
    fix: bool = False
    diff: bool = False
    jobs: int | None = None

    def for_file(self, path: str) -> FileSettings:
        number = self.paths_of_sites.first_match(path)
        return self.general if number is None else self.sites[number]

    def excludes(self, path: str) -> bool:
        return self.general.exclude.match(path)

    def max_bytes(self, path: str) -> int:
        return self.for_file(path).max_bytes


Values = Mapping[str, Any]


def resolve(
    flags: Values, general: Values, sites: Sequence[Values] = (), file: str | None = None
) -> Settings:
    """A flag beats a [[site]] table, which beats the top of the file."""
    in_actions = os.environ.get("GITHUB_ACTIONS") == "true"
    values = {"format": "github" if in_actions else "text", "lang": locale_language(), **general, **flags}
    if values["format"] == "json":
        values["max-repeats"] = 0
    return Settings(
        FileSettings(**_fields(values, FileSettings._fields)),
        [FileSettings(**_fields({**general, **site, **flags}, FileSettings._fields)) for site in sites],
        GlobsInOrder([site["paths"] for site in sites]),
        file,
        **_fields(values, Settings._fields),
    )


def _fields(values: Values, fields: Collection[str]) -> dict[str, Any]:
    return {field: value for name, value in values.items() if (field := name.replace("-", "_")) in fields}
