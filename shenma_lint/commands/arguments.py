"""The command line of both commands."""

import os
import re
import sys
from collections.abc import Iterable
from typing import Any

from shenma_lint import __version__
from shenma_lint.core.paths import STDIN
from shenma_lint.files.disk import Disk
from shenma_lint.files.search import TEXT, XML
from shenma_lint.settings.file import load_settings
from shenma_lint.settings.options import OPTIONS, checked_values, names_for
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import LANGUAGES, Message, RunError, did_you_mean, locale_language


class CommandLine:
    def __init__(self, command: str) -> None:
        self.command = command
        self._names = names_for(command)
        self.paths: list[str] = []
        self.flags: dict[str, Any] = {}
        # The best known so far, for a message about the arguments themselves.
        self.language = locale_language()

    def parse(self, arguments: Iterable[str]) -> None:
        self.paths = list(map(_as_path_if_a_file, arguments))
        if any(word.startswith("-") and word != STDIN for word in self.paths):
            self._take_options()
        if sys.platform == "win32":  # where no shell expands wildcards
            self.paths = [path for pattern in self.paths for path in _expanded(pattern)]

    def _take_options(self) -> None:
        # Not argparse, which would take a tenth of a small run and cannot speak Chinese.
        from getopt import GetoptError, gnu_getopt

        specs = [name if OPTIONS[name].type is bool else f"{name}=" for name in self._names]
        try:
            pairs, self.paths = gnu_getopt(self.paths, "h", specs)
        except GetoptError as error:
            raise RunError(self._misuse(error.opt)) from None
        texts: dict[str, list[str]] = {}
        for flag, text in pairs:
            texts.setdefault("help" if flag == "-h" else flag.removeprefix("--"), []).append(text)
        if "lang" in texts and texts["lang"][-1] in LANGUAGES:
            self.language = texts["lang"][-1]
        self.flags = checked_values({name: _typed(name, each) for name, each in texts.items()})

    def _misuse(self, name: str) -> Message:
        if name not in self._names:
            return Message("usage.unknown", name=name, hint=did_you_mean(name, self._names))
        if OPTIONS[name].type is bool:
            return Message("usage.takes-no-value", name=name)
        return Message("usage.needs-value", name=name)

    def about(self) -> list[str]:
        """What --help or --version asks for, if either was given."""
        if "help" not in self.flags:
            return [f"{self.command} {__version__}"] if "version" in self.flags else []
        lines = [Message(f"help.{self.command}").render(self.language), ""]
        for name in self._names:
            option = OPTIONS[name]
            usage = f"--{name} {option.value_name or '|'.join(option.choices)}"
            repeat_mark = "* " if option.type is list else ""
            lines.append(f"  {usage:<33}{repeat_mark}{Message(f'help.{name}').render(self.language)}")
        return lines

    def settings(self, disk: Disk, **forced: object) -> Settings:
        settings = load_settings(self.flags | checked_values(forced), disk.is_file, disk.read)
        self.language = settings.lang
        return settings


def _typed(name: str, texts: list[str]) -> object:
    """The value as a settings file would hold it."""
    kind = OPTIONS[name].type
    if kind is bool:
        return True
    if kind is list:
        return texts
    if kind is int and re.fullmatch("-?[0-9]{1,9}", texts[-1]):
        return int(texts[-1])
    return texts[-1]


def _as_path_if_a_file(word: str) -> str:
    """pre-commit puts no `--` before names, so `-sitemap.xml` arrives looking like an option."""
    is_file = word.startswith("-") and word.lower().endswith((*XML, *TEXT, ".gz", ".toml", "/cname"))
    return os.path.join(os.curdir, word) if is_file and os.path.isfile(word) else word


def _expanded(pattern: str) -> list[str]:
    """Only `*` and `?`, which no name on Windows can hold. With no match it stays, to be named as missing."""
    if "*" not in pattern and "?" not in pattern:
        return [pattern]
    from glob import glob

    return sorted(glob(pattern.replace("[", "[[]"), recursive=True)) or [pattern]
