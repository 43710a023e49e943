"""Seeded properties over generated and mutated sitemaps."""

import json
import random
from datetime import date, datetime, timedelta, timezone
from urllib.parse import unquote

import pytest
from defusedxml.ElementTree import ParseError, fromstring, tostring

from shenma_lint.checks import all_faults
from shenma_lint.core import dates
from shenma_lint.core.columns import Urls
from shenma_lint.core.model import Finding
from shenma_lint.core.urls import is_usable
from shenma_lint.reading import bulk
from shenma_lint.reading.general import Reader
from shenma_lint.run.findings import file_report
from shenma_lint.settings.resolved import Layer, Settings
from tests.generate import mutated, sitemap
from tests.sitemaps import SITE, index

SETTINGS = Settings(Layer({"format": "json"}))


def all_about(read):
    report = file_report("sitemap.xml", read, all_faults(read, SETTINGS.site("sitemap.xml")), SETTINGS)
    return (
        (read.kind, read.namespace, read.root_offset, read.root_close_offset, read.columns),
        [read.offset(row, field) for row in range(read.entries) for field in (None, *read.columns)],
        [[getattr(finding, name) for name in Finding.__slots__] for finding in report.findings],
    )


@pytest.mark.parametrize("window", [400, bulk._WINDOW])
def test_both_readers_agree(monkeypatch, window):
    monkeypatch.setattr(bulk, "_WINDOW", window)
    rng = random.Random(window)
    taken = 0
    for _ in range(6000):
        data = mutated(rng, sitemap(rng))
        if read := bulk.read(data):
            taken += 1
            assert all_about(read) == all_about(Reader(data).read()), data
    assert 500 < taken < 5000


def entries(data):
    """Each entry as another parser reads it, or None if it cannot."""
    try:
        root = fromstring(data, forbid_dtd=True)
    except (ParseError, ValueError, LookupError):
        return None
    qualifier = root.tag[: root.tag.find("}") + 1]
    return [child for child in root if child.tag in (qualifier + "url", qualifier + "sitemap")], qualifier


def distinct_urls(data):
    if not (parsed := entries(data)):
        return None
    found, qualifier = parsed
    return {(entry.findtext(qualifier + "loc") or "").strip(" \t\r\n") for entry in found}


def test_fix_is_final_and_loses_no_url(site):
    rng = random.Random(1)
    before = {f"sitemap-{number}.xml": mutated(rng, sitemap(rng)) for number in range(1500)}
    checked = site.write(before).lint().json["findings"]
    result = site.lint("--fix")
    after = site.snapshot()
    changed = {name for name in before if before[name] != after[name]}
    assert changed == {finding["path"] for finding in checked if finding["fixable"]}
    assert len(changed) > 300
    assert not any(finding["fixable"] for finding in result.json["findings"])
    for name in changed:
        if (old := distinct_urls(before[name])) is not None:
            new = distinct_urls(after[name])
            assert sorted(map(unquote, old)) == sorted(map(unquote, new)), before[name]
    site.lint("--fix")
    assert site.snapshot() == after


def test_clean_files_get_no_finding_and_no_change(site):
    rng = random.Random(2)
    files = {f"sitemap-{number}.xml": sitemap(rng, clean=True) for number in range(300)}
    result = site.write(files).lint("--fix")
    assert (result.found, len(result.paths()), site.snapshot()) == ([], 300, files)


def test_split_keeps_every_entry_in_order(site, monkeypatch, capsys):
    from shenma_lint.commands import split as command
    from shenma_lint.edit import split_parts as parts

    def serialised(files, names):
        found = [entry for name in names for entry in entries(files[name])[0]]
        for entry in found:
            entry.tail = None
        return list(map(tostring, found))

    rng = random.Random(3)
    sources = {
        f"{number}.xml": data for number in range(200) if b"<sitemapindex" not in (data := sitemap(rng))
    }
    site.write(sources | {"sitemap.xml": index(*sources)})
    monkeypatch.setattr(parts.SHENMA, "urls", 3)
    monkeypatch.chdir(site.folder)
    command.main(["sitemap.xml", "--output", "out.xml", "--base-url", SITE, "--format", "json"])
    written = json.loads(capsys.readouterr().out)["files"]
    names = [f"out-{number}.xml" for number in range(1, len(written))]
    assert max(file["entries"] for file in written if file["kind"] == "urlset") == 3
    assert serialised(site.snapshot(), names) == serialised(sources, sources)


def test_one_url_is_judged_as_in_a_column():
    rng = random.Random(5)
    pieces = ["/", "/", "a", " ", "%", "%41", "\\", "?", ":", "茶", SITE, "https://", "http://[::1]"]
    for _ in range(300):
        column = [rng.choice([SITE, SITE + "/", ""]) + "".join(rng.choices(pieces, k=3)) for _ in range(3)]
        assert Urls(column).unusable == {row for row, url in enumerate(column) if not is_usable(url)}


def test_calendar_agrees_with_datetime():
    def exists(text):
        try:
            return bool(date.fromisoformat(text))
        except ValueError:
            return False

    days = [f"{year:04}-02-29" for year in range(10_000)]
    days += [
        f"{year}-{month:02}-{day:02}" for year in (2023, 2024) for month in range(14) for day in range(33)
    ]
    assert dates.invalid(days, zone_required=False) == {day for day in days if not exists(day)}


def test_newest_agrees_with_datetime():
    rng = random.Random(4)
    for _ in range(300):
        zones = [timezone(timedelta(minutes=30 * rng.randint(-24, 28))) for _ in range(3)]
        moments = [
            datetime.fromtimestamp(1.7e9 + rng.randrange(400_000) / 4, rng.choice(zones)) for _ in range(9)
        ]
        newest = dates.newest([moment.isoformat() for moment in moments], zone_required=True)
        assert datetime.fromisoformat(newest) == max(moments)
