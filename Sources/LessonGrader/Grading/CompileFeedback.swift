import LessonModel
import LessonSyntax
import Sandbox

/// Puts what the compiler said in terms of the learner's own file.
struct CompileFeedback {
    let outcome: Compiler.Outcome
    let submission: Submission
    let assignment: Assignment

    private static let mostShown: Int = 25

    var verdict: Grade.Verdict {
        guard case .breached(let breach) = outcome.ending, outcome.errors.isEmpty else { return .compileError }
        return breach.verdict
    }

    /// Whether the code is fine by itself, and it is the checks that do not compile with it.
    var blamesOnlyChecks: Bool {
        !outcome.errors.isEmpty && outcome.errors.allSatisfy { $0.file != nil && inSubmission($0) == nil }
    }

    /// The message if it is about the submission. The compiler puts the very end of the file under its real name.
    private func inSubmission(_ message: CompilerMessage) -> CompilerMessage? {
        guard message.file == "main.swift" || message.file == "Code.swift" else {
            return message.file == Submission.fileName ? message : nil
        }
        var atEnd: CompilerMessage = message
        atEnd.line = submission.lines.count + 1
        return atEnd
    }

    var diagnostics: [Grade.Diagnostic] {
        let own: [CompilerMessage] = outcome.messages.compactMap(inSubmission).filter {
            $0.severity == .error || $0.line <= submission.lines.count
        }
        // Errors past the end are echoes in the harness of a brace that is never closed, so one will do.
        let echoes: [CompilerMessage] = own.filter { $0.line > submission.lines.count }
        let echo: CompilerMessage? =
            echoes.first { $0.text.hasPrefix("expected") || $0.text.hasPrefix("unterminated") } ?? echoes.first
        var found: [Grade.Diagnostic] = own.filter { $0.line <= submission.lines.count || $0 == echo }.map { message in
            submission.diagnostic(
                line: message.line, byteColumn: message.column, explain(message),
                isError: message.severity == .error)
        }
        if echo != nil, let bracket = submission.unclosedBracket {
            found.removeAll { $0.message == echo.map(explain) }
            found.append(submission.diagnostic(at: bracket, "this \(bracket.text) is never closed"))
        }
        if !outcome.succeeded, !found.contains(where: \.isError) {
            var seen: Set<String> = []
            // A missing declaration makes the compiler stumble over much else.
            let missing: [CompilerMessage] = outcome.errors.filter { Self.missingName(in: $0) != nil }
            found += (missing.isEmpty ? outcome.errors : missing).filter { seen.insert($0.text).inserted }.map(mismatch)
        }
        if !outcome.succeeded, !found.contains(where: \.isError) {
            found.append(Grade.Diagnostic(aboutFile: silentFailure))
        }
        let errors: [Grade.Diagnostic] = found.filter(\.isError).sorted { ($0.line, $0.column) < ($1.line, $1.column) }
        return Array((errors + found.filter { !$0.isError }).prefix(Self.mostShown))
    }

    private var silentFailure: String {
        switch outcome.ending {
        case .breached(.cpuTime), .breached(.wallTime):
            "compiling took too long. Break long expressions into steps, and give their values explicit types."
        case .breached: "compiling took too much memory or space. Make the code smaller or simpler."
        default: "the compiler gave up on this code without saying why. Try writing it another way."
        }
    }

    private func explain(_ message: CompilerMessage) -> String {
        if message.text.hasPrefix("invalid redeclaration"),
            let name = message.text.split(separator: "'").last?.prefix(while: { $0 != "(" }),
            submission.declarations.count(where: { $0.name == name }) == 1
        {
            return "the checks have a helper named '\(name)' too: choose another name"
        }
        if message.text == "no such module 'SwiftUI'" { return message.text + ": it exists only on Apple's systems" }
        let advice: [String] = message.notes.filter { note in
            ["did you mean", "change ", "mark ", "add ", "coalesce", "chain the"].contains(where: note.hasPrefix)
        }
        return message.text + (advice.first.map { " (\($0))" } ?? "")
    }

    /// The compiler blames the call for its labels, but here it is the declaration that has to change.
    private static func fromTheLearnersSide(_ text: String) -> String {
        let quoted: [Substring] = text.split(separator: "'", omittingEmptySubsequences: false)
        guard text.includes(" argument label"), text.includes(" in call"), quoted.count > 2 else { return text }
        if quoted.count > 4 { return "they call it with the labels (\(quoted[1])), but you declare (\(quoted[3]))" }
        return text.hasPrefix("missing")
            ? "they call it without the label '\(quoted[1])', so declare that parameter with _ before its name"
            : "they call it with the label '\(quoted[1])', which you do not declare"
    }

    /// The name that the checks use and the code lacks.
    private static func missingName(in message: CompilerMessage) -> String? {
        guard message.text.hasPrefix("cannot find ") || message.text.includes("has no member '") else { return nil }
        return message.text.split(separator: "'", omittingEmptySubsequences: false).dropLast().last.map(String.init)
    }

    /// An error in the checks, which means that the code does not offer what they use.
    private func mismatch(_ message: CompilerMessage) -> Grade.Diagnostic {
        let declared: [CodeToken] = submission.declarations
        if let name = Self.missingName(in: message) {
            let member: String = message.text.includes("has no member") ? " (\(message.text))" : ""
            if let token = declared.first(where: { $0.name == name }) {
                return submission.diagnostic(
                    at: token,
                    "the checks cannot see '\(name)'\(member). It must be declared where the task says, and not be private."
                )
            }
            let missing: String = "the checks need '\(name)', which your code does not declare\(member)."
            guard let nearest = name.nearestSpelling(among: declared.map(\.name)),
                let token = declared.first(where: { $0.name == nearest })
            else { return Grade.Diagnostic(aboutFile: missing) }
            return submission.diagnostic(at: token, "\(missing) Is '\(nearest)' a misspelling of it?")
        }
        let quoted: [Substring] = message.text.split(separator: "'")
        if message.text.hasPrefix("invalid redeclaration") || message.text.includes("is ambiguous for type lookup"),
            let token = declared.first(where: { name in quoted.contains { $0.prefix { $0 != "(" } == name.name } })
        {
            return submission.diagnostic(
                at: token, "the checks have a helper named '\(token.name)' too: choose another name")
        }
        guard message.file != nil else {
            return Grade.Diagnostic(aboutFile: "the program cannot be built: \(message.text)")
        }
        let check: Check? = assignment.checks.indices.first { ProgramSources.fileName(ofCheck: $0) == message.file }.map
        { assignment.checks[$0] }
        let source: String? = (check?.test ?? (message.file == ProgramSources.testsFile ? assignment.tests : "")).lines
            .dropFirst(max(0, message.line - 1)).first
        let text: String =
            "your code does not fit the checks: \(Self.fromTheLearnersSide(message.text))"
            + (source.map { "\nThe check says: \($0.trimmed)" } ?? "")
        let used: [String] = CodeToken.tokens(of: source ?? "").map(\.name)
        let token: CodeToken? = used.lazy.compactMap { name in declared.first { $0.name == name } }.first
        return token.map { submission.diagnostic(at: $0, text) } ?? Grade.Diagnostic(aboutFile: text)
    }
}
