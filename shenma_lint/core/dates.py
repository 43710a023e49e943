"""What a valid lastmod is, which instant it means, and which misspellings have one reading."""

import re
import time
from collections.abc import Collection, Iterable

from shenma_lint.core.urls import JOINER

DAY = 86_400
FIRST_PLAUSIBLE_YEAR = "1991"

# The whole calendar is in the pattern, so that one search judges a whole column.
_FOURFOLD = r"(?:0[48]|[2468][048]|[13579][26])"
_IN_LEAP_YEAR = rf"(?:(?<={_FOURFOLD}-02-29)|(?<={_FOURFOLD}00-02-29))"
_DAY = rf"(?:0[1-9]|1\d|2[0-8]|(?<!02-)(?:29|30)|(?<!0[2469]-)(?<!11-)31|29{_IN_LEAP_YEAR})"
_MINUTE = r"(?:[01]\d|2[0-3]):[0-5]\d"
_ZONE = rf"(?:Z|[+-]{_MINUTE})"


def invalid(values: Collection[str], zone_required: bool) -> set[str]:
    """Those that are none of W3C Datetime, XSD date or dateTime, and Shenma's `YYYY-MM-DD hh:mm:ss`."""
    if not values:
        return set()
    or_zoneless, or_shenmas = ("", "") if zone_required else ("|", rf"| {_MINUTE}:[0-5]\d")
    second = rf"(?:{_MINUTE}:[0-5]\d(?:\.\d++|)|24:00:00(?:\.0++|))"
    after_day = rf"(?:T{second}(?:{_ZONE}{or_zoneless})|(?:T{_MINUTE}|){_ZONE}{or_shenmas}|)"
    valid = rf"(?:-(?=....-..-)|)(?!0000)\d\d\d\d(?:-(?:0[1-9]|1[0-2])(?:-{_DAY}{after_day}|)|)"
    return set(re.findall(rf"\0(?!{valid}\0)([^\0]*+)(?=\0)", JOINER.join(["", *values, ""]), re.ASCII))


def instant(value: str) -> float:
    """Seconds since 1970 of a valid value. Without a zone it counts as UTC, so every machine agrees."""
    from datetime import date

    if value.startswith("-"):
        return float("-inf")
    pattern = r"(\d+)(?:-(\d+))?(?:-(\d+))?(?:[T ](\d+):(\d+):?([\d.]+)?)?(?:Z|([+-])(\d+):(\d+))?"
    _, year, month, day, hour, minute, second, sign, zone_hour, zone_minute, _ = re.split(pattern, value)
    days = (date(int(year), int(month or 1), int(day or 1)) - date(1970, 1, 1)).days
    zone = (int(zone_hour or 0) * 60 + int(zone_minute or 0)) * (-1 if sign == "-" else 1)
    return days * DAY + (int(hour or 0) * 60 + int(minute or 0) - zone) * 60 + float(second or 0)


def implausible(valid: Collection[str], now: float) -> set[str]:
    """Those before 1991 or more than a day ahead."""
    # Dates sort as text, but for their zones. Only a zone behind UTC makes one later than it reads.
    today, tomorrow = (time.strftime("%Y-%m-%d", time.gmtime(moment)) for moment in (now, now + DAY))
    if not valid or FIRST_PLAUSIBLE_YEAR <= min(valid) <= max(valid) < today:
        return set()
    suspects = [value for value in valid if value >= tomorrow or (value >= today and "-" in _zone(value))]
    unset = {value for value in valid if value < FIRST_PLAUSIBLE_YEAR}
    return unset | {value for value in suspects if instant(value) > now + DAY}


def newest(column: Iterable[str | None], zone_required: bool) -> str | None:
    values = set(filter(None, column))
    # Among values of one form and zone, the last as text is the latest.
    rivals = {
        (len(value), value[10:11], _zone(value)): value
        for value in sorted(values - invalid(values, zone_required))
    }
    return max(rivals.values(), key=instant, default=None)


def _zone(value: str) -> str:
    return value[-6:] if value[-3] == ":" and value[-6] in "+-" else "Z" * value.endswith("Z")


def respelled(value: str) -> str | None:
    """A year-first date in the standard spelling. Whether that date exists is for `invalid` to say."""
    match = re.fullmatch(
        r"(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)|年(\d\d?)月(\d\d?)日)"
        r"(?:([T ]|(?<=日))(\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?))?(?: ?(Z|[+-]\d\d:?\d\d))?",
        value,
        re.ASCII,
    )
    if not match:
        return None
    year, _, month, day, chinese_month, chinese_day, separator, hour, rest, zone = match.groups("")
    clock = f"{'T' if zone else separator or ' '}{hour:0>2}{rest}" if hour else ""
    zone = f"{zone[:3]}:{zone[-2:]}" if len(zone) > 1 else zone
    return f"{year}-{month or chinese_month:0>2}-{day or chinese_day:0>2}{clock}{zone}"
