"""`python -m shenma_lint`, and the installed `shenma-lint` command."""

import gc
import os


def script() -> None:
    """Collecting garbage while importing, and Python's shutdown, would each be a twentieth of a small run."""
    gc.disable()
    from shenma_lint.commands.lint import main

    os._exit(main())


if __name__ == "__main__":
    script()
