"""Every lesson of the course comes back from Markdown as it was."""
import json

import pytest
from common import COURSE_LESSONS, lesson


@pytest.mark.parametrize("path", COURSE_LESSONS, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_round_trip_changes_nothing(path):
    draft = lesson("export", path, "--to", "markdown")
    for key in ("html", "quiz", "exercise"):
        assert f"\n{key}: " not in draft, f"{key} is written as JSON"
    rebuilt = lesson("import", "-", "--from", "markdown", input=draft)
    assert json.loads(rebuilt) == json.loads(path.read_text())
