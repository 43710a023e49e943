"""Guards of writing and of the hook that no ordinary case reaches."""

import os
import stat
import sys

import pytest

from shenma_lint.checks import fixes
from shenma_lint.commands import lint as lint_command
from shenma_lint.commands import split as split_command
from shenma_lint.core.markup import Edit
from shenma_lint.core.sitemap import MAX_ITEMS
from shenma_lint.edit import revise
from shenma_lint.edit.diff import unified
from shenma_lint.edit.write import Transaction
from shenma_lint.hook.snapshot import Snapshot
from shenma_lint.split import parts, sources
from shenma_lint.text.language import RunError
from tests.conftest import posix_only
from tests.sitemaps import (
    BAD,
    GOOD,
    NOINDEX,
    SITE,
    WITH_EXTENSION,
    XMLNS,
    built,
    field,
    index,
    locs,
    packed,
    page,
    url,
    urlset,
)
from tests.test_plain_hook import FIXABLE, FIXED, SHUT, commit, stage
from tests.test_split import entries, split

as_root = pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs to act as another user")


def test_diff_follows_lines_that_are_removed():
    old = b"a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\n"
    whole_line, with_its_break = Edit(2, 4, b""), Edit(21, 23, b"")
    assert list(unified("x", old, [[whole_line, with_its_break]]))[2:] == [
        *("@@ -1,5 +1,4 @@", " a", "-b", " c", " d", " e"),
        *("@@ -9,4 +8,3 @@", " i", " j", " k", "-l"),
    ]


@posix_only
def test_twins_that_two_workers_fix_are_written_once(site):
    site.write({"real.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE)})
    os.symlink("real.xml", site.folder / "sitemap.xml")
    assert [each["count"] for each in site.lint("--fix", "--jobs", "2").json["fixed"]] == [1, 1]


def test_fix_that_changes_nothing_is_not_made_for_ever(site, monkeypatch, capsys):
    rounds = iter(range(99))
    monkeypatch.setattr(revise, "_next_round", lambda *_: [fixes.Fix(Edit(0, 0, b""), "a", next(rounds))])
    assert lint_command.main(["--fix", str(site.write(GOOD).folder)]) == 0
    assert "fixed" not in capsys.readouterr().out


def test_file_with_countless_faults_or_read_in_part_is_not_fixed(site):
    for junk in (url("x", "<priority/>") * (MAX_ITEMS // 2 + 1), "<x:a/>" * (MAX_ITEMS + 1)):
        before = urlset(url("~/茶"), junk, xmlns=WITH_EXTENSION)
        site.write(before).run("--fix")
        assert site.read() == before


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (locs("https://茶.cn/茶"), []),
        (locs("~/茶 a", "~/%E8%8C%B6%20a"), []),
        (locs("~/<!-- a -->茶"), []),
        (locs("?a", "//b.cn/a"), ["--site-url", SITE]),
        (locs("/a"), ["--site-url", "https://茶.cn"]),
        (locs("~/aＢ"), []),
        (locs("~/a、b"), []),
        (locs("~/a?x" + "&" * 1_000_001), []),
        (urlset(url(), xmlns=' xmlns="%namespace%"'), []),
        (
            urlset(url(), url("~/b").replace("<url>", '<url xmlns="">'), xmlns=' xmlns=""'),
            ["--engine", "google"],
        ),
        (urlset(url("~/a", '<x xmlns=""/>'), xmlns=""), ["--engine", "google"]),
        (urlset(url(), xmlns=' xmlns="urn:&#97;" xmlns:s="urn:a"'), []),
        (locs("~/a?x&y").replace("UTF-8", "UTF-8 "), []),
    ],
)
def test_left_alone(site, content, options):
    assert site.write(content).lint("--fix", *options).found
    assert site.read() == content


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            urlset(url("~/a", "<priority>0,5</priority>"), "text"),
            urlset(url("~/a", "<priority>0.5</priority>"), "text"),
        ),
        (locs("~/a?x&y", "~/b?x&amp;{{a}}"), locs("~/a?x&amp;y", "~/b?x&amp;{{a}}")),
        (locs("~/🍵"), locs("~/%F0%9F%8D%B5")),
        (urlset(url(), xmlns=' xmlns="urn:a"'), urlset(url(), xmlns=XMLNS)),
    ],
)
def test_guard_stops_no_more_than_it_must(site, before, after):
    site.write(before).run("--fix")
    assert site.read() == after


def test_entries_that_differ_are_kept_beside_a_faulty_field(site):
    rows = [url("~/a", "<lastmod>2024</lastmod>"), url("~/a"), url("~/b", "<priority>2</priority>")]
    site.write(urlset(*rows)).run("--fix")
    assert site.read() == urlset(*rows)


def test_text_sitemap_is_converted_to_utf8(site):
    site.write({"sitemap.txt": f"{SITE}/a".encode("utf-16")}).run("--fix", "--engine", "baidu")
    assert site.read("sitemap.txt") == f"{SITE}/a"


def test_index_entry_gets_one_date_and_none_if_it_has_attributes(site):
    site.write({"a.xml": field("lastmod", "2024-06-01"), "sitemap.xml": index("a.xml")}).run("--fix")
    assert site.read() == index("a.xml").replace("2024-03-09", "2024-06-01")
    marked = index("a.xml", lastmod="").replace("<sitemap>", '<sitemap a="b">')
    site.write(marked).run("--fix")
    assert site.read() == marked


def test_twin_that_is_excluded_or_cannot_be_read_is_not_written(site):
    site.write({"sitemap.xml": FIXABLE, "sitemap.xml.gz": packed(FIXABLE)}).run("--fix", "--exclude", "*.gz")
    assert (site.read(), site.snapshot()["sitemap.xml.gz"]) == (FIXED, packed(FIXABLE))
    site.write({"sitemap.xml": packed(GOOD), "sitemap.xml.gz": GOOD})
    assert site.lint().found == ["1:1 gzip", "sitemap.xml.gz:1:1 gzip"]


@posix_only
def test_private_content_is_never_open_to_others(monkeypatch, tmp_path):
    modes = []
    monkeypatch.setattr(os, "fsync", lambda file: modes.append(stat.S_IMODE(os.fstat(file).st_mode)))
    (tmp_path / "a.xml").touch(0o600)
    with Transaction() as transaction:
        transaction.write(str(tmp_path / "a.xml"), b"new")
    assert modes == [0o600]


@as_root
def test_another_users_file_is_not_replaced(site):
    os.chmod(site.write(FIXABLE).folder, 0o777)
    script = (
        "import os; from shenma_lint.edit.write import Transaction, RunError\n"
        "os.chroot('.'); os.setgid(2222); os.setuid(2222)\n"
        "try:\n with Transaction() as transaction: transaction.write('/sitemap.xml', b'new')\n"
        "except RunError as error: print(error.message.key)"
    )
    assert (site.run("-c", script, command=sys.executable).stdout, site.read()) == ("cannot-write\n", FIXABLE)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("sitemap.xml sitemap.xml --output s.xml --base-url URL", "usage"),
        ("sitemap.xml --base-url URL", "usage"),
        ("sitemap.xml --output s.xml", "usage"),
        ("robots.txt --output s.xml --base-url URL", "usage"),
        (". --output s.xml --base-url URL", "not a regular file"),
        ("- --output s.xml --base-url URL", "not a regular file"),
        ("sitemap.xml --output s.xml --base-url URL/s.xml", "not of a file"),
    ],
)
def test_wrong_use_of_the_split(site, arguments, says):
    before = site.write({"sitemap.xml": GOOD, "robots.txt": ""}).snapshot()
    result = site.run(*arguments.replace("URL", SITE).split(), command="shenma-split")
    assert (result.status, says in result.stderr, site.snapshot()) == (2, True, before)


def split_here(site, monkeypatch):
    monkeypatch.chdir(site.folder)
    return split_command.main(["sitemap.xml", "--output", "s.xml", "--base-url", SITE])


def test_entry_too_large_for_any_part(site, monkeypatch, capsys):
    monkeypatch.setattr(parts, "SHENMA", parts.SHENMA._replace(file_bytes=100))
    assert split_here(site.write(GOOD), monkeypatch) == 2
    assert "too large" in capsys.readouterr().err


def test_source_that_is_read_in_part(site, monkeypatch, capsys):
    monkeypatch.setattr(sources, "_MAX_ENTRIES", 2)
    assert split_here(site.write(locs("~/a", "~/b", "~/c")), monkeypatch) == 2
    assert "more than 2 entries" in capsys.readouterr().err
    site.write(urlset(url(), "<a/>" * (MAX_ITEMS + 1)))
    assert split_here(site, monkeypatch) == 2
    assert "more than 500,000 entries" in capsys.readouterr().err


def test_split_keeps_what_can_hold_no_entry(site):
    rows = ["<!-- first -->", url("~/a", f"<link>{SITE}/b</link>"), '<x:a xmlns:y="http://a.cn/"/>']
    site.write({"map.php": urlset(*rows, xmlns=WITH_EXTENSION)})
    assert split(site, "map.php").status == 0
    assert "\n".join(rows) in site.read("shenma-1.xml")


def test_split_refuses_loose_text_that_is_no_url(site):
    result = split(site.write(urlset(url(), "#foreach")))
    assert (result.status, "split, and nothing was written: #foreach at line 4" in result.stderr) == (2, True)


def test_earlier_index_that_was_emptied_is_not_replaced(site):
    split(site.write(GOOD))
    emptied = "".join(line for line in site.read("shenma.xml").splitlines(True) if "<loc>" not in line)
    assert split(site.write({"shenma.xml": emptied})).status == 2


def test_earlier_part_that_is_now_a_source_is_not_removed(site):
    split(site.write({"sitemap.xml": index("a.xml", "b.xml"), "a.xml": GOOD, "b.xml": locs("~/b")}))
    assert split(site, "shenma-2.xml").status == 0
    assert entries(site.read("shenma-2.xml")) == [url("~/b")]


@posix_only
@pytest.mark.parametrize("kind", ["link", "pipe"])
def test_part_is_not_written_over_a_link_or_a_pipe(site, kind):
    split(site.write(GOOD))
    part = site.folder / "shenma-1.xml"
    part.rename(site.folder / "kept")
    os.symlink("kept", part) if kind == "link" else os.mkfifo(part)
    assert split(site).status == 2


@pytest.mark.parametrize(
    ("child", "options", "status"),
    [
        (GOOD, ["--base-url", f"{SITE}/en"], 0),
        (GOOD, ["--site-url", f"{SITE}/en", "--ignore", "loc-off-site"], 0),
        (urlset(), [], 2),
    ],
    ids=["base-url", "site-url", "no URLs"],
)
def test_what_confirms_a_guessed_base(site, child, options, status):
    site.write({"sitemap.xml": index("en/a.xml", "en/b.xml"), "a.xml": child, "b.xml": locs("~/en/b")})
    assert split(site, options=options).status == status


@pytest.mark.parametrize(
    ("files", "source"),
    [
        ({"index.html": "", "sitemap.xml": locs("~/")}, "sitemap.xml"),
        (built() | {"maps/sitemap.xml": built()["sitemap.xml"]}, "maps/sitemap.xml"),
    ],
    ids=["one page", "pages above"],
)
def test_address_is_not_refused_on_weak_evidence(site, files, source):
    assert split(site.write(files), source, options=["--base-url", f"{SITE}/elsewhere"]).status == 0


@pytest.mark.parametrize(
    "options",
    [
        ["loc-too-long"],
        ["loc-mixed-sites"],
        ["robots-blocked"],
        ["loc-off-site", "--site-url", SITE],
        ["loc-too-long", "--site-url", SITE],
        ["loc-too-long", "--leave-out", "page-noindex"],
    ],
)
def test_leave_out_drops_nothing_else_and_refuses_no_rule_that_it_can_judge(site, options):
    site.write(
        {"sitemap.xml": index("a.xml", "b.xml"), "a.xml": built("~/p1/")["sitemap.xml"], "b.xml": urlset()}
    )
    site.write({name: text for name, text in built().items() if name != "sitemap.xml"})
    assert split(site, options=["--leave-out", *options]).status == 0
    assert len(entries(site.read("shenma-1.xml"))) == 9


def test_leave_out_is_not_refused_for_another_rules_sake(site):
    site.write(built("~/gone/") | {"_redirects": "/* /index.html 200"})
    assert (
        "page-missing cannot"
        in split(site, options=["--leave-out=page-noindex", "--leave-out=page-missing"]).stderr
    )


def hook(repository, *arguments, **variables):
    return repository.lint("--hook", *arguments, PRE_COMMIT=1, **variables)


def test_error_that_a_commit_causes_in_an_untouched_file(repository):
    commit(repository, GOOD)
    result = hook(stage(repository, {".shenma-lint.toml": 'site-root = "gone"'}), ".shenma-lint.toml")
    assert (result.status, '"gone" does not exist' in result.stderr) == (2, True)


def test_change_of_a_settings_file_of_any_name(repository):
    commit(repository, {"sitemap.xml": BAD, "lint.cfg": 'ignore = ["priority-invalid"]'})
    assert hook(stage(repository, {"lint.cfg": ""}), "--config", "lint.cfg").found == ["4:1 priority-invalid"]


ANNOUNCED = {"robots.txt": f"Sitemap: {SITE}/sitemap.xml\n", "sitemap.xml": GOOD}


@pytest.mark.parametrize(
    ("change", "passed", "found"),
    [
        ({"robots.txt": ANNOUNCED["robots.txt"] + "\n"}, [], []),
        ({"robots.txt": ANNOUNCED["robots.txt"] + "\n"}, ["robots.txt"], ["robots.txt:1:1 robots-sitemap"]),
        ({"robots.txt": ""}, ["robots.txt"], []),
    ],
    ids=["withheld", "passed", "line removed"],
)
@pytest.mark.parametrize("others", [{}, {"sitemap-2.xml": built()["sitemap.xml"]}], ids=["last", "built"])
def test_deleted_sitemap_is_reported_in_robots_once_or_not_at_all(repository, change, passed, found, others):
    commit(repository, (built() if others else {}) | ANNOUNCED | others).git("rm", "sitemap.xml")
    result = hook(stage(repository, change), *passed)
    assert (result.found if result.stdout else []) == found


def test_robots_that_the_commit_stops_tracking_is_not_reported_on(repository):
    commit(repository, ANNOUNCED).git("rm", "--cached", "sitemap.xml", "robots.txt")
    assert hook(repository).stdout == ""


def test_file_that_is_changed_in_a_merge_and_not_passed_is_withheld(repository):
    commit(repository, GOOD).git("checkout", "-b", "other")
    commit(repository, {"a": ""}).git("checkout", "-")
    commit(repository, {"b": ""}).git("merge", "--no-commit", "other")
    assert hook(stage(repository, BAD)).stdout == ""


def test_refs_that_git_cannot_read_leave_the_passed_files(repository):
    commit(repository, {"sitemap.xml": BAD, "sitemap-2.xml": BAD})
    result = hook(repository, "sitemap.xml", PRE_COMMIT_FROM_REF="gone", PRE_COMMIT_TO_REF="HEAD")
    assert (result.found, "only the passed files" in result.stderr) == (["4:1 priority-invalid"], True)


@pytest.mark.filterwarnings("ignore::ResourceWarning")  # its git is meant to run until the process ends
def test_stored_file_that_git_lacks(repository):
    commit(repository, {"sitemap.xml": GOOD, "robots.txt": SHUT})
    stage(repository, {"robots.txt": "# A comment\n" + SHUT, "sitemap-2.xml": BAD})
    for name in ("HEAD:robots.txt", ":sitemap-2.xml"):
        blob = repository.git("rev-parse", name).stdout.strip()
        stored = repository.folder / ".git/objects" / blob[:2] / blob[2:]
        stored.chmod(0o600)
        stored.unlink()
    result = hook(repository, "robots.txt")
    assert (result.found, "only the passed files" in result.stderr) == ([], True)
    with pytest.raises(RunError):
        Snapshot(str(repository.folder), [], {b"a": blob.encode()}).read(str(repository.folder / "a"), 9)


def test_under_a_runner_unstaged_changes_are_read(repository):
    assert hook(commit(repository, GOOD).write(BAD), "sitemap.xml").status == 1


def test_named_files_are_the_passed_ones_in_a_plain_hook(repository):
    stage(repository, {"sitemap.xml": GOOD, "sitemap-2.xml": BAD})
    assert repository.lint("--hook", "sitemap.xml").found == []


def test_child_under_a_base_path_that_was_never_added(repository):
    stage(repository, index("blog/a.xml")).write({"a.xml": GOOD})
    assert "git add" in hook(repository, "sitemap.xml").messages


def test_tracked_file_is_not_said_to_need_adding(repository):
    stage(
        repository,
        {"sitemap.xml": index("en/a.xml", "en/b.xml", "en/c.xml"), "en/a.xml": GOOD, "b.xml": GOOD},
    )
    messages = hook(repository.write({"c.xml": GOOD}), "sitemap.xml").messages
    assert (messages.count("git add"), "b.xml is listed" in messages) == (1, False)


def test_hook_shows_a_diff_of_the_passed_files_only(repository):
    stage(repository, {"sitemap.xml": FIXABLE, "sitemap-2.xml": FIXABLE})
    diff = repository.run("--hook", "--diff", "sitemap.xml", PRE_COMMIT=1).stdout
    assert ("+++ b/sitemap.xml" in diff, "sitemap-2" in diff, repository.read()) == (True, False, FIXABLE)


def test_twin_that_is_not_passed_is_not_reported_and_two_that_are_once(repository):
    commit(repository, {"sitemap.xml": BAD, "sitemap.xml.gz": packed(BAD), "sitemap-2.xml": GOOD})
    assert hook(repository, "sitemap-2.xml").found == []
    assert hook(repository, "sitemap.xml", "sitemap.xml.gz").found == ["4:1 priority-invalid"]


def test_hook_names_a_skipped_template(repository):
    stage(repository, "---\n---\n" + GOOD)
    assert hook(repository, "sitemap.xml").paths("skipped") == ["sitemap.xml"]


def test_hook_in_a_folder_reports_on_and_fixes_nothing_outside_it(repository):
    commit(repository, {"part/sitemap.xml": index("maps/a.xml"), "maps/a.xml": GOOD, "sitemap.xml": GOOD})
    stage(repository, {"maps/a.xml": BAD, "sitemap.xml": FIXABLE, "part/a.html": ""})
    result = repository.lint("--hook", "--fix", cwd="part")
    assert (result.stdout, repository.read()) == ("", FIXABLE)


@posix_only
def test_tracked_link_is_followed_unless_it_leads_out(repository, tmp_path):
    (tmp_path / "secret.html").write_text(page(NOINDEX), "utf-8")
    repository.write(built("~/a.html", "~/b.html") | {"real.html": page(NOINDEX)})
    os.symlink("real.html", repository.folder / "a.html")
    os.symlink(tmp_path / "secret.html", repository.folder / "b.html")
    assert hook(stage(repository, {}), "sitemap.xml").found == ["3:6 page-noindex", "4:6 page-missing"]


@posix_only
def test_tracked_file_that_has_become_a_pipe_is_not_opened(repository):
    commit(repository, built("~/a.html") | {"a.html": ""})
    (repository.folder / "a.html").unlink()
    os.mkfifo(repository.folder / "a.html")
    assert hook(repository, "sitemap.xml").found == ["3:6 page-missing"]


def test_hook_adds_no_note_where_it_does_as_the_command_would(repository):
    assert hook(stage(repository, FIXABLE), "sitemap.xml").stderr == ""
    stage(repository, {"sitemap.xml": field("priority", "2"), ".shenma-lint.toml": ""})
    assert hook(repository, "--fix", "sitemap.xml").stderr == ""


def test_hook_names_a_path_that_is_not_there(repository):
    result = hook(stage(repository, FIXED), "gone")
    assert (result.status, "gone" in result.stderr) == (2, True)
