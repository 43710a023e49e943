"""The hook under real pre-commit and git."""

import json

from tests import hosts
from tests.sitemaps import BAD, GOOD, field, index, locs, packed


def test_hook(repository, tmp_path):
    entry = hosts.publish(tmp_path / "published")
    home = {"PRE_COMMIT_HOME": tmp_path / "pre-commit"}

    def commit(files):
        repository.write({".pre-commit-config.yaml": json.dumps({"repos": [entry]})}).write(files).git(
            "add", "."
        )
        done = repository.git("commit", "-m", "Publish", **home)
        return done.returncode, done.stdout + done.stderr

    assert repository.run("install", command="pre-commit", **home).status == 0

    status, output = commit({"站点/sitemap.xml.gz": packed(BAD), "pom.xml": "<"})
    assert status == 1
    assert "站点/sitemap.xml.gz:4:1: error" in output
    assert repository.git("rev-parse", "HEAD").returncode != 0

    status, output = commit({"站点/sitemap.xml.gz": packed(GOOD), "-sitemap.xml": locs("~/a#b")})
    assert status == 0
    assert "[loc-fragment]" in output

    children = {f"sitemap-{number}.xml": GOOD for number in range(20)}
    status, output = commit(children | {"sitemap.xml": index(*children)})
    assert (status, output.count("warnings in")) == (0, 1)
    assert "19 warnings in 21 files" in output

    entry["hooks"][0]["args"] = ["--fix"]
    status, output = commit({"sitemap-new.xml": field("changefreq", "Daily")})
    assert status == 1
    assert "files were modified by this hook" in output
    assert repository.read("sitemap-new.xml") == field("changefreq", "daily")
    assert commit({})[0] == 0
