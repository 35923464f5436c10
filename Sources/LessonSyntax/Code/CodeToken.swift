/// A word, string, comment or sign of source code.
///
/// That is enough to highlight Swift and to tell code from comments.
package struct CodeToken: Sendable, Equatable {
    package enum Kind: Sendable {
        /// With its `@` or `#`, if it has one.
        case word
        case number, string, comment, sign
    }

    package let kind: Kind
    /// In the source's UTF-8.
    package let range: Range<Int>
    package let text: String

    /// The word without the backticks that may quote it.
    package var name: String {
        text.utf8.first == UInt8(ascii: "`") ? text.filter { $0 != "`" } : text
    }

    /// A hash that is only equal for code that is the same but for comments and spacing.
    package static func digest(of source: String, language: CodeLanguage) -> UInt64 {
        source.withBytes { bytes in
            var hash = StableHash()
            CodeLexer(bytes: bytes, language: language).forEachToken { kind, range in
                guard kind != .comment else { return }
                for offset in range { hash.add(bytes[offset]) }
                hash.endPart()
            }
            return hash.value
        }
    }

    /// The tokens of `source`.
    package static func tokens(of source: String, language: CodeLanguage = .swift) -> [CodeToken] {
        source.withBytes { bytes in
            var tokens: [CodeToken] = []
            CodeLexer(bytes: bytes, language: language).forEachToken { kind, range in
                tokens.append(CodeToken(kind: kind, range: range, text: bytes.string(range)))
            }
            return tokens
        }
    }
}
