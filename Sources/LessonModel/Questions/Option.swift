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
    /// What stands out, as in **re**cord and re**cord**: in bold or italics, and by an underline.
    fileprivate var stressedParts: [String] {
        let kinds: [(name: String, styles: Run.Style)] = [
            ("stressed", [.strong, .emphasis]), ("underlined", .underlined),
        ]
        return kinds.compactMap { kind in text(in: kind.styles).map { "\(kind.name): \($0)" } }
    }

    /// With a dot for each letter in none of these styles. `nil` if that is all of them or none,
    /// which tells nothing apart.
    private func text(in styles: Run.Style) -> String? {
        let shown = filter { !$0.text.isBlank }
        let styledCount = shown.count { !$0.style.isDisjoint(with: styles) }
        guard styledCount > 0, styledCount < shown.count else { return nil }
        return shown.map { run in
            let letters = run.text.filter { !$0.isWhitespace }
            return run.style.isDisjoint(with: styles) ? letters.map { _ in "·" }.joined() : letters
        }.joined()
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
