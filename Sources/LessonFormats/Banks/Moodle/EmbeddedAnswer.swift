import LessonSyntax

/// A gap in a text, as Moodle's "embedded answers" write it: `{1:SHORTANSWER:=right~wrong#why}`.
struct EmbeddedAnswer: Sendable {
    /// How the gap is answered.
    enum Kind: Sendable {
        case typed, typedWithCase, number, pickOne, pickSeveral

        init?(name: String) {
            // The other endings only say how the options are laid out.
            let family = name.prefix { $0 != "_" }
            switch name {
            case "SHORTANSWER", "SA", "MW": self = .typed
            case "SHORTANSWER_C", "SAC", "MWC": self = .typedWithCase
            case "NUMERICAL", "NM": self = .number
            case _ where family == "MULTICHOICE" || name.hasPrefix("MC"): self = .pickOne
            case _ where family == "MULTIRESPONSE" || name.hasPrefix("MR"): self = .pickSeveral
            default: return nil
            }
        }
    }

    /// The signs before which a backslash is no text.
    private static let escapedSigns: StaticString = "{}#~=:/\"\\"
    /// A weight and the longest name fit in this many bytes.
    private static let longestHead: Int = 32

    let kind: Kind
    let answers: [WeightedAnswer]

    init(kind: Kind, answers: [WeightedAnswer]) {
        self.kind = kind
        self.answers = answers
    }

    /// Reads what stands between the braces, or fails if it names no type.
    init?(_ inside: String) {
        let bytes = Array(inside.utf8)[...]
        guard let (kind, start) = Self.head(of: bytes) else { return nil }
        let pieces = Self.split(bytes[start...], at: "~").filter { !$0.allSatisfy(\.isSpace) }
        self.init(kind: kind, answers: pieces.map { Self.answer($0, of: kind) })
    }

    /// Moodle decodes an option's entities before it reads the HTML, so text is escaped twice.
    /// People often escape it once, and mean the same. In a typed answer it then drops the
    /// backslash before `#` and `}`.
    var asMoodleShowsIt: EmbeddedAnswer {
        let isPicked = kind == .pickOne || kind == .pickSeveral
        let escapes =
            isPicked
            ? [
                ("&amp;lt;", "&lt;"), ("&amp;gt;", "&gt;"), ("&amp;&#35;", "&#"),
                ("&amp;amp;", "&amp;"),
            ]
            : [("\\#", "#"), ("\\}", "}")]
        var decoded = answers
        for index in decoded.indices {
            decoded[index].text.text = escapes.reduce(answers[index].text.text) {
                $0.replacing(bytes: $1.0, with: $1.1)
            }
        }
        let keepsThemApart =
            Set(decoded.map(\.text.text)).count == Set(answers.map(\.text.text)).count
        return keepsThemApart ? EmbeddedAnswer(kind: kind, answers: decoded) : self
    }

    /// The text with a `BankText.blankMark` in the place of each gap, and the gaps.
    static func gaps(in text: String) -> (text: String, gaps: [EmbeddedAnswer]) {
        var rest = Array(text.utf8)[...]
        var marked: [UInt8] = []
        var gaps: [EmbeddedAnswer] = []
        while let byte = rest.popFirst() {
            guard byte == "{", head(of: rest) != nil else {
                marked.append(byte)
                continue
            }
            guard let end = firstUnescaped("}", in: rest),
                let gap = EmbeddedAnswer(String(decoding: rest[..<end], as: UTF8.self))
            else {
                // A gap that is never closed has no answers, which makes the question a broken one.
                return (text, [EmbeddedAnswer(kind: .typed, answers: [])])
            }
            gaps.append(gap)
            marked += BankText.blankMark.utf8
            rest = rest[(end + 1)...]
        }
        return (String(decoding: marked, as: UTF8.self), gaps)
    }

    /// Reads `1:NAME:`, and says where the answers start.
    private static func head(of bytes: ArraySlice<UInt8>) -> (kind: Kind, end: Int)? {
        let parts = bytes.prefix(longestHead).split(
            separator: UInt8(ascii: ":"), maxSplits: 2, omittingEmptySubsequences: false)
        guard parts.count == 3, parts[0].allSatisfy(\.isDigit),
            let kind = Kind(name: String(decoding: parts[1], as: UTF8.self))
        else { return nil }
        return (kind, parts[2].startIndex)
    }

    private static func answer(_ piece: ArraySlice<UInt8>, of kind: Kind) -> WeightedAnswer {
        let parts = split(piece.drop(while: \.isSpace), at: "#", limit: 2).map(unescaped)
        var text = parts[0]
        var weight = 0.0
        if text.utf8.first == UInt8(ascii: "=") {
            weight = 100
            text = text.slice(1..<text.utf8.count)
        } else if let stated = text.takeWeight() {
            weight = stated
        }
        let isPicked = kind == .pickOne || kind == .pickSeveral
        return WeightedAnswer(
            text: isPicked ? BankText(text: text.trimmed, format: .html) : .label(text.trimmed),
            weight: weight,
            feedback: parts.count > 1 ? BankText(text: parts[1], format: .html) : .empty)
    }

    private static func split(
        _ bytes: ArraySlice<UInt8>, at sign: Unicode.Scalar, limit: Int = .max
    )
        -> [ArraySlice<UInt8>]
    {
        var pieces: [ArraySlice<UInt8>] = []
        var rest = bytes
        while pieces.count + 1 < limit, let cut = firstUnescaped(sign, in: rest) {
            pieces.append(rest[..<cut])
            rest = rest[(cut + 1)...]
        }
        return pieces + [rest]
    }

    /// The `#` of an entity such as `&#125;` counts as escaped too.
    private static func firstUnescaped(_ sign: Unicode.Scalar, in bytes: ArraySlice<UInt8>) -> Int?
    {
        bytes.indices.first { index in
            guard bytes[index] == sign else { return false }
            let before = index > bytes.startIndex ? bytes[index - 1] : 0
            return before != "\\" && !(before == "&" && sign == "#")
        }
    }

    private static func unescaped(_ bytes: ArraySlice<UInt8>) -> String {
        var text: [UInt8] = []
        var rest = bytes
        while let byte = rest.popFirst() {
            let escapes = byte == "\\" && rest.first?.isOne(of: escapedSigns) == true
            text.append(escapes ? rest.removeFirst() : byte)
        }
        return String(decoding: text, as: UTF8.self)
    }
}

extension String {
    /// Takes a weight such as `%50%` or `%-33.3%` from the start.
    mutating func takeWeight() -> Double? {
        let number = utf8.dropFirst().prefix { $0.isDigit || $0.isOne(of: "-.,") }
        let text = String(decoding: number, as: UTF8.self)
        guard utf8.starts(with: "%\(text)%".utf8),
            let weight = Double(weight: text)
        else { return nil }
        self = slice(number.count + 2..<utf8.count)
        return weight
    }
}
