import LessonSyntax

/// A byte that knows where in the Markdown it came from, so that a fault in the HTML can be shown at its source.
struct TracedByte: Sendable {
    let byte: UInt8
    let origin: Int32
}

typealias Traced = [TracedByte]

extension Traced {
    init(_ text: String, at origin: Int32) { self = text.utf8.map { TracedByte(byte: $0, origin: origin) } }

    init(source: [UInt8]) {
        self = source.enumerated().map { TracedByte(byte: $1 == 0 ? 0x1A : $1, origin: Int32($0)) }
    }

    /// Adds markup of our own, which stands for the source at `origin` or else for that just before it.
    mutating func add(_ text: String, at origin: Int32? = nil) { self += Traced(text, at: origin ?? last?.origin ?? 0) }
}

extension RandomAccessCollection where Element == TracedByte, Index == Int, SubSequence == ArraySlice<TracedByte> {
    var string: String { String(decoding: map(\.byte), as: UTF8.self) }

    /// The byte at `index`, or 0 outside the text.
    subscript(at index: Int) -> UInt8 { index >= startIndex && index < endIndex ? self[index].byte : 0 }

    func skipping(from start: Int, while matches: (UInt8) -> Bool) -> Int {
        var index: Int = start
        while index < endIndex, matches(self[index].byte) { index += 1 }
        return index
    }

    /// Whether the lowercase `text` stands at `index`, in any case.
    func has(_ text: String, at index: Int) -> Bool {
        text.utf8.enumerated().allSatisfy { self[at: index + $0].lowercased == $1 }
    }

    func index(of text: String, from start: Int) -> Int? {
        (Swift.min(start, endIndex)..<endIndex).first { has(text, at: $0) }
    }

    var trimmed: SubSequence { drop(while: \.byte.isSpace).trimmedAtEnd }
    var trimmedAtEnd: SubSequence { dropLast(reversed().prefix(while: \.byte.isSpace).count) }
    var lines: [SubSequence] { split(omittingEmptySubsequences: false) { $0.byte == "\n" } }

    /// As HTML text, or with `inAttribute` as a quoted value.
    func escaped(inAttribute: Bool = false) -> Traced {
        var html: Traced = []
        for cell in self {
            switch cell.byte {
            case "&": html.add("&amp;", at: cell.origin)
            case "<": html.add("&lt;", at: cell.origin)
            case "\"" where inAttribute: html.add("&quot;", at: cell.origin)
            default: html.append(cell)
            }
        }
        return html
    }

    /// What the backslash escape or the entity at `index` stands for.
    func escape(at index: Int) -> (text: String, length: Int)? {
        if self[at: index] == "\\", self[at: index + 1].isPunctuation { return (self[index + 1...index + 1].string, 2) }
        guard self[at: index] == "&" else { return nil }
        let bytes: [UInt8] = self[index...].prefix(34).map(\.byte)
        switch bytes.withUnsafeBufferPointer({ Entity.read(in: $0, at: 0) }) {
        case .valid(let text, let length): return (text, length)
        case .noCharacter(let length) where length <= 10 && bytes[length - 1] == ";": return ("\u{FFFD}", length)
        default: return nil
        }
    }

    var unescaped: Traced {
        var (text, index): (Traced, Int) = ([], startIndex)
        while index < endIndex {
            let escape: (text: String, length: Int)? = escape(at: index)
            text += escape.map { Traced($0.text, at: self[index].origin) } ?? [self[index]]
            index += escape?.length ?? 1
        }
        return text
    }
}
