"""Each command on the usual input, and on ten and a hundred times it, in each way that it can grow."""
import json
import os
import pathlib
import random
import shutil
import subprocess
import tempfile
import time

import corpus
from editing import Editor

SCALES = (1, 10, 100)
SECONDS_ALLOWED = 120
EXPORTS = ("markdown", "html", "gift", "moodle", "csv", "anki", "student")


def words(seed, count):
    own = random.Random(seed)
    return " ".join("".join(own.choices("abcdefghijklmnopqrstuvwxyz", k=6)) for _ in range(count))


def pick(number, options=4):
    texts = [{"text": words(f"{number}.{option}", 3)} for option in range(options)]
    return {"q": words(number, 12), "options": texts, "answer": 0}


def python_exercise(checks):
    tests = [{"id": f"c{number}", "test": f"double({number}) == {number * 2}"} for number in range(checks)]
    return {"kind": "python", "prompt": "Double it.", "starter": "", "solution": "def double(n): return n * 2", "checks": tests}


def swift_exercise(checks):
    calls = [{"id": f"c{number}", "call": f"double({number})", "returns": str(number * 2)} for number in range(checks)]
    return {"kind": "swift", "prompt": "Double it.", "starter": "", "solution": "func double(_ n: Int) -> Int { n * 2 }", "checks": calls}


def chained_blocks(count):
    lines = ["let v0 = 0"] + [f"let v{number} = v{number - 1} + 1" for number in range(1, count)]
    return "".join(f'<pre data-check="compiles"><code class="language-swift">{line}</code></pre>' for line in lines)


def links(count):
    """Every other one is dead."""
    return '<h2 id="x0">Here</h2>' + "".join(f'<p><a href="#x{number * (number % 2)}">there</a></p>' for number in range(count))


def choice(count):
    ids = [f"o{number}" for number in range(count)]
    texts = {name: {"text": words(name, 2)} for name in ids}
    return {"kind": "choice", "prompt": "Pick.", "multiple": True, "options": ids, "correct": ids[::2], "optionText": texts}


def fill(count):
    template = "".join("let v%d = {{%d}}\n" % (number, number) for number in range(count))
    return {"kind": "fill", "prompt": "Fill.", "template": template, "blanks": [{"answers": [words(number, 1)]} for number in range(count)]}


def spot_bug(count):
    """Every other line is at fault, and the explanation speaks of the others."""
    code = "".join(f"let v{number} = 0\n" for number in range(count))
    explanation = "".join(f"<p>See line {line}.</p>" for line in range(1, count, 2))
    return {"kind": "spot-bug", "prompt": "Find them.", "code": code, "bugLines": list(range(2, count, 2)), "explanation": explanation}


# The usual count, and the lesson's members for a count.
ONE_LESSON = {
    "questions": (30, lambda count: {"quiz": [pick(number) for number in range(count)]}),
    "ignored faults": (30, lambda count: {"quiz": [pick(number) | {"q": f"TODO {number}", "ignore": ["leftover-todo"]} for number in range(count)]}),
    "options": (10, lambda count: {"quiz": [pick(0, count)]}),
    "pairs": (10, lambda count: {"quiz": [{"kind": "match", "q": "Match.", "pairs": [{"left": words(number, 2), "right": words(-number - 0.5, 2)} for number in range(count)]}]}),
    "blanks": (100, lambda count: {"quiz": [{"kind": "cloze", "q": " ".join("word {{%d}}" % number for number in range(count)), "blanks": [{"answers": [words(number, 1)]} for number in range(count)]}]}),
    "options of a choice": (100, lambda count: {"exercise": choice(count)}),
    "options of a blank": (100, lambda count: {"quiz": [{"kind": "cloze", "q": "word {{0}}", "blanks": [{"answers": [words(0, 1)], "options": [words(number, 1) for number in range(count)]}]}]}),
    "blanks in code": (100, lambda count: {"exercise": fill(count)}),
    "bug lines": (100, lambda count: {"exercise": spot_bug(count)}),
    "paragraphs": (100, lambda count: {"html": "".join(f"<p>{words(number, 30)}</p>" for number in range(count))}),
    "blocks": (20, lambda count: {"html": chained_blocks(count)}),
    "links": (100, lambda count: {"html": links(count)}),
    "checks": (10, lambda count: {"exercise": python_exercise(count)}),
}


class Bench:
    """One folder, and the time that each command takes in it."""

    def __init__(self, lesson, folder):
        self.lesson, self.folder, self.times = lesson, folder, {}
        self.environment = os.environ | {"XDG_DATA_HOME": str(folder / "data")}

    def write(self, name, **members):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(json.dumps({"id": pathlib.Path(name).stem, "html": "<p>Text.</p>"} | members))

    def time(self, command, answers=0, label=None):
        start = time.perf_counter()
        try:
            result = subprocess.run(
                [self.lesson, *command.split()], cwd=self.folder, env=self.environment, input=b"1\n" * answers,
                stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, timeout=SECONDS_ALLOWED)
            if result.returncode not in (0, 1):
                raise SystemExit(f"lesson {command} exited {result.returncode}:\n{result.stderr.decode()[-2000:]}")
        except subprocess.TimeoutExpired:
            pass
        self.times[label or command] = (time.perf_counter() - start) * 1000

    def time_editor(self, path, edits=0, label="lsp"):
        start = time.perf_counter()
        editor = Editor(self.lesson, self.folder)
        editor.open(path)
        for version in range(1, edits + 1):
            editor.edit(path, version)
        editor.server.kill()
        self.times[label] = (time.perf_counter() - start) * 1000


def one_lesson(bench, members, count):
    bench.write("a.json", **members(count))
    for command in ("check a.json", "show a.json --answers", "search aaaaaa --in a.json", "fmt a.json", "check --fix a.json"):
        bench.time(command)
    bench.time("quiz a.json", answers=count)
    bench.time("progress a.json")
    for form in EXPORTS:
        bench.time(f"export a.json --to {form} --output out.{form}", label=f"export --to {form}")
    bench.time("import out.markdown --from markdown --output built.json", label="import a draft")
    for form in ("gift", "moodle", "csv"):
        if "quiz" in members(2) and (form != "csv" or "options" in members(2)["quiz"][0]):
            bench.time(f"import out.{form} --from {form}", label=f"import --from {form}")
    for language in ("en", "fr"):
        bench.write(f"site/{language}/lessons/a.json", lang=language, **members(count))
    bench.time("stamp site/fr")
    bench.time("check site", label="check, with a translation")


def lessons(bench, count):
    corpus.write(bench.folder / "site", count)
    for command in ("check", "show", "progress", "practice --list", "search loop --in", "export --to gift", "export --to html", "quiz", "fmt"):
        bench.time(f"{command} site", answers=3)
    bench.time("stamp site/ar")
    for number in range(count):
        draft = bench.folder / f"drafts/l-{number}.md"
        draft.parent.mkdir(exist_ok=True)
        draft.write_text(f"---\nid: l-{number}\nlang: en\n---\n\n# Title\n\n{words(number, 300)}\n")
    bench.time("import drafts --output built")


def sections(bench, count):
    for number in range(count):
        bench.write(f"en/lessons/l{number}.json", courseId="c", quiz=[pick(number)])
    listed = [{"id": f"s{number}", "lessons": [f"l{number}"]} for number in range(count)]
    checkpoints = {f"s{number}": [pick(count + number)] for number in range(count)}
    (bench.folder / "en/courses").mkdir()
    (bench.folder / "en/courses/c.json").write_text(json.dumps({"sections": listed, "checkpoints": checkpoints}))
    for command in ("check en", "quiz en", "progress en", "review en", "export en --to html"):
        bench.time(command, answers=1)
    bench.time("export en/courses/c.json --to markdown", label="export --to markdown")
    # Every checkpoint gets an answer in English, which is then looked for from another language.
    bench.time("quiz en --checkpoint s0", answers=1, label="quiz --checkpoint")
    log = bench.folder / "data/lesson/progress.jsonl"
    first = "".join(line for line in log.read_text().splitlines(keepends=True) if "checkpoint:c/s0" in line)
    with log.open("a") as file:
        file.writelines(first.replace("c/s0", f"c/s{number}") for number in range(1, count))
    shutil.copytree(bench.folder / "en", bench.folder / "fr")
    bench.time("progress fr", label="progress, in another language")


def faults_in_a_draft(bench, count):
    keys = "".join(f"key{number}: 1\n" for number in range(count))
    (bench.folder / "a.md").write_text(f"---\nid: a\n{keys}---\n\n# Title\n\nText.\n")
    bench.time("check a.md")
    (bench.folder / "b.md").write_text("---\nid: b\n---\n" + "## Same <!-- id: x -->\n\n![A picture](gone.png) <code>f(&v;)</code>\n\n" * (count // 3))
    bench.time("check b.md", label="check, of ids and pictures")


def faults(bench, count):
    """Each question has a trailing comma, on a line of its own."""
    text = json.dumps({"id": "a", "html": "<p>Text.</p>", "quiz": [pick(number) for number in range(count)]}, indent=2)
    (bench.folder / "a.json").write_text(text.replace('"answer": 0', '"answer": 0,'))
    for flags in ("--write-baseline known", "--baseline known", "--diff", "--fix"):
        bench.time(f"check a.json {flags}", label=f"check {flags}")
    bench.write("line.json", quiz=[pick(number) | {"q": f"TODO سؤال {number}"} for number in range(count)])
    bench.time_editor(bench.folder / "line.json", label="lsp, on one line")


def translated_names(bench, count):
    for label, separator in (("check, a paragraph for each", "</p><p>"), ("check, all in one paragraph", " ")):
        for language in ("en", "fr"):
            sentences = (f"{words(number, 4)} <code>{words(f'{language}{number}', 1)}</code>." for number in range(count))
            bench.write(f"site/{language}/lessons/a.json", lang=language, html=f"<p>{separator.join(sentences)}</p>")
        bench.time("check site", label=label)


def translated_blocks(bench, count):
    """The translation lacks one block in ten, and has other links and other code in the rest."""
    for label, heading in (("check, in one section", ""), ("check, a section for each", "<h2>Tea</h2>")):
        for language in ("en", "fr"):
            blocks = (
                f'<p>{words(f"{language}{number}", 9)} <a href="https://{language}{number}.example/">there</a></p>'
                f'<pre data-lang="js">f({number}, {int(language == "en" and number % 2)})</pre>'
                for number in range(count))
            kept = (heading + (block if language == "en" or number % 10 else "") for number, block in enumerate(blocks))
            bench.write(f"site/{language}/lessons/a.json", lang=language, html=f"<section>{''.join(kept)}</section>")
        bench.time("check site", label=label)


def linked_drafts(bench, count):
    for number in range(count):
        link = f"[Next](l{(number + 1) % count}.md#tea)"
        (bench.folder / f"l{number}.md").write_text(f"---\nid: l{number}\n---\n\n# Title\n\n## Tea\n\n{link} {words(number, 300)}\n")
    bench.time("check")
    bench.time_editor(bench.folder / "l0.md", edits=20, label="lsp, with 20 edits")


def courses(bench, count):
    for language in ("en", "fr"):
        (bench.folder / language / "courses").mkdir(parents=True)
        for number in range(count):
            ids = [f"l{number}-{lesson}" for lesson in range(4)]
            for name in ids:
                bench.write(f"{language}/lessons/{name}.json", courseId=f"c{number}", lang=language)
            (bench.folder / f"{language}/courses/c{number}.json").write_text(json.dumps({"sections": [{"id": "s", "lessons": ids}]}))
    bench.time("check")


def log_entries(bench, count):
    bench.write("a.json", quiz=[pick(number) for number in range(10)])
    bench.time("quiz a.json", answers=10)
    log = bench.folder / "data/lesson/progress.jsonl"
    answers = [entry for entry in map(json.loads, log.read_text().splitlines()) if "answer" in entry]
    with log.open("a") as file:
        for number in range(count):
            file.write(json.dumps(answers[number % 10] | {"time": 1_500_000_000_000 + number * 100_000}, separators=(",", ":")) + "\n")
    for command in ("quiz a.json", "review a.json", "progress a.json"):
        bench.time(command, answers=10)


def replaced_bank(bench, count):
    bench.write("a.json", quiz=[pick(number) for number in range(count)])
    bench.time("quiz a.json", answers=count, label="quiz")
    bench.write("a.json", quiz=[pick(count + number) for number in range(count)])
    bench.time("progress a.json")
    bench.time("quiz a.json", answers=count, label="quiz, once replaced")


def students(bench, count):
    exercise = python_exercise(5)
    bench.write("a.json", exercise=exercise)
    (bench.folder / "class").mkdir()
    for number in range(count):
        (bench.folder / f"class/student-{number}.py").write_text(exercise["solution"])
    (bench.folder / "names.txt").write_text("".join(f"Student {number}\n" for number in range(count)))
    bench.time("grade a.json class --by-student --roster names.txt --feedback pages --format csv", label="grade --by-student")


def swift(bench, count):
    exercise = swift_exercise(count)
    bench.write("a.json", exercise=exercise)
    bench.write("b.json", html=chained_blocks(count))
    (bench.folder / "mine.swift").write_text(exercise["solution"])
    # The first grade of all fills the cache.
    bench.write("warm.json", exercise=swift_exercise(1))
    bench.time("grade warm.json mine.swift", label="grade")
    bench.time("grade a.json mine.swift", label="grade")
    bench.time("check --compile b.json")
    bench.time(f"run b.json --block {count}", label="run the last block")


def declarations(bench, count):
    exercise = swift_exercise(1)
    bench.write("a.json", exercise=exercise)
    extra = "".join(f"\nstruct Type{number} {{}}" for number in range(count))
    (bench.folder / "mine.swift").write_text(exercise["solution"] + extra)
    bench.time("grade a.json mine.swift", label="grade")


def swift_tests(bench, count):
    """The answer is wrong, so that each test has a failure to report."""
    (bench.folder / "mine.swift").write_text("func double(_ n: Int) -> Int { n * 3 }")
    functions = "".join(f"@Test func test{number}() {{ #expect(double({number}) == {number * 2}) }}\n" for number in range(count))
    cases = f"@Test(arguments: 0..<{count * 20}) func each(n: Int) {{ #expect(double(n) == n * 2) }}"
    for label, tests in (("grade", functions), ("grade, 20 times as many cases", cases)):
        bench.write("a.json", exercise=swift_exercise(0) | {"tests": tests})
        bench.time("grade a.json mine.swift", label=label)


def files_of_a_student(bench, count):
    """Each file is a target of the student's package."""
    exercise = swift_exercise(1)
    bench.write("a.json", exercise=exercise)
    package = bench.folder / "class/ada"
    for number in range(count):
        (package / f"Sources/Part{number}").mkdir(parents=True)
        helpers = "".join(f"func helper{number}_{line}() {{}}\n" for line in range(20))
        (package / f"Sources/Part{number}/Part.swift").write_text(helpers if number else exercise["solution"])
    targets = ", ".join(f'.target(name: "Part{number}")' for number in range(count))
    (package / "Package.swift").write_text(f"let package = Package(targets: [{targets}])")
    bench.time("grade a.json class --by-student", label="grade --by-student")


def guessable_questions(bench, count):
    """The first option is right a little too often, so the rule has to work out the odds."""
    quiz = [pick(number, 4) | {"answer": number % 5 % 4} for number in range(count)]
    for start in range(0, count, 100):
        bench.write(f"course/l{start}.json", courseId="c", quiz=quiz[start : start + 100])
    bench.time("check course --select guessable-answers", label="check with guessable-answers")


def edits(bench, count):
    bench.time_editor(corpus.write(bench.folder, 2)[0], edits=count)


DIRECTIONS = {
    name: (usual, lambda bench, count, members=members: one_lesson(bench, members, count))
    for name, (usual, members) in ONE_LESSON.items()
} | {
    "lessons": (20, lessons),
    "sections": (20, sections),
    "faults": (90, faults),
    "faults in a draft": (100, faults_in_a_draft),
    "translated names": (100, translated_names),
    "translated blocks": (40, translated_blocks),
    "linked drafts": (20, linked_drafts),
    "courses": (20, courses),
    "guessable questions": (600, guessable_questions),
    "log entries": (2000, log_entries),
    "replaced questions": (20, replaced_bank),
    "students": (3, students),
    "Swift checks and blocks": (4, swift),
    "Swift tests": (2, swift_tests),
    "files of a student": (2, files_of_a_student),
    "declarations": (20, declarations),
    "edits": (20, edits),
}


def run(lesson, root, folder):
    """The last column is about 10 for a command whose time is linear, and 100 for one whose time is quadratic."""
    for name, (usual, measure) in DIRECTIONS.items():
        if name not in os.environ.get("GROWTH", name):
            continue
        rounds = []
        for scale in SCALES:
            bench = Bench(lesson, pathlib.Path(tempfile.mkdtemp(dir=folder)))
            measure(bench, usual * scale)
            rounds.append(bench.times)
            shutil.rmtree(bench.folder)
        print(f"{name + ':':32}" + "".join(f"{usual * scale:9}" for scale in SCALES))
        for command in rounds[0]:
            times = [round[command] for round in rounds]
            print(f"  {command:30}" + "".join(f"{value:9.0f}" for value in times) + f" ms {times[2] / times[1]:6.1f}")
