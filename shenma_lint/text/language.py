"""Messages as data, put into English or Chinese only when they are shown."""

import errno
import os
import sys
from collections.abc import Iterable

from shenma_lint.text.messages import CHARACTERS, MESSAGES

LANGUAGES = ("en", "zh")
_QUOTE_LENGTH = 200
_MAX_WORD_LENGTH = 40
_SENTENCE_ENDS = {"en": ". ", "zh": "。"}


class Message:
    """The key of a text, and its values. A string value is untrusted, so it is cut and made harmless."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def render(self, language: str) -> str:
        return "".join(self.cause_and_remedy(language))

    def cause_and_remedy(self, language: str) -> tuple[str, str]:
        """The first sentence, which says what was found, and the rest."""
        values = {name: _show(value, language) for name, value in self.values.items()}
        cause, end, remedy = pick(MESSAGES.get(self.key) or _rule_text(self.key), language).partition(
            _SENTENCE_ENDS[language]
        )
        return (cause + end).format_map(values), remedy.format_map(values)


class RunError(Exception):
    """The job could not be done, as opposed to a finding in a sitemap. It leads to exit code 2."""

    @property
    def message(self) -> Message:
        message: Message = self.args[0]
        return message


def _rule_text(key: str) -> tuple[str, str]:
    from shenma_lint.text.rules import RULES  # a run that finds nothing does without the catalogue

    return RULES[key.partition(".")[0]].messages[key]


def pick(in_each_language: tuple[str, ...], language: str) -> str:
    return in_each_language[LANGUAGES.index(language)]


def _show(value: object, language: str) -> object:
    if isinstance(value, str):
        text = harmless(value[: _QUOTE_LENGTH + 1])
        return text if len(text) <= _QUOTE_LENGTH else text[: _QUOTE_LENGTH - 1] + "…"
    if isinstance(value, Message):
        return value.render(language)
    if isinstance(value, tuple):  # trusted text, once in each language
        return pick(value, language)
    return value


def harmless(text: str) -> str:
    """Text that cannot act on a terminal, or as a GitHub runner's mid-line command."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    return text.replace("##[", "##\\[")


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.6) -> Message | str:
    from difflib import get_close_matches

    # No choice is long, and difflib's work grows with the word.
    matches = get_close_matches(word[:_MAX_WORD_LENGTH].lower(), list(choices), 1, cutoff)
    return Message("did-you-mean", name=matches[0]) if matches else ""


def character(char: str) -> Message:
    """In words, since `：` looks like `:`, and a full-width space like nothing."""
    code = f"U+{ord(char):04X}"
    if char.isprintable():
        unnamed = CHARACTERS["full-width" if "！" <= char <= "～" else "visible"]
        return Message("character", name=CHARACTERS.get(char, unnamed), char=char, code=code)
    return Message("character.invisible", name=CHARACTERS.get(char, CHARACTERS["invisible"]), code=code)


def counted(noun: str, count: int) -> Message:
    return Message(f"count.{noun}" if count == 1 else f"count.{noun}s", count=count)


def os_reason(error: OSError) -> Message | str:
    key = f"os.{errno.errorcode.get(error.errno or 0)}"
    return Message(key) if key in MESSAGES else error.strerror or str(error)


def cannot_read(name: str, error: OSError) -> Message:
    return Message("cannot-read", path=name, reason=os_reason(error))


def locale_language() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LANGUAGE", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import locale

        name = locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
