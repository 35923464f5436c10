/// Sixteen bytes that are tested at once.
@usableFromInline typealias Lanes = SIMD16<UInt8>

/// Which of sixteen bytes passed a test.
@usableFromInline typealias LaneMask = SIMDMask<SIMD16<Int8>>

// All of this is forced inline: each test is one or two instructions, and a call would cost more.

extension Lanes {
    /// How many bytes are tested at once.
    @inlinable @inline(__always) static var width: Int { 16 }

    @inlinable @inline(__always) func equal(_ byte: UInt8) -> LaneMask {
        self .== Lanes(repeating: byte)
    }

    @inline(__always) func equal(ascii character: Unicode.Scalar) -> LaneMask {
        equal(UInt8(ascii: character))
    }

    @inlinable @inline(__always) func below(_ limit: UInt8) -> LaneMask {
        self .< Lanes(repeating: limit)
    }

    /// The bytes from `low` through `high`.
    @inlinable @inline(__always) func within(_ low: UInt8, _ high: UInt8) -> LaneMask {
        // What is below `low` wraps round to a large number, so one comparison tests both ends.
        let distances = self &- Lanes(repeating: low)
        return distances .<= Lanes(repeating: high &- low)
    }

    /// The ASCII control characters, tabs and line ends among them.
    @inline(__always) var controls: LaneMask { below(UInt8(ascii: " ")) }

    /// The spaces and the `controls`.
    @inline(__always) var blanks: LaneMask { below(UInt8(ascii: "!")) }

    /// The letters and digits of ASCII.
    @inline(__always) var alphanumerics: LaneMask {
        let lowercased = self | Lanes(repeating: .lowercaseBit)
        let letters = lowercased.within(UInt8(ascii: "a"), UInt8(ascii: "z"))
        return letters .| within(UInt8(ascii: "0"), UInt8(ascii: "9"))
    }
}

extension LaneMask {
    /// The first `count` lanes, or all of them.
    @inline(__always) init(first count: Int) {
        let places = Lanes(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
        self = places.below(UInt8(truncatingIfNeeded: Swift.min(count, Lanes.width)))
    }

    /// The mask as two machine words, with eight bits for each lane. `any(_:)` would loop.
    @inlinable @inline(__always) var halves: (low: UInt64, high: UInt64) {
        unsafeBitCast(self, to: (UInt64, UInt64).self)
    }

    /// Whether no lane is set.
    @inlinable @inline(__always) var isClear: Bool { halves.low | halves.high == 0 }

    /// The first lane that is set, or 16.
    @inlinable @inline(__always) var firstLane: Int {
        let highZeros = halves.low == 0 ? halves.high.trailingZeroBitCount : 0
        let zeros = halves.low.trailingZeroBitCount &+ highZeros
        return zeros >> 3  // Eight bits to a lane.
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The bytes from `offset` on, with zeros for those outside the buffer.
    @inlinable @inline(__always) func lanes(at offset: Int) -> Lanes {
        // Either number is negative outside the buffer, so one comparison tests both ends.
        guard offset | (count &- Lanes.width &- offset) >= 0 else {
            return paddedLanes(at: offset)
        }
        return UnsafeRawPointer(baseAddress.unsafelyUnwrapped).loadUnaligned(
            fromByteOffset: offset, as: Lanes.self)
    }

    /// The rare load that overlaps an end of the buffer. It stays out of line to keep loops small.
    @usableFromInline @inline(never) func paddedLanes(at offset: Int) -> Lanes {
        var lanes = Lanes(repeating: 0)
        let start = Swift.max(offset, 0)
        let end = Swift.min(offset &+ Lanes.width, count)
        guard start < end, let base = baseAddress else { return lanes }
        Swift.withUnsafeMutableBytes(of: &lanes) { storage in
            let target = storage.baseAddress?.advanced(by: start &- offset)
            target?.copyMemory(from: base + start, byteCount: end &- start)
        }
        return lanes
    }

    /// The first offset that `hits` marks, or `end`.
    ///
    /// `hits` is asked about the sixteen bytes from an offset on.
    @inlinable @inline(__always)
    func firstHit(from start: Int, to end: Int, _ hits: (Int) -> LaneMask) -> Int {
        var offset = start
        while offset < end {
            let mask = hits(offset)
            if !mask.isClear { return Swift.min(offset &+ mask.firstLane, end) }
            offset &+= Lanes.width
        }
        return end
    }

    /// The first offset that `hits` marks, or the end.
    ///
    /// `hits` is given the sixteen bytes from an offset on, and those that start `gap` bytes later.
    @inline(__always)
    func firstHit(from start: Int, pairingAt gap: Int, _ hits: (Lanes, Lanes) -> LaneMask) -> Int {
        var offset = start
        // Away from the end no load needs a check of its own, which halves the time of a long scan.
        if let base = UnsafeRawPointer(baseAddress) {
            let lastWhole = count &- gap &- Lanes.width
            while offset <= lastWhole {
                let here = base.loadUnaligned(fromByteOffset: offset, as: Lanes.self)
                let ahead = base.loadUnaligned(fromByteOffset: offset &+ gap, as: Lanes.self)
                guard hits(here, ahead).isClear else { break }
                offset &+= Lanes.width
            }
        }
        return firstHit(from: offset, to: count) { hits(lanes(at: $0), lanes(at: $0 &+ gap)) }
    }

    /// Whether `hits` marks any byte.
    @inlinable @inline(__always) func hasHit(_ hits: (Int) -> LaneMask) -> Bool {
        firstHit(from: 0, to: count, hits) < count
    }
}
