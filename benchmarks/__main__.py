"""Times shenma-lint beside its peers, and prints a Markdown table. Needs Linux or macOS."""

import argparse
import gzip
import json
import re
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.inputs import ROBOTS, SITE, write_pages, write_site
from benchmarks.measure import Command, compare, row, time_call
from tests import hosts

SHAPES = {
    "encoded": "percent-encoded Chinese, `&amp;`",
    "reordered": "another field order",
    "one-line": "one long line",
    "crlf": "CRLF",
    "extensions": "hreflang and images",
    "gzip": "gzip",
    "faulty": "every entry with a local host and a bad priority",
    "bad-dates": "every entry with a different bad date",
    "odd": "one odd entry in each file",
}
FAULTY = ("faulty", "bad-dates", "odd")
QUICK_RUNS, SLOW_RUNS = 41, 5


class Site:
    """A generated site, and commands on it. Each tool must first show that it reads the input to the end."""

    def __init__(self, bench, files, urls, shape="plain"):
        self.folder = Path(tempfile.mkdtemp(dir=bench.scratch)) / "site"
        self.names = write_site(self.folder, files, urls, shape, bench.seed)
        self.top = "sitemap.xml" if files > 1 else self.names[0]
        self.urls = files * urls
        self.status = int(shape in FAULTY or urls > 10_000)
        self.schema = bench.schema

    def ours(self, *options, status=None, prepare=None):
        report = json.loads(hosts.run("shenma-lint", "--format", "json", self.top, cwd=self.folder).stdout)
        if sum(file["entries"] for file in report["files"] if file["kind"] == "urlset") != self.urls:
            sys.exit("shenma-lint did not read every URL")
        words = ["shenma-lint", *options]
        status = self.status if status is None else status
        return Command(f"`{' '.join(words)}`", [*words, self.top], self.folder, status, prepare)

    def check_xml(self):
        return self._peer("check-xml")

    def xmllint(self):
        return self._peer("xmllint", "--nonet", "--noout", "--sax", "--schema", self.schema)

    def _peer(self, *words):
        names = [name.removesuffix(".gz") for name in self.names]
        for name, plain in zip(self.names, names, strict=True):
            if name != plain:  # peers get the content unpacked beforehand
                (self.folder / plain).write_bytes(gzip.decompress((self.folder / name).read_bytes()))
        (self.folder / "spoilt").write_bytes((self.folder / names[-1]).read_bytes()[:-20] + b"</wrong>")
        done = hosts.run(*words, *names[:1], "spoilt", cwd=self.folder)
        if "spoilt:" not in done.stdout + done.stderr and not done.returncode:
            sys.exit(f"{words[0]} did not notice a fault at the end of a file")
        return Command(f"`{words[0]}`", [*words, *names], self.folder)

    def repair(self):
        faulty = {name: (self.folder / name).read_bytes() for name in self.names}

        def restore():
            for name, content in faulty.items():
                (self.folder / name).write_bytes(content)

        return [self.ours(prepare=restore), self.ours("--fix", status=0, prepare=restore)]

    def split(self):
        words = ["shenma-split", self.top, "--output", "out/shenma.xml", "--base-url", f"{SITE}/out"]
        clear = partial(shutil.rmtree, self.folder / "out", ignore_errors=True)
        return Command("`shenma-split`", words, self.folder, prepare=clear)


def one_file(bench):
    for urls in (100, 10_000):
        site, configured = Site(bench, 1, urls), Site(bench, 1, urls)
        settings = f'site-url = "{SITE}"\n[[site]]\npaths = ["*.xml"]\nengine = ["shenma", "google"]\n'
        (configured.folder / ".shenma-lint.toml").write_text(settings)
        with_settings = configured.ours()
        with_settings.label += " with a settings file"
        commands = [site.ours(), site.check_xml(), site.xmllint(), site.ours("--strict"), with_settings]
        compare(f"One file, {urls:,} URLs", commands, QUICK_RUNS)


def large(bench):
    site = Site(bench, 100, 10_000)
    guarded = Site(bench, 100, 10_000)
    (guarded.folder / "robots.txt").write_text(ROBOTS)
    with_robots = guarded.ours()
    with_robots.label += " with a robots.txt of 20 rules"
    commands = [site.ours(), site.xmllint(), site.check_xml(), site.ours("--jobs", "1"), with_robots]
    compare("Index and 100 files, 1,000,000 URLs", commands, 2 * SLOW_RUNS + 1)


def shapes(bench):
    for shape, description in SHAPES.items():
        site = Site(bench, 20, 10_000, shape)
        commands = [site.ours(), site.check_xml()]
        if shape == "extensions":
            commands.insert(0, site.ours("--engine", "google"))
        compare(f"200,000 URLs: {description}", commands, SLOW_RUNS)
        shutil.rmtree(site.folder)


def small_site(bench):
    """The usual run, beside a Python that only imports what no run can do without."""
    write_pages(bench.scratch, 40, 30_000)
    (bench.scratch / "robots.txt").write_text(f"{ROBOTS}Sitemap: {SITE}/sitemap.xml\n")
    commit_all(bench.scratch)
    if "40 of 40" not in hosts.run("shenma-lint", cwd=bench.scratch).stdout:
        sys.exit("shenma-lint did not look at every page")
    imports = [sys.executable, "-c", "import defusedxml.ElementTree, subprocess, typing"]
    commands = [
        Command("`shenma-lint`", ["shenma-lint"], bench.scratch),
        Command("Python and those imports", imports, bench.scratch),
        Command("`check-xml`", ["check-xml", "sitemap.xml"], bench.scratch),
    ]
    compare("A built site of 40 pages in git, no arguments", commands, QUICK_RUNS)


def site_tables(bench):
    commands = []
    for count in (100, 1000):
        (folder := bench.scratch / str(count)).mkdir()
        names = [f"site-{number}" for number in range(count)]
        for name in names:
            write_site(folder / name, 2, 10)
        tables = [f'[[site]]\npaths = ["{name}"]\nsite-root = "{name}"\n' for name in names]
        (folder / ".shenma-lint.toml").write_text("".join(tables))
        commands.append(Command(f"`shenma-lint` with {count:,}", ["shenma-lint"], folder))
    compare("`[[site]]` tables, each for three files", commands, SLOW_RUNS)


def many(bench):
    folders = [f"site-{number}" for number in range(4000)]
    for name in folders:
        write_site(bench.scratch / name, 2, 10)
    commands = [
        Command(f"`shenma-lint` on {count:,}", ["shenma-lint", *folders[:count]], bench.scratch)
        for count in (2000, 4000)
    ]
    compare("Folders named, outside git", commands, 3)


def pages(bench):
    write_pages(bench.scratch, 10_000, 30_000)
    if "10,000 of 10,000" not in hosts.run("shenma-lint", "sitemap.xml", cwd=bench.scratch).stdout:
        sys.exit("shenma-lint did not look at every page")
    commands = [
        Command("`shenma-lint`", ["shenma-lint", "--strict", "sitemap.xml"], bench.scratch),
        Command("`grep -rli noindex`", ["grep", "-rli", "noindex", "."], bench.scratch, status=1),
    ]
    compare("10,000 pages of 30 KB", commands, 2 * SLOW_RUNS + 1)


def ignored_urls(bench):
    site = Site(bench, 4, 8000, "faulty")
    urls = re.findall("<loc>(.*)</loc>", (site.folder / site.names[0]).read_text())[:3200]
    (site.folder / "many.toml").write_text(
        "ignore-url = " + json.dumps([url + "a" * 200 for url in urls[1:]] + urls[:1])
    )
    read = [sys.executable, "-c", "import tomllib; tomllib.load(open('many.toml', 'rb'))"]
    commands = [
        site.ours(),
        site.ours("--config", "many.toml"),
        Command("`tomllib` alone", read, site.folder),
    ]
    compare("32,000 faulty URLs, and 3,200 in `ignore-url`", commands, 2 * SLOW_RUNS + 1)


def commit_all(folder):
    for arguments in (["init"], ["add", "."], ["-c", "gc.auto=0", "commit", "-qm", "Publish"]):
        hosts.git(*arguments, cwd=folder).check_returncode()


def stage_change(folder, name):
    with (folder / name).open("a") as file:
        file.write("\n")
    hosts.git("add", name, cwd=folder).check_returncode()


def hook(folder, *names, says=""):
    """The hook's own command, as pre-commit starts it."""
    words, variables = ["shenma-lint", "--hook", *names], {"PRE_COMMIT": 1}
    if says not in hosts.run(*words, cwd=folder, **variables).stdout:
        sys.exit(f"the hook did not say: {says}")
    return Command("`shenma-lint --hook`", words, folder, variables=variables)


def commits(bench):
    site = Site(bench, 2, 100)
    small = Command("`check-xml` on 100 URLs", ["check-xml", site.names[0]], site.folder)
    commit_all(site.folder)
    stage_change(site.folder, "README.md")
    compare("A commit that touches nothing that is read", [hook(site.folder), small], QUICK_RUNS)
    for number in range(200_000):
        path = site.folder / f"src/part-{number // 100}/file-{number}.js"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    commit_all(site.folder)
    stage_change(site.folder, site.top)
    commands = [
        hook(site.folder, site.top, says="in 1 file"),
        Command("`git status`", ["git", "status"], site.folder),
    ]
    compare("One index staged, among 200,000 files", commands, 2 * SLOW_RUNS + 1)


def changed_page(bench):
    write_pages(bench.scratch, 2000, 30_000)
    for work in ("no findings", "an old finding"):
        commit_all(bench.scratch)
        stage_change(bench.scratch, "tea/0/index.html")
        commands = [Command("`shenma-lint`", ["shenma-lint"], bench.scratch), hook(bench.scratch)]
        compare(f"One of 2,000 pages changed, in a site with {work}", commands, 2 * SLOW_RUNS + 1)
        (bench.scratch / "tea/10/index.html").unlink(missing_ok=True)


def many_sites(bench):
    commands = []
    for count in (100, 1000):
        (folder := bench.scratch / str(count)).mkdir()
        for number in range(count):
            write_site(folder / f"site-{number}", 2, 10)
        commit_all(folder)
        names = [f"site-{number}/sitemap.xml" for number in range(count)]
        commands.append(hook(folder, *names, says=f"in {count:,} files"))
        commands[-1].label += f" on {count:,}"
    compare("Small sites in one repository", commands, SLOW_RUNS)


def growth(bench):
    small, big = Site(bench, 100, 10_000).ours(), Site(bench, 1000, 10_000).ours()
    big.label += " on 10,000,000"
    compare("1,000,000 URLs", [small, big], 3)


def formats(bench):
    site = Site(bench, 1, 10_000, "bad-dates")
    commands = [site.ours("--format", name) for name in ("text", "github", "sarif", "json")]
    compare("One file, 10,000 findings (json lists all)", commands, QUICK_RUNS)


def repair(bench):
    for files in (1, 10):
        compare(
            f"{files * 10_000:,} repairs", Site(bench, files, 10_000, "bad-dates").repair(), 2 * SLOW_RUNS + 1
        )


def split(bench):
    for urls in (100_000, 1_000_000):
        site = Site(bench, 1, urls)
        compare(f"Splitting one file, {urls:,} URLs", [site.split(), site.check_xml()], SLOW_RUNS)


def hook_and_action(bench):
    ours = hosts.publish(bench.scratch / "published")
    peer = {
        "id": "check-xml",
        "name": "check-xml",
        "entry": "check-xml",
        "language": "system",
        "types": ["xml"],
    }
    home = {"PRE_COMMIT_HOME": bench.scratch / "pre-commit"}
    runner = hosts.Runner(Path(tempfile.mkdtemp(dir=bench.scratch)))
    time_call("Action", "install step", partial(runner.step, "install", bench.scratch), 3)
    for files, urls in ((1, 100), (1, 10_000), (100, 10_000)):
        site = Site(bench, files, urls)
        config = {"repos": [ours, {"repo": "local", "hooks": [peer]}]}
        (site.folder / ".pre-commit-config.yaml").write_text(json.dumps(config))
        hosts.git("init", cwd=site.folder)
        hosts.git("add", ".", cwd=site.folder)
        commands = [
            Command(f"`pre-commit run {hook}`", ["pre-commit", "run", hook], site.folder, variables=home)
            for hook in ("shenma-lint", "check-xml")
        ]
        compare(f"Hook, {site.urls:,} URLs", commands, SLOW_RUNS)
        time_call(
            f"Action, {site.urls:,} URLs", "lint step", partial(runner.step, "lint", site.folder), SLOW_RUNS
        )


GROUPS = {
    group.__name__: group
    for group in (
        one_file,
        large,
        shapes,
        small_site,
        site_tables,
        many,
        pages,
        ignored_urls,
        commits,
        changed_page,
        many_sites,
        growth,
        formats,
        repair,
        split,
        hook_and_action,
    )
}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("schema", type=Path, help="sitemap.xsd from sitemaps.org, for xmllint")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    parser.add_argument("--seed", type=int, default=1)
    bench = parser.parse_args()
    bench.schema = bench.schema.resolve(strict=True)
    row("Work", "Command", "Wall ms", "CPU ms", "Peak MB", "Time ÷ first row")
    row("---", "---", *["--:"] * 4)
    for name in bench.only:
        with tempfile.TemporaryDirectory() as scratch:
            bench.scratch = Path(scratch)
            GROUPS[name](bench)


main()
