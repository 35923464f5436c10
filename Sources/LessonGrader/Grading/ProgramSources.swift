import LessonModel
import LessonSyntax

/// The files that make a submission and its checks one program.
///
/// The submission is `main.swift`, so that it may have statements at the top level. The checks start after its last
/// line, when its globals have their values.
package struct ProgramSources {
    let submission: Submission
    let assignment: Assignment
    /// Whether the top level awaits. Only a run can tell for certain.
    var isAsync: Bool = false
    /// Whether the checks run on the main actor, as they must to reach code that is isolated to it.
    var isolatesChecks: Bool = false
    /// In the names of the checks, so that a passing run's events cannot be replayed.
    private let nonce: String = String(UInt64.random(in: 0 ... .max), radix: 36)

    /// The name of the exercise's test file in compiler messages, and that of the file that it really stands in.
    static let testsFile: String = "Tests.swift"
    static let checksFileName: String = "Checks.swift"

    init(submission: Submission, assignment: Assignment) {
        self.submission = submission
        self.assignment = assignment
    }

    /// The checks that have a `test`, and the names of their functions.
    var inlineChecks: [(index: Int, name: String)] {
        assignment.checks.indices.filter { assignment.checks[$0].test?.isEmpty == false }.map {
            ($0, "check_\(nonce)_\($0)")
        }
    }
    static func fileName(ofCheck index: Int) -> String { "Check\(index).swift" }

    var files: [(name: String, text: String)] {
        let soundness: String = submission.declaresOperators ? ", operatorsAreSound: operatorsAreSound_\(nonce)()" : ""
        let arguments: String = (assignment.runsTests ? "checks_\(nonce)()" : "[]") + soundness
        // In a `do`, so that an unfinished last line cannot take it for its own end.
        let ending: String =
            "\ndo { \(isAsync ? "await LessonHarness.lessonAwaitChecks" : "LessonHarness.lessonRunChecks")(\(arguments)) }\n"
        var files: [(name: String, text: String)] = Self.files(
            running: submission, named: Submission.fileName, ending: ending)
        if assignment.runsTests { files.append((Self.checksFileName, checksFile)) }
        return files
    }

    /// The files that run some code as a program, without checks.
    package static func files(running code: String, named name: String) -> [(name: String, text: String)] {
        files(running: Submission(Array(code.utf8)), named: name, ending: "\n")
    }

    private static func files(running submission: Submission, named name: String, ending: String) -> [(
        name: String, text: String
    )] {
        let code: String = imports(for: submission.text) + located(submission.compilableText, in: name)
        let opening: String = "import \(Harness.module)\n\(Harness.begin)\n"
        guard let type = submission.mainType else { return [("main.swift", opening + code + ending)] }
        let start: String = "if Swift.CommandLine.arguments.dropFirst().isEmpty { try await \(type).main() }"
        return [("main.swift", opening + start + ending), ("Code.swift", code)]
    }

    /// One file, so that the checks can use the test file's private helpers.
    private var checksFile: String {
        let bodies: [String] = assignment.checks.map { $0.test ?? "" }
        var text: String = "import Testing\n" + Self.imports(for: ([assignment.tests] + bodies).joined(separator: "\n"))
        let list: [String] = inlineChecks.map { "LessonHarness.LessonCheck(\"\($0.name)\") { try await \($0.name)() }" }
        text +=
            "import \(Harness.module)\nfunc checks_\(nonce)() -> [LessonHarness.LessonCheck] { [\(list.joined(separator: ", "))] }\n"
        // A test file written for a package imports the code under test, which here is its own module.
        let tests: [String] = assignment.tests.lines.map { $0.trimmed.hasPrefix("@testable import ") ? "" : $0 }
        text += Self.located(tests.joined(separator: "\n"), in: Self.testsFile) + "\n"
        for (index, name) in inlineChecks {
            text += Self.located("", in: Self.fileName(ofCheck: index))
            text += "\(isolatesChecks ? "@MainActor " : "")private func \(name)() async throws {\n"
            text += Self.located(bodies[index], in: Self.fileName(ofCheck: index)) + "\n}\n"
        }
        return text
    }

    /// The imports that people leave out because a playground or an app has them.
    package static func imports(for code: String) -> String {
        var text: String = "import Foundation\n"
        if ["URLSession", "URLRequest", "URLResponse", "URLProtocol"].contains(where: code.includes) {
            text += "#if canImport(FoundationNetworking)\nimport FoundationNetworking\n#endif\n"
        }
        if code.includes("Observa") { text += "import Observation\n" }
        if ["@Test", "#expect", "#require"].contains(where: code.includes) { text += "import Testing\n" }
        return text
    }

    package static func located(_ code: String, in file: String) -> String {
        "#sourceLocation(file: \"\(file)\", line: 1)\n" + code
    }

    /// A module's own `==` hides the standard one, and could make every comparison true.
    var operatorTrial: (name: String, text: String) {
        let pairs: [(type: String, low: String, high: String, isOrdered: Bool)] = [
            ("Int", "1", "2", true), ("Double", "1", "2", true), ("String", #""a""#, #""b""#, true),
            ("Bool", "false", "true", false),
            ("[Int]", "[1]", "[2]", false), ("[Double]", "[1]", "[2]", false),
            ("[String]", #"["a"]"#, #"["b"]"#, false),
            ("Int?", "1", "2", false), ("Double?", "1", "2", false), ("String?", #""a""#, #""b""#, false),
        ]
        let trials: [String] = pairs.map { pair in
            let lies: [String] =
                ["low == high", "low != low"]
                + (pair.isOrdered ? ["high < low", "high <= low", "low > high", "low >= high"] : [])
            return "do { let low: \(pair.type) = \(pair.low), high: \(pair.type) = \(pair.high)\n"
                + lies.map { "if \($0) { return false }\n" }.joined() + "}\n"
        }
        return (
            "Operators.swift", "func operatorsAreSound_\(nonce)() -> Swift.Bool {\n\(trials.joined())return true }\n"
        )
    }
}
