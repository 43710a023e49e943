"""Rules about lastmod, changefreq and priority. Each distinct value is judged once."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import cast

from shenma_lint.checks.context import Context
from shenma_lint.core import dates
from shenma_lint.core.columns import rows_with
from shenma_lint.core.engines import Engine
from shenma_lint.core.faults import Faults, field_faults
from shenma_lint.core.markup import Edit, element, has_attributes, remove_element, set_text
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.text.language import Message, did_you_mean

_FREQUENCIES = ("always", "hourly", "daily", "weekly", "monthly", "yearly", "never")
# An XSD decimal from 0 to 1, judged by its digits so that no rounding can let 1.00000000000000000001 in.
# It matches `+0.5`, `.5`, `1.` and `-0.0`, but not `1.01`, `.` or `1e-1`.
_PRIORITY = r"(?=[+-]?\.?[0-9])(?:\+?0*+(?:1(?:\.0*+)?|\.[0-9]*+|)|-0*+(?:\.0*+)?)"


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    yield from _lastmod(sitemap, context.settings.engine.w3c_only)
    yield from _changefreq(sitemap)
    yield from _priority(sitemap)


def _lastmod(sitemap: Sitemap, w3c_engine: Engine | None) -> Iterator[Faults]:
    def explain(value: str) -> Message:
        if w3c_engine and not dates.invalid([value]):
            return Message("lastmod-invalid.w3c", value=value, engine=w3c_engine.name)
        return Message("lastmod-invalid", value=value)

    def respell(value: str) -> str | None:
        new = dates.respelled(value)
        return new if new and not dates.invalid([new], bool(w3c_engine)) else None

    def why_implausible(row: int) -> Message:
        value = column[row] or ""
        if value < dates.FIRST_PLAUSIBLE_YEAR:
            return Message("lastmod-implausible.past", value=value)
        return Message("lastmod-implausible.future", value=value)

    values = _distinct(sitemap, "lastmod")
    invalid = dates.invalid(values, bool(w3c_engine))
    yield from _invalid(sitemap, "lastmod", invalid, explain, respell)
    if invalid:
        values = [value for value in values if value not in invalid]
    column = sitemap.columns["lastmod"]
    rows = rows_with(column, dates.implausible(values))
    yield field_faults(sitemap, "lastmod-implausible", "lastmod", rows, why_implausible)


def _changefreq(sitemap: Sitemap) -> Iterator[Faults]:
    def explain(value: str) -> Message:
        # Only a near miss: `none` or `biweekly` is not a misspelling.
        return Message("changefreq-invalid", value=value, hint=did_you_mean(value, _FREQUENCIES, cutoff=0.8))

    def respell(value: str) -> str | None:
        return value.lower() if value.lower() in _FREQUENCIES else None

    invalid = set(_distinct(sitemap, "changefreq")).difference(_FREQUENCIES)
    return _invalid(sitemap, "changefreq", invalid, explain, respell)


def _priority(sitemap: Sitemap) -> Iterator[Faults]:
    is_valid = re.compile(_PRIORITY).fullmatch

    def respell(value: str) -> str | None:
        new = value.replace(",", ".")
        return new if is_valid(new) else None

    invalid = {value for value in _distinct(sitemap, "priority") if not is_valid(value)}
    return _invalid(
        sitemap, "priority", invalid, lambda value: Message("priority-invalid", value=value), respell
    )


def _distinct(sitemap: Sitemap, name: str) -> Collection[str]:
    distinct = dict.fromkeys(sitemap.columns.get(name, ()))
    distinct.pop(None, None)
    return cast("Collection[str]", distinct)


def _invalid(
    sitemap: Sitemap,
    name: str,
    invalid: set[str],
    explain: Callable[[str], Message],
    respell: Callable[[str], str | None],
) -> Iterator[Faults]:
    """`respell` gives the valid value that an invalid one must mean, if there is one."""
    if not invalid:
        return
    column = sitemap.columns[name]
    explain, respell = cache(explain), cache(respell)

    def message(row: int) -> Message:
        value = column[row]
        return explain(value) if value else Message("field-empty", name=name)

    def fix(row: int) -> Edit | None:
        data, offset, value = sitemap.data, sitemap.offset(row, name), column[row]
        if value:
            new = respell(value)
            return set_text(data, offset, new) if new else None
        own_tags = 2
        holds_markup = element(data, offset).replace(b"<![CDATA[", b"").count(b"<") > own_tags
        if holds_markup or has_attributes(data, offset):
            return None
        return remove_element(data, offset)

    yield field_faults(sitemap, f"{name}-invalid", name, rows_with(column, invalid), message, fix)
