"""`--explain`: the catalogue as Markdown that also reads well in a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from shenma_lint.settings.options import wrong_setting
from shenma_lint.text.language import Message, did_you_mean, pick
from shenma_lint.text.rules import RULES, Example


def explain(names: Sequence[str], language: str) -> list[str]:
    """These rules in full or, with none, a line on each."""
    if not names:
        return [f"{name:<23}{rule.level:<9}{pick(rule.summary, language)}" for name, rule in RULES.items()]
    return "\n\n".join(paragraph for name in names for paragraph in _paragraphs(name, language)).splitlines()


def _paragraphs(name: str, language: str) -> list[str]:
    if name not in RULES:
        raise wrong_setting("explain", Message("setting.rule", value=name, hint=did_you_mean(name, RULES)))
    rule = RULES[name]
    facts = Message(
        "explain.facts", level=Message(f"explain.{rule.level}"), source=Message(f"explain.{rule.source}")
    )
    return [
        f"## {name}",
        pick(rule.summary, language),
        facts.render(language),
        pick(rule.why, language),
        Message("explain.bad").render(language) + (f" (`{rule.options}`)" if rule.options else ""),
        *_blocks(rule.bad),
        Message("explain.good").render(language),
        *_blocks(rule.good),
        Message("explain.remedy", text=rule.remedy).render(language),
    ]


def _blocks(example: Example) -> Iterator[str]:
    if isinstance(example, str):
        yield indent(example, "    ")
    else:
        for name, text in example.items():
            yield indent(f"<!-- {name} -->\n{text}", "    ")
