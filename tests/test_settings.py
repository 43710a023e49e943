"""Options, settings files, engines and languages."""

import os
import random

import pytest

from shenma_lint import __version__
from shenma_lint.settings.globs import Globs, GlobsInOrder
from tests.sitemaps import BAD, GOOD, SITE, field, index, locs, of_length, packed, url, urlset

FILE = ".shenma-lint.toml"


def test_ignore_and_warn(site):
    assert site.write(BAD).lint("--ignore", "priority-invalid").found == []
    result = site.lint("sitemap.xml", "--warn=priority-invalid")
    assert (result.status, result.json["findings"][0]["severity"]) == (0, "warning")


def test_warning_made_an_error(site):
    result = site.write(locs("~/a#b")).lint("--error", "loc-fragment", "--warn", "loc-fragment")
    assert (result.status, result.json["findings"][0]["severity"]) == (1, "error")
    assert site.write({FILE: '[[site]]\npaths = ["."]\nerror = ["loc-fragment"]'}).run().status == 1


def test_ignore_url_takes_a_space_for_its_code(site):
    assert site.write(locs("~/my%20tea/#a")).lint("--ignore-url", "*/my tea/*").found == []


@pytest.mark.parametrize("pattern", ["old", "old/", "./old/*", "*/a.xml"])
def test_exclude_holds_for_named_files_and_children(site, pattern):
    site.write({"sitemap.xml": index("old/a.xml"), "old/a.xml": BAD})
    assert site.lint("--exclude", pattern).found == []
    assert site.lint("--exclude", pattern, "old/a.xml").status == 0


def test_ignore_url_covers_the_whole_entry(site):
    site.write(urlset(url("~/old[1]#a", "<priority>2</priority><typo/>"), url("~/new#a")))
    for pattern in ("*/old*", "https://m.example.com/old[1]#a"):
        assert site.lint("--ignore-url", pattern).found == ["4:6 loc-fragment"]


@pytest.mark.parametrize(
    "pattern", ["*绿茶*", "*%E7%BB%BF*", "https://m.example.com/绿茶?a=1", "https://m.example.com/绿…"]
)
def test_ignore_url_matches_either_spelling(site, pattern):
    site.write(urlset(*(url(f"~/{path}?a=1", "<priority/>") for path in ("绿茶", "%e7%bb%bf%E8%8C%B6", "b"))))
    assert site.lint("--ignore-url", pattern).found == ["5:44 priority-invalid"]


def test_misspelt_table(site):
    result = site.write({"pyproject.toml": "[tool.shenma_lint]\nstrict = true", "sitemap.xml": GOOD}).run()
    assert result.status == 2
    assert "[tool.shenma-lint]" in result.stderr


@pytest.mark.parametrize(
    ("name", "start"), [(FILE, ""), (FILE, "\ufeff"), ("pyproject.toml", "[tool.shenma-lint]\r\n")]
)
def test_file_is_found_upwards_and_its_paths_are_relative_to_it(site, name, start):
    site.write({name: start + 'exclude = ["a/old"]', "a/pyproject.toml": "[project]"})
    site.write({"a/sitemap.xml": GOOD, "a/old/sitemap.xml": BAD})
    assert site.lint(cwd="a").paths() == ["sitemap.xml"]


def test_flag_replaces_setting(site):
    site.write({"sitemap.xml": BAD, "other.toml": 'ignore = ["priority-invalid"]'})
    assert site.run("--config", "other.toml").status == 0
    assert site.run("--config", "other.toml", "--ignore", "empty").status == 1


def test_first_of_many_globs_is_the_one_that_trying_each_would_find(tmp_path):
    rng = random.Random(10)
    pieces = ["a", "b", "茶", "*", "a*", "?", "[ab]", "..", ".", "a.xml"]
    found = 0
    for _ in range(300):
        patterns = [["/".join(rng.choices(pieces, k=rng.randint(1, 3)))] for _ in range(5)]
        all_globs = [Globs(each, str(tmp_path)) for each in patterns]
        path = os.path.normpath(tmp_path.joinpath(*rng.choices(["a", "b", "茶", ".."], k=2), "a.xml"))
        expected = next((number for number, globs in enumerate(all_globs) if globs.match(path)), None)
        assert GlobsInOrder(all_globs).first_match(path) == expected, (patterns, path)
        found += expected is not None
    assert 50 < found < 290


def test_first_matching_site_decides(site):
    settings = """
        warn = ["loc-too-long"]
        [[site]]
        paths = ["google"]
        engine = ["google"]
        [[site]]
        paths = ["google/*", "maps/*"]
        warn = []
    """
    long = locs(of_length(300))
    site.write(
        {
            FILE: settings,
            "google/a.xml": long,
            "maps/a.xml.gz": packed(long),
            "maps/a.txt": "",
            "sitemap.xml": long,
        }
    )
    result = site.lint()
    assert result.paths() == ["google/a.xml", "maps/a.xml.gz", "sitemap.xml"]
    assert [finding["severity"] for finding in result.json["findings"]] == ["error", "warning"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("site_url = 'x'", 'site_url: there is no such setting. Did you mean "site-url"?'),
        ("ignore = ['loc-to-long']", 'Did you mean "loc-too-long"?'),
        ("engine = 'google'", "engine: must be a list"),
        ("engine = []", "engine: must not be empty"),
        ("engine = ['gogle']", 'Did you mean "google"?'),
        ("strict = 1", "strict: must be true or false"),
        ("jobs = true", "jobs: must be a whole number"),
        ("max-repeats = -1", "0 or more"),
        ("site-url = 'm.example.com'", "site-url"),
        ("[site]", "[[site]]"),
        ("[[site]]", "needs paths"),
        ("[[site]]\npaths = ['a']\nstrict = true", "whole run"),
        ("[[site]]\npath = ['a']", 'Did you mean "paths"?'),
        ("strict = ", "not valid TOML"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
        ("# 茶".encode("gbk"), "UTF-8"),
    ],
)
def test_wrong_setting(site, text, says):
    result = site.write({FILE: text, "sitemap.xml": GOOD}).run()
    assert result.status == 2
    assert FILE in result.stderr
    assert says in result.stderr


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--strickt"], 'Did you mean "strict"?'),
        (["--format"], "needs a value"),
        (["--fix=yes"], "takes no value"),
        (["--format", "xml"], "text, github, json, sarif"),
        (["--jobs", "many"], "whole number"),
        (["--config", "gone.toml"], "gone.toml"),
        (["--explain", "loc-to-long"], "loc-too-long"),
        (["--lang", "zh", "--jobs", "0"], "不能小于 1"),
    ],
)
def test_wrong_usage(site, arguments, says):
    result = site.write(GOOD).run(*arguments)
    assert result.status == 2
    assert says in result.stderr


def test_version_and_help(site):
    assert (
        site.run("-m", "shenma_lint", "--version", command="python").stdout == f"shenma-lint {__version__}\n"
    )
    assert "--ignore-url GLOB" in site.run("-h").stdout
    assert "用法" in site.run("--help", "--lang", "zh", command="shenma-split").stdout


@pytest.mark.parametrize(
    ("engine", "files", "found"),
    [
        ("google", locs(of_length(2047), of_length(2048)), ["4:6 loc-too-long"]),
        ("google", locs("~/" + "茶" * 2000), ["3:6 loc-non-ascii"]),
        ("google", urlset(url(), xmlns=""), ["2:1 namespace"]),
        ("google", field("lastmod", "2024-03-09T08:30:00"), ["4:1 lastmod-invalid"]),
        ("google", {"sitemap.xml": index("a.xml", lastmod=""), "a.xml": GOOD}, []),
        (
            "google",
            {"sitemap.xml": index("a.xml"), "a.xml": index("b.xml"), "b.xml": GOOD},
            ["3:1 index-too-deep"],
        ),
        ("google", {"sitemap.xml": index("a.xml", "a.txt"), "a.xml": "<rss/>", "a.txt": SITE}, []),
        ("baidu", locs(of_length(256), of_length(257)), ["4:6 loc-too-long"]),
        (
            "baidu",
            {"sitemap.xml": index("a.xml", "a.txt"), "a.xml": "<rss/>", "a.txt": SITE},
            ["a.xml:1:1 root", "2:1 index-too-deep"],
        ),
    ],
)
def test_other_engines(site, engine, files, found):
    result = site.write(files).lint("--engine", engine)
    assert result.found == found
    assert "Shenma" not in result.messages


def test_strictest_engine_holds_and_is_named(site):
    site.write(
        {"sitemap.xml": index("a.txt", "a.xml"), "a.txt": "x", "a.xml": urlset(url(of_length(300)), xmlns="")}
    )
    result = site.lint("--engine", "google", "--engine", "shenma")
    named = [
        (each["rule"], each["severity"], "Google" in each["message"]) for each in result.json["findings"]
    ]
    assert named == [("root", "error", False), ("namespace", "error", True), ("loc-too-long", "error", False)]


@pytest.mark.parametrize(
    ("arguments", "variables", "says"),
    [
        (["--lang", "zh"], {}, "1 个错误"),
        ([], {"LC_ALL": "", "LANG": "zh_CN.UTF-8"}, "1 个错误"),
        ([], {"LC_ALL": "C", "LANG": "zh_CN.UTF-8"}, "1 error"),
        (["--lang", "en"], {"LC_ALL": "zh_CN.GBK"}, "1 error"),
        (["--lang", "zh"], {"PYTHONIOENCODING": "cp1252"}, "1 个错误"),
    ],
)
def test_language(site, arguments, variables, says):
    output = site.write(BAD).run(*arguments, **variables).stdout
    assert says in output
    assert "[priority-invalid]" in output
