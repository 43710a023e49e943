"""A sitemap beside its pages and CNAME."""

import os

import pytest

from shenma_lint.text.rules import RULES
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
    assert site.run().stdout == "0 errors and 0 warnings in 1 file. Listed pages looked at: 8 of 8.\n"


@pytest.mark.parametrize(
    ("loc", "file"),
    [
        (SITE, "index.html"),
        ("~/a", "a.html"),
        ("~/a", "a/index.htm"),
        ("~/a.html?v=2", "a.html"),
        ("~/%E8%8C%B6%20a/", "茶 a/index.html"),
        ("~/p1/../a.pdf", "a.pdf"),
        ("~/about.html", "about.md"),
        ("~/news/", "news/index.php"),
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
        (built("~/contcat.html") | {"contact.html": ""}, "contact.html has nearly"),
        (built("~/docs/instal/") | {"docs/install/index.html": ""}, "docs/install/index.html has nearly"),
        (built("~/p11/"), "ignore-url"),
        (built("~/a/") | {"a.html": ""}, "do not answer it with a.html"),
        (built("~/p1/../a/") | {"a.html": ""}, "ends in a slash"),
        (built("~/a.html/") | {"a.html": ""}, "ends in a slash"),
        (built("~/a.html") | {"a.md": "", ".nojekyll": ""}, "a.html"),
        (built("~/.git/HEAD") | {".git/HEAD": ""}, ".git/HEAD"),
    ],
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
    ("found", "gone", "options", "is_built"),
    [
        (2, 18, [], True),
        (2, 19, [], False),
        (2, 99, ["--site-root", "."], True),
        (1, 1, [], False),
        (1, 1, ["--site-root", "."], False),
    ],
)
def test_built_site_has_two_pages_and_a_tenth(site, found, gone, options, is_built):
    site.write({f"{number}.html": "" for number in range(found)})
    site.write(locs(*(f"~/{number}" for number in range(found + gone))))
    assert len(site.lint(*options).found) == (gone if is_built else 0)
    closing = site.run(*options).stdout.splitlines()[-1]
    assert (f"{found} of {found + gone}." in closing, "--site-root" in closing) == (True, not is_built)


@pytest.mark.parametrize(
    ("name", "text", "excuses"),
    [
        ("vercel.json", '{"rewrites": [{"source": "/a", "destination": "/b"}]}', True),
        ("vercel.json", '{"cleanUrls": true, "rewrites": []}', False),
        ("firebase.json", '{"hosting": {"rewrites" : [\n {"source": "**"}]}}', True),
        ("_redirects", "/app/* /app.html 200!\n", True),
        ("_redirects", "/200 /b 301\n# /a /b 200\n", False),
        ("netlify.toml", "[[redirects]]\r\n  status = 200\r\n", True),
        ("netlify.toml", "[build]\nport = 200", False),
        (".htaccess", "rewriterule . /index.php", True),
        (".htaccess", "# RewriteRule . /index.php\nErrorDocument 404 /404.html", False),
        ("public/_posts/a.md", "", True),
        ("_posts/a.md", "", False),
    ],
)
def test_only_what_can_make_a_page_excuses_one(site, name, text, excuses):
    site.write(built("~/gone/", folder="public/") | {name: text})
    assert site.lint().found == ([] if excuses else ["public/sitemap.xml:3:6 page-missing"])
    assert (name.removesuffix("/a.md") in site.run().stdout) == excuses


@pytest.mark.parametrize(
    ("sitemap", "says"),
    [
        ("<urlset", "No pages looked at."),
        (
            locs("http://localhost/p1/"),
            "0 of 1. Left out, as invalid or not at the site's public address: 1 URL",
        ),
        (
            locs("~/p1/", "~/p2/", "~/a"),
            "2 of 3. Missing but not reported, since there is a source such as a.md",
        ),
        (locs("~/p1/", "~/p1/?a"), "1 of 1.\n"),
        (locs("~/en/p1/", "~/en/p2/"), '"." was taken to be served at /en/'),
    ],
    ids=["syntax", "localhost", "source", "one page twice", "guessed base"],
)
def test_closing_line_says_what_was_not_judged(site, sitemap, says):
    assert says in site.write(built() | {"sitemap.xml": sitemap, "a.md": ""}).run().stdout


def test_every_format_says_what_was_not_judged(site):
    site.write({"sitemap.xml": GOOD, "sitemap-2.xml": GOOD})
    assert site.lint().paths("unjudged") == ["sitemap-2.xml", "sitemap.xml"]
    for name in ("text", "github", "sarif"):
        assert "--site-root" in site.run("--format", name).stdout
    assert "The same goes for 1 file more." in site.run().stdout
    assert site.lint(*(f"--ignore={rule}" for rule in RULES)).paths("unjudged") == []


def test_lost_translation_is_not_hidden_by_the_page_that_it_translates(site):
    site.write(built() | built(folder="zh/", base="zh/"))
    (site.folder / "zh/p0/index.html").unlink()
    assert site.lint().found == ["zh/sitemap.xml:3:6 page-missing"]


def styled(link, base=""):
    files = {name: page(link) for name in built()}
    return files | {"sitemap.xml": built(base=base)["sitemap.xml"], "css/a.css": "", "a.js": ""}


STYLE = '<link rel=stylesheet href="{}css/a.css?v=1">'.format


@pytest.mark.parametrize(
    ("files", "options", "says"),
    [
        (styled(STYLE("/blog/")), [], "under /, but that folder is served at /blog/ (p0/index.html loads"),
        (styled('<script src="/a.js"></script>', "en/"), [], "under /en/, but that folder is served at / "),
        (styled(STYLE("/public/"), "public/") | {"CNAME": "m.example.com"}, [], "CNAME"),
        (built(base="en/"), ["--site-root", "."], "site-root"),
        (built(), ["--site-root", ".", "--site-url", f"{SITE}/blog", "--ignore=loc-off-site"], "/blog/"),
    ],
    ids=["style", "script", "CNAME", "site-root", "site-url"],
)
def test_base_mismatch(site, files, options, says):
    result = site.write(files).lint(*options)
    assert result.found == ["3:6 base-mismatch"]
    assert says in result.messages


@pytest.mark.parametrize(
    "files",
    [
        styled(STYLE("/blog/"), "blog/"),
        styled(STYLE("/old/") + STYLE("/")),
        styled(STYLE("//cdn.example.net/")),
        styled(STYLE("../")),
        styled(f"<!-- {STYLE('/old/')} -->"),
        styled('<link rel=stylesheet href="/shared/theme.css">', "blog/"),
    ],
    ids=["agrees", "one agrees", "other host", "relative", "comment", "other folder"],
)
def test_base_is_not_in_doubt(site, files):
    assert site.write(files).lint().found == []


@pytest.mark.parametrize("files", [styled(STYLE("/"), "public/"), built(base="public/") | {"CNAME": SITE}])
def test_build_folder_in_each_url(site, files):
    site.write({f"public/{name}": text for name, text in files.items()})
    assert site.lint().found == ["public/sitemap.xml:3:6 base-mismatch"]


def test_language_folder_is_no_base_mismatch(site):
    site.write({f"zh/{name}": text for name, text in styled(STYLE("/"), "zh/").items()} | {"css/a.css": ""})
    assert site.lint().found == []


def test_robots_counts_where_the_folder_is_really_served(site):
    site.write(styled(STYLE("/"), "en/") | {"robots.txt": "User-agent: *\nDisallow: /en/p1/"})
    assert site.lint().found == ["3:6 base-mismatch", "4:6 robots-blocked"]


def test_index_of_web_pages(site):
    site.write(built() | {"sitemap.xml": index("p1/", "a.html", "?feed=map", "map.html"), "map.html": GOOD})
    result = site.write({"a.html": page(), "index.html": page()}).lint()
    assert result.found == ["3:1 element-misplaced", "4:1 element-misplaced", "5:1 index-child-missing"]
    assert "<urlset>" in result.messages


@pytest.mark.parametrize(
    ("urls", "found"),
    [
        (["https://www.example.com/a"], ["3:10 loc-mixed-sites"]),
        (["https://www.m.example.com/a"], []),
        (["http://localhost/a"], ["a.xml:3:6 loc-local-host"]),
    ],
)
def test_child_about_another_host(site, urls, found):
    assert site.write({"sitemap.xml": index("a.xml"), "a.xml": locs(*urls)}).lint().found == found


def test_page_on_disk_is_no_placeholder(site):
    assert site.write(built("~/undefined/") | {"undefined/index.html": ""}).lint().found == []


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
        ("<div id=ad></div></head>" + NOINDEX, "page-noindex"),
        ("<script>a = '<body>'</script>" + NOINDEX, "page-noindex"),
        (refresh("60; url=/p1/"), "page-redirect"),
        ('<meta title=">" name="robots" content="noindex">', "page-noindex"),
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
        refresh("61; url=/p1/"),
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


def test_head_is_held_against_every_url_of_its_page(site):
    urls = [f"~/a/?{number}" for number in range(30)]
    assert len(site.write(built(*urls) | {"a/index.html": page(NOINDEX)}).lint().found) == 30
    assert site.write({"a/index.html": page(canonical("/a/"))}).lint().found == []


def test_head_of_a_page_in_a_site_that_is_not_built(site):
    site.write({"index.html": page(NOINDEX), "sitemap.xml": locs("~/", *(f"~/{n}" for n in range(999)))})
    assert site.lint().found == ["3:6 page-noindex"]
    assert site.write(locs("~/blog/", "~/blog/a")).lint().found == []


def test_one_head_rule_hides_no_other_that_matters_more(site):
    site.write(with_page(page(refresh("0; url=/p1/") + NOINDEX)))
    for options in (["--ignore", "page-redirect"], ["--error", "page-noindex"]):
        assert site.lint(*options).found == ["3:6 page-noindex"]


@pytest.mark.parametrize(
    ("link", "found"), [("/a/index/index.html", []), ("/a/index", []), ("/a/", ["3:6 page-canonical"])]
)
def test_folder_named_index(site, link, found):
    assert (
        site.write(built("~/a/index/") | {"a/index/index.html": page(canonical(link))}).lint().found == found
    )


def test_head_that_never_ends_is_named(site):
    site.write(with_page("<link rel=a>".ljust(2**24) + NOINDEX))
    assert "1 page could not be judged (a/index.html has no <body>" in site.run().stdout


def test_head_with_countless_tags_of_a_kind_is_named(site):
    assert site.write(with_page(page(canonical("/b") * 1000))).lint().found == ["3:6 page-canonical"]
    site.write(with_page(page(canonical("/b") * 1001)))
    assert "1 page could not be judged (a/index.html has over 1,000 tags" in site.run().stdout


@pytest.mark.parametrize(("paths", "is_named"), [(10, False), (11, True)])
def test_page_under_countless_paths_is_named(site, paths, is_named):
    listed = [f"~/a/{number}/../" for number in range(paths)]
    result = site.write(built(*listed) | {"a/index.html": page(NOINDEX)}).run()
    assert "10 warnings" in result.stdout
    assert ("a/index.html is listed under over 10 paths" in result.stdout) == is_named


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_page_in_utf_16_is_named(site, encoding):
    site.write(with_page(page(NOINDEX).encode(encoding)))
    assert "1 page could not be judged (a/index.html seems to be in UTF-16" in site.run().stdout


def test_page_in_gbk(site):
    assert site.write(with_page(page(NOINDEX).encode("gbk"))).lint().found == ["3:6 page-noindex"]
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


def test_guess_is_said_of_the_sitemaps_own_folder(site):
    site.write(built(folder="public/", base="public/"))
    assert 'The folder "public" was taken to be served at /public/;' in site.run("public").stdout


def test_cname_in_utf_16_is_named_as_not_judged(site):
    result = site.write(built() | {"CNAME": "tea.example.net\r\n".encode("utf-16")}).run("--strict")
    assert result.status == 0
    assert "were not held against CNAME (CNAME seems to be in UTF-16" in result.stdout
