"""A reader who searches for a class finds one."""

import re
from collections import Counter
from pathlib import Path

import glovetalk_ros


def test_no_two_classes_share_a_name():
    sources = Path(glovetalk_ros.__file__).parent.rglob("*.py")
    names = Counter(
        name for path in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", path.read_text())
    )
    assert names["Mapper"] == 1
    assert [name for name, count in names.items() if count > 1] == []
