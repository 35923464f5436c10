import LessonLocale
import LessonSyntax

/// One of the answers on offer.
public struct Option: Sendable, Hashable {
    /// HTML, which is usually inline and may hold a block of code.
    public var text: String
    /// Why the option is right or wrong, as HTML.
    public var why: String
    private var extras: Extras = .init()

    /// Creates an option.
    ///
    /// - Parameters:
    ///   - text: The answer on offer, as inline HTML.
    ///   - why: Why it is right or wrong, as inline HTML.
    public init(text: String, why: String = "") {
        self.text = text
        self.why = why
    }
}

extension Option {
    /// What the `why` of a right option starts with, by custom.
    package static let correctMarkers: [String] = Language.allWords.correctMarkers

    /// What a reader sees of the text.
    package var reading: String { HTMLDocument(text).reading }

    /// Equal for options that a reader cannot tell apart.
    package var look: String { text.look }

    /// Whether there is anything to read. A picture counts only by its description.
    var hasReading: Bool { text.opensWithVisibleText || !reading.isEmpty }

    /// The `why` without its marker, for where a verdict has just said as much.
    package var bareWhy: String {
        guard isMarkedCorrect else { return why }
        let markers = Self.correctMarkers.flatMap { why.ranges(ofBytes: $0, limit: 1) }
        guard let marker = markers.min(by: { $0.lowerBound < $1.lowerBound }) else { return why }
        let rest = why.slice(0..<marker.lowerBound) + why.slice(marker.upperBound..<why.utf8.count)
        return HTMLDocument(rest).showsNothing ? "" : rest
    }

    /// Whether `why` starts with one of the `correctMarkers`.
    package var isMarkedCorrect: Bool {
        guard !why.isEmpty else { return false }
        // The first word nearly always settles it, without any parsing.
        let text = why.opensWithLiteralWord ? why : HTMLDocument(why).reading
        return Self.correctMarkers.contains { text.starts(withWord: $0) }
    }
}

extension String {
    /// The reading of this HTML, and what else a reader sees that a reading leaves out.
    package var look: String {
        let document = HTMLDocument(self)
        return document.look(reading: document.reading)
    }
}

extension HTMLDocument {
    /// Its `reading`, which the caller has at hand, with the brackets around what is raised, the
    /// layout of its blocks of code, and which parts are stressed.
    package func look(reading: String) -> String {
        guard !elements(where: Self.changesLook).isEmpty else { return reading }
        let runs = runs
        let code = codeElements.map(\.code.lines).filter { $0.count > 1 }
        return ([runs.readingWithBrackets] + code.joined() + runs.stressedParts).joined(
            separator: "\n")
    }

    private static func changesLook(_ tag: Tag) -> Bool {
        switch tag {
        case .pre, .sup, .sub, .math, .b, .strong, .i, .em, .u: true
        default: false
        }
    }
}

extension [Run] {
    /// Each with its place, as in **re**cord and re**cord**. Stress on the whole tells nothing apart.
    fileprivate var stressedParts: [String] {
        func isStressed(_ run: Run) -> Bool {
            !run.style.isDisjoint(with: [.strong, .emphasis, .underlined])
        }
        guard contains(where: { !isStressed($0) && !$0.text.isBlank }) else { return [] }
        return enumerated().filter { isStressed($1) }.map { "\($0): \($1.text.trimmed)" }
    }
}

extension Option: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        text = try fields.required("text")
        why = try fields.orEmpty("why")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("text", text)
        try fields.write("why", unlessEmpty: why)
        try fields.finish()
    }
}
