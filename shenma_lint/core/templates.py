"""What template languages look like."""

import re

FRONT_MATTER = rb"(?s)(?:\xef\xbb\xbf)?(---|\+\+\+)[ \t]*+(?=[\r\n]).*?[\r\n]\1"

# These three are verbose patterns. The first opens what can be nothing but a template tag.
TAG_OPENER = r"""
      \{\{ | \{%                                        # Hugo, Liquid, Jinja, Blade
    | <% | <\?(?:php|=|\s) | <\#\w                      # EJS and JSP, PHP, FreeMarker
    | <(?:volist|foreach|c:forEach|th:block)\s          # loops written as tags
    | [@\#]for(?:each)?[ ]?\(                           # Razor, Blade, Velocity
"""
# Smarty, DedeCMS and ThinkPHP: {$a}, {/if}, {foreach $a}, {dede:arclist}, {:url()}. Not {main} or {"a": 1}.
BRACE_OPENER = r"\{(?:[$/:*]|[A-Za-z_]\w{0,40}+[\s:])"
# `%rows%`, but not the `%B6tea%` in `%E8%8C%B6tea%20`.
PERCENT_TAG = r"%(?:(?![0-9A-Fa-f]{2})[A-Za-z_]\w{2,40}%|[A-Za-z_]\w{2,40}%(?![0-9A-Fa-f]{2}))"
# ${a}, {# a #}, <?a, {url(a)} and [field:a/] show no file to be a template, but a value to be unfilled.
_VALUE_OPENER = r"\$\{ | \{\# | <[?\#] | \{[A-Za-z_]\w*+\( | \[field:"
_ANY_OPENER = f"(?x) {TAG_OPENER} | {BRACE_OPENER} | {PERCENT_TAG} | {_VALUE_OPENER}"


def has_template_syntax(text: str) -> bool:
    return bool(re.search(_ANY_OPENER, text))
