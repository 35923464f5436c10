import LessonPlatform

/// An IPv4 or IPv6 address.
package struct NetworkAddress: Sendable, Equatable {
    private let bytes: [UInt8]

    /// The addresses of a host. A numeric one, in any spelling, needs no name server.
    package static func resolve(_ host: String, numericOnly: Bool = false) -> [NetworkAddress] {
        var hints = addrinfo()
        hints.ai_flags = numericOnly ? AI_NUMERICHOST : 0
        // SOCK_STREAM, whose type differs between systems.
        hints.ai_socktype = 1
        var list: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, nil, &hints, &list) == 0, let first = list else { return [] }
        defer { freeaddrinfo(first) }
        return sequence(first: first) { $0.pointee.ai_next }.compactMap { entry in
            let raw = UnsafeRawBufferPointer(
                start: entry.pointee.ai_addr, count: Int(entry.pointee.ai_addrlen))
            // Where the address lies in a `sockaddr_in` and in a `sockaddr_in6`.
            switch entry.pointee.ai_family {
            case AF_INET: return NetworkAddress(bytes: Array(raw[4..<8]))
            case AF_INET6: return NetworkAddress(bytes: Array(raw[8..<24]))
            default: return nil
            }
        }
    }

    var isIPv4: Bool { bytes.count == 4 }

    /// As it stands in a URL.
    var text: String {
        if isIPv4 { return bytes.map(String.init).joined(separator: ".") }
        let groups = stride(from: 0, to: 16, by: 2).map { Int(bytes[$0]) << 8 | Int(bytes[$0 + 1]) }
        return "[" + groups.map { String($0, radix: 16) }.joined(separator: ":") + "]"
    }

    /// Whether it is outside every loopback, private, link-local, shared, reserved and multicast
    /// range.
    package var isPublic: Bool {
        guard isIPv4 else {
            // NAT64 and 6to4 addresses carry an IPv4 address, which decides.
            if bytes.starts(with: [0, 0x64, 0xFF, 0x9B, 0, 0]) {
                return NetworkAddress(bytes: Array(bytes[12...])).isPublic
            }
            if bytes.starts(with: [0x20, 0x02]) {
                return NetworkAddress(bytes: Array(bytes[2..<6])).isPublic
            }
            let isGlobal = bytes[0] & 0xE0 == 0x20
            let isForDocumentation = bytes.starts(with: [0x20, 0x01, 0x0D, 0xB8])
            let isTeredo = bytes.starts(with: [0x20, 0x01, 0, 0])
            return isGlobal && !isForDocumentation && !isTeredo
        }
        switch (bytes[0], bytes[1], bytes[2]) {
        // This machine, and this link.
        case (0, _, _), (127, _, _), (169, 254, _): return false
        // Private and shared networks.
        case (10, _, _), (100, 64...127, _), (172, 16...31, _), (192, 168, _): return false
        // Reserved for protocols, documentation and benchmarks.
        case (192, 0, 0), (192, 0, 2), (198, 18...19, _), (198, 51, 100), (203, 0, 113):
            return false
        // Multicast, and all above it.
        case (224..., _, _): return false
        default: return true
        }
    }
}
