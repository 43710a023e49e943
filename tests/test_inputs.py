"""Standard input, text sitemaps and Google's extensions."""

import os
import subprocess

import pytest

from tests import hosts
from tests.conftest import Result
from tests.sitemaps import BAD, GOOD, SITE, XMLNS, index, locs, packed, pages, url, urlset

SCHEMAS = "http://www.google.com/schemas"
EXTENDED = (
    f'{XMLNS} xmlns:i="{SCHEMAS}/sitemap-image/1.1" xmlns:video="{SCHEMAS}/sitemap-video/1.1"'
    ' xmlns:xhtml="http://www.w3.org/1999/xhtml"'
)
LIST = f"\ufeff{SITE}/a?x&y\r\n\r\n  /b\r\nhttp://localhost/c\r\n{SITE}/a?x&y"


def piped(site, content, *arguments):
    command = [hosts.program("shenma-lint"), "--format", "json", "-", *arguments]
    given = content.encode() if isinstance(content, str) else content
    done = subprocess.run(command, cwd=site.folder, env=hosts.environment(), input=given, capture_output=True)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return Result(done)


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (BAD, ["-:4:1 priority-invalid"]),
        (packed(BAD), ["-:4:1 priority-invalid"]),
        (index("a.xml", lastmod=""), ["-:3:1 index-lastmod-missing"]),
        ("", ["-:1:1 root"]),
        ("<menu/>", ["-:1:1 root"]),
        (GOOD, []),
    ],
    ids=["plain", "gzip", "index", "empty", "other XML", "good"],
)
def test_standard_input_has_no_children_or_pages(site, content, found):
    site.write({"a.xml": BAD, "robots.txt": "User-agent: *\nDisallow: /"})
    assert piped(site, content).found == found


def test_standard_input_is_not_fixed(site):
    assert not piped(site, locs("~/茶")).json["findings"][0]["fixable"]
    assert (piped(site, locs("~/茶"), "--fix").status, site.snapshot()) == (2, {})


def test_address_is_not_fetched(site):
    result = site.run(f"{SITE}/sitemap.xml?a&b")
    assert result.status == 2
    assert f"curl -fsSL '{SITE}/sitemap.xml?a&b' | shenma-lint -" in result.stderr
    assert result.stdout == "No sitemap was checked.\n"


@pytest.mark.skipif(os.name != "nt", reason="elsewhere the shell does it")
def test_wildcards_are_expanded(site):
    site.write({"[a]/1.xml": BAD, "[a]/2.xml": GOOD})
    assert site.lint("[a]\\*.xml").paths() == ["[a]/1.xml", "[a]/2.xml"]
    assert site.lint("*.gz").status == 2


def test_text_sitemap(site):
    before = site.write({"sitemap.txt": LIST, "sitemap-notes.txt": "Ask about the old blog."}).snapshot()
    result = site.lint("--engine", "baidu", "--fix")
    assert result.found == [
        f"sitemap.txt:{place}" for place in ("3:3 loc-invalid", "4:1 loc-local-host", "5:1 loc-duplicate")
    ]
    assert result.json["files"] == [{"path": "sitemap.txt", "kind": "text", "entries": 4, "pages": 0}]
    assert (result.paths("skipped"), site.snapshot()) == (["sitemap-notes.txt"], before)
    assert site.lint("--engine", "baidu", "sitemap-notes.txt").found == ["sitemap-notes.txt:1:1 loc-invalid"]


def test_text_sitemap_has_a_count(site):
    site.write({"sitemap.txt": "".join(f"{SITE}/{number}\n" for number in range(50_001))})
    assert site.lint("--engine", "google").found == ["sitemap.txt:50001:1 too-many-entries"]


def test_shenma_takes_no_text(site):
    result = site.write({"sitemap.txt": LIST}).run()
    assert result.status == 2
    assert "sitemap.txt is a text sitemap, which Shenma does not take" in result.stderr
    assert site.write(GOOD).lint().paths() == ["sitemap.xml"]
    assert site.lint("sitemap.txt").found == ["sitemap.txt:1:1 root"]


def image(loc):
    return f"<i:image>\n<i:loc>{loc}</i:loc></i:image>"


def link(code, href=SITE):
    return f"\n<xhtml:link title='a>b' hreflang='{code}'\n href=\"{href}\"/>"


@pytest.mark.parametrize(
    ("inside", "rule"),
    [
        *(
            (image(loc), "extension-invalid")
            for loc in ("/a.png", "", "data:image/png;base64,AA", "http://localhost/")
        ),
        (image("<![CDATA[ //cdn.example.net/a ]]>"), "extension-invalid"),
        (
            '<video:video>\n<video:player_loc a="b">/play</video:player_loc></video:video>',
            "extension-invalid",
        ),
        (link("zh", "/zh/"), "extension-invalid"),
        *((link(code), "hreflang-invalid") for code in ("cn", "zh_CN", "zh-CHS", "")),
        (image("\n https://cdn.example.net/a b.png?a&amp;b\n"), None),
        (image(f"<![CDATA[{SITE}/a]]>") + image("https:&#47;&#47;a.cn/") + f"<!-- {image('/a')} -->", None),
        *((link(code), None) for code in ("x-default", "zh-Hans-CN", "EN-us", "es-419")),
    ],
)
def test_extensions_are_googles_matter(site, inside, rule):
    site.write(urlset(url("~/a", inside), url("~/b"), xmlns=EXTENDED))
    findings = site.lint("--engine", "google").json["findings"]
    assert [(each["line"], each["rule"], each["url"]) for each in findings] == [
        (4, rule, f"{SITE}/a")
    ] * bool(rule)
    assert site.lint().found == []


def test_misspelt_namespace_is_one_fault_and_only_if_used(site):
    xmlns = EXTENDED.replace("http://www.google", "https://www.google")
    site.write(urlset(url("~/a", image("/a")), url("~/b", image("/b")), xmlns=xmlns))
    assert site.lint("--engine", "google").found == ["2:1 extension-invalid"]


@pytest.mark.parametrize(("inside", "found"), [("<video:video/>", ["2:1 extension-invalid"]), ("", [])])
def test_usual_prefix_in_any_other_namespace(site, inside, found):
    site.write(urlset(url("~/a", inside), xmlns=f'{XMLNS} xmlns:video="urn:video"'))
    assert site.lint("--engine", "google").found == found


def test_extension_under_countless_prefixes_is_named_as_not_judged(site):
    xmlns = XMLNS + "".join(f' xmlns:i{number}="{SCHEMAS}/sitemap-image/1.1"' for number in range(11))
    assert "image tags" in site.write(urlset(url(), xmlns=xmlns)).run("--engine", "google").stdout


def test_companions(site):
    news = f'{XMLNS} xmlns:news="{SCHEMAS}/sitemap-news/0.9"'
    children = {"a.xml": GOOD, "images.xml": urlset(url(), xmlns=EXTENDED), "news.xml": urlset(xmlns=news)}
    children |= {"videos.xml": GOOD, "b.xml": urlset(xmlns=news), "c.xml": pages(1)}
    site.write(children | {"sitemap.xml": index(*children)})
    assert site.lint().found == ["b.xml:2:1 empty", "videos.xml:3:6 loc-duplicate"]
