"""Rules about lastmod, changefreq and priority. Each distinct value is judged once."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from itertools import filterfalse
from typing import NamedTuple, cast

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


class _Field(NamedTuple):
    """Each function also gets the chosen engine that takes only W3C dates, if there is one."""

    invalid: Callable[[Collection[str], Engine | None], set[str]]
    explain: Callable[[str, Engine | None], Message]
    respell: Callable[[str], str | None]


def _why_not_a_date(value: str, strict: Engine | None) -> Message:
    if strict and not dates.invalid([value]):
        return Message("lastmod-invalid.w3c", value=value, engine=strict.name)
    return Message("lastmod-invalid", value=value)


def _why_not_a_frequency(value: str, _: object) -> Message:
    # Only a near miss: `none` or `biweekly` is not a misspelling.
    return Message("changefreq-invalid", value=value, hint=did_you_mean(value, _FREQUENCIES, cutoff=0.8))


_FIELDS = {
    "lastmod": _Field(
        lambda values, strict: dates.invalid(values, bool(strict)), _why_not_a_date, dates.respelled
    ),
    "changefreq": _Field(
        lambda values, _: set(values).difference(_FREQUENCIES), _why_not_a_frequency, str.lower
    ),
    "priority": _Field(
        lambda values, _: set(filterfalse(re.compile(_PRIORITY).fullmatch, values)),
        lambda value, _: Message("priority-invalid", value=value),
        lambda value: value.replace(",", "."),
    ),
}


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    strict = context.settings.engine.w3c_only
    for name, field in _FIELDS.items():
        distinct = dict.fromkeys(sitemap.columns.get(name, ()))
        distinct.pop(None, None)
        if not (values := cast("Collection[str]", distinct)):
            continue
        if invalid := field.invalid(values, strict):
            yield _invalid(sitemap, name, invalid, strict)
            values = [value for value in values if value not in invalid]
        if name == "lastmod" and (implausible := dates.implausible(values)):
            rows = rows_with(sitemap.columns[name], implausible)
            yield field_faults(sitemap, "lastmod-implausible", name, rows, partial(_implausible, sitemap))


def _invalid(sitemap: Sitemap, name: str, invalid: set[str], strict: Engine | None) -> Faults:
    field, column = _FIELDS[name], sitemap.columns[name]

    @cache
    def message(value: str) -> Message:
        return field.explain(value, strict) if value else Message("field-empty", name=name)

    @cache
    def respelled(value: str) -> str | None:
        new = field.respell(value)
        return None if not new or field.invalid([new], strict) else new

    def fix(row: int) -> Edit | None:
        data, offset, value = sitemap.data, sitemap.offset(row, name), column[row]
        if value:
            return set_text(data, offset, new) if (new := respelled(value)) else None
        holds_markup = element(data, offset).replace(b"<![CDATA[", b"").count(b"<") > 2
        return None if holds_markup or has_attributes(data, offset) else remove_element(data, offset)

    rows = rows_with(column, invalid)
    return field_faults(sitemap, f"{name}-invalid", name, rows, lambda row: message(column[row]), fix)


def _implausible(sitemap: Sitemap, row: int) -> Message:
    value = sitemap.columns["lastmod"][row] or ""
    return Message(
        f"lastmod-implausible.{'past' if value < dates.FIRST_PLAUSIBLE_YEAR else 'future'}", value=value
    )
