/// An `http` or `https` URL, split as a browser would split it.
package struct WebAddress: Sendable, Hashable, CustomStringConvertible {
    package let isSecure: Bool
    /// In lowercase, and for IPv6 without its brackets.
    package let host: String
    package let port: Int
    /// The path and the query, percent-encoded. The fragment is never sent.
    package let target: String

    package init?(_ text: String) {
        let bytes: [UInt8] = Array(text.trimmed.utf8.prefix { $0 != "#" })
        guard let colon = bytes.firstIndex(of: 0x3A), bytes[colon...].starts(with: "://".utf8) else { return nil }
        let scheme: String = String(decoding: bytes[..<colon], as: UTF8.self).lowercased()
        guard scheme == "http" || scheme == "https" else { return nil }
        let authority: ArraySlice<UInt8> = bytes[(colon + 3)...].prefix { !$0.isOne(of: "/?\\") }
        var name: ArraySlice<UInt8> = authority[
            (authority.lastIndex(of: 0x40).map { $0 + 1 } ?? authority.startIndex)...]
        isSecure = scheme == "https"
        var port: Int? = isSecure ? 443 : 80
        if let colon = name.lastIndex(of: 0x3A), name.last != UInt8(ascii: "]") {
            if colon + 1 < name.endIndex {
                port = UInt16(String(decoding: name[(colon + 1)...], as: UTF8.self)).map(Int.init)
            }
            name = name[..<colon]
        }
        guard let port, !name.isEmpty else { return nil }
        self.port = port
        host = String(decoding: name.filter { !$0.isOne(of: "[]") }, as: UTF8.self).lowercased()
        let rest: String = String(decoding: bytes[authority.endIndex...], as: UTF8.self).percentEncoded(
            keeping: "/?%:@!$&'()*+,;=-._~")
        target = rest.hasPrefix("/") ? rest : "/" + rest
    }

    private var origin: String {
        (isSecure ? "https://" : "http://") + (host.contains(":") ? "[\(host)]" : host)
            + (port == (isSecure ? 443 : 80) ? "" : ":\(port)")
    }

    package var description: String { origin + target }

    /// Where a `Location` header leads from here.
    package func resolving(_ reference: String) -> WebAddress? {
        if reference.hasPrefix("//") { return WebAddress((isSecure ? "https:" : "http:") + reference) }
        if reference.prefix(while: { !"/?#".contains($0) }).contains(":") { return WebAddress(reference) }
        let path: Substring = target.prefix { $0 != "?" }
        let folder: Substring = path[...(path.lastIndex(of: "/") ?? path.startIndex)]
        return WebAddress(
            origin + (reference.hasPrefix("/") ? "" : reference.hasPrefix("?") ? path : folder) + reference)
    }

    /// Whether following an address runs code. Browsers ignore spaces and control characters in the scheme.
    package static func runsScript(_ address: String) -> Bool {
        guard address.utf8.first(where: { $0 > 0x20 })?.lowercased.isOne(of: "jvd") == true else { return false }
        let start: String = String(
            decoding: address.utf8.lazy.filter { $0 > 0x20 }.prefix(20).map(\.lowercased), as: UTF8.self)
        return ["javascript:", "vbscript:", "data:text/html"].contains(where: start.hasPrefix)
    }
}

extension String {
    /// With every byte but letters, digits and those `kept` as `%XX`.
    package func percentEncoded(keeping kept: StaticString) -> String {
        guard !utf8.allSatisfy({ $0.isAlphanumeric || $0.isOne(of: kept) }) else { return self }
        return utf8.map {
            $0.isAlphanumeric || $0.isOne(of: kept)
                ? String(Unicode.Scalar($0)) : "%" + Unicode.Scalar($0).codePoint.suffix(2)
        }.joined()
    }
}
