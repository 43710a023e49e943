"""The catalogue of rules. Severities, `--explain`, docs/rules.md and SARIF's rule list all come from it."""
# ruff: noqa: E501

Text = tuple[str, str]  # English and Chinese
# The content of sitemap.xml, or of several files by name. `… × N` repeats the line above it N times, counting in {n}.
Example = str | dict[str, str]


class Rule:
    def __init__(
        self,
        level: str,
        source: str,
        *,
        checks: Text,
        why: Text,
        remedy: Text,
        bad: Example,
        good: Example,
        options: str = "",
    ) -> None:
        self.level = level
        self.source = source
        self.checks = checks
        self.why = why
        self.remedy = remedy
        self.bad = bad
        self.good = good
        self.options = options  # that the examples need


_SITE = "https://m.example.com"


def _urls(*locs: str, then: str = "") -> str:
    return "<urlset>\n" + "".join(f"  <url><loc>{loc}</loc>{then}</url>\n" for loc in locs) + "</urlset>"


def _field(name: str, value: str) -> str:
    return _urls(f"{_SITE}/tea", then=f"<{name}>{value}</{name}>")


def _index(name: str, then: str = "<lastmod>2024-03-09</lastmod>") -> str:
    return f"<sitemapindex>\n  <sitemap><loc>{_SITE}/{name}</loc>{then}</sitemap>\n</sitemapindex>"


def _repeated(line: str, times: int) -> str:
    return f"<urlset>\n  <url><loc>{_SITE}/tea</loc></url>\n  {line}\n  … × {times:,}\n</urlset>"


_GOOD = _urls(f"{_SITE}/tea")
_TREE = {"sitemap.xml": _index("pages.xml"), "pages.xml": _GOOD}
_NUMBERED = f"<url><loc>{_SITE}/tea/{{n}}</loc></url>"

# fmt: off
RULES = {
    "encoding": Rule(
        "error", "shenma",
        checks=("The file is UTF-8, and is not marked as anything else. A UTF-8 BOM is fine.", "文件必须是 UTF-8，且没有标成其他编码。可以带 UTF-8 BOM。"),
        why=("A crawler reads the file as UTF-8, so other encodings give garbled URLs or no URLs at all.", "爬虫按 UTF-8 读取文件，其他编码会导致网址乱码，甚至整个文件无法读取。"),
        remedy=("Save the file as UTF-8 and label it so. --fix converts a file whose BOM or label leaves no doubt.", "把文件存为 UTF-8 并如实声明。BOM 或声明没有歧义时，--fix 可以自动转换。"),
        bad=f'<?xml version="1.0" encoding="GBK"?>\n{_GOOD}', good=f'<?xml version="1.0" encoding="UTF-8"?>\n{_GOOD}'),
    "gzip": Rule(
        "error", "sitemaps.org",
        checks=("A .gz file is whole gzip, packed once, and no other file is gzip.", ".gz 文件必须是完整且只压缩过一次的 gzip，其他文件不能是 gzip。"),
        why=("A crawler that cannot unpack the file gets nothing from it.", "爬虫无法解压文件，就读不到任何内容。"),
        remedy=("Make the name and the content agree, and generate a damaged file again.", "让文件名与内容一致；文件损坏时请重新生成。"),
        bad={"sitemap.xml.gz": _GOOD}, good=_GOOD),
    "file-size": Rule(
        "error", "sitemaps.org",
        checks=("The file has at most 52,428,800 bytes unpacked (for Baidu, 10,485,760).", "文件解压后不超过 52,428,800 字节（百度为 10,485,760 字节）。"),
        why=("Crawlers refuse larger files. Shenma states no size, so the one of sitemaps.org applies.", "爬虫会拒绝更大的文件。神马没有规定大小，因此采用 sitemaps.org 的上限。"),
        remedy=("Have the generator write smaller files, or run shenma-split.", "让生成程序输出较小的文件，或使用 shenma-split。"),
        bad=_repeated("<!-- a note of forty bytes a line -->", 1_400_000), good=_GOOD),
    "xml-syntax": Rule(
        "error", "sitemaps.org",
        checks=("The file is well-formed XML, nested at most 64 deep.", "文件必须是格式正确的 XML，嵌套不超过 64 层。"),
        why=("One bare & or a blank first line makes an XML parser reject the whole file.", "一个未转义的 & 或开头的一个空行，就会让 XML 解析器拒绝整个文件。"),
        remedy=("Mend the cause that the message names, in the template if there is one. --fix escapes bare ampersands and removes white space before the declaration.", "按提示消除原因；若文件由模板生成，请修改模板。--fix 可以转义 &，并删除声明之前的空白。"),
        bad=_urls(f"{_SITE}/list?kind=tea&page=2"), good=_urls(f"{_SITE}/list?kind=tea&amp;page=2")),
    "doctype": Rule(
        "error", "advice",
        checks=("The file has no DTD.", "文件不能含有 DTD。"),
        why=("A DTD can make a parser fetch files or expand text without end, so safe parsers refuse it. Nothing in it is expanded or fetched here.", "DTD 能让解析器读取外部文件或无限展开文本，因此安全的解析器会拒绝它。本工具不会展开或获取其中的任何内容。"),
        remedy=("Remove the DOCTYPE, and write out any entity that it defined.", "删除 DOCTYPE，并把其中定义的实体改为实际内容。"),
        bad=f"<!DOCTYPE urlset>\n{_GOOD}", good=_GOOD),
    "root": Rule(
        "error", "shenma",
        checks=("The file is a urlset or a sitemapindex: not empty, an HTML page, a feed or a text list.", "文件必须是 urlset 或 sitemapindex，不能是空文件、HTML 页面、订阅源或纯文本列表。"),
        why=("Shenma takes these two formats only. Baidu also takes text, and Google text and feeds; for them those files are skipped.", "神马只接受这两种格式。百度还接受纯文本，Google 还接受纯文本和订阅源；选用它们时会跳过这些文件。"),
        remedy=("Generate a real sitemap, or --exclude a file that is not meant as one.", "生成真正的站点地图；若该文件本就不是站点地图，可用 --exclude 排除。"),
        bad="<!doctype html>\n<title>404</title>", good=_GOOD),
    "namespace": Rule(
        "warning", "sitemaps.org",
        checks=("The namespace, if there is one, is exactly that of sitemaps.org. For Google it is required, and this is an error.", "如果声明了命名空间，必须与 sitemaps.org 的完全一致。Google 要求必须声明，此时本规则为错误。"),
        why=("A namespace is a name, not a link: with https:// it is another name. Shenma's own examples have none.", "命名空间是名称而不是链接，改成 https:// 就成了另一个名称。神马官方示例没有命名空间。"),
        remedy=("Write the namespace as in the good example. --fix does.", "按正确示例书写命名空间。--fix 可以自动更正。"),
        bad=_GOOD.replace("<urlset>", '<urlset xmlns="https://www.sitemaps.org/schemas/sitemap/0.9">'),
        good=_GOOD.replace("<urlset>", '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">')),
    "empty": Rule(
        "error", "sitemaps.org",
        checks=("The file has at least one entry.", "文件至少要有一个条目。"),
        why=("The schema requires one, and an empty sitemap usually means that the generator found no pages.", "规范要求至少有一个条目；空的站点地图通常说明生成程序没有找到页面。"),
        remedy=("Check the generator's settings (MkDocs needs site_url), or delete the file.", "检查生成程序的设置（MkDocs 需要 site_url），或删除该文件。"),
        bad=_urls(), good=_GOOD),
    "too-many-entries": Rule(
        "error", "shenma",
        checks=("A file has at most 10,000 URLs (for Baidu and Google, 50,000), and an index at most 50,000 entries.", "每个文件最多 10,000 个网址（百度和 Google 为 50,000 个），每个索引最多 50,000 个条目。"),
        why=("Most generators split at 45,000 URLs or never, which suits Google but not Shenma. The index limit is that of sitemaps.org.", "多数生成程序到 45,000 个网址才拆分，或根本不拆分，这适合 Google 却不适合神马。索引的上限来自 sitemaps.org。"),
        remedy=("Lower the generator's URLs per file, or run shenma-split after each build.", "调低生成程序的单文件网址数，或在每次构建后运行 shenma-split。"),
        bad=_repeated(_NUMBERED, 10_000), good=_repeated(_NUMBERED, 9_999)),
    "element-misplaced": Rule(
        "error", "sitemaps.org",
        checks=("Each sitemap tag stands under its own parent, once in an entry. Fields hold only text, and nothing else holds text.", "站点地图标签必须位于正确的父标签之下，且在一个条目中只出现一次。字段中只能有文本，其他位置不能有文本。"),
        why=("A crawler cannot tell which page a misplaced value belongs to.", "位置不对时，爬虫无法判断这个值属于哪个页面。"),
        remedy=("Move the tag into its entry, or remove it.", "把标签移入所属的条目，或将其删除。"),
        bad=_GOOD.replace("</url>", "</url><priority>0.5</priority>"), good=_field("priority", "0.5")),
    "element-unknown": Rule(
        "warning", "sitemaps.org",
        checks=("No unknown tag is in the sitemap's own namespace. Other namespaces and Baidu's data block are fine.", "站点地图自身的命名空间中不能有未知标签。其他命名空间和百度的 data 块不受限制。"),
        why=("It is usually a misspelt field, and crawlers ignore its value.", "这通常是拼错的字段，爬虫会忽略它的值。"),
        remedy=("Correct the spelling, or give an extension its prefix.", "更正拼写，或给扩展标签加上前缀。"),
        bad=_field("lastmode", "2024-03-09"), good=_field("lastmod", "2024-03-09")),
    "loc-missing": Rule(
        "error", "shenma",
        checks=("Each entry has a loc that is not empty.", "每个条目都必须有非空的 loc。"),
        why=("loc is the one required field: without it the entry names nothing.", "loc 是唯一的必填字段，没有它，条目就不指向任何页面。"),
        remedy=("Add the page's full URL, or remove the entry.", "填入页面的完整网址，或删除该条目。"),
        bad=_urls(""), good=_GOOD),
    "loc-invalid": Rule(
        "error", "sitemaps.org",
        checks=("loc is a full http or https URL, with a valid host and port, and no white space, backslash or stray %.", "loc 必须是完整的 http 或 https 网址，域名和端口有效，且不含空白、反斜杠或多余的 %。"),
        why=("A crawler cannot fetch anything else. The usual cause is a generator that does not know the site's address.", "否则爬虫无法抓取。最常见的原因是生成程序不知道网站地址。"),
        remedy=("Set the address: baseURL in Hugo, site_url in MkDocs, url in Hexo and Jekyll. --fix encodes spaces and, with --site-url, completes a path.", "设置网站地址：Hugo 的 baseURL、MkDocs 的 site_url、Hexo 和 Jekyll 的 url。--fix 可以编码空格，配合 --site-url 还能补全路径。"),
        bad=_urls("/tea"), good=_GOOD),
    "loc-too-long": Rule(
        "error", "shenma",
        checks=("loc has at most 256 bytes of UTF-8 (for Google, 2,047 characters).", "loc 按 UTF-8 计不超过 256 字节（Google 为 2,047 个字符）。"),
        why=("An encoded Chinese character takes nine bytes, so a title of some 26 characters in the path passes the limit.", "每个汉字编码后占 9 字节，路径中的标题达到 26 个字左右就会超限。"),
        remedy=("Give the page a short slug. For a URL that is already published, use --ignore-url.", "为页面设置简短的别名。已经发布的网址可用 --ignore-url 忽略。"),
        bad=_urls(f"{_SITE}/{'%E8%8C%B6' * 27}"), good=_GOOD),
    "loc-local-host": Rule(
        "error", "advice",
        checks=("The host is public: not localhost, .local, .localhost, a name without a dot, or a loopback, private or unspecified address.", "域名必须是公开的：不能是 localhost、.local、.localhost、不含点的主机名，或回环、内网、未指定地址。"),
        why=("No crawler can reach such a host. The file usually comes from a preview server.", "爬虫无法访问这类地址。这样的文件通常来自本地预览。"),
        remedy=("Commit the output of the real build, not that of jekyll serve or hugo server.", "提交正式构建的输出，而不是 jekyll serve 或 hugo server 的输出。"),
        bad=_urls("http://localhost:4000/tea"), good=_GOOD),
    "loc-off-site": Rule(
        "error", "sitemaps.org",
        checks=("With site-url set, each URL is at or under it.", "设置了 site-url 时，每个网址都必须在其之下。"),
        why=("A sitemap speaks only for its own site, and crawlers drop other URLs.", "站点地图只对本站有效，爬虫会丢弃其他网址。"),
        remedy=("Make the generator's address and site-url agree, in scheme and www too.", "让生成程序中的地址与 site-url 一致，包括协议和 www。"),
        bad=_urls("https://www.example.net/tea"), good=_GOOD, options=f"--site-url {_SITE}"),
    "loc-mixed-sites": Rule(
        "warning", "sitemaps.org",
        checks=("Without site-url, all URLs have the file's most common scheme, host and port.", "未设置 site-url 时，所有网址的协议、域名和端口应与文件中的多数网址一致。"),
        why=("To a crawler, http and https, or www and no www, are different sites.", "在爬虫看来，http 与 https、带 www 与不带 www 都是不同的站点。"),
        remedy=("Use one address throughout, and give each site its own sitemap.", "统一使用一个地址，并为每个站点单独生成站点地图。"),
        bad=_urls(f"{_SITE}/tea", "http://m.example.com/rice"), good=_urls(f"{_SITE}/tea", f"{_SITE}/rice")),
    "loc-placeholder": Rule(
        "warning", "advice",
        checks=("No URL has a generator's sample host, or an unfilled segment such as [slug], :id, {{x}} or undefined.", "网址不能使用生成程序的示例域名，也不能含有 [slug]、:id、{{x}}、undefined 等未替换的路径段。"),
        why=("Such URLs look valid, but lead to no page of yours.", "这类网址看似有效，却不指向你的任何页面。"),
        remedy=("Set the site's address, and exclude route patterns from the sitemap.", "设置网站地址，并把路由模板排除在站点地图之外。"),
        bad=_urls("http://yoursite.com/tea"), good=_GOOD),
    "loc-non-ascii": Rule(
        "warning", "sitemaps.org",
        checks=("loc has no raw non-ASCII characters.", "loc 不应含有未编码的非 ASCII 字符。"),
        why=("The protocol asks for percent-encoded URLs, and crawlers differ in what they make of others.", "协议要求对网址进行百分号编码；各爬虫对未编码网址的处理并不一致。"),
        remedy=("Have the generator encode its URLs. --fix does, where the result stays within the length limit.", "让生成程序对网址编码。编码后不超过长度上限时，--fix 可以自动处理。"),
        bad=_urls(f"{_SITE}/茶"), good=_urls(f"{_SITE}/%E8%8C%B6")),
    "loc-double-encoded": Rule(
        "warning", "advice",
        checks=("No path has UTF-8 that is percent-encoded twice.", "路径中不应有被百分号编码了两次的 UTF-8 字符。"),
        why=("The server decodes once, and then looks for a page with percent signs in its name.", "服务器只解码一次，于是会去找名称中带百分号的页面。"),
        remedy=("Remove one of the two encoding steps from the template or plugin.", "在模板或插件中去掉其中一次编码。"),
        bad=_urls(f"{_SITE}/%25E8%258C%25B6"), good=_urls(f"{_SITE}/%E8%8C%B6")),
    "loc-double-slash": Rule(
        "warning", "advice",
        checks=("No path has //, other than in an embedded URL.", "路径中不应有 //，内嵌的网址除外。"),
        why=("It comes when the site's address and the path both bring a slash, and gives a missing page or a second URL for one page.", "网站地址和路径各带一个斜杠时就会出现，结果是页面不存在，或同一页面有两个网址。"),
        remedy=("Drop the slash at the end of the site's address in the generator.", "去掉生成程序中网站地址末尾的斜杠。"),
        bad=_urls(f"{_SITE}//tea"), good=_GOOD),
    "loc-fragment": Rule(
        "warning", "advice",
        checks=("No URL has a #fragment.", "网址不应含有 # 片段。"),
        why=("Crawlers drop everything from the # on, so the entry names another URL than it seems to.", "爬虫会丢弃 # 及其后的内容，条目实际指向的是另一个网址。"),
        remedy=("List the page without the fragment. Write a # that is part of a name as %23.", "去掉片段，只列出页面。名称中的 # 应写成 %23。"),
        bad=_urls(f"{_SITE}/tea#green"), good=_GOOD),
    "loc-duplicate": Rule(
        "warning", "advice",
        checks=("Each URL is listed once in its file, and once in the standard files under one top index.", "每个网址在同一文件中、以及同一顶层索引下的各网址文件中，只应出现一次。"),
        why=("Repeats use up the file's count, and may give one page two dates.", "重复的网址会占用条数，还可能让同一页面有两个不同的日期。"),
        remedy=("Find what lists the page twice. --fix drops an entry that is identical to an earlier one of the same file.", "找出重复列出页面的原因。--fix 会删除与同一文件中先前条目完全相同的条目。"),
        bad=_urls(f"{_SITE}/tea", f"{_SITE}/tea"), good=_GOOD),
    "lastmod-invalid": Rule(
        "error", "shenma",
        checks=("lastmod is a real date in W3C Datetime, XSD date or dateTime, or YYYY-MM-DD hh:mm:ss. For Google, a time needs a zone.", "lastmod 必须是真实的日期，格式为 W3C Datetime、XSD date 或 dateTime，或 YYYY-MM-DD hh:mm:ss。Google 要求时间带时区。"),
        why=("A crawler that cannot read the date cannot tell that the page has changed.", "爬虫读不懂日期，就无法得知页面已经更新。"),
        remedy=("Write 2024-03-09 or 2024-03-09T08:30:00+08:00. --fix respells year-first dates and +0800, and removes an empty tag.", "写成 2024-03-09 或 2024-03-09T08:30:00+08:00。--fix 可以改写年份在前的日期和 +0800，并删除空标签。"),
        bad=_field("lastmod", "2024/3/9"), good=_field("lastmod", "2024-03-09")),
    "lastmod-implausible": Rule(
        "warning", "advice",
        checks=("lastmod is not before 1991, nor more than a day ahead.", "lastmod 不应早于 1991 年，也不应比现在晚一天以上。"),
        why=("1970 and 0001 are what an unset date prints as, and crawlers stop trusting dates that cannot be true.", "未设置的日期常被输出为 1970 年或 0001 年；日期明显不实时，爬虫将不再信任它。"),
        remedy=("Give the page its real date, or leave lastmod out.", "为页面填写真实日期，或省略 lastmod。"),
        bad=_field("lastmod", "1970-01-01"), good=_field("lastmod", "2024-03-09")),
    "changefreq-invalid": Rule(
        "error", "shenma",
        checks=("changefreq is exactly always, hourly, daily, weekly, monthly, yearly or never.", "changefreq 只能是 always、hourly、daily、weekly、monthly、yearly 或 never。"),
        why=("These seven words, in lower case, are all that the format defines.", "格式只定义了这七个小写单词。"),
        remedy=("Use one of them, or leave the tag out. --fix corrects letter case, and removes an empty tag.", "使用其中之一，或省略这个标签。--fix 可以更正大小写，并删除空标签。"),
        bad=_field("changefreq", "Weekly"), good=_field("changefreq", "weekly")),
    "priority-invalid": Rule(
        "error", "shenma",
        checks=("priority is a decimal from 0.0 to 1.0. 1, .5 and 0.80 are fine.", "priority 必须是 0.0 到 1.0 之间的小数。1、.5 和 0.80 都可以。"),
        why=("The format defines no other values. A decimal comma comes from a generator that follows its machine's locale.", "格式没有定义其他取值。小数点变成逗号，通常是生成程序跟随了系统的区域设置。"),
        remedy=("Write a number like 0.5, or leave the tag out. --fix corrects a decimal comma, and removes an empty tag.", "写成 0.5 这样的数，或省略这个标签。--fix 可以更正用作小数点的逗号，并删除空标签。"),
        bad=_field("priority", "1.5"), good=_field("priority", "0.5")),
    "index-lastmod-missing": Rule(
        "error", "shenma",
        checks=("Each entry of a top index, one that no other index lists, has a lastmod.", "顶层索引（未被其他索引列出的索引）的每个条目都必须有 lastmod。"),
        why=("Shenma requires it. Other engines do not, so many generators leave it out.", "这是神马的要求。其他搜索引擎不要求，所以许多生成程序会省略它。"),
        remedy=("--fix copies the newest lastmod of the listed file. If that has none, let shenma-split write the index.", "--fix 会复制所列文件中最新的 lastmod。若该文件没有日期，可用 shenma-split 生成索引。"),
        bad=_TREE | {"sitemap.xml": _index("pages.xml", then="")}, good=_TREE),
    "index-too-deep": Rule(
        "error", "shenma",
        checks=("There are at most three layers: top index, middle index and standard file. Google allows two, and Baidu one.", "最多三层：顶层索引、中间索引和网址文件。Google 允许两层，百度只允许一层。"),
        why=("A crawler does not follow a longer chain, so it never sees the URLs at the end.", "爬虫不会跟随更长的链条，末端的网址也就不会被发现。"),
        remedy=("List the lowest files in a higher index, or flatten the tree with shenma-split.", "把最底层的文件直接列入上层索引，或用 shenma-split 将整棵树展平。"),
        bad={"sitemap.xml": _index("a.xml"), "a.xml": _index("b.xml"), "b.xml": _index("pages.xml"), "pages.xml": _GOOD},
        good={"sitemap.xml": _index("a.xml"), "a.xml": _index("pages.xml"), "pages.xml": _GOOD}),
    "index-cycle": Rule(
        "error", "advice",
        checks=("No index lists itself or an index above it.", "索引不能列出自身或其上层索引。"),
        why=("The entry leads a crawler in circles, and often stands where a file of URLs was meant.", "这样的条目会让爬虫陷入循环，而且它本来多半是想指向网址文件。"),
        remedy=("Remove the entry, or give the index and the file of URLs different names.", "删除该条目，或让索引与网址文件使用不同的文件名。"),
        bad=_index("sitemap.xml"), good=_TREE),
    "index-child-missing": Rule(
        "warning", "advice",
        checks=("There is a file on disk for each entry of an index.", "索引的每个条目在磁盘上都应有对应的文件。"),
        why=("A crawler would get a missing page. It is only a warning because a server may make the file on request.", "否则爬虫会遇到不存在的页面。由于文件可能由服务器动态生成，所以只是警告。"),
        remedy=("Add the file or remove the entry. Set site-root if the file is elsewhere, or use --ignore-url if the server makes it.", "添加文件或删除条目。文件在别处时请设置 site-root；由服务器生成时可用 --ignore-url 忽略。"),
        bad=_index("pages.xml"), good=_TREE),
}
# fmt: on
