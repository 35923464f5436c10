/// A file's text as UTF-8 without a byte order mark, and how the file was saved.
package struct SourceText: Sendable {
    package enum Encoding: Sendable {
        case utf8, utf16LittleEndian, utf16BigEndian, utf32LittleEndian, utf32BigEndian

        var unitSize: Int {
            switch self {
            case .utf8: 1
            case .utf16LittleEndian, .utf16BigEndian: 2
            case .utf32LittleEndian, .utf32BigEndian: 4
            }
        }

        var isBigEndian: Bool { self == .utf16BigEndian || self == .utf32BigEndian }
    }

    /// Always valid UTF-8: what could not be decoded is U+FFFD.
    package let bytes: [UInt8]
    package let encoding: Encoding
    package let hasByteOrderMark: Bool
    /// The offset in `bytes` of the first thing that could not be decoded.
    package let firstUndecodable: Int?

    /// Whether there may be a character for which `isSuspicious` holds. It spares most files a search.
    package private(set) var mayHaveSuspiciousCharacters: Bool = true

    package init(_ text: String) { self.init(decoding: Array(text.utf8)) }

    package init(decoding raw: [UInt8]) {
        let (encoding, markLength) = Self.detectEncoding(of: raw)
        self.encoding = encoding
        hasByteOrderMark = markLength > 0
        if encoding == .utf8 {
            let body: [UInt8] = markLength == 0 ? raw : Array(raw[markLength...])
            mayHaveSuspiciousCharacters = !body.withUnsafeBufferPointer(Self.isOrdinaryUTF8)
            firstUndecodable = mayHaveSuspiciousCharacters ? body.withUnsafeBufferPointer(Self.firstInvalidUTF8) : nil
            bytes = firstUndecodable == nil ? body : Array(String(decoding: body, as: UTF8.self).utf8)
        } else {
            (bytes, firstUndecodable) = Self.transcode(raw[markLength...], from: encoding)
        }
    }

    package var string: String { String(decoding: bytes, as: UTF8.self) }

    /// New text for this file, saved the way it was.
    package func encode(_ text: [UInt8]) -> [UInt8] {
        let whole: String = (hasByteOrderMark ? "\u{FEFF}" : "") + String(decoding: text, as: UTF8.self)
        guard encoding != .utf8 else { return Array(whole.utf8) }
        let units: [UInt32] = encoding.unitSize == 2 ? whole.utf16.map(UInt32.init) : whole.unicodeScalars.map(\.value)
        let shifts: [Int] = (0..<encoding.unitSize).map { 8 * (encoding.isBigEndian ? encoding.unitSize - 1 - $0 : $0) }
        return units.flatMap { unit in shifts.map { UInt8(truncatingIfNeeded: unit >> $0) } }
    }

    /// Whether the start of the file holds bytes that no text has.
    package var looksBinary: Bool {
        let start: ArraySlice<UInt8> = bytes.prefix(1024)
        return start.contains(0) || start.count(where: { $0 < 0x20 && !$0.isSpace }) * 20 > start.count
    }

    private static func detectEncoding(of raw: [UInt8]) -> (Encoding, markLength: Int) {
        if raw.starts(with: [0xEF, 0xBB, 0xBF]) { return (.utf8, 3) }
        if raw.starts(with: [0xFF, 0xFE, 0, 0]) { return (.utf32LittleEndian, 4) }
        if raw.starts(with: [0, 0, 0xFE, 0xFF]) { return (.utf32BigEndian, 4) }
        if raw.starts(with: [0xFF, 0xFE]) { return (.utf16LittleEndian, 2) }
        if raw.starts(with: [0xFE, 0xFF]) { return (.utf16BigEndian, 2) }
        guard raw.count >= 4 else { return (.utf8, 0) }
        // Without a mark, the zero bytes around the first two characters, which are ASCII, tell the encoding.
        switch (raw[0] == 0, raw[1] == 0, raw[2] == 0, raw[3] == 0) {
        case (false, true, false, true): return (.utf16LittleEndian, 0)
        case (true, false, true, false): return (.utf16BigEndian, 0)
        case (false, true, true, true): return (.utf32LittleEndian, 0)
        case (true, true, true, false): return (.utf32BigEndian, 0)
        default: return (.utf8, 0)
        }
    }

    private static func transcode(_ raw: ArraySlice<UInt8>, from encoding: Encoding) -> ([UInt8], Int?) {
        let size: Int = encoding.unitSize
        let units: [UInt32] = stride(from: raw.startIndex, through: raw.endIndex - size, by: size).map { start in
            let unit: ArraySlice<UInt8> = raw[start..<start + size]
            return encoding.isBigEndian
                ? unit.reduce(0) { $0 << 8 | UInt32($1) } : unit.reversed().reduce(0) { $0 << 8 | UInt32($1) }
        }
        var output: [UInt8] = []
        var firstUndecodable: Int?
        var index: Int = 0
        while index < units.count {
            var value: UInt32 = units[index]
            index += 1
            if size == 2, index < units.count, let pair = Unicode.Scalar(high: value, low: units[index]) {
                value = pair.value
                index += 1
            }
            let scalar: Unicode.Scalar? = Unicode.Scalar(value)
            if scalar == nil, firstUndecodable == nil { firstUndecodable = output.count }
            UTF8.encode(scalar ?? "\u{FFFD}") { output.append($0) }
        }
        if raw.count % size != 0 {
            firstUndecodable = firstUndecodable ?? output.count
            output += "\u{FFFD}".utf8
        }
        return (output, firstUndecodable)
    }

    /// Whether the bytes are valid, and hold no delete, upper control character or direction override.
    private static func isOrdinaryUTF8(_ bytes: Bytes) -> Bool {
        var offset: Int = 0
        while true {
            offset = bytes.firstHit(from: offset, to: bytes.count) { .!bytes.lanes(at: $0).below(0x7F) }
            guard offset < bytes.count else { return true }
            // On to a stretch that ends in ASCII, so that no character is left open.
            repeat {
                guard oddBytes(in: bytes, at: offset).isClear else { return false }
                offset &+= 16
            } while bytes[orZero: offset &- 1] >= 0x80
        }
    }

    @inline(__always) private static func oddBytes(in bytes: Bytes, at offset: Int) -> LaneMask {
        let (byte, third): (Lanes, Lanes) = (bytes.lanes(at: offset), bytes.lanes(at: offset &- 3))
        let (first, second): (Lanes, Lanes) = (bytes.lanes(at: offset &- 1), bytes.lanes(at: offset &- 2))
        let mustContinue: LaneMask = .!(first.below(0xC0) .& second.below(0xE0) .& third.below(0xF0))
        var hits: LaneMask = mustContinue .^ byte.within(0x80, 0xBF)
        hits .|= byte.equal(0x7F) .| byte.within(0xC0, 0xC1) .| (first.equal(0xC2) .& byte.below(0xA0))
        if (.!(byte.below(0xE0) .& third.below(0xE0))).isClear { return hits }
        hits .|= byte.within(0xF4, 0xFF) .| (first.equal(0xE0) .& byte.below(0xA0))
        hits .|= (first.equal(0xED) .& .!byte.below(0xA0)) .| (first.equal(0xF0) .& byte.below(0x90))
        let override: LaneMask = first.equal(0x80) .& byte.within(0xAA, 0xAE)
        let isolate: LaneMask = first.equal(0x81) .& byte.within(0xA6, 0xA9)
        return hits .| (second.equal(0xE2) .& (override .| isolate))

    }

    private static func firstInvalidUTF8(_ bytes: Bytes) -> Int? {
        var offset: Int = 0
        while offset < bytes.count {
            let lead: UInt8 = bytes[offset]
            if lead < 0x80 {
                offset &+= 1
                continue
            }
            let second: UInt8 = bytes[orZero: offset &+ 1]
            guard second.isContinuation, lead >= 0xC2, lead <= 0xF4 else { return offset }
            if lead < 0xE0 {
                offset &+= 2
                continue
            }
            let isOverlong: Bool = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90)
            let isNoScalar: Bool = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F)
            guard !isOverlong, !isNoScalar, bytes[orZero: offset &+ 2].isContinuation,
                lead < 0xF0 || bytes[orZero: offset &+ 3].isContinuation
            else { return offset }
            offset &+= lead < 0xF0 ? 3 : 4
        }
        return nil
    }
}

extension Unicode.Scalar {
    /// The scalar that a UTF-16 surrogate pair stands for.
    init?(high: UInt32, low: UInt32) {
        guard (0xD800..<0xDC00).contains(high), (0xDC00..<0xE000).contains(low) else { return nil }
        self.init(0x10000 + (high - 0xD800) << 10 + (low - 0xDC00))
    }
}
