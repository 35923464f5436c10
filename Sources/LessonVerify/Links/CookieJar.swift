import LessonSyntax

/// The cookies that one chain of redirects has set. Some sites lead in a circle without them.
struct CookieJar {
    private struct Cookie {
        let pair: String
        let host: String
        /// Set if the cookie is for a domain and all under it, and not for its host alone.
        let domain: Substring?
        let isSecure: Bool

        var name: Substring { pair.prefix { $0 != "=" } }
    }

    private static let mostBytes: Int = 4096
    private static let mostCookies: Int = 20

    private var cookies: [Cookie] = []

    mutating func keep(_ headers: [String], from address: WebAddress) {
        for header in headers where header.utf8.count <= Self.mostBytes {
            let parts = header.split(separator: ";").map(\.trimmed)
            guard let pair = parts.first, pair.utf8.allSatisfy({ $0 >= 0x20 }) else { continue }
            let attributes = parts.dropFirst().map { $0.lowercased() }
            let domain = attributes.first { $0.hasPrefix("domain=") }?.dropFirst("domain=".count)
            guard domain.map(address.lies) != false else { continue }
            let cookie = Cookie(
                pair: pair, host: address.host, domain: domain,
                isSecure: attributes.contains("secure"))
            cookies.removeAll { $0.name == cookie.name && $0.host == cookie.host }
            cookies = cookies.suffix(Self.mostCookies - 1) + [cookie]
        }
    }

    /// The value of a `Cookie` header, which is empty if there is none to send.
    func header(for address: WebAddress) -> String {
        let due = cookies.filter { cookie in
            (cookie.domain.map(address.lies) ?? (cookie.host == address.host))
                && (address.isSecure || !cookie.isSecure)
        }
        return due.map(\.pair).joined(separator: "; ")
    }
}
