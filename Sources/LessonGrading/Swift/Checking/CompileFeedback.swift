import LessonLocale
import LessonModel
import LessonSyntax
import Sandbox

/// Puts what the compiler said in terms of the learner's own file.
struct CompileFeedback {
    let outcome: Compiler.Outcome
    let sources: ProgramSources
    let language: Language

    private var submission: SwiftSubmission { sources.submission }
    private var assignment: Assignment { sources.checks.assignment }

    private static let mostShown: Int = 25
    private static let mostNotes: Int = 40
    /// It only turns an error into a crash.
    private static let harmfulFix: String = "@preconcurrency"

    var verdict: Grade.Verdict {
        guard case .breached(let breach) = outcome.ending, outcome.errors.isEmpty else {
            return .compileError
        }
        return breach.verdict
    }

    /// Whether the code is fine by itself, and it is the checks that do not compile with it.
    var blamesOnlyChecks: Bool {
        !outcome.errors.isEmpty
            && outcome.errors.allSatisfy { $0.file != nil && inSubmission($0) == nil }
    }

    /// The message, if it is about the submission.
    private func inSubmission(_ message: CompilerMessage) -> CompilerMessage? {
        if message.file == SwiftSubmission.fileName { return message }
        // The compiler puts the very end of a file under that file's real name.
        var atEnd = message
        if message.file == "main.swift" || message.file == "Code.swift" {
            atEnd.line = submission.lines.count + 1
            return atEnd
        }
        for (index, part) in submission.otherParts.enumerated()
        where message.file == ProgramSources.fileName(ofPart: index) {
            atEnd.line = part.lines.upperBound
            atEnd.column = .max
            return atEnd
        }
        return nil
    }

    /// The errors in the order of their places, and then the warnings.
    ///
    /// - Parameter hidden: The places of the checks that must not be quoted.
    func diagnostics(hiding hidden: Set<Int>) -> [Grade.Diagnostic] {
        let own = ownDiagnostics
        var errors = own.filter(\.isError)
        if errors.isEmpty, !outcome.succeeded { errors = mismatches(hiding: hidden) }
        if errors.isEmpty, !outcome.succeeded {
            errors = [Grade.Diagnostic(aboutFile: silentFailure[language])]
        }
        errors.sort { ($0.file ?? "", $0.line, $0.column) < ($1.file ?? "", $1.line, $1.column) }
        return Array((errors + own.filter { !$0.isError }).prefix(Self.mostShown))
    }

    /// What the compiler said about the submission itself.
    private var ownDiagnostics: [Grade.Diagnostic] {
        let own = outcome.messages.compactMap(inSubmission)
        // Most grades have none, and need not work out the edits again.
        guard !own.isEmpty else { return [] }
        let shifts = sources.columnShifts
        let messages = own.map { message in
            var message = message
            message.column = shifts.asWritten(column: message.column, ofLine: message.line)
            return message
        }
        let lastLine = submission.lines.count
        // Errors past the end are the harness's echoes of a brace left open, so one will do.
        let echoes = messages.filter { $0.severity == .error && $0.line > lastLine }
        let clearest = echoes.first {
            $0.text.hasPrefix("expected") || $0.text.hasPrefix("unterminated")
        }
        let echo = clearest ?? echoes.first
        var found = messages.filter { $0.line <= lastLine || $0 == echo }.map(diagnostic)
        if let echo, let bracket = submission.unclosedBracket {
            found.removeAll { $0.message == explain(echo) }
            found.append(
                submission.diagnostic(
                    at: bracket, Remark.neverClosed(bracket: bracket.text)[language]))
        }
        return found
    }

    private func diagnostic(for message: CompilerMessage) -> Grade.Diagnostic {
        var diagnostic = submission.diagnostic(
            line: message.line, byteColumn: message.column, explain(message),
            isError: message.severity == .error)
        // Where we have put the error in other words, the compiler's help is beside the point.
        guard diagnostic.message.hasPrefix(message.text) else { return diagnostic }
        // A `!` too trades the error for a crash.
        let isHarmful = message.fixIt == "!" || message.fixIt?.includes(Self.harmfulFix) == true
        diagnostic.fixIt = isHarmful ? nil : message.fixIt
        if diagnostic.fixIt != nil, message.fixItDistance != 0 {
            diagnostic.fixItLine = diagnostic.line + message.fixItDistance
        }
        if diagnostic.isError {
            diagnostic.mistake = Mistake(error: message.text, shownAs: diagnostic)
        }
        return diagnostic
    }

    /// The errors in the checks, each once.
    private func mismatches(hiding hidden: Set<Int>) -> [Grade.Diagnostic] {
        let visible = outcome.errors.filter {
            sources.checks.place(ofFile: $0.file).map(hidden.contains) != true
        }
        if visible.isEmpty, !outcome.errors.isEmpty {
            return [
                Grade.Diagnostic(
                    aboutFile:
                        Remark.lacksWhatIsHidden[language]
                )
            ]
        }
        // A missing declaration makes the compiler stumble over much else.
        let missing = visible.filter { Self.missingName(in: $0) != nil }
        let errors = missing.isEmpty ? visible : missing
        return errors.withoutRepeats(of: \.text).map(mismatch)
    }

    private var silentFailure: Remark {
        switch outcome.ending {
        case .breached(.cpuTime), .breached(.wallTime): .compilingTookTooLong
        case .breached: .compilingTookTooMuch
        default: .compilerGaveUp
        }
    }

    private func explain(_ message: CompilerMessage) -> String {
        if message.text.hasPrefix("invalid redeclaration"),
            let name = message.quotedNames.last,
            submission.declarations.count(where: { $0.name == name }) == 1
        {
            return Remark.helperHasName(name)[language]
        }
        if message.text == "no such module 'SwiftUI'" {
            return message.text + ": " + Remark.onlyOnApple[language]
        }
        let harmless = message.notes.filter { !$0.includes(Self.harmfulFix) }
        let advice = harmless.filter { note in
            ["did you mean", "change ", "mark ", "add ", "coalesce", "chain the"].contains(
                where: note.hasPrefix)
        }
        let missingCases = message.notes.filter { $0.hasPrefix("add missing case:") }
        // With several cases missing, no one of them is the advice.
        let first = missingCases.count > 1 ? nil : advice.first
        let rest = harmless.filter { $0 != first && Self.isWorthShowing(note: $0) }
        var notes = rest.withoutRepeats
        if notes.count > Self.mostNotes {
            notes =
                notes.prefix(Self.mostNotes) + [
                    Remark.andMore(notes.count - Self.mostNotes)[language]
                ]
        }
        if let place = placeOfOtherDeclaration(for: message) { notes.append(place[language]) }
        return ([message.text + (first.map { " (\($0))" } ?? "")] + notes).joined(separator: "\n")
    }

    private func placeOfOtherDeclaration(for message: CompilerMessage) -> Remark? {
        guard let line = message.lineOfOtherDeclaration else { return nil }
        let other = submission.diagnostic(line: line, byteColumn: 0, "")
        let own = submission.diagnostic(line: message.line, byteColumn: 0, "")
        let otherFile = other.file == own.file ? nil : other.file
        return .atLine(other.line, file: otherFile, Remark.otherDeclaration[language])
    }

    /// A note that only points at a place means nothing without it, and some give bad advice.
    private static func isWorthShowing(note: String) -> Bool {
        let idle = [
            "to match this", "force-unwrap", "add missing cases", "do you want to add",
            "in call to", "found this candidate",
        ]
        return !idle.contains(where: note.hasPrefix) && !note.includes(" here")
            && !note.includes("LessonHarness")
    }

    /// The compiler blames the call for its labels, but here it is the declaration that has to
    /// change.
    private func fromTheLearnersSide(_ text: String) -> String {
        let quoted = text.split(separator: "'", omittingEmptySubsequences: false).map(String.init)
        guard text.includes(" argument label"), text.includes(" in call"), quoted.count > 2 else {
            return text
        }
        if quoted.count > 4 {
            return Remark.otherLabels(called: quoted[1], declared: quoted[3])[language]
        }
        return text.hasPrefix("missing")
            ? Remark.calledWithoutLabel(quoted[1])[language]
            : Remark.calledWithLabel(quoted[1])[language]
    }

    /// The name that the checks use and the code lacks.
    private static func missingName(in message: CompilerMessage) -> String? {
        guard message.text.hasPrefix("cannot find ") || message.text.includes("has no member '")
        else { return nil }
        return message.text.split(separator: "'", omittingEmptySubsequences: false).dropLast().last
            .map(String.init)
    }

    /// An error in the checks, which means that the code does not offer what they use.
    private func mismatch(_ message: CompilerMessage) -> Grade.Diagnostic {
        if let name = Self.missingName(in: message) { return missing(name, in: message) }
        if let token = clashingDeclaration(in: message) {
            return submission.diagnostic(
                at: token, Remark.helperHasName(token.name)[language]
            )
        }
        guard message.file != nil else {
            return Grade.Diagnostic(aboutFile: Remark.cannotBeBuilt(message.text)[language])
        }
        var text = Remark.doesNotFit(fromTheLearnersSide(message.text))[language]
        guard let line = lineOfCheck(at: message) else { return Grade.Diagnostic(aboutFile: text) }
        text += "\n" + Remark.checkSays(line.trimmed)[language]
        let declared = submission.declarations
        for used in CodeToken.tokens(of: line) {
            if let token = declared.first(where: { $0.name == used.name }) {
                return submission.diagnostic(at: token, text)
            }
        }
        return Grade.Diagnostic(aboutFile: text)
    }

    /// Says that the checks do not find `name`, at the declaration that was likely meant.
    private func missing(_ name: String, in message: CompilerMessage) -> Grade.Diagnostic {
        let declared = submission.declarations
        let detail = message.text.includes("has no member") ? " (\(message.text))" : ""
        if let token = declared.first(where: { $0.name == name }) {
            return submission.diagnostic(
                at: token,
                Remark.cannotSee(name, detail: detail)[language]
            )
        }
        let text = Remark.notDeclared(name, detail: detail)[language]
        guard let nearest = name.nearestSpelling(among: declared.map(\.name)),
            let token = declared.first(where: { $0.name == nearest })
        else { return Grade.Diagnostic(aboutFile: text) }
        return submission.diagnostic(
            at: token, text + " " + Remark.mayBeMisspelt(nearest)[language])
    }

    /// The learner's declaration of a name that the checks declare too.
    private func clashingDeclaration(in message: CompilerMessage) -> CodeToken? {
        guard
            message.text.hasPrefix("invalid redeclaration")
                || message.text.includes("is ambiguous for type lookup")
        else { return nil }
        let names = message.quotedNames
        return submission.declarations.first { names.contains($0.name) }
    }

    /// The line of a check, or of the test file, that the message is about.
    private func lineOfCheck(at message: CompilerMessage) -> String? {
        var texts = [ChecksFile.testsName: assignment.tests]
        for (index, check) in assignment.checks.enumerated() {
            texts[ChecksFile.name(ofCheck: index)] = check.test ?? check.call?.trimmed
            texts[ChecksFile.name(ofSetup: index)] = check.setup
        }
        guard let file = message.file, let source = texts[file] else { return nil }
        return source.lines.dropFirst(max(0, message.line - 1)).first
    }
}
