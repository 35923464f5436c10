#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// An `http` or `https` URL, split as a browser would split it.
///
/// Its `description` is put together from these parts alone, so whoever vets `host` and then
/// requests `description` has vetted the host that is contacted.
package struct WebAddress: Sendable, Hashable, CustomStringConvertible {
    package let isSecure: Bool
    /// In lowercase, and for IPv6 without its brackets.
    package let host: String
    package let port: Int
    /// The path and the query, percent-encoded. The fragment is never sent.
    package let target: String

    /// Reads an absolute address.
    package init?(_ text: String) {
        self.init(text, relativeTo: nil)
    }

    private init?(_ text: String, relativeTo base: URL?) {
        guard let url = Self.url(text, relativeTo: base),
            let scheme = url.scheme?.lowercased(), scheme == "http" || scheme == "https",
            let host = url.host(percentEncoded: false), !host.isEmpty
        else { return nil }
        isSecure = scheme == "https"
        self.host = host.lowercased()
        port = url.port ?? Self.defaultPort(isSecure: isSecure)
        guard UInt16(exactly: port) != nil else { return nil }

        var written = url.path(percentEncoded: false)
        if written.isEmpty { written = "/" }
        if let query = url.query(percentEncoded: false) { written += "?" + query }
        target = written.percentEncoded(keeping: "/?%:@!$&'()*+,;=-._~")
    }

    /// The URL whose parts, once decoded, are the parts of `text` as they were written.
    ///
    /// Foundation refuses or encodes twice much that browsers accept, such as a `[` beside a `%20`.
    /// So all but the delimiters is encoded here first, the percent signs too.
    private static func url(_ text: String, relativeTo base: URL?) -> URL? {
        let encoded = text.trimmed.percentEncoded(keeping: ":/?#@.+-")
        let pathEnd = encoded.firstIndex { $0 == "?" || $0 == "#" } ?? encoded.endIndex
        let query = encoded[pathEnd...].prefix { $0 != "#" }
        // To a browser, `https://a.example\@b.example` is a page of a.example.
        let page = String(encoded[..<pathEnd]).replacing(bytes: "%5C", with: "/")
        var parts = page.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
        // The host stands after the first two slashes.
        if parts.count > 2, parts[1].isEmpty {
            guard !hasOverflowingPort(parts[2]) else { return nil }
            // Only here are brackets delimiters, around an IPv6 address.
            parts[2] = parts[2].replacing(bytes: "%5B", with: "[")
            parts[2] = parts[2].replacing(bytes: "%5D", with: "]")
        }
        // With an empty fragment, a reference to the same page is not an empty text, which is no URL.
        let reference = parts.joined(separator: "/") + query + "#"
        return URL(string: reference, relativeTo: base)?.absoluteURL
    }

    /// Foundation reads a port that is too large for an `Int` as no port at all.
    private static func hasOverflowingPort(_ authority: String) -> Bool {
        guard let colon = authority.lastIndex(of: ":") else { return false }
        let port = authority[colon...].dropFirst()
        return !port.isEmpty && port.utf8.allSatisfy(\.isDigit) && Int(port) == nil
    }

    private static func defaultPort(isSecure: Bool) -> Int { isSecure ? 443 : 80 }

    package var description: String {
        let scheme = isSecure ? "https" : "http"
        let name = host.includes(":") ? "[\(host)]" : host
        let portSuffix = port == Self.defaultPort(isSecure: isSecure) ? "" : ":\(port)"
        return "\(scheme)://\(name)\(portSuffix)\(target)"
    }

    /// Where a `Location` header leads from here.
    package func resolving(_ reference: String) -> WebAddress? {
        WebAddress(reference, relativeTo: Self.url(description, relativeTo: nil))
    }
}

extension WebAddress {
    private static let scriptPrefixes: [String] = ["javascript:", "vbscript:", "data:text/html"]

    /// Whether following an address runs code.
    package static func runsScript(_ address: String) -> Bool {
        // Browsers ignore spaces and control characters in the scheme.
        let significant = address.utf8.lazy.filter { $0 > UInt8(ascii: " ") }
        // The first letter settles nearly every address, without making a string.
        guard significant.first?.lowercased.isOne(of: "jvd") == true else { return false }
        let start = String(decoding: significant.prefix(20).map(\.lowercased), as: UTF8.self)
        return scriptPrefixes.contains { start.hasPrefix($0) }
    }
}

extension String {
    /// With each `%XX` read. A `%` that starts none stays.
    ///
    /// Foundation's own call for this is not in FoundationEssentials.
    package var percentDecoded: String {
        let parts = utf8.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
        var bytes = Array(parts[0])
        for part in parts.dropFirst() {
            let digits = String(decoding: part.prefix(2), as: UTF8.self)
            if part.count >= 2, let byte = UInt8(digits, radix: 16) {
                bytes += [byte] + part.dropFirst(2)
            } else {
                bytes += [UInt8(ascii: "%")] + part
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// With every byte but letters, digits and those `kept` as `%XX`.
    ///
    /// Foundation's own call for this is not in FoundationEssentials.
    package func percentEncoded(keeping kept: StaticString) -> String {
        var encoded = ""
        for byte in utf8 {
            if byte.isAlphanumeric || byte.isOne(of: kept) {
                encoded.unicodeScalars.append(Unicode.Scalar(byte))
            } else {
                encoded += "%" + String(byte, radix: 16, uppercase: true).zeroPadded(toDigits: 2)
            }
        }
        return encoded
    }
}
