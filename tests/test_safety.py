"""Hostile files, hostile surroundings, and several processes."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from shenma_lint.core.sitemap import MAX_ITEMS
from shenma_lint.reading.guarded import DOCTYPE, MAX_TAG_BYTES, Malformed, Parser
from tests import hosts
from tests.conftest import posix_only
from tests.sitemaps import BAD, GOOD, WITH_EXTENSION, field, index, labelled, locs, packed, pages, url, urlset

DOCTYPES = [
    '<!DOCTYPE urlset [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>',
    '<!DOCTYPE urlset [<!ENTITY b SYSTEM "../secret.xml">]>',
    '<!DOCTYPE urlset SYSTEM "http://127.0.0.1:9/a.dtd">',
    '<!DOCTYPE urlset [<!ATTLIST url a CDATA "b">]>',
]
AUDITED = """
import json, sys
from shenma_lint.commands.lint import main
events = []
sys.addaudithook(lambda event, values: events.append([event, str(values[:1])]))
main(sys.argv[1:])
print(json.dumps(list(events)), file=sys.stderr)
"""
STARTED_BY = """
import multiprocessing, signal, sys
from shenma_lint.commands.lint import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it as ignored
multiprocessing.set_start_method(sys.argv[1])
sys.exit(main(sys.argv[2:]))
"""
LARGE = 2_000_000


@pytest.mark.parametrize("doctype", DOCTYPES)
def test_the_parsers_guard_fires(doctype):
    with Parser() as parser, pytest.raises(Malformed) as caught:
        parser.feed(f"{doctype}<urlset/>".encode(), final=True)
    assert caught.value.reason == DOCTYPE


@pytest.mark.parametrize("doctype", DOCTYPES)
@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "UTF-16BE", "UTF-32", "GBK", "UTF-7"])
def test_doctype_in_any_encoding(site, doctype, encoding):
    declaration, rest = labelled(encoding, locs("~/&b;")).split("\n", 1)
    content = f"{declaration}\n{doctype}{rest}".encode(encoding)
    assert site.write(content).lint().found[-1] == "2:1 doctype"


@posix_only
def test_nothing_outside_is_opened_and_no_socket(repository, tmp_path):
    (tmp_path / "secret.xml").write_text(field("changefreq", "Daily"))
    os.symlink(tmp_path / "secret.xml", repository.folder / "link-sitemap.xml")
    os.symlink(tmp_path, repository.folder / "out")
    os.symlink(".git", repository.folder / "inner")
    os.mkfifo(repository.folder / "pipe-sitemap.xml")
    listed = [
        "../secret.xml",
        "%2e%2e%2fsecret.xml",
        f"{tmp_path}/secret.xml"[1:],
        "out/secret.xml",
        "link-sitemap.xml",
    ]
    listed += ["pipe-sitemap.xml", ".git/config", "inner/config"]
    repository.write({"sitemap.xml": index(*listed), "sitemap-2.xml": DOCTYPES[2] + "<urlset/>"})
    result = repository.run("-c", AUDITED, "--fix", "--format", "json", ".", command="python")
    assert [place.split()[1] for place in result.found] == ["doctype"] + ["index-child-missing"] * len(listed)
    events = json.loads(result.stderr)
    opened = " ".join(value for event, value in events if event in ("open", "os.listdir", "os.scandir"))
    assert "sitemap-2.xml" in opened
    assert not any(
        word in opened for word in ("secret", "link-sitemap", "pipe-sitemap", ".git", "/site/out", "inner")
    )
    assert not any(event.startswith(("socket", "urllib")) for event, _ in events)
    for name in ("link-sitemap.xml", "out/secret.xml", "pipe-sitemap.xml", ".git/config"):
        assert repository.run("--fix", name).status == 2


@pytest.mark.parametrize(
    "content", ["TOKEN=hunter2&a", "<hunter2/>", "<a><hunter2></a>", "hunter2\n<?xml ?>"]
)
def test_listed_file_that_is_no_sitemap_is_not_quoted_or_changed(site, content):
    result = site.write({"sitemap.xml": index(".env"), ".env": content}).lint("--fix")
    assert (result.status, site.read(".env")) == (1, content)
    assert "hunter2" not in result.stdout + result.stderr


def extension(tag):
    return urlset(url("~/a", tag), xmlns=WITH_EXTENSION)


def attributes(count):
    return extension("<x:a" + "".join(f' a{number}=""' for number in range(count)) + "/>")


HOSTILE = {
    "bomb": (lambda: {"sitemap.xml.gz": packed(" " * 2**24) * 200}, {"file-size"}),
    "gzip members": (lambda: {"sitemap.xml.gz": packed("") * 100_001}, {"gzip"}),
    "nesting": (lambda: extension("<x:a>" * LARGE), {"xml-syntax"}),
    "longest tag": (lambda: extension('<x:a b="'.ljust(MAX_TAG_BYTES - 3, ">") + '"/>'), set()),
    "too long a tag": (lambda: extension('<x:a b="'.ljust(MAX_TAG_BYTES - 2, ">") + '"/>'), {"xml-syntax"}),
    "attributes": (lambda: attributes(500_000), {"xml-syntax"}),
    "long text": (lambda: extension(f"<x:a>{'b' * LARGE}</x:a><!--{'c' * LARGE}-->"), set()),
    "longest namespace": (lambda: extension(f'<a xmlns="{"n" * 256}"/>'), set()),
    "too long a namespace": (lambda: extension(f'<a xmlns="{"n" * 257}"/>'), {"xml-syntax"}),
    "copied namespace": (
        lambda: attributes(50_000).replace(" a", " y:a").replace("<x:a", f'<x:a xmlns:y="{"n" * LARGE}"'),
        {"xml-syntax"},
    ),
    "long name": (lambda: extension(f"<{'a' * 60_000}/>"), {"element-unknown"}),
    "braces": (lambda: locs("~" + "/{{" * LARGE), {"loc-too-long"}),
    "labels": (lambda: locs("http://" + "a." * LARGE), {"loc-invalid"}),
    "spaces": (lambda: locs("~/" + "a " * LARGE), {"loc-invalid"}),
    "zeros": (lambda: field("priority", "0" * LARGE + "x"), {"priority-invalid"}),
    "open comments": (lambda: urlset("<loc>{{a}}</loc>" + "<!--" * LARGE), {"xml-syntax"}),
    "path": (lambda: index("a/" * LARGE), {"loc-too-long", "index-child-missing"}),
    "chain": (
        lambda: {f"sitemap{n}.xml": index(f"sitemap{(n + 1) % 2000}.xml") for n in range(2000)},
        {"index-too-deep", "index-cycle"},
    ),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_input_gets_a_finding(site, name):
    make, rules = HOSTILE[name]
    result = site.write(make()).lint()
    assert {finding["rule"] for finding in result.json["findings"]} == rules
    assert all(len(finding["message"]) < 1000 for finding in result.json["findings"])
    assert result.status < 2


@pytest.mark.parametrize("junk", ["<url></url>", "<a/>"])
def test_reading_stops_in_junk_and_says_so(site, junk):
    site.write({"sitemap-junk.xml": urlset(junk * MAX_ITEMS), "sitemap.xml": BAD})
    assert site.run().status == 1
    result = site.write({"sitemap-junk.xml": urlset(junk * (MAX_ITEMS + 1))}).run()
    assert result.status == 2
    assert "500,000" in result.stderr
    assert "priority-invalid" in result.stdout


def test_many_top_indexes_over_one_file(site):
    site.write({f"sitemap-{number}.xml": index("a.xml", "b.xml") for number in range(300)})
    result = site.write({"a.xml": GOOD, "b.xml": BAD}).lint()
    assert (result.status, result.found) == (1, ["b.xml:3:6 loc-duplicate", "b.xml:4:1 priority-invalid"])


def test_listing_is_bounded_but_counts_are_whole(site):
    site.write(urlset(url("x", "<priority/>") * (MAX_ITEMS // 2 + 5)))
    assert "500,011 errors" in site.run().stdout
    result = site.run("--max-repeats", "0")
    assert (result.status, result.stdout.count("\n")) == (2, MAX_ITEMS + 2)
    assert "too-many-entries" in result.stdout


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="root can read anything")
def test_unreadable_file(site):
    site.write({"sitemap-2.xml": GOOD, "sitemap.xml": BAD})
    os.chmod(site.folder / "sitemap-2.xml", 0)
    result = site.lint()
    assert (result.status, result.found) == (2, ["4:1 priority-invalid"])
    assert "permission denied" in result.stderr


@posix_only
def test_closed_pipe_is_quiet_and_keeps_the_verdict(site):
    site.write(pages(5000, inside="<priority>2</priority>"))
    result = site.run("-o", "pipefail", "-c", "shenma-lint --max-repeats 0 | head -1", command="bash")
    assert (result.status, result.stderr) == (1, "")


@pytest.mark.parametrize("method", ["spawn", "fork"] if sys.platform == "linux" else ["spawn"])
@pytest.mark.parametrize("flags", [["-P"], ["-I"]])
def test_processes_give_the_same_report(site, method, flags):
    children = {
        f"{number}.xml": pages(50 + number, f"p{number % 3}", "<priority>2</priority>") for number in range(6)
    }
    site.write(children | {"sitemap.xml": index(*children), "pickle.py": "raise SystemExit('shadowed')"})
    alone = site.lint("--jobs", "1")
    assert alone.stdout.count("loc-duplicate") == 50 + 51 + 52
    together = site.run(*flags, "-c", STARTED_BY, method, "--format", "json", "--jobs", "3", command="python")
    assert (together.stdout, together.stderr) == (alone.stdout, "")


@posix_only
def test_worker_that_dies_halfway_through_a_result(site):
    script = """
import os
from shenma_lint.text.language import RunError
from shenma_lint.run.pool import Pool
import multiprocessing.connection

def die(shared, task):
    def send_half(pipe, data, *_):
        os.write(pipe.fileno(), data[:2])
        os._exit(1)
    multiprocessing.connection.Connection._send = send_half

multiprocessing.set_start_method("fork")
try:
    list(Pool.start(2, None).map(die, [1, 2]))
except RunError as error:
    print(error.message.key)
"""
    assert site.run("-c", script, command="python").stdout == "worker-died\n"


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("method", ["spawn", "fork"] if sys.platform == "linux" else ["spawn"])
def test_interrupt_with_workers_leaves_files_whole(site, number, method):
    old = pages(10_000, inside="<priority>0,5</priority>")
    names = [f"sitemap-{count:02}.xml" for count in range(40)]
    site.write(dict.fromkeys(names, old))
    command = [sys.executable, "-c", STARTED_BY, method, "--fix", "--jobs", "2"]
    with subprocess.Popen(
        command, cwd=site.folder, env=hosts.environment(), stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        while site.read(names[0]) == old and process.poll() is None:
            time.sleep(0.005)
        os.killpg(process.pid, number)
        try:
            # This returns only when every worker has let go of the pipe.
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, errors) == (130, b"shenma-lint: interrupted\n")
    after = site.snapshot()
    assert sorted(after) == names
    assert set(after.values()) == {old.encode(), old.replace("0,5", "0.5").encode()}
