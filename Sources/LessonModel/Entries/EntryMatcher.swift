import LessonLocale
import LessonSyntax

/// Says whether what a learner typed is one of the listed answers.
package struct EntryMatcher: Sendable {
    /// How an entry compares with the listed answers.
    package enum Match: Sendable {
        case right
        /// Right but for its case, where case counts.
        case wrongCase
        case wrong
    }

    package static let prose: EntryMatcher = .init(language: "")

    /// `nil` for prose.
    private let code: CodeSpelling?
    private let caseCounts: Bool
    /// How the string opens, where the entry is part of one in code.
    private let quote: String

    /// Without `caseCounts`, case counts in code whose language has it.
    package init(language: String, caseCounts: Bool? = nil, quote: String? = nil) {
        let named = CodeLanguage(named: language)
        let isProse = named == .text || Language(rawValue: language.lowercased()) != nil
        code = isProse ? nil : CodeSpelling(language: named)
        self.caseCounts = caseCounts ?? code?.hasCase ?? false
        self.quote = isProse ? "" : quote ?? ""
    }

    package var isCode: Bool { code != nil }

    /// Takes out what a keyboard adds unasked. Strings already compare equal across Unicode's
    /// normal forms.
    package static func tidied(_ entry: String) -> String {
        entry.straightened.collapsingSpaces
    }

    package func match(_ entry: String, against answers: [String]) -> Match {
        let closing = String(quote.suffix(1))
        let typed = quote + Self.tidied(entry) + closing
        let indents = code?.indents(in: quote + entry + closing)
        let listed = answers.filter { code?.indents(in: quote + $0 + closing) == indents }
            .map { quote + Self.tidied($0) + closing }
        if listed.contains(where: { areSame(typed, $0) }) { return .right }
        let inOtherCase = listed.filter { areSameButForCase(typed, $0) }
        guard !inOtherCase.isEmpty else { return .wrong }
        let keepsLiterals = inOtherCase.contains {
            code?.casedLiterals(in: $0) == code?.casedLiterals(in: typed)
        }
        return caseCounts || !keepsLiterals ? .wrongCase : .right
    }

    private func areSameButForCase(_ typed: String, _ listed: String) -> Bool {
        if areSame(typed.lowercased(), listed.lowercased()) { return true }
        guard code == nil else { return false }
        if areSame(typed, listed.inCapitals) || areSame(typed.inCapitals, listed) { return true }
        return ["i", "ı"].contains { small in
            areSame(typed.lowercased(takingIFor: small), listed.lowercased(takingIFor: small))
        }
    }

    private func areSame(_ typed: String, _ listed: String) -> Bool {
        if typed == listed { return true }
        guard let code else { return ProseSpelling(typed).agrees(with: ProseSpelling(listed)) }
        return code.parts(of: typed) == code.parts(of: listed)
    }
}

extension String {
    /// Greek capitals drop their accent, as a ß becomes SS.
    private static let bareGreekCapitals: [Character: Character] = [
        "Ά": "Α", "Έ": "Ε", "Ή": "Η", "Ί": "Ι", "Ό": "Ο", "Ύ": "Υ", "Ώ": "Ω",
    ]

    fileprivate var inCapitals: String {
        String(uppercased().map { Self.bareGreekCapitals[$0] ?? $0 })
    }

    /// In Turkish the capital of `i` is `İ`, and that of `ı` is `I`.
    fileprivate func lowercased(takingIFor small: Character) -> String {
        String(map { ["İ": "i", "I": small][$0] ?? $0 }).lowercased()
    }
}
