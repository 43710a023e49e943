"""What users stored with earlier releases. Each release wrote the split and the report in its folder."""

import json
import shutil
from pathlib import Path

import pytest

from tests.sitemaps import SITE

STORED = Path(__file__).parent / "stored"
SPLIT = ("public/sitemap.xml", "--output", "public/sitemap-shenma.xml", "--base-url", SITE)


def restore(site, release):
    shutil.copytree(STORED / release, site.folder, dirs_exist_ok=True)
    (site.folder / "settings.toml").rename(site.folder / ".shenma-lint.toml")
    return site


@pytest.mark.parametrize("release", ["1.0.0", "2.0.0"])
def test_settings_and_split_output_give_the_report_that_they_gave(site, release):
    result = restore(site, release).run(".")
    old = json.loads(site.read("report.json"))
    assert (result.status, result.stderr, len(old["files"]), len(old["findings"])) == (1, "", 6, 1)
    for key, old_items in old.items():
        for old_item, item in zip(old_items, result.json[key], strict=True):
            assert {name: item[name] for name in old_item if name != "message"} | {"message": ""} == (
                old_item | {"message": ""}
            )
    assert "不是" in result.messages


def test_split_output_of_2_0_0_is_replaced(site):
    restore(site, "2.0.0")
    lines = site.read("public/sitemap.xml").splitlines(keepends=True)
    site.write({"public/sitemap.xml": "".join(line for line in lines if "a.xml" not in line)})
    assert "Wrote" in site.run(*SPLIT, "--lang", "en", command="shenma-split").stderr
    assert "/rice" in site.read("public/sitemap-shenma-1.xml")
    assert "public/sitemap-shenma-2.xml" not in site.snapshot()


def test_split_output_of_1_0_0_has_no_mark_and_is_kept(site):
    before = restore(site, "1.0.0").snapshot()
    assert (site.run(*SPLIT, command="shenma-split").status, site.snapshot()) == (2, before)
