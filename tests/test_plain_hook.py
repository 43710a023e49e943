"""`shenma-lint --hook` with no runner around it, and what it asks of git."""

import random
import shutil
from collections import Counter

import pytest

from tests.conftest import Site
from tests.sitemaps import BAD, GOOD, NOINDEX, SITE, built, field, index, locs, packed, page

FIXABLE, FIXED = field("changefreq", "Daily"), field("changefreq", "daily")
SHUT = "User-agent: *\nDisallow: /\n"


def commit(repository, files):
    repository.write(files).git("add", "-A")
    repository.git("commit", "--allow-empty", "-m", "Change").check_returncode()
    return repository


def stage(repository, files):
    repository.write(files).git("add", "-A").check_returncode()
    return repository


def test_first_commit_under_a_plain_git_hook(repository):
    repository.write({".git/hooks/pre-commit": "#!/bin/sh\nexec shenma-lint --hook\n"})
    (repository.folder / ".git/hooks/pre-commit").chmod(0o755)
    done = stage(repository, BAD).git("commit", "-m", "Start")
    assert (done.returncode, "[priority-invalid]" in done.stderr) == (1, True)


def test_what_is_staged_is_judged_and_not_what_is_on_disk(repository):
    assert stage(repository, BAD).write(GOOD).lint("--hook").found == ["4:1 priority-invalid"]
    assert stage(repository, GOOD).write(BAD).lint("--hook").found == []
    stage(repository, BAD)
    (repository.folder / "sitemap.xml").unlink()
    assert repository.lint("--hook").found == ["4:1 priority-invalid"]


def test_under_a_runner_files_are_read_as_they_are(repository):
    commit(repository, GOOD).write(BAD)
    assert repository.lint("--hook", "sitemap.xml", PRE_COMMIT=1).found == ["4:1 priority-invalid"]


def test_fix_stops_the_commit_which_still_has_the_fault(repository):
    result = stage(repository, {"sitemap.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE)}).run(
        "--hook", "--fix"
    )
    assert (result.status, repository.read()) == (1, FIXED)
    assert repository.snapshot()["sitemap.xml.gz"] == packed(FIXED)


@pytest.mark.parametrize("name", ["sitemap.xml", "sitemap.xml.gz"])
def test_fix_never_overwrites_unstaged_work(repository, name):
    stage(repository, {"sitemap.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE)}).write({name: "my draft"})
    result = repository.run("--hook", "--fix")
    assert (result.status, "unstaged changes" in result.stderr) == (1, True)
    assert repository.read(name) == "my draft"


def test_untracked_file_that_is_named_is_checked_and_fixed_without_its_child(repository):
    repository.write({"sitemap.xml": "\n" + index("a.xml"), "a.xml": FIXABLE})
    result = repository.lint("--hook", "--fix", "sitemap.xml", PRE_COMMIT=1)
    assert (result.found, repository.read()) == (["a.xml:4:1 changefreq-invalid"], index("a.xml"))


def test_folder_does_not_keep_staged_files_from_counting_as_passed(repository):
    stage(repository, {"sitemap.xml": BAD, "out/sitemap.xml": GOOD})
    assert repository.lint("--hook", "out").found == ["4:1 priority-invalid"]


def test_outside_a_work_tree(site):
    result = site.write(GOOD).run("--hook")
    assert (result.status, "not in a git work tree" in result.stderr) == (2, True)


def test_commit_that_mends_the_settings(repository):
    commit(repository, {".shenma-lint.toml": "strict = ", "sitemap.xml": BAD})
    result = stage(repository, {".shenma-lint.toml": ""}).lint("--hook")
    assert (result.status, result.found) == (0, [])
    assert "only the passed files" in result.stderr


def test_push_of_a_branch_that_is_not_checked_out(repository):
    commit(repository, built()).git("tag", "old")
    commit(repository, {"p1/index.html": page(NOINDEX)}).git("tag", "new")
    repository.git("checkout", "old")
    pushed = {"PRE_COMMIT": 1, "PRE_COMMIT_FROM_REF": "old", "PRE_COMMIT_TO_REF": "new"}
    assert repository.lint("--hook", **pushed).found == ["4:6 page-noindex"]


def test_child_in_a_submodule_is_there(repository):
    inner = Site(repository.folder / "maps")
    inner.git("init")
    commit(inner, {"1.xml": GOOD})
    result = stage(repository, index("maps/1.xml")).lint("--hook")
    assert (result.status, result.found) == (0, [])


def test_partial_clone_is_never_made_to_fetch(repository, tmp_path):
    commit(repository, {"sitemap.xml": GOOD, "robots.txt": SHUT, "far/.gitignore": "a", "far/b": ""})
    commit(repository, {"robots.txt": "# A comment\n" + SHUT, "sitemap-2.xml": index("gone.xml")})
    repository.git("config", "uploadpack.allowFilter", "true")
    clone = Site(tmp_path / "clone")
    cloned = clone.git(
        "clone", "--filter=blob:none", "--sparse", repository.folder.as_uri(), ".", GIT_NO_LAZY_FETCH=0
    )
    cloned.check_returncode()
    stored = sorted((clone.folder / ".git/objects").rglob("*"))
    pushed = {"PRE_COMMIT": 1, "PRE_COMMIT_FROM_REF": "HEAD~", "PRE_COMMIT_TO_REF": "HEAD"}
    result = clone.write({"far/draft": ""}).lint("--hook", "robots.txt", "sitemap-2.xml", **pushed)
    assert {place.partition(":")[0] for place in result.found} == {"sitemap-2.xml"}
    assert "only the passed files" in result.stderr
    assert clone.lint().paths() == ["sitemap-2.xml", "sitemap.xml"]
    assert sorted((clone.folder / ".git/objects").rglob("*")) == stored


PAGES = [f"p{number}" for number in range(5)]
URLS = [f"~/{name}/" for name in PAGES]
# What each file of a small site may hold. None is for no such file.
VERSIONS = {
    "sitemap.xml": [
        index("sitemap-m.xml"),
        index("sitemap-m.xml", "sitemap-b.xml"),
        index("a.xml", lastmod=""),
        None,
    ],
    "sitemap-m.xml": [index("a.xml"), index("a.xml", "sitemap-b.xml", lastmod=""), None],
    "a.xml": [locs(*URLS), locs(*URLS[:3], "None"), locs(*URLS, "~/gone/"), "<urlset", None],
    "sitemap-b.xml": [locs(*URLS[2:]), BAD, field("lastmod", "2024-06-01"), None],
    "robots.txt": [None, SHUT, "User-agent: *\nDisallow: /p1/\n", "# A comment\n" + SHUT],
    "CNAME": [None, "m.example.com", "example.net"],
    ".shenma-lint.toml": [
        None,
        'ignore = ["page-noindex"]',
        'exclude = ["sitemap-b.xml"]',
        f'site-url = "{SITE}"',
    ],
    "README.md": ["", "茶", None],
    **{f"{name}/index.html": [page(), page(), page(NOINDEX), None] for name in PAGES},
}


def lay_out(site, files):
    for name, content in files.items():
        (site.folder / name).unlink(missing_ok=True)
        if content is not None:
            site.write({name: content})


def findings_of(result):
    findings = result.json["findings"] if result.stdout else []
    return Counter((each["path"], each["rule"], each["url"]) for each in findings)


@pytest.mark.parametrize("seed", range(3))
def test_hook_agrees_with_plain_runs_on_clean_checkouts(repository, tmp_path, seed):
    def plain_run():
        checkout = Site(tmp_path / "checkout")
        repository.git("checkout-index", "--all", f"--prefix={checkout.folder}/").check_returncode()
        found = findings_of(checkout.lint())
        shutil.rmtree(checkout.folder)
        return found

    rng = random.Random(seed)
    files = {name: versions[0] for name, versions in VERSIONS.items()}
    lay_out(repository, files)
    commit(repository, {})
    before, caused = plain_run(), 0
    for _ in range(30):
        change = {name: rng.choice(VERSIONS[name]) for name in rng.sample(list(files), rng.randint(1, 3))}
        change = {name: content for name, content in change.items() if content != files[name]}
        files |= change
        lay_out(repository, files)
        after = stage(repository, {}) and plain_run()
        changed = [
            name for name in change if change[name] is not None and not name.endswith((".md", ".html"))
        ]
        if rng.random() < 0.5:
            passed = [name for name in changed if rng.random() < 0.8]
            result = repository.lint("--hook", *passed, PRE_COMMIT=1)
        else:  # a plain git hook, with unstaged and untracked changes around it
            passed = changed
            lay_out(repository, {name: rng.choice(VERSIONS[name]) for name in rng.sample(list(files), 3)})
            result = repository.lint("--hook")
        expected = Counter({key: count for key, count in (after - before).items() if key[0] not in changed})
        caused += bool(expected)
        expected += Counter({key: count for key, count in after.items() if key[0] in passed})
        assert findings_of(result) == expected, (change, passed)
        repository.git("commit", "--allow-empty", "-m", "Change").check_returncode()
        before = after
    assert caused > 3
