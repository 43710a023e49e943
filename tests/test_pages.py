"""A sitemap beside its pages and CNAME."""

import os

import pytest

from tests.conftest import posix_only
from tests.sitemaps import GOOD, NOINDEX, SITE, built, index, locs, page


def canonical(href):
    return f'<link rel="canonical" href="{href}">'


def refresh(content):
    return f'<meta http-equiv="Refresh" content="{content}">'


def with_page(content):
    return built("~/a/") | {"a/index.html": content}


def test_pages_are_counted(site):
    assert site.write(built()).lint().json["files"][0]["pages"] == 8
    assert site.run().stdout == "0 errors and 0 warnings in 1 file. 8 pages looked at.\n"


@pytest.mark.parametrize(
    ("loc", "file"),
    [
        (SITE, "index.html"),
        ("~/a", "a.html"),
        ("~/a/", "a.html"),
        ("~/a", "a/index.htm"),
        ("~/a.html?v=2", "a.html"),
        ("~/%E8%8C%B6%20a/", "茶 a/index.html"),
        ("~/b/../a.pdf", "a.pdf"),
        ("~/about.html", "about.md"),
        ("~/news/", "news/index.php"),
        ("~/gone/", "vercel.json"),
    ],
)
def test_page_is_there(site, loc, file):
    assert site.write(built(loc) | {file: page()}).lint().found == []


@pytest.mark.parametrize(
    ("files", "says"),
    [
        (built("~/%E7%BB%BF%E8%8C%B6/"), "绿茶"),
        (built("~/tags/Linux/") | {"tags/linux/index.html": "", "_redirects": ""}, "tags/linux/index.html"),
        (built("~/blog/gone/", base="blog/"), "nothing is at gone"),
        (built("~/blog/blog/p1/", base="blog/"), "/blog/ twice"),
        (built("~/.git/HEAD") | {".git/HEAD": ""}, ".git/HEAD"),
    ],
    ids=["gone", "letter case", "base path", "base twice", "inside .git"],
)
def test_page_is_missing(site, files, says):
    result = site.write(files).lint()
    assert result.found == ["3:6 page-missing"]
    assert says in result.messages


def test_base_twice_in_every_url_fits_a_screen(site):
    output = site.write(built(base="blog/blog/", folder="public/")).run("public").stdout
    assert (output.count("twice"), output.count("The generator"), len(output.splitlines())) == (5, 1, 7)
    assert "and 3 more [page-missing]" in output


def test_stated_base_may_repeat_itself(site):
    assert site.write(built(base="a/a/")).lint("--site-url", f"{SITE}/a/a").found == []


@pytest.mark.parametrize(
    ("found", "gone", "judged"), [(8, 4, True), (8, 5, False), (5, 1, True), (4, 1, False)]
)
def test_built_site_has_two_thirds_and_five_pages(site, found, gone, judged):
    site.write({f"{number}.html": "" for number in range(found)})
    result = site.write(locs(*(f"~/{number}" for number in range(found + gone)))).lint()
    assert (len(result.found), result.json["files"][0]["pages"]) == ((gone, found) if judged else (0, 0))


def test_every_third_page_missing_or_one_page_with_many_queries(site):
    site.write({f"{number}.html": "" for number in range(720) if number % 3})
    urls = [f"~/{number}" for number in range(720)]
    assert len(site.write(locs(*urls)).lint().found) == 240
    assert (
        len(
            site.write(locs(*urls[3:15], *(f"~/0?page={n}" for n in range(900)), "~/16", "~/17")).lint().found
        )
        == 904
    )


def test_site_root_makes_a_small_site_built_and_must_exist(site):
    site.write({"out/a.html": "", "out/b.html": "", "sitemap.xml": locs("~/a", "~/b", "~/c")})
    assert site.lint("--site-root", "out").found == ["5:6 page-missing"]
    result = site.lint("--site-root", "uot")
    assert (result.status, result.found) == (2, [])
    assert '"uot" does not exist' in result.stderr


def test_child_in_a_language_folder(site):
    files = built("~/gone/", "https://example.net/other")
    site.write(files | {"sitemap.xml": index("zh/sitemap.xml"), "zh/sitemap.xml": files["sitemap.xml"]})
    assert site.lint("--ignore", "loc-mixed-sites").found == ["zh/sitemap.xml:3:6 page-missing"]


@pytest.mark.parametrize(
    ("head", "rule"),
    [
        (NOINDEX, "page-noindex"),
        ("<META content=none name=ROBOTS>", "page-noindex"),
        ("<meta name='YisouSpider' content='nofollow,NOINDEX'/>", "page-noindex"),
        ('<meta name="description" content="a > b"><!-- --->' + NOINDEX, "page-noindex"),
        ("<!-->" + NOINDEX, "page-noindex"),
        pytest.param(f"<style>{'a{color:red}' * 9000}</style>{NOINDEX}", "page-noindex", id="long styles"),
        pytest.param("<link rel=a>" * 1400 + NOINDEX, "page-noindex", id="many tags"),
        (refresh("0; URL='/p1/'") + NOINDEX, "page-redirect"),
        (canonical(f"{SITE}/"), "page-canonical"),
        (canonical("../p1/"), "page-canonical"),
        (canonical("https://example.net/a/"), "page-canonical"),
        ('<base href="/p1/">' + canonical("./"), "page-canonical"),
    ],
)
def test_head_at_fault(site, head, rule):
    assert site.write(with_page(page(head))).lint().found == [f"3:6 {rule}"]


@pytest.mark.parametrize(
    "head",
    [
        f"<!-- {NOINDEX} -->",
        f"<script>x = '<p>{NOINDEX}'</SCRIPT>",
        f"<noscript>{refresh('0; url=/p1/')}</noscript>",
        f"</head><body>{NOINDEX}",
        f"<p>{NOINDEX}",
        '<meta name="googlebot" content="noindex">',
        '<meta name="robots" content="index, max-image-preview: none">',
        '<meta name="keywords" content="noindex">',
        refresh("300"),
        refresh("0; url=/a/#top"),
        canonical("http://m.example.com/a/index.html"),
        canonical("//M.example.com/a.html"),
        canonical(""),
        canonical("https://www.example.com/article/7"),
        canonical("{{ page.url }}"),
        canonical("http://[/"),
        canonical("/p1/") + canonical("/a/"),
    ],
)
def test_head_is_fine(site, head):
    assert site.write(with_page(page(head))).lint().found == []


def test_head_is_held_against_ten_urls_at_most(site):
    site.write(built(*(f"~/a/#{number}" for number in range(11))) | {"a/index.html": page(canonical("/"))})
    found = site.lint("--ignore", "loc-fragment").found
    assert found == [f"{line}:6 page-canonical" for line in range(3, 13)]


def test_page_in_gbk_or_with_a_query(site):
    assert site.write(with_page(page(NOINDEX).encode("gbk"))).lint().found == ["3:6 page-noindex"]
    assert site.write(built("~/a/?from=map")).lint().found == []
    assert site.write(
        built("~/茶/") | {"茶/index.html": page(canonical("/茶/")).encode("gbk")}
    ).lint().found == ["3:6 loc-non-ascii"]


def test_text_of_a_page_stays_text(site):
    output = site.write(with_page(page(canonical("/##[error]a")))).run().stdout
    assert "##\\[error]" in output


@posix_only
def test_no_page_outside_or_in_a_pipe_is_opened(repository, tmp_path):
    (tmp_path / "secret.html").write_text(page(canonical("/hunter2")), "utf-8")
    repository.write(built("~/a.html", "~/b.html"))
    os.symlink(tmp_path / "secret.html", repository.folder / "a.html")
    os.mkfifo(repository.folder / "b.html")
    assert repository.lint().found == ["3:6 page-missing", "4:6 page-missing"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("tea.example.net\n", ["3:6 cname-mismatch"]),
        ("\ufeffhttps://M.Example.com/\r\n", []),
        ("www.m.example.com", []),
        ("example.net\nm.example.com", []),
        ("{{ domain }}", []),
        ("", []),
    ],
)
def test_cname(site, text, found):
    assert site.write({"CNAME": text, "sitemap.xml": GOOD}).lint().found == found
