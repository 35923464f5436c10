import LessonModel
import LessonSyntax
import LessonWorkspace

@testable import LessonGrading

/// All that the grader reads out of code before any of it is compiled or run.
enum CodeTrial {
    /// A form feed parts the learner's files, and the last part is the exercise's `tests`.
    static func run(_ text: String) {
        let parts = text.split(separator: "\u{C}").prefix(4).map(String.init)
        let files = parts.prefix(max(1, parts.count - 1)).enumerated().map { index, code in
            Submission.File(name: "Sources/A/\(index)", code: code)
        }
        readSwift(files, tests: parts.last ?? "")
        readPython(files, test: parts.last ?? "")
        for file in files {
            _ = AppleInterface.isNeeded(by: file)
            _ = PackageManifest(file, among: files).names(among: files, neededBy: ["A"])
        }
    }

    private static func readSwift(_ files: [Submission.File], tests: String) {
        let solution = files.first.map { String(decoding: $0.bytes, as: UTF8.self) } ?? ""
        let json = JSONValue.members([
            "id": .string("a"), "html": .string(""),
            "exercise": .members([
                "kind": .string("swift"), "tests": .string(tests), "solution": .string(solution),
            ]),
        ])
        guard
            let lesson = LoadedFile(Input(name: "a.json", bytes: Array(json.compact.utf8))).lesson,
            let assignment = Assignment(lesson)
        else { return }
        let submission = SwiftSubmission(files)
        _ = submission.shadowing(comparisonsMatter: true, language: .english)
        _ = submission.code.typeAliases
        _ = AnswerCopies(among: files, for: assignment)
        _ = Hashing.mayOccur(inSwift: submission.text)
        _ = TopLevelFlow(submission).variableUsedEarly(crashLine: 1)

        var sources = ProgramSources(submission: submission, assignment: assignment)
        _ = sources.program(reusingChecks: true)
        _ = sources.withLookalikesApart?.program(reusingChecks: true)
        let clash = """
            Tests.swift:1:1: error: redundant conformance of 'A' to protocol 'Equatable'
            Tests.swift:1:1: error: invalid redeclaration of 'A'
            """
        sources = sources.partedFromTests(given: CompilerMessage.messages(in: clash)) ?? sources
        sources.opensPrivate = true
        let hidings = submission.code.makingPrivate(SwiftText.words(in: tests))
        _ = ColumnShifts(of: submission.code, by: hidings).asWritten(column: 9, ofLine: 1)
        sources.postponed = TopLevelFlow(submission).interactiveItems(unusedBy: tests)
        _ = sources.program(reusingChecks: true)
    }

    private static func readPython(_ files: [Submission.File], test: String) {
        let project = PythonProject(files)
        guard let subject = project.subject(of: [test]) else { return }
        _ = PythonScript(running: subject, of: project, tests: [test])
        _ = Hashing.mayHaveSet(python: subject.text)
    }
}
