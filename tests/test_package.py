"""The shape of the package, and that its quick and careful ways are really taken."""

import ast
import os
import re

import pytest

from shenma_lint.edit.write import Transaction
from shenma_lint.reading.general import GeneralReader
from shenma_lint.reading.read import read_content
from tests.hosts import PROJECT
from tests.sitemaps import WITH_EXTENSION, index, pages, url, urlset

PACKAGE = PROJECT / "shenma_lint"
FOLDERS = [
    "text",
    "core",
    "settings",
    "reading",
    "report",
    "files",
    "site",
    "indexes",
    "checks",
    "run",
    "edit",
    "split",
    "hook",
    "commands",
]
COUNT_WORKERS = """
import os, sys
from shenma_lint.commands.lint import main
from shenma_lint.run.pool import Pool
os.cpu_count, os.sched_getaffinity = lambda: 2, lambda _: {0, 1}
start = Pool.start
Pool.start = lambda count, shared: print(count, "workers") or start(count, shared)
main([])
"""


def test_only_the_entry_points_lie_loose():
    assert {path.name for path in PACKAGE.glob("*.py")} == {"__init__.py", "__main__.py"}
    assert {path.parent.name for path in PACKAGE.glob("*/*.py")} == set(FOLDERS)


@pytest.mark.parametrize("folder", FOLDERS)
def test_folder_imports_only_from_those_below(folder):
    imported = set()
    for path in (PACKAGE / folder).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {module + alias.name for alias in node.names}
    ours = {name.split(".")[1] for name in imported if name.startswith("shenma_lint.")}
    assert ours - {"__version__"} <= set(FOLDERS[: FOLDERS.index(folder) + 1])


@pytest.mark.parametrize("odd", ["", "<typo/>", "<lastmod/>", "<x:a>b > c</x:a>"])
@pytest.mark.parametrize("usual", ["<priority>1</priority>", "<!-- a --><x:a b='c'/>"])
def test_general_reader_takes_only_the_odd_entries(monkeypatch, odd, usual):
    end_entry, taken = GeneralReader._end_entry, []
    monkeypatch.setattr(GeneralReader, "_end_entry", lambda reader: taken.append(end_entry(reader)))
    rows = [url(f"~/{number}?a&amp;b", odd if number == 2500 else usual) for number in range(5000)]
    assert read_content("sitemap.xml", urlset(*rows, xmlns=WITH_EXTENSION).encode()).entries == 5000
    assert len(taken) == bool(odd)


def test_workers_are_used_by_default_where_they_pay(site):
    site.write({"sitemap.xml": index("a.xml", "b.xml"), "a.xml": pages(9), "b.xml": pages(9, "b")})
    assert "workers" not in site.run("-c", COUNT_WORKERS, command="python").stdout
    site.write({name: site.read(name).ljust(17_000_000) for name in ("a.xml", "b.xml")})
    assert "2 workers" in site.run("-c", COUNT_WORKERS, command="python").stdout


def test_content_is_on_disk_before_it_takes_its_place(monkeypatch, tmp_path):
    events, fsync, replace = [], os.fsync, os.replace
    monkeypatch.setattr(os, "fsync", lambda file: events.append(os.fstat(file).st_size) or fsync(file))
    monkeypatch.setattr(os, "replace", lambda *paths: events.append("replace") or replace(*paths))
    with Transaction() as transaction:
        transaction.write(str(tmp_path / "a.xml"), b"four")
    assert events == [4, "replace"]


def test_a_group_that_repeats_possessively_is_atomic():
    """Python 3.11.2, Debian 12's, lets `(?:ab)*+` keep the `a` of a failed turn. `(?>ab)*+` is right."""
    repeated = []
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
                text = node.value if isinstance(node.value, str) else node.value.decode("latin-1")
                repeated += [(path.name, opener) for opener in possessive_openers(text)]
    assert repeated
    assert [each for each in repeated if each[1] != "(?>"] == []


def possessive_openers(pattern):
    openers = []
    # An escape, a class, a group's start, or its end.
    for token in re.findall(r"\\.|\[\^?]?(?:\\.|[^]])*]|\((?:\?>)?|\)(?:[*+?]\+)?", pattern):
        if token.startswith("("):
            openers.append(token)
        elif token.startswith(")") and openers:
            opener = openers.pop()
            if token != ")":
                yield opener
