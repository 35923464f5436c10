import LessonModel
import LessonSyntax

extension ClozeTask {
    /// Who is to read the embedded answers.
    enum Reader {
        case moodle(MoodleMarkup, shuffles: Bool)
        /// It tells by itself whether a blank takes a number or stands in code.
        case ourImport

        fileprivate func cleaned(_ html: String) -> String {
            if case .moodle(let markup, _) = self { markup.text(html) } else { Cleaner.clean(html) }
        }
    }

    /// The clean HTML of `text`, with an embedded answer for each blank.
    func embedding(in text: String, for reader: Reader) -> String {
        // Cleaning decodes braces that are only text, so a mark tells the real blanks from those.
        let mark = BankText.blankMark
        let clean = reader.cleaned(text.filled { "\(mark){{\($0)}}" })
        let markEnds = Set(clean.ranges(ofBytes: mark).map(\.upperBound))
        var embedded = ""
        var copied = 0
        for placeholder in clean.placeholders where blanks.indices.contains(placeholder.blank) {
            guard markEnds.contains(placeholder.range.lowerBound) else { continue }
            embedded += clean.slice(copied..<placeholder.range.lowerBound - mark.utf8.count)
            embedded += blanks[placeholder.blank].embedded(for: reader)
            copied = placeholder.range.upperBound
        }
        return embedded + clean.slice(copied..<clean.utf8.count)
    }
}

extension ClozeTask.Blank {
    /// Whether Moodle can compare each of its answers as a number.
    var holdsOnlyNumbers: Bool { takesNumber && answers.allSatisfy { Double($0)?.shortest == $0 } }

    fileprivate func embedded(for reader: ClozeTask.Reader) -> String {
        var shown = options
        var typed = answers.map(\.asMoodleEntry)
        // Moodle decodes the entities. Then it reads an option as HTML, and undoes two escapes.
        if case .moodle = reader {
            shown = options.map(\.escapedAsText.withoutSmileys)
            typed = answers.withPlainSpellings(where: isRight).map {
                $0.asMoodleEntry.replacing(bytes: "\\#", with: "\\\\#").replacing(
                    bytes: "\\}", with: "\\\\}")
            }
        }
        let entries =
            options.isEmpty
            ? typed.map { "=" + Self.escaped($0) }
            : zip(shown, optionMarks).map { ($1 ? "=" : "") + Self.escaped($0) }
        return "{1:\(nameOfType(for: reader)):\(entries.joined(separator: "~"))}"
    }

    private func nameOfType(for reader: ClozeTask.Reader) -> String {
        switch reader {
        case .moodle(_, shuffles: true) where !options.isEmpty: "MULTICHOICE_S"
        case .moodle where holdsOnlyNumbers: "NUMERICAL"
        case .moodle where caseCounts: "SHORTANSWER_C"
        case .moodle, .ourImport: options.isEmpty ? "SHORTANSWER" : "MULTICHOICE"
        }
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
