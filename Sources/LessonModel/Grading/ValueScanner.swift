import LessonSyntax

/// Takes the words, signs and literals of a described value, and the spacing after each.
struct ValueScanner {
    typealias SyntaxError = DescribedValue.SyntaxError

    private var rest: ArraySlice<UInt8>

    init(_ text: String) {
        rest = Array(text.utf8).drop(while: \.isSpace)
    }

    var isAtEnd: Bool { rest.isEmpty }

    func error(_ reason: String) -> SyntaxError {
        SyntaxError(reason: reason, offset: rest.startIndex)
    }

    func sees(_ text: String) -> Bool { rest.starts(with: text.utf8) }

    mutating func take(_ text: String) -> Bool {
        guard sees(text) else { return false }
        advance(by: text.utf8.count)
        return true
    }

    mutating func take(word: String) -> Bool {
        var ahead = self
        guard ahead.name() == word else { return false }
        self = ahead
        return true
    }

    /// An identifier. It keeps its backticks only if it needs them for more than being a keyword.
    mutating func name() -> String? {
        if sees("`"), let end = rest.dropFirst().firstIndex(of: UInt8(ascii: "`")) {
            let inner = rest[..<end].dropFirst()
            let isPlain = inner.first?.isDigit == false && inner.allSatisfy(Self.isInName)
            let name = String(decoding: isPlain ? inner : rest[...end], as: UTF8.self)
            advance(by: inner.count + 2)
            return name
        }
        let word = rest.prefix(while: Self.isInName)
        guard word.first?.isDigit == false else { return nil }
        advance(by: word.count)
        return String(decoding: word, as: UTF8.self)
    }

    /// A dot and a name.
    mutating func member() -> String? {
        var ahead = self
        guard ahead.take("."), let name = ahead.name() else { return nil }
        self = ahead
        return name
    }

    /// A name and a colon.
    mutating func label() -> String? {
        var ahead = self
        guard let name = ahead.name(), ahead.take(":") else { return nil }
        self = ahead
        return name
    }

    mutating func number() throws(SyntaxError) -> DescribedValue? {
        var ahead = self
        let sign = ahead.take("-") ? "-" : ""
        for word in ["inf", "nan"] where ahead.take(word: word) {
            // A type may have such a name.
            guard !ahead.sees("("), ahead.member() == nil else { return nil }
            self = ahead
            return Double(sign + word).map(DescribedValue.floatingPoint)
        }
        guard ahead.rest.first?.isDigit == true else { return nil }
        let bytes = ahead.numberBytes
        let digits = String(decoding: bytes.filter { $0 != "_" }, as: UTF8.self)
        let number: DescribedValue
        if digits.utf8.allSatisfy(\.isDigit) {
            let significant = digits.drop { $0 == "0" }
            number = .integer(significant.isEmpty ? "0" : sign + significant)
        } else if !digits.lowercased().hasPrefix("0x"), let value = Double(sign + digits) {
            number = .floatingPoint(value)
        } else {
            throw error("this is no decimal number")
        }
        ahead.advance(by: bytes.count)
        self = ahead
        return number
    }

    mutating func string() throws(SyntaxError) -> String? {
        guard sees("\"") else { return nil }
        let unclosed = error("this string is never closed")
        rest.removeFirst()
        var bytes: [UInt8] = []
        while !take("\"") {
            guard let byte = rest.first, !byte.isLineBreak else { throw unclosed }
            if byte == "\\" {
                bytes += String(try escape()).utf8
            } else {
                bytes.append(rest.removeFirst())
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private mutating func escape() throws(SyntaxError) -> Unicode.Scalar {
        let simple: KeyValuePairs<String, Unicode.Scalar> = [
            "\\n": "\n", "\\r": "\r", "\\t": "\t", "\\0": "\0", "\\\"": "\"", "\\'": "'",
            "\\\\": "\\",
        ]
        if let match = simple.first(where: { sees($0.key) }) {
            rest.removeFirst(2)
            return match.value
        }
        let digits = rest.dropFirst(3).prefix { $0.hexValue != nil }
        guard sees("\\u{"), rest[digits.endIndex...].first == UInt8(ascii: "}"),
            let value = UInt32(String(decoding: digits, as: UTF8.self), radix: 16),
            let scalar = Unicode.Scalar(value)
        else { throw error("Swift's strings have no such escape") }
        rest = rest[digits.endIndex...].dropFirst()
        return scalar
    }

    /// All that may belong to the number that begins here, which the dots of a range do not.
    private var numberBytes: ArraySlice<UInt8> {
        let end = rest.indices.dropFirst().first { index in
            if rest[index] == "." { return rest[index...].dropFirst().first?.isDigit != true }
            if rest[index].isOne(of: "+-") { return !rest[index - 1].isOne(of: "eE") }
            return !Self.isInName(rest[index])
        }
        return rest[..<(end ?? rest.endIndex)]
    }

    private mutating func advance(by count: Int) {
        rest = rest.dropFirst(count).drop(while: \.isSpace)
    }

    private static func isInName(_ byte: UInt8) -> Bool {
        byte.isAlphanumeric || byte.isOne(of: "_$") || byte >= 0x80
    }
}
