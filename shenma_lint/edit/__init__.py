"""Changing files: fixes, their diff, and atomic writing."""

from collections.abc import Container

from shenma_lint.files.selection import Selection
from shenma_lint.run.checker import Checker
from shenma_lint.run.lint import Run


def lint_or_fix(selection: Selection, checker: Checker, writable: Container[str] | None = None) -> Run:
    """As the settings ask. With `writable`, no other file is changed."""
    if checker.settings.fix or checker.settings.diff:
        from shenma_lint.edit.fix import fix

        return fix(selection, checker, writable)
    return Run(selection, checker)
