import json
import os
import re
import shutil

import pytest

from tests import hosts

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, pipes, names or signals")


def pytest_make_parametrize_id(val):
    """What differs from case to case, rather than a number or a whole sitemap."""
    if isinstance(val, dict | list):
        return "+".join(map(str, val))[:60] or "none"
    if isinstance(val, str | bytes):
        text = val if isinstance(val, str) else val.decode(errors="ignore")
        text = re.sub(r"<\?xml.*?>|</?url(set)?\b.*?>|</?loc>|https://m.example.com", "", text[:2000])
        return ascii(" ".join(text.split()))[1:-1][:60] or "blank"
    return None


class Result:
    def __init__(self, done):
        assert "Traceback" not in done.stderr, done.stderr
        self.status, self.stdout, self.stderr = done.returncode, done.stdout, done.stderr

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def found(self):
        """`path:line:column rule` for each finding, without the path if that is sitemap.xml."""
        places = ("{path}:{line}:{column} {rule}".format(**finding) for finding in self.json["findings"])
        return [place.removeprefix("sitemap.xml:") for place in places]

    @property
    def messages(self):
        return " ".join(finding["message"] for finding in self.json["findings"])

    def paths(self, key="files"):
        return [item["path"] for item in self.json[key]]


class Site:
    """A folder, and the installed commands run in it."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    def write(self, files):
        for name, content in (files if isinstance(files, dict) else {"sitemap.xml": files}).items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def read(self, name="sitemap.xml"):
        return (self.folder / name).read_bytes().decode()

    def snapshot(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in files}

    def git(self, *arguments, **variables):
        return hosts.git(*arguments, cwd=self.folder, **variables)

    def run(self, *arguments, command="shenma-lint", cwd=".", **variables):
        return Result(hosts.run(command, *arguments, cwd=self.folder / cwd, **variables))

    def lint(self, *arguments, **more):
        return self.run("--format", "json", *arguments, **more)


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")


@pytest.fixture
def repository(site):
    if not shutil.which("git"):
        pytest.skip("needs git")
    site.git("init").check_returncode()
    return site
