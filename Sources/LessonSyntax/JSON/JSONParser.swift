/// Reads JSON in one pass. When `repairing`, it notes the faults that people make and reads on.
struct JSONParser {
    struct Output {
        var entries: [JSONDocument.Entry] = []
        var children: [Int32] = []
        var faults: [JSONFault] = []
        var isComplete: Bool = false
        var hasSuspiciousEscape: Bool = false
    }

    let bytes: Bytes
    let repairing: Bool
    var offset: Int = 0
    var output: Output = Output()
    /// The closing bracket of each open container, outermost first.
    var closers: [UInt8] = []
    private var openChildren: [Int32] = []

    static func parse(_ text: [UInt8], repairing: Bool) -> Output {
        text.withUnsafeBufferPointer { bytes in
            var parser: JSONParser = JSONParser(bytes: bytes, repairing: repairing)
            parser.output.entries.reserveCapacity(256)
            do throws(JSONFault) {
                try parser.readDocument()
                parser.output.isComplete = true
            } catch {
                // What was noted on the way may itself be a symptom of the text being cut off.
                if error.kind == .truncated || error.kind == .empty { parser.output.faults = [] }
                parser.output.faults.append(error)
            }
            return parser.output
        }
    }

    private init(bytes: Bytes, repairing: Bool) {
        self.bytes = bytes
        self.repairing = repairing
    }

    var truncated: JSONFault { JSONFault(.truncated, at: bytes.count..<bytes.count) }

    private mutating func readDocument() throws(JSONFault) {
        try skipBlanks()
        guard offset < bytes.count else { throw JSONFault(.empty, at: 0..<0) }
        try readValue(parent: -1, ordinal: 0)
        try skipBlanks()
        if offset < bytes.count { throw JSONFault(.textAfterEnd, at: token) }
    }

    private mutating func readValue(parent: Int, ordinal: Int) throws(JSONFault) {
        let index: Int = output.entries.count
        let kind: JSONNode.Kind =
            switch bytes[orZero: offset] {
            case "\"": .string
            case "{": .object
            case "[": .array
            case "t", "f": .boolean
            case "n": .null
            case let byte where byte.isDigit || byte == "-": .number
            default: throw unexpected(.value)
            }
        output.entries.append(
            JSONDocument.Entry(kind: kind, start: Int32(offset), parent: Int32(parent), ordinal: Int32(ordinal)))
        switch kind {
        case .string: output.entries[index].needsUnescaping = try readString(isKey: false)
        case .object, .array: try readContainer(index, isObject: kind == .object)
        case .number: try readNumber()
        default: try readWord()
        }
        output.entries[index].end = Int32(offset)
    }

    private mutating func readContainer(_ index: Int, isObject: Bool) throws(JSONFault) {
        guard closers.count < Limits.jsonDepth else { throw JSONFault(.tooDeep, at: offset..<offset + 1) }
        let closer: UInt8 = UInt8(ascii: isObject ? "}" : "]")
        let firstChild: Int = openChildren.count
        closers.append(closer)
        offset += 1
        try skipBlanks()
        while bytes[orZero: offset] != closer {
            if isObject { try readKey(parent: index, ordinal: openChildren.count - firstChild) }
            openChildren.append(Int32(output.entries.count))
            try readValue(parent: index, ordinal: openChildren.count - 1 - firstChild)
            try readSeparator(before: closer)
        }
        offset += 1
        closers.removeLast()
        output.entries[index].firstChild = Int32(output.children.count)
        output.entries[index].childCount = Int32(openChildren.count - firstChild)
        output.children += openChildren[firstChild...]
        openChildren.removeSubrange(firstChild...)
    }

    private mutating func readKey(parent: Int, ordinal: Int) throws(JSONFault) {
        guard bytes[orZero: offset] == "\"" else { throw unexpected(.key) }
        var key: JSONDocument.Entry = JSONDocument.Entry(
            kind: .string, start: Int32(offset), parent: Int32(parent), ordinal: Int32(ordinal))
        key.needsUnescaping = try readString(isKey: true)
        key.end = Int32(offset)
        openChildren.append(Int32(output.entries.count))
        output.entries.append(key)
        try skipBlanks()
        guard bytes[orZero: offset] == ":" else { throw unexpected(.colon) }
        offset += 1
        try skipBlanks()
    }

    private mutating func readSeparator(before closer: UInt8) throws(JSONFault) {
        let valueEnd: Int = offset
        try skipBlanks()
        let next: UInt8 = bytes[orZero: offset]
        if next == "," {
            let comma: Range<Int> = offset..<offset + 1
            offset += 1
            try skipBlanks()
            if bytes[orZero: offset] == closer { try note(JSONFault(.trailingComma, at: comma)) }
        } else if closer == "}" ? startsMember(at: offset) : startsElement(at: offset) {
            try note(JSONFault(.missingComma, at: valueEnd..<valueEnd))
        } else if next != closer {
            throw unexpected(closer == "}" ? .commaOrBrace : .commaOrBracket)
        }
    }

    private mutating func readNumber() throws(JSONFault) {
        var end: Int = offset + (bytes[offset] == "-" ? 1 : 0)
        end = bytes[orZero: end] == "0" ? end + 1 : try digitsEnd(from: end)
        if bytes[orZero: end] == "." { end = try digitsEnd(from: end + 1) }
        if bytes[orZero: end].lowercased == "e" {
            end = try digitsEnd(from: end + (bytes[orZero: end + 1].isOne(of: "+-") ? 2 : 1))
        }
        if bytes[orZero: end].isAlphanumeric { throw unexpected(.number) }
        offset = end
    }

    private func digitsEnd(from start: Int) throws(JSONFault) -> Int {
        let end: Int = bytes.skipping(from: start) { $0.isDigit }
        guard end > start else { throw end >= bytes.count ? truncated : unexpected(.number) }
        return end
    }

    private mutating func readWord() throws(JSONFault) {
        let end: Int = bytes.skipping(from: offset) { $0.isAlphanumeric }
        guard ["true", "false", "null"].contains(bytes.string(offset..<end)) else {
            throw end == bytes.count && !closers.isEmpty ? truncated : unexpected(.value)
        }
        offset = end
    }

    private mutating func skipBlanks() throws(JSONFault) {
        offset = bytes.skipping(from: offset) { $0.isSpace }
        while bytes[orZero: offset] == "/", let end = commentEnd(at: offset, limit: bytes.count) {
            try note(JSONFault(.comment, at: offset..<end))
            offset = bytes.skipping(from: end) { $0.isSpace }
        }
    }

    /// The end of the comment at `start`, if there is one and it ends by `limit`.
    func commentEnd(at start: Int, limit: Int) -> Int? {
        let text: Bytes = Bytes(rebasing: bytes[..<min(limit, bytes.count)])
        if text.has("//", at: start) { return text.skipping(from: start) { !$0.isLineBreak } }
        return text.has("/*", at: start) ? text.offset(ofText: "*/", from: start + 2).map { $0 + 2 } : nil
    }

    private mutating func note(_ fault: JSONFault) throws(JSONFault) {
        guard repairing else { throw fault }
        output.faults.append(fault)
    }

    private func unexpected(_ expectation: JSONFault.Expectation) -> JSONFault {
        offset >= bytes.count ? truncated : JSONFault(.unexpected(expectation), at: token)
    }

    /// The word or the single character at the reader's place.
    private var token: Range<Int> {
        let word: Int = bytes.skipping(from: offset) { $0.isAlphanumeric || $0.isOne(of: "_-+.") }
        return offset..<max(word, bytes.skipping(from: offset + 1) { $0.isContinuation })
    }
}
