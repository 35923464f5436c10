import LessonSyntax

/// Code with blanks to fill in.
public struct FillTask: Sendable, Hashable {
    /// What may stand in one blank.
    public struct Blank: Codable, Sendable, Hashable {
        public var answers: [String]
        private var extras: Extras

        public init(from decoder: any Decoder) throws {
            var fields: FieldReader = try FieldReader(decoder)
            answers = try fields.required("answers")
            extras = try fields.finish()
        }

        public func encode(to encoder: any Encoder) throws {
            var fields: FieldWriter = FieldWriter(encoder, extras: extras)
            try fields.write("answers", answers)
            try fields.finish()
        }
    }

    package enum Match: Sendable {
        case right, wrongCase, wrong
    }

    /// A `{{0}}` in the template.
    package struct Placeholder: Sendable {
        package let blank: Int
        /// In the template's UTF-8.
        package let range: Range<Int>
    }

    public var language: String
    /// Code in which `{{0}}`, `{{1}}` and so on stand for the blanks.
    public var template: String
    public var blanks: [Blank]
    public var checks: [Check]

    private static let caseSensitiveLanguages: Set<String> = [
        "swift", "js", "javascript", "jsx", "ts", "typescript", "tsx", "python", "py", "java", "kotlin", "kt", "c",
        "cpp",
        "c++", "csharp", "cs", "c#", "objc", "objective-c", "go", "rust", "rs", "ruby", "rb", "dart", "json",
    ]

    /// Whether each entry is one of its blank's listed answers.
    public func isRight(_ entries: [String]) -> Bool {
        entries.count == blanks.count && blanks.indices.allSatisfy { match(entries[$0], inBlank: $0) == .right }
    }

    package func match(_ entry: String, inBlank index: Int) -> Match {
        let typed: String = Self.normalize(entry)
        let answers: [String] = blanks[index].answers.map(Self.normalize)
        if answers.contains(typed) { return .right }
        guard answers.contains(where: { $0.lowercased() == typed.lowercased() }) else { return .wrong }
        return Self.caseSensitiveLanguages.contains(language.lowercased()) ? .wrongCase : .right
    }

    /// Takes out what a keyboard adds unasked. Strings already compare equal across Unicode's normal forms.
    package static func normalize(_ entry: String) -> String { entry.straightened.collapsingSpaces }

    package var placeholders: [Placeholder] {
        template.withBytes { bytes in
            var found: [Placeholder] = []
            var offset: Int = 0
            while let start = bytes.offset(ofText: "{{", from: offset) {
                let end: Int = bytes.skipping(from: start + 2) { $0.isDigit }
                offset = start + 1
                guard end > start + 2, bytes.has("}}", at: end) else { continue }
                found.append(
                    Placeholder(blank: Int(bytes.string(start + 2..<end)) ?? Int(Int32.max), range: start..<end + 2))
            }
            return found
        }
    }

    /// The template with each placeholder replaced.
    package func filled(with entry: (_ blank: Int) -> String) -> String {
        template.withBytes { bytes in
            var (text, offset): (String, Int) = ("", 0)
            for placeholder in placeholders {
                text += bytes.string(offset..<placeholder.range.lowerBound) + entry(placeholder.blank)
                offset = placeholder.range.upperBound
            }
            return text + bytes.string(offset..<bytes.count)
        }
    }

    package var isScorable: Bool {
        !blanks.isEmpty && Set(placeholders.map(\.blank)) == Set(blanks.indices)
            && blanks.allSatisfy { !$0.answers.isEmpty }
    }

    init(_ fields: inout FieldReader) throws {
        language = try fields.orEmpty("language")
        template = try fields.required("template")
        blanks = try fields.required("blanks")
        checks = try fields.orEmpty("checks")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("language", unlessEmpty: language)
        try fields.write("template", template)
        try fields.write("blanks", blanks)
        try fields.write("checks", unlessEmpty: checks)
    }
}
