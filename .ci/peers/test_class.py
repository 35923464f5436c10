"""A class whose zips Python has written, graded whole and in shards by GNU parallel."""
import json
import os
import zipfile

import pytest
from common import LESSON, TOOLS, lesson, run

RIGHT = "func double(_ n: Int) -> Int { n * 2 }\n"
EXERCISE = {"kind": "swift", "prompt": "Double.", "checks": [{"id": "a", "call": "double(2)", "returns": "4"}]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    (root / "sums.json").write_text(json.dumps({"id": "sums", "html": "<p>Sums.</p>", "exercise": EXERCISE}))
    zips = {
        "plain.zip": {"work/حل.swift": RIGHT, "__MACOSX/work/._a.swift": "\0", "work/.build/a.swift": "nonsense"},
        "platform_7_file/work.zip": {"Sources/A/a.swift": RIGHT, "Package.swift": "nonsense"},
        "outside.zip": {"../stray.swift": RIGHT},
        "huge.zip": {"a.swift": " " * (40 << 20)},
        "essay.zip": {"essay.pdf": ""},
    }
    for name, files in zips.items():
        (root / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(root / "class" / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, text in files.items():
                archive.writestr(path, text)
    (root / "class/cut.zip").write_bytes((root / "class/plain.zip").read_bytes()[:60])
    return root


WORDS = ["grade", "sums.json", "class", "--by-student", "--format", "json"]


def test_a_bad_zip_costs_only_its_student(folder):
    rows = {row["student"]: row for row in map(json.loads, lesson(*WORDS, cwd=folder, status=[1]).splitlines())}
    assert [name for name, row in rows.items() if row["verdict"] == "passed"] == ["plain", "platform_7_file"]
    assert rows["plain"]["files"] == ["work/حل.swift"]
    for name, cause in {"outside": "leads outside", "huge": "too large", "essay": "essay.pdf", "cut": "damaged"}.items():
        assert not rows[name]["submitted"] and cause in rows[name]["diagnostics"][0]["message"]


def test_the_shards_joined_are_the_whole(folder):
    shards = run("parallel", "--will-cite", "--keep-order", LESSON, *WORDS, "--shard", "{}/4", ":::", 1, 2, 3, 4, cwd=folder, status=range(5))
    assert shards == lesson(*WORDS, cwd=folder, status=[1])


def test_python_has_the_packages_of_its_virtual_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{TOOLS}:{os.environ['PATH']}")
    solution = "import pandas as pd\ntotal = pd.read_csv('teas.csv').price.sum()\n"
    exercise = {"kind": "python", "prompt": "Add.", "files": ["teas.csv"], "solution": solution, "checks": [{"id": "a", "test": "int(total) == 5"}]}
    (tmp_path / "tea.json").write_text(json.dumps({"id": "tea", "html": "<p>Tea.</p>", "exercise": exercise}))
    (tmp_path / "data").mkdir()
    (tmp_path / "data/teas.csv").write_text("price\n2\n3\n")
    lesson("grade", "tea.json", "-", input=solution, cwd=tmp_path)
    lesson("grade", "tea.json", "-", input=solution.replace("sum", "max"), cwd=tmp_path, status=[1])
