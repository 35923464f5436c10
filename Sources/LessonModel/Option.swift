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
        // The start of the text nearly always settles it, without any parsing.
        let settled: Bool? = why.withBytes { bytes in
            let plain: Int = bytes.prefix(16).prefix {
                $0 > 0x20 && $0 != "<" && $0 != "&" && $0 != 0xE2 && $0 != 0xC2 && $0 != 0xEF && $0 != 0x9C
            }.count
            guard plain > 0, plain == 16 || bytes[orZero: plain] <= 0x20 else { return nil }
            return Self.correctMarkers.contains { marker in
                marker.withBytes { bytes.starts(with: $0) && !bytes[orZero: $0.count].isAlphanumeric }
            }
        }
        if let settled { return settled }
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
