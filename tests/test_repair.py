import gzip
import os
import stat
import sys
from urllib.parse import quote

import pytest

from tests.conftest import posix_only
from tests.sitemaps import (
    GOOD,
    NAMESPACE,
    SITE,
    XMLNS,
    field,
    index,
    labelled,
    locs,
    of_length,
    packed,
    pages,
    url,
    urlset,
)

TEA = "%E8%8C%B6"
CHINESE = urlset("<!-- 绿茶 -->", url())
FIXABLE, FIXED = field("changefreq", "Daily"), field("changefreq", "daily")
SLIPS = [
    *("[object Promise]", "a?id=3，点击查看", "?p=1（置顶）", "tea .html", "tea. html", "tea/（已更新）"),
    *(
        "[object Object]",
        "Invalid Date/a",
        "Invalid date/茶",
        "&lt;no value&gt;/",
        "{name}/茶",
        "undefined/茶",
    ),
    *(
        'a.html" target="_blank',
        "茶&lt;br&gt;",
        "b.html（已删除）",
        "a.html,绿茶",
        "a.php绿茶?b",
        "a 茶，www.b.cn",
    ),
    *("a?b=1 My title", "a?q=茶＆b=2", "a?茶＝1", "新闻／1.html", "绿茶。html", "a/ 茶", "茶 ?a"),
    *("锟斤拷.html", "绿茶的".encode().decode("gbk", "ignore"), "绿茶".encode("gbk").decode("latin-1")),
]
TITLES = [
    "?q=茶，好",
    "【转】绿茶（上）",
    "my tea/",
    "茶，好/",
    "[转] Node.js 教程.html",
    "index.php/茶",
    "图片/?q=绿茶",
    "C＃入门",
    "café/ação",
    "——茶……",
]


@pytest.mark.parametrize(
    ("before", "after", "options"),
    [
        (labelled("gb2312", CHINESE).encode("gbk"), CHINESE, []),
        (labelled("UTF-16", CHINESE).encode("utf-16"), CHINESE, []),
        (("\n" + labelled("GBK", CHINESE)).encode("gbk"), CHINESE, []),
        (f"<urlset>{url()}</urlset>".encode("utf-16"), f"<urlset>{url()}</urlset>", []),
        ("\ufeff" + labelled("GBK", CHINESE), "\ufeff" + CHINESE, []),
        ("\ufeff \r\n" + FIXABLE, "\ufeff" + FIXED, []),
        (
            urlset("<!-- a&b -->", url("~/?a&b&amp;c&#38;d&"), url(f"<![CDATA[{SITE}/?a&b]]>")),
            urlset("<!-- a&b -->", url("~/?a&amp;b&amp;c&#38;d&amp;"), url(f"<![CDATA[{SITE}/?a&b]]>")),
            [],
        ),
        (GOOD.replace(NAMESPACE, "https://www.sitemaps.org/schemas/sitemap/0.9"), GOOD, []),
        (GOOD.replace(XMLNS, ""), GOOD, ["--engine", "google"]),
        (locs(f"~/茶 {TEA}?a=茶&amp;b=&apos;"), locs(f"~/{TEA}%20{TEA}?a={TEA}&amp;b=&apos;"), []),
        (locs(f" <![CDATA[ {SITE}/a b?c&d]]>\n"), locs(f" <![CDATA[ {SITE}/a%20b?c&d]]>\n"), []),
        *((locs(f"~/{title}"), locs("~/" + quote(title, "/?=[]")), []) for title in TITLES),
        (locs("~/什么是《茶》？/"), locs("~/" + quote("什么是《茶》？") + "/"), []),
        (labelled("GBK", locs("~/绿茶")).encode("gbk"), locs(f"~/%E7%BB%BF{TEA}"), []),
        (locs("~/茶 a"), locs("~/茶%20a"), ["--ignore", "loc-non-ascii"]),
        (locs("/blog/a b"), locs("~/blog/a%20b"), ["--site-url", f"{SITE}/blog/"]),
        (urlset(url(), url("~/b"), f"  <url>\n  <loc>{SITE}/a</loc>\n  </url> "), locs("~/a", "~/b"), []),
        (urlset(url() + url()), GOOD, []),
        (urlset(url("~/a", "<priority>0,5</priority>"), url("~/a", "<priority>0.5</priority>")),
         urlset(url("~/a", "<priority>0.5</priority>")), []),
        (field("changefreq", "<!-- a --> WEEKLY "), field("changefreq", "<!-- a --> weekly "), []),
        (urlset(url("~/a", "\r\n  <lastmod> </lastmod>\r\n<priority/>")), urlset(url("~/a", "\r\n")), []),
        *(
            (field("lastmod", old), field("lastmod", new), [])
            for old, new in {
                "2024/3/9": "2024-03-09",
                "2024.3.19": "2024-03-19",
                "2024年3月9日": "2024-03-09",
                "2024-3-9 8:30:00": "2024-03-09 08:30:00",
                "2024-03-09 08:30:00 +0800": "2024-03-09T08:30:00+08:00",
                "2024-03-09T08:30:00&#43;0800": "2024-03-09T08:30:00&#43;08:00",
            }.items()
        ),
    ],
)  # fmt: skip
def test_repaired(site, before, after, options):
    assert any(finding["fixable"] for finding in site.write(before).lint(*options).json["findings"])
    result = site.lint("--fix", *options)
    assert (site.read(), result.found, result.status) == (after, [], 0)
    assert result.paths("fixed")


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (labelled("GBK", FIXABLE + "<!-- 图片 -->").encode("gbk"), []),
        (labelled("ISO-8859-1", locs("~/茶")), []),
        (GOOD.removesuffix("</urlset>\n"), []),
        (locs("~/&nbsp;"), []),
        (labelled("GBK", locs("~/s?kw=绿茶")).encode("gbk"), []),
        (labelled("GBK", locs("~/@") + "<!-- 绿茶 -->").encode("gbk").replace(b"@", "绿茶".encode()), []),
        (labelled("GBK", locs("~/图片") + "<!-- 绿茶 -->").encode("gbk"), []),
        (labelled("ISO-8859-1", locs("~/it’s")).encode("cp1252"), []),
        (urlset(url("~/a?x&y"), "a < b"), []),
        (urlset(url(), "if a && b"), []),
        (locs("~/{{ a && b }}"), []),
        (locs("~/a?x&ampy"), []),
        *((locs(f"~/{path}"), []) for path in ("{{ lang }}/a", "{$a b}", "a.html My title", "a /b", "cafÃ©")),
        *(
            (locs(f"~/{path}"), [])
            for path in ("a\u200b", "茶\u3000", "a b\xa0", "list？id=1", "c.html。", "\ufffd")
        ),
        *((locs(f"~/{path}"), []) for path in SLIPS),
        (urlset(url("~/a", '<lastmod data-from="git"/>')), []),
        (urlset(url("~/a", '<changefreq a="b">Daily</changefreq>')), []),
        (urlset(*[url().replace("<url>", '<url v-if="a">')] * 2), []),
        (locs("~/${a}", "~/${a}"), []),
        (urlset("#if a", url("~/a", "<lastmod/>"), "#else", url()), []),
        (urlset("<!-- &a-- -->", url()), []),
        ("Notice\n" + GOOD, []),
        ("<a>b & c</a>", []),
        (urlset(url().replace("<url>", '<url xmlns="urn:a">'), xmlns=' xmlns="urn:a"'), []),
        (locs(f"~/a {SITE}/b"), []),
        (locs("~/a\nb"), []),
        (locs("~/100% a"), []),
        (locs(of_length(254) + " a"), []),
        (locs("~/" + "茶" * 27), []),
        (locs("~/茶", f"~/{TEA}"), []),
        (locs("/a"), []),
        (locs("/a", "//b.cn/blog/"), ["--site-url", f"{SITE}/blog"]),
        (urlset(url(), url("~/a", "<priority>1</priority>")), []),
        (field("lastmod", "03/09/2024"), []),
        (field("lastmod", "2023/2/29"), []),
        (field("lastmod", "2024/3/9 8:30:00"), ["--engine", "google"]),
        (field("lastmod", "<b>2024</b>"), []),
        (field("priority", "1,5"), []),
        (field("changefreq", "Dai<!-- a -->ly"), []),
    ],
)
def test_left_alone(site, content, options):
    before = site.write(content).snapshot()
    findings = site.lint("--fix", *options).json["findings"]
    assert findings
    assert not any(finding["fixable"] for finding in findings)
    assert site.snapshot() == before


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (FIXABLE, ["--ignore", "changefreq-invalid"]),
        (FIXABLE, ["--ignore-url", "*"]),
        ("---\n---\n" + FIXABLE, []),
    ],
)
def test_ignored_or_skipped_is_not_repaired(site, content, options):
    assert site.write(content).run("--fix", "sitemap.xml", *options).status == 0
    assert site.read() == content


def test_of_two_fixes_that_collide_the_first_wins(site):
    findings = site.write(locs("~/茶 a", f"~/{TEA} a")).lint().json["findings"]
    assert [each["fixable"] for each in findings] == [True, False]
    site.run("--fix")
    assert site.read() == locs(f"~/{TEA}%20a", f"~/{TEA} a")


def test_entry_that_becomes_identical_is_called_fixable(site):
    site.write(urlset(url("~/a", "<priority>0,5</priority>"), url("~/a", "<priority>0.5</priority>")))
    assert [each["fixable"] for each in site.lint().json["findings"]] == [True, True]


@pytest.mark.parametrize(
    ("own", "childs", "is_stale"),
    [
        ("2024-03-09", "2024-03-11", False),
        ("2024-03-09", "2024-03-11T00:00:01Z", True),
        ("2024-03-09T23:00:00+14:00", "2024-03-10T22:00:00-12:00", True),
        ("2024-03", "2024-03-31", False),
        ("2024-03-09", "2999-01-01", False),
    ],
)
def test_stale_index_date(site, own, childs, is_stale):
    site.write(
        {
            "sitemap.xml": index("a.xml", lastmod=f"<lastmod>{own}</lastmod>"),
            "a.xml": field("lastmod", childs),
        }
    )
    assert site.lint("--ignore", "lastmod-implausible").found == ["3:48 index-lastmod-stale"] * is_stale
    site.run("--fix")
    assert f"<lastmod>{childs if is_stale else own}<" in site.read()


def test_dates_rise_through_the_layers_in_one_run_but_not_round_a_cycle(site):
    site.write({"sitemap.xml": index("b.xml", "sitemap.xml", lastmod=""), "b.xml": index("a.xml")})
    after = site.write({"a.xml": field("lastmod", "2024-06-01")}).run("--fix") and site.snapshot()
    assert [content.count(b"2024-06-01") for content in after.values()] == [1, 1, 1]
    site.run("--fix")
    assert site.snapshot() == after


def test_ignored_encoding_is_kept(site):
    site.write(labelled("GBK", FIXABLE + "<!-- 绿茶 -->").encode("gbk")).run("--fix", "--ignore", "encoding")
    assert site.snapshot() == {"sitemap.xml": labelled("GBK", FIXED + "<!-- 绿茶 -->").encode("gbk")}


def test_one_run_goes_through_a_broken_index_to_its_childs_newest_date(site):
    dates = ["2024-03-10T01:00:00+08:00", "2024-3-9T20:00:00Z", "2025-02-30", "2023"]
    child = urlset(*(url(f"~/{number}", f"<lastmod>{date}</lastmod>") for number, date in enumerate(dates)))
    site.write(
        {"sitemap.xml": "\n" + index("a.xml", "b.xml", lastmod=""), "a.xml": "\n" + child, "b.xml": GOOD}
    )
    result = site.lint("--fix")
    assert result.found == ["a.xml:5:40 lastmod-invalid", "4:1 index-lastmod-missing"]
    assert "a.xml</loc><lastmod>2024-03-09T20:00:00Z</lastmod></sitemap>" in site.read()


@pytest.mark.parametrize("named", [".", "sitemap.xml", "sitemap.xml.gz"])
def test_equal_twin_stays_equal(site, named):
    output = (
        site.write({"sitemap.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE)}).run("--fix", named).stdout
    )
    assert site.read() == gzip.decompress(site.snapshot()["sitemap.xml.gz"]).decode() == FIXED
    assert "sitemap.xml.gz: fixed 1 [changefreq-invalid]" in output


@pytest.mark.parametrize("named", [".", "sitemap.xml.gz"])
def test_ignored_rule_is_not_repaired_by_way_of_the_twin(site, named):
    settings = '[[site]]\npaths = ["sitemap.xml"]\nignore = ["changefreq-invalid"]'
    site.write({"sitemap.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE), ".shenma-lint.toml": settings})
    before = site.snapshot()
    (finding,) = site.lint("--fix", named).json["findings"]
    assert (finding["path"], finding["fixable"]) == ("sitemap.xml.gz", False)
    assert site.snapshot() == before


def test_diff_writes_nothing_and_git_can_apply_it(repository):
    rows = [
        url(f"~/{number % 20}", "\n<priority>0,5</priority>\n" * (number % 10 == 0)) for number in range(23)
    ]
    before = "\n\n" + urlset(*rows).rstrip()
    result = repository.write(before).run("--diff")
    assert (repository.read(), result.status) == (before, 1)
    repository.write({"patch": result.stdout}).git(
        "-c", "core.autocrlf=false", "apply", "patch"
    ).check_returncode()
    patched = repository.read()
    repository.write(before).run("--fix")
    assert patched == repository.read() != before


@posix_only
def test_mode_and_link_are_kept(site):
    site.write({"real.xml": FIXABLE})
    os.chmod(site.folder / "real.xml", 0o640)
    os.symlink("real.xml", site.folder / "sitemap.xml")
    site.run("--fix")
    assert site.read("real.xml") == FIXED
    assert stat.S_IMODE(os.stat(site.folder / "real.xml").st_mode) == 0o640
    assert (site.folder / "sitemap.xml").is_symlink()


@posix_only
@pytest.mark.parametrize("named", [".", "sitemap.xml", "sitemap.xml.gz", "real.xml"])
def test_twin_of_a_link_stays_equal(site, named):
    site.write({"real.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE)})
    os.symlink("real.xml", site.folder / "sitemap.xml")
    site.run("--fix", named)
    assert site.read("real.xml") == gzip.decompress(site.snapshot()["sitemap.xml.gz"]).decode() == FIXED


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs to act as another user")
def test_group_is_kept_where_the_owner_cannot_be(site):
    path = site.write(FIXABLE).folder / "sitemap.xml"
    os.chown(path, 1111, 3333)
    os.chmod(path, 0o664)
    os.chmod(site.folder, 0o777)
    script = (
        "import os; from shenma_lint.edit.write import Transaction\n"
        "os.chroot('.'); os.setgroups([3333]); os.setgid(2222); os.setuid(2222)\n"
        "with Transaction() as transaction: transaction.write('/sitemap.xml', b'new')"
    )
    site.run("-c", script, command=sys.executable)
    assert (site.read(), path.stat().st_uid, path.stat().st_gid) == ("new", 2222, 3333)


def test_read_only_twin_keeps_both_as_they_were(site):
    before = site.write({"sitemap.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE)}).snapshot()
    os.chmod(site.folder / "sitemap.xml.gz", 0o444)
    result = site.run("--fix")
    assert (result.status, site.snapshot()) == (2, before)
    assert "read-only" in result.stderr


@posix_only
def test_failed_write_leaves_the_file_whole_and_the_others_repaired(site):
    large = pages(500, inside="<priority>0,5</priority>")
    site.write({"sitemap-large.xml": large, "sitemap.xml": FIXABLE})
    result = site.run("-c", "ulimit -f 8; shenma-lint --fix", command="sh")
    assert result.status == 2
    assert "cannot write sitemap-large.xml" in result.stderr
    assert site.snapshot() == {"sitemap-large.xml": large.encode(), "sitemap.xml": FIXED.encode()}


@pytest.mark.parametrize(("room", "is_fixed"), [(2, True), (1, False)])
def test_fix_never_passes_the_byte_limit(site, room, is_fixed):
    before = locs("~/a b").ljust(10 * 2**20 - room)
    site.write(before).run("--fix", "--engine", "baidu")
    assert (site.read() != before) == is_fixed


def test_date_that_a_chosen_engine_refuses_is_not_copied(site):
    site.write({"sitemap.xml": index("a.xml", lastmod=""), "a.xml": field("lastmod", "2024-03-09 08:30:00")})
    site.run("--fix", "--engine", "shenma", "--engine", "google")
    assert site.read() == index("a.xml", lastmod="")
