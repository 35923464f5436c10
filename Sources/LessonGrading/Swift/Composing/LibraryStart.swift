/// How a main file is started that is compiled as a library's file, and not as `main.swift`.
struct LibraryStart {
    /// For our own `main.swift`.
    let statement: String
    /// For the end of the learner's file, where what is private can be seen.
    private(set) var declaration: String = ""

    /// `nil` if no type is marked `@main`.
    init?(mainTypeOf submission: SwiftSubmission) {
        guard let type = submission.mainType else { return nil }
        statement = "if !LessonHarness.lessonIsChecking { try await \(type).main() }"
    }

    /// Gives the globals their values in the order of their lines, as a script does.
    ///
    /// One that is needed sooner gets its value then, where a script would read zeros.
    init(globalsOf submission: SwiftSubmission) {
        let code = submission.code
        let conditions = BuildConditions(of: code)
        let stored = code.topLevelItems.filter { item in
            item.kind == .variable && submission.isInMainPart(item.range.lowerBound)
                && code.outermost(in: item.range).contains { code[$0] == "=" }
        }
        var lines = ["", "@_Concurrency.MainActor func lessonSetGlobals() {"]
        for item in stored {
            lines.append("#if " + conditions.forAny(of: [item.range.lowerBound]))
            lines += item.names.map { "_ = `\($0)`.self" }
            lines.append("#endif")
        }
        declaration = (lines + ["}"]).joined(separator: "\n")
        statement = "_Concurrency.MainActor.assumeIsolated { lessonSetGlobals() }"
    }
}
