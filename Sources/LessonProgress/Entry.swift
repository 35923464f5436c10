import LessonSyntax

/// What a question or an exercise is known by in the log, through every rewording and translation.
package typealias Card = UInt64

/// One line of the progress log.
package struct Entry: Sendable, Equatable {
    package enum Content: Sendable, Equatable {
        case answer(Card, score: Double, hints: Int)
        case wording(Card, Wording)
        /// The learner has opened a lesson to read.
        case opened(unit: String)
        case started(unit: String)
        case finished(unit: String, points: Double, total: Int)
    }

    package enum Reading: Sendable {
        case entry(Entry)
        /// Cut off by a kill or a full disk.
        case torn
        case newer
        case damaged
    }

    /// In milliseconds since 1970.
    package let time: Int
    package let content: Content
    private static let opening: StaticString = #"{"version":1,"time":"#

    package init(time: Int, _ content: Content) { (self.time, self.content) = (time, content) }

    package var line: String {
        func card(_ card: Card) -> JSONValue { .string(String(card, radix: 16)) }
        let own: JSONValue =
            switch content {
            case .answer(let id, let score, let hints):
                .members([
                    "answer": card(id), "score": .number(Int(exactly: score).map(String.init) ?? String(score)),
                    "hints": .integer(hints),
                ])
            case .wording(let id, let wording): .members(["card": card(id), "wording": wording.json])
            case .opened(let unit): .members(["opened": .string(unit)])
            case .started(let unit): .members(["started": .string(unit)])
            case .finished(let unit, let points, let total):
                .members(["finished": .string(unit), "points": .number(String(points)), "total": .integer(total)])
            }
        return "\(Self.opening)\(time)," + own.compact.dropFirst()
    }

    package static func read(_ line: Bytes) -> Reading {
        if let entry = wholeAnswer(in: line) { return .entry(entry) }
        let document: JSONDocument = JSONDocument(SourceText(decoding: Array(line)))
        guard let root = document.root, document.faults.isEmpty else {
            return zip(line, Bytes(start: opening.utf8Start, count: opening.utf8CodeUnitCount)).allSatisfy(==)
                ? .torn : .damaged
        }
        guard root["version"].integer == 1 else { return root["version"].integer ?? 0 > 1 ? .newer : .damaged }
        guard let time = root["time"].integer, (0..<1 << 47).contains(time), let content = content(of: root) else {
            return .damaged
        }
        return .entry(Entry(time: time, content))
    }

    private static func content(of root: JSONNode) -> Content? {
        func card(_ key: String) -> Card? { root[key].string.flatMap { Card($0, radix: 16) } }
        if let id = card("answer"), let score = Double(root["score"].literal), (0...1).contains(score) {
            return .answer(id, score: score, hints: root["hints"].integer ?? 0)
        }
        if let id = card("card"), let wording = Wording(root["wording"]) { return .wording(id, wording) }
        if let unit = root["finished"].string, let points = Double(root["points"].literal),
            let total = root["total"].integer, total >= 0, (0...Double(total)).contains(points)
        {
            return .finished(unit: unit, points: points, total: total)
        }
        return root["opened"].string.map { .opened(unit: $0) } ?? root["started"].string.map { .started(unit: $0) }
    }

    /// Nearly every line is a right or a wrong answer just as we wrote it, and needs no JSON parser.
    private static func wholeAnswer(in line: Bytes) -> Entry? {
        var offset: Int = 0
        func number(after text: StaticString, radix: UInt64, digits: Int) -> UInt64? {
            guard line.has(text, at: offset) else { return nil }
            let start: Int = offset + text.utf8CodeUnitCount
            var value: UInt64 = 0
            offset = start
            while offset < start + digits, let digit = line[orZero: offset].hexValue, digit < radix {
                (value, offset) = (value &* radix &+ UInt64(digit), offset + 1)
            }
            return offset > start ? value : nil
        }
        guard let time = number(after: opening, radix: 10, digits: 14),
            let card = number(after: #","answer":""#, radix: 16, digits: 16),
            let score = number(after: #"","score":"#, radix: 2, digits: 1),
            let hints = number(after: #","hints":"#, radix: 10, digits: 3), offset == line.count - 1,
            line[offset] == "}"
        else { return nil }
        return Entry(time: Int(time), .answer(card, score: Double(score), hints: Int(hints)))
    }
}
