"""Rules about the image, video and language extensions, for the engines that read them."""

import re
from collections.abc import Iterator

from shenma_lint.checks.context import Context
from shenma_lint.core.columns import Urls, rows_with
from shenma_lint.core.faults import Faults, Unjudged
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import EXTENSIONS, NO_ROW, Sitemap
from shenma_lint.core.urls import readable
from shenma_lint.reading.extensions import ExtensionColumn, declared_prefixes, used_prefixes
from shenma_lint.text.language import Message

_URL_HOLDERS = (  # the extension, its tags, and the attribute if the URL is not their text
    ("image", "loc", ""),
    ("video", "thumbnail_loc|content_loc|player_loc", ""),
    ("xhtml", "link", "href"),
)
_MAX_PREFIXES = 10  # for one extension; each is tried at every tag
# ISO 639-1, with `in`, `iw` and `ji`, which it once had and Google still uses.
_LANGUAGES = """
    aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz
    ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik
    in io is it iu iw ja ji jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh
    mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw
    sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur
    uz ve vi vo wa wo xh yi yo za zh zu
""".split()  # noqa: SIM905
_HREFLANG = r"(?ai)([a-z]{2})(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?"  # zh, zh-Hans-CN, es-419


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults | Unjudged]:
    declared = declared_prefixes(sitemap)
    yield _wrong_namespaces(sitemap, declared)
    for name, tags, attribute in _URL_HOLDERS:
        prefixes = [prefix for prefix in declared if declared[prefix] == EXTENSIONS[name]]
        if len(prefixes) > _MAX_PREFIXES:
            note = Message(
                "unjudged.prefixes", name=name, path=display_path(context.path), limit=_MAX_PREFIXES
            )
            yield Unjudged(["extension-invalid"], note)
        elif prefixes:
            yield _not_public(ExtensionColumn(sitemap, prefixes, tags, attribute), name, context)
            if name == "xhtml":
                yield _wrong_languages(ExtensionColumn(sitemap, prefixes, tags, "hreflang"))


def _wrong_namespaces(sitemap: Sitemap, declared: dict[bytes, str]) -> Faults:
    """The usual prefix shows what was meant, and under any other prefix a near miss does."""
    meant = {}
    for name, right in EXTENSIONS.items():
        for prefix, written in declared.items():
            if written != right and (prefix == name.encode() or _bare(written) == _bare(right)):
                meant[prefix] = right
    wrong = sorted(meant.keys() & used_prefixes(sitemap)) if meant else []

    def message(place: int) -> Message:
        prefix = wrong[place]
        return Message("extension-invalid.namespace", value=declared[prefix], right=meant[prefix])

    places = range(len(wrong))
    return Faults("extension-invalid", places, lambda _: sitemap.root_offset, message, row=lambda _: NO_ROW)


def _bare(namespace: str) -> str:
    return re.sub(r"\Ahttps?://(?:www\.)?", "", namespace.lower().strip("/ \t\r\n"))


def _not_public(column: ExtensionColumn, name: str, context: Context) -> Faults:
    urls = Urls(column.values)
    site_url = context.settings.site_url
    own_host = site_url and site_url.origin.host
    public = {
        text
        for text, origin in urls.parsed.items()
        if origin.is_public or (origin.host == own_host and not origin.is_local)
    }

    def message(place: int) -> Message:
        return Message("extension-invalid", name=name, url=readable(column.values[place]))

    places = rows_with(urls.origins, set(urls.origins) - public)
    return Faults("extension-invalid", places, column.offset, message, row=column.row)


def _wrong_languages(codes: ExtensionColumn) -> Faults:
    def message(place: int) -> Message:
        return Message("hreflang-invalid", value=codes.values[place])

    places = rows_with(codes.values, {code for code in set(codes.values) if not _is_hreflang(code)})
    return Faults("hreflang-invalid", places, codes.offset, message, row=codes.row)


def _is_hreflang(code: str) -> bool:
    if match := re.fullmatch(_HREFLANG, code):
        return match[1].lower() in _LANGUAGES
    return code.lower() == "x-default"
