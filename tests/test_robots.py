"""A sitemap beside robots.txt."""

import random

import pytest
from protego import Protego

from shenma_lint.files.disk import Disk
from shenma_lint.site.robots_txt import directives_for
from tests.sitemaps import SITE, built, index, locs

ALL = "User-agent: *\n"
NOTHING = ALL + "Disallow: /\n"


def beside(text, *paths):
    return {"robots.txt": text, "sitemap.xml": locs(*(f"~{path}" for path in paths or ["/a"]))}


@pytest.mark.parametrize(
    ("text", "blocked", "allowed"),
    [
        ("User-agent: YisouSpider/5.0\nDisallow: /", ["", "?a", "/a"], []),
        (ALL + "Disallow: /tags/", ["/tags/a"], ["/tags", "/Tags/a", "/a#/tags/"]),
        (NOTHING + "\nUser-agent: Yisouspider\nDisallow:", [], ["/a"]),
        ("User-agent: Yisou\nUser-agent: Yisouspider-image\nDisallow: /", [], ["/a"]),
        (ALL + "Disallow: /a\nUser-agent: b\nDisallow: /b\n" + ALL + "Disallow: /c", ["/a", "/c"], ["/b"]),
        (ALL + "Disallow: /a\nAllow: /a/b\nDisallow: /c\nAllow: /c", ["/a/c"], ["/a/b", "/c"]),
        (ALL + "Disallow: /*?\nDisallow: /*.pdf$", ["/a?b", "/a.pdf"], ["/a%3F", "/a.pdf.html"]),
        ("\ufeffuser-agent: *\r\ndisallow: /茶 # 注释\r\nDisallow: /%7Ea", ["/%e8%8c%b6/1", "/~a"], ["/a"]),
        (ALL + "Crawl-delay: 9\n\nUser-agent: BadBot\nDisallow: /", [], ["/a"]),
        (ALL + f"Sitemap: {SITE}/s.xml\n\nUser-agent: b\nDisallow: /a", ["/a"], []),
        ("---\nsitemap: false\n---\n" + NOTHING + "Sitemap: {{ site.url }}/sitemap.xml", ["/a"], []),
        (NOTHING + "\nUser-agent: Yisouspider*\nAllow: /", [], ["/a"]),
        (ALL + "Disallow: /茶/\nAllow: /*.html$", ["/%E8%8C%B6/a.html"], []),
        (ALL + "Disallow: /%E8%8C%B6tea%20", ["/%E8%8C%B6tea%20"], []),
        ("{% if staging %}\n" + NOTHING, [], ["/a"]),
        pytest.param(
            ALL + "".join(f"Disallow: /{n}/\n" for n in range(25_000)), ["/24999/"], ["/a"], id="long"
        ),
        pytest.param(ALL + "#" * 2**19 + "\nDisallow: /", [], ["/a"], id="past the limit"),
        pytest.param(ALL + "Disallow: /" + "*a" * 99 + "b$", [], ["/b" + "a" * 200], id="no backtracking"),
    ],
)
def test_blocked(site, text, blocked, allowed):
    findings = site.write(beside(text, *blocked, *allowed)).lint("--ignore", "loc-fragment").json["findings"]
    assert [(each["rule"], each["url"]) for each in findings] == [
        ("robots-blocked", SITE + path) for path in blocked
    ]


def test_message_names_the_line_and_the_crawler(site):
    site.write(beside("# 百度\nUser-agent: Baiduspider\nDisallow: /\n"))
    assert site.lint().found == []
    assert (
        'Baiduspider by robots.txt:3, "Disallow: /"' in site.lint("--engine", "baidu", "robots.txt").messages
    )


def test_counts_only_at_the_top_of_the_host(site):
    assert site.write(built(base="blog/") | {"robots.txt": NOTHING}).lint().found == []
    assert site.write(locs("~/blog/a")).lint("--site-url", f"{SITE}/blog").found == []


def test_child_has_the_robots_of_its_index(site):
    site.write({"sitemap.xml": index("maps/1.xml"), "maps/1.xml": locs("~/a"), "robots.txt": NOTHING})
    assert site.lint().found == ["maps/1.xml:3:6 robots-blocked", "3:10 robots-blocked"]
    assert site.lint("maps/1.xml").found == ["maps/1.xml:3:6 robots-blocked"]


def test_utf_16_is_named_as_skipped(site):
    result = site.write(beside(NOTHING.encode("utf-16"))).lint()
    assert (result.status, result.paths("skipped")) == (0, ["robots.txt"])
    assert "robots.txt seems to be in UTF-16" in site.run().stdout


def test_template_is_named_as_skipped(site):
    result = site.write(beside("{% if staging %}\n" + NOTHING)).lint()
    assert (result.status, result.paths("skipped")) == (0, ["robots.txt"])
    assert "were not held against robots.txt (line 1 has a template tag" in site.run().stdout


@pytest.mark.parametrize(
    ("text", "found", "says"),
    [
        ("Sitemap: https://yourdomain.com/a.xml\nSitemap: https://b.cn/a.xml", [1], "no Sitemap line is on"),
        (f"Sitemap: https://yourdomain.com/a.xml\nSitemap: {SITE}/sitemap.xml", [], ""),
        ("Sitemap: https://yourdomain.com/a.xml\nSitemap: {{ url }}", [], ""),
        ("Sitemap: https://www.example.com/a.xml", [], ""),
        (f"{ALL}Disallow: /*.xml$\nSitemap: {SITE}/sitemap.xml", [3], 'line 2, "Disallow: /*.xml$"'),
    ],
)
def test_sitemap_line_that_leads_no_crawler_to_this_site(site, text, found, says):
    result = site.write(beside(text)).lint()
    assert result.found == [f"robots.txt:{line}:1 robots-sitemap" for line in found]
    assert says in result.messages


def test_sitemap_line_that_the_host_may_answer_is_named_as_not_judged(site):
    site.write(built() | {"robots.txt": f"Sitemap: {SITE}/live.xml", "_redirects": "/live.xml /api 200"})
    assert (site.lint().found, site.lint().paths("unjudged")) == ([], ["robots.txt"])


def test_too_many_wildcards_are_named_as_skipped(site):
    result = site.write(beside(NOTHING + "".join(f"Allow: /*{number}\n" for number in range(501)))).lint()
    assert (result.found, result.paths("skipped")) == ([], ["robots.txt"])


def test_wildcard_rule_that_could_take_minutes_is_skipped_and_hides_no_finding(site):
    piece = "a" * 100_000
    site.write(beside(f"{ALL}Disallow: /*{piece}b", f"/{piece * 9}b"))
    result = site.lint()
    assert (result.status, result.found, result.paths("skipped")) == (1, ["3:6 loc-too-long"], ["robots.txt"])
    assert site.lint("--ignore", "loc-too-long").status == 0


@pytest.mark.parametrize(("rule", "status"), [("robots-blocked", 2), ("loc-too-long", 0)])
def test_split_refuses_costly_rules_only_if_it_must_leave_out_by_them(site, rule, status):
    site.write(beside(NOTHING + "".join(f"Allow: /*{number}\n" for number in range(501))))
    options = ("--output", "out.xml", "--base-url", SITE, "--leave-out", rule)
    assert site.run("sitemap.xml", *options, command="shenma-split").status == status
    assert ("out.xml" in site.snapshot()) == (status == 0)


def test_long_list_of_wildcard_rules_is_held_against_a_full_sitemap(site):
    text = ALL + "".join(f"Disallow: /*/section-{number}/drafts/\n" for number in range(499))
    paths = [
        f"/blog/section-{number % 50}/{'posts' if number > 49 else 'drafts'}/{number}"
        for number in range(10_000)
    ]
    assert len(site.write(beside(text, *paths)).lint().json["findings"]) == 50


def test_sitemap_lines(site):
    urls = [
        "/sitemap.xml",
        "http://localhost/a.xml",
        f"{SITE}/gone.xml",
        f"{SITE}/sitemap.xml",
        f"{SITE}/map.php",
    ]
    site.write(beside("".join(f"Sitemap: {url}\n" for url in [*urls, "https://example.net/gone.xml"])))
    site.write({"baidusitemap.xml": locs("~/a")})
    assert site.lint().found == [f"robots.txt:{line}:1 robots-sitemap" for line in (1, 2)]
    assert site.write(built()).lint().found == [f"robots.txt:{line}:1 robots-sitemap" for line in (1, 2, 3)]


def test_matcher_agrees_with_protego():
    """Without the cases where we keep to RFC 9309 and Protego does not.

    - `User-agent: Yisou` does not apply to Yisouspider: only whole names match.
    - `Dissallow: /`, or a line without its colon, is no rule.
    - `Allow: /a/index.html` does not allow `/a/` too.
    - `Crawl-delay` right between two `User-agent` lines does not end the group.
    - A `?` adds one to a rule's length, not three. That decides nothing with this seed.
    """
    rng = random.Random(7)
    pieces = ["/", "a", "b", "ab", ".pdf", "?q", "%E8%8C%B6"]
    blocked_count = 0
    for number in range(1500):
        lines = []
        for _ in range(rng.randint(1, 3)):
            lines += [
                f"User-agent: {name}"
                for name in rng.sample(["*", "YISOUSPIDER", "Bingbot"], rng.randint(1, 2))
            ]
            for _ in range(rng.randint(1, 4)):
                rule = (
                    "/"
                    + "".join(rng.choices([*pieces[:-1], "*c", "*a"], k=rng.randrange(4)))
                    + rng.choice(["", "", "$"])
                )
                lines.append(f"{rng.choice(['Allow', 'Disallow'])}: {rule}")
        text = "\n".join(lines)
        paths = [
            rng.choice(["/", "/x"]) + "".join(rng.choices([*pieces[1:], "c/"], k=rng.randrange(4)))
            for _ in range(12)
        ]
        disk = Disk()
        disk.contents[str(number)] = text.encode()
        ours = directives_for(disk, str(number), "Yisouspider").forbidding(
            "".join("\0" + path for path in paths)
        )
        theirs = Protego.parse(text)
        expected = {row for row, path in enumerate(paths) if not theirs.can_fetch(SITE + path, "Yisouspider")}
        assert set(ours) == expected, (text, paths)
        blocked_count += len(ours)
    assert blocked_count > 2000


def test_robots_that_an_index_lists_is_no_sitemap(site):
    assert site.write({"sitemap.xml": index("robots.txt"), "robots.txt": ALL}).lint().found == [
        "robots.txt:1:1 root"
    ]
