"""What the hook makes of a commit, under real git with real pre-commit and prek."""

import json

import pytest
import yaml

from shenma_lint.site.commit import PASSED_NAMES
from tests import hosts
from tests.sitemaps import BAD, GOOD, built, field, index, locs, packed

(MANIFEST,) = yaml.safe_load((hosts.PROJECT / ".pre-commit-hooks.yaml").read_text("utf-8"))
TREE = {"sitemap.xml": index("maps/1.xml", "maps/two"), "maps/1.xml": GOOD, "maps/two": locs("~/b")}
OLD_ERROR = {"old/sitemap.xml": BAD}


class Repository:
    def __init__(self, site, tool, home):
        self.site, self.tool = site, tool
        self.variables = {"PRE_COMMIT_HOME": home, "PREK_HOME": home, "NO_COLOR": 1}

    def start(self, files, **hook):
        config = {"repos": [{"repo": "local", "hooks": [MANIFEST | {"language": "system"} | hook]}]}
        self.site.write(files | {".pre-commit-config.yaml": json.dumps(config)}).git("add", ".")
        self.site.git("commit", "-m", "Start").check_returncode()
        assert self.run("install")[0] == 0
        return self

    def run(self, *arguments):
        result = self.site.run(*arguments, command=self.tool, **self.variables)
        return result.status, result.stdout

    def commit(self, staged=None, deleted=(), untracked=None):
        self.site.write(staged or {})
        for name in deleted:
            (self.site.folder / name).unlink()
        self.site.git("add", "-A")
        done = self.site.write(untracked or {}).git("commit", "-m", "Change", **self.variables)
        assert "Traceback" not in done.stderr
        return done.returncode, done.stderr


@pytest.fixture(params=["pre-commit", "prek"])
def hooked(request, repository, tmp_path):
    return Repository(repository, request.param, tmp_path / "home")


def test_manifest_passes_the_names_that_the_hook_expects():
    assert MANIFEST["files"] == PASSED_NAMES


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"staged": {"maps/1.xml": BAD}}, "maps/1.xml:4:1"),
        ({"staged": {"maps/two": BAD}}, "maps/two:4:1"),
        ({"staged": {"maps/1.xml": "<menu/>"}}, "[root]"),
        ({"staged": {"baidu.xml": BAD}}, "baidu.xml:4:1"),
        ({"deleted": ["maps/1.xml"]}, "deletes maps/1.xml"),
        ({"staged": {"1.xml": GOOD}, "deleted": ["maps/1.xml"]}, "deletes maps/1.xml"),
        ({"staged": {".shenma-lint.toml": 'engine = ["baidu"]'}}, "[index-too-deep]"),
    ],
    ids=["child", "any name", "other XML", "by its root", "deleted", "moved", "settings"],
)
def test_commit_is_stopped(hooked, change, says):
    status, output = hooked.start(TREE).commit(**change)
    assert status == 1
    assert says in output


@pytest.mark.parametrize(
    "change",
    [
        {"staged": {"README.md": "茶"}, "untracked": {"sitemap - 副本.xml": "<urlset"}},
        {"staged": {"pom.xml": "<project>", "SitemapMapper.xml": "<mapper/>", "pyproject.toml": ""}},
        {"deleted": ["app.js", "draft.html"]},
    ],
    ids=["untracked draft", "other XML", "deletion"],
)
def test_unrelated_commit_passes_without_a_word(hooked, change):
    status, output = hooked.start(TREE | OLD_ERROR | {"app.js": "", "draft.html": ""}).commit(**change)
    assert (status, "error" in output, "skipped" in output, "checked" in output) == (0, False, False, False)


def test_child_that_was_never_added_stops_the_commit_and_is_not_fixed(hooked):
    child = field("changefreq", "Daily")
    hooked.start(TREE, args=["--fix"])
    status, output = hooked.commit(
        {"sitemap.xml": index("maps/1.xml", "new.xml")}, untracked={"new.xml": child}
    )
    assert (status, hooked.site.read("new.xml")) == (1, child)
    assert "git add" in output


def test_untracked_twin_is_not_fixed(hooked):
    text = field("changefreq", "Daily")
    hooked.start({"sitemap.xml": GOOD, "sitemap.xml.gz": packed(text)}, args=["--fix"])
    hooked.site.git("rm", "--cached", "sitemap.xml.gz")
    assert hooked.commit({"sitemap.xml": text, ".gitignore": "*.gz"})[0] == 1
    assert (hooked.site.read(), hooked.site.snapshot()["sitemap.xml.gz"]) == (
        text.replace("Daily", "daily"),
        packed(text),
    )


def test_ignored_child_is_only_a_warning(hooked):
    staged = {"sitemap.xml": index("maps/1.xml", "live.xml"), ".gitignore": "live.xml", "live.xml": BAD}
    status, output = hooked.start(TREE).commit(staged)
    assert (status, output.count("[index-child-missing]"), "priority" in output) == (0, 1, False)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"deleted": ["p3/index.html"]}, "deletes its page"),
        ({"deleted": ["a.pdf"]}, "deletes its page"),
        ({"deleted": [f"p{number}/index.html" for number in range(7)]}, "and 2 more [page-missing]"),
        ({"staged": {"robots.txt": "User-agent: *\nDisallow: /"}}, "[robots-blocked]"),
        ({"staged": {"CNAME": "example.net"}}, "[cname-mismatch]"),
        ({"staged": built("~/new.html"), "untracked": {"new.html": ""}}, "nothing is at new.html"),
    ],
    ids=["page", "other file", "most pages", "robots.txt", "CNAME", "untracked page"],
)
def test_change_beside_a_sitemap_warns(hooked, change, says):
    status, output = hooked.start(built("~/a.pdf") | {"a.pdf": ""}).commit(**change)
    assert status == 0
    assert says in output


def test_pre_commits_own_exclude_holds(hooked):
    assert hooked.start(TREE, exclude="^old/").commit(OLD_ERROR)[0] == 0


@pytest.mark.parametrize("hook", [{}, {"pass_filenames": False}], ids=["names", "no names"])
def test_all_files(hooked, hook):
    hooked.start(OLD_ERROR, **hook).site.write({"README.md": "", "draft/sitemap.xml": BAD}).git(
        "add", "README.md"
    )
    status, output = hooked.run("run", "--all-files")
    assert (status, output.count("[priority-invalid]")) == (1, 1)


def test_without_names_the_commit_is_still_judged(hooked):
    hooked.start(TREE | OLD_ERROR, pass_filenames=False)
    assert hooked.commit({"README.md": ""})[0] == 0
    status, output = hooked.commit({"maps/1.xml": BAD})
    assert (status, output.count("[priority-invalid]")) == (1, 1)
    assert "pass_filenames: false, remove it" in output


def test_push_that_deletes_a_child(hooked):
    hooked.start(TREE).site.git("rm", "maps/1.xml")
    hooked.site.git("commit", "--no-verify", "-m", "Change")
    status, output = hooked.run("run", "--from-ref", "HEAD~", "--to-ref", "HEAD")
    assert status == 1
    assert "deletes maps/1.xml" in output
