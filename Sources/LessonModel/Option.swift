import LessonSyntax

/// One of the answers on offer.
public struct Option: Codable, Sendable, Hashable {
    /// Inline HTML.
    public var text: String
    /// Why the option is right or wrong, as inline HTML.
    public var why: String
    private var extras: Extras

    package static let correctMarkers: [String] = ["Correct.", "صحيح.", "सही।"]

    package var reading: String { HTMLDocument(text).reading }

    /// Whether the option speaks of all the others, as "none of the above" does, so that a shuffle must not move it.
    package var keepsItsPlace: Bool {
        let text: String = reading.lowercased()
        return Self.summingPhrases.contains(where: text.includes)
    }

    private static let summingPhrases: [String] = [
        "of the above", "none of these", "all of these", "neither of these", "both of these", "ما سبق", "مما ذكر",
        "ما ذكر",
        "الإجابات السابقة", "उपरोक्त", "उपर्युक्त", "इनमें से कोई नहीं", "इनमें से सभी", "ऊपर के सभी",
    ]

    /// Whether `why` starts as, by custom, that of a right option does.
    package var isMarkedCorrect: Bool {
        // Text that starts with a letter needs no parsing to rule the marker out.
        if let first = why.unicodeScalars.first, first.isLetterOrNumber, first != "C", first != "ص", first != "स" {
            return false
        }
        let start: String.UTF8View = HTMLDocument(why).reading.utf8
        return Self.correctMarkers.contains { marker in
            start.starts(with: marker.utf8) && start.dropFirst(marker.utf8.count).first?.isAlphanumeric != true
        }
    }

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        text = try fields.required("text")
        why = try fields.orEmpty("why")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("text", text)
        try fields.write("why", unlessEmpty: why)
        try fields.finish()
    }
}
