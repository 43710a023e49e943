"""Rules about lastmod, changefreq and priority. Each distinct value is judged once."""

import re
import time
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import filterfalse

from shenma_lint.core import dates
from shenma_lint.core.columns import rows_with
from shenma_lint.core.markup import is_childless, remove_element, set_text
from shenma_lint.core.model import Edit, Faults, Sitemap
from shenma_lint.settings.resolved import Site
from shenma_lint.text.language import Message, did_you_mean

FREQUENCIES = ("always", "hourly", "daily", "weekly", "monthly", "yearly", "never")
# An XSD decimal from 0 to 1, judged by its digits so that no rounding can let 1.00000000000000000001 in.
_PRIORITY = r"(?=[+-]?\.?[0-9])(?:\+?0*+(?:1(?:\.0*+)?|\.[0-9]*+|)|-0*+(?:\.0*+)?)"

_Judge = Callable[[Collection[str]], set[str]]  # picks out the invalid values


def check(sitemap: Sitemap, site: Site) -> Iterator[Faults]:
    strict_engine = site.engines.w3c_only

    def invalid_dates(values: Collection[str]) -> set[str]:
        return dates.invalid(values, zone_required=bool(strict_engine))

    def why_not_a_date(value: str) -> Message:
        if strict_engine and not dates.invalid([value], zone_required=False):
            return Message("lastmod-invalid.zone", value=value, engine=strict_engine.name)
        return Message("lastmod-invalid", value=value)

    lastmod = _Field(sitemap, "lastmod", invalid_dates)
    yield lastmod.faults(why_not_a_date, dates.respelled)
    yield _implausible(sitemap, lastmod)

    if sitemap.kind == "urlset":
        changefreq = _Field(sitemap, "changefreq", lambda values: set(values).difference(FREQUENCIES))
        yield changefreq.faults(_why_not_a_frequency, str.lower)
        priority = _Field(sitemap, "priority", _invalid_priorities)
        yield priority.faults(
            lambda value: Message("priority-invalid", value=value), lambda value: value.replace(",", ".")
        )


def _invalid_priorities(values: Collection[str]) -> set[str]:
    return set(filterfalse(re.compile(_PRIORITY).fullmatch, values)) if values else set()


def _why_not_a_frequency(value: str) -> Message:
    # Only a near miss: `none` or `biweekly` is not a misspelling.
    return Message("changefreq-invalid", value=value, hint=did_you_mean(value, FREQUENCIES, cutoff=0.8))


class _Field:
    def __init__(self, sitemap: Sitemap, name: str, judge: _Judge) -> None:
        self._sitemap = sitemap
        self._name = name
        self._judge = judge
        self.column = sitemap.columns[name]
        distinct: dict[str, None] = dict.fromkeys(self.column)  # type: ignore[arg-type]
        distinct.pop(None, None)  # type: ignore[call-overload]
        self._invalid = judge(distinct)
        self.valid = (
            [value for value in distinct if value not in self._invalid] if self._invalid else distinct
        )

    def faults(self, explain: Callable[[str], Message], respell: Callable[[str], str | None]) -> Faults:
        sitemap, name, column = self._sitemap, self._name, self.column

        @cache
        def message(value: str) -> Message:
            return explain(value) if value else Message("field-empty", name=name)

        @cache
        def mended(value: str) -> str | None:
            new = respell(value)
            return None if not new or self._judge([new]) else new

        def repair(row: int) -> Edit | None:
            offset, value = sitemap.offset(row, name), column[row]
            if not value:
                return remove_element(sitemap.data, offset) if is_childless(sitemap.data, offset) else None
            return set_text(sitemap.data, offset, new) if (new := mended(value)) else None

        rows = rows_with(column, self._invalid)
        return sitemap.field_faults(f"{name}-invalid", name, rows, lambda row: message(column[row]), repair)


def _implausible(sitemap: Sitemap, lastmod: _Field) -> Faults:
    def message(row: int) -> Message:
        value = lastmod.column[row] or ""
        key = (
            "lastmod-implausible.past" if value < dates.FIRST_PLAUSIBLE_YEAR else "lastmod-implausible.future"
        )
        return Message(key, value=value)

    rows = rows_with(lastmod.column, dates.implausible(lastmod.valid, time.time()))
    return sitemap.field_faults("lastmod-implausible", "lastmod", rows, message)
