"""The command line of both commands."""

import os
import re
from collections.abc import Sequence

from shenma_lint import __version__
from shenma_lint.language import LANGUAGES, Message, Problem, did_you_mean, locale_language
from shenma_lint.settings import KEYS, Layer, Settings
from shenma_lint.settings_file import load_settings
from shenma_lint.workspace import SITEMAP_NAME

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
    "explain": "[RULE]",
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

    def parse(self, arguments: Sequence[str]) -> None:
        end = arguments.index("--") if "--" in arguments else len(arguments)
        words = list(map(_as_path_if_a_sitemap, arguments[:end]))
        # A hook often passes only names, and argparse would take a tenth of its time.
        if any(word.startswith("-") for word in words):
            words = self._take_options(words)
        self.paths = [*words, *arguments[end + 1 :]]

    def _take_options(self, words: list[str]) -> list[str]:
        from argparse import SUPPRESS, ArgumentError, ArgumentParser, HelpFormatter

        parser = ArgumentParser(
            add_help=False,
            allow_abbrev=False,
            exit_on_error=False,
            argument_default=SUPPRESS,
            formatter_class=lambda prog: HelpFormatter(prog, width=80),  # spares importing shutil
        )
        for name in self._options:
            flags = ["-h", "--help"] if name == "help" else [f"--{name}"]
            if name not in _VALUE_NAMES:
                parser.add_argument(*flags, dest=name, action="store_true")
            elif name == "explain":
                parser.add_argument(*flags, dest=name, nargs="?", const="")
            else:
                parser.add_argument(*flags, dest=name, action="append" if KEYS.get(name) is list else "store")
        try:
            given, rest = parser.parse_known_args(words)
        except ArgumentError as error:
            name = str(error.argument_name).rpartition("--")[2]
            key = "usage.needs-value" if name in _VALUE_NAMES else "usage.takes-no-value"
            raise Problem(Message(key, name=name)) from None
        self.given = {name: _typed(name, value) for name, value in vars(given).items()}
        if self.given.get("lang") in LANGUAGES:
            self.language = str(self.given["lang"])
        if unknown := next((word for word in rest if word.startswith("-")), None):
            hint = did_you_mean(unknown.partition("=")[0], [f"--{name}" for name in self._options])
            raise Problem(Message("usage.unknown", name=unknown, hint=hint))
        return rest

    def about(self) -> list[str]:
        """What --help or --version asks for, if either was given."""
        if "help" in self.given:
            lines = [Message(f"help.{self._command}").render(self.language), ""]
            for name in self._options:
                usage = f"--{name} {_VALUE_NAMES.get(name, '')}"
                lines.append(f"  {usage:<33}{Message(f'help.{name}').render(self.language)}")
            return lines
        return [f"{self._command} {__version__}"] if "version" in self.given else []

    def settings(self, **fixed: object) -> Settings:
        flags = Layer({name: value for name, value in self.given.items() if name in KEYS} | fixed)
        settings = load_settings(flags, str(self.given["config"]) if "config" in self.given else None)
        self.language = settings.language
        return settings


def _typed(name: str, value: object) -> object:
    return int(str(value)) if KEYS.get(name) is int and re.fullmatch("-?[0-9]{1,9}", str(value)) else value


def _as_path_if_a_sitemap(word: str) -> str:
    """pre-commit puts no `--` before names, so `-sitemap.xml` arrives looking like an option."""
    is_file = word.startswith("-") and re.search(SITEMAP_NAME, word) and os.path.isfile(word)
    return os.path.join(os.curdir, word) if is_file else word
