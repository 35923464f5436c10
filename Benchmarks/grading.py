"""A warm, sandboxed grade of the bundled exercise, against the two ways of doing it by hand."""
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


def run(lesson, root, folder):
    path = root / "Content/en/lessons/swift-1-values.json"
    exercise = json.loads(path.read_text())["exercise"]
    tests = "import Foundation\nimport Testing\n" + "".join(
        f"@Test func check{index}() async throws {{\n{check['test']}\n}}\n" for index, check in enumerate(exercise["checks"])
    )
    source = folder / "Sources/Work/Work.swift"
    for file, text in {
        folder / "Package.swift": MANIFEST,
        folder / "Tests/WorkTests/Checks.swift": "@testable import Work\n" + tests,
        folder / "Checks.swift": tests + ENTRY,
        source: exercise["solution"],
    }.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    edits = itertools.count()

    def edit():
        source.write_text(f"{exercise['solution']}\nprivate func edit() -> Int {{ {next(edits)} }}\n")

    def grade():
        command(lesson, "grade", path, source)

    def bare():
        command("swiftc", "-swift-version", "6", "-parse-as-library", source, "Checks.swift", "-o", "bare", cwd=folder)
        command(folder / "bare")

    print(f"{once(grade):10.1f} ms  first grade, which warms the cache")
    times = medians({"lesson grade": grade, "swiftc, then run": bare, "swift test": lambda: command("swift", "test", cwd=folder)}, 11, edit)
    ratio("grade / swift test", times["lesson grade"] / times["swift test"], 0.45)
    ratio("grade / swiftc and run", times["lesson grade"] / times["swiftc, then run"], 1)

    (folder / "class").mkdir()
    for index in range(200):
        (folder / f"class/{index}.swift").write_text(exercise["starter" if index % 2 else "solution"] + f"// {index}\n")
    print(f"{once(lambda: command(lesson, 'grade', path, folder / 'class', '--format', 'json', status=1)):10.1f} ms  200 submissions")
