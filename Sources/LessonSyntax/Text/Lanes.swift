/// Sixteen bytes that are tested at once.
@usableFromInline package typealias Lanes = SIMD16<UInt8>
@usableFromInline package typealias LaneMask = SIMDMask<SIMD16<Int8>>

extension Lanes {
    @inlinable @inline(__always) package func equal(_ byte: UInt8) -> LaneMask { self .== Lanes(repeating: byte) }
    @inlinable @inline(__always) package func below(_ limit: UInt8) -> LaneMask { self .< Lanes(repeating: limit) }
    @inlinable @inline(__always) package func within(_ low: UInt8, _ high: UInt8) -> LaneMask {
        (self &- Lanes(repeating: low)) .<= Lanes(repeating: high &- low)
    }
}

extension LaneMask {
    @inlinable @inline(__always) package var isClear: Bool {
        let (low, high): (UInt64, UInt64) = unsafeBitCast(self, to: (UInt64, UInt64).self)
        return low | high == 0
    }

    /// The first lane that is set, or 16.
    @inlinable @inline(__always) package var firstLane: Int {
        let (low, high): (UInt64, UInt64) = unsafeBitCast(self, to: (UInt64, UInt64).self)
        return (low.trailingZeroBitCount &+ (low == 0 ? high.trailingZeroBitCount : 0)) >> 3
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The bytes from `offset` on, with zeros for those outside the buffer.
    @inlinable @inline(__always) package func lanes(at offset: Int) -> Lanes {
        guard UInt(bitPattern: offset) < UInt(bitPattern: Swift.max(count &- 15, 0)) else {
            return paddedLanes(at: offset)
        }
        return UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: Lanes.self)
    }

    @usableFromInline @inline(never) func paddedLanes(at offset: Int) -> Lanes {
        var lanes: Lanes = Lanes(repeating: 0)
        let (start, end): (Int, Int) = (Swift.max(offset, 0), Swift.min(offset &+ 16, count))
        guard start < end, let base = baseAddress else { return lanes }
        Swift.withUnsafeMutableBytes(of: &lanes) {
            $0.baseAddress?.advanced(by: start &- offset).copyMemory(from: base + start, byteCount: end &- start)
        }
        return lanes
    }

    /// The first offset that `hits` marks, or `end`. `hits` is asked about the sixteen bytes from an offset on.
    @inlinable @inline(__always) package func firstHit(from start: Int, to end: Int, _ hits: (Int) -> LaneMask) -> Int {
        var offset: Int = start
        while offset < end {
            let mask: LaneMask = hits(offset)
            if !mask.isClear { return Swift.min(offset &+ mask.firstLane, end) }
            offset &+= 16
        }
        return end
    }

    @inlinable @inline(__always) package func hasHit(_ hits: (Int) -> LaneMask) -> Bool {
        firstHit(from: 0, to: count, hits) < count
    }
}
