"""Other people's programs write Moodle XML that we read, and read each kind of question that we write."""
import io
import json
import re
import xml.etree.ElementTree as ElementTree

import pytest
import yaml
from anki.collection import Collection, ImportCsvRequest
from anki.lang import set_lang
from common import ROOT, TOOLS, lesson, run
from moodle_questions import MultipleChoiceQuestion, Quiz
from pygiftparser import parser

KINDS = ROOT / "Tests/Fixtures/kinds-1.json"

# What moodle-tools is told, and what the lesson must then hold.
WRITTEN_AND_READ = {
    "true_false": ({"correct_answer": False}, {"answer": 1}),
    "multiple_choice": ({"answers": ["Tea", "Tin & lead"]}, {"answer": 0}),
    "numerical": ({"answers": [{"answer": 2.5, "tolerance": 0.1}]}, {"kind": "number", "value": 2.5, "tolerance": 0.1}),
    "shortanswer": ({"answers": [{"answer": "شاي", "points": 100}]}, {"kind": "text", "accept": ["شاي"]}),
    "cloze": (
        {"question": "Pour {1:MULTICHOICE:cold~=hot} water on {1:SHORTANSWER:=tea~=leaves}."},
        {"kind": "cloze", "blanks": [{"answers": ["hot"], "options": ["cold", "hot"]}, {"answers": ["tea", "leaves"]}]}),
    "missing_words": (
        {"question": "It is [[2]].", "options": [{"answer": "cold", "group": 1}, {"answer": "hot", "group": 1}]},
        {"kind": "cloze", "blanks": [{"answers": ["hot"], "options": ["cold", "hot"]}]}),
    "ordering": ({"answers": ["Boil", "Pour"]}, {"kind": "order", "itemText": {"step-1": "Boil", "step-2": "Pour"}}),
    "matching": (
        {"options": [{"question": "Cup", "answer": "drink"}, {"question": "Pot", "answer": "brew"}, {"answer": "fry"}]},
        {"kind": "match", "pairs": [{"left": "Cup", "right": "drink"}, {"left": "Pot", "right": "brew"}], "distractors": ["fry"]}),
    "essay": ({"grader_info": "Because.", "response_format": "editor"}, {"kind": "open", "sample": "<p>Because.</p>"}),
}


@pytest.mark.parametrize("kind", WRITTEN_AND_READ)
def test_we_read_what_moodle_tools_writes(kind, tmp_path):
    written, expected = WRITTEN_AND_READ[kind]
    source = {"type": kind, "title": "one", "category": "Kitchen/Tea", "question": "Which?", "general_feedback": "So.", **written}
    (tmp_path / "bank.yaml").write_text(yaml.safe_dump(source))
    run(TOOLS / "make-questions", "--skip-validation", "-i", "bank.yaml", "-o", "bank.xml", cwd=tmp_path)
    (question,) = json.loads(lesson("import", tmp_path / "bank.xml"))["quiz"]
    assert {key: question.get(key) for key in expected} == expected
    assert question["tags"] == ["Kitchen", "Tea"] and question["explanation"].startswith("<p>So.</p>")


def test_we_read_what_moodle_questions_writes(tmp_path):
    question = MultipleChoiceQuestion(name="one", question_text="Is 1 &lt; 2?", default_mark=1)
    question.add_answer(0, "No", "Count again.")
    question.add_answer(100, "Yes")
    quiz = Quiz()
    quiz.add_question(question)
    quiz.save(str(tmp_path / "bank.xml"))
    (read,) = json.loads(lesson("import", tmp_path / "bank.xml"))["quiz"]
    assert (read["q"], read["answer"]) == ("<p>Is 1 &lt; 2?</p>", 1)
    assert read["options"] == [{"text": "No", "why": "Count again."}, {"text": "Yes"}]


def test_python_reads_our_xml():
    questions = ElementTree.fromstring(lesson("export", KINDS, "--to", "moodle")).findall("question")
    types = "category multichoice multichoice shortanswer numerical matching cloze ordering multichoice cloze essay"
    assert [question.get("type") for question in questions] == types.split()
    assert [answer.get("fraction") for answer in questions[2].findall("answer")] == ["50", "50", "-100"]


def test_a_gift_parser_knows_each_kind():
    plain = re.sub(r"\\.", " ", lesson("export", KINDS, "--to", "gift"))
    read = [type(question.answers).__name__ for question in parser.parseFile(io.StringIO(plain))]
    assert read == [
        "SelectSet", "MultipleChoicesSet", "ShortSet", "NumericAnswerSet", "MatchingSet", "MultipleChoicesSet", "ShortSet", "Essay"]


@pytest.mark.parametrize("language", ["en", "ar", "de", "ja"])
def test_anki_takes_each_kind_in_any_language(language, tmp_path):
    set_lang(language)
    collection = Collection(str(tmp_path / "cards.anki2"))
    set_lang("en")
    assert (collection.models.by_name("Basic") is None) == (language != "en")
    document = {**json.loads(KINDS.read_text()), "title": "R&D in std::vec"}
    path = tmp_path / "cards.txt"
    path.write_text(lesson("export", "-", "--to", "anki", input=json.dumps(document)))
    collection.import_csv(ImportCsvRequest(path=str(path), metadata=collection.get_csv_metadata(str(path), None)))
    (deck,) = {collection.get_card(card).did for card in collection.find_cards("")}
    assert collection.decks.name(deck) == "R&D in std∷vec"
    assert collection.card_count() == len(document["quiz"])
    (typed,) = collection.find_notes("boiled")
    assert ["kettle" in side for side in collection.get_note(typed).fields] == [False, True]
