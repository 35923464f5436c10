/// Reads JSON in one pass. When `repairing`, it notes the faults that people make and reads on.
struct JSONParser {
    /// The makings of a `JSONDocument`.
    struct Output {
        var slots: [JSONDocument.Slot] = []
        var children: [Int32] = []
        var faults: [JSONFault] = []
        /// Whether the text was read to its end.
        var isComplete: Bool = false
        /// Whether an escape stands for a control character or a direction override.
        var hasSuspiciousEscape: Bool = false
        /// Whether ASCII is written as `\u003c`, as some programs do for the sake of HTML.
        var hasNumberedASCII: Bool = false
    }

    /// Room for an ordinary lesson's keys and values.
    private static let usualSlotCount: Int = 256

    let bytes: Bytes
    let repairing: Bool
    /// The reader's place.
    var offset: Int = 0
    var output: Output = .init()
    /// The closing bracket of each open container, outermost first.
    var closers: [UInt8] = []
    /// The children of all open containers. Each container's move to `output` when it closes, so
    /// that they stand side by side there.
    private var openChildren: [Int32] = []

    static func parse(_ text: [UInt8], repairing: Bool) -> Output {
        text.withUnsafeBufferPointer { bytes in
            var parser = JSONParser(bytes: bytes, repairing: repairing)
            parser.output.slots.reserveCapacity(usualSlotCount)
            parser.output.children.reserveCapacity(usualSlotCount)
            parser.openChildren.reserveCapacity(usualSlotCount / 2)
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

    // MARK: Values

    private mutating func readDocument() throws(JSONFault) {
        try skipBlanks()
        guard offset < bytes.count else { throw JSONFault(.empty, at: 0..<0) }
        try readValue(parent: JSONDocument.nowhere, ordinal: 0)
        try skipBlanks()
        if offset < bytes.count { throw JSONFault(.textAfterEnd, at: token) }
    }

    private mutating func readValue(parent: Int, ordinal: Int) throws(JSONFault) {
        let kind = try kindOfValue()
        let slot = output.slots.count
        output.slots.append(.init(kind, start: offset, parent: parent, ordinal: ordinal))
        switch kind {
        case .string: output.slots[slot].spelling = try readString(isKey: false)
        case .object, .array: try readContainer(into: slot, isObject: kind == .object)
        case .number: try readNumber()
        case .boolean, .null, .absent: try readWord()
        }
        output.slots[slot].end = Int32(offset)
    }

    /// What the value at the reader's place must be, going by its first byte.
    @inline(__always) private func kindOfValue() throws(JSONFault) -> JSONNode.Kind {
        switch bytes[orZero: offset] {
        case "\"": .string
        case "{": .object
        case "[": .array
        case "t", "f": .boolean
        case "n": .null
        case let byte where byte.isDigit || byte == "-": .number
        default: throw unexpected(.value)
        }
    }

    private mutating func readContainer(into slot: Int, isObject: Bool) throws(JSONFault) {
        guard closers.count < Limits.jsonDepth else {
            throw JSONFault(.tooDeep, at: offset..<offset + 1)
        }
        let closer = UInt8(ascii: isObject ? "}" : "]")
        let firstChild = openChildren.count
        closers.append(closer)
        offset += 1
        try skipBlanks()
        while bytes[orZero: offset] != closer {
            if isObject { try readKey(parent: slot, ordinal: openChildren.count - firstChild) }
            let ordinal = openChildren.count - firstChild
            openChildren.append(Int32(output.slots.count))
            try readValue(parent: slot, ordinal: ordinal)
            try readSeparator(before: closer)
        }
        offset += 1
        closers.removeLast()

        output.slots[slot].firstChild = Int32(output.children.count)
        output.slots[slot].childCount = Int32(openChildren.count - firstChild)
        // One by one, since a slice would count references.
        for place in firstChild..<openChildren.count { output.children.append(openChildren[place]) }
        openChildren.removeSubrange(firstChild...)
    }

    /// Reads a key and the colon after it.
    private mutating func readKey(parent: Int, ordinal: Int) throws(JSONFault) {
        guard bytes[orZero: offset] == "\"" else { throw unexpected(.key) }
        var key = JSONDocument.Slot(.string, start: offset, parent: parent, ordinal: ordinal)
        // A key gets its slot only once it is whole, since pointers are made of keys.
        key.spelling = try readString(isKey: true)
        key.end = Int32(offset)
        openChildren.append(Int32(output.slots.count))
        output.slots.append(key)

        try skipBlanks()
        guard bytes[orZero: offset] == ":" else { throw unexpected(.colon) }
        offset += 1
        try skipBlanks()
    }

    /// Reads on to the container's next item or to its `closer`.
    private mutating func readSeparator(before closer: UInt8) throws(JSONFault) {
        let valueEnd = offset
        let isObject = closer == "}"
        try skipBlanks()
        let next = bytes[orZero: offset]
        if next == "," {
            let comma = offset..<offset + 1
            offset += 1
            try skipBlanks()
            if bytes[orZero: offset] == closer { try note(JSONFault(.trailingComma, at: comma)) }
        } else if isObject ? startsMember(at: offset) : startsElement(at: offset) {
            try note(JSONFault(.missingComma, at: valueEnd..<valueEnd))
        } else if next != closer {
            throw unexpected(isObject ? .commaOrBrace : .commaOrBracket)
        }
    }

    private mutating func readNumber() throws(JSONFault) {
        var end = offset
        if bytes[end] == "-" { end += 1 }
        // No digit may follow a leading zero.
        end = bytes[orZero: end] == "0" ? end + 1 : try digitsEnd(from: end)
        if bytes[orZero: end] == "." { end = try digitsEnd(from: end + 1) }
        if bytes[orZero: end].lowercased == "e" {
            end += 1
            if bytes[orZero: end].isOne(of: "+-") { end += 1 }
            end = try digitsEnd(from: end)
        }
        if bytes[orZero: end].isAlphanumeric { throw unexpected(.number) }
        offset = end
    }

    /// The end of one or more digits.
    private func digitsEnd(from start: Int) throws(JSONFault) -> Int {
        let end = bytes.skipping(from: start) { $0.isDigit }
        guard end > start else { throw end >= bytes.count ? truncated : unexpected(.number) }
        return end
    }

    private mutating func readWord() throws(JSONFault) {
        let end = bytes.skipping(from: offset) { $0.isAlphanumeric }
        switch bytes.string(offset..<end) {
        case "true", "false", "null":
            offset = end
        default:
            let isCutOff = end == bytes.count && !closers.isEmpty
            throw isCutOff ? truncated : unexpected(.value)
        }
    }

    // MARK: Blanks

    /// Skips white space and comments.
    @inline(__always) private mutating func skipBlanks() throws(JSONFault) {
        offset = bytes.afterSpaces(from: offset)
        if bytes[orZero: offset] == "/" { try skipComments() }
    }

    private mutating func skipComments() throws(JSONFault) {
        while bytes[orZero: offset] == "/", let end = commentEnd(at: offset, limit: bytes.count) {
            try note(JSONFault(.comment, at: offset..<end))
            offset = bytes.afterSpaces(from: end)
        }
    }

    /// The end of the comment at `start`, if there is one and it ends by `limit`.
    func commentEnd(at start: Int, limit: Int) -> Int? {
        let text = Bytes(rebasing: bytes[..<min(limit, bytes.count)])
        if text.has("//", at: start) { return text.skipping(from: start) { !$0.isLineBreak } }
        guard text.has("/*", at: start) else { return nil }
        return text.offset(ofText: "*/", from: start + 2).map { $0 + 2 }
    }

    // MARK: Faults

    var truncated: JSONFault { JSONFault(.truncated, at: bytes.count..<bytes.count) }

    /// Records a fault that can be read past, or throws it if nothing is to be repaired.
    private mutating func note(_ fault: JSONFault) throws(JSONFault) {
        guard repairing else { throw fault }
        output.faults.append(fault)
    }

    private func unexpected(_ expectation: JSONFault.Expectation) -> JSONFault {
        offset >= bytes.count ? truncated : JSONFault(.unexpected(expectation), at: token)
    }

    /// The word or the single character at the reader's place.
    private var token: Range<Int> {
        let wordEnd = bytes.skipping(from: offset) { $0.isAlphanumeric || $0.isOne(of: "_-+.") }
        let characterEnd = bytes.skipping(from: offset + 1) { $0.isContinuation }
        return offset..<max(wordEnd, characterEnd)
    }
}
