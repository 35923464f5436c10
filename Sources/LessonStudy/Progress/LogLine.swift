import LessonSyntax

/// What a line of the progress log turns out to be.
enum LogLine {
    case entry(LogEntry)
    /// Cut off by a kill or a full disk.
    case torn
    /// Written by a later version, and kept for it.
    case newer
    case damaged

    /// Wide enough for any date, and narrow enough that no sum of times can overflow.
    private static let possibleTimes: Range<Int> = 0..<1 << 47

    init(_ bytes: ArraySlice<UInt8>) {
        var scanner = AnswerScanner(rest: bytes)
        if let entry = scanner.wholeAnswer() {
            self = .entry(entry)
            return
        }
        let document = JSONDocument(SourceText(decoding: Array(bytes)))
        guard let root = document.root, document.faults.isEmpty else {
            let startsLikeOurs = zip(bytes, LogEntry.opening.utf8).allSatisfy(==)
            self = startsLikeOurs ? .torn : .damaged
            return
        }
        self.init(root)
    }

    private init(_ root: JSONNode) {
        let version = root["version"].integer ?? 0
        if version > LogEntry.version {
            self = .newer
        } else if version == LogEntry.version, let time = root["time"].integer,
            Self.possibleTimes.contains(time), let content = Self.content(of: root)
        {
            let mark = root["place"].string.map {
                LessonMark(place: $0, digest: root["digest"].string ?? "")
            }
            self = .entry(LogEntry(time: time, content, mark: mark))
        } else {
            self = .damaged
        }
    }

    private static func content(of root: JSONNode) -> LogEntry.Content? {
        func card(_ key: String) -> Card? {
            root[key].string.flatMap { Card($0, radix: 16) }
        }

        if let card = card("answer"), let score = Double(root["score"].literal),
            (0...1).contains(score)
        {
            return .answer(card, score: score, hints: root["hints"].integer ?? 0)
        }
        if let card = card("card"), let wording = Wording(root["wording"]) {
            return .wording(card, wording)
        }
        if let unit = root["finished"].string, let points = Double(root["points"].literal),
            let total = root["total"].integer, points >= 0, points <= Double(total)
        {
            return .finished(unit: unit, points: points, total: total)
        }
        if let unit = root["opened"].string { return .opened(unit: unit) }
        return root["started"].string.map { .started(unit: $0) }
    }
}

/// Reads a right or a wrong answer that stands just as we wrote it.
///
/// Nearly every line is one, and sparing them the JSON parser is what lets a long log open at once.
private struct AnswerScanner {
    var rest: ArraySlice<UInt8>

    private static let beforeTime: [UInt8] = Array(LogEntry.opening.utf8)
    private static let beforeCard: [UInt8] = Array(#","answer":""#.utf8)
    private static let beforeScore: [UInt8] = Array(#"","score":"#.utf8)
    private static let beforeHints: [UInt8] = Array(#","hints":"#.utf8)

    mutating func wholeAnswer() -> LogEntry? {
        guard let time = number(after: Self.beforeTime, radix: 10, mostDigits: 14),
            let card = number(after: Self.beforeCard, radix: 16, mostDigits: 16),
            let score = number(after: Self.beforeScore, radix: 2, mostDigits: 1),
            let hints = number(after: Self.beforeHints, radix: 10, mostDigits: 3),
            rest.count == 1, rest.first == UInt8(ascii: "}")
        else { return nil }
        return LogEntry(time: Int(time), .answer(card, score: Double(score), hints: Int(hints)))
    }

    private mutating func number(after text: [UInt8], radix: UInt64, mostDigits: Int) -> UInt64? {
        guard rest.starts(with: text) else { return nil }
        let start = rest.startIndex + text.count
        let limit = min(start + mostDigits, rest.endIndex)
        var end = start
        var value = UInt64.zero
        while end < limit, let digit = rest[end].hexValue, digit < radix {
            value = value * radix + UInt64(digit)
            end += 1
        }
        rest = rest[end...]
        return end > start ? value : nil
    }
}
