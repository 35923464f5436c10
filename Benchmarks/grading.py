"""A warm, sandboxed grade of the first bundled exercise, against the two ways of doing it by hand."""
import itertools
import json

from timing import command, medians, once, ratio

MANIFEST = """// swift-tools-version: 6.0
import PackageDescription
let package = Package(name: "Work", targets: [.target(name: "Work"), .testTarget(name: "WorkTests", dependencies: ["Work"])])
"""
ENTRY = """
@main struct Entry { static func main() async { await Testing.__swiftPMEntryPoint() as Never } }
"""
# The exercise's five checks as Swift Testing tests.
TESTS = {
    "half": "#expect(abs(percentRead(150, of: 300) - 50) < 0.001)",
    "fraction": "#expect(abs(percentRead(1, of: 8) - 12.5) < 0.001)",
    "not-started": "#expect(percentRead(0, of: 240) == 0)",
    "past-the-end": "#expect(percentRead(330, of: 300) == 100)",
    "no-total": "\n".join(f"#expect(percentRead({pages}, of: {total}) == 0)" for pages, total in [(10, 0), (0, 0), (10, -5)]),
}


def edited(code, number):
    """The code with another body for its function."""
    return code.replace("{\n", f"{{\n    _ = {number}\n", 1)


def write_class(folder, exercise):
    """No two bodies are the same, half are wrong, and one file in ten declares a type of its own."""
    folder.mkdir()
    for index in range(200):
        code = edited(exercise["starter" if index % 2 else "solution"], index)
        own_type = f"struct Helper{index} {{}}\n" if index % 10 == 0 else ""
        (folder / f"{index}.swift").write_text(code + own_type)


def run(lesson, root, folder):
    by_values = root / "Content/en/lessons/swift-1-values.json"
    content = json.loads(by_values.read_text())
    exercise = content["exercise"]
    exercise["checks"] = [{"id": name, "test": test} for name, test in TESTS.items()]
    by_tests = folder / "tests.json"
    tests = "import Foundation\nimport Testing\n" + "".join(
        f"@Test func check{index}() async throws {{\n{test}\n}}\n" for index, test in enumerate(TESTS.values())
    )
    source = folder / "Sources/Work/Work.swift"
    for file, text in {
        by_tests: json.dumps(content),
        folder / "Package.swift": MANIFEST,
        folder / "Tests/WorkTests/Checks.swift": "@testable import Work\n" + tests,
        folder / "Checks.swift": tests + ENTRY,
        source: exercise["solution"],
    }.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    redeclared = folder / "redeclared.swift"
    edits = itertools.count()

    def edit():
        number = next(edits)
        source.write_text(edited(exercise["solution"], number))
        # The checks could depend on an extension, so they have to be compiled again.
        redeclared.write_text(f"{exercise['solution']}extension Int {{ func edit{number}() {{}} }}\n")

    def grade(checks, submission):
        return lambda: command(lesson, "grade", checks, submission)

    def bare():
        command("swiftc", "-swift-version", "6", "-parse-as-library", source, "Checks.swift", "-o", "bare", cwd=folder)
        command(folder / "bare")

    print(f"{once(grade(by_values, source)):10.1f} ms  first grade, which warms the cache")
    times = medians({
        "value checks, new declarations": grade(by_values, redeclared),
        "tests, new body": grade(by_tests, source),
        "tests, new declarations": grade(by_tests, redeclared),
        "swiftc, then run": bare,
        "swift test": lambda: command("swift", "test", cwd=folder),
    }, 41, edit)
    for name, target in [("value checks, new declarations", 0.25), ("tests, new body", 0.25), ("tests, new declarations", None)]:
        ratio(f"{name} / swift test", times[name] / times["swift test"], target)
    ratio("tests, new declarations / swiftc and run", times["tests, new declarations"] / times["swiftc, then run"], 1)

    write_class(folder / "class", exercise)
    for name, checks in [("value checks", by_values), ("tests", by_tests)]:
        milliseconds = once(lambda: command(lesson, "grade", checks, folder / "class", "--format", "json", status=1))
        print(f"{milliseconds:10.1f} ms  200 submissions, by {name}")
