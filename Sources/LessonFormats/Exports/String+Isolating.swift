import LessonSyntax

/// Keeps a browser from mixing text of the two directions.
extension String {
    /// This inline HTML for a right-to-left page, where `C++` would read `++C`.
    var isolatedUnlessRightToLeft: String {
        isEmpty || isRightToLeftInPart ? self : isolated
    }

    /// This clean HTML, in whose code each Arabic string stays where it is written.
    var isolatingTextInCode: String {
        var changed = ""
        var copied = 0
        for element in HTMLDocument(self).elements(where: { $0 == .pre || $0 == .code }) {
            for text in element.texts where text.range.lowerBound >= copied {
                changed += slice(copied..<text.range.lowerBound)
                changed += slice(text.range).isolatingRightToLeftStrings
                copied = text.range.upperBound
            }
        }
        return changed + slice(copied..<utf8.count)
    }

    private var isolatingRightToLeftStrings: String {
        guard isRightToLeftInPart else { return self }
        var changed = ""
        var copied = 0
        for token in CodeToken.tokens(of: self, language: .javascript)
        where token.kind == .string && token.text.isRightToLeftInPart {
            changed += slice(copied..<token.range.lowerBound) + token.text.isolated
            copied = token.range.upperBound
        }
        return changed + slice(copied..<utf8.count)
    }

    private var isolated: String { "<bdi dir=\"ltr\">\(self)</bdi>" }

    private var isRightToLeftInPart: Bool {
        unicodeScalars.contains(where: \.isOfRightToLeftScript)
    }
}

extension HTMLNode {
    fileprivate var texts: [HTMLNode] { tag == nil ? [self] : children.flatMap(\.texts) }
}

extension Unicode.Scalar {
    /// The blocks from Hebrew to Arabic's extensions, and their presentation forms.
    fileprivate var isOfRightToLeftScript: Bool {
        switch value {
        case 0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC: true
        default: false
        }
    }
}
