"""The command line of both commands."""

import os
import re
from collections.abc import Iterable, Sequence

from shenma_lint import __version__
from shenma_lint.settings.file import load_settings
from shenma_lint.settings.resolved import KEYS, Layer, Settings
from shenma_lint.site.search import SITEMAP_NAME
from shenma_lint.text.language import LANGUAGES, Message, Problem, did_you_mean, locale_language

_VALUE_NAMES = {
    "format": "text|github|json|sarif",
    "engine": "shenma|baidu|google",
    "site-url": "URL",
    "site-root": "FOLDER",
    "ignore": "RULE",
    "warn": "RULE",
    "exclude": "GLOB",
    "ignore-url": "GLOB",
    "max-repeats": "N",
    "lang": "en|zh",
    "jobs": "N",
    "config": "FILE",
    "output": "INDEX",
    "base-url": "URL",
}
_COMMON = ("config", "version", "help")


class CommandLine:
    def __init__(self, command: str, options: Sequence[str]) -> None:
        self._command = command
        self._options = [*options, *_COMMON]
        self.paths: list[str] = []
        self.given: dict[str, object] = {}
        self.language = (
            locale_language()
        )  # the best known so far, for a message about the arguments themselves

    def parse(self, arguments: Iterable[str]) -> None:
        self.paths = list(map(_as_path_if_a_sitemap, arguments))
        if any(word.startswith("-") for word in self.paths):  # a hook often passes only names
            self._take_options()

    def _take_options(self) -> None:
        # Not argparse, which would take a tenth of a commit-time run and cannot speak Chinese.
        from getopt import GetoptError, gnu_getopt

        specs = [f"{name}=" if name in _VALUE_NAMES else name for name in self._options]
        try:
            pairs, self.paths = gnu_getopt(self.paths, "h", specs)
        except GetoptError as error:
            raise Problem(self._misuse(error.opt)) from None
        values: dict[str, list[str]] = {}
        for flag, value in pairs:
            values.setdefault("help" if flag == "-h" else flag.removeprefix("--"), []).append(value)
        self.given = {name: _typed(name, texts) for name, texts in values.items()}
        if self.given.get("lang") in LANGUAGES:
            self.language = str(self.given["lang"])

    def _misuse(self, name: str) -> Message:
        if name in self._options:
            return Message("usage.needs-value" if name in _VALUE_NAMES else "usage.takes-no-value", name=name)
        return Message("usage.unknown", name=name, hint=did_you_mean(name, self._options))

    def about(self) -> list[str]:
        """What --help or --version asks for, if either was given."""
        if "help" in self.given:
            lines = [Message(f"help.{self._command}").render(self.language), ""]
            for name in self._options:
                usage = f"--{name} {_VALUE_NAMES.get(name, '[RULE]' if name == 'explain' else '')}"
                lines.append(f"  {usage:<33}{Message(f'help.{name}').render(self.language)}")
            return lines
        return [f"{self._command} {__version__}"] if "version" in self.given else []

    def settings(self, **fixed: object) -> Settings:
        flags = Layer({name: value for name, value in self.given.items() if name in KEYS} | fixed)
        settings = load_settings(flags, str(self.given["config"]) if "config" in self.given else None)
        self.language = settings.language
        return settings


def _typed(name: str, texts: list[str]) -> object:
    """The value as a settings file would hold it."""
    if KEYS.get(name) is list:
        return texts
    if KEYS.get(name) is int and re.fullmatch("-?[0-9]{1,9}", texts[-1]):
        return int(texts[-1])
    return texts[-1] if name in _VALUE_NAMES else True


def _as_path_if_a_sitemap(word: str) -> str:
    """pre-commit puts no `--` before names, so `-sitemap.xml` arrives looking like an option."""
    is_file = word.startswith("-") and os.path.isfile(word) and re.search(SITEMAP_NAME, word)
    return os.path.join(os.curdir, word) if is_file else word
