import os
import re
import signal
import subprocess
import time
from datetime import UTC, datetime

import pytest

from tests import hosts
from tests.conftest import posix_only
from tests.sitemaps import (
    GOOD,
    NOINDEX,
    SITE,
    WITH_EXTENSION,
    built,
    index,
    labelled,
    locs,
    packed,
    page,
    pages,
    url,
    urlset,
)


def split(site, source="sitemap.xml", output="shenma.xml", options=()):
    return site.run(source, "--output", output, "--base-url", f"{SITE}/", *options, command="shenma-split")


def entries(text):
    return re.findall("<url>.*?</url>", text, re.DOTALL)


def test_split_keeps_entries_and_is_stable(site):
    rows = [
        url(f"~/{number}", f"<lastmod>{2000 + number // 1000}</lastmod><x:a>茶</x:a>")
        for number in range(20_001)
    ]
    site.write({"all.xml.gz": packed(urlset(*rows, xmlns=WITH_EXTENSION))})
    result = split(site, "all.xml.gz")
    assert (result.status, result.stdout.splitlines()[0]) == (0, "Wrote shenma.xml and 3 parts.")
    assert "0 errors and 0 warnings in 4 files." in result.stdout
    assert [entries(site.read(f"shenma-{part}.xml")) for part in (1, 2, 3)] == [
        rows[:10_000],
        rows[10_000:-1],
        rows[-1:],
    ]
    assert re.findall("<loc>(.*)</loc><lastmod>(.*)</lastmod>", site.read("shenma.xml")) == [
        (f"{SITE}/shenma-{part}.xml", year) for part, year in ((1, "2009"), (2, "2019"), (3, "2020"))
    ]
    first = site.snapshot()
    assert (split(site, "all.xml.gz").status, site.snapshot()) == (0, first)


def test_tree_is_flattened_in_order_and_dated(site):
    site.write(
        {
            "sitemap.xml": index("m.xml", "a.xml", "empty.xml", lastmod=""),
            "m.xml": index("b.xml", "sitemap.xml"),
        }
    )
    site.write(
        {
            "a.xml": GOOD,
            "b.xml": labelled("GBK", locs("~/b") + "<!--绿茶-->").encode("gbk"),
            "empty.xml": urlset(),
        }
    )
    start = datetime.now(UTC).replace(microsecond=0)
    assert split(site, output="新 建/shenma.xml").status == 0
    assert [entries(site.read(f"新 建/shenma-{part}.xml")) for part in (1, 2)] == [[url("~/b")], [url("~/a")]]
    dates = re.findall("<lastmod>(.*?)<", site.read("新 建/shenma.xml"))
    assert [start <= datetime.fromisoformat(date) <= datetime.now(UTC) for date in dates] == [True, True]


def test_byte_limit(site):
    site.write(pages(3, inside=f"<data>{'a' * 20_000_000}</data>"))
    assert split(site).status == 0
    assert [site.read(f"shenma-{part}.xml").count("<url>") for part in (1, 2)] == [2, 1]


def test_only_earlier_parts_are_removed(site):
    split(site.write(pages(10_001)))
    assert split(site.write({"sitemap.xml": GOOD, "shenma-3.xml": "mine"})).status == 0
    assert sorted(site.snapshot()) == ["shenma-1.xml", "shenma-3.xml", "shenma.xml", "sitemap.xml"]


def test_part_that_was_replaced_by_hand_is_neither_removed_nor_replaced(site):
    split(site.write(pages(10_001)))
    assert split(site.write({"shenma-2.xml": GOOD})).status == 2
    site.write({"sitemap.xml": GOOD, "shenma.xml": site.read("shenma.xml").replace("\n", "\r\n")})
    assert (split(site).status, site.read("shenma-2.xml")) == (0, GOOD)


def test_site_under_a_base_path(site):
    site.write({"sitemap.xml": index("blog/a.xml"), "a.xml": locs("~/blog/a")})
    assert (split(site).status, entries(site.read("shenma-1.xml"))) == (0, [url("~/blog/a")])


def test_leave_out(site):
    long = "~/" + "b" * 300
    site.write({"sitemap.xml": index("a.xml", "b.xml"), "a.xml": locs(long, "~/a", "~/tags/", "~/c")})
    site.write({"b.xml": locs("~/a", "~/d", long), "robots.txt": "User-agent: *\nDisallow: /tags/"})
    rules = [f"--leave-out={rule}" for rule in ("loc-too-long", "robots-blocked", "loc-duplicate")]
    result = split(site, options=[*rules, "--ignore-url", "*bbb*", "--ignore", "robots-blocked", "--strict"])
    assert result.status == 0
    assert re.findall(r"for (\S+): (\d)", result.stdout) == [
        ("loc-too-long", "2"),
        ("robots-blocked", "1"),
        ("loc-duplicate", "1"),
    ]
    assert entries(site.read("shenma-1.xml") + site.read("shenma-2.xml")) == [
        url(f"~/{name}") for name in "acd"
    ]


def test_exits_as_the_check_of_the_copy(site):
    result = split(site.write(locs("None")))
    assert result.status == 1
    assert "shenma-1.xml:4:6" in result.stdout


@pytest.mark.parametrize(
    ("files", "output", "says"),
    [
        ({"sitemap.xml": GOOD}, "sitemap.xml", "is a source"),
        ({"sitemap.xml": index("shenma-1.xml"), "shenma-1.xml": GOOD}, "shenma.xml", "is a source"),
        ({"sitemap.xml": pages(10_001), "shenma-2.xml": "mine"}, "shenma.xml", "shenma-2.xml exists"),
        ({"sitemap.xml": GOOD, "shenma.xml": GOOD}, "shenma.xml", "shenma.xml exists"),
        ({"sitemap.xml": GOOD, "shenma.xml": index("mine.xml"), "mine.xml": GOOD}, "shenma.xml", "exists"),
        ({"sitemap.xml": index("a.xml", "b.xml"), "a.xml": GOOD}, "shenma.xml", "b.xml"),
        ({"sitemap.xml": index("a.xml", "b.xml"), "a.xml": GOOD, "b.xml": locs("~/&")}, "new/s.xml", "&amp;"),
        (
            {"sitemap.xml": index("a.xml").replace("</sitemap>", "</sitemap>" + url()), "a.xml": GOOD},
            "s.xml",
            "<url>",
        ),
        ({"sitemap.xml": labelled("ISO-8859-1", locs("~/茶"))}, "shenma.xml", "UTF-8"),
        ({"sitemap.xml": "---\n---\n" + GOOD}, "shenma.xml", "template"),
        ({"sitemap.xml": index("a.xml", "a.xml?p=2"), "a.xml": GOOD}, "shenma.xml", "?p=2"),
        (
            {"sitemap.xml": index("a.xml", "i.xml"), "i.xml": index("a.xml?p=2"), "a.xml": GOOD},
            "s.xml",
            "?p=2",
        ),
        (
            {"sitemap.xml": index("en/a.xml", "en/b.xml"), "a.xml": GOOD, "b.xml": GOOD},
            "s.xml",
            "served at /en/",
        ),
        ({"sitemap.xml": index("a.php"), "a.php": GOOD}, "shenma.xml", "script"),
        ({"sitemap.xml": urlset(url(), f"<urls>{url()}</urls>")}, "shenma.xml", "<urls> at line 4"),
        ({"sitemap.xml": urlset(url(), url(tag="URL"))}, "shenma.xml", "<URL>"),
        ({"sitemap.xml": urlset(url(), f'<a xmlns="urn:a">{url()}</a>')}, "shenma.xml", "<a>"),
        ({"sitemap.xml": urlset(url(), url().replace("<url>", '<url xmlns="">'))}, "shenma.xml", "line 4"),
        ({"sitemap.xml": urlset(url(), f"{SITE}/b")}, "shenma.xml", f"{SITE}/b"),
        ({"sitemap.xml": urlset(url(inside=url("~/b")))}, "shenma.xml", "<url>"),
        ({"sitemap.xml": GOOD, "s.xml": index("s-1.xml"), "s-1.xml": GOOD}, "s.xml", "lacks the comment"),
        ({"sitemap.xml": urlset()}, "shenma.xml", "0 parts"),
        ({"sitemap.xml": index("a.gz"), "a.gz": packed(" " * 2**20) * 257}, "shenma.xml", "256 MiB"),
        ({"sitemap.xml": GOOD}, "new/", "not a folder"),
        ({"sitemap.xml": GOOD, "out/a": ""}, "out", "not a folder"),
        ({"sitemap.xml": urlset(url(), f'<page href="{SITE}/b"/>')}, "shenma.xml", "<page> at line 4"),
        ({"sitemap.xml": GOOD, ".git/HEAD": ""}, ".git/s.xml", "into .git"),
        ({}, "shenma.xml", "no such file"),
    ],
)
def test_refused_before_anything_is_written(site, files, output, says):
    before = site.write(files).snapshot()
    result = split(site, output=output)
    assert (result.status, site.snapshot()) == (2, before)
    assert says in result.stderr
    assert result.stderr.startswith("shenma-split: ")
    assert not (site.folder / "new").exists()


@posix_only
@pytest.mark.parametrize(
    ("link", "target", "output"), [("out", ".", "out/s.xml"), ("s-1.xml", "a.xml", "s.xml")]
)
def test_no_writing_through_a_link(site, tmp_path, link, target, output):
    (outside := tmp_path / "outside").mkdir()
    os.symlink(outside / target, site.write(GOOD).folder / link)
    assert split(site, output=output).status == 2
    assert not os.listdir(outside)


@posix_only
def test_failed_write_leaves_the_earlier_copy(site):
    split(site.write({"sitemap.xml": index("a.xml", "b.xml"), "a.xml": GOOD, "b.xml": locs("~/b")}))
    before = site.write({"a.xml": locs("~/new"), "b.xml": pages(500)}).snapshot()
    script = f"ulimit -f 8; shenma-split sitemap.xml --output shenma.xml --base-url {SITE}"
    assert (site.run("-c", script, command="sh").status, site.snapshot()) == (2, before)


@pytest.mark.parametrize(
    ("files", "output", "wrong", "options", "right"),
    [
        (built(folder="public/"), "public/s.xml", "/public", [], "/"),
        (built(folder="public/"), "public/地图/s.xml", "/", [], "/%E5%9C%B0%E5%9B%BE/"),
        (built(folder="public/", base="blog/"), "public/s.xml", "/", [], "/blog/"),
        (built(folder="public/", base="blog/"), "public/s.xml", "/blog/s.xml", [], "/blog/"),
        ({"public/sitemap.xml": GOOD}, "public/s.xml", "/public", ["--site-root", "public"], "/"),
    ],
    ids=["build folder", "output's folder", "base path", "the index itself", "site-root"],
)
def test_wrong_address_is_refused_with_the_right_one(site, files, output, wrong, options, right):
    before = site.write(files).snapshot()
    result = split(site, "public/sitemap.xml", output, ["--base-url", SITE + wrong, *options])
    assert (result.status, site.snapshot()) == (2, before)
    assert re.search(f" {SITE}{right}[,.] ", result.stderr)
    result = split(site, "public/sitemap.xml", output, ["--base-url", SITE + right, "--strict", *options])
    assert (result.status, "confirms" in result.stdout) == (0, False)


@pytest.mark.parametrize(
    ("files", "output"),
    [({"public/sitemap.xml": GOOD}, "public/s.xml"), (built(folder="public/"), "deploy/s.xml")],
    ids=["no pages", "output outside the site"],
)
def test_address_that_nothing_confirms_is_named(site, files, output):
    result = split(site.write(files), "public/sitemap.xml", output, ["--base-url", f"{SITE}/maps"])
    assert (result.status, f"check that {SITE}/maps/s-1.xml opens" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("files", "options", "says"),
    [
        ({"sitemap.xml": GOOD}, ["page-missing"], "--site-root"),
        ({"sitemap.xml": GOOD}, ["page-noindex"], "--site-root"),
        (built("~/gone/") | {"_redirects": "/* /index.html 200"}, ["page-missing"], "_redirects"),
        ({"sitemap.xml": locs("http://localhost/")}, ["page-missing"], "public address"),
        ({"sitemap.xml": GOOD}, ["robots-blocked"], "No robots.txt"),
        (built(base="a/"), ["robots-blocked", "--base-url", f"{SITE}/a"], "top of a host"),
        ({"sitemap.xml": GOOD, "robots.txt": "{% if a %}"}, ["robots-blocked"], "template"),
        ({"sitemap.xml": GOOD}, ["loc-off-site"], "needs --site-url"),
        ({"sitemap.xml": GOOD}, ["loc-mixed-sites", "--site-url", SITE], "loc-off-site"),
        ({"sitemap.xml": GOOD}, ["extension-invalid"], "single entries"),
    ],
)
def test_rule_that_cannot_be_judged_is_refused(site, files, options, says):
    before = site.write(files).snapshot()
    result = split(site, options=["--leave-out", *options])
    assert (result.status, site.snapshot()) == (2, before)
    assert says in result.stderr


def test_leave_out_by_pages(site):
    redirect = '<meta http-equiv="refresh" content="0; url=/p1/">'
    site.write(built("~/gone/", "~/a/", "~/b", "https://b.cn/") | {"a/index.html": page(redirect + NOINDEX)})
    rules = [f"--leave-out={rule}" for rule in ("page-missing", "page-noindex", "robots-blocked")]
    assert split(site.write({"b.md": ""}), options=rules).status == 0
    assert entries(site.read("shenma-1.xml"))[:3] == [url("~/b"), url("https://b.cn/"), url("~/p0/")]


@posix_only
def test_hangup_leaves_no_temporary_file(site):
    children = dict.fromkeys((f"{number}.xml" for number in range(60)), pages(10_000))
    site.write(children | {"sitemap.xml": index(*children)})
    command = ["shenma-split", "sitemap.xml", "--output", "s.xml", "--base-url", SITE]
    with subprocess.Popen(
        command,
        cwd=site.folder,
        env=hosts.environment(),
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # nohup would have it ignored
    ) as process:
        while not list(site.folder.glob(".shenma-*")) and process.poll() is None:
            time.sleep(0.002)
        process.send_signal(signal.SIGHUP)
    assert (process.returncode, list(site.folder.glob(".shenma-*"))) == (130, [])


def test_index_that_was_edited_by_hand_is_not_replaced(site):
    split(site.write(GOOD))
    entry = url("~/mine.xml", tag="sitemap")
    edited = site.read("shenma.xml").replace("</sitemapindex>", entry + "</sitemapindex>")
    result = split(site.write({"shenma.xml": edited}))
    assert (result.status, site.read("shenma.xml"), "lists more than" in result.stderr) == (2, edited, True)


def test_excluded_child_is_copied_all_the_same(site):
    site.write({".shenma-lint.toml": 'exclude = ["b.xml"]', "a.xml": GOOD, "b.xml": locs("~/b")})
    assert split(site.write(index("a.xml", "b.xml"))).status == 0
    assert entries(site.read("shenma-2.xml")) == [url("~/b")]


def test_companion_is_no_duplicate_to_leave_out(site):
    images = urlset(url(), xmlns=' xmlns:image="http://www.google.com/schemas/sitemap-image/1.1"')
    site.write({"sitemap.xml": index("image.xml", "a.xml"), "image.xml": images, "a.xml": GOOD})
    assert "loc-duplicate: 0." in split(site, options=["--leave-out", "loc-duplicate"]).stdout
