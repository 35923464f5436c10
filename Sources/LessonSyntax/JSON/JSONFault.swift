/// Something that keeps a text from being valid JSON.
package struct JSONFault: Sendable, Error {
    package enum Kind: Sendable, Equatable {
        // The reader knows what was meant.
        case rawLineBreak, rawControlCharacter, unescapedQuote, unescapedBackslash
        case trailingComma, comment

        // The reader can go on to find other faults, but the result is a guess.
        case missingComma, unclearEscape

        // The reader has to stop.
        case empty, binary, undecodable, truncated, tooDeep
        case unclosedString, unclearQuote, textAfterEnd
        case unexpected(Expectation)
    }

    /// What should have stood where something else does.
    package enum Expectation: Sendable {
        case value, key, colon, commaOrBrace, commaOrBracket, number
    }

    package let kind: Kind
    /// Each place at fault, in order. One string's faults of one kind are one fault.
    package var ranges: [Range<Int>]

    package init(_ kind: Kind, at range: Range<Int>) {
        self.kind = kind
        ranges = [range]
    }

    /// Whether the document was read as its author must have meant it.
    package var isRepaired: Bool {
        switch kind {
        case .rawLineBreak, .rawControlCharacter, .unescapedQuote, .unescapedBackslash: true
        case .trailingComma, .comment: true
        case .missingComma, .unclearEscape: false
        case .empty, .binary, .undecodable, .truncated, .tooDeep: false
        case .unclosedString, .unclearQuote, .textAfterEnd, .unexpected: false
        }
    }
}
