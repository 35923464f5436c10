/// For a reader in another module that goes through a long file line by line.
extension Array where Element == UInt8 {
    /// The offset of the next line feed or carriage return, or the end.
    package func endOfLine(from start: Int) -> Int {
        withBytes { bytes in
            bytes.firstHit(from: start, to: bytes.count) { offset in
                let lanes = bytes.lanes(at: offset)
                return lanes.equal(ascii: "\n") .| lanes.equal(ascii: "\r")
            }
        }
    }

    /// Whether the bytes at `offset` spell `text`.
    package func has(_ text: StaticString, at offset: Int) -> Bool {
        withBytes { $0.has(text, at: offset) }
    }
}
