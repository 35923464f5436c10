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

    private var pending: ArraySlice<UInt8> = []

    package init() {}

    /// Whether bytes wait for the rest of their sequence.
    package var isWaiting: Bool { !pending.isEmpty }

    /// The keys that these bytes complete.
    package mutating func keys(in bytes: [UInt8]) -> [Key] {
        // A new array lets go of the bytes that were read before.
        pending = ArraySlice(Array(pending) + bytes)
        var keys: [Key] = []
        while let reading = next() {
            pending.removeFirst(reading.length)
            if let key = reading.key { keys.append(key) }
        }
        return keys
    }

    /// For when the rest of a sequence has not come in time: then a lone escape was the key itself.
    package mutating func giveUpWaiting() -> [Key] {
        defer { pending = [] }
        return pending == [Self.escape] ? [.escape] : []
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
        guard second == UInt8(ascii: "[") || second == UInt8(ascii: "O") else {
            return Reading(.escape)
        }
        let body = pending.dropFirst(2)
        let parameters = body.prefix(Self.mostParameterBytes).prefix { (0x20..<0x40).contains($0) }
        guard let final = body.dropFirst(parameters.count).first else { return nil }
        // A number names the key before `~`. What follows a semicolon is Shift, Alt or Ctrl.
        let number = parameters.prefix { $0 != UInt8(ascii: ";") }
        let name = final == UInt8(ascii: "~") ? number : [final]
        let key = Self.key(named: String(decoding: name, as: UTF8.self))
        return Reading(key, length: parameters.count + 3)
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
