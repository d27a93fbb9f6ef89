"""The code of the example that trains MaskablePPO, as its readers see it."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def example_in_the_docs():
    page = (ROOT / "docs/environment.md").read_text(encoding="utf-8")
    section = page.split("## Train with MaskablePPO")[1]
    return "\n".join(re.findall(r"```python\n(.*?)```", section, re.DOTALL))
