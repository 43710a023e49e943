"""What a valid lastmod is, which instant it means, and which misspellings have one reading."""

import re
import time
from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from shenma_lint.core.urls import JOINER

DAY = 86_400
FIRST_PLAUSIBLE_YEAR = "1991"

# Any day that its month always has. The 29th of February is left to `invalid`.
_DAY = r"(?:0[1-9]|1\d|2[0-8]|(?<!02-)(?:29|30)|(?<!0[2469]-)(?<!11-)31)"
_MINUTE = r"(?:[01]\d|2[0-3]):[0-5]\d"
_ZONE = r"(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)"
# What may follow the day. `(?:x|)` stands for `(?:x)?`, since it is matched faster.
_W3C_TIME = rf"T{_MINUTE}(?::[0-5]\d(?:\.\d++|)|){_ZONE}"  # T08:30Z, T08:30:00.5+08:00
_ANY_TIME = (
    rf"(?:T{_MINUTE}(?::[0-5]\d(?:\.\d++|)|(?=[Z+-]))|T24:00:00(?:\.0++|)|)(?:{_ZONE}|)"  # XML Schema's too
    rf"| {_MINUTE}:[0-5]\d"  # Shenma's own
)
_PARTS = r"(\d+)(?:-(\d+))?(?:-(\d+))?(?:[T ](\d+):(\d+):?([\d.]+)?)?(?:Z|([+-])(\d+):(\d+))?"
_YEAR_FIRST = r"""(?ax)
    (\d{4}) (?: ([-/.]) (\d\d?) \2 (\d\d?) | 年 (\d\d?) 月 (\d\d?) 日 )    # 2024/3/9 or 2024年3月9日
    (?: ([T ]|(?<=日)) (\d\d?) (:\d\d (?::\d\d(?:\.\d+)?)?) )?            # 8:30:00
    (?: [ ]? (Z|[+-]\d\d:?\d\d) )?                                        # +0800
"""


@cache
def _invalid_pattern(w3c_only: bool) -> re.Pattern[str]:
    """Finds each value between JOINERs that is no date, so that one search judges a whole column."""
    times = _W3C_TIME if w3c_only else _ANY_TIME
    sign = "" if w3c_only else r"(?:-(?=....-..-)|)"  # PHP prints an unset date as -0001-11-30
    valid = rf"{sign}(?!0000)\d\d\d\d(?:-(?:0[1-9]|1[0-2])(?:-{_DAY}(?:{times}|)|)|)"
    return re.compile(rf"\0(?!{valid}\0)([^\0]*+)(?=\0)", re.ASCII)


def invalid(values: Collection[str], w3c_only: bool = False) -> set[str]:
    """Those that are not W3C Datetime, nor else XSD date or dateTime, or `YYYY-MM-DD hh:mm:ss`."""
    if not values:
        return set()
    refuses = _invalid_pattern(w3c_only).findall
    return {
        value
        for value in refuses(JOINER.join(["", *values, ""]))
        if not _is_leap_day(value) or refuses(f"{JOINER}{value[:8]}28{value[10:]}{JOINER}")
    }


def _is_leap_day(value: str) -> bool:
    if value[4:10] != "-02-29" or not value[:4].isdecimal():
        return False
    year = int(value[:4])
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


@lru_cache
def instant(value: str) -> float:
    """Seconds since 1970 of a valid value. Without a zone it counts as UTC, so every machine agrees."""
    from datetime import date

    if value.startswith("-"):
        return float("-inf")
    (parts,) = re.findall(_PARTS, value)
    year, month, day, hour, minute, second, sign, zone_hour, zone_minute = parts
    days = (date(int(year), int(month or 1), int(day or 1)) - date(1970, 1, 1)).days
    minutes = int(hour or 0) * 60 + int(minute or 0)
    if sign:
        minutes -= int(sign + zone_hour) * 60 + int(sign + zone_minute)
    return days * DAY + minutes * 60 + float(second or 0)


@lru_cache
def day_of(moment: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(moment))


def day_after(lastmod: str) -> str:
    """A speed filter for `index-lastmod-stale`: no date that reads as earlier can make this one stale.

    For `2024-03-09` it is `2024-03-10`. It is empty, which filters nothing, where that cannot be said.
    """
    if not "1970-01-03" < lastmod < "3000" or invalid([lastmod]):
        return ""
    return day_of(int(instant(lastmod)) + DAY)


def implausible(valid: Collection[str]) -> set[str]:
    """Those before 1991 or more than a day ahead."""
    now = time.time()
    # Dates sort as text, but for their zones. Only a zone behind UTC makes one later than it reads.
    today, tomorrow = day_of(int(now)), day_of(int(now) + DAY)
    if not valid or FIRST_PLAUSIBLE_YEAR <= min(valid) <= max(valid) < today:
        return set()
    suspects = [value for value in valid if value >= tomorrow or (value >= today and "-" in _zone(value))]
    unset = {value for value in valid if value < FIRST_PLAUSIBLE_YEAR}
    return unset | {value for value in suspects if instant(value) > now + DAY}


def newest(column: Iterable[str | None], since: str = "") -> str | None:
    """The latest plausible value, of those that read as the day `since` or later."""
    values = {value for value in column if value and value >= since}
    if not values:
        return None
    values -= invalid(values)
    values -= implausible(values)
    # Among values of one form and zone, the last as text is the latest.
    rivals = {(len(value), "T" in value, _zone(value)): value for value in sorted(values)}
    return max(rivals.values(), key=instant, default=None)


def _zone(value: str) -> str:
    """`+08:00`, `Z` or nothing, of a valid value."""
    if value[-3] == ":" and value[-6] in "+-":
        return value[-6:]
    return "Z" if value.endswith("Z") else ""


def respelled(value: str) -> str | None:
    """A year-first date in the standard spelling. Whether that date exists is for `invalid` to say."""
    if not (match := re.fullmatch(_YEAR_FIRST, value)):
        return None
    year, _, month, day, chinese_month, chinese_day, separator, hour, rest, zone = match.groups("")
    day = f"{year}-{month or chinese_month:0>2}-{day or chinese_day:0>2}"
    if len(zone) > len("Z"):
        zone = f"{zone[:3]}:{zone[-2:]}"
    if not hour:
        return day + zone
    if zone:  # `2024-03-09 08:30:00` is Shenma's own form, but takes no zone
        separator = "T"
    return f"{day}{separator or ' '}{hour:0>2}{rest}{zone}"
