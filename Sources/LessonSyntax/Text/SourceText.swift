/// A file's text as UTF-8 without a byte order mark, and how the file was saved.
package struct SourceText: Sendable {
    /// The forms of Unicode that are read.
    package enum Encoding: Sendable {
        case utf8, utf16LittleEndian, utf16BigEndian, utf32LittleEndian, utf32BigEndian

        var isBigEndian: Bool { self == .utf16BigEndian || self == .utf32BigEndian }
    }

    /// Always valid UTF-8: what could not be decoded is U+FFFD.
    package let bytes: [UInt8]
    package let encoding: Encoding
    package let hasByteOrderMark: Bool
    /// The offset in `bytes` of the first thing that could not be decoded.
    package let firstUndecodable: Int?

    package init(_ text: String) {
        self.init(decoding: Array(text.utf8))
    }

    /// Reads the bytes of a file.
    package init(decoding raw: [UInt8]) {
        let (encoding, markLength) = Self.detectEncoding(of: raw)
        let body = markLength == 0 ? raw : Array(raw[markLength...])
        let decoded =
            switch encoding {
            case .utf8:
                Decoded(utf8: body)
            case .utf16LittleEndian, .utf16BigEndian:
                Decoded(body, as: UTF16.self, isBigEndian: encoding.isBigEndian)
            case .utf32LittleEndian, .utf32BigEndian:
                Decoded(body, as: UTF32.self, isBigEndian: encoding.isBigEndian)
            }
        self.encoding = encoding
        hasByteOrderMark = markLength > 0
        bytes = decoded.bytes
        firstUndecodable = decoded.firstUndecodable
    }

    package var string: String { String(decoding: bytes, as: UTF8.self) }

    /// The line and the column of `firstUndecodable`.
    package var placeOfUndecodable: Position? {
        var finder = PositionFinder(bytes)
        return firstUndecodable.map { finder.position(at: $0) }
    }

    /// New text for this file, saved the way it was.
    package func encode(_ text: [UInt8]) -> [UInt8] {
        let mark = hasByteOrderMark ? "\u{FEFF}" : ""
        let whole = mark + String(decoding: text, as: UTF8.self)
        switch encoding {
        case .utf8: return Array(whole.utf8)
        case .utf16LittleEndian, .utf16BigEndian: return serialize(Array(whole.utf16))
        case .utf32LittleEndian, .utf32BigEndian:
            return serialize(whole.unicodeScalars.map(\.value))
        }
    }

    private func serialize(_ units: [some FixedWidthInteger]) -> [UInt8] {
        let ordered = units.map { encoding.isBigEndian ? $0.bigEndian : $0.littleEndian }
        return ordered.withUnsafeBytes { Array($0) }
    }

    /// Whether the start of the file holds a zero, or more than one control byte in twenty.
    package var looksBinary: Bool {
        let start = bytes.prefix(1024)
        let controls = start.count(where: { $0 < UInt8(ascii: " ") && !$0.isSpace })
        return start.contains(0) || controls * 20 > start.count
    }

    /// False if there is no character beyond ASCII's first 32 for which `isSuspicious` holds.
    ///
    /// It spares most files a search of every string.
    package var mayHaveSuspiciousCharacters: Bool {
        bytes.withBytes { bytes in
            // Delete, the control characters from U+0080 to U+009F, and the direction controls.
            bytes.has(0x7F) { _ in true }
                || bytes.has(0xC2) { bytes[orZero: $0 + 1] < 0xA0 }
                || bytes.has(0xE2) { bytes.scalar(at: $0).reordersText }
        }
    }

    /// Whether the bytes of `part` occur in the text.
    package func includes(_ part: String) -> Bool { bytes.includes(part) }

    private static func detectEncoding(of raw: [UInt8]) -> (Encoding, markLength: Int) {
        if raw.starts(with: [0xEF, 0xBB, 0xBF]) { return (.utf8, 3) }
        if raw.starts(with: [0xFF, 0xFE, 0, 0]) { return (.utf32LittleEndian, 4) }
        if raw.starts(with: [0, 0, 0xFE, 0xFF]) { return (.utf32BigEndian, 4) }
        if raw.starts(with: [0xFF, 0xFE]) { return (.utf16LittleEndian, 2) }
        if raw.starts(with: [0xFE, 0xFF]) { return (.utf16BigEndian, 2) }
        guard raw.count >= 4 else { return (.utf8, 0) }
        // JSON starts with ASCII, so without a mark the zeros among its first bytes tell.
        switch (raw[0] == 0, raw[1] == 0, raw[2] == 0, raw[3] == 0) {
        case (false, true, false, true): return (.utf16LittleEndian, 0)
        case (true, false, true, false): return (.utf16BigEndian, 0)
        case (false, true, true, true): return (.utf32LittleEndian, 0)
        case (true, true, true, false): return (.utf32BigEndian, 0)
        default: return (.utf8, 0)
        }
    }
}

/// What the standard library makes of a file's bytes, and where it first had to repair them.
private struct Decoded {
    var bytes: [UInt8]
    var firstUndecodable: Int?

    init(utf8 raw: [UInt8]) {
        let text = String(decoding: raw, as: UTF8.self)
        // Valid text comes back unchanged, and needs no second reading.
        let isValid = text.withBytes { $0.isEqual(to: raw) }
        bytes = isValid ? raw : Array(text.utf8)
        firstUndecodable = isValid ? nil : Self.firstError(in: raw, as: UTF8.self)
    }

    init<Form: Unicode.Encoding>(_ raw: [UInt8], as form: Form.Type, isBigEndian: Bool) {
        let size = MemoryLayout<Form.CodeUnit>.size
        let units = raw.withUnsafeBytes { raw in
            (0..<raw.count / size).map { index in
                let unit = raw.loadUnaligned(fromByteOffset: index * size, as: Form.CodeUnit.self)
                return isBigEndian ? unit.bigEndian : unit.littleEndian
            }
        }
        bytes = Array(String(decoding: units, as: form).utf8)
        firstUndecodable = Self.firstError(in: units, as: form)
        // The file was cut off inside its last unit.
        if !raw.count.isMultiple(of: size) {
            firstUndecodable = firstUndecodable ?? bytes.count
            bytes += "\u{FFFD}".utf8
        }
    }

    /// How many bytes of UTF-8 come before the first error, if there is one.
    private static func firstError<Form: Unicode.Encoding>(
        in units: [Form.CodeUnit], as form: Form.Type
    ) -> Int? {
        var length = 0
        let hasError = transcode(
            units.makeIterator(), from: form, to: UTF8.self, stoppingOnError: true
        ) { _ in length += 1 }
        return hasError ? length : nil
    }
}
