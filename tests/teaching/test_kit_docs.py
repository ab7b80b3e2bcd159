import re
from pathlib import Path

from fifteens_widget.teaching import SKILLS, SLIPS

DOCS = Path(__file__).parents[2] / "docs"


def test_the_examples_in_the_kits_page_run():
    names = {}
    for block in re.findall(
        r"```python\n(.*?)```", (DOCS / "kit.md").read_text("utf-8"), re.DOTALL
    ):
        exec(block, names)
    assert len(names["lesson"].steps) == 6


def test_every_skill_and_slip_is_described():
    assert all(f"| `{skill}`" in (DOCS / "kit.md").read_text("utf-8") for skill in SKILLS)
    assert all(label in (DOCS / "teaching.md").read_text("utf-8") for label in SLIPS.values())
