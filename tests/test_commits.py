"""What the hook makes of a commit, under real git with real pre-commit and prek."""

import json
import re

import pytest
import yaml

from shenma_lint.hook.outcome import PASSED_NAMES
from tests import hosts
from tests.sitemaps import BAD, GOOD, NOINDEX, SITE, built, field, index, locs, packed, page

(MANIFEST,) = yaml.safe_load((hosts.PROJECT / ".pre-commit-hooks.yaml").read_text("utf-8"))
TREE = {"sitemap.xml": index("maps/1.xml", "maps/two"), "maps/1.xml": GOOD, "maps/two": locs("~/b")}
OLD_ERROR = {"old/sitemap.xml": BAD}
FIXABLE = field("changefreq", "Daily")
SILENT = re.compile(r"\[[a-z-]+]|skipped|warnings? in|checked")


def config(beside=(), **hook):
    hooks = [MANIFEST | {"language": "system"} | hook, *beside]
    return json.dumps({"repos": [{"repo": "local", "hooks": hooks}]})


def rules_in(output):
    return re.findall(r"(\S+):\d+:\d+: (\w+): .* \[([a-z-]+)]", output)


class Repository:
    def __init__(self, site, tool, home):
        self.site, self.tool = site, tool
        self.variables = {"PRE_COMMIT_HOME": home, "PREK_HOME": home, "NO_COLOR": 1}

    def start(self, files, beside=(), **hook):
        self.site.write(files | {".pre-commit-config.yaml": config(beside, **hook)}).git("add", ".")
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
        ({"deleted": ["maps/two"]}, "deletes maps/two"),
        ({"staged": {"1.xml": GOOD}, "deleted": ["maps/1.xml"]}, "deletes maps/1.xml"),
        ({"staged": {".shenma-lint.toml": 'engine = ["baidu"]'}}, "[index-too-deep]"),
    ],
    ids=["child", "any name", "other XML", "by its root", "deleted", "any name deleted", "moved", "settings"],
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
        ({"deleted": [f"p{number}/index.html" for number in range(7)]}, "Too few are on disk"),
        ({"staged": {"p3/index.html": page(NOINDEX)}}, "[page-noindex]"),
        ({"staged": {"robots.txt": "User-agent: *\nDisallow: /"}}, "[robots-blocked]"),
        ({"staged": {"CNAME": "example.net"}}, "[cname-mismatch]"),
        ({"staged": built("~/new.html"), "untracked": {"new.html": ""}}, "Run git add"),
    ],
    ids=["page", "other file", "most pages", "noindex", "robots.txt", "CNAME", "untracked page"],
)
def test_change_beside_a_sitemap_warns(hooked, change, says):
    status, output = hooked.start(built("~/a.pdf") | {"a.pdf": ""}).commit(**change)
    assert status == 0
    assert says in output


NAMELESS = {"id": "other", "name": "other", "entry": "true", "language": "system", "pass_filenames": False}
PYPROJECT = '[project]\nversion = "1"\n[tool.shenma-lint]\nmax-repeats = 3\n'


def test_file_that_the_runner_excludes_is_neither_reported_nor_fixed(hooked):
    excluded = {"old/sitemap.xml": index("old/two"), "old/two": FIXABLE, "old/sitemap-2.xml": FIXABLE}
    hooked.start(TREE | {"pyproject.toml": PYPROJECT}, [NAMELESS], exclude="^old/", args=["--fix"])
    outcomes = [
        hooked.commit(excluded),
        hooked.commit({"pyproject.toml": PYPROJECT.replace('"1"', '"2"')}),
        hooked.run("run", "--all-files"),
    ]
    assert [(status, rules_in(output)) for status, output in outcomes] == [(0, [])] * 3
    assert {name: hooked.site.read(name) for name in excluded} == excluded


def test_all_files(hooked):
    hooked.start(OLD_ERROR).site.write({"README.md": "", "draft/sitemap.xml": BAD}).git("add", "README.md")
    status, output = hooked.run("run", "--all-files")
    assert (status, output.count("[priority-invalid]")) == (1, 1)


def test_child_that_is_not_passed_is_not_fixed_and_its_old_faults_are_not_reported(hooked):
    hooked.start(TREE | {"maps/1.xml": FIXABLE}, args=["--fix"])
    status, output = hooked.commit({"sitemap.xml": index("maps/1.xml")})
    assert (status, rules_in(output), hooked.site.read("maps/1.xml")) == (0, [], FIXABLE)


def test_child_that_is_never_passed_goes_with_its_index(hooked):
    hooked.start(TREE | {"maps/two": FIXABLE}, args=["--fix"])
    status, output = hooked.commit({"sitemap.xml": index("maps/two")})
    assert (status, rules_in(output)) == (1, [("maps/two", "error", "changefreq-invalid")])
    assert hooked.site.read("maps/two") == FIXABLE


LAYERS = {"sitemap.xml": index("sitemap-m.xml"), "sitemap-m.xml": index("a.xml", lastmod=""), "a.xml": GOOD}
ANNOUNCED = {"robots.txt": f"Sitemap: {SITE}/sitemap.xml\nSitemap: {SITE}/live.xml\n", "sitemap.xml": GOOD}
IGNORING = {"sitemap.xml": BAD, "pyproject.toml": '[tool.shenma-lint]\nignore = ["priority-invalid"]'}


@pytest.mark.parametrize(
    ("files", "change", "found"),
    [
        (LAYERS, {"deleted": ["sitemap.xml"]}, [("sitemap-m.xml", "error", "index-lastmod-missing")]),
        (IGNORING, {"staged": {"pyproject.toml": ""}}, [("sitemap.xml", "error", "priority-invalid")]),
        (IGNORING, {"deleted": ["pyproject.toml"]}, [("sitemap.xml", "error", "priority-invalid")]),
        ({"sitemap.xml": BAD}, {"staged": {".shenma-lint.toml": 'warn = ["priority-invalid"]'}}, []),
        (ANNOUNCED, {"deleted": ["sitemap.xml"]}, [("robots.txt", "warning", "robots-sitemap")]),
        (
            {"sitemap.xml": BAD},
            {"staged": {"robots.txt": "User-agent: *\nDisallow: /"}},
            [("sitemap.xml", "warning", "robots-blocked")],
        ),
        (
            {"sitemap.xml": GOOD, "robots.txt": "User-agent: *\nDisallow: /"},
            {"staged": {"robots.txt": "# A new first line\nUser-agent: *\nDisallow: /"}},
            [],
        ),
        (
            TREE,
            {"staged": {"maps/1.xml": locs("~/b")}},
            [("maps/two", "warning", "loc-duplicate")],
        ),
        (
            {"sitemap.xml": BAD, "sitemap.xml.gz": packed(BAD)},
            {"staged": {"sitemap.xml": GOOD}},
            [],
        ),
        (
            {"sitemap.xml": BAD},
            {"staged": {"sitemap.xml.gz": packed(BAD)}},
            [("sitemap.xml.gz", "error", "priority-invalid")],
        ),
    ],
    ids=[
        *("top index deleted", "settings emptied", "settings deleted", "error made a warning"),
        *("announced sitemap deleted", "old error", "moved robots line", "duplicate", "old twin", "new twin"),
    ],
)
def test_untouched_file_gets_only_what_the_commit_causes(hooked, files, change, found):
    status, output = hooked.start(files).commit(**change)
    assert (status, rules_in(output)) == (any(level == "error" for _, level, _ in found), found)


def test_new_finding_is_shown_among_more_old_ones_than_are_shown(hooked):
    hooked.start(built() | {f"p{number}/index.html": page(NOINDEX) for number in range(7)})
    output = hooked.commit({"p7/index.html": page(NOINDEX)})[1]
    assert (len(rules_in(output)), "/p7/" in output, "and 1 warning in" in output) == (1, True, True)


def test_folder_in_args_is_checked_as_well_and_not_fixed(hooked):
    files = TREE | {"maps/two": FIXABLE, ".gitignore": "out", "out/sitemap.xml": FIXABLE}
    status, output = hooked.start(files, args=["--fix", "."]).commit(deleted=["maps/1.xml"])
    assert (status, hooked.site.read("out/sitemap.xml"), hooked.site.read("maps/two")) == (
        1,
        FIXABLE,
        FIXABLE,
    )
    assert rules_in(output) == [
        ("maps/two", "error", "changefreq-invalid"),
        ("out/sitemap.xml", "error", "changefreq-invalid"),
        ("sitemap.xml", "error", "index-child-missing"),
    ]


def test_folder_in_args_is_checked_at_an_unrelated_commit(hooked):
    hooked.start({".gitignore": "out", "out/sitemap.xml": BAD} | OLD_ERROR, args=["out"])
    assert rules_in(hooked.commit({"README.md": ""})[1]) == [("out/sitemap.xml", "error", "priority-invalid")]


def test_robots_in_a_stated_site_root(hooked):
    hooked.start({"maps/sitemap.xml": GOOD, "public/robots.txt": ""}, args=["--site-root", "public"])
    output = hooked.commit({"public/robots.txt": "User-agent: *\nDisallow: /"})[1]
    assert rules_in(output) == [("maps/sitemap.xml", "warning", "robots-blocked")]


def test_deleted_source_no_longer_excuses_its_page(hooked):
    output = hooked.start(built("~/about.html") | {"about.md": ""}).commit(deleted=["about.md"])[1]
    assert rules_in(output) == [("sitemap.xml", "warning", "page-missing")]


def test_untracked_settings_are_named_and_not_used(hooked):
    settings = {".shenma-lint.toml": 'ignore = ["priority-invalid"]'}
    status, output = hooked.start(TREE).commit({"maps/1.xml": BAD}, untracked=settings)
    assert (status, ".shenma-lint.toml is not in this commit" in output) == (1, True)


def test_old_trouble_with_the_settings_stops_no_other_commit(hooked):
    settings = '[[site]]\npaths = ["old"]\nsite-root = "gone"'
    hooked.start(TREE | {".shenma-lint.toml": settings, "old/sitemap.xml": GOOD})
    assert hooked.commit({"maps/1.xml": locs("~/c")})[0] == 0
    assert hooked.commit({"old/sitemap.xml": locs("~/c")})[0] == 1


def test_sparse_checkout(hooked):
    hooked.start(built() | {"sitemap.xml": index("maps/1.xml"), "maps/1.xml": GOOD, "sitemap-2.xml": GOOD})
    hooked.site.git("sparse-checkout", "init", "--cone").check_returncode()
    staged = {"sitemap.xml": index("maps/1.xml") + "\n", "sitemap-2.xml": built()["sitemap.xml"]}
    status, output = hooked.commit(staged)
    assert not (hooked.site.folder / "maps").exists()
    assert (status, rules_in(output), "skipped" in output) == (0, [], False)


def test_part_of_a_repository_under_prek(repository, tmp_path):
    files = {f"{part}/{name}": text for part in "ab" for name, text in built().items()}
    files |= {".pre-commit-config.yaml": '{"repos": []}', "a/.pre-commit-config.yaml": config()}
    repository.write(files).git("add", ".")
    repository.git("commit", "-m", "Start").check_returncode()
    hooked = Repository(repository, "prek", tmp_path / "home")
    hooked.run("install")
    status, output = hooked.commit({"b/sitemap-2.xml": BAD}, deleted=["a/p1/index.html", "b/p1/index.html"])
    assert (status, rules_in(output)) == (0, [("sitemap.xml", "warning", "page-missing")])


def test_push_that_deletes_a_child(hooked):
    hooked.start(TREE).site.git("rm", "maps/1.xml")
    hooked.site.git("commit", "--no-verify", "-m", "Change")
    status, output = hooked.run("run", "--from-ref", "HEAD~", "--to-ref", "HEAD")
    assert status == 1
    assert "deletes maps/1.xml" in output


def test_push_is_held_against_the_merge_base(hooked):
    site = hooked.start(TREE | OLD_ERROR).site
    site.git("checkout", "-b", "mended")
    site.write({"old/sitemap.xml": GOOD}).git("commit", "-anm", "Mend")
    site.git("checkout", "-")
    site.write({"maps/1.xml": locs("~/c"), "old/robots.txt": "User-agent: *\nDisallow: /"}).git("add", ".")
    site.git("commit", "-nm", "Change")
    status, output = hooked.run("run", "--from-ref", "mended", "--to-ref", "HEAD")
    assert (status, rules_in(output)) == (0, [("old/sitemap.xml", "warning", "robots-blocked")])


def test_push_without_a_merge_base(hooked):
    site = hooked.start(TREE | OLD_ERROR).site
    site.git("tag", "old")
    site.git("checkout", "--orphan", "gh-pages")
    site.git("rm", "-f", "maps/1.xml")
    site.git("commit", "-nm", "Deploy").check_returncode()
    status, output = hooked.run("run", "--from-ref", "old", "--to-ref", "HEAD")
    assert (status, rules_in(output)) == (1, [("sitemap.xml", "error", "index-child-missing")])


def test_merge_with_a_conflict_is_held_against_both_parents(hooked):
    site = hooked.start(built() | {"a.html": ""}).site
    site.git("checkout", "-b", "other")
    site.write(built("~/a.html") | OLD_ERROR | {"README.md": "a"}).git("add", ".")
    site.git("commit", "-nm", "List a page")
    site.git("checkout", "-")
    site.git("rm", "a.html")
    site.write({"README.md": "b"}).git("add", ".")
    site.git("commit", "-nm", "Delete it")
    assert site.git("merge", "other").returncode == 1
    output = hooked.commit({"README.md": "c"})[1]
    assert rules_in(output) == [("sitemap.xml", "warning", "page-missing")]
