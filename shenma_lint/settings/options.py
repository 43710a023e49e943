"""Every option, in one table that serves the command line, the settings file and --help."""

import os
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from shenma_lint.core.engines import ENGINES, Engines
from shenma_lint.core.paths import display_path, here
from shenma_lint.core.urls import SiteUrl
from shenma_lint.settings.globs import Globs, UrlGlobs
from shenma_lint.text.language import LANGUAGES, Message, RunError, did_you_mean

# Where an option may stand: on either command's line, at the top of a settings file, in a [[site]] table.
LINT, SPLIT, FILE, SITE = "shenma-lint", "shenma-split", "file", "site"


class _Refused(Exception):
    """Holds the Message that says what is wrong with a value."""


def _address(text: str, folder: str) -> SiteUrl:
    if not (url := SiteUrl.parse(text)):
        raise _Refused(Message("setting.url", value=text))
    return url


def _rule_names(names: list[str], folder: str) -> list[str]:
    from shenma_lint.text.rules import RULES

    for name in names:
        if name not in RULES:
            raise _Refused(Message("setting.rule", value=name, hint=did_you_mean(name, RULES)))
    return names


def _folder(name: str, folder: str) -> str:
    try:
        return os.path.realpath(os.path.join(folder, name))
    except ValueError:
        raise _Refused(Message("setting.path")) from None


class Option(NamedTuple):
    scopes: Collection[str]
    type: type = bool  # list for one that can be repeated
    value_name: str = ""  # in --help
    choices: Collection[str] = ()
    minimum: int = 0  # of a number, or of a list's length
    convert: Callable[[Any, str], object] = lambda value, folder: value  # paths are relative to the folder


OPTIONS = {
    "output": Option((SPLIT,), str, "INDEX"),
    "base-url": Option((SPLIT,), str, "URL", convert=_address),
    "leave-out": Option((SPLIT,), list, "RULE", convert=_rule_names),
    "paths": Option((SITE,), list, minimum=1, convert=Globs),
    "engine": Option((LINT, FILE, SITE), list, "", ENGINES, 1, lambda names, _: Engines.named(names)),
    "site-url": Option((LINT, SPLIT, FILE, SITE), str, "URL", convert=_address),
    "site-root": Option((LINT, SPLIT, FILE, SITE), str, "FOLDER", convert=_folder),
    "ignore": Option((LINT, SPLIT, FILE, SITE), list, "RULE", convert=_rule_names),
    "warn": Option((LINT, SPLIT, FILE, SITE), list, "RULE", convert=_rule_names),
    "error": Option((LINT, SPLIT, FILE, SITE), list, "RULE", convert=_rule_names),
    "ignore-url": Option((LINT, SPLIT, FILE, SITE), list, "GLOB", convert=lambda urls, _: UrlGlobs(urls)),
    "exclude": Option((LINT, FILE), list, "GLOB", convert=Globs),
    "strict": Option((LINT, SPLIT, FILE)),
    "format": Option((LINT, SPLIT, FILE), str, choices=("text", "github", "json", "sarif")),
    "max-repeats": Option((LINT, SPLIT, FILE), int, "N"),
    "fix": Option((LINT, FILE)),
    "diff": Option((LINT, FILE)),
    "lang": Option((LINT, SPLIT, FILE), str, choices=LANGUAGES),
    "jobs": Option((LINT, SPLIT, FILE), int, "N", minimum=1),
    "config": Option((LINT, SPLIT), str, "FILE"),
    "hook": Option((LINT,)),
    "explain": Option((LINT,), bool, "[RULE]"),
    "version": Option((LINT, SPLIT)),
    "help": Option((LINT, SPLIT)),
}


def names_for(scope: str) -> list[str]:
    return [name for name, option in OPTIONS.items() if scope in option.scopes]


def checked_values(table: Mapping[str, object], file: str | None = None) -> dict[str, Any]:
    """The flags or, with a file, one of its tables, checked and converted."""
    folder = os.path.dirname(file) if file else here()
    values = {}
    for name, value in table.items():
        try:
            _check(OPTIONS[name], value)
            values[name] = OPTIONS[name].convert(value, folder)
        except _Refused as refusal:
            raise wrong_setting(name, refusal.args[0], file) from None
    return values


def _check(option: Option, value: object) -> None:
    items = value if isinstance(value, list) else []
    if type(value) is not option.type or not all(isinstance(item, str) for item in items):
        raise _Refused(Message(f"setting.{option.type.__name__}"))
    if isinstance(value, int) and value < option.minimum:
        raise _Refused(Message("setting.minimum", minimum=option.minimum))
    if isinstance(value, list) and len(value) < option.minimum:
        raise _Refused(Message("setting.empty"))
    for word in [value] if isinstance(value, str) else items:
        if option.choices and word not in option.choices:
            hint = did_you_mean(word, option.choices)
            raise _Refused(
                Message("setting.choice", value=word, choices=", ".join(option.choices), hint=hint)
            )


def wrong_setting(name: str, reason: Message, file: str | None = None) -> RunError:
    if file:
        return RunError(Message("setting.in-file", path=display_path(file), name=name, reason=reason))
    return RunError(Message("setting.flag", name=name, reason=reason))
