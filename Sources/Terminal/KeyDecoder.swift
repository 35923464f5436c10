/// Turns a terminal's bytes into keys. A sequence that it does not know is dropped whole.
package struct KeyDecoder: Sendable {
    private var pending: ArraySlice<UInt8> = []

    package init() {}

    /// Whether bytes wait for the rest of their sequence. If none comes soon, a lone escape was the key itself.
    package var isWaiting: Bool { !pending.isEmpty }

    package mutating func keys(in bytes: [UInt8]) -> [Key] {
        pending = (Array(pending) + bytes)[...]
        var keys: [Key] = []
        while let (key, length) = next() {
            pending.removeFirst(length)
            if let key { keys.append(key) }
        }
        return keys
    }

    package mutating func giveUpWaiting() -> [Key] {
        defer { pending = [] }
        return pending == [0x1B] ? [.escape] : []
    }

    private func next() -> (key: Key?, length: Int)? {
        guard let first = pending.first else { return nil }
        switch first {
        case 0x1B: return sequence()
        case 0x0D: return (.enter, pending.starts(with: [0x0D, 0x0A]) ? 2 : 1)
        case 0x0A: return (.enter, 1)
        case 0x09: return (.tab, 1)
        case 0x08, 0x7F: return (.backspace, 1)
        case 0..<0x20: return (.control(Unicode.Scalar(first | 0x60)), 1)
        default:
            let length: Int = first < 0xC2 || first > 0xF4 ? 1 : (~first).leadingZeroBitCount
            let present: Int = 1 + pending.dropFirst().prefix(length - 1).prefix { $0 & 0xC0 == 0x80 }.count
            guard present == length || present < pending.count else { return nil }
            let scalar: Unicode.Scalar? = String(decoding: pending.prefix(present), as: UTF8.self).unicodeScalars.first
            return (
                scalar.flatMap { $0 == "\u{FFFD}" || (0x80...0x9F).contains($0.value) ? nil : .character($0) }, present
            )
        }
    }

    private func sequence() -> (key: Key?, length: Int)? {
        guard let second = pending.dropFirst().first else { return nil }
        guard second == UInt8(ascii: "[") || second == UInt8(ascii: "O") else { return (.escape, 1) }
        let parameters: ArraySlice<UInt8> = pending.dropFirst(2).prefix(32).prefix { (0x20..<0x40).contains($0) }
        guard let last = pending.dropFirst(2 + parameters.count).first else { return nil }
        let name: String = String(
            decoding: last == UInt8(ascii: "~") ? parameters.prefix { $0 != UInt8(ascii: ";") } : [last], as: UTF8.self)
        return (Self.named[name], parameters.count + 3)
    }

    private static let named: [String: Key] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab, "M": .enter, "1": .home,
        "7": .home, "4": .end, "8": .end, "3": .delete, "5": .pageUp, "6": .pageDown,
    ]
}
