import LessonGrader
import LessonSyntax

/// What compiling or running something showed.
struct Evidence: Sendable, Equatable {
    struct Fault: Sendable, Equatable {
        /// In the code itself, from 1. 0 for no place, or one in its context.
        var line: Int = 0
        /// From 1, in bytes.
        var column: Int = 0
        let text: String

        /// Whether the code only lacks something that is declared elsewhere.
        var isMissingName: Bool {
            ["cannot find ", "no such module", "has no member", "unknown attribute", "no macro named"].contains(
                where: text.includes)
        }
    }

    /// The compiler's errors, or why a grade was no pass.
    var faults: [Fault] = []
    var output: String = ""
    /// Why the program did not reach its end.
    var stop: String?
    var verdict: Grade.Verdict = .passed

    /// A time limit may be the machine's fault, so it is tried again next time.
    var isWorthKeeping: Bool { verdict != .timeLimit && verdict != .graderError }

    var json: JSONValue {
        .members([
            "faults": .array(faults.map { .array([.integer($0.line), .integer($0.column), .string($0.text)]) }),
            "output": .string(output),
            "stop": stop.map(JSONValue.string), "verdict": .string(verdict.rawValue),
        ])
    }
}

extension Evidence {
    init?(_ node: JSONNode) {
        guard let verdict = node["verdict"].string.flatMap(Grade.Verdict.init) else { return nil }
        let faults: [Fault] = node["faults"].values.map {
            Fault(line: $0[0].integer ?? 0, column: $0[1].integer ?? 0, text: $0[2].string ?? "")
        }
        self.init(faults: faults, output: node["output"].string ?? "", stop: node["stop"].string, verdict: verdict)
    }

    init(_ grade: Grade) {
        let errors: [Fault] = grade.diagnostics.filter(\.isError).map { diagnostic in
            guard let excerpt = diagnostic.excerpt else { return Fault(text: diagnostic.message) }
            return Fault(
                line: diagnostic.line,
                column: String(excerpt.unicodeScalars.prefix(diagnostic.column - 1)).utf8.count + 1,
                text: diagnostic.message)
        }
        let failures: [Fault] = grade.checks.filter { !$0.message.isEmpty }.map {
            Fault(text: "the check \($0.id.quoted) says: \($0.message)")
        }
        self.init(faults: errors + failures, verdict: grade.verdict)
    }
}
