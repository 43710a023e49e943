"""The catalogue, the two languages and the docs stay true."""

import ast
import errno
import re
from string import Formatter

import pytest

from docs.make_rules import FILES, page
from shenma_lint.core.urls import SAMPLE_HOSTS
from shenma_lint.settings.options import LINT, OPTIONS, SPLIT, names_for
from shenma_lint.text.messages import MESSAGES
from shenma_lint.text.rules import RULES
from tests.hosts import PROJECT

TEMPLATES = MESSAGES | {key: text for rule in RULES.values() for key, text in rule.messages.items()}
CHINESE = "[\u4e00-\u9fff，：（]"
SOURCE = "".join(
    path.read_text("utf-8")
    for path in (PROJECT / "shenma_lint").rglob("*.py")
    if path.stem not in ("messages", "rules")
)


def read(name):
    return (PROJECT / name).read_text("utf-8")


def expanded(example):
    def repeat(match):
        return "".join(match[1].replace("{n}", str(n)) for n in range(int(match[2].replace(",", ""))))

    files = example if isinstance(example, dict) else {"sitemap.xml": example}
    return {name: re.sub(r"(?m)^(.*\n) *… × (.*)\n", repeat, text) for name, text in files.items()}


@pytest.mark.parametrize("name", RULES)
def test_bad_example_breaks_its_rule_alone(site, name):
    rule = RULES[name]
    result = site.write(expanded(rule.bad)).lint("--lang", "zh", *rule.options.split())
    assert [(each["rule"], each["severity"]) for each in result.json["findings"]] == [(name, rule.level)]
    assert re.search(CHINESE, result.messages)


@pytest.mark.parametrize("name", RULES)
def test_good_example_is_clean(site, name):
    rule = RULES[name]
    assert site.write(expanded(rule.good)).run("--strict", *rule.options.split()).status == 0


@pytest.mark.parametrize("language", FILES)
def test_rules_page_is_current(language):
    assert read(f"docs/{FILES[language]}") == page(language), "run: python -m docs.make_rules"


def test_explain(site):
    assert site.run("--explain", "loc-too-long").stdout in read("docs/rules.md")
    assert [line.split()[0] for line in site.run("--explain").stdout.splitlines()] == list(RULES)
    assert "解决办法" in site.run("--explain", *RULES, "--lang", "zh").stdout


def test_both_languages_are_complete_with_equal_placeholders():
    def placeholders(text):
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}

    pairs = list(TEMPLATES.values())
    pairs += [text for rule in RULES.values() for text in (rule.summary, rule.why, rule.remedy)]
    for english, chinese in pairs:
        assert english.isascii() or "…" in english
        assert re.search(CHINESE, chinese), chinese
        assert placeholders(english) == placeholders(chinese), english


def test_a_rule_holds_its_own_messages():
    for name, rule in RULES.items():
        assert {key.partition(".")[0] for key in rule.messages} == {name}


def literals(*modules):
    paths = [PROJECT / "shenma_lint" / module for module in modules]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


# The keys that the code puts together: each first part, and all that can follow its dot.
BUILT_KEYS = {
    "count": {noun + ending for noun in re.findall(r'counted\(\s*"(\w+)"', SOURCE) for ending in ("", "s")},
    "help": {LINT, SPLIT, *names_for(LINT), *names_for(SPLIT)},
    "explain": {word for rule in RULES.values() for word in (rule.level, rule.source)},
    "os": set(errno.errorcode.values()),
    "setting": {option.type.__name__ for option in OPTIONS.values()},
    "loc-sample-host": set(SAMPLE_HOSTS.values()),
    "encoding": literals("reading/encoding.py"),
    "root": literals("checks/root.py"),
    "element-misplaced": literals("reading/general.py", "checks/elements.py"),
    "loc-invalid": literals("checks/loc.py"),
    "page-missing": literals("site/pages.py", "checks/pages.py", "hook/review.py"),
    "index-child-missing": literals("hook/review.py"),
}


def test_messages_and_code_use_the_same_keys():
    assert set(re.findall(r'Message\(\s*"([^"]+)"', SOURCE)) <= TEMPLATES.keys()
    used = {f"{first}.{rest}" for first in BUILT_KEYS for rest in BUILT_KEYS[first]}
    used.update(re.findall(r"""["']([\w.-]+)["']""", SOURCE))
    assert TEMPLATES.keys() - used == set()


@pytest.mark.parametrize(("name", "language"), [("README.md", "en"), ("README.zh-CN.md", "zh")])
def test_readme_shows_a_real_report(site, name, language):
    sitemap, report = re.findall(r"```(?:xml|text)\n(.*?)```", read(name), re.DOTALL)[:2]
    assert site.write(sitemap).run("--lang", language).stdout == report


def test_example_is_clean(site):
    assert site.run(PROJECT / "example", "--strict").stdout.startswith("0 errors and 0 warnings in 3 files.")


@pytest.mark.parametrize(("command", "name"), [(LINT, "command.md"), (SPLIT, "repair.md")])
def test_every_option_is_documented(command, name):
    options = set(names_for(command)) - {"help", "version"}
    assert [option for option in options if f"--{option}" not in read(f"docs/{name}")] == []


def test_links_lead_to_files():
    for path in [*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")]:
        for target in re.findall(r"]\((?!https:|#)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / target).exists(), f"{path.name}: {target}"
