import LessonGrading
import LessonLint
import LessonSyntax

/// A diagnostic to be, if its rule is on.
struct Objection: Sendable {
    let rule: Rule
    let message: String
    let help: String
    let place: Place

    static func falseClaim(
        _ message: String, help: String = "Mend the code, or the claim.", at place: Place
    ) -> Objection {
        Objection(rule: .falseClaim, message: message, help: help, place: place)
    }

    /// - Parameter id: As a grade lists it: the test's name, and a number if an earlier test has it.
    static func skippedTest(_ id: String, in tests: PlacedCode) -> Objection {
        let name = String(id.prefix { $0 != "(" && $0 != "-" })
        let lexemes = Lexemes(tests.text)
        let declarations = lexemes.indices.filter {
            lexemes[$0].name == name && lexemes.text(at: $0 - 1) == "func"
        }
        let found = id.includes("-") ? declarations.last : declarations.first
        return Objection(
            rule: .skippedTest,
            message: "the test \(name.quoted) is disabled or skipped, so it checks nothing",
            help: "Let it run, or take it out.",
            place: found.map { tests.place(of: lexemes[$0].range) } ?? tests.whole)
    }

    /// A program's output, on one line and of a length to read.
    static func showing(_ output: String) -> String {
        guard !output.isBlank else { return "nothing" }
        let start = String(output.lines.joined(separator: "\n").prefix(120))
        return "\"\(JSONValue.escaping(start))\""
    }

    /// It quotes no run, so that it reads the same every time.
    static let varyingOutput: String = "what the code prints differs from run to run"
    static let varyingOutputHelp: String = """
        Sort a set or a dictionary before printing it, and print nothing that comes from chance \
        or the clock.
        """

    /// `nil` if the block prints what it claims to.
    static func wrongOutput(_ output: String, expected: String, at place: Place) -> Objection? {
        guard OutputDifference(expected: expected, actual: output) != nil else { return nil }
        return .falseClaim(
            "the block prints \(showing(output)), not \(showing(expected))", at: place)
    }
}
