"""Seeded properties over generated and mutated sitemaps."""

import json
import random
import re
from collections import Counter
from datetime import date, datetime, timedelta, timezone
from urllib.parse import unquote, unquote_to_bytes

import pytest
from defusedxml.ElementTree import ParseError, fromstring, tostring

from shenma_lint.commands import split as command
from shenma_lint.core import dates
from shenma_lint.core.columns import Urls
from shenma_lint.core.urls import decoded, is_usable
from shenma_lint.reading import bulk
from shenma_lint.reading.read import read_content
from shenma_lint.split import parts as split_parts
from tests.generate import mutated, sitemap
from tests.sitemaps import SITE, index, url


def all_about(read):
    """Whatever a Sitemap holds, with each function replaced by all its answers."""
    places = [(row, field) for row in range(read.entries) for field in (None, *read.columns)]
    facts = {
        name: [fact(*place) for place in places] if callable(fact) else fact
        for name, fact in read._asdict().items()
    }
    return repr(facts)


@pytest.mark.parametrize("window", [400, bulk._WINDOW])
def test_both_readers_agree(monkeypatch, window):
    monkeypatch.setattr(bulk, "_WINDOW", window)
    take, runs = bulk.BulkReader.take, []
    rng = random.Random(window)
    for _ in range(6000):
        data = mutated(rng, sitemap(rng))
        monkeypatch.setattr(bulk.BulkReader, "take", lambda *_: None)
        general = all_about(read_content("sitemap.xml", data))
        monkeypatch.setattr(bulk.BulkReader, "take", lambda *given: runs.append(take(*given)) or runs[-1])
        assert all_about(read_content("sitemap.xml", data)) == general, data
    assert sum(map(bool, runs)) > 2000


def entries(data):
    """Each entry as another parser reads it, or None if it cannot."""
    try:
        root = fromstring(data, forbid_dtd=True)
    except (ParseError, ValueError, LookupError):
        return None
    qualifier = root.tag[: root.tag.find("}") + 1]
    return [child for child in root if child.tag in (qualifier + "url", qualifier + "sitemap")], qualifier


def pages_meant(data):
    """What a server would be asked for: a bare `&` stands for itself, and percent-encoding for its bytes."""
    parsed = entries(data) or entries(re.sub(rb"&(?!#?\w+;)", b"&amp;", data.lstrip()))
    if not parsed:
        return None
    found, qualifier = parsed
    locs = {(entry.findtext(qualifier + "loc") or "").strip(" \t\r\n") for entry in found}
    return sorted([unquote_to_bytes(part) for part in re.split("([/?#&=])", loc)] for loc in locs)


def test_fix_is_final_and_every_url_means_the_page_that_it_meant(site):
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
        if b"CDATA" not in before[name] or entries(before[name]):  # the judge cannot mend an `&` in CDATA
            assert pages_meant(before[name]) == pages_meant(after[name]), before[name]
    site.lint("--fix")
    assert site.snapshot() == after


def test_clean_files_get_no_finding_and_no_change(site):
    rng = random.Random(2)
    files = {f"sitemap-{number}.xml": sitemap(rng, clean=True) for number in range(300)}
    result = site.write(files).lint("--fix")
    assert (result.found, len(result.paths()), site.snapshot()) == ([], 300, files)


def test_split_keeps_every_entry_in_order(site, monkeypatch, capsys):
    def serialised(files, names):
        found = [entry for name in names for entry in entries(files[name])[0]]
        for entry in found:
            entry.tail = None
        return list(map(tostring, found))

    rng = random.Random(3)
    sources = {f"{number}.xml": sitemap(rng, clean=True) for number in range(200)}
    site.write(sources | {"sitemap.xml": index(*sources)})
    monkeypatch.setattr(split_parts, "SHENMA", split_parts.SHENMA._replace(urls=3))
    monkeypatch.chdir(site.folder)
    command.main(["sitemap.xml", "--output", "out.xml", "--base-url", SITE, "--format", "json"])
    written = json.loads(capsys.readouterr().out)["files"]
    names = [f"out-{number}.xml" for number in range(1, len(written))]
    assert max(file["entries"] for file in written if file["kind"] == "urlset") == 3
    assert serialised(site.snapshot(), names) == serialised(sources, sources)


def test_split_has_every_url_of_its_source_or_writes_nothing(tmp_path, monkeypatch, capsys):
    def locs_in(data):
        """Every loc that could be an entry's, at any depth, in any namespace and any letter case."""
        tags = fromstring(data).iter()
        is_entry = re.compile(r"(?i)(\{.*})?url").fullmatch
        return [
            child.text
            for tag in tags
            if is_entry(tag.tag)
            for child in tag
            if child.tag.lower().endswith("loc")
        ]

    monkeypatch.setattr(split_parts, "SHENMA", split_parts.SHENMA._replace(urls=3))
    rng = random.Random(8)
    outcomes = Counter()
    for number in range(500):
        (folder := tmp_path / str(number)).mkdir()
        sources = [mutated(rng, sitemap(rng, clean=True)), sitemap(rng, clean=True)]
        if rng.random() < 0.3:
            wrapper = rng.choice(
                ["<urls>{}</urls>", "<x:a>{}</x:a>", '<a xmlns="">{}</a>', "<data>{}</data>"]
            )
            sources[1] = sources[1].replace(b"<url>", wrapper.format(url("~/hidden")).encode() + b"<url>", 1)
        listed = ["a.xml", rng.choice(["b.xml"] * 9 + ["en/b.xml", "a.xml?p=2"])]
        for name, content in {
            "a.xml": sources[0],
            "b.xml": sources[1],
            "sitemap.xml": index(*listed).encode(),
        }.items():
            (folder / name).write_bytes(content)
        monkeypatch.chdir(folder)
        status = command.main(["sitemap.xml", "--output", "out.xml", "--base-url", SITE])
        parts = sorted(folder.glob("out-*.xml"), key=lambda path: (len(path.name), path.name))
        outcomes[status == 2] += 1
        if status == 2:
            assert len(list(folder.iterdir())) == 3
        else:
            written = [entry for part in parts for entry in entries(part.read_bytes())[0]]
            assert listed[1] == "b.xml"
            assert [loc for entry in written for loc in locs_in(tostring(entry))] == [
                *locs_in(sources[0]),
                *locs_in(sources[1]),
            ]
    assert min(outcomes[True], outcomes[False]) > 50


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
    assert dates.invalid(days) == {day for day in days if not exists(day)}


def test_newest_agrees_with_datetime():
    rng = random.Random(4)
    for _ in range(300):
        zones = [timezone(timedelta(minutes=30 * rng.randint(-24, 28))) for _ in range(3)]
        moments = [
            datetime.fromtimestamp(1.7e9 + rng.randrange(400_000) / 4, rng.choice(zones)) for _ in range(9)
        ]
        newest = dates.newest([moment.isoformat() for moment in moments])
        assert datetime.fromisoformat(newest) == max(moments)


def test_decoding_agrees_with_urllib():
    rng = random.Random(6)
    pieces = [
        "%",
        "%%",
        "=",
        "=3D",
        "==",
        "%41",
        "%e8%8c%b6",
        "%FF",
        "%0A",
        "%00",
        "\n",
        "\r",
        " ",
        "_",
        "茶",
        "4",
    ]
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=5))
        assert decoded(text) == unquote(text, errors="surrogateescape")
