"""The rules about bytes, encoding, syntax and structure."""

import codecs

import pytest

from tests.sitemaps import (
    BAD,
    DECLARATION,
    GOOD,
    NAMESPACE,
    SITE,
    WITH_EXTENSION,
    XMLNS,
    index,
    labelled,
    locs,
    packed,
    pages,
    url,
    urlset,
)

CHINESE = urlset("<!-- 绿茶 -->", url("~/a", "\n<priority>2</priority>"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace('"', "'"),
        lambda text: text.replace("UTF-8", "utf8"),
        lambda text: text.replace("<url>", "<url >").replace("</loc>", "</loc\t>"),
        lambda text: text.replace(XMLNS, ""),
        lambda text: text.replace(DECLARATION, "\n"),
        lambda text: text.replace(">2<", "><![CDATA[2]]><"),
        lambda text: text.replace("?>", '?><?xml-stylesheet href="a.xsl"?>') + "<!-- <url> {{ end }} -->",
        lambda text: text.replace("<url", "<s:url").replace("</", "</s:").replace("xmlns", "xmlns:s")
        .replace("<loc", "<s:loc").replace("<pri", "<s:pri"),
    ],
)  # fmt: skip
def test_however_it_is_saved(site, saved):
    assert site.write(saved(CHINESE)).lint().found == ["5:1 priority-invalid"]


def test_columns_count_characters(site):
    text = "\ufeff<urlset><!--茶🍵\u2028-->" + url("/a") + "<url/></urlset>"
    assert site.write(text).lint().found == ["1:24 loc-invalid", "1:43 loc-missing"]


def test_shenmas_own_style_is_clean(site):
    entry = url(f"\n{SITE}/1.xml\n", "\n<!-- 必填 -->\n<lastmod>2013-12-18 12:59:12</lastmod>\n", "sitemap")
    result = site.write({"sitemap.xml": f"<sitemapindex>{entry}</sitemapindex>", "1.xml": GOOD}).lint()
    assert (result.found, result.paths()) == ([], ["1.xml", "sitemap.xml"])


@pytest.mark.parametrize(
    "content",
    [
        labelled("GBK", CHINESE).encode("gbk"),
        labelled("gb2312", CHINESE.replace("绿", "镕")).encode("gbk"),
        labelled("GBK", "\ufeff" + CHINESE).encode(),
        labelled("UTF-16", CHINESE).encode("utf-16"),
        labelled("UTF-16", CHINESE).encode("utf-16-be"),
        codecs.BOM_UTF32_LE + CHINESE.encode("utf-32-le"),
    ],
)
def test_other_encoding_is_still_checked(site, content):
    assert site.write(content).lint().found == ["1:1 encoding", "5:1 priority-invalid"]


@pytest.mark.parametrize(
    ("content", "place", "says"),
    [
        (CHINESE.replace("绿", "").encode("gbk"), "3:6", "GBK"),
        (CHINESE.encode().partition("茶".encode())[0] + b"\xe8", "3:7", "cut short"),
        (("\n" + BAD).encode("utf-16-le"), "1:1", "zero byte"),
        *((labelled(name, BAD), "1:1", name) for name in ("klingon", "hex", "idna", "punycode", "UTF-16")),
    ],
)
def test_unreadable_encoding_ends_the_check(site, content, place, says):
    result = site.write(content).lint()
    assert result.found == [f"{place} encoding"]
    assert says in result.messages


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("sitemap.xml.gz", GOOD, "not gzip"),
        ("sitemap.xml.gz", packed(GOOD)[:-9], "cut short"),
        ("sitemap.xml.gz", packed(GOOD)[:-8] + bytes(8), "corrupt"),
        ("sitemap.xml.gz", packed(packed(GOOD)), "twice"),
        ("sitemap.xml.gz", packed(GOOD) + b"<!-- cached -->", "follow the end"),
        ("sitemap-1.xml", packed(GOOD), "Add .gz"),
    ],
)
def test_bad_gzip(site, name, content, says):
    result = site.write({name: content}).lint()
    assert result.found == [f"{name}:1:1 gzip"]
    assert says in result.messages


@pytest.mark.parametrize("name", ["sitemap-1.xml", "SITEMAP.XML.GZ"])
@pytest.mark.parametrize(("engine", "limit"), [("shenma", 52_428_800), ("baidu", 10_485_760)])
def test_file_size(site, name, engine, limit):
    for size, found in ((limit, []), (limit + 1, [f"{name}:1:1 file-size"])):
        content = GOOD.ljust(size)
        site.write({name: packed(content) if name.endswith("GZ") else content})
        assert site.lint("--engine", engine).found == found


@pytest.mark.parametrize(
    ("text", "place", "says"),
    [
        (locs("None", "~/?a=1&b=2"), "4:37", "?a=1&b=2"),
        (locs("~/a & b"), "3:35", "&amp;"),
        (urlset(url("~/a", '\n<x:a b="&c"/>'), xmlns=WITH_EXTENSION), "4:9", "&amp;"),
        (locs("~/&nbsp;"), "3:33", "HTML entity &nbsp;"),
        ("\n" + GOOD, "2:1", "blank line"),
        ("\ufeff " + GOOD, "1:2", "blank line"),
        ("Notice: x\n" + GOOD, "2:1", '"Notice: x" comes before'),
        ("<br/><b>Warning</b>\n" + GOOD, "2:1", "comes before"),
        ("\ufeff\ufeff" + GOOD, "1:2", r"\ufeff"),
        ("&lt;" + GOOD[1:], "1:1", "escaped"),
        (GOOD + GOOD, "5:1", "two files"),
        (GOOD.replace('"1.0"', "“1.0”"), "1:15", "straight quotes"),
        (GOOD.replace("<?xml", "<?XML"), "1:6", "lower case"),
        (urlset(url("~/a", '\n<x:a y:b=""/>'), xmlns=WITH_EXTENSION), "4:1", '"y"'),
        (locs("~/\x08"), "3:33", r"\x08"),
        (urlset("<!-- &a\x08 -->"), "3:8", "control"),
        (locs("~/&#8;"), "3:33", "control"),
        (urlset("<<<<<<< HEAD", url()), "3:1", "conflict"),
        ("<<<<<<< HEAD\n" + GOOD, "1:1", "conflict"),
        (GOOD.removesuffix("</urlset>\n"), "3:46", "<urlset> is still open"),
        (GOOD.partition("</loc>")[0] + "</l", "3:34", "<loc> is still open"),
        (urlset(url(), "<!-- to do"), "4:1", "-->"),
        (GOOD.replace("</loc>", "</Loc>"), "3:36", "</Loc> comes while <loc>"),
        (urlset(url(), url("~/b").removesuffix("</url>"), url("~/c")), "6:3", "<url> from line 4"),
        (urlset(url(), url("~/b").replace("</url>", "<url>")), "5:3", "<url> from line 4"),
        (urlset(url(), url("~/b").removeprefix("<url>")), "4:37", "Add the missing <url>"),
        (GOOD.replace("<loc>", ""), "3:31", "Add the missing <loc>"),
        (GOOD + url("~/b"), "5:1", "Move that closing tag"),
        (GOOD + urlset(url("~/b"), head=""), "5:1", "Move its entries"),
        (GOOD + "</urlset>", "5:1", '"</urlset>" follows'),
        (f"{url()}\n{url('~/b')}\n</urlset>", "1:1", "Add <urlset>"),
        (f"{DECLARATION}{url()}\n{url('~/b')}\n", "2:1", "Add <urlset>"),
        (url("~/b") + urlset(url(), head=""), "1:1", "or move it there"),
        (urlset(url("~/b"), head="") + GOOD, "4:1", "put all entries under one"),
        (GOOD + "new: " + url("~/b"), "5:1", "Move that closing tag"),
        (GOOD + "```", "5:1", '"```" follows'),
        (GOOD.replace("?>", ">"), "1:1", "declaration is misspelt"),
        (GOOD.replace("</urlset>", "<urlset>"), "4:9", "from line 2"),
        (urlset("<!- a ->", url()), "3:4", "neither a comment nor CDATA"),
        (GOOD.replace('0.9">', '0.9"/>'), "2:1", "Drop that /"),
        (urlset("<!-- --- a --- -->", url()), "3:6", "A comment holds --"),
        (urlset("<!-- a", url(), "<!-- b -->"), "3:1", "never closed"),
        (locs(f"<![CDATA[{SITE}/a"), "3:11", "]]>"),
        (locs("~/a]]>"), "3:34", "<![CDATA["),
        ("This XML file does not appear\n" + urlset(url(), head=""), "1:1", "page's source"),
        ("```xml\n" + urlset(url(), head=""), "1:1", '"```xml" comes before'),
        (GOOD.replace("<", "&lt;").partition("\n")[2], "1:1", "unescaped"),
        (GOOD.replace(f'"{NAMESPACE}"', f"“{NAMESPACE}”"), "2:15", "U+201C"),
        (GOOD.replace("<urlset ", "<urlset\xa0"), "2:8", "U+00A0"),
        (GOOD.replace("</loc>", "</loc＞"), "3:39", "U+FF1E"),
        (GOOD.replace("</loc>", "</loc"), "3:39", "missing >"),
        (GOOD.replace("<loc>", "< loc>"), "3:7", "follow at once"),
        (GOOD.replace('0.9">', "0.9>"), "3:1", "both quotes"),
        (GOOD.replace(XMLNS, XMLNS * 2), "2:61", "xmlns twice"),
        (GOOD + "done", "5:1", '"done" follows'),
        (locs("~/a<3"), "3:35", "%3C"),
        (urlset(url("~/a", "<x:a>" * 62 + "\n<x:a/>" + "</x:a>" * 62), xmlns=WITH_EXTENSION), "4:1", "64"),
    ],
)
def test_syntax_error_is_the_only_finding_and_names_its_cause(site, text, place, says):
    result = site.write(text).lint()
    assert result.found == [f"{place} xml-syntax"]
    assert says in result.messages


@pytest.mark.parametrize(
    ("text", "found", "says"),
    [
        (GOOD.replace("<urlset", "<!DOCTYPE urlset\n>\n<urlset"), "2:1 doctype", "DOCTYPE"),
        ("", "1:1 root", "empty"),
        ("\ufeff \n", "1:1 root", "empty"),
        ("\n<!DOCTYPE html>\n<script>{{a}}</script>", "2:1 root", "HTML"),
        (DECLARATION + "<HTML><br>", "2:1 root", "HTML"),
        (DECLARATION + '<feed xmlns="http://www.w3.org/2005/Atom"/>', "2:1 root", "Atom"),
        ("<URLSET><URL><LOC>a</LOC></URL></URLSET>", "1:1 root", 'Did you mean "urlset"'),
        (f"<pages{XMLNS}/>", "1:1 root", "<pages>"),
        (urlset(url(), xmlns=f' xmlns="{NAMESPACE} "'), "2:1 namespace", "0.9 "),
        (urlset(), "2:1 empty", "<url>"),
        (index(), "2:1 empty", "<sitemap>"),
        (urlset(url(), url("~/b").replace("<url>", '<url xmlns="">')), "4:1 element-misplaced", "xmlns"),
        (urlset(url(), url("~/b").replace("<url>", '<url xmlns="urn:a">')), "4:1 element-misplaced", "xmlns"),
        (
            urlset(url(), f"<url>{url('~/b')}<loc>{SITE}/c</loc></url>"),
            "4:6 element-misplaced",
            "another <url>",
        ),
        (url(), "1:1 root", "Put <urlset>"),
        ("<h1>404 Not Found</h1>", "1:1 root", "HTML"),
        (DECLARATION + "<Error><Code>NoSuchKey</Code></Error>", "2:1 root", "error response"),
        (f"{SITE}/a\n{SITE}/b?x&y\n", "1:1 root", "text list"),
        ("version https://git-lfs.github.com/spec/v1\nsize 9\n", "1:1 root", "LFS"),
        (urlset(url(), "<loc>None</loc>"), "4:1 element-misplaced", "<urlset>"),
        (urlset(url(), url("None", tag="sitemap")), "4:1 element-misplaced", "<url>"),
        (urlset(url("~/a", "\n<loc>None</loc>")), "4:1 element-misplaced", "second"),
        (urlset(url("~/a\n<x:b>c d</x:b>"), xmlns=WITH_EXTENSION), "4:1 element-misplaced", "only text"),
        (urlset(url(), " <!-- a --> b &amp; c "), "4:13 element-misplaced", '"b &amp; c"'),
        (urlset(url("~/a", "<x:a/>\n\xa0"), xmlns=WITH_EXTENSION), "4:1 element-misplaced", "no-break space"),
        (urlset(url("~/a", "\n<lastMod><loc/></lastMod>")), "4:1 element-unknown", 'Did you mean "lastmod"'),
        (urlset("<url><x:i><x:loc>a</x:loc></x:i></url>", xmlns=WITH_EXTENSION), "3:1 loc-missing", "<loc>"),
    ],
)
def test_structure(site, text, found, says):
    result = site.write(text).lint()
    assert result.found == [found]
    assert says in result.messages


def test_each_piece_of_loose_text_is_reported_where_it_stands(site):
    rows = [url(f"~/{number}") for number in range(3000)]
    rows[9] = rows[9].replace("<url>", "\u3000<url>")
    rows[2000] = rows[2000].replace("<url>", "a\n \u3000\u3000<url>b")
    result = site.write(urlset(*rows)).lint("--lang", "zh")
    assert result.found == [f"{place} element-misplaced" for place in ("12:1", "2003:1", "2004:2", "2004:9")]
    assert result.messages.count("全角空格") == 2


def test_index_entry_has_no_priority(site):
    site.write({"sitemap.xml": index("a.xml", lastmod="<lastmod>2024</lastmod>\n<priority/>"), "a.xml": GOOD})
    assert site.lint().found == ["4:1 element-misplaced"]


def test_extensions_are_not_judged(site):
    inside = "<data><display><url>a</url></display></data>" + "<x:a>" * 62 + "text" + "</x:a>" * 62
    assert site.write(urlset("<x:b/>", url("~/a", inside), xmlns=WITH_EXTENSION)).lint().found == []


@pytest.mark.parametrize(("engine", "limit"), [("shenma", 10_000), ("baidu", 50_000), ("google", 50_000)])
def test_count_of_urls(site, engine, limit):
    assert site.write(pages(limit)).lint("--engine", engine).found == []
    for count in (limit + 1, limit + 2):
        assert site.write(pages(count)).lint("--engine", engine).found == [f"{limit + 3}:1 too-many-entries"]


@pytest.mark.parametrize(("count", "found"), [(50_000, []), (50_001, ["50003:1 too-many-entries"])])
def test_count_of_index_entries(site, count, found):
    assert site.write(index(*range(count))).lint("--ignore", "index-child-missing").found == found
