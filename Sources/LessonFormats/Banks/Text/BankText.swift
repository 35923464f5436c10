import LessonSyntax

/// Text from a question bank, and how it is meant.
package struct BankText: Sendable, Equatable {
    /// The markup of a text, by the names that GIFT has for it.
    package enum Format: String, Sendable, CaseIterable {
        /// The file does not say whether it is HTML or plain text.
        case moodle
        case html, plain, markdown
    }

    /// Stands in a cloze's text where a blank is. No format's markup changes it.
    static let blankMark: String = "\u{FFFC}"
    static let empty: BankText = .init(text: "", format: .plain)

    package var text: String
    package var format: Format = .moodle

    /// A text that Moodle shows with its entities decoded, and without reading any tag.
    static func label(_ text: String) -> BankText {
        BankText(text: text.decodingEntities, format: .plain)
    }
}

/// What a user may say of the texts whose file does not state their format.
package enum TextFormat: String, Sendable, CaseIterable {
    case html, plain, markdown

    var format: BankText.Format {
        switch self {
        case .html: .html
        case .plain: .plain
        case .markdown: .markdown
        }
    }
}

extension String {
    var decodingEntities: String {
        HTMLDocument(replacing(bytes: "<", with: "&lt;")).roots.map(\.text).joined()
    }
}
