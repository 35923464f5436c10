"""Anki, a GIFT parser and Python's CSV reader read our exports."""
import csv
import html
import io
import json
import re

import pytest
from anki.collection import Collection, ImportCsvRequest
from common import LESSONS, lesson
from pygiftparser import parser


def text(markup):
    return " ".join(html.unescape(re.sub(r"<(button|svg).*?</\1>|</?[a-z][^>]*>", "", markup, flags=re.S)).split())


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_gift_and_csv(path):
    # `test_moodle.py` has readers that know the other kinds.
    document = json.loads(path.read_text())
    quiz = document["quiz"] = [question for question in document["quiz"] if "answer" in question]
    exported = lesson("export", "-", "--to", "gift", input=json.dumps(document))
    # This reader knows no escapes. They are made entities, which leaves it only our own structure to parse.
    plain = re.sub(r"\\(.)", lambda escape: " " if escape[1] == "n" else f"&amp{ord(escape[1])};", exported)
    read = parser.parseFile(io.StringIO(plain))
    rows = list(csv.DictReader(io.StringIO(lesson("export", "-", "--to", "csv", input=json.dumps(document)).removeprefix("\ufeff"))))
    for question, gift, row in zip(quiz, read, rows, strict=True):
        options = [text(option["text"]) for option in question["options"]]
        assert [text(re.sub(r"&amp(\d+);", lambda code: chr(int(code[1])), answer.answer)) for answer in gift.answers.answers] == options
        assert [answer.fraction for answer in gift.answers.answers].index(100) == question["answer"]
        assert text(row[row["answer"]]).lstrip("'") == options[question["answer"]].lstrip("'")
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row.values())


def test_a_second_anki_import_updates_the_cards(tmp_path):
    collection = Collection(str(tmp_path / "cards.anki2"))
    document = json.loads(LESSONS[0].read_text())
    for wording in ("first wording", "second wording"):
        document["quiz"][0]["q"] = f'<p>"{wording}"</p><pre>a\n\n\t#b</pre>'
        (tmp_path / "cards.txt").write_text(lesson("export", "-", "--to", "anki", input=json.dumps(document)))
        path = str(tmp_path / "cards.txt")
        collection.import_csv(ImportCsvRequest(path=path, metadata=collection.get_csv_metadata(path, None)))
        assert collection.note_count() == len(document["quiz"])
        (found,) = collection.find_notes(f'"{wording}"')
        front, back = collection.get_note(found).fields
        question = document["quiz"][0]
        assert "a\n\n\t#b" in front and text(question["options"][question["answer"]]["why"]) in text(back)
