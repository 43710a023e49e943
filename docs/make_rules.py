"""Writes the rules page in both languages from the catalogue: `python -m docs.make_rules`."""

from pathlib import Path

from shenma_lint.core.engines import ENGINES
from shenma_lint.report.explain import explain
from shenma_lint.text.language import Message, pick
from shenma_lint.text.rules import RULES

FILES = {"en": "rules.md", "zh": "rules.zh-CN.md"}
ORIGIN = "<!-- Made from shenma_lint/text/rules.py by `python -m docs.make_rules`. -->\n\n"
ENGLISH = """\
# Rules

An error is something that an engine forbids or that no crawler can use. Everything else is a warning.
`shenma-lint --explain RULE` prints a section of this page. [中文](rules.zh-CN.md)

- Values are judged after XML unescaping, without the spaces, tabs and line breaks around them.
- A finding stands at the start tag at fault, a syntax error at its character. Columns count characters.
- A missing or invalid `loc` gets no other `loc-` finding and is not followed.
- `gzip`, `file-size`, `doctype`, `root`, `xml-syntax` and bytes that cannot be decoded end a file's checking,
  even if that rule is ignored.
- The `page-`, `base-`, `robots-` and `cname-` rules look at [the site beside a sitemap](site.md).

Shenma's rules are from copies of its [webmaster help](https://zhanzhang.sm.cn/open/helpsitemap). It states no
file size, index size or gzip rule, so there those of sitemaps.org apply. A file in the style of Shenma's own
examples (no `xmlns`, line breaks around `loc`, times such as `2013-12-18 12:59:12`) gets no finding.

With several `--engine` options, the strictest value of each column holds. Layers count the files of URLs.
"W3C only" makes other forms of date, and a missing or wrong namespace, errors. Bing's limits are Google's.

| Engine | Crawler | URLs | Unpacked bytes | loc | Layers | Top lastmod | W3C only | Extensions | Also takes |
"""
CHINESE = """\
# 规则

搜索引擎明文禁止，或任何爬虫都无法使用的，记为错误；其余记为警告。
`shenma-lint --explain 规则名 --lang zh` 会显示本页的相应小节。[English](rules.md)

- 取值按 XML 反转义之后判断，不计两端的空格、制表符和换行。
- 问题定位在出错的开始标签，语法错误定位在出错的字符。列号按字符计。
- 缺失或无效的 `loc` 不再报告其他 `loc-` 问题，也不会被跟随。
- 遇到 `gzip`、`file-size`、`doctype`、`root`、`xml-syntax` 或无法解码的字节，该文件的检查即告结束，
  即使这条规则已被关闭。
- `page-`、`base-`、`robots-` 和 `cname-` 规则查看的是[站点地图旁边的网站](site.md)。

神马的规定取自其[站长帮助](https://zhanzhang.sm.cn/open/helpsitemap)的副本。它没有规定文件大小、索引大小和
gzip，这些采用 sitemaps.org 的规定。照神马官方示例写的文件（没有 `xmlns`、`loc` 两端换行、时间形如
`2013-12-18 12:59:12`）不会有任何问题。

同时指定多个 `--engine` 时，每一列取最严格的值。层数包含网址文件。“仅限 W3C”表示其他日期格式、
缺失或写错的命名空间都是错误。Bing 的限制与 Google 相同。

| 搜索引擎 | 爬虫 | 网址数 | 解压后字节数 | loc | 层数 | 顶层 lastmod | 仅限 W3C | 扩展 | 还接受 |
"""
WORDS = {
    True: ("yes", "是"),
    False: ("no", "否"),
    "bytes": ("bytes", "字节"),
    "characters": ("characters", "个字符"),
    "text": ("text", "纯文本"),
    "feed": ("feeds", "订阅源"),
    "heading": ("| Rule | Level | Checks that |", "| 规则 | 级别 | 要求 |"),
}


def page(language):
    def word(key):
        return pick(WORDS[key], language)

    lines = ["|---|---|--:|--:|---|--:|---|---|---|---|"]
    for name, engine in ENGINES.items():
        loc = f"{engine.loc_length:,} {word('bytes' if engine.loc_in_bytes else 'characters')}"
        flags = map(word, (engine.needs_top_lastmod, engine.w3c_only, engine.reads_extensions))
        cells = [f"`{name}`", engine.crawler, f"{engine.urls:,}", f"{engine.file_bytes:,}", loc]
        cells += [str(engine.layers), *flags, ", ".join(map(word, engine.also_takes))]
        lines.append(f"| {' | '.join(cells)} |")
    lines += ["", word("heading"), "|---|---|---|"]
    for name, rule in RULES.items():
        level = Message(f"explain.{rule.level}").render(language)
        lines.append(f"| [`{name}`](#{name}) | {level} | {pick(rule.summary, language)} |")
    lines += ["", *explain(list(RULES), language), ""]
    return ORIGIN + pick((ENGLISH, CHINESE), language) + "\n".join(lines)


if __name__ == "__main__":
    for language, name in FILES.items():
        Path(__file__).with_name(name).write_bytes(page(language).encode())
