import LessonModel
import LessonSyntax

extension ClozeTask {
    /// `html` with an embedded answer for each blank.
    ///
    /// - Parameters:
    ///   - kind: How a blank is answered.
    ///   - clean: Makes the HTML fit for its reader.
    func embedding(
        in html: String, as kind: (Blank) -> Blank.EmbeddedKind, clean: (String) -> String
    ) -> String {
        // Cleaning decodes braces that are only text, so a mark tells the real blanks from those.
        let mark = BankText.blankMark
        let clean = clean(html.filled { "\(mark){{\($0)}}" })
        let markEnds = Set(clean.ranges(ofBytes: mark).map(\.upperBound))
        var embedded = ""
        var copied = 0
        for placeholder in clean.placeholders where blanks.indices.contains(placeholder.blank) {
            guard markEnds.contains(placeholder.range.lowerBound) else { continue }
            let blank = blanks[placeholder.blank]
            embedded += clean.slice(copied..<placeholder.range.lowerBound - mark.utf8.count)
            embedded += blank.embedded(as: kind(blank))
            copied = placeholder.range.upperBound
        }
        return embedded + clean.slice(copied..<clean.utf8.count)
    }
}

extension ClozeTask.Blank {
    /// The types of an embedded answer, by Moodle's names.
    enum EmbeddedKind: String {
        case typed = "SHORTANSWER"
        case typedWithCase = "SHORTANSWER_C"
        case number = "NUMERICAL"
        case picked = "MULTICHOICE"
        case shuffled = "MULTICHOICE_S"
    }

    /// Whether Moodle can compare each of its answers as a number.
    var holdsOnlyNumbers: Bool { takesNumber && answers.allSatisfy { Double($0)?.shortest == $0 } }

    fileprivate func embedded(as kind: EmbeddedKind) -> String {
        // Moodle decodes the entities, and then reads an option as HTML.
        let entries =
            options.isEmpty
            ? answers.map { "=" + Self.escaped($0.asMoodleEntry) }
            : zip(options, optionMarks).map { ($1 ? "=" : "") + Self.escaped($0.escapedAsText) }
        return "{1:\(kind.rawValue):\(entries.joined(separator: "~"))}"
    }

    /// Entities hide a sign from every reader, while backslashes work only for some.
    private static func escaped(_ text: String) -> String {
        let escaped = text.safeText.unicodeScalars.map { sign in
            "~#{}\\=%".unicodeScalars.contains(sign) ? "&#\(sign.value);" : String(sign)
        }.joined()
        // After `&amp;`, Moodle does not see the end of an answer.
        return escaped.hasSuffix("&amp;") ? escaped.dropLast("amp;".count) + "#38;" : escaped
    }
}
