"""Which files are checked, and how indexes are followed."""

import os
import re
import shutil
import subprocess

import pytest

from tests import hosts
from tests.conftest import posix_only
from tests.sitemaps import BAD, GOOD, SITE, WITH_EXTENSION, field, index, locs, packed, url, urlset

WANTED = [
    "sitemap.xml",
    "a/SiteMap_baidu.XML",
    "a/post-sitemap.xml.gz",
    "sitemaps/1.xml",
    "站 点/sitemap/a.xml",
]
UNWANTED = ["b/pom.xml", "sitemap.xsl", "sitemap.xml.bak", "sitemaps/deeper/1.xml", "mysitemaps/1.xml"]
FOUR_LAYERS = {
    "sitemap.xml": index("sitemap-2.xml", lastmod=""),
    "sitemap-2.xml": index("sitemap-3.xml", lastmod=""),
    "sitemap-3.xml": index("4.xml", lastmod=""),
    "4.xml": BAD,
}


def test_names_that_a_search_takes(repository):
    repository.write({name: packed(GOOD) if name.endswith("gz") else GOOD for name in WANTED + UNWANTED})
    assert repository.lint().paths() == repository.lint(".").paths() == sorted(WANTED)


def test_search_takes_a_neighbour_by_its_root_tag(repository):
    repository.write(
        {"a/sitemap.xml": GOOD, "a/siteindex.xml": BAD, "a/feed.xml": "<rss/>", "b/map.xml": BAD}
    )
    assert repository.lint().paths() == repository.lint(".").paths() == ["a/siteindex.xml", "a/sitemap.xml"]


def test_repository_named_sitemap_is_no_folder_of_sitemaps(site):
    site.write({"sitemap/.git/HEAD": "", "sitemap/feed.xml": "<rss/>", "sitemap/sitemap.xml": GOOD})
    assert site.lint("sitemap").paths() == ["sitemap/sitemap.xml"]


def test_ignored_output_is_checked_only_when_its_folder_is_named(repository):
    elsewhere = dict.fromkeys(
        ["_site/node_modules/sitemap.xml", "_site/env/sitemap.xml", "_site/env/pyvenv.cfg"], BAD
    )
    repository.write({".gitignore": "_site", "sitemap.xml": GOOD, "_site/sitemap.xml": GOOD} | elsewhere)
    assert repository.lint().paths() == ["sitemap.xml"]
    assert repository.lint("_site").paths() == ["_site/sitemap.xml"]


def test_search_stays_below_the_current_folder_and_minds_deleted_files(repository):
    repository.write({"sitemap.xml": BAD, "a/sitemap.xml": GOOD, "a/sitemap-2.xml": GOOD}).git("add", ".")
    (repository.folder / "a/sitemap-2.xml").unlink()
    result = repository.lint(cwd="a", GIT_DIR=repository.folder / ".git")
    assert (result.status, result.paths()) == (0, ["sitemap.xml"])


def test_without_git_on_path(repository):
    assert repository.write(BAD).lint(PATH="").found == ["4:1 priority-invalid"]


def test_each_file_once(site):
    site.write({"sitemap.xml": index("a.xml"), "a.xml": BAD})
    assert site.lint(".", "a.xml", "./a.xml", site.folder / "a.xml").found == ["a.xml:4:1 priority-invalid"]


def test_name_that_looks_like_an_option(site):
    assert site.write({"-sitemap.xml": BAD}).lint("-sitemap.xml").found == [
        "-sitemap.xml:4:1 priority-invalid"
    ]


def test_missing_path_does_not_stop_the_others(site):
    result = site.write(BAD).lint("gone.xml", "sitemap.xml")
    assert (result.status, result.found) == (2, ["4:1 priority-invalid"])
    assert "gone.xml" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "---\r\nlayout: null\r\n---\r\n" + GOOD,
        '{{ printf "<?xml version=\\"1.0\\"?>" | safeHTML }}\n<urlset/>',
        urlset("{% for page in pages %}", url("{{ page.url }}"), "{% endfor %}"),
        urlset(url("~/a", "{%- if x %}<x:a/>{%- endif %}"), xmlns=WITH_EXTENSION),
        urlset("<% posts.forEach(p => { if (p.a && p.b) { %>", url("<%= p.url %>"), "<% }}) %>"),
        urlset(
            "<?php foreach ($rows as $r): ?>", url("https://a.cn/<?php echo $r ?>"), "<?php endforeach ?>"
        ),
        urlset("<#list posts as p>", url("${p.url}"), "</#list>"),
        urlset("{foreach $list as $v}{if $v.a && $v.b}", url("~/{$v.id}"), "{/if}{/foreach}"),
        urlset("{dede:arclist row=2000}", url("~[field:arcurl/]"), "{/dede:arclist}"),
        urlset("%rows%"),
        urlset('<volist name="list" id="v">', url("{$v.url}"), "</volist>"),
        urlset('<url><loc th:text="${p.url}"/></url>', xmlns=' xmlns:th="http://www.thymeleaf.org"'),
        '<!DOCTYPE mapper SYSTEM "mapper.dtd"><mapper/>',
        "<menu>绿茶</menu>".encode("gbk"),
        '<siteMap xmlns="urn:asp"><siteMapNode url="a"/></siteMap>',
        '<?xml version="1.0" encoding="GBK"?><LinearLayout/>',
    ],
)
def test_skipped(site, text):
    named = site.write(text).lint("sitemap.xml")
    assert (named.status, named.found, named.paths(), named.paths("skipped")) == (0, [], [], ["sitemap.xml"])
    searched = site.run()
    assert searched.status == 2
    assert re.fullmatch("sitemap.xml: skipped: .*\nNo sitemap was checked.\n", searched.stdout)
    assert "build folder" in searched.stderr


def test_leaked_template_tag_does_not_skip(site):
    site.write(urlset("<!-- {% a %} -->", url("~/{{x}}", '<x:t a="{{b}}">{{c}}</x:t>'), xmlns=WITH_EXTENSION))
    assert site.lint().found == ["4:6 loc-placeholder"]


@pytest.mark.parametrize(
    "text",
    [
        urlset(url("None", "<title>Vue {{ msg }}</title>")),
        urlset(url("None", "<typo/><data><dataTime>1</dataTime>{{ msg }}</data>")),
        urlset(
            url("None", "<typo><![CDATA[</a> {% a %}]]></typo>"), head='<?xml-stylesheet href="{{ a }}"?>'
        ),
        urlset(url("~/a?x&y", "<title>{{ msg }}</title>")),
        GOOD + "<div>{{ ad }}</div>",
        "Fatal error: #0 {main} thrown\n" + GOOD,
        "---\n" + GOOD,
        '{"error": {"code": 404}}',
    ],
    ids=["unknown tag", "data", "stylesheet", "malformed", "after the root", "PHP's error", "dashes", "JSON"],
)
def test_template_syntax_in_content_does_not_skip(site, text):
    result = site.write(text).lint()
    assert (result.status, result.paths("skipped")) == (1, [])


@pytest.mark.parametrize("paths", [[], ["_site"], ["_site/sitemap.xml"]])
def test_sitemap_that_is_a_folder(repository, paths):
    result = repository.write({"_site/sitemap.xml/index.html": GOOD}).run(*paths)
    assert (result.status, "permalink" in result.stdout, "build" in result.stderr) == (2, True, False)


@pytest.mark.parametrize(("child", "says"), [(field("lastmod", "2024-03-09"), "it copies"), (GOOD, "Astro")])
def test_undated_index_is_told_what_to_do(site, child, says):
    assert says in site.write({"sitemap.xml": index("a.xml", lastmod=""), "a.xml": child}).lint().messages


def test_script_child_is_skipped_and_never_fixed(site):
    source = "<urlset><url><loc>$a && $b</loc></url></urlset>"
    result = site.write({"sitemap.xml": index("map.php"), "map.php": source}).lint("--fix")
    assert (result.found, result.paths("skipped"), site.read("map.php")) == ([], ["map.php"], source)


def test_listed_file_must_be_a_sitemap_even_if_named_alone(repository):
    repository.write({"a/sitemap.xml": index("b/1.xml"), "b/1.xml": "<menu/>", "b/2.xml": "<menu/>"})
    result = repository.lint("b/1.xml", "b/2.xml")
    assert (result.found, result.paths("skipped")) == (["b/1.xml:1:1 root"], ["b/2.xml"])


@posix_only
def test_link_to_nothing_is_named(site):
    os.symlink("gone.xml", site.write(GOOD).folder / "sitemap-2.xml")
    assert site.lint().json["skipped"] == [{"path": "sitemap-2.xml", "reason": "a link to nothing"}]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs to give files to another user")
def test_checkout_of_another_owner(repository):
    repository.write({".gitignore": "out", "out/sitemap.xml": BAD, "sitemap.xml": GOOD})
    subprocess.run(["chown", "-R", "1111", repository.folder], check=True)
    in_a_job = repository.lint(GITHUB_WORKSPACE=repository.folder)
    assert (in_a_job.paths(), in_a_job.stderr) == (["sitemap.xml"], "")
    elsewhere = repository.lint(HOME=repository.folder, GIT_CONFIG_NOSYSTEM=1)
    assert elsewhere.paths() == ["out/sitemap.xml", "sitemap.xml"]
    assert "the disk was searched instead" in elsewhere.stderr


def test_git_in_the_checked_folder_is_not_run(site):
    site.write({"sitemap.xml": GOOD, ".git/HEAD": ""})
    name = "git.exe" if os.name == "nt" else "git"
    shutil.copy(hosts.program("shenma-lint"), site.folder / name)
    assert "git is not on PATH" in site.lint(PATH=os.pathsep.join([".", ""])).stderr
    assert "找不到 git" in site.lint("--lang", "zh", PATH="").stderr


@posix_only
def test_folders_reached_by_links(site, tmp_path):
    settings = 'exclude = ["old"]\n[[site]]\npaths = ["public"]\nignore = ["priority-invalid"]'
    site.write({"a.toml": settings, "old/sitemap.xml": BAD, "build/sitemap.xml": BAD})
    os.symlink("build", site.folder / "public")
    os.symlink(site.folder, tmp_path / "link")
    result = site.lint(
        "--config", tmp_path / "link/a.toml", tmp_path / "link", tmp_path / "link/old/sitemap.xml"
    )
    assert (result.found, result.paths()) == ([], ["build/sitemap.xml"])


def test_stray_braces_are_no_template_tag(site):
    assert site.write(urlset("{{", url())).lint().found == ["3:1 element-misplaced"]


def test_equal_twin_repeats_nothing(site):
    result = site.write({"sitemap.xml": BAD, "sitemap.xml.gz": packed(BAD)}).lint()
    assert (result.found, len(result.paths())) == (["4:1 priority-invalid"], 2)
    assert site.lint("sitemap.xml.gz").found == ["sitemap.xml.gz:4:1 priority-invalid"]
    assert len(site.write({"sitemap.xml.gz": packed(BAD + "\n")}).lint().found) == 2


def test_twins_are_one_file_in_a_tree(site):
    middle = index("a.xml", "a.xml.gz", lastmod="")
    site.write({"sitemap.xml": index("sitemap-2.xml.gz"), "a.xml": GOOD, "a.xml.gz": packed(GOOD)})
    site.write({"sitemap-2.xml": middle, "sitemap-2.xml.gz": packed(middle)})
    for paths in ([], ["sitemap-2.xml"], ["sitemap-2.xml.gz"]):
        assert site.lint(*paths).found == []


def test_layers(site):
    result = site.write(FOUR_LAYERS).lint()
    assert result.found == [
        "4.xml:4:1 priority-invalid",
        "sitemap-2.xml:3:1 index-too-deep",
        "3:1 index-lastmod-missing",
    ]
    assert "sitemap.xml → sitemap-2.xml → sitemap-3.xml" in result.messages
    site.write({"sitemap.xml": index("sitemap-3.xml"), "4.xml": GOOD})
    assert site.lint("sitemap.xml").found == []


@pytest.mark.parametrize("named", ["sitemap-2.xml", "sitemap-3.xml"])
def test_indexes_above_set_the_layer_but_are_not_checked(repository, named):
    result = repository.write(FOUR_LAYERS | {".gitignore": "*.xml"}).lint(named)
    assert result.found == ["4.xml:4:1 priority-invalid", "sitemap-2.xml:3:1 index-too-deep"]
    assert "sitemap.xml" not in result.paths()


def test_longest_chain_counts(site):
    site.write(
        {
            "sitemap.xml": index("b.xml", "a.xml"),
            "a.xml": index("b.xml"),
            "b.xml": index("c.xml"),
            "c.xml": GOOD,
        }
    )
    assert site.lint().found == ["a.xml:3:1 index-too-deep"]


def test_cycles(site):
    assert site.write(index("sitemap.xml")).lint().found == ["3:1 index-cycle"]
    site.write({"sitemap.xml": index("sitemap-2.xml"), "sitemap-2.xml": index("sitemap.xml")})
    for paths in ([], ["sitemap.xml"], ["sitemap-2.xml"]):
        assert site.lint(*paths).found == ["sitemap-2.xml:3:1 index-cycle"]


@pytest.mark.parametrize(
    ("own", "listed", "child", "options"),
    [
        ("sitemap.xml", "%E8%8C%B6%20a.xml?v=2", "茶 a.xml", []),
        ("docs/sitemap.xml", "project/en/a.xml", "docs/en/a.xml", []),
        ("public/maps/sitemap.xml", "a.xml", "public/a.xml", []),
        ("public/maps/sitemap.xml", "project/en/a.xml", "public/en/a.xml", []),
        ("maps/sitemap.xml", "blog/a.xml", "out/a.xml", ["--site-root", "out", "--site-url", f"{SITE}/blog"]),
    ],
)
def test_child_is_found(site, own, listed, child, options):
    result = site.write({own: index(listed), child: BAD}).lint(*options, "--ignore", "loc-off-site", own)
    assert result.found == [f"{child}:4:1 priority-invalid"]


def test_chinese_names_in_a_locale_without_them(site):
    site.write({"站点/sitemap.xml": index("%E8%8C%B6.xml"), "站点/茶.xml": BAD})
    result = site.lint(LC_ALL="C", PYTHONUTF8=0, PYTHONCOERCECLOCALE=0)
    assert result.found == ["站点/茶.xml:4:1 priority-invalid"]


def test_child_of_a_middle_index_is_relative_to_its_url(site):
    site.write({"sitemap.xml": index("site/index/sitemap.xml"), "index/sitemap.xml": index("site/a.xml")})
    assert site.write({"a.xml": GOOD, "index/a.xml": BAD}).lint("sitemap.xml").paths() == [
        "a.xml",
        "index/sitemap.xml",
        "sitemap.xml",
    ]


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"sitemap.xml": index("en/sitemap.xml")}, "en/sitemap.xml"),
        ({"sitemap.xml": index("sitemap.xml?page=2")}, "on request"),
        ({"sitemap.xml": index("Posts.xml"), "posts.xml": BAD}, 'Did you mean "posts.xml"'),
        ({"sitemap.xml": index("a.xml.gz"), "a.xml": BAD}, 'Did you mean "a.xml"'),
        ({"sitemap.xml": index("blog/a.xml", "a.xml"), "a.xml": GOOD}, "blog/a.xml"),
        ({"sitemap.xml": index("a.xml?p=2", "a.xml"), "a.xml": GOOD}, "another document"),
        ({"sitemap.xml": index("en/b.xml", "a.xml"), "a.xml": GOOD, "b.xml": BAD}, "--site-root"),
        ({"sitemap.xml": index("a.xml"), "a.xml/b": ""}, "a.xml"),
        ({"sitemap.xml": index("%00")}, "%00"),
        ({"sitemap.xml": index("")}, "No file"),
    ],
)
def test_child_is_missing(site, files, says):
    result = site.write(files).lint("sitemap.xml")
    assert result.found == ["3:1 index-child-missing"]
    assert says in result.messages


def test_bare_name_in_a_folder_above_does_not_stand_in(repository):
    repository.write({"dist/sitemap.xml": index("en/b.xml"), "b.xml": BAD})
    assert repository.lint("dist").found == ["dist/sitemap.xml:3:1 index-child-missing"]


def test_on_a_tie_the_shorter_base_wins_and_then_the_nearer_folder(site):
    site.write(
        {"a/b/sitemap.xml": index("en/1.xml")} | dict.fromkeys(["a/b/1.xml", "a/en/1.xml", "en/1.xml"], GOOD)
    )
    assert site.lint("a/b/sitemap.xml").paths() == ["a/b/sitemap.xml", "a/en/1.xml"]


def test_duplicates_among_named_children(site):
    site.write(
        {"sitemap.xml": index("a.xml", "b.xml", "c.xml")} | dict.fromkeys(["a.xml", "b.xml", "c.xml"], GOOD)
    )
    assert site.lint("c.xml", "b.xml").found == ["c.xml:3:6 loc-duplicate"]


def test_trees_that_share_a_file_keep_their_own_duplicates(site):
    site.write({"sitemap-1.xml": index("shared.xml", "a.xml"), "sitemap-2.xml": index("shared.xml", "b.xml")})
    site.write({"shared.xml": locs("~/s"), "a.xml": GOOD, "b.xml": locs("~/a", "~/s")})
    assert site.lint().found == ["b.xml:4:6 loc-duplicate"]


def test_other_host_is_neither_followed_nor_missing(site):
    text = index("a.xml", "b.xml").replace("m.example.com/b", "blog.example.com/b")
    assert site.write({"sitemap.xml": text, "a.xml": GOOD, "b.xml": BAD}).lint("sitemap.xml").found == [
        "4:10 loc-mixed-sites"
    ]


def test_duplicates_count_under_one_top_index_only(site):
    site.write({"sitemap.xml": index("b.xml", "a.xml"), "b.xml": locs("~/b", "~/a"), "a.xml": GOOD})
    result = site.write({"baidusitemap.xml": GOOD}).lint()
    assert result.found == ["a.xml:3:6 loc-duplicate"]
    assert "b.xml:4:6" in result.messages


@posix_only
def test_link_inside_the_tree_is_followed(site):
    site.write({"sitemap.xml": index("link.xml"), "real.xml": BAD})
    os.symlink("real.xml", site.folder / "link.xml")
    assert site.lint().found == ["real.xml:4:1 priority-invalid"]


def test_missing_child_at_the_top_of_the_site_names_a_file(site):
    assert "looked for index.html." in site.write(index("?sitemap=1")).lint().messages
