"""Seeded properties over generated sites."""

import random

import pytest

from tests.conftest import Site
from tests.sitemaps import BAD, NOINDEX, SITE, index, locs, page

SPELLINGS = [
    ("{}/", "{}/index.html"),
    ("{}.html", "{}.html"),
    ("{}", "{}.html"),
    ("a/{}/?v=1", "a/{}/index.html"),
]
BESIDE = {
    "robots.txt": f"User-agent: *\nDisallow: /p1\nSitemap: {SITE}/sitemap.xml",
    "CNAME": "m.example.com",
    "_redirects": "/* /index.html 200",
    "p0.md": "",
}


def pages_of(rng, folder, base, count):
    """Some URLs, and the files of most."""
    urls, files = [], {}
    share = rng.choice([1, 1, 0.7, 0.2])
    for number in range(count):
        path, file = (each.format(f"p{number}") for each in rng.choice(SPELLINGS))
        urls.append(f"~/{base}{path}")
        if rng.random() < share:
            files[folder + file] = page()
    return urls, files


def some_files_beside(rng, folder):
    return {folder + name: text for name, text in BESIDE.items() if rng.random() < 0.4}


@pytest.mark.parametrize("in_git", [True, False])
def test_findings_are_the_same_however_a_file_is_reached(repository, tmp_path, in_git):
    def findings(result, name):
        found = result.json["findings"] if result.stdout else []
        return [each for each in found if each["path"] == name and each["rule"] != "loc-duplicate"]

    rng = random.Random(in_git)
    seen = 0
    for number in range(12):
        site = Site(tmp_path / str(number))
        folder, base = rng.choice(["", "public/"]), rng.choice(["", "", "blog/"])
        urls, files = pages_of(rng, folder, base, rng.randint(1, 6))
        top = rng.choice(["sitemap.xml", "maps/sitemap.xml"])
        middle, *children = rng.sample(["zh/sitemap.xml", "sitemap-2.xml", "a.xml", "data/1/1.xml"], 3)
        sitemaps = {
            top: index(base + middle, base + children[0], lastmod=""),
            middle: index(base + children[1], lastmod=""),
            children[0]: rng.choice([locs(*urls), "<menu/>", BAD]),
            children[1]: locs(*urls, "~/p1/gone"),
        }
        site.write(files | some_files_beside(rng, folder) | {folder + k: v for k, v in sitemaps.items()})
        searches = [site.lint(folder or ".")]
        if in_git:
            site.git("init")
            site.git("add", ".")
            searches += [site.lint(), site.lint("--hook")]
        for name in (folder + each for each in sitemaps):
            alone = findings(site.lint(name), name)
            for result in (*searches, site.lint(name, folder + children[1])):
                if result.stdout and name in result.paths():
                    assert findings(result, name) == alone, (number, name)
                    seen += len(alone)
    assert seen > 40


def test_damage_to_a_page_never_goes_unsaid(tmp_path):
    def report(site):
        *findings, closing = site.run("--max-repeats", "0").stdout.splitlines()
        return len(findings), closing.partition(". ")[2]

    rng = random.Random(9)
    for number in range(25):
        site = Site(tmp_path / str(number))
        folder, base = rng.choice([("", ""), ("public/", ""), ("public/", "blog/"), ("zh/", "zh/")])
        urls, files = pages_of(rng, folder, base, rng.choice([1, 3, 8, 30]))
        if rng.random() < 0.3:  # look-alikes in the folder above, as sources or another language are
            site.write({name.removeprefix(folder): text for name, text in files.items()})
        site.write(files | some_files_beside(rng, folder) | {folder + "sitemap.xml": locs(*urls)})
        before = report(site)
        for name in rng.sample(list(files), min(len(files), 3)):
            is_looked_at = site.lint().json["files"][0]["pages"] > 0
            count, _ = report(site.write({name: page(NOINDEX)}))
            assert count > before[0] or (not is_looked_at and "Too few" in before[1]), (number, name)
            (site.folder / name).unlink()
            after = report(site)
            assert after[0] > before[0] or after[1] != before[1] or not is_looked_at, (number, name)
            before = after
