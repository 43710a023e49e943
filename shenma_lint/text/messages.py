"""Every message, in English and Simplified Chinese.

A finding says what was found, what is allowed and what to change, to someone who does not know XML.
"""
# ruff: noqa: E501

# fmt: off
MESSAGES: dict[str, tuple[str, str]] = {
    "nothing": ("", ""),
    "did-you-mean": (' Did you mean "{name}"?', "是不是想写“{name}”？"),

    # Reading a file
    "encoding.other": (
        "The file is marked as {name}, but a sitemap must be UTF-8. Save it as UTF-8, and label it so in its first line.",
        "文件标明的编码是 {name}，但站点地图必须是 UTF-8。请另存为 UTF-8，并同时修改首行的编码声明。"),
    "encoding.mislabelled": (
        'The file is labelled {name}, but its bytes also read as UTF-8, and differently. A sitemap must be UTF-8: if the text looks right as UTF-8, write encoding="UTF-8"; if not, convert the file.',
        '文件声明的编码是 {name}，但内容也能按 UTF-8 读出，且两种读法不同。站点地图必须是 UTF-8：若按 UTF-8 显示正常，请改为 encoding="UTF-8"；否则请转换编码。'),
    "encoding.undecodable": (
        "The file is marked as {name} and cannot be read as that, so it was not checked further. A sitemap must be UTF-8: save and label it so.",
        "文件标明的编码是 {name}，却无法按该编码读取，其余内容未作检查。站点地图必须是 UTF-8，请按 UTF-8 保存并声明。"),
    "encoding.bytes": (
        "The text here is not UTF-8 (Chinese Windows often saves GBK), so the file was not checked further. Save it as UTF-8.",
        "此处的内容不是 UTF-8（中文 Windows 常存为 GBK），其余内容未作检查。请另存为 UTF-8。"),
    "encoding.cut": (
        "The file ends in the middle of a UTF-8 character, so it was probably cut short. Generate it again.",
        "文件在一个 UTF-8 字符的中间结束，很可能被截断了。请重新生成。"),
    "encoding.nul": (
        "The file starts with a zero byte, as UTF-16 and binary files do. A sitemap must be UTF-8 text.",
        "文件开头有零字节，像是 UTF-16 或二进制文件。站点地图必须是 UTF-8 文本。"),
    "gzip.not-packed": (
        "The name ends in .gz, but the file is not gzip. Compress it, or drop .gz from the name.",
        "文件名以 .gz 结尾，内容却不是 gzip。请压缩该文件，或去掉文件名中的 .gz。"),
    "gzip.plain-name": (
        "The file is gzip, but its name does not end in .gz. Add .gz to the name, or unpack it.",
        "文件内容是 gzip，文件名却不以 .gz 结尾。请加上 .gz，或解压该文件。"),
    "gzip.twice": (
        "The file was compressed twice, and crawlers unpack only once. Compress it once.",
        "文件被压缩了两次，而爬虫只解压一次。请只压缩一次。"),
    "gzip.cut": (
        "The gzip data is cut short. Generate the file again, and let the generator finish writing.",
        "gzip 数据不完整。请重新生成，并等待生成程序写完。"),
    "gzip.corrupt": (
        "The gzip data is corrupt. Generate the file again, and make sure that git treats .gz as binary.",
        "gzip 数据已损坏。请重新生成，并确认 git 把 .gz 当作二进制文件。"),
    "gzip.members": (
        "The file is more than {limit:,} gzip pieces joined together. Compress it in one go.",
        "文件由超过 {limit:,} 段 gzip 数据拼接而成。请一次性压缩。"),
    "file-size": (
        "The file has {size:,} bytes; the limit for {engine} is {limit:,}. Split it into smaller files.",
        "文件有 {size:,} 字节，{engine}的上限是 {limit:,} 字节。请拆分成较小的文件。"),
    "file-size.packed": (
        "Unpacked, the file passes {limit:,} bytes, the limit for {engine}. Split it into smaller files.",
        "文件解压后超过了{engine}的上限 {limit:,} 字节。请拆分成较小的文件。"),
    "doctype": (
        "The file has a <!DOCTYPE>. A sitemap needs none and safe parsers refuse it, so it was not read. Remove it.",
        "文件含有 <!DOCTYPE>。站点地图不需要它，安全的解析器也会拒绝它，因此未继续读取。请删除。"),
    "root.empty": (
        "The file is empty. A sitemap holds <urlset> or <sitemapindex>; check that the generator ran.",
        "文件是空的。站点地图应包含 <urlset> 或 <sitemapindex>，请确认生成程序已正常运行。"),
    "root.html": (
        "This is an HTML page, perhaps a saved error page. A sitemap starts with <urlset> or <sitemapindex>; generate it again.",
        "这是一个 HTML 页面，可能是误存的错误页。站点地图应以 <urlset> 或 <sitemapindex> 开头，请重新生成。"),
    "root.feed": (
        "This is an RSS or Atom feed, which {engine} does not take as a sitemap. Generate a <urlset> file instead.",
        "这是 RSS 或 Atom 订阅源，{engine}不把它当作站点地图。请改为生成 <urlset> 文件。"),
    "root.text": (
        "This is a text file, which {engine} does not take as a sitemap. Generate a <urlset> file instead.",
        "这是纯文本文件，{engine}不把它当作站点地图。请改为生成 <urlset> 文件。"),
    "root.other": (
        "The outermost tag is <{tag}>; it must be <urlset> or <sitemapindex>, in lower case.{hint}",
        "最外层标签是 <{tag}>，必须是小写的 <urlset> 或 <sitemapindex>。{hint}"),
    "root.listed": (
        "An index lists this file, but it is XML of another kind. List only <urlset> and <sitemapindex> files.",
        "索引列出了这个文件，但它是其他类型的 XML。索引只能列出 <urlset> 或 <sitemapindex> 文件。"),
    "xml-syntax.ampersand": (
        'A bare & in "{text}" makes the whole file unreadable. Write it as &amp;, or have the generator escape its URLs.',
        "“{text}”中未转义的 & 使整个文件无法解析。请写成 &amp;，或让生成程序转义网址。"),
    "xml-syntax.entity": (
        "XML does not know the HTML entity {text}. Write the character itself or, if the & is meant as it stands, &amp;.",
        "XML 不认识 HTML 实体 {text}。请直接写出该字符；若这里就是 & 本身，请写成 &amp;。"),
    "xml-syntax.blank-start": (
        "A blank line or space comes before the <?xml declaration, which must be the very first thing in the file. Remove it; a template or PHP file usually prints it.",
        "<?xml 声明之前有空行或空格，而声明必须位于文件最开头。请删除；它通常来自模板或 PHP 文件。"),
    "xml-syntax.text-before": (
        '"{text}" comes before the <?xml declaration, which must be the very first thing in the file. Remove it.',
        "<?xml 声明之前有“{text}”，而声明必须位于文件最开头。请删除。"),
    "xml-syntax.escaped-declaration": (
        "The declaration starts with an escaped < instead of <?xml. Have the template print it unescaped (in Hugo, with safeHTML).",
        "声明开头的 < 被转义了，应为 <?xml。请让模板原样输出（Hugo 中使用 safeHTML）。"),
    "xml-syntax.second-declaration": (
        "An <?xml declaration stands inside the file, as when two files are joined. Only one is allowed, at the very start.",
        "文件中间出现了 <?xml 声明，像是两个文件被拼在了一起。声明只能有一个，且必须位于最开头。"),
    "xml-syntax.declaration": (
        'The declaration is misspelt. It should read <?xml version="1.0" encoding="UTF-8"?>, in lower case and with straight quotes.',
        '声明写法有误。应为 <?xml version="1.0" encoding="UTF-8"?>，注意使用小写和半角引号。'),
    "xml-syntax.prefix": (
        'The prefix "{text}" is not declared. Add its xmlns:{text}="…" to the outermost tag.',
        '前缀“{text}”没有声明。请在最外层标签上添加对应的 xmlns:{text}="…"。'),
    "xml-syntax.control": (
        'XML does not allow the control character "{text}". Remove it from the title or name that it came from.',
        "XML 不允许控制字符“{text}”。请从它所在的标题或名称中删除。"),
    "xml-syntax.conflict": (
        "A git merge conflict marker is still in the file. Resolve the conflict, or generate the file again.",
        "文件中残留着 git 合并冲突标记。请解决冲突，或重新生成文件。"),
    "xml-syntax.cut": (
        "The file ends while <{tag}> is still open, so it was probably cut short. Generate it again.",
        "文件结束时 <{tag}> 尚未闭合，很可能被截断了。请重新生成。"),
    "xml-syntax.no-root": (
        "The file ends in the middle of a tag, or before its content starts, so it was probably cut short. Generate it again.",
        "文件在标签中间或正文开始之前就结束了，很可能被截断了。请重新生成。"),
    "xml-syntax.open-comment": (
        "This comment never ends. Close it with -->.",
        "这段注释没有结束。请用 --> 闭合。"),
    "xml-syntax.mismatch": (
        "</{text}> comes while <{tag}> is still open. Each tag must be closed in turn, spelt exactly as it was opened.",
        "<{tag}> 尚未闭合就出现了 </{text}>。标签必须依次闭合，且拼写与开始标签完全一致。"),
    "xml-syntax.after-root": (
        '"{text}" follows the last closing tag, where only comments may stand. Remove it.',
        "最后的闭合标签之后还有“{text}”，而那里只允许注释。请删除。"),
    "xml-syntax.other": (
        'The file stops being XML at "{text}" ({reason}). Look for a stray <, a missing > or a missing or curly quote.',
        "从“{text}”起不再是合法的 XML（{reason}）。请检查是否有多余的 <、缺少的 >，或引号缺失、误用了全角引号。"),
    "xml-syntax.not-a-sitemap": (
        "The file is not well-formed XML and has no sitemap tags. Generate it again, or check that it is the right file.",
        "文件不是格式正确的 XML，也没有站点地图标签。请重新生成，或确认没有弄错文件。"),
    "xml-syntax.deep": (
        "Tags are nested more than {limit} deep, where a sitemap needs three or four. Look for tags that are never closed.",
        "标签嵌套超过了 {limit} 层，而站点地图只需要三四层。请检查是否有未闭合的标签。"),
    "xml-syntax.attributes": (
        "This tag has more than {limit:,} attributes, where a sitemap needs a few. Generate the file again.",
        "这个标签的属性超过了 {limit:,} 个，而站点地图只需要几个。请重新生成文件。"),
    "xml-syntax.long-namespace": (
        "An xmlns value in this tag is longer than {limit} characters, which no sitemap namespace is. Correct it.",
        "这个标签的 xmlns 值超过了 {limit} 个字符，站点地图的命名空间不会这么长。请更正。"),

    # Structure
    "namespace": (
        'The namespace is "{value}"; it must be exactly "{right}". Correct xmlns in this tag.',
        "命名空间是“{value}”，必须与“{right}”完全一致。请更正这个标签的 xmlns。"),
    "namespace.none": (
        'There is no namespace, and {engine} requires one. Add xmlns="{right}" to this tag.',
        '没有命名空间，而{engine}要求必须有。请在这个标签上添加 xmlns="{right}"。'),
    "empty": (
        "<{root}> has no <{entry}>, and needs at least one. Check the generator's settings, or delete the file.",
        "<{root}> 中没有 <{entry}>，至少需要一个。请检查生成程序的设置，或删除该文件。"),
    "empty.unqualified": (
        '<{root}> has no <{entry}> in its own namespace, and needs at least one. Remove xmlns="" from the entries.',
        '<{root}> 中没有属于同一命名空间的 <{entry}>，至少需要一个。请删除条目上的 xmlns=""。'),
    "too-many-entries.urls": (
        "The file has {count:,} URLs; {engine} allows {limit:,}, and this is the first too many. Lower the generator's URLs per file, or run shenma-split.",
        "文件有 {count:,} 个网址，{engine}最多允许 {limit:,} 个，从这一条起超出。请调低生成程序的单文件网址数，或使用 shenma-split。"),
    "too-many-entries.index": (
        "The index has {count:,} entries; the limit for {engine} is {limit:,}, and this is the first too many. Split it into several indexes.",
        "索引有 {count:,} 个条目，{engine}的上限是 {limit:,} 个，从这一条起超出。请拆分成多个索引。"),
    "element-misplaced.parent": (
        "<{found}> cannot stand in <{parent}>, which takes {allowed}. Move or remove it.",
        "<{found}> 不能放在 <{parent}> 中，那里只允许 {allowed}。请移动或删除。"),
    "element-misplaced.twice": (
        "This <{parent}> has a second <{found}>, and may have only one. Remove it, or start a new <{parent}>.",
        "这个 <{parent}> 中出现了第二个 <{found}>，而最多只能有一个。请删除，或另起一个 <{parent}>。"),
    "element-misplaced.in-field": (
        "<{found}> stands inside <{parent}>, which may hold only text. Remove it, or close <{parent}> first.",
        "<{parent}> 中出现了 <{found}>，而那里只能有文本。请删除，或先闭合 <{parent}>。"),
    "element-misplaced.text": (
        'The text "{found}" stands loose in <{parent}>, which takes only {allowed}. Remove it, or put it in its tag.',
        "<{parent}> 中有多余的文本“{found}”，那里只允许 {allowed}。请删除，或放入相应的标签。"),
    "element-unknown": (
        "<{found}> is not a sitemap tag, so crawlers ignore it; <{parent}> takes {allowed}.{hint}",
        "<{found}> 不是站点地图的标签，爬虫会忽略它；<{parent}> 中只允许 {allowed}。{hint}"),

    # loc
    "loc-missing": (
        "This <{entry}> has no <loc>, which is required. Add <loc> with the full URL, or remove the entry.",
        "这个 <{entry}> 缺少必填的 <loc>。请添加含完整网址的 <loc>，或删除该条目。"),
    "loc-missing.empty": (
        "<loc> is empty, and must hold a full URL. Fill it in, or remove this <{entry}>.",
        "<loc> 是空的，必须填写完整网址。请补上，或删除这个 <{entry}>。"),
    "loc-invalid.unset": (
        '"{value}" is not a URL: the generator does not know the site\'s address. Set it (in MkDocs, site_url).',
        "“{value}”不是网址：生成程序不知道网站地址。请设置该地址（MkDocs 中是 site_url）。"),
    "loc-invalid.relative": (
        '"{value}" is not a full URL: it must start with http:// or https://. Set the site\'s address in the generator (Hugo: baseURL; Hexo, Jekyll: url).',
        "“{value}”不是以 http:// 或 https:// 开头的完整网址。请在生成程序中设置网站地址（Hugo：baseURL；Hexo、Jekyll：url）。"),
    "loc-invalid.scheme": (
        '"{value}" must start with exactly http:// or https://. Correct the site\'s address in the generator.',
        "“{value}”必须以 http:// 或 https:// 开头。请更正生成程序中的网站地址。"),
    "loc-invalid.template": (
        '"{value}" has a template tag where the site\'s address should be. Check the built sitemap, or fill in the address.',
        "“{value}”中本该是网站地址的位置仍是模板标记。请检查构建后的站点地图，或填入地址。"),
    "loc-invalid.twice": (
        '"{value}" has the start of the address twice. The generator adds the site\'s address to a URL that already has it.',
        "“{value}”的开头部分重复了。生成程序给已经完整的网址又加了一遍网站地址，请去掉其一。"),
    "loc-invalid.space": (
        '"{value}" has white space inside, which a URL cannot. Write a space as %20, and give each URL its own entry.',
        "“{value}”中间有空白，网址中不允许出现。请把空格写成 %20，且每个条目只写一个网址。"),
    "loc-invalid.backslash": (
        '"{value}" has a backslash, as Windows paths do. A URL uses /.',
        "“{value}”含有反斜杠，像是 Windows 路径。网址中应使用 /。"),
    "loc-invalid.percent": (
        '"{value}" has a % that two hex digits do not follow. Write a percent sign as %25.',
        "“{value}”中的 % 后面不是两位十六进制数字。百分号本身应写成 %25。"),
    "loc-invalid.host": (
        '"{value}" has no valid host name and port. It should start like https://m.example.com/; correct the site\'s address.',
        "“{value}”的域名或端口无效。开头应形如 https://m.example.com/，请更正网站地址。"),
    "length.bytes": ("{length:,} bytes; {engine} allows {limit:,}", "{length:,} 字节，{engine}最多允许 {limit:,} 字节"),
    "length.characters": ("{length:,} characters; {engine} allows {limit:,}", "{length:,} 个字符，{engine}最多允许 {limit:,} 个"),
    "loc-too-long": (
        'The URL has {over}. Shorten the page\'s path{hint}: "{value}"',
        "网址长 {over}。请缩短页面路径{hint}：“{value}”"),
    "loc-too-long.chinese": (" (each encoded Chinese character takes nine bytes)", "（每个汉字编码后占 9 字节）"),
    "loc-non-ascii": (
        '"{value}" has raw non-ASCII characters, which not every crawler reads. Percent-encode them (in a host name, use Punycode).',
        "“{value}”含有未编码的非 ASCII 字符，并非所有爬虫都能识别。请进行百分号编码（域名请用 Punycode）。"),
    "loc-non-ascii.too-long": (
        '"{value}" has raw non-ASCII characters, and percent-encoded it would have {over}. Give the page a shorter path.',
        "“{value}”含有未编码的非 ASCII 字符，而编码后将长达 {over}。请为页面换一个较短的路径。"),
    "loc-double-encoded": (
        '"{value}" is percent-encoded twice (%25E7 where %E7 is meant), so it names another page. Encode it once.',
        "“{value}”被百分号编码了两次（%E7 变成了 %25E7），指向的已不是原页面。请只编码一次。"),
    "loc-double-slash": (
        '"{value}" has // in its path, where one / is meant. Drop the / at the end of the site\'s address in the generator.',
        "“{value}”的路径中有 //，通常只应有一个 /。请去掉生成程序中网站地址末尾的 /。"),
    "loc-fragment": (
        '"{value}" has a # part, which crawlers drop. List the page without it, or write a # in a name as %23.',
        "“{value}”含有 # 片段，爬虫会将其丢弃。请去掉该部分；名称中的 # 应写成 %23。"),
    "loc-local-host": (
        '"{value}" is a local address that no crawler can reach. Build with the public address, not from a preview such as jekyll serve.',
        "“{value}”是本地地址，爬虫无法访问。请用正式的网站地址构建，不要提交 jekyll serve 等本地预览的输出。"),
    "loc-off-site": (
        '"{value}" is not at or under {site}, and a sitemap may list only its own site. Correct the address, or remove the entry.',
        "“{value}”不在 {site} 之下，而站点地图只能列出本站网址。请更正地址，或删除该条目。"),
    "loc-mixed-sites": (
        '"{value}" is on another site than most of this file ({site}). Crawlers take one scheme and host per sitemap; correct or move it.',
        "“{value}”不属于本文件多数网址所在的 {site}。一个站点地图只应使用一种协议和域名，请更正或移走。"),
    "loc-placeholder.host": (
        '"{value}" is on a sample host, not your own. {remedy}',
        "“{value}”使用的是示例域名，而不是你的域名。{remedy}"),
    "loc-placeholder.generic": ("Set the site's address in the generator (Hexo: url; MkDocs: site_url).", "请在生成程序中设置网站地址（Hexo：url；MkDocs：site_url）。"),
    "loc-placeholder.hugo": ("Set the site's address (in Hugo, baseURL).", "请设置网站地址（Hugo 中是 baseURL）。"),
    "loc-placeholder.hexo": ("Set the site's address (in Hexo, url in _config.yml).", "请设置网站地址（Hexo 中是 _config.yml 的 url）。"),
    "loc-placeholder.docusaurus": ("Set url in docusaurus.config.js.", "请设置 docusaurus.config.js 中的 url。"),
    "loc-placeholder.segment": (
        '"{value}" has a part that was never filled in. List the real pages, and leave the route pattern out.',
        "“{value}”中有未被替换的占位部分。请列出真实页面，并排除路由模板本身。"),
    "loc-duplicate": (
        '"{value}" is already listed at line {line}, column {column}. List each URL once.',
        "“{value}”已在第 {line} 行第 {column} 列列出。每个网址只需列出一次。"),
    "loc-duplicate.elsewhere": (
        '"{value}" is already listed at {path}:{line}:{column}, under the same index. List each URL once.',
        "“{value}”已在同一索引下的 {path}:{line}:{column} 列出。每个网址只需列出一次。"),

    # The optional fields
    "field-empty": (
        "<{name}> is empty. Give it a value, or leave the tag out.",
        "<{name}> 是空的。请填写内容，或省略这个标签。"),
    "lastmod-invalid": (
        'lastmod "{value}" is not a real date in an accepted form. Write it like 2024-03-09 or 2024-03-09T08:30:00+08:00.',
        "lastmod“{value}”不是真实的日期，或格式不被接受。应形如 2024-03-09 或 2024-03-09T08:30:00+08:00。"),
    "lastmod-invalid.zone": (
        'lastmod "{value}" has a time but no time zone, which {engine} requires. Write it like 2024-03-09T08:30:00+08:00, or give only the date.',
        "lastmod“{value}”有时间却没有时区，而{engine}要求带时区。应形如 2024-03-09T08:30:00+08:00，或只写日期。"),
    "lastmod-implausible.past": (
        'lastmod "{value}" is before 1991, so the page probably has no date set. Give it one, or leave lastmod out.',
        "lastmod“{value}”早于 1991 年，页面很可能没有设置日期。请补上日期，或省略 lastmod。"),
    "lastmod-implausible.future": (
        'lastmod "{value}" is more than a day in the future. It should be when the page last changed; correct the page\'s date.',
        "lastmod“{value}”比现在晚一天以上。它应是页面最后修改的时间，请更正页面的日期。"),
    "changefreq-invalid": (
        'changefreq "{value}" is not allowed. Use always, hourly, daily, weekly, monthly, yearly or never, or leave the tag out.{hint}',
        "changefreq 不能是“{value}”。请使用 always、hourly、daily、weekly、monthly、yearly 或 never，或省略这个标签。{hint}"),
    "priority-invalid": (
        'priority "{value}" is not a number from 0.0 to 1.0. Write it like 0.5, or leave the tag out.',
        "priority“{value}”不是 0.0 到 1.0 之间的数。应形如 0.5，或省略这个标签。"),

    # Indexes
    "index-lastmod-missing": (
        'The entry for "{value}" has no <lastmod>, which {engine} requires in the top index. Add one, or let shenma-split write the index.',
        "“{value}”的条目缺少 <lastmod>，而{engine}要求顶层索引必须填写。请补上，或用 shenma-split 生成索引。"),
    "index-too-deep": (
        "This entry lists another index, which makes at least {count:,} layers; {engine} allows {limit}, counting the URL files: {chain}. List that index's files directly.",
        "这个条目又列出了一个索引，总层数至少有 {count:,} 层，而{engine}最多允许 {limit} 层（含网址文件）：{chain}。请直接列出该索引中的文件。"),
    "index-too-deep.none": (
        "This is an index, and {engine} reads only files of URLs. Submit each listed file by itself.",
        "这是索引文件，而{engine}只读取网址文件。请分别提交其中列出的各个文件。"),
    "index-cycle": (
        '"{value}" leads back up to {path}, so a crawler goes in circles. Remove this entry.',
        "“{value}”又指回了上层的 {path}，爬虫会陷入循环。请删除该条目。"),
    "index-cycle.self": (
        '"{value}" is this index itself. List a file of URLs instead; the index may have overwritten one of the same name.',
        "“{value}”就是这个索引本身。请改为列出网址文件；同名的网址文件可能已被索引覆盖。"),
    "index-child-missing": (
        'No file for "{value}": looked for {path}.{hint}',
        "找不到“{value}”对应的文件：已查找 {path}。{hint}"),
    "index-child-missing.guessed": (
        'No file for "{value}": looked for {path} and for shorter forms of that path.{hint}',
        "找不到“{value}”对应的文件：已查找 {path} 及该路径的较短形式。{hint}"),
    "index-child-missing.remedy": (
        " Add the file or remove the entry, unless the server makes it on request.",
        "若它不是由服务器动态生成的，请添加该文件或删除该条目。"),

    # The report
    "more": ("and {count:,} more", "另有 {count:,} 处"),
    "fixed": ("fixed {count:,}", "已修复 {count:,} 处"),
    "skipped": ("skipped: {reason}", "已跳过：{reason}"),
    "skipped.template": ("a template; check the built sitemap instead", "这是模板，请检查构建后的站点地图"),
    "skipped.foreign": ("XML of another kind", "其他类型的 XML"),
    "skipped.feed": ("an RSS or Atom feed", "RSS 或 Atom 订阅源"),
    "skipped.text": ("a text sitemap", "纯文本站点地图"),
    "counts": ("{errors} and {warnings} in {files}.{hint}", "检查了 {files}，发现 {errors}、{warnings}。{hint}"),
    "counts.fixable": (" shenma-lint --fix can repair some.", "其中有些可用 shenma-lint --fix 修复。"),
    "count.error": ("{count} error", "{count} 个错误"),
    "count.errors": ("{count:,} errors", "{count:,} 个错误"),
    "count.warning": ("{count} warning", "{count} 个警告"),
    "count.warnings": ("{count:,} warnings", "{count:,} 个警告"),
    "count.file": ("{count} file", "{count} 个文件"),
    "count.files": ("{count:,} files", "{count:,} 个文件"),
    "count.part": ("{count} part", "{count} 个分卷"),
    "count.parts": ("{count:,} parts", "{count:,} 个分卷"),
    "summary-cut": ("The rest is in the log.", "其余内容见日志。"),
    "sarif-capped": ("Only {limit:,} results are listed, the most that code scanning takes.", "只列出了 {limit:,} 条结果，这是代码扫描的上限。"),

    # When the job cannot be done
    "problem": ("shenma-lint: {text}", "shenma-lint：{text}"),
    "cannot-read": ("cannot read {path}: {reason}", "无法读取 {path}：{reason}"),
    "cannot-check": ("cannot check {path}: {reason}", "无法检查 {path}：{reason}"),
    "too-many-origins": ("its URLs are on more than {limit:,} sites, where a sitemap is for one", "其中的网址分属 {limit:,} 个以上的站点，而站点地图只应对应一个"),
    "cannot-write": ("cannot write {path}, which is unchanged: {reason}", "无法写入 {path}，该文件未被改动：{reason}"),
    "read-only": ("it is read-only", "文件是只读的"),
    "os-error": ("stopped: {reason}", "已停止：{reason}"),
    "os.ENOENT": ("no such file or folder", "文件或目录不存在"),
    "os.EACCES": ("permission denied", "没有权限"),
    "os.ENOSPC": ("no space left on the disk", "磁盘空间不足"),
    "os.EROFS": ("the disk is read-only", "磁盘是只读的"),
    "out-of-memory": ("out of memory", "内存不足"),
    "interrupted": ("interrupted", "已中断"),
    "worker-died": ("a worker process was killed, perhaps for lack of memory; try --jobs 1", "一个工作进程被终止，可能是内存不足；请尝试 --jobs 1"),
    "path.leads-out": ("{path} leads out of the work tree or into .git, so it was not opened", "{path} 指向工作区之外或 .git 之内，因此未打开"),
    "path.not-regular": ("{path} is not a regular file", "{path} 不是普通文件"),
    "nothing-to-check": (
        'no sitemap to check in "{path}". If a build makes it, build first and name the build folder, as in: shenma-lint public',
        "“{path}”中没有可检查的站点地图。若它由构建生成，请先构建，再指定构建目录，例如：shenma-lint public"),
    "too-many-findings": (
        "{path} has more than {limit:,} findings, and only that many are listed. The text format counts them all.",
        "{path} 的问题超过 {limit:,} 处，只列出了这么多。text 格式会给出完整计数。"),
    "too-many-tops": (
        "{path} is under more than {limit} top indexes, so no duplicates were looked for across files. Leave some out with --exclude.",
        "{path} 同时位于 {limit} 个以上的顶层索引之下，因此未检查跨文件的重复网址。请用 --exclude 排除其中一些。"),
    "too-many-faults": (
        "{path} has more than {limit:,} missing, misplaced or unknown tags, so the rest of it was not read.",
        "{path} 中缺失、错位或未知的标签超过 {limit:,} 处，其余部分未读取。"),
    "usage.unknown": ("unknown option \"{name}\" (see --help).{hint}", "未知选项“{name}”（见 --help）。{hint}"),
    "usage.needs-value": ("--{name} needs a value.", "--{name} 需要一个值。"),
    "usage.takes-no-value": ("--{name} takes no value.", "--{name} 不接受值。"),
    "usage.quote": ("args has a quote that is never closed.", "args 中有未闭合的引号。"),
    "setting.flag": ("--{name}: {reason}", "--{name}：{reason}"),
    "setting.in-file": ("{path}: {name}: {reason}", "{path}：{name}：{reason}"),
    "setting.not-toml": ("{path} is not valid TOML in UTF-8: {reason}", "{path} 不是有效的 UTF-8 TOML 文件：{reason}"),
    "setting.too-large": ("{path} is larger than {limit:,} bytes, the limit for settings.", "{path} 超过了配置文件的上限 {limit:,} 字节。"),
    "setting.unknown": ("there is no such setting.{hint}", "没有这个配置项。{hint}"),
    "setting.not-per-site": ("this holds for the whole run; move it above the first [[site]].", "该项对整次运行生效，请移到第一个 [[site]] 之前。"),
    "setting.only-per-site": ("this belongs in a [[site]] table.", "该项应写在 [[site]] 表中。"),
    "setting.list": ('must be a list of strings, such as ["a", "b"].', '必须是字符串列表，例如 ["a", "b"]。'),
    "setting.str": ("must be a string in quotes.", "必须是带引号的字符串。"),
    "setting.bool": ("must be true or false.", "必须是 true 或 false。"),
    "setting.int": ("must be a whole number.", "必须是整数。"),
    "setting.table": ("must be a table.", "必须是一个表。"),
    "setting.tables": ("must be written as [[site]] tables.", "必须写成 [[site]] 表。"),
    "setting.no-paths": ("each [[site]] needs paths.", "每个 [[site]] 都需要 paths。"),
    "setting.minimum": ("must be {minimum} or more.", "不能小于 {minimum}。"),
    "setting.empty": ("must not be empty.", "不能为空。"),
    "setting.path": ("this system or locale cannot have a folder of that name.", "当前系统或区域设置不支持这个目录名。"),
    "setting.url": ('"{value}" is not an address like https://m.example.com/blog.', "“{value}”不是形如 https://m.example.com/blog 的地址。"),
    "setting.choice": ('"{value}" is not one of {choices}.{hint}', "“{value}”不是 {choices} 之一。{hint}"),
    "setting.rule": ('there is no rule "{value}" (--explain lists them).{hint}', "没有名为“{value}”的规则（可用 --explain 查看全部）。{hint}"),

    # shenma-split
    "split.usage": ("usage: shenma-split SOURCE --output INDEX --base-url URL", "用法：shenma-split SOURCE --output INDEX --base-url URL"),
    "split.written": ("Wrote {path} and {parts}.", "已写入 {path} 及 {parts}。"),
    "split.too-large": ("{path} is larger than {limit} MiB unpacked, the limit for a source. Nothing was written.", "{path} 解压后超过了源文件的上限 {limit} MiB。未写入任何文件。"),
    "split.unreadable": ("{path} cannot be split, and nothing was written: {reason}", "无法拆分 {path}，未写入任何文件：{reason}"),
    "split.missing-child": ('{path} lists "{value}", for which there is no file on this site. Nothing was written.', "{path} 列出的“{value}”在本站没有对应的文件。未写入任何文件。"),
    "split.source": ("{path} is a source. Choose another --output. Nothing was written.", "{path} 是源文件，请另选 --output。未写入任何文件。"),
    "split.other-file": ("{path} exists and is not from an earlier split. Move it, or choose another --output. Nothing was written.", "{path} 已存在，且不是之前拆分的结果。请移走它，或另选 --output。未写入任何文件。"),
    "split.count": ("the source makes {count:,} parts, and an index needs 1 to {limit:,}. Nothing was written.", "源文件可拆成 {count:,} 个分卷，而索引需要 1 至 {limit:,} 个。未写入任何文件。"),
    "split.entry-too-large": ("one entry of {path} is too large for a file of {limit:,} bytes. Nothing was written.", "{path} 中有一个条目过大，放不进 {limit:,} 字节的文件。未写入任何文件。"),

    # --explain
    "explain.facts": ("Level: {level}. Whose rule: {source}.", "级别：{level}。来源：{source}。"),
    "explain.error": ("error", "错误"),
    "explain.warning": ("warning", "警告"),
    "explain.shenma": ("Shenma's", "神马的规定"),
    "explain.sitemaps.org": ("sitemaps.org's", "sitemaps.org 的规定"),
    "explain.advice": ("our advice", "我们的建议"),
    "explain.bad": ("Bad:", "错误示例："),
    "explain.good": ("Good:", "正确示例："),
    "explain.remedy": ("Remedy: {text}", "解决办法：{text}"),

    # --help
    "help.shenma-lint": (
        "usage: shenma-lint [OPTION...] [PATH...]\n\nCheck sitemaps for Shenma search. A path is a file or a folder; with none, the sitemaps that git sees.\nExit code 0: no errors. 1: errors. 2: the job could not be done. * marks an option that can be repeated.",
        "用法：shenma-lint [OPTION...] [PATH...]\n\n按神马搜索的要求检查站点地图。PATH 可以是文件或目录；省略时检查 git 可见的站点地图。\n退出码 0：没有错误；1：有错误；2：无法完成检查。带 * 的选项可以重复。"),
    "help.shenma-split": (
        "usage: shenma-split SOURCE --output INDEX --base-url URL [OPTION...]\n\nCopy a sitemap, or a whole tree, into files within Shenma's limits, then check the copy.",
        "用法：shenma-split SOURCE --output INDEX --base-url URL [OPTION...]\n\n把一个站点地图或整棵索引树复制成符合神马限制的文件，然后检查结果。"),
    "help.engine": ("* whose limits apply (default: shenma)", "* 采用哪个搜索引擎的限制（默认 shenma）"),
    "help.site-url": ("the address that every URL must be under", "网站地址，所有网址都必须在其之下"),
    "help.site-root": ("the folder that is served at that address", "与网站地址对应的目录"),
    "help.ignore": ("* turn a rule off", "* 关闭一条规则"),
    "help.warn": ("* make a rule a warning", "* 把一条规则降为警告"),
    "help.ignore-url": ("* report nothing in entries whose loc matches", "* 不报告 loc 与之匹配的条目"),
    "help.exclude": ("* leave out a file or folder", "* 排除文件或目录"),
    "help.strict": ("fail on warnings too", "有警告时也视为失败"),
    "help.format": ("default: text, or github in GitHub Actions", "默认 text，在 GitHub Actions 中为 github"),
    "help.max-repeats": ("findings shown per rule and file (default: 5; 0: all)", "每个文件中每条规则显示几处（默认 5，0 为全部）"),
    "help.fix": ("repair what has one right answer", "修复只有一种正确改法的问题"),
    "help.diff": ("show those repairs, and write nothing", "只显示将做的修复，不写入文件"),
    "help.lang": ("default: from the locale", "默认跟随系统语言"),
    "help.jobs": ("processes to use (default: as many as pay)", "使用的进程数（默认按工作量决定）"),
    "help.explain": ("list the rules, or explain one", "列出全部规则，或解释其中一条"),
    "help.output": ("the index to write; its parts go beside it", "要写入的索引文件，分卷写在同一目录"),
    "help.base-url": ("the address of the folder that will hold them", "这些文件所在目录的网址"),
    "help.config": ("the settings file to use", "要使用的配置文件"),
    "help.version": ("show the version", "显示版本"),
    "help.help": ("show this help", "显示本帮助"),
}
# fmt: on
