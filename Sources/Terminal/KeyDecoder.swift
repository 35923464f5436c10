/// Turns a terminal's bytes into keys. A sequence that it does not know is dropped whole.
package struct KeyDecoder: Sendable {
    /// What the first pending bytes mean.
    private struct Reading {
        /// `nil` for bytes that are dropped.
        let key: Key?
        let length: Int

        init(_ key: Key?, length: Int = 1) {
            self.key = key
            self.length = length
        }
    }

    private static let escape: UInt8 = 0x1B
    /// No key has more, and the limit keeps garbage from being waited on for ever.
    private static let mostParameterBytes: Int = 32

    private static let pasteStart: [UInt8] = Array("\u{1B}[200~".utf8)
    private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
    /// What is pasted beyond this is dropped. No field takes as much.
    private static let mostPastedBytes: Int = 1 << 16

    /// What has come so far of a paste.
    private var pasted: [UInt8]?
    private var pending: ArraySlice<UInt8> = []

    package init() {}

    /// Whether bytes wait for the rest of their sequence.
    package var isWaiting: Bool { !pending.isEmpty && pasted == nil }

    /// The keys that these bytes complete.
    package mutating func keys(in bytes: [UInt8]) -> [Key] {
        // A new array lets go of the bytes that were read before.
        pending = ArraySlice(Array(pending) + bytes)
        var keys: [Key] = []
        while let reading = pasted == nil ? next() : goOnPasting() {
            if pending.starts(with: Self.pasteStart), pasted == nil, reading.key == nil {
                pasted = []
            }
            pending.removeFirst(reading.length)
            if let key = reading.key { keys.append(key) }
        }
        return keys
    }

    /// For when the rest of a sequence has not come in time: then a lone escape was the key itself.
    package mutating func giveUpWaiting() -> [Key] {
        defer { pending = [] }
        return pending.allSatisfy { $0 == Self.escape } ? pending.map { _ in .escape } : []
    }

    /// Takes the bytes up to the next escape, which may be the end of the paste.
    private mutating func goOnPasting() -> Reading? {
        if pending.starts(with: Self.pasteEnd) {
            let text = String(decoding: pasted.take() ?? [], as: UTF8.self)
            let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            return Reading(.paste(lines.joined(separator: "\n")), length: Self.pasteEnd.count)
        }
        guard !Self.pasteEnd.starts(with: pending) else { return nil }
        let length = 1 + pending.dropFirst().prefix { $0 != Self.escape }.count
        let room = Self.mostPastedBytes - (pasted?.count ?? 0)
        pasted? += pending.prefix(min(length, room))
        return Reading(nil, length: length)
    }

    /// `nil` if more bytes are needed.
    private func next() -> Reading? {
        guard let first = pending.first else { return nil }
        switch Unicode.Scalar(first) {
        case "\u{1B}": return escapeSequence()
        case "\r": return Reading(.enter, length: pending.starts(with: "\r\n".utf8) ? 2 : 1)
        case "\n": return Reading(.enter)
        case "\t": return Reading(.tab)
        case "\u{8}", "\u{7F}": return Reading(.backspace)
        // Ctrl clears two bits of its letter.
        case ..<" ": return Reading(.control(Unicode.Scalar(first | 0b0110_0000)))
        default: return character(ledBy: first)
        }
    }

    private func character(ledBy lead: UInt8) -> Reading? {
        // A read can end inside a character, whose first byte has a 1 bit for each of its bytes.
        let length = (0xC2...0xF4).contains(lead) ? (~lead).leadingZeroBitCount : 1
        let rest = pending.dropFirst().prefix(length - 1).prefix(while: UTF8.isContinuation)
        let present = 1 + rest.count
        if present < length, present == pending.count { return nil }

        let text = String(decoding: pending.prefix(present), as: UTF8.self)
        guard let scalar = text.unicodeScalars.first, scalar != "\u{FFFD}",
            scalar.properties.generalCategory != .control
        else { return Reading(nil, length: present) }
        return Reading(.character(scalar), length: present)
    }

    /// Reads an escape, `[` or `O`, any parameters, and a final byte.
    private func escapeSequence() -> Reading? {
        guard let second = pending.dropFirst().first else { return nil }
        guard Self.opensSequence(second) else { return altKey(before: second) }
        let body = pending.dropFirst(2)
        if second == UInt8(ascii: "["), let length = body.first.flatMap(Self.lengthOfOddSequence) {
            return pending.count < length ? nil : Reading(nil, length: length)
        }
        let parameters = body.prefix(Self.mostParameterBytes).prefix { (0x20..<0x40).contains($0) }
        guard let final = body.dropFirst(parameters.count).first else { return nil }
        // A number names the key before `~`. What follows a semicolon is Shift, Alt or Ctrl.
        let number = parameters.prefix { $0 != UInt8(ascii: ";") }
        let name = final == UInt8(ascii: "~") ? number : [final]
        let key = Self.key(named: String(decoding: name, as: UTF8.self))
        return Reading(key, length: parameters.count + 3)
    }

    /// Alt sends an escape before its key. That is neither of the two, so both are dropped.
    private func altKey(before second: UInt8) -> Reading? {
        guard second == Self.escape else {
            var rest = self
            rest.pending = pending.dropFirst()
            return rest.next().map { Reading(nil, length: 1 + $0.length) }
        }
        // Some terminals send an arrow with Alt as two escapes and the arrow's own ending.
        guard let third = pending.dropFirst(2).first else { return nil }
        return Reading(Self.opensSequence(third) ? nil : .escape)
    }

    /// Of those after `ESC [` that go on past what looks like their final byte.
    private static func lengthOfOddSequence(named byte: UInt8) -> Int? {
        switch Unicode.Scalar(byte) {
        // F1 to F5 on Linux's console.
        case "[": 4
        // A click, where an earlier program has left the mouse on.
        case "M": 6
        default: nil
        }
    }

    private static func opensSequence(_ byte: UInt8) -> Bool {
        byte == UInt8(ascii: "[") || byte == UInt8(ascii: "O")
    }

    private static func key(named name: String) -> Key? {
        switch name {
        case "A": .up
        case "B": .down
        case "C": .right
        case "D": .left
        case "H", "1", "7": .home
        case "F", "4", "8": .end
        case "Z": .backTab
        case "M": .enter
        case "3": .delete
        case "5": .pageUp
        case "6": .pageDown
        default: nil
        }
    }
}
