"""The catalogue of rules, with all their words. Severities, `--explain`, the rules pages and SARIF come from it.

A message's first sentence says what was found. The rest is the remedy, which a text report gives only once.
Both are for someone who does not know XML.
"""
# ruff: noqa: E501

from typing import NamedTuple

Text = tuple[str, str]  # English and Chinese
# The content of sitemap.xml, or of several files by name. `… × N` repeats the line above it N times, counting in {n}.
Example = str | dict[str, str]


class Rule(NamedTuple):
    level: str
    source: str
    summary: Text
    why: Text
    remedy: Text
    bad: Example
    good: Example
    messages: dict[str, Text]  # each key starts with the rule's name
    options: str = ""  # that the examples need


_SITE = "https://m.example.com"


def _urls(*locs: str, then: str = "") -> str:
    return "<urlset>\n" + "".join(f"  <url><loc>{loc}</loc>{then}</url>\n" for loc in locs) + "</urlset>"


def _field(name: str, value: str) -> str:
    return _urls(f"{_SITE}/tea", then=f"<{name}>{value}</{name}>")


def _index(name: str, then: str = "<lastmod>2024-03-09</lastmod>") -> str:
    return f"<sitemapindex>\n  <sitemap><loc>{_SITE}/{name}</loc>{then}</sitemap>\n</sitemapindex>"


def _repeated(line: str, times: int) -> str:
    return f"<urlset>\n  <url><loc>{_SITE}/tea</loc></url>\n  {line}\n  … × {times:,}\n</urlset>"


def _beside(name: str, text: str) -> Example:
    return {"sitemap.xml": _GOOD, name: text}


def _page(head: str) -> Example:
    return _beside("tea.html", f"<title>Tea</title>{head}")


def _link(code: str, href: str) -> str:
    root = '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">'
    return _urls(
        f"{_SITE}/tea", then=f'<xhtml:link rel="alternate" hreflang="{code}" href="{href}"/>'
    ).replace("<urlset>", root)


_GOOD = _urls(f"{_SITE}/tea")
_TREE = {"sitemap.xml": _index("pages.xml"), "pages.xml": _GOOD}
_PAGES = {f"{name}.html": "<title>…</title>" for name in ("index", "rice", "tea")}
_NUMBERED = f"<url><loc>{_SITE}/tea/{{n}}</loc></url>"

# fmt: off
RULES = {
    "encoding": Rule(
        "error", "shenma",
        summary=("The file is UTF-8, and is not marked as anything else. A UTF-8 BOM is fine.", "文件必须是 UTF-8，且没有标成其他编码。可以带 UTF-8 BOM。"),
        why=("A crawler reads the file as UTF-8, so other encodings give garbled URLs or no URLs at all.", "爬虫按 UTF-8 读取文件，其他编码会导致网址乱码，甚至整个文件无法读取。"),
        remedy=("Save the file as UTF-8 and label it so. --fix converts a file whose BOM or label leaves no doubt.", "把文件存为 UTF-8 并如实声明。BOM 或声明没有歧义时，--fix 可以自动转换。"),
        bad=f'<?xml version="1.0" encoding="GBK"?>\n{_GOOD}', good=f'<?xml version="1.0" encoding="UTF-8"?>\n{_GOOD}',
        messages={
            "encoding.other": ("The file is marked as {name}, but a sitemap must be UTF-8. Save it as UTF-8, and label it so in its first line.",
                "文件标明的编码是 {name}，但站点地图必须是 UTF-8。请另存为 UTF-8，并同时修改首行的编码声明。"),
            "encoding.mislabelled": ('The file is labelled {name}, but its bytes also read as UTF-8, and differently. A sitemap must be UTF-8: if the text looks right as UTF-8, write encoding="UTF-8"; if not, convert the file.',
                '文件声明的编码是 {name}，但内容也能按 UTF-8 读出，且两种读法不同。站点地图必须是 UTF-8：若按 UTF-8 显示正常，请改为 encoding="UTF-8"；否则请转换编码。'),
            "encoding.undecodable": ("The file is marked as {name} and cannot be read as that, so it was not checked further. A sitemap must be UTF-8: save and label it so.",
                "文件标明的编码是 {name}，却无法按该编码读取，其余内容未作检查。站点地图必须是 UTF-8，请按 UTF-8 保存并声明。"),
            "encoding.bytes": ("The text here is not UTF-8 (Chinese Windows often saves GBK), so the file was not checked further. Save it as UTF-8.",
                "此处的内容不是 UTF-8（中文 Windows 常存为 GBK），其余内容未作检查。请另存为 UTF-8。"),
            "encoding.cut": ("The file ends in the middle of a UTF-8 character, so it was probably cut short. Generate it again.",
                "文件在一个 UTF-8 字符的中间结束，很可能被截断了。请重新生成。"),
            "encoding.nul": ("The file starts with a zero byte, as UTF-16 and binary files do. A sitemap must be UTF-8 text.",
                "文件开头有零字节，像是 UTF-16 或二进制文件。站点地图必须是 UTF-8 文本。"),
            "encoding.control": ("The file is labelled {name}, but read as that it has control characters, so the label is probably wrong. Open it in an editor, check its URLs, and save it as UTF-8; --fix will not guess.",
                "文件声明的编码是 {name}，但按该编码读出了控制字符，声明很可能有误。请用编辑器打开并核对网址，再另存为 UTF-8；--fix 不会猜测。"),
            "encoding.mixed": ("The file is marked as {name}, but part of it reads differently in another encoding, such as UTF-8. Check its URLs and save all of it as UTF-8; --fix will not guess.",
                "文件标明的编码是 {name}，但其中一部分按 UTF-8 等编码另有读法。请核对网址，再把整个文件存为 UTF-8；--fix 不会猜测。"),
            "encoding.query": ("The file is marked as {name}, but a sitemap must be UTF-8. A query has raw characters that the server may expect in {name}, so --fix leaves the file: percent-encode them as the site's own links do, then save it as UTF-8.",
                "文件标明的编码是 {name}，但站点地图必须是 UTF-8。有的查询参数含未编码字符，服务器可能按 {name} 解读，因此 --fix 不作改动：请照站内链接的写法进行百分号编码，再存为 UTF-8。"),
        }),
    "gzip": Rule(
        "error", "sitemaps.org",
        summary=("A .gz file is whole gzip, packed once, and no other file is gzip.", ".gz 文件必须是完整且只压缩过一次的 gzip，其他文件不能是 gzip。"),
        why=("A crawler that cannot unpack the file gets nothing from it.", "爬虫无法解压文件，就读不到任何内容。"),
        remedy=("Make the name and the content agree, and generate a damaged file again.", "让文件名与内容一致；文件损坏时请重新生成。"),
        bad={"sitemap.xml.gz": _GOOD}, good=_GOOD,
        messages={
            "gzip.not-packed": ("The name ends in .gz, but the file is not gzip. Compress it, or drop .gz from the name.",
                "文件名以 .gz 结尾，内容却不是 gzip。请压缩该文件，或去掉文件名中的 .gz。"),
            "gzip.plain-name": ("The file is gzip, but its name does not end in .gz. Add .gz to the name, or unpack it.", "文件内容是 gzip，文件名却不以 .gz 结尾。请加上 .gz，或解压该文件。"),
            "gzip.twice": ("The file was compressed twice, and crawlers unpack only once. Compress it once.", "文件被压缩了两次，而爬虫只解压一次。请只压缩一次。"),
            "gzip.cut": ("The gzip data is cut short. Generate the file again, and let the generator finish writing.", "gzip 数据不完整。请重新生成，并等待生成器写完。"),
            "gzip.corrupt": ("The gzip data is corrupt. Generate the file again, and make sure that git treats .gz as binary.",
                "gzip 数据已损坏。请重新生成，并确认 git 把 .gz 当作二进制文件。"),
            "gzip.members": ("The file is more than {limit:,} gzip pieces joined together. Compress it in one go.", "文件由超过 {limit:,} 段 gzip 数据拼接而成。请一次性压缩。"),
            "gzip.trailing": ("Other bytes follow the end of the gzip data. A cache plugin or a script probably adds a note after it; turn that off for this file.",
                "gzip 数据结束之后还有其他内容。多半是缓存插件或脚本在末尾追加了注释，请对该文件关闭这项功能。"),
        }),
    "file-size": Rule(
        "error", "sitemaps.org",
        summary=("The file has at most 52,428,800 bytes unpacked (for Baidu, 10,485,760).", "文件解压后不超过 52,428,800 字节（百度为 10,485,760 字节）。"),
        why=("Crawlers refuse larger files. Shenma states no size, so the one of sitemaps.org applies.", "爬虫会拒绝更大的文件。神马没有规定大小，因此采用 sitemaps.org 的上限。"),
        remedy=("Have the generator write smaller files, or run shenma-split.", "让生成器输出较小的文件，或使用 shenma-split。"),
        bad=_repeated("<!-- a note of forty bytes a line -->", 1_400_000), good=_GOOD,
        messages={
            "file-size": ("Unpacked, the file has more than {limit:,} bytes, the limit for {engine}. Split it into smaller files, as shenma-split does.",
                "文件解压后超过了{engine}的上限 {limit:,} 字节。请拆分成较小的文件，可使用 shenma-split。"),
        }),
    "xml-syntax": Rule(
        "error", "sitemaps.org",
        summary=("The file is well-formed XML, nested at most 64 deep.", "文件必须是格式正确的 XML，嵌套不超过 64 层。"),
        why=("One bare & or a blank first line makes an XML parser reject the whole file.", "一个未转义的 & 或开头的一个空行，就会让 XML 解析器拒绝整个文件。"),
        remedy=("Correct the cause that the message names, in the template if there is one. --fix escapes bare ampersands and removes white space before the declaration.", "按提示消除原因；若文件由模板生成，请修改模板。--fix 可以转义 &，并删除声明之前的空白。"),
        bad=_urls(f"{_SITE}/list?kind=tea&page=2"), good=_urls(f"{_SITE}/list?kind=tea&amp;page=2"),
        messages={
            "xml-syntax.ampersand": ('A bare & in "{text}" makes the whole file unreadable. Write it as &amp;, or have the generator escape its URLs.{left}',
                "“{text}”中未转义的 & 使整个文件无法解析。请写成 &amp;，或让生成器转义网址。{left}"),
            "xml-syntax.entity": ("XML does not know the HTML entity {text}. Write the character itself or, if the & is meant as it stands, &amp;.",
                "XML 不认识 HTML 实体 {text}。请直接写出该字符；若这里就是 & 本身，请写成 &amp;。"),
            "xml-syntax.blank-start": ("A blank line or space comes before the <?xml declaration, which must be the very first thing in the file. Remove it; a template or PHP file usually prints it.",
                "<?xml 声明之前有空行或空格，而声明必须位于文件最开头。请删除；它通常来自模板或 PHP 文件。"),
            "xml-syntax.text-before": ('"{text}" comes before the XML, whose declaration or first tag must be the very first thing in the file. Remove that text.',
                "XML 之前有“{text}”，而声明或第一个标签必须位于文件最开头。请删除这段文字。"),
            "xml-syntax.escaped-declaration": ("The declaration starts with an escaped < instead of <?xml. Have the template print it unescaped (in Hugo, with safeHTML).",
                "声明开头的 < 被转义了，应为 <?xml。请让模板原样输出（Hugo 中使用 safeHTML）。"),
            "xml-syntax.second-declaration": ("An <?xml declaration stands inside the file, where only the very start may have one. Move it to the top or, if two files were joined, put all entries under one outermost tag.",
                "文件中间出现了 <?xml 声明，而它只能位于最开头。请移到开头；若是两个文件拼在了一起，请把所有条目放进同一个最外层标签。"),
            "xml-syntax.declaration": ('The declaration is misspelt. It should read <?xml version="1.0" encoding="UTF-8"?>, in lower case and with straight quotes.',
                '声明写法有误。应为 <?xml version="1.0" encoding="UTF-8"?>，注意使用小写和半角引号。'),
            "xml-syntax.prefix": ('The prefix "{text}" is not declared. Add its xmlns:{text}="…" to the outermost tag.',
                '前缀“{text}”没有声明。请在最外层标签上添加对应的 xmlns:{text}="…"。'),
            "xml-syntax.control": ('XML does not allow the control character "{text}". Remove it from the title or name that it came from.',
                "XML 不允许控制字符“{text}”。请从它所在的标题或名称中删除。"),
            "xml-syntax.conflict": ("A git merge conflict marker is still in the file. Resolve the conflict, or generate the file again.",
                "文件中残留着 git 合并冲突标记。请解决冲突，或重新生成文件。"),
            "xml-syntax.cut": ("The file ends while <{tag}> is still open, from line {line}. Add the closing tags, each with its /, or, if the file was cut short, generate it again.",
                "文件结束时，第 {line} 行的 <{tag}> 尚未闭合。请补上带 / 的闭合标签；若文件被截断了，请重新生成。"),
            "xml-syntax.no-root": ("The file ends in the middle of a tag, or before its content starts, so it was probably cut short. Generate it again.",
                "文件在标签中间或正文开始之前就结束了，很可能被截断了。请重新生成。"),
            "xml-syntax.mismatch": ("</{text}> comes while <{tag}> from line {line} is still open. Close each tag in turn, with a / and spelt exactly as it was opened.",
                "第 {line} 行的 <{tag}> 尚未闭合就出现了 </{text}>。标签必须依次闭合，闭合标签要带 /，且拼写与开始标签完全一致。"),
            "xml-syntax.after-root": ('"{text}" follows the last closing tag, where only comments may stand. Remove it.', "最后的闭合标签之后还有“{text}”，而那里只允许注释。请删除。"),
            "xml-syntax.not-a-sitemap": ("The file is not well-formed XML and has no sitemap tags. Generate it again, or check that it is the right file.",
                "文件不是格式正确的 XML，也没有站点地图标签。请重新生成，或确认没有弄错文件。"),
            "xml-syntax.deep": ("Tags are nested more than {limit} deep from line {line} on, where a sitemap needs three or four. Look there for a tag that is never closed.",
                "从第 {line} 行起，标签嵌套超过了 {limit} 层，而站点地图只需要三四层。请从那里查找未闭合的标签。"),
            "xml-syntax.long-namespace": ("An xmlns value in this tag is longer than {limit} characters, which no sitemap namespace is. Correct it.",
                "这个标签的 xmlns 值超过了 {limit} 个字符，站点地图的命名空间不会这么长。请更正。"),
            "xml-syntax.left": (" --fix leaves it, since the file has another fault too or an & could be meant otherwise.", "文件另有错误，或某个 & 可能别有含义，因此 --fix 不作改动。"),
            "xml-syntax.browser": ("\"{text}\" is a browser's notice, copied along with the XML. Save the page's source instead, since a browser also shows &amp; as &.",
                "“{text}”是浏览器的提示，被连同 XML 一起复制了。请改为保存网页源代码，因为浏览器还会把 &amp; 显示成 &。"),
            "xml-syntax.escaped": ("The tags are written as &lt; and &gt;, so the file is only text. Have the template print its XML unescaped.",
                "标签被写成了 &lt; 和 &gt;，整个文件只是一段文本。请让模板原样输出 XML。"),
            "xml-syntax.never-ends": ("This {start} is never closed. End it with {end}.", "这里的 {start} 没有闭合。请用 {end} 结束。"),
            "xml-syntax.never-opened": ("</{tag}> closes a tag that was never opened. Add the missing <{tag}> or, if it is closed twice, drop one.",
                "</{tag}> 没有对应的开始标签。请补上 <{tag}>；若是闭合了两次，请去掉一个。"),
            "xml-syntax.root-never-opened": ("The entries start with no <{root}> before them. Add <{root}> before the first, or move it there, and end the file with </{root}>.",
                "条目之前缺少 <{root}>。请在第一个条目之前加上（或移来）<{root}>，并以 </{root}> 结束文件。"),
            "xml-syntax.root-closed": ("<{root}> ends in />, which closes it before its entries. Drop that /.", "<{root}> 以 /> 结尾，在条目之前就闭合了。请去掉这个 /。"),
            "xml-syntax.entry-after-root": ("Entries come after the </{root}> in line {line}. Move that closing tag to the end of the file.",
                "第 {line} 行的 </{root}> 之后还有条目。请把该闭合标签移到文件末尾。"),
            "xml-syntax.second-root": ("A second sitemap starts after </{root}>, as when two files are joined. Move its entries into the first, or give it a file of its own.",
                "</{root}> 之后又开始了另一份站点地图，像是两个文件被拼在了一起。请把它的条目移入第一份，或另存为单独的文件。"),
            "xml-syntax.dashes": ("A comment holds --, which XML allows only at its end. Use other signs there, such as ==.",
                "注释中含有 --，而 XML 只允许它出现在注释末尾。请改用 == 等其他符号。"),
            "xml-syntax.never-opened-cdata": ("]]> stands here with no <![CDATA[ before it. Add that, in capitals, or drop the ]]>.",
                "这里的 ]]> 前面没有 <![CDATA[。请补上（须大写），或去掉 ]]>。"),
            "xml-syntax.wide": ('The tag at "{text}" has {character}, from an input method or a paste. Type its quotes, spaces and signs again in ASCII.',
                "“{text}”处的标签含有{character}，多半来自输入法或粘贴。请用半角重新输入其中的引号、空格和符号。"),
            "xml-syntax.less-than": ('The < in "{text}" starts no tag. In a tag, the name or a / must follow at once; in a URL write %3C, and in other text &lt;.',
                "“{text}”中的 < 不是标签的开头。< 之后必须紧跟标签名或 /；网址中请写成 %3C，其他文本中请写成 &lt;。"),
            "xml-syntax.bang": ('"{text}" is neither a comment nor CDATA. They are spelt exactly <!-- … --> and <![CDATA[ … ]]>.',
                "“{text}”既不是注释，也不是 CDATA。两者必须分别写成 <!-- … --> 和 <![CDATA[ … ]]>。"),
            "xml-syntax.attribute": ('An attribute in the tag at "{text}" is misspelt. Write each as name="value", with both quotes and a space before it.',
                '“{text}”处的标签中有属性写法不对。每个属性都应写成 name="value"，两端都有引号，前面有空格。'),
            "xml-syntax.attribute-twice": ("This tag has {text} twice. Keep one.", "这个标签中的 {text} 出现了两次。请只保留一个。"),
            "xml-syntax.tag-end": ('The tag at "{text}" does not end properly. Look for a missing > or, if the < is part of a URL, write it as %3C.',
                "“{text}”处的标签没有正确结束。请检查是否缺少 >；若 < 是网址的一部分，请写成 %3C。"),
            "xml-syntax.loose": ('"{text}" stands outside the outermost tag, where only comments may. Move it inside, or put it in a comment.',
                "“{text}”位于最外层标签之外，而那里只允许注释。请移到标签之内，或改为注释。"),
            "xml-syntax.long-tag": ("This tag is longer than {limit:,} bytes, as none in a sitemap need be. Look for a missing > or quote.",
                "这个标签超过了 {limit:,} 字节，站点地图中不会有这么长的标签。请检查是否缺少 > 或引号。"),
        }),
    "doctype": Rule(
        "error", "advice",
        summary=("The file has no DTD.", "文件不能含有 DTD。"),
        why=("A DTD can make a parser fetch files or expand text without end, so safe parsers refuse it. Nothing in it is expanded or fetched here.", "DTD 能让解析器读取外部文件或无限展开文本，因此安全的解析器会拒绝它。本工具不会展开或获取其中的任何内容。"),
        remedy=("Remove the DOCTYPE, and write out any entity that it defined.", "删除 DOCTYPE，并把其中定义的实体改为实际内容。"),
        bad=f"<!DOCTYPE urlset>\n{_GOOD}", good=_GOOD,
        messages={
            "doctype": ("The file has a <!DOCTYPE>. A sitemap needs none and safe parsers refuse it, so it was not read. Remove it.",
                "文件含有 <!DOCTYPE>。站点地图不需要它，安全的解析器也会拒绝它，因此未继续读取。请删除。"),
        }),
    "root": Rule(
        "error", "shenma",
        summary=("The file is a urlset or a sitemapindex: not empty, HTML, a saved error, a Git LFS pointer, a feed or a text list.", "文件必须是 urlset 或 sitemapindex，不能是空文件、HTML、误存的错误信息、Git LFS 指针、订阅源或纯文本列表。"),
        why=("Shenma takes these two formats only. Baidu and Google also take text, which is then checked, and Google feeds, which are then skipped.", "神马只接受这两种格式。百度和 Google 还接受纯文本，选用它们时会照常检查；Google 还接受订阅源，选用时会跳过。"),
        remedy=("Generate a real sitemap, or --exclude a file that is not meant as one.", "生成真正的站点地图；若该文件本就不是站点地图，可用 --exclude 排除。"),
        bad="<!doctype html>\n<title>404</title>", good=_GOOD,
        messages={
            "root.empty": ("The file is empty. A sitemap holds <urlset> or <sitemapindex>; check that the generator ran.",
                "文件是空的。站点地图应包含 <urlset> 或 <sitemapindex>，请确认生成器已正常运行。"),
            "root.html": ("This is an HTML page, perhaps a saved error page. A sitemap starts with <urlset> or <sitemapindex>; generate it again.",
                "这是一个 HTML 页面，可能是误存的错误页。站点地图应以 <urlset> 或 <sitemapindex> 开头，请重新生成。"),
            "root.feed": ("This is an RSS or Atom feed, which {engine} does not take as a sitemap. Generate a <urlset> file instead.",
                "这是 RSS 或 Atom 订阅源，{engine}不把它当作站点地图。请改为生成 <urlset> 文件。"),
            "root.text": ("This is a text file, which {engine} does not take as a sitemap. Generate a <urlset> file instead.",
                "这是纯文本文件，{engine}不把它当作站点地图。请改为生成 <urlset> 文件。"),
            "root.misnamed": ("The outermost tag is <{tag}>; it must be <urlset> or <sitemapindex>, in lower case.{hint}",
                "最外层标签是 <{tag}>，必须是小写的 <urlset> 或 <sitemapindex>。{hint}"),
            "root.other-xml": ("This is XML of another kind, where a sitemap is expected. Use a <urlset> or <sitemapindex> file, or take this one out of its index.",
                "这里应当是站点地图，实际却是其他类型的 XML。请改用 <urlset> 或 <sitemapindex> 文件，或把它从索引中去掉。"),
            "root.error-page": ("This is a server's error response, saved in place of the sitemap. Fetch or generate the file again.",
                "这是服务器返回的错误信息，被误存成了站点地图。请重新下载或生成。"),
            "root.url-list": ("This is a text list of URLs under an XML name. Generate a <urlset> file or, for Baidu and Google, name it .txt.",
                "这是纯文本的网址列表，却用了 XML 文件名。请生成 <urlset> 文件；提交给百度或 Google 时也可以改名为 .txt。"),
            "root.lfs-pointer": ("This is a Git LFS pointer, not the sitemap itself. Run git lfs pull (in actions/checkout, set lfs: true), or keep the file out of LFS.",
                "这是 Git LFS 指针，而不是站点地图本身。请运行 git lfs pull（actions/checkout 中设置 lfs: true），或不要用 LFS 管理该文件。"),
            "root.entry": ("The outermost tag is <{tag}>, with no <urlset> around it. Put <urlset> before the first <url> and </urlset> after the last.",
                "最外层标签是 <{tag}>，外面缺少 <urlset>。请在第一个 <url> 之前加上 <urlset>，并在最后加上 </urlset>。"),
        }),
    "namespace": Rule(
        "warning", "sitemaps.org",
        summary=("The namespace, if there is one, is exactly that of sitemaps.org. For Google it is required, and this is an error.", "如果声明了命名空间，必须与 sitemaps.org 的完全一致。Google 要求必须声明，此时本规则为错误。"),
        why=("A namespace is a name, not a link: with https:// it is another name. Shenma's own examples have none.", "命名空间是名称而不是链接，改成 https:// 就成了另一个名称。神马官方示例没有命名空间。"),
        remedy=("Write the namespace as in the good example. --fix does.", "按正确示例书写命名空间。--fix 可以自动更正。"),
        bad=_GOOD.replace("<urlset>", '<urlset xmlns="https://www.sitemaps.org/schemas/sitemap/0.9">'),
        good=_GOOD.replace("<urlset>", '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'),
        messages={
            "namespace": ('The namespace is "{value}"; it must be exactly "{right}". Correct xmlns in this tag.', "命名空间是“{value}”，必须与“{right}”完全一致。请更正这个标签的 xmlns。"),
            "namespace.none": ('There is no namespace, and {engine} requires one. Add xmlns="{right}" to this tag.',
                '没有命名空间，而{engine}要求必须有。请在这个标签上添加 xmlns="{right}"。'),
        }),
    "empty": Rule(
        "error", "sitemaps.org",
        summary=("The file has at least one entry. A news sitemap may have none.", "文件至少要有一个条目，新闻站点地图除外。"),
        why=("The schema requires one, and an empty sitemap usually means that the generator found no pages.", "规范要求至少有一个条目；空的站点地图通常说明生成器没有找到页面。"),
        remedy=("Check the generator's settings (MkDocs needs site_url), or delete the file.", "检查生成器的设置（MkDocs 需要 site_url），或删除该文件。"),
        bad=_urls(), good=_GOOD,
        messages={
            "empty": ("<{root}> has no <{entry}>, and needs at least one. Check the generator's settings (MkDocs lists nothing without site_url in mkdocs.yml), or delete the file.",
                "<{root}> 中没有 <{entry}>，至少需要一个。请检查生成器的设置（MkDocs 需要在 mkdocs.yml 中设置 site_url），或删除该文件。"),
            "empty.strays": ("<{root}> has no <{entry}> that a crawler can read, and needs at least one. Correct the tags that stand in it instead.",
                "<{root}> 中没有爬虫能读到的 <{entry}>，至少需要一个。请更正其中现有的标签。"),
        }),
    "too-many-entries": Rule(
        "error", "shenma",
        summary=("A file has at most 10,000 URLs (for Baidu and Google, 50,000), and an index at most 50,000 entries.", "每个文件最多 10,000 个网址（百度和 Google 为 50,000 个），每个索引最多 50,000 个条目。"),
        why=("Most generators split at 45,000 URLs or never, which suits Google but not Shenma. The index limit is that of sitemaps.org.", "多数生成器到 45,000 个网址才拆分，或根本不拆分，这适合 Google 却不适合神马。索引的上限来自 sitemaps.org。"),
        remedy=("Lower the generator's URLs per file, or run shenma-split after each build and give the source a [[site]] table with the engine that it is for.", "调低生成器的单文件网址数，或在每次构建后运行 shenma-split，并在 [[site]] 表中为源文件指定它所面向的 engine。"),
        bad=_repeated(_NUMBERED, 10_000), good=_repeated(_NUMBERED, 9_999),
        messages={
            "too-many-entries.urls": ("The file has {count:,} URLs; {engine} allows {limit:,}, and this is the first too many. Lower the generator's URLs per file. Or make a copy with shenma-split, and name this file in a [[site]] table of the settings with the engine that it is for.",
                "文件有 {count:,} 个网址，{engine}最多允许 {limit:,} 个，从这一条起超出。请调低生成器的单文件网址数；或用 shenma-split 另做一份，再在配置的 [[site]] 表中为本文件指定它所面向的 engine。"),
            "too-many-entries.index": ("The index has {count:,} entries; the limit for {engine} is {limit:,}, and this is the first too many. Split it into several indexes.",
                "索引有 {count:,} 个条目，{engine}的上限是 {limit:,} 个，从这一条起超出。请拆分成多个索引。"),
        }),
    "element-misplaced": Rule(
        "error", "sitemaps.org",
        summary=("Each sitemap tag stands under its own parent and in its namespace, once in an entry. Fields hold only text, and nothing else holds text. An index lists no web pages.", "站点地图标签必须位于正确的父标签之下和相同的命名空间中，且在一个条目中只出现一次。字段中只能有文本，其他位置不能有文本。索引中不能列出网页。"),
        why=("A crawler cannot tell which page a misplaced value belongs to.", "位置不对时，爬虫无法判断这个值属于哪个页面。"),
        remedy=("Move the tag into its entry, or remove it.", "把标签移入所属的条目，或将其删除。"),
        bad=_GOOD.replace("</url>", "</url><priority>0.5</priority>"), good=_field("priority", "0.5"),
        messages={
            "element-misplaced.parent": ("<{found}> cannot stand in <{parent}>, which takes {allowed}. Move it to where it belongs, or correct the tag around it.",
                "<{found}> 不能放在 <{parent}> 中，那里只允许 {allowed}。请移到它应在的位置，或更正外层标签。"),
            "element-misplaced.twice": ("This <{parent}> has a second <{found}>, and may have only one. Start a new <{parent}> if it is for another page; otherwise keep one.",
                "这个 <{parent}> 中出现了第二个 <{found}>，而最多只能有一个。若它属于另一个页面，请另起一个 <{parent}>；否则只保留一个。"),
            "element-misplaced.in-field": ("<{found}> stands inside <{parent}>, which may hold only text. Close <{parent}> first, or keep only the text.",
                "<{parent}> 中出现了 <{found}>，而那里只能有文本。请先闭合 <{parent}>，或只保留文本。"),
            "element-misplaced.text": ('The text "{found}" stands loose in <{parent}>, which takes only {allowed}. If it is a value, put it in its tag. If it was left by a paste or a merge, delete it.',
                "<{parent}> 中多出了文字“{found}”，那里只能放 {allowed}。若它是某一项的值，请放进相应的标签；若是粘贴或合并时留下的，请删除。"),
            "element-misplaced.invisible": ("Here is {character}, which XML takes for text, and <{parent}> may hold none. Delete it; to indent, use plain spaces.",
                "这里有一个{character}，XML 会把它当成文字，而 <{parent}> 中不能直接放文字。请删除；缩进请用半角空格。"),
            "element-misplaced.page": ('"{url}" is a web page, {path}, but an index lists only sitemaps. To list pages, write <urlset> for <sitemapindex> and <url> for <sitemap>.',
                "“{url}”是网页 {path}，而索引中只能列出站点地图。如需列出网页，请把 <sitemapindex> 改为 <urlset>，把 <sitemap> 改为 <url>。"),
            "element-misplaced.nested": ("<{found}> stands inside another <{parent}>. Close the outer one first, or drop the spare pair of tags and keep what they hold.",
                "<{found}> 被套在了另一个 <{parent}> 之中。请先闭合外层标签，或去掉多余的一对标签并保留其中的内容。"),
            "element-misplaced.namespace": ("This <{found}> is not in the namespace of <{parent}>, so crawlers pass over it. Drop the xmlns on the entry, or give it the prefix of <{parent}>.",
                "这个 <{found}> 不在 <{parent}> 的命名空间中，爬虫会跳过它。请去掉条目上的 xmlns，或给它加上与 <{parent}> 相同的前缀。"),
        }),
    "element-unknown": Rule(
        "warning", "sitemaps.org",
        summary=("No unknown tag is in the sitemap's own namespace. Other namespaces and Baidu's data block are fine.", "站点地图自身的命名空间中不能有未知标签。其他命名空间和百度的 data 块不受限制。"),
        why=("It is usually a misspelt field, and crawlers ignore its value.", "这通常是拼错的字段，爬虫会忽略它的值。"),
        remedy=("Correct the spelling, or give an extension its prefix.", "更正拼写，或给扩展标签加上前缀。"),
        bad=_field("lastmode", "2024-03-09"), good=_field("lastmod", "2024-03-09"),
        messages={
            "element-unknown": ("<{found}> is not a sitemap tag, so crawlers ignore it; <{parent}> takes {allowed}.{hint}",
                "<{found}> 不是站点地图的标签，爬虫会忽略它；<{parent}> 中只允许 {allowed}。{hint}"),
        }),
    "loc-missing": Rule(
        "error", "shenma",
        summary=("Each entry has a loc that is not empty.", "每个条目都必须有非空的 loc。"),
        why=("loc is the one required field: without it the entry names nothing.", "loc 是唯一的必填字段，没有它，条目就不指向任何页面。"),
        remedy=("Add the page's full URL, or remove the entry.", "填入页面的完整网址，或删除该条目。"),
        bad=_urls(""), good=_GOOD,
        messages={
            "loc-missing": ("This <{entry}> has no <loc>, which is required. Add <loc> with the full URL, or remove the entry.",
                "这个 <{entry}> 缺少必填的 <loc>。请添加含完整网址的 <loc>，或删除该条目。"),
            "loc-missing.empty": ("<loc> is empty, and must hold a full URL. Fill it in, or remove this <{entry}>.", "<loc> 是空的，必须填写完整网址。请补上，或删除这个 <{entry}>。"),
        }),
    "loc-invalid": Rule(
        "error", "sitemaps.org",
        summary=("loc is one full http or https URL, with a valid host and port, and no white space, backslash or stray %.", "loc 必须是单个完整的 http 或 https 网址，域名和端口有效，且不含空白、反斜杠或多余的 %。"),
        why=("A crawler cannot fetch anything else. The usual cause is a generator that does not know the site's address.", "否则爬虫无法抓取。最常见的原因是生成器不知道网站地址。"),
        remedy=("Set the address: baseURL in Hugo, site_url in MkDocs, url in Hexo and Jekyll. --fix encodes spaces and, with --site-url, completes a path.", "设置网站地址：Hugo 的 baseURL、MkDocs 的 site_url、Hexo 和 Jekyll 的 url。--fix 可以编码空格，配合 --site-url 还能补全路径。"),
        bad=_urls("/tea"), good=_GOOD,
        messages={
            "loc-invalid.unset": ('"{url}" is not a URL: the generator does not know the site\'s address. Set it (in MkDocs, site_url).',
                "“{url}”不是网址：生成器不知道网站地址。请设置该地址（MkDocs 中是 site_url）。"),
            "loc-invalid.relative": ('"{url}" is not a full URL: it must start with http:// or https://. Set the site\'s address in the generator (Hugo: baseURL; Hexo, Jekyll: url).',
                "“{url}”不是以 http:// 或 https:// 开头的完整网址。请在生成器中设置网站地址（Hugo：baseURL；Hexo、Jekyll：url）。"),
            "loc-invalid.scheme": ('"{url}" must start with exactly http:// or https://. Correct the start of the site\'s address.',
                "“{url}”必须以 http:// 或 https:// 开头。请更正网站地址的开头。"),
            "loc-invalid.template": ('"{url}" has a template tag that was never filled in. Check the built sitemap, or write the real address.',
                "“{url}”中仍有未被替换的模板标记。请检查构建后的站点地图，或写出真实地址。"),
            "loc-invalid.twice": ('"{url}" has the start of the address twice. The generator adds the site\'s address to a URL that already has it.',
                "“{url}”的开头部分重复了。生成器给已经完整的网址又加了一遍网站地址，请去掉其一。"),
            "loc-invalid.space": ('"{url}" has white space inside, which a URL cannot. Write a space as %20, and give each URL its own entry.',
                "“{url}”中间有空白，网址中不允许出现。请把空格写成 %20，且每个条目只写一个网址。"),
            "loc-invalid.slip": ('"{url}" has white space, which a URL cannot, and {reason}. Correct it, and give each URL its own entry; --fix will not, since encoding would hide a slip. Only if that truly is the name of the page, write {encoded}',
                "“{url}”中有网址不允许的空白，而且{reason}。请更正，每个条目只写一个网址；编码只会掩盖错误，因此 --fix 不作改动。若页面确实叫这个名字，请写成 {encoded}"),
            "loc-invalid.backslash": ('"{url}" has a backslash, as Windows paths do. A URL uses /.', "“{url}”含有反斜杠，像是 Windows 路径。网址中应使用 /。"),
            "loc-invalid.percent": ('"{url}" has a % that two hex digits do not follow. If the URL was cut short, or a template left %s in it, correct that; a real percent sign is written %25.', "“{url}”中的 % 后面不是两位十六进制数字。若网址被截断了，或模板留下了 %s 之类的标记，请更正；真正的百分号才写成 %25。"),
            "loc-invalid.host": ('"{url}" has no valid host name and port. It should start like https://m.example.com/; correct the site\'s address.',
                "“{url}”的域名或端口无效。开头应形如 https://m.example.com/，请更正网站地址。"),
            "loc-invalid.text-before": ('"{url}" has something before the address, such as a quote, a bracket or a title. Keep only the URL itself.',
                "“{url}”的地址前面多了引号、括号或标题之类的内容。请只保留网址本身。"),
            "loc-invalid.character": ('"{url}" has {character} where the address starts. It comes from an input method or a paste; type that part again in ASCII.',
                "“{url}”的开头部分含有{character}。它多半来自输入法或粘贴，请用半角重新输入这一部分。"),
            "loc-invalid.two-urls": ('"{url}" is two URLs run together. Give each its own entry.', "“{url}”是两个网址连在了一起。请为每个网址单独写一个条目。"),
        }),
    "loc-too-long": Rule(
        "error", "shenma",
        summary=("loc has at most 256 bytes of UTF-8 (for Google, 2,047 characters).", "loc 按 UTF-8 计不超过 256 字节（Google 为 2,047 个字符）。"),
        why=("An encoded Chinese character takes nine bytes, so a title of some 26 characters in the path passes the limit.", "每个汉字编码后占 9 字节，路径中的标题达到 26 个字左右就会超限。"),
        remedy=("Give the page a short slug. For a URL that is already published, use --ignore-url, or shenma-split --leave-out loc-too-long.", "为页面设置简短的别名。已经发布的网址可用 --ignore-url 忽略，或用 shenma-split --leave-out loc-too-long 去掉。"),
        bad=_urls(f"{_SITE}/{'%E8%8C%B6' * 27}"), good=_GOOD,
        messages={
            "loc-too-long": ('"{url}" has {over}. Shorten the page\'s path{hint}. If it is already published, add it to ignore-url, or drop it from a copy with shenma-split --leave-out loc-too-long.',
                "“{url}”长 {over}。请缩短页面路径{hint}。若已经发布，可以把网址加入 ignore-url，或用 shenma-split --leave-out loc-too-long 在副本中去掉。"),
            "loc-too-long.chinese": (" (each encoded Chinese character takes nine bytes)", "（每个汉字编码后占 9 字节）"),
        }),
    "loc-local-host": Rule(
        "error", "advice",
        summary=("The host is public: not localhost, .local, .localhost, a name without a dot, or a loopback, private or unspecified address.", "域名必须是公开的：不能是 localhost、.local、.localhost、不含点的主机名，或回环、内网、未指定地址。"),
        why=("No crawler can reach such a host. The file usually comes from a preview server.", "爬虫无法访问这类地址。这样的文件通常来自本地预览。"),
        remedy=("Commit the output of the real build, not that of jekyll serve or hugo server.", "提交正式构建的输出，而不是 jekyll serve 或 hugo server 的输出。"),
        bad=_urls("http://localhost:4000/tea"), good=_GOOD,
        messages={
            "loc-local-host.preview": ('"{url}" is a local address that no crawler can reach. Build with the public address, not from a preview such as jekyll serve. If this is leftover output that you do not publish, such as _site, untrack it (git rm -r --cached _site, then add it to .gitignore) or exclude it.',
                "“{url}”是本地地址，爬虫无法访问。请用正式的网站地址构建，不要提交 jekyll serve 等本地预览的输出。若这只是不会发布的残留文件（如 _site），请让 git 不再跟踪它（git rm -r --cached _site，再写入 .gitignore），或用 exclude 排除。"),
            "loc-local-host.private": ('"{url}" is on a private network, which no crawler can reach. Set the site\'s public address in the generator.',
                "“{url}”是内网地址，爬虫无法访问。请在生成器中设置正式的网站地址。"),
            "loc-local-host.no-dot": ('The host of "{url}" has no dot, so it is no public name. Write the whole domain, as in m.example.com; it may be missing before the path.',
                "“{url}”的主机名不含点，不是公开的域名。请写出完整域名，如 m.example.com；也可能是路径前面漏了域名。"),
        }),
    "loc-sample-host": Rule(
        "error", "advice",
        summary=("No URL is on a generator's default host, such as yoursite.com or example.com, unless site-url is set.", "网址不能使用 yoursite.com、example.com 等生成器的默认域名；设置了 site-url 时除外。"),
        why=("The URLs look valid, but none leads to a page of yours.", "这些网址看似有效，却都不指向你的页面。"),
        remedy=("Set the site's address: url in Hexo and Docusaurus, baseURL in Hugo, site_url in MkDocs.", "设置网站地址：Hexo 和 Docusaurus 的 url、Hugo 的 baseURL、MkDocs 的 site_url。"),
        bad=_urls("http://yoursite.com/tea"), good=_GOOD,
        messages={
            "loc-sample-host.generic": ("Set the site's address in the generator (Hexo: url; MkDocs: site_url).", "请在生成器中设置网站地址（Hexo：url；MkDocs：site_url）。"),
            "loc-sample-host.hugo": ("Set the site's address (in Hugo, baseURL).", "请设置网站地址（Hugo 中是 baseURL）。"),
            "loc-sample-host.hexo": ("Set the site's address (in Hexo, url in _config.yml).", "请设置网站地址（Hexo 中是 _config.yml 的 url）。"),
            "loc-sample-host.docusaurus": ("Set url in docusaurus.config.js.", "请设置 docusaurus.config.js 中的 url。"),
            "loc-sample-host": ('"{url}" is on a sample host, not your own. {remedy}',
                "“{url}”使用的是示例域名，而不是你的域名。{remedy}"),
        }),
    "loc-off-site": Rule(
        "error", "sitemaps.org",
        summary=("With site-url set, each URL is at or under it.", "设置了 site-url 时，每个网址都必须在其之下。"),
        why=("A sitemap speaks only for its own site, and crawlers drop other URLs.", "站点地图只对本站有效，爬虫会丢弃其他网址。"),
        remedy=("Make the generator's address and site-url agree, in scheme and www too.", "让生成器中的地址与 site-url 一致，包括协议和 www。"),
        bad=_urls("https://www.example.net/tea"), good=_GOOD, options=f"--site-url {_SITE}",
        messages={
            "loc-off-site": ('"{url}" is not at or under {site}, and a sitemap may list only its own site. Correct the address, or remove the entry.',
                "“{url}”不在 {site} 之下，而站点地图只能列出本站网址。请更正地址，或删除该条目。"),
        }),
    "loc-mixed-sites": Rule(
        "warning", "sitemaps.org",
        summary=("Without site-url, all URLs have the file's most common scheme, host and port, and an index's files are not all about another host.", "未设置 site-url 时，所有网址的协议、域名和端口应与文件中的多数网址一致；索引所列的文件也不应只含其他域名的网址。"),
        why=("To a crawler, http and https, or www and no www, are different sites.", "在爬虫看来，http 与 https、带 www 与不带 www 都是不同的站点。"),
        remedy=("Use one address throughout, and give each site its own sitemap.", "统一使用一个地址，并为每个站点单独生成站点地图。"),
        bad=_urls(f"{_SITE}/tea", "http://m.example.com/rice"), good=_urls(f"{_SITE}/tea", f"{_SITE}/rice"),
        messages={
            "loc-mixed-sites": ('"{url}" is on another site than most of this file ({site}). Crawlers take one scheme and host per sitemap; correct or move it.',
                "“{url}”不属于本文件多数网址所在的 {site}。一个站点地图只应使用一种协议和域名，请更正或移走。"),
            "loc-mixed-sites.child": ('"{url}" lists only URLs on another host, {host}. A sitemap counts only for the host that serves it; use one address for both.',
                "“{url}”中列出的全是另一个域名 {host} 下的网址。站点地图只对它所在的域名有效，请让两者使用同一个地址。"),
            "loc-mixed-sites.slash": ('"{url}" has lost the slash after {host}, so its path became part of the host. Add a / to the end of the site\'s address in the generator.',
                "“{url}”在 {host} 之后漏了斜杠，路径成了域名的一部分。请在生成器中给网站地址末尾加上 /。"),
        }),
    "loc-placeholder": Rule(
        "warning", "advice",
        summary=("No URL has an unfilled part such as [slug], :id, {{x}}, ${x}, {x}, undefined, [object Object], Invalid Date or `<no value>`, unless its page is on disk.", "网址不能含有 [slug]、:id、{{x}}、${x}、{x}、undefined、[object Object]、Invalid Date、`<no value>` 等未替换的部分，除非磁盘上确有该页面。"),
        why=("Such a URL is a route's pattern, and leads to no page.", "这样的网址只是路由模板，不指向任何页面。"),
        remedy=("List the real pages, and exclude route patterns from the sitemap.", "列出真实页面，并把路由模板排除在站点地图之外。"),
        bad=_urls(f"{_SITE}/posts/[slug]"), good=_GOOD,
        messages={
            "loc-placeholder": ('"{url}" has a part that was never filled in. Give the page the value that its address needs or, if this is the pattern of a route, leave it out.',
                "“{url}”中有未被替换的占位部分。请为页面补上网址所需的值；若这只是路由模板，请将其排除。"),
        }),
    "loc-non-ascii": Rule(
        "warning", "sitemaps.org",
        summary=("loc has no raw non-ASCII characters.", "loc 不应含有未编码的非 ASCII 字符。"),
        why=("The protocol asks for percent-encoded URLs, and crawlers differ in what they make of others.", "协议要求对网址进行百分号编码；各爬虫对未编码网址的处理并不一致。"),
        remedy=("Have the generator encode its URLs. --fix does, where the text is a title and the result stays within the length limit.", "让生成器对网址编码。若这些文字是标题，且编码后不超过长度上限，--fix 可以自动处理。"),
        bad=_urls(f"{_SITE}/茶"), good=_urls(f"{_SITE}/%E8%8C%B6"),
        messages={
            "loc-non-ascii": ('"{url}" has raw non-ASCII characters, which not every crawler reads. Percent-encode them (in a host name, use Punycode, or add the / that is missing after it).',
                "“{url}”含有未编码的非 ASCII 字符，并非所有爬虫都能识别。请进行百分号编码（若在域名中：中文域名请用 Punycode，否则请补上域名后面漏掉的 /）。"),
            "loc-non-ascii.too-long": ('"{url}" has raw non-ASCII characters, and percent-encoded it would have {over}. Give the page a shorter path.',
                "“{url}”含有未编码的非 ASCII 字符，而编码后将长达 {over}。请为页面换一个较短的路径。"),
            "loc-non-ascii.slip": ('"{url}" {reason}. Correct it; --fix will not, since encoding would hide a slip. Only if that truly is the name of the page, write {encoded}',
                "“{url}”{reason}。请更正；编码只会掩盖错误，因此 --fix 不作改动。若页面确实叫这个名字，请写成 {encoded}"),
        }),
    "loc-double-encoded": Rule(
        "warning", "advice",
        summary=("No path has UTF-8 that is percent-encoded twice, and no & is escaped twice.", "路径中不应有被百分号编码了两次的 UTF-8 字符，& 也不应被转义两次。"),
        why=("The server decodes once, and then looks for a page with percent signs in its name.", "服务器只解码一次，于是会去找名称中带百分号的页面。"),
        remedy=("Remove one of the two encoding steps from the template or plugin.", "在模板或插件中去掉其中一次编码。"),
        bad=_urls(f"{_SITE}/%25E8%258C%25B6"), good=_urls(f"{_SITE}/%E8%8C%B6"),
        messages={
            "loc-double-encoded": ('"{url}" is percent-encoded twice (%25E7 where %E7 is meant), so it names another page. Encode it once.',
                "“{url}”被百分号编码了两次（%E7 变成了 %25E7），指向的已不是原页面。请只编码一次。"),
            "loc-double-encoded.ampersand": ('"{url}" has an & that is escaped twice, so its query is wrong. Write &amp; once, and in CDATA a plain &.',
                "“{url}”中的 & 被转义了两次，查询参数已经不对。请只写一次 &amp;；在 CDATA 中直接写 &。"),
        }),
    "loc-double-slash": Rule(
        "warning", "advice",
        summary=("No path has //, other than in an embedded URL.", "路径中不应有 //，内嵌的网址除外。"),
        why=("It comes when the site's address and the path both bring a slash, and gives a missing page or a second URL for one page.", "网站地址和路径各带一个斜杠时就会出现，结果是页面不存在，或同一页面有两个网址。"),
        remedy=("Drop the slash at the end of the site's address in the generator.", "去掉生成器中网站地址末尾的斜杠。"),
        bad=_urls(f"{_SITE}//tea"), good=_GOOD,
        messages={
            "loc-double-slash": ('"{url}" has // in its path, where one / is meant. Drop the spare slash, in the entry or in that page\'s permalink.',
                "“{url}”的路径中有 //，通常只应有一个 /。请在该条目或该页面的固定链接中去掉多余的斜杠。"),
            "loc-double-slash.most": ('"{url}" has // in its path, where one / is meant. Drop the / at the end of the site\'s address in the generator.',
                "“{url}”的路径中有 //，通常只应有一个 /。请去掉生成器中网站地址末尾的 /。"),
        }),
    "loc-fragment": Rule(
        "warning", "advice",
        summary=("No URL has a #fragment.", "网址不应含有 # 片段。"),
        why=("Crawlers drop everything from the # on, so the entry names another URL than it seems to.", "爬虫会丢弃 # 及其后的内容，条目实际指向的是另一个网址。"),
        remedy=("List the page without the fragment. Write a # that is part of a name as %23.", "去掉片段，只列出页面。名称中的 # 应写成 %23。"),
        bad=_urls(f"{_SITE}/tea#green"), good=_GOOD,
        messages={
            "loc-fragment": ('"{url}" has a # part, which crawlers drop. List the page without it, or write a # in a name as %23.',
                "“{url}”含有 # 片段，爬虫会将其丢弃。请去掉该部分；名称中的 # 应写成 %23。"),
        }),
    "loc-duplicate": Rule(
        "warning", "advice",
        summary=("Each URL is listed once in its file, and once in the standard files under one top index. An image, video or news sitemap may repeat other files.", "每个网址在同一文件中、以及同一顶层索引下的各网址文件中，只应出现一次。图片、视频和新闻站点地图可以与其他文件重复。"),
        why=("Repeats use up the file's count, and may give one page two dates.", "重复的网址会占用条数，还可能让同一页面有两个不同的日期。"),
        remedy=("Find what lists the page twice. --fix drops an entry that is identical to an earlier one of the same file.", "找出重复列出页面的原因。--fix 会删除与同一文件中先前条目完全相同的条目。"),
        bad=_urls(f"{_SITE}/tea", f"{_SITE}/tea"), good=_GOOD,
        messages={
            "loc-duplicate": ('"{url}" is already listed at line {line}, column {column}. List each URL once.', "“{url}”已在第 {line} 行第 {column} 列列出。每个网址只需列出一次。"),
            "loc-duplicate.elsewhere": ('"{url}" is already listed at {path}:{line}:{column}, under the same index. List each URL once.',
                "“{url}”已在同一索引下的 {path}:{line}:{column} 列出。每个网址只需列出一次。"),
        }),
    "lastmod-invalid": Rule(
        "error", "shenma",
        summary=("lastmod is a real date in W3C Datetime, XSD date or dateTime, or YYYY-MM-DD hh:mm:ss. Google takes only the first.", "lastmod 必须是真实的日期，格式为 W3C Datetime、XSD date 或 dateTime，或 YYYY-MM-DD hh:mm:ss。Google 只接受第一种。"),
        why=("A crawler that cannot read the date cannot tell that the page has changed.", "爬虫读不懂日期，就无法得知页面已经更新。"),
        remedy=("Write 2024-03-09 or 2024-03-09T08:30:00+08:00. --fix respells year-first dates and +0800, and removes an empty tag.", "写成 2024-03-09 或 2024-03-09T08:30:00+08:00。--fix 可以改写年份在前的日期和 +0800，并删除空标签。"),
        bad=_field("lastmod", "2024/3/9"), good=_field("lastmod", "2024-03-09"),
        messages={
            "lastmod-invalid": ('lastmod "{value}" is not a real date in an accepted form. Write it like 2024-03-09 or 2024-03-09T08:30:00+08:00.',
                "lastmod“{value}”不是真实的日期，或格式不被接受。应形如 2024-03-09 或 2024-03-09T08:30:00+08:00。"),
            "lastmod-invalid.w3c": ('lastmod "{value}" is not W3C Datetime, the only form that {engine} takes. Give a date alone, or a time before 24:00 with its zone, like 2024-03-09T08:30:00+08:00.',
                "lastmod“{value}”不是 W3C Datetime，而{engine}只接受这种格式。请只写日期，或写 24:00 之前且带时区的时间，如 2024-03-09T08:30:00+08:00。"),
        }),
    "lastmod-implausible": Rule(
        "warning", "advice",
        summary=("lastmod is not before 1991, nor more than a day ahead.", "lastmod 不应早于 1991 年，也不应比现在晚一天以上。"),
        why=("1970 and 0001 are what an unset date prints as, and crawlers stop trusting dates that cannot be true.", "未设置的日期常被输出为 1970 年或 0001 年；日期明显不实时，爬虫将不再信任它。"),
        remedy=("Give the page its real date, or leave lastmod out.", "为页面填写真实日期，或省略 lastmod。"),
        bad=_field("lastmod", "1970-01-01"), good=_field("lastmod", "2024-03-09"),
        messages={
            "lastmod-implausible.past": ('lastmod "{value}" is before 1991, so the page probably has no date set. Give it one, or leave lastmod out.',
                "lastmod“{value}”早于 1991 年，页面很可能没有设置日期。请补上日期，或省略 lastmod。"),
            "lastmod-implausible.future": ('lastmod "{value}" is more than a day in the future. It should be when the page last changed; correct the page\'s date.',
                "lastmod“{value}”比现在晚一天以上。它应是页面最后修改的时间，请更正页面的日期。"),
        }),
    "changefreq-invalid": Rule(
        "error", "shenma",
        summary=("changefreq is exactly always, hourly, daily, weekly, monthly, yearly or never.", "changefreq 只能是 always、hourly、daily、weekly、monthly、yearly 或 never。"),
        why=("These seven words, in lower case, are all that the format defines.", "格式只定义了这七个小写单词。"),
        remedy=("Use one of them, or leave the tag out. --fix corrects letter case, and removes an empty tag.", "使用其中之一，或省略这个标签。--fix 可以更正大小写，并删除空标签。"),
        bad=_field("changefreq", "Weekly"), good=_field("changefreq", "weekly"),
        messages={
            "changefreq-invalid": ('changefreq "{value}" is not allowed. Use always, hourly, daily, weekly, monthly, yearly or never, or leave the tag out.{hint}',
                "changefreq 不能是“{value}”。请使用 always（随时）、hourly（每小时）、daily（每天）、weekly（每周）、monthly（每月）、yearly（每年）或 never（不再更新），或省略这个标签。{hint}"),
        }),
    "priority-invalid": Rule(
        "error", "shenma",
        summary=("priority is a decimal from 0.0 to 1.0. 1, .5 and 0.80 are fine.", "priority 必须是 0.0 到 1.0 之间的小数。1、.5 和 0.80 都可以。"),
        why=("The format defines no other values. A decimal comma comes from a generator that follows its machine's locale.", "格式没有定义其他取值。小数点变成逗号，通常是生成器跟随了系统的区域设置。"),
        remedy=("Write a number like 0.5, or leave the tag out. --fix corrects a decimal comma, and removes an empty tag.", "写成 0.5 这样的数，或省略这个标签。--fix 可以更正用作小数点的逗号，并删除空标签。"),
        bad=_field("priority", "1.5"), good=_field("priority", "0.5"),
        messages={
            "priority-invalid": ('priority "{value}" is not a number from 0.0 to 1.0. Write it like 0.5, or leave the tag out.',
                "priority“{value}”不是 0.0 到 1.0 之间的数。应形如 0.5，或省略这个标签。"),
        }),
    "index-lastmod-missing": Rule(
        "error", "shenma",
        summary=("Each entry of a top index, one that no other index lists, has a lastmod.", "顶层索引（未被其他索引列出的索引）的每个条目都必须有 lastmod。"),
        why=("Shenma requires it. Other engines do not, so many generators leave it out.", "这是神马的要求。其他搜索引擎不要求，所以许多生成器会省略它。"),
        remedy=("--fix copies the newest lastmod of the listed file. If that has none, let shenma-split write the index.", "--fix 会复制所列文件中最新的 lastmod。若该文件没有日期，可用 shenma-split 生成索引。"),
        bad=_TREE | {"sitemap.xml": _index("pages.xml", then="")}, good=_TREE,
        messages={
            "index-lastmod-missing": ('The entry for "{url}" has no <lastmod>, which {engine} requires in the top index. Run shenma-lint --fix, after each build if the index is generated: it copies the newest date of that file.',
                "“{url}”的条目缺少 <lastmod>，而{engine}要求顶层索引必须填写。请运行 shenma-lint --fix（索引若是生成的，每次构建后都要运行），它会填入该文件中最新的日期。"),
            "index-lastmod-missing.undated": ('The entry for "{url}" has no <lastmod>, which {engine} requires in the top index, and there is no date for --fix to copy. Give the pages dates (Hugo: date in front matter; Astro: sitemap({{ lastmod: new Date() }}); others: docs/generators.md), or let shenma-split write a dated index. By hand, add <lastmod>2024-03-09</lastmod> after </loc>, with the day on which that file last changed.',
                "“{url}”的条目缺少 <lastmod>，而{engine}要求顶层索引必须填写，也没有可供 --fix 复制的日期。请给页面加上日期（Hugo：在 front matter 中写 date；Astro：sitemap({{ lastmod: new Date() }})；其他见 docs/generators.zh-CN.md），或用 shenma-split 生成带日期的索引。手写的索引请在 </loc> 之后加上形如 <lastmod>2024-03-09</lastmod> 的一项，日期填该文件最后修改的那天。"),
        }),
    "index-lastmod-stale": Rule(
        "warning", "shenma",
        summary=("No entry of an index is dated more than two days before the newest plausible lastmod of its file.", "索引条目的日期不应比所列文件中最新的可信 lastmod 早两天以上。"),
        why=("A crawler goes by that date to decide whether to read the file again.", "爬虫根据这个日期决定是否重新读取该文件。"),
        remedy=("Write the index again whenever its files change. --fix copies the newest date.", "文件变化时请同时更新索引。--fix 会复制最新的日期。"),
        bad=_TREE | {"pages.xml": _field("lastmod", "2024-06-01")}, good=_TREE | {"pages.xml": _field("lastmod", "2024-03-09")},
        messages={
            "index-lastmod-stale": ('The entry for "{url}" is dated {date}, but that file has a page dated {newest}. Update the entry, as --fix does, or a crawler may not read the file again.',
                "“{url}”的条目日期是 {date}，而该文件中已有 {newest} 的页面。请更新条目的日期（--fix 可以做到），否则爬虫可能不再读取该文件。"),
        }),
    "index-too-deep": Rule(
        "error", "shenma",
        summary=("There are at most three layers: top index, middle index and standard file. Google allows two, and Baidu one.", "最多三层：顶层索引、中间索引和网址文件。Google 允许两层，百度只允许一层。"),
        why=("A crawler does not follow a longer chain, so it never sees the URLs at the end.", "爬虫不会跟随更长的链条，末端的网址也就不会被发现。"),
        remedy=("List the lowest files in a higher index, or flatten the tree with shenma-split.", "把最底层的文件直接列入上层索引，或用 shenma-split 将整棵树展平。"),
        bad={"sitemap.xml": _index("a.xml"), "a.xml": _index("b.xml"), "b.xml": _index("pages.xml"), "pages.xml": _GOOD},
        good={"sitemap.xml": _index("a.xml"), "a.xml": _index("pages.xml"), "pages.xml": _GOOD},
        messages={
            "index-too-deep": ("This entry lists another index, which makes at least {count:,} layers; {engine} allows {limit}, counting the URL files: {chain}. List that index's files directly.",
                "这个条目又列出了一个索引，总层数至少有 {count:,} 层，而{engine}最多允许 {limit} 层（含网址文件）：{chain}。请直接列出该索引中的文件。"),
            "index-too-deep.none": ("This is an index, and {engine} reads only files of URLs. Submit each listed file by itself.",
                "这是索引文件，而{engine}只读取网址文件。请分别提交其中列出的各个文件。"),
        }),
    "index-cycle": Rule(
        "error", "advice",
        summary=("No index lists itself or an index above it.", "索引不能列出自身或其上层索引。"),
        why=("The entry leads a crawler in circles, and often stands where a file of URLs was meant.", "这样的条目会让爬虫陷入循环，而且它本来多半是想指向网址文件。"),
        remedy=("Remove the entry, or give the index and the file of URLs different names.", "删除该条目，或让索引与网址文件使用不同的文件名。"),
        bad=_index("sitemap.xml"), good=_TREE,
        messages={
            "index-cycle": ('"{url}" leads back up to {path}, so a crawler goes in circles. Remove this entry.', "“{url}”又指回了上层的 {path}，爬虫会陷入循环。请删除该条目。"),
            "index-cycle.self": ('"{url}" is this index itself. List a file of URLs instead; the index may have overwritten one of the same name.',
                "“{url}”就是这个索引本身。请改为列出网址文件；同名的网址文件可能已被索引覆盖。"),
        }),
    "index-child-missing": Rule(
        "warning", "advice",
        summary=("There is a file on disk for each entry of an index.", "索引的每个条目在磁盘上都应有对应的文件。"),
        why=("A crawler would get a missing page. It is a warning because a server may make the file on request. In the hook it is an error if the commit deletes the file or leaves it unstaged.", "否则爬虫会遇到不存在的页面。由于文件可能由服务器动态生成，所以只是警告；在钩子中，若本次提交删除了该文件或漏加了它，则为错误。"),
        remedy=("Add the file or remove the entry. Set site-root if the file is elsewhere, or use --ignore-url if the server makes it.", "添加文件或删除条目。文件在别处时请设置 site-root；由服务器生成时可用 --ignore-url 忽略。"),
        bad=_index("pages.xml"), good=_TREE,
        messages={
            "index-child-missing": ('No file for "{url}": looked for {path}. Add the file or remove the entry, unless the server makes it on request. An index\'s files must share one folder and base path; state them with --site-root and --site-url if they lie elsewhere.{hint}',
                "找不到“{url}”对应的文件：已查找 {path}。若它不是由服务器动态生成的，请添加该文件或删除该条目。同一索引的文件必须对应同一个目录和基础路径；文件在别处时请用 --site-root 和 --site-url 指明。{hint}"),
            "index-child-missing.query": ('No file for "{url}": {path} is the same path without that query, so it is another document. If the server makes it on request, add the URL to ignore-url.',
                "找不到“{url}”对应的文件：{path} 不带这个查询参数，是另一份文档。若它由服务器动态生成，请把该网址加入 ignore-url。"),
            "index-child-missing.deleted": ('This commit deletes {path}, which the index still lists as "{url}". Remove the entry too, or keep the file.',
                "本次提交删除了 {path}，但索引中仍列有“{url}”。请同时删除该条目，或保留该文件。"),
            "index-child-missing.unstaged": ('{path} is listed as "{url}" and is on disk, but not in this commit. Run git add on it.',
                "{path} 已作为“{url}”列入索引，磁盘上也有，却不在本次提交中。请对它运行 git add。"),
        }),
    "page-missing": Rule(
        "warning", "advice",
        summary=("In a built site, each URL has a file, in exact letter case.", "在构建好的网站中，每个网址都应有对应的文件，且大小写完全一致。"),
        why=("A crawler gets a missing page. The rule is silent where the page's source (.md, .php), a _posts folder or a host's rewrite could still make it, and the report's last line then says so.", "否则爬虫会遇到不存在的页面。若有该页面的源文件（.md、.php）、_posts 目录或托管平台的重写规则，则不报告，并在报告的最后一行说明。"),
        remedy=("Build the site and its sitemap together. Rename a file whose case changed with git mv, and give a base path in one setting only.", "同时构建网站和站点地图。大小写变化的文件请用 git mv 改名；基础路径只在一处设置。"),
        bad={"sitemap.xml": _urls(f"{_SITE}/", f"{_SITE}/rice", f"{_SITE}/Tea")} | _PAGES, good={"sitemap.xml": _GOOD} | _PAGES, options="--site-root .",
        messages={
            "page-missing.gone": ('"{url}" has no page: nothing is at {path}. Correct the URL or take it out; if the sitemap is generated, build again from a clean folder. A page that the server makes on request belongs in ignore-url.',
                "“{url}”没有对应的页面：{path} 不存在。请更正或去掉该网址；站点地图若是生成的，请清空构建目录后重新生成。若页面由服务器动态生成，请把网址加入 ignore-url。"),
            "page-missing.near": ('"{url}" has no page, but {near} has nearly that name. If that page is meant, correct the URL; if not, take it out or, if the server makes the page on request, add it to ignore-url.',
                "“{url}”没有对应的页面，但有一个名称相近的 {near}。若指的就是它，请更正网址；否则请去掉该网址，或在页面由服务器动态生成时把网址加入 ignore-url。"),
            "page-missing.case": ('"{url}" has no page, only {path} in another letter case. Servers tell them apart, but on Windows and macOS git misses such a change: rename it with git mv (or delete the deploy folder, such as .deploy_git), or spell the URL as the file is.',
                "“{url}”没有对应的页面，只有大小写不同的 {path}。服务器区分大小写，而 git 在 Windows 和 macOS 上察觉不到这种改动：请用 git mv 改名（或删除 .deploy_git 等部署目录），或让网址与文件一致。"),
            "page-missing.slash": ('"{url}" ends in a slash, so servers such as GitHub Pages and nginx do not answer it with {path}. Drop the slash, or have the generator write a folder with an index.html.',
                "“{url}”以斜杠结尾，GitHub Pages、nginx 等服务器不会为它返回 {path}。请去掉末尾的斜杠，或让生成器输出带 index.html 的目录。"),
            "page-missing.deleted": ('"{url}" is still listed, but this commit deletes its page, {path}. Update the sitemap in the same commit.',
                "“{url}”仍在站点地图中，但本次提交删除了它的页面 {path}。请在同一次提交中更新站点地图。"),
            "page-missing.unstaged": ('"{url}" is listed and its page {path} is on disk, but not in this commit. Run git add on it.',
                "“{url}”已列入站点地图，页面 {path} 也在磁盘上，却不在本次提交中。请对它运行 git add。"),
            "page-missing.base-twice": ('"{url}" has the base path {base} twice, so it misses its page, {path}. The generator or its plugin adds the base to an address that already has it; give it in one place only, or use another plugin.',
                "“{url}”把基础路径 {base} 写了两遍，因此找不到页面 {path}。生成器或插件给已含基础路径的地址又加了一遍；请只在一处设置，或换用其他插件。"),
        }),
    "page-redirect": Rule(
        "warning", "advice",
        summary=("No listed page has a meta refresh to another page within a minute.", "列出的页面不应在一分钟内通过 meta refresh 跳转到其他页面。"),
        why=("An engine indexes the page that a redirect leads to, so the entry is wasted.", "搜索引擎收录的是跳转后的页面，这个条目不起作用。"),
        remedy=("List the target, and exclude aliases from the sitemap.", "列出跳转目标，并把别名页排除在站点地图之外。"),
        bad=_page('<meta http-equiv="refresh" content="0; url=/rice">'), good=_page(""), options="--site-root .",
        messages={
            "page-redirect": ('"{url}" only redirects: {path} has a meta refresh to "{detail}". List the page that it leads to instead.',
                "“{url}”只是跳转页：{path} 用 meta refresh 跳转到“{detail}”。请改为列出跳转后的页面。"),
        }),
    "page-noindex": Rule(
        "warning", "advice",
        summary=("No listed page says noindex or none to all robots or to a chosen engine's crawler.", "列出的页面不应对所有爬虫或所选搜索引擎的爬虫声明 noindex 或 none。"),
        why=("The sitemap asks for the page to be indexed, and the page refuses.", "站点地图请求收录该页面，页面自己却拒绝收录。"),
        remedy=("Exclude the page from the sitemap, or remove the tag.", "把该页面排除在站点地图之外，或删除该标签。"),
        bad=_page('<meta name="robots" content="noindex">'), good=_page(""), options="--site-root .",
        messages={
            "page-noindex": ('"{url}" is listed, but {path} says noindex to "{detail}". Leave the page out of the sitemap, or remove that meta tag if it should be found.',
                "“{url}”已列入站点地图，但 {path} 对“{detail}”声明了 noindex。请把该页面排除在站点地图之外；若希望被收录，请删除该 meta 标签。"),
        }),
    "page-canonical": Rule(
        "warning", "advice",
        summary=("No listed page names another page or host as canonical. Scheme, www., a final slash, .html and index.html make no difference, and a mobile host may name its desktop site.", "列出的页面不应把其他页面或域名指定为 canonical。协议、www.、末尾斜杠、.html 和 index.html 的差异不算在内，移动站也可以指向其桌面站。"),
        why=("An engine indexes the canonical URL instead. One link in a shared layout can hide a whole site behind its home page.", "搜索引擎会改为收录 canonical 网址。公共模板中的一个链接，就可能让整个网站只剩首页被收录。"),
        remedy=("Have each page name itself, or list only canonical URLs.", "让每个页面指向自身，或只列出 canonical 网址。"),
        bad=_page('<link rel="canonical" href="/">'), good=_page('<link rel="canonical" href="/tea">'), options="--site-root .",
        messages={
            "page-canonical.host": ('"{url}" will not be indexed itself, since {path} names "{detail}", on another host, as canonical. If both hosts are yours, use the same one in the pages and the sitemap.',
                "“{url}”本身不会被收录，因为 {path} 把另一个域名下的“{detail}”指定为 canonical。若两个域名都是你的，请让页面和站点地图使用同一个。"),
            "page-canonical": ('"{url}" will not be indexed itself, since {path} names "{detail}" as canonical. List that URL instead or, if the link was copied from another page or a layout, make it name this one.',
                "“{url}”本身不会被收录，因为 {path} 把“{detail}”指定为 canonical。请改为列出该网址；若这个链接是从其他页面或模板照搬来的，请改成指向本页。"),
        }),
    "robots-blocked": Rule(
        "warning", "advice",
        summary=("robots.txt allows each URL, an index's too, to each chosen engine's crawler.", "robots.txt 应允许所选搜索引擎的爬虫抓取每个网址，包括索引中的网址。"),
        why=("A crawler obeys robots.txt before any sitemap. Shenma's is Yisouspider, which lists of bad robots often shut out.", "爬虫先遵守 robots.txt，再看站点地图。神马的爬虫名为 Yisouspider，常被各种“垃圾爬虫名单”屏蔽。"),
        remedy=("Change the line that the message names, or exclude those pages from the sitemap.", "修改提示中指出的那一行，或把这些页面排除在站点地图之外。"),
        bad=_beside("robots.txt", "User-agent: Yisouspider\nDisallow: /"), good=_beside("robots.txt", "User-agent: *\nDisallow: /admin/"),
        messages={
            "robots-blocked": ('"{url}" is forbidden to {crawler} by {path}:{line}, "Disallow: {rule}". Leave such pages out of the sitemap, or change that line if they should be found.',
                "“{url}”被 {path}:{line} 的“Disallow: {rule}”禁止 {crawler} 抓取。请把这类页面排除在站点地图之外；若希望被收录，请修改该行。"),
        }),
    "robots-sitemap": Rule(
        "warning", "sitemaps.org",
        summary=("Each Sitemap line of robots.txt is a full public URL that the rules do not forbid and, in a built site, names a file that is there. One of them is on the site's own host.", "robots.txt 中的每个 Sitemap 行都应是完整的公开网址，且未被规则禁止；在构建好的网站中，对应的文件还应存在。其中至少有一行应在本站域名下。"),
        why=("That line is how a crawler finds a sitemap that nobody submitted.", "没有手动提交的站点地图，爬虫只能通过这一行发现。"),
        remedy=("Write the sitemap's whole public URL.", "写出站点地图完整的公开网址。"),
        bad=_beside("robots.txt", "Sitemap: /sitemap.xml"), good=_beside("robots.txt", f"Sitemap: {_SITE}/sitemap.xml"),
        messages={
            "robots-sitemap.relative": ('"{url}" is not a full URL, so crawlers ignore this line. Write it like Sitemap: https://m.example.com/sitemap.xml.',
                "“{url}”不是完整的网址，爬虫会忽略这一行。应形如 Sitemap: https://m.example.com/sitemap.xml。"),
            "robots-sitemap.local": ('"{url}" is on a local or sample host, where no crawler finds your sitemap. Write the site\'s public address.',
                "“{url}”使用的是本地地址或示例域名，爬虫在那里找不到你的站点地图。请写正式的网站地址。"),
            "robots-sitemap.foreign": ('"{url}" is on another host, and no Sitemap line is on {host}. Write the address of this site\'s own sitemap.',
                "“{url}”在另一个域名下，而且没有任何 Sitemap 行指向 {host}。请写上本站站点地图的地址。"),
            "robots-sitemap.forbidden": ('"{url}" is named here, but line {line}, "Disallow: {rule}", forbids it to {crawler}. Narrow that rule, or add an Allow line for the sitemap.',
                "这里给出了“{url}”，第 {line} 行的“Disallow: {rule}”却禁止 {crawler} 抓取它。请缩小该规则的范围，或为站点地图加一行 Allow。"),
            "robots-sitemap.missing": ('The built site has no file for "{url}". Name the sitemap that the build makes, or remove the line.',
                "构建好的网站中没有“{url}”对应的文件。请改为构建实际生成的站点地图，或删除这一行。"),
        }),
    "cname-mismatch": Rule(
        "warning", "advice",
        summary=("CNAME names the host that most URLs have, www. aside.", "CNAME 中的域名应与多数网址的域名一致（不计 www.）。"),
        why=("The site is served at the host in CNAME, so URLs on another one only redirect.", "网站实际使用 CNAME 中的域名，其他域名下的网址只会跳转。"),
        remedy=("Set the custom domain as the site's address in the generator.", "在生成器中把网站地址设为自定义域名。"),
        bad=_beside("CNAME", "tea.example.net"), good=_beside("CNAME", "m.example.com"),
        messages={
            "cname-mismatch": ("The URLs are on {host}, but {path} has the site served at {named}. Set that address in the generator, or correct CNAME; as it is, the URLs only redirect or lead elsewhere.",
                "网址都在 {host} 上，而 {path} 指定的域名是 {named}。请在生成器中改用该地址，或更正 CNAME；否则这些网址只会跳转或指向别处。"),
        }),
    "base-mismatch": Rule(
        "warning", "advice",
        summary=("The URLs of a built site have the base path at which its folder is served, as site-root, CNAME or the pages' links to styles and scripts show it.", "构建好的网站中，网址的基础路径应与网站目录实际所在的路径一致，后者依据 site-root、CNAME 或页面引用的样式和脚本判断。"),
        why=("With /docs/ left out, or /en/ or /public/ put in, every URL is dead though every page is there.", "漏了 /docs/，或多了 /en/、/public/，即使页面都在，每个网址也都打不开。"),
        remedy=("Correct the site's address in the generator: in VitePress, add base to sitemap.hostname; in Sphinx, set sitemap_url_scheme.", "更正生成器中的网站地址：VitePress 需在 sitemap.hostname 中带上 base；Sphinx 需设置 sitemap_url_scheme。"),
        bad={"sitemap.xml": _urls(f"{_SITE}/en/rice", f"{_SITE}/en/tea"), "CNAME": "m.example.com"} | _PAGES,
        good={"sitemap.xml": _urls(f"{_SITE}/rice", f"{_SITE}/tea"), "CNAME": "m.example.com"} | _PAGES,
        messages={
            "base-mismatch": ('The URLs put the pages of "{folder}" under {base}, but that folder is served at {served} ({evidence}), so they lead nowhere. Correct the site\'s address in the generator (VitePress: add base to sitemap.hostname; Sphinx: sitemap_url_scheme = "{{link}}").',
                '网址把目录“{folder}”中的页面放在了 {base} 之下，而该目录实际对应 {served}（{evidence}），因此这些网址都打不开。请更正生成器中的网站地址（VitePress：在 sitemap.hostname 中带上 base；Sphinx：sitemap_url_scheme = "{{link}}"）。'),
            "base-mismatch.site-root": ("by site-root and the path of site-url, which must state any base path", "依据是 site-root 和 site-url；网站若有基础路径，须写在 site-url 中"),
            "base-mismatch.cname": ("{path} gives it a host of its own", "{path} 为它指定了独立的域名"),
            "base-mismatch.link": ("{path} loads {link}; if your server maps that path itself, state --site-root", "{path} 引用了 {link}；若这个路径是服务器另行映射的，请用 --site-root 指明网站目录"),
        }),
    "extension-invalid": Rule(
        "error", "google",
        summary=("For Google: each image, video and xhtml:link URL is a full public one, and the namespaces of those extensions are exact.", "针对 Google：图片、视频和 xhtml:link 的网址必须是完整的公开网址，这些扩展的命名空间必须完全正确。"),
        why=("Google cannot fetch any other URL, and does not know a namespace that is spelt with https.", "其他网址 Google 无法抓取；写成 https 的命名空间它也不认识。"),
        remedy=("Put the site's address before each path, and copy the namespace exactly.", "在每个路径前加上网站地址，并原样照抄命名空间。"),
        bad=_link("zh", "/zh/tea"), good=_link("zh", f"{_SITE}/zh/tea"), options="--engine google",
        messages={
            "extension-invalid": ('The {name} URL "{url}" is not a full public one. It must start with http:// or https:// and a host that a crawler can reach.',
                "{name} 扩展中的“{url}”不是完整的公开网址。它必须以 http:// 或 https:// 开头，且域名能被爬虫访问。"),
            "extension-invalid.namespace": ('The namespace "{value}" must be exactly "{right}", or its tags are ignored. Correct that xmlns.',
                "命名空间“{value}”必须与“{right}”完全一致，否则其标签会被忽略。请更正对应的 xmlns。"),
        }),
    "hreflang-invalid": Rule(
        "warning", "google",
        summary=("For Google: hreflang is x-default, or an ISO 639-1 language with an optional script and region.", "针对 Google：hreflang 应是 x-default，或 ISO 639-1 语言代码加可选的文字和地区。"),
        why=("Google ignores a link with another code, such as cn, jp or zh_CN.", "使用 cn、jp、zh_CN 等其他代码的链接会被 Google 忽略。"),
        remedy=("Start with the language, not the country, and join the parts with hyphens.", "先写语言而不是国家，各部分之间用连字符连接。"),
        bad=_link("cn", f"{_SITE}/zh/tea"), good=_link("zh-CN", f"{_SITE}/zh/tea"), options="--engine google",
        messages={
            "hreflang-invalid": ('hreflang "{value}" is no language code. Write x-default, or a language with an optional script and region after hyphens, like zh, zh-CN or zh-Hant-TW.',
                "hreflang“{value}”不是语言代码。请写 x-default，或语言代码加可选的文字和地区，用连字符连接，如 zh、zh-CN、zh-Hant-TW。"),
        }),
}
# fmt: on
