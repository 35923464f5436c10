import LessonGrading
import LessonLint
import LessonLocale
import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax
import LessonWorkspace

/// One block of a lesson's body, to be run after the blocks that it needs.
package struct ExampleProgram {
    private static let signsOfViews: [String] = ["some View", "some Scene", "@State", "@Binding"]

    private let code: String
    private let earlier: [Inquiry]
    private let prover: BlockProver
    private let language: Language
    /// Whether it cannot do without SwiftUI.
    private let isOfSwiftUI: Bool

    /// `nil` for an example that is no Swift.
    package init?(
        _ example: CodeExample, of file: LoadedFile, grader: Grader,
        until cancellation: Cancellation
    ) throws(Grader.Failure) {
        let blocks = SwiftBlock.all(in: LintFile(file)).filter { $0.aside == nil }
        guard let index = blocks.firstIndex(where: { $0.code.element?.offset == example.offset })
        else { return nil }
        code = blocks[index].code.text
        earlier = blocks[..<index].map { block in
            var inquiry = block.inquiry
            // They run as a part of this block's program, if it needs them.
            inquiry.depth = min(inquiry.depth, .compile)
            return inquiry
        }
        func importsSwiftUI(_ code: String) -> Bool {
            code.lines.contains("import SwiftUI") && !code.includes("#if")
        }
        // A fragment that is only to be parsed leans on the import of an earlier block.
        let isView =
            blocks[index].inquiry.depth == .parse
            && Self.signsOfViews.contains(where: code.includes)
        isOfSwiftUI =
            importsSwiftUI(code) || (isView && earlier.contains { importsSwiftUI($0.code) })
        let swiftVersion = Assignment.languageMode(stated: file.lesson?.swiftVersion)
        var compiler = try CachingCompiler(grader, swiftVersion: swiftVersion, until: cancellation)
        compiler.isLive = true
        prover = BlockProver(compiler: compiler, hasSpareCore: Environment.processorCount > 1)
        language = grader.options.language
    }

    /// A file that runs by itself.
    package func source() throws(Grader.Failure) -> String {
        try prover.program(of: code, after: earlier).readableSource
    }

    /// A grade without checks, whose output is this block's alone.
    package func run() throws(Grader.Failure) -> Grade {
        let evidence = try prover.evidence(on: earlier + [Inquiry(code: code, depth: .run)])[
            earlier.count]
        switch evidence.run {
        case .ran(let run): return grade(of: run).notingIdleTests(in: code, speaking: language)
        case .varies(let runs): return grade(of: runs[0])
        case .lacks(let name):
            return refusal(
                [CodeFault(text: Remark.earlierExampleStops(name)[language])], as: .failed)
        case .notBuilt(let faults): return refusal(faults, as: .compileError)
        case nil: return refusal(evidence.faults, as: .compileError)
        }
    }

    private func grade(of run: BlockRun) -> Grade {
        let causes = run.stop.map { [Grade.Diagnostic(aboutFile: $0.message)] } ?? []
        return Grade(verdict: run.stop?.verdict ?? .passed, diagnostics: causes, output: run.output)
    }

    private func refusal(_ faults: [CodeFault], as verdict: Grade.Verdict) -> Grade {
        #if !canImport(SwiftUI)
            // Each of its names would be called unknown or misspelt.
            if isOfSwiftUI {
                let cause = Grade.Diagnostic(aboutFile: "SwiftUI: " + Remark.onlyOnApple[language])
                return Grade(verdict: verdict, diagnostics: [cause])
            }
        #endif
        let faults = faults.isEmpty ? [CodeFault(text: Remark.compilerGaveUp[language])] : faults
        return Grade(verdict: verdict, diagnostics: faults.map(diagnostic))
    }

    private func diagnostic(for fault: CodeFault) -> Grade.Diagnostic {
        var diagnostic = Grade.Diagnostic(aboutFile: fault.text)
        if fault.line > 0, let line = code.lines.dropFirst(fault.line - 1).first {
            let before = line.utf8.prefix(max(0, fault.column - 1))
            diagnostic = Grade.Diagnostic(
                isError: true, line: fault.line, column: before.count { !$0.isContinuation } + 1,
                message: fault.text, excerpt: line)
        }
        diagnostic.mistake = Mistake(error: fault.text, shownAs: diagnostic)
        return diagnostic
    }
}
