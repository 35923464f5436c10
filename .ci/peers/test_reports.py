"""Other programs read our reports back, and a JSON Schema validator agrees with our shape rules."""
import copy
import csv
import json
import re
import urllib.parse

import junitparser
from common import LESSONS, ROOT, TOOLS, lesson, run

AWKWARD = 'a <&> "ب",50%:.json'


def report(folder, format):
    options = [{"text": "x &lt;]]> %0A ::\u0001"}] * 2
    (folder / AWKWARD).write_text(json.dumps({"id": "a", "html": "", "quiz": [{"q": "q", "options": options, "answer": 2}]}))
    faults = json.loads(lesson("check", AWKWARD, "--format", "json", cwd=folder, status=[1]))["diagnostics"]
    assert len(faults) >= 3
    return faults, lesson("check", AWKWARD, "--strict", "--format", format, cwd=folder, status=[1])


def test_sarif(tmp_path):
    faults, text = report(tmp_path, "sarif")
    (tmp_path / "a.sarif").write_text(text)
    run(TOOLS / "sarif", "csv", "a.sarif", "--output", "a.csv", cwd=tmp_path)
    rows = list(csv.DictReader((tmp_path / "a.csv").open()))
    assert sorted((row["Code"], row["Severity"], urllib.parse.unquote(row["Location"]), int(row["Line"])) for row in rows) == sorted(
        (fault["rule"], fault["severity"], AWKWARD, fault["line"]) for fault in faults
    )


def test_junit(tmp_path):
    faults, text = report(tmp_path, "junit")
    (suite,) = junitparser.JUnitXml.fromstring(text.encode())
    assert suite.name == AWKWARD
    assert [case.result[0].type for case in suite] == [fault["rule"] for fault in faults]
    assert any("<]]> %0A" in case.result[0].message for case in suite)


def test_github(tmp_path):
    faults, text = report(tmp_path, "github")
    for fault, line in zip(faults, text.splitlines(), strict=True):
        level, properties, _ = re.fullmatch(r"::(\w+) ([^:]*)::(.*)", line).groups()
        fields = {key: urllib.parse.unquote(value) for key, value in (pair.split("=") for pair in properties.split(","))}
        assert (level, fields["file"], int(fields["col"])) == (fault["severity"], AWKWARD, fault["column"])


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    for key, child in children:
        if not isinstance(key, int) or key == 0:
            yield path + (key,)
            yield from places(child, path + (key,))


def test_schema_agrees_on_every_shape_fault(tmp_path):
    (tmp_path / "schema").write_text(lesson("schema"))
    originals = [json.loads(path.read_text()) for path in LESSONS + [ROOT / "Tests/Fixtures/course-1.json"]]
    documents, seen = list(originals), set()
    for original in originals:
        for path in places(original):
            key = (path, (original.get("exercise") or {}).get("kind") if path[0] == "exercise" else "html" in original)
            for replacement in () if key in seen else ("removed", "text", 7, 1.5, None, True, [], {}):
                parent = changed = copy.deepcopy(original | ({"html": "<p>x</p>"} if "html" in original else {}))
                for step in path[:-1]:
                    parent = parent[step]
                parent.pop(path[-1]) if replacement == "removed" else parent.__setitem__(path[-1], replacement)
                documents.append(changed)
            seen.add(key)
    names = [f"{index}.json" for index in range(len(documents))]
    for name, document in zip(names, documents):
        (tmp_path / name).write_text(json.dumps(document))
    ours = json.loads(lesson("check", *names, "--select", "missing-key,wrong-type", "--format", "json", cwd=tmp_path, status=[1]))
    theirs = json.loads(run(TOOLS / "check-jsonschema", "--schemafile", "schema", "-o", "json", *names, cwd=tmp_path, status=[1]))
    refused = {error["filename"] for error in theirs["errors"]}
    assert refused == {fault["path"] for fault in ours["diagnostics"]}
    assert len(refused) > 500 and not refused & set(names[: len(originals)])
