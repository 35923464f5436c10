/// A word to look for in prose, in lowercase. A string literal stands for just that word.
package struct WordPattern: Sendable, ExpressibleByStringLiteral {
    package let text: String
    private let takesPrefixes: Bool

    package init(stringLiteral text: String) {
        self.init(text, takesPrefixes: false)
    }

    private init(_ text: String, takesPrefixes: Bool) {
        self.text = text
        self.takesPrefixes = takesPrefixes
    }

    /// Any word that ends in `text`, for a language that writes articles and the like onto a word.
    static func ending(_ text: String) -> WordPattern {
        WordPattern(text, takesPrefixes: true)
    }

    package func matches(_ word: String) -> Bool {
        // Comparing words of two scripts would normalize both, and their first bytes differ anyway.
        guard takesPrefixes else { return word.utf8.first == text.utf8.first && word == text }
        // By bytes, which spares finding where the characters of each word break.
        return word.utf8.reversed().starts(with: text.utf8.reversed())
    }
}

/// One of the two or more words in a row that name an option by its position, as "the second option" does.
package enum OptionReferencePart: Sendable {
    /// Any of these words.
    case word([WordPattern])
    /// One of the `optionLabels` of any language.
    case letter
    /// Such a letter, or a small number.
    case label
}
