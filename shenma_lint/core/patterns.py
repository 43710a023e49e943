"""Patterns are kept as text and compiled on first use: most runs need few, and start-up is most of a run."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    compiled = re.compile
else:
    compiled = cache(re.compile)  # quicker than the cache inside `re`
