"""The rules about loc, lastmod, changefreq and priority."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.sitemaps import GOOD, SITE, field, locs, of_length, url, urlset

TEA = "%E8%8C%B6"
FAILED = ("{name}/1", "%7Bname%7D", "%5Bobject%20Object%5D.html", "Invalid%20Date", "%3Cno%20value%3E")


@pytest.mark.parametrize(
    "loc",
    [
        SITE,
        f"\n  {SITE}/a\t\r\n",
        "HTTP://M.EXAMPLE.COM:8080/A",
        "https://m.example.com./a",
        "https://user:secret@m.example.com/a",
        "https://my_blog-.example.com?x=1",
        "https://xn--fiq228c.cn/",
        "https://%E8%8C%B6.cn/",
        "https://www.example.com/",
        "http://203.0.113.7/",
        "http://172.32.0.1/",
        "http://[2001:db8::1]:8080/",
        "https://localhost.example.net/",
        "~/a?b[]=1&amp;c={d}|^",
        "~/50%25-off/%e8%8c%b6",
        "~/web/https://example.net/a",
        f"~/go?to={SITE}//a/undefined/%25E8%258C",
        "~/Special:Search/undefined-behaviour/[1]/a[b]/:",
        f"<![CDATA[{SITE}/a?x&y]]>",
        f"{SITE}/<!-- a comment -->a",
        of_length(256),
        of_length(252) + "?a&amp;b",
    ],
)
def test_good_loc(site, loc):
    assert site.write(locs(loc)).lint().found == []


@pytest.mark.parametrize(
    ("loc", "rule", "says"),
    [
        ("", "loc-missing", "empty"),
        (" \t", "loc-missing", "empty"),
        ("None", "loc-invalid", "site_url"),
        ("/tea/#x", "loc-invalid", "baseURL"),
        ("m.example.com/a", "loc-invalid", "http://"),
        ("//m.example.com/a", "loc-invalid", "must start"),
        ("ftp://m.example.com/a", "loc-invalid", "must start"),
        ("http:/m.example.com/a", "loc-invalid", "must start"),
        (f"\xa0{SITE}/a", "loc-invalid", r"\xa0"),
        ("{{ site.url }}/a", "loc-invalid", "template"),
        (SITE + SITE, "loc-invalid", "twice"),
        (f"https://{SITE}/a", "loc-invalid", "twice"),
        (f"{SITE}/{SITE}/a", "loc-invalid", "twice"),
        ("~/a b", "loc-invalid", "%20"),
        ("~/a\nb", "loc-invalid", "a line break"),
        ("~/[object Object]", "loc-invalid", "failed to fill in"),
        ("~/a.html My title", "loc-invalid", "pasted along"),
        ("~/It’s", "loc-non-ascii", "write https://m.example.com/It%E2%80%99s"),
        ("~ 首页", "loc-invalid", "no valid host"),
        ("~/锟斤拷", "loc-non-ascii", "garbled"),
        ("~/新闻／1", "loc-non-ascii", 'a full-width slash "／" (U+FF0F)'),
        ("~/a?茶＆b", "loc-non-ascii", 'the full-width sign "＆"'),
        ("~/a\\b", "loc-invalid", "backslash"),
        ("~/100%", "loc-invalid", "%25"),
        ("~/%E8%8", "loc-invalid", "%25"),
        ("https:///a", "loc-invalid", "host"),
        ("https://m..example.com/", "loc-invalid", "host"),
        ("https://m.example。com/", "loc-invalid", "U+3002"),
        ("https://m.example.com:65536/", "loc-invalid", "port"),
        ("https://m.example.com:８０/", "loc-invalid", "port"),
        ("http://256.1.1.1/", "loc-invalid", "host"),
        ("http://[::g]/", "loc-invalid", "host"),
        (of_length(257), "loc-too-long", "257 bytes; Shenma allows 256"),
        ("~/" + TEA * 27, "loc-too-long", "nine bytes"),
        *(
            (f"http://{host}/a", "loc-local-host", "jekyll serve")
            for host in ("localhost:4000", "LOCALHOST.", "0.0.0.0", "127.8.0.1", "[::1]", "[::]")
        ),
        *(
            (f"http://{host}/a", "loc-local-host", "private network")
            for host in ("mac.local", "a.localhost", "10.0.0.1", "172.31.0.1", "192.168.1.8", "169.254.0.9")
        ),
        *((f"http://{host}/a", "loc-local-host", "private") for host in ("[fd00::1]", "[::ffff:10.0.0.1]")),
        ("http://devbox/a", "loc-local-host", "no dot"),
        ("http://yoursite.com/a", "loc-sample-host", "Hexo"),
        ("http://example.org/a", "loc-sample-host", "baseURL"),
        ("https：//m.example.com/a", "loc-invalid", "U+FF1A"),
        (f"\u200b{SITE}/a", "loc-invalid", "U+200B"),
        (f'"{SITE}/a"', "loc-invalid", "before the address"),
        (f"绿茶 {SITE}/a", "loc-invalid", "before the address"),
        ("~/{{ lang }}/a", "loc-invalid", "template"),
        *((f"~/{path}{SITE}/b", "loc-invalid", "run together") for path in ("a.html", "a/", "a?id=1")),
        ("~/a.htmlhttps://example.net/b", "loc-invalid", "run together"),
        ("~/a?x=1&amp;amp;y=2", "loc-double-encoded", "escaped twice"),
        ("~/post-${slug}.html", "loc-placeholder", "never filled"),
        ("~/" + TEA * 27 + "%20", "loc-too-long", "茶茶%20"),
        ("~/a\u200b", "loc-non-ascii", "U+200B"),
        ("~/list？id=1", "loc-non-ascii", "U+FF1F"),
        *(
            (f"~/a/{segment}", "loc-placeholder", "never filled")
            for segment in ("[slug]", "[[...all]]/b", "%5Bslug%5D", ":id?x", "{{x}}", "undefined/", *FAILED)
        ),
        ("~/绿茶", "loc-non-ascii", "Percent-encode"),
        ("https://茶.cn/", "loc-non-ascii", "Punycode"),
        ("~/" + "茶" * 27, "loc-non-ascii", "265 bytes"),
        ("~/%25E8%258C%25B6", "loc-double-encoded", "twice"),
        ("~//a", "loc-double-slash", "site's address"),
        ("~/a#top", "loc-fragment", "#"),
    ],
)
def test_bad_loc(site, loc, rule, says):
    result = site.write(locs(loc)).lint()
    assert result.found == [f"3:6 {rule}"]
    assert says in result.messages


def test_double_slash_in_one_url_is_that_urls_fault(site):
    assert "permalink" in site.write(locs("~/a", "~//b")).lint().messages


def test_absent_loc_stands_at_its_entry(site):
    assert site.write(urlset(url(), "  <url><priority>1</priority></url>")).lint().found == [
        "4:3 loc-missing"
    ]


def test_length_is_in_bytes(site):
    result = site.write(locs("~/" + "茶" * 78, "~/" + "茶" * 78 + "a")).lint("--ignore", "loc-non-ascii")
    assert result.found == ["4:6 loc-too-long"]


def test_long_value_is_cut(site):
    assert len(site.write(locs(of_length(100_000))).lint().messages) < 500


def test_mixed_sites(site):
    others = ["http://m.example.com/a", "https://m.example.com:8443/a", "https://example.net/a"]
    site.write(
        locs(*others, "~/a", "https://M.example.com:443/b", "http://localhost/1", "http://localhost/2")
    )
    assert site.lint("--ignore", "loc-local-host").found == [
        f"{line}:6 loc-mixed-sites" for line in (3, 4, 5)
    ]


def test_lost_slash_is_the_fault_however_many_have_it(site):
    result = site.write(locs("~/", "~posts/a", "~posts/b", "https://m.example.com.cn/")).lint()
    assert result.found == [f"{line}:6 loc-mixed-sites" for line in (4, 5, 6)]
    assert result.messages.count("lost the slash") == 2


@pytest.mark.parametrize(
    "value", ["2024-05-01+08:00", "2024-05-01Z", "2024-05-01T24:00:00Z", "2024-05-01 08:30:00"]
)
def test_google_takes_only_w3c_dates(site, value):
    assert site.write(field("lastmod", value)).lint("--engine", "google").found == ["4:1 lastmod-invalid"]


def test_first_site_wins_a_tie(site):
    assert site.write(locs("https://b.cn/", "https://a.cn/")).lint().found == ["4:6 loc-mixed-sites"]


def test_site_url(site):
    inside = ["~/茶", f"~/{TEA}/a", f"~/{TEA}?x"]
    site.write(
        locs(*inside, f"~/{TEA}s", f"http://m.example.com/{TEA}", "http://example.com/", "http://devbox/")
    )
    assert site.lint("--site-url", f"{SITE}/茶/", "--ignore", "loc-non-ascii").found == [
        *(f"{line}:6 loc-off-site" for line in (6, 7, 8)),
        "9:6 loc-local-host",
    ]


def test_chinese_domain_is_one_site_in_both_spellings(site):
    assert site.write(locs("https://xn--fiq228c.cn/a")).lint("--site-url", "https://中文.cn").found == []


def test_duplicate_names_the_first_place(site):
    result = site.write(locs("~/b", "~/a", "~/A", " " + SITE + "/&#97;")).lint()
    assert result.found == ["6:6 loc-duplicate"]
    assert "line 4, column 6" in result.messages


GOOD_VALUES = {
    "priority": ["0", "1", "1.", "1.000", ".5", "0.80", "+0.5", "-0.0", "00.5", " 0.3\n"],
    "changefreq": ["always", "hourly", "daily", "weekly", "monthly", "yearly", " never "],
    "lastmod": [
        *("1991", "2024-03", "2024-02-29", "2000-02-29", "2024-12-31", "2024-03-09Z", "2024-03-09+08:00"),
        *("2024-03-09T08:30Z", "2024-03-09T23:59:59", "2024-03-09T08:30:00.123456789-05:00"),
        *("2024-03-09T24:00:00Z", "2024-03-09 08:30:00", "2024-03-09T08:30:00&#43;08:00"),
    ],
}
BAD_VALUES = {
    "priority": [
        "",
        ".",
        "+",
        "1.01",
        "-0.1",
        "10",
        "1.00000000000000000001",
        "1e-1",
        "NaN",
        "０",
        "0_1",
        "0,5",
    ],
    "changefreq": ["", "Daily", "none", "daily weekly", "daily\xa0"],
    "lastmod": [
        *("", "0000-01-01", "2023-02-29", "2100-02-29", "2024-04-31", "2024-13", "2024-3-9", "20240309"),
        *(
            "２０２４",
            "2024-03-09T08:30",
            "2024-03-09T24:00:01Z",
            "2024-03-09T08:60:00Z",
            "2024-03-09t08:30:00z",
        ),
        *("2024-03-09T08:30:00+0800", "2024-03-09T08:30:00+08:60", "2024-03-09 08:30:00+08:00", "-2024"),
    ],
}


@pytest.mark.parametrize(
    ("name", "value"), [(name, each) for name in GOOD_VALUES for each in GOOD_VALUES[name]]
)
def test_good_field(site, name, value):
    assert site.write(field(name, value)).lint().found == []


@pytest.mark.parametrize(
    ("name", "value"), [(name, each) for name in BAD_VALUES for each in BAD_VALUES[name]]
)
def test_bad_field(site, name, value):
    assert site.write(field(name, value)).lint().found == [f"4:1 {name}-invalid"]


@pytest.mark.parametrize(
    "value", ["1990-12-31", "0001-01-01T00:00:00Z", "-0001-11-30T00:00:00Z", "9999-12-31"]
)
def test_implausible_date(site, value):
    assert site.write(field("lastmod", value)).lint().found == ["4:1 lastmod-implausible"]


@pytest.mark.parametrize("zone", [-12, 0, 14])
@pytest.mark.parametrize(("hours", "found"), [(23.9, []), (24.1, ["4:1 lastmod-implausible"])])
def test_a_day_ahead_in_any_zone(site, zone, hours, found):
    moment = (datetime.now(UTC) + timedelta(hours=hours)).astimezone(timezone(timedelta(hours=zone)))
    assert site.write(field("lastmod", moment.isoformat())).lint(TZ="Asia/Shanghai").found == found


def test_only_errors_fail_unless_strict(site):
    assert site.write(GOOD).run("--strict").status == 0
    assert site.write(locs("~/a#b")).run().status == 0
    assert site.run("--strict").status == 1
    assert site.write(locs("None")).run().status == 1
