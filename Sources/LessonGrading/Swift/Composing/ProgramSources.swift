import LessonModel
import LessonSyntax

/// The files that make a submission and its checks one program.
///
/// The submission is usually `main.swift`, so that it may have statements at the top level. The
/// checks start after its last line, when its globals have their values.
package struct ProgramSources {
    /// A file to compile.
    package typealias File = (name: String, text: String)

    let submission: SwiftSubmission
    var checks: ChecksFile
    /// Whether the top level awaits. Only a run can tell for certain.
    var isAsync: Bool
    /// Whether the checks see what is private to one of the submission's files.
    var opensPrivate: Bool = false
    /// The tokens of top-level items that go after the start of the checks, and so never run.
    var postponed: [Range<Int>] = []
    /// The module that the test file takes the submission for.
    var testedModule: String?
    /// Whether the main file is compiled as a library's, whose globals get their values when used.
    var hasLazyGlobals: Bool
    var namesakes: Namesakes
    /// The code's top-level names that are kept from the checks, which mean a library's by them.
    var privateLookalikes: Set<String> = []

    init(submission: SwiftSubmission, assignment: Assignment) {
        self.submission = submission
        checks = ChecksFile(assignment)
        checks.triesOperators = submission.declaresOperators && checks.reliesOnComparisons
        checks.submissionHasTests = submission.tokens.contains { $0.text.hasPrefix("@Test") }
        isAsync = submission.mainType != nil
        testedModule = checks.testedModule
        hasLazyGlobals =
            assignment.callsCode && !assignment.checksOutput
            && submission.mainType == nil
            && TopLevelFlow(submission).needsLazyGlobals(inSwift: assignment.swiftVersion)
        namesakes = Namesakes(of: submission, and: checks)
    }

    /// The file that one of the submission's `otherParts` really stands in.
    static func fileName(ofPart index: Int) -> String { "Part\(index).swift" }

    /// The name under which the code can be called.
    var module: String {
        let taken = ["Swift", "Foundation", "Dispatch", "Testing", "XCTest", Harness.module]
        if let name = testedModule, SwiftText.words(in: name) == [name], !taken.contains(name) {
            return name
        }
        return submission.callsThroughMain ? "main" : BuildPlan.moduleName
    }

    /// All that the compiler needs.
    func program(reusingChecks: Bool) -> Compiler.Program {
        let edits = postponed.map(submission.code.blanking) + editsOfSubmission
        let start =
            hasLazyGlobals
            ? LibraryStart(globalsOf: submission) : LibraryStart(mainTypeOf: submission)
        let own = Self.files(
            running: submission, edited: edits, named: SwiftSubmission.fileName, ending: ending,
            start: start)
        let checksText =
            checks.assignment.callsCode ? checks.text(hiding: namesakes.privateToTests) : nil
        var program = Compiler.Program(
            files: own + (checksText.map { [(ChecksFile.name, $0)] } ?? []))
        program.module = module
        program.flags = flags
        if reusingChecks, let checksText {
            program.apart = Declarations.of(own, seenBy: checksText).map {
                Compiler.Program.Apart(
                    name: ChecksFile.name, declarations: $0, isQuick: !checks.runsTests)
            }
        }
        return program
    }

    var columnShifts: ColumnShifts { ColumnShifts(of: submission.code, by: editsOfSubmission) }

    private var editsOfSubmission: [SwiftText.Edit] {
        let hidings = submission.code.makingPrivate(
            namesakes.privateToCode.union(privateLookalikes))
        let hidden = Set(hidings.map(\.range))
        let openings = opensPrivate ? submission.openings : []
        let disfavored = namesakes.disfavoredInCode.subtracting(submission.standIns)
        return submission.adaptations + submission.code.disfavoring(disfavored) + hidings
            + openings.filter { !hidden.contains($0.range) }
    }

    /// Those that Xcode or SwiftPM would pass, where they matter.
    private var flags: [String] {
        // Their newer projects take `/…/` for a regular expression in mode 5 too.
        var flags = checks.assignment.swiftVersion == 5 ? ["-enable-bare-slash-regex"] : []
        if submission.tokens.contains(where: { $0.text == "package" }) {
            flags += ["-package-name", BuildPlan.moduleName]
        }
        let asked = BuildConditions(of: checks.tests).words
        for name in ["DEBUG", "SWIFT_PACKAGE"] where asked.contains(name) { flags += ["-D", name] }
        return flags
    }

    /// The statement that starts the checks, and what is postponed until after it.
    private var ending: String {
        let function =
            isAsync ? "await LessonHarness.lessonAwaitChecks" : "LessonHarness.lessonRunChecks"
        let start = checks.assignment.callsCode ? "\(function)(\(checks.entry)())" : ""
        // In a `do`, so that an unfinished last line cannot take it for its own end.
        return "\ndo { \(start) }\n" + postponedCode
    }

    private var postponedCode: String {
        guard !postponed.isEmpty else { return "" }
        let code = submission.code
        let edits = editsOfSubmission
        var finder = PositionFinder(code.bytes)
        return postponed.map { item in
            let range = code.byteRange(of: item)
            let line = finder.position(at: range.lowerBound).line
            return Self.located(
                code.applying(edits, within: range), in: SwiftSubmission.fileName, line: line)
                + "\n"
        }.joined()
    }

    /// The files that run some code as a program, without checks.
    package static func files(running code: String, named name: String) -> [File] {
        let submission = SwiftSubmission(code: code)
        return files(
            running: submission, edited: submission.adaptations, named: name, ending: "\n",
            start: LibraryStart(mainTypeOf: submission))
    }

    private static func files(
        running submission: SwiftSubmission, edited edits: [SwiftText.Edit], named name: String,
        ending: String, start: LibraryStart?
    ) -> [File] {
        let lines = submission.lines(after: edits)
        func source(of part: SwiftSubmission.Part) -> String {
            let imports = imports(for: submission.lines[part.lines].joined(separator: "\n"))
            let code = lines[part.lines].joined(separator: "\n")
            return imports + located(code, in: name, line: part.lines.lowerBound + 1)
        }
        let others = submission.otherParts.enumerated().map { index, part in
            (fileName(ofPart: index), source(of: part))
        }
        let code = source(of: submission.mainPart)
        let opening = "import \(Harness.module)\n\(Harness.begin)\n"
        guard let start else { return [("main.swift", opening + code + ending)] + others }
        let main = opening + start.statement + ending
        return [("main.swift", main), ("Code.swift", code + start.declaration)] + others
    }

    /// The imports that people leave out because a playground or an app has them.
    package static func imports(for code: String) -> String {
        var text = "import Foundation\n"
        if ["URLSession", "URLRequest", "URLResponse", "URLProtocol"].contains(where: code.includes)
        {
            text += "#if canImport(FoundationNetworking)\nimport FoundationNetworking\n#endif\n"
        }
        if code.includes("Observa") { text += "import Observation\n" }
        if ["@Test", "#expect", "#require"].contains(where: code.includes) {
            text += "import Testing\n"
        }
        return text
    }

    /// The code, after a directive that has the compiler report its places under `file`.
    package static func located(_ code: String, in file: String, line: Int = 1) -> String {
        "#sourceLocation(file: \"\(file)\", line: \(line))\n" + code
    }
}
