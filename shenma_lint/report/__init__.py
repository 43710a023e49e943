"""A report as lines, in each format. Whatever came from a file or its name stays text in all of them."""

from collections.abc import Iterable
from importlib import import_module

from shenma_lint.core.report import Report
from shenma_lint.report import text
from shenma_lint.settings.resolved import Settings


def render(report: Report, settings: Settings, colour: bool) -> Iterable[str]:
    if settings.format == "text":
        return text.render(report, settings, colour)
    lines: Iterable[str] = import_module(f"{__name__}.{settings.format}").render(report, settings)
    return lines
