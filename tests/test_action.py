"""The real steps of action.yml."""

import re
import shutil

import pytest

from tests import hosts
from tests.hosts import runner_commands
from tests.sitemaps import BAD, GOOD, field, locs, pages

SHADOWS = dict.fromkeys(
    ["venv.py", "pip.py", "shlex.py", "shenma_lint/__init__.py"], "raise SystemExit('shadowed')"
)


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    if not shutil.which("git"):
        pytest.skip("needs git, and on Windows its bash")
    runner = hosts.Runner(tmp_path_factory.mktemp("runner"))
    workspace = tmp_path_factory.mktemp("workspace")
    for name in ("venv.py", "pip.py"):
        (workspace / name).write_text(SHADOWS[name])
    before = {*workspace.rglob("*"), *runner.action.rglob("*")}
    done = runner.step("install", workspace, PYTHONPATH=workspace)
    assert done.returncode == 0, done.stdout + done.stderr
    assert {*workspace.rglob("*"), *runner.action.rglob("*")} == before
    return runner


def test_failing_run(runner, repository):
    repository.write({"web/站点 $(a)/sitemap.xml": BAD, "web/b.xml": locs("~/a#b"), "web/sitemap.xml": ""})
    repository.write({f"web/{name}": text for name, text in SHADOWS.items()})
    inputs = {
        "working-directory": "web",
        "paths": "站点 $(a)\r\n\n b.xml \n",
        "args": "--ignore-url '*/x y#z'",
    }
    done = runner.step("lint", repository.folder, inputs, PYTHONPATH=".")
    assert (done.returncode, runner.outputs) == (1, {"errors": "1", "warnings": "1"})
    assert [(name, place["file"], place["line"]) for name, place, _ in runner_commands(done.stdout)] == [
        ("error", "web/站点 $(a)/sitemap.xml", "4"),
        ("warning", "web/b.xml", "3"),
    ]
    summary = runner.summary.read_text("utf-8")
    assert "1 error and 1 warning in 2 files." in summary
    assert "站点 $(a)/sitemap.xml:4:1: error" in summary


def test_passing_run(runner, repository):
    done = runner.step("lint", repository.write(GOOD).folder, {"args": "--lang zh"})
    assert (done.returncode, runner.outputs) == (0, {"errors": "0", "warnings": "0"})
    assert "0 个错误" in runner.summary.read_text("utf-8")


@pytest.mark.parametrize("inputs", [{"args": "--ignore 'a"}, {"args": "--nope"}, {"paths": "--strict"}])
def test_wrong_input(runner, repository, inputs):
    runner.context.pop("steps.lint.outputs.errors", None)
    done = runner.step("lint", repository.write(GOOD).folder, inputs)
    assert (done.returncode, runner.outputs["errors"]) == (2, "0")
    assert done.stderr.startswith("shenma-lint: ")


def test_summary_holds_hostile_text_in_a_code_block(runner, repository):
    runner.step("lint", repository.write(field("priority", "&#10;````&#10;&lt;img src=a> [b](c)")).folder)
    block = re.fullmatch(r"[^`<]*\n(`{3,})text\n(.*)\n\1\n", runner.summary.read_text("utf-8"))
    assert "<img" in block[2]
    assert block[1] not in block[2]


def test_summary_stays_within_githubs_limit(runner, repository):
    runner.step("lint", repository.write(pages(10_000, "茶")).folder, {"args": "--max-repeats 0"})
    assert 500_000 < runner.summary.stat().st_size < 2**20
    assert runner.outputs["warnings"] == "10000"
