import LessonSyntax

/// Keeps a browser from mixing text of the two directions.
extension String {
    /// What ends a string or starts a comment, in most languages.
    private static let codeDelimiters: Set<Unicode.Scalar> = ["\"", "'", "/", "#", "\n"]

    /// This inline HTML for a right-to-left page, where `C++` would read `++C`.
    var isolatedUnlessRightToLeft: String {
        let isOfThePage = isEmpty || unicodeScalars.contains(where: \.isOfRightToLeftScript)
        return isOfThePage ? self : "<bdi dir=\"ltr\">\(self)</bdi>"
    }

    /// This clean HTML, in whose code each Arabic string or comment stays where it is written.
    var isolatingTextInCode: String {
        var changed = ""
        var copied = 0
        for element in HTMLDocument(self).elements(where: { $0 == .pre || $0 == .code }) {
            for text in element.texts where text.range.lowerBound >= copied {
                changed += slice(copied..<text.range.lowerBound)
                changed += slice(text.range).isolatingRightToLeftStretches
                copied = text.range.upperBound
            }
        }
        return changed + slice(copied..<utf8.count)
    }

    /// A stretch goes from a letter to the last one before a delimiter.
    private var isolatingRightToLeftStretches: String {
        var result = ""
        var rest = unicodeScalars[...]
        while let start = rest.firstIndex(where: \.isOfRightToLeftScript) {
            let reach = rest[start...].prefix { !Self.codeDelimiters.contains($0) }
            let end = reach.index(after: reach.lastIndex(where: \.isOfRightToLeftScript) ?? start)
            result += "\(Substring(rest[..<start]))<bdi>\(Substring(rest[start..<end]))</bdi>"
            rest = rest[end...]
        }
        return result + Substring(rest)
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
