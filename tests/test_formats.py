"""The report in each format, and that hostile text stays text in all of them."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests import hosts
from tests.conftest import posix_only
from tests.hosts import runner_commands
from tests.sitemaps import BAD, field, index, locs, pages, url, urlset

FAULTY = "<priority>2</priority>"


def test_text_folds_repeats_and_keeps_counts(site):
    lines = site.write(pages(10_000, inside=FAULTY)).run().stdout.splitlines()
    assert re.fullmatch(r'sitemap\.xml:3:42: error: priority "2" .* \[priority-invalid]', lines[0])
    assert lines[5:-1] == ["sitemap.xml: and 9,995 more [priority-invalid]"]
    assert lines[-1].startswith("10,000 errors and 0 warnings in 1 file.")
    assert len(site.run("--max-repeats", "0").stdout.splitlines()) == 10_001
    assert len(site.lint("--max-repeats", "1").found) == 10_000


def test_json(site):
    report = (
        site.write(
            {"a/sitemap.xml": field("changefreq", "Daily"), "sitemap.xml": "", "b/sitemap.xml": "<a/>"}
        )
        .lint()
        .json
    )
    assert report["findings"][0] | {"message": ""} == {
        **{"path": "a/sitemap.xml", "line": 4, "column": 1, "rule": "changefreq-invalid"},
        **{"severity": "error", "message": "", "fixable": True, "url": "https://m.example.com/a"},
    }
    assert report["files"] == [
        {"path": "a/sitemap.xml", "kind": "urlset", "entries": 1, "pages": 0},
        {"path": "sitemap.xml", "kind": None, "entries": 0, "pages": 0},
    ]
    assert report["skipped"] == [{"path": "b/sitemap.xml", "reason": "XML of another kind"}]


@posix_only
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(site, no_color, coloured):
    screen, terminal = os.openpty()
    variables = hosts.environment(NO_COLOR=no_color, TERM="xterm")
    subprocess.run(["shenma-lint"], cwd=site.write(BAD).folder, stdout=terminal, env=variables)
    assert (b"\x1b[" in os.read(screen, 4096)) == coloured
    os.close(screen)
    os.close(terminal)


def test_annotation_is_escaped_and_relative_to_the_repository(repository):
    repository.write({"web/a,b%/sitemap.xml": locs("~/%0A#x")})
    ((name, properties, message),) = runner_commands(repository.run(cwd="web", GITHUB_ACTIONS="true").stdout)
    assert name == "warning"
    assert properties == {"file": "web/a,b%/sitemap.xml", "line": "3", "col": "6", "title": "loc-fragment"}
    assert message.startswith('a,b%25/sitemap.xml:3:6: warning: "https://m.example.com/%250A#x"')


@posix_only
def test_colon_in_a_property_is_escaped(site):
    assert (
        "file=a%3A%3Ab/sitemap.xml," in site.write({"a::b/sitemap.xml": BAD}).run("--format", "github").stdout
    )


@pytest.mark.parametrize("in_a_job", [True, False])
def test_path_in_a_submodule(site, in_a_job):
    site.write({".git/HEAD": "", "public/.git": "gitdir: ../.git/modules/public", "public/sitemap.xml": BAD})
    variables = {"GITHUB_WORKSPACE": site.folder} if in_a_job else {}
    assert "file=public/sitemap.xml," in site.run("--format", "github", "public", **variables).stdout
    assert '"uri": "public/sitemap.xml"' in site.run("--format", "sarif", "public", **variables).stdout


def test_remedy_is_given_once_for_each_cause(site):
    site.write({"sitemap.xml": locs("/a", "/b", "None"), "sitemap-2.xml": locs("/c")})
    lines = site.run().stdout.splitlines()[:-1]
    assert all(re.fullmatch(r"\S+:\d:6: error: .*\S \[loc-invalid]", line) for line in lines)
    assert ["Set " in line for line in lines] == [True, False, False, True]
    assert site.lint().messages.count("baseURL") == 3


def test_first_ten_annotations_are_varied(site):
    site.write({f"sitemap-{number:02}.xml": pages(9, inside=FAULTY) for number in range(12)})
    site.write({"sitemap-y.xml": locs("None"), "sitemap-z.xml": urlset()})
    kept = [properties for _, properties, _ in runner_commands(site.run("--format", "github").stdout)[:10]]
    assert len({each["title"] for each in kept}) == 3
    assert len({each["file"] for each in kept}) == 10


def test_sarif(repository):
    repository.write({"web/茶 a/sitemap.xml": field("priority", "{0} [a](b)")})
    (run,) = repository.run("--format", "sarif", "茶 a", "gone.xml", cwd="web").json["runs"]
    (result,) = run["results"]
    location = result["locations"][0]["physicalLocation"]
    assert location["artifactLocation"]["uri"] == "web/%E8%8C%B6%20a/sitemap.xml"
    assert (location["region"]["startLine"], location["region"]["startColumn"]) == (4, 1)
    assert r"{{0}} \[a\](b)" in result["message"]["text"]
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    assert result["ruleId"] in rules
    assert all(0 < len(rule["fullDescription"]["text"]) <= 1024 for rule in rules.values())
    assert run["invocations"][0]["executionSuccessful"] is False


def test_sarif_cap_falls_on_repeats(site):
    site.write({"sitemap-a.xml": pages(26_000, inside=FAULTY), "sitemap-z.xml": urlset()})
    results = site.run("--format", "sarif", "--max-repeats", "0").json["runs"][0]["results"]
    assert len(results) == 25_000
    assert {result["ruleId"] for result in results} == {"priority-invalid", "too-many-entries", "empty"}


HOSTILE = "&#10;::add-mask::a&#13; ::add-mask::b ##[add-mask]c &#155;31m &#x202e;"


@posix_only
@pytest.mark.parametrize(
    "options", ["text", "github", "json", "sarif", "text --diff", "json --diff", "text --fix"]
)
def test_hostile_text_stays_text(site, options):
    names = ["::add-mask::", " ::add-mask::", "a\n::add-mask::", "a\r::add-mask::", "##[add-mask]", "\x1b[2J"]
    if sys.platform == "linux":  # macOS refuses such a name
        names.append(os.fsdecode(b"\xff"))
    content = urlset(
        url(
            "~/a",
            f"<priority>{HOSTILE}</priority><lastmod/><!--\n::add-mask::d\r::add-mask::e ##[add-mask] -->",
        )
    )
    site.write({f"{name}sitemap.xml": content for name in names} | {"##[add-mask]/sitemap.xml": "<a/>"})
    site.write(index("%0A::add-mask::%1B%23%23[add-mask]"))
    command = ["shenma-lint", "--format", *options.split(), ".", "gone\n::add-mask::"]
    done = subprocess.run(command, cwd=site.folder, env=hosts.environment(), capture_output=True)
    output = (done.stdout + done.stderr).decode()
    assert done.returncode == 2
    assert output.count("priority-invalid") >= len(names)
    assert {name for name, _, _ in runner_commands(output)} <= (
        {"error", "warning"} if options == "github" else set()
    )
    assert not re.search("[\x1b\x9b\u202e]", output)
    if options == "json":
        assert {f"{name}sitemap.xml" for name in names} <= {
            file["path"] for file in json.loads(done.stdout)["files"]
        }
