import LessonModel
import LessonSyntax

// How Moodle writes a key, in any of its formats.

extension MultipleChoiceTask {
    /// The percentage of each option, which gives the credit that we give.
    var weights: [String] {
        let right = Set(rightOptions)
        return options.indices.map { index in
            let share =
                right.contains(index)
                ? 100 / Double(right.count) : -100 / Double(options.count - right.count)
            // Moodle takes only the values of its own list, which have five decimals.
            return ((share * 100_000).rounded() / 100_000).shortest
        }
    }
}

extension String {
    /// As a typed answer, in which a bare star would stand for any text.
    var withoutWildcards: String { replacing(bytes: "*", with: "\\*") }

    /// What this HTML reads as, for a place where Moodle decodes entities and shows no tags.
    var asMoodleLabel: String { HTMLDocument(self).runs.readingWithBrackets.safeText }
}

extension ClozeTask {
    /// The clean HTML of `text`, with an embedded answer for each blank.
    func embedding(in text: String) -> String {
        // Cleaning decodes braces that are only text, so a mark tells the real blanks from those.
        let mark = BankText.blankMark
        let clean = Cleaner.clean(text.filled { "\(mark){{\($0)}}" })
        let markEnds = Set(clean.ranges(ofBytes: mark).map(\.upperBound))
        var embedded = ""
        var copied = 0
        for placeholder in clean.placeholders where blanks.indices.contains(placeholder.blank) {
            guard markEnds.contains(placeholder.range.lowerBound) else { continue }
            embedded += clean.slice(copied..<placeholder.range.lowerBound - mark.utf8.count)
            embedded += blanks[placeholder.blank].embedded
            copied = placeholder.range.upperBound
        }
        return embedded + clean.slice(copied..<clean.utf8.count)
    }
}

extension ClozeTask.Blank {
    fileprivate var embedded: String {
        let entries =
            options.isEmpty
            ? answers.map { "=" + Self.escaped($0.withoutWildcards) }
            : zip(options, optionMarks).map { ($1 ? "=" : "") + Self.escaped($0) }
        let type = options.isEmpty ? "SHORTANSWER" : "MULTICHOICE"
        return "{1:\(type):\(entries.joined(separator: "~"))}"
    }

    /// Entities hide a sign from every reader, while backslashes work only for some.
    private static func escaped(_ text: String) -> String {
        text.safeText.unicodeScalars.map { sign in
            "~#{}\\=%".unicodeScalars.contains(sign) ? "&#\(sign.value);" : String(sign)
        }.joined()
    }
}
