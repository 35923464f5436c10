import LessonPlatform
import LessonSyntax

/// The proxy that the environment names, in the variables that `curl` reads.
enum Proxy {
    static func serves(_ address: WebAddress) -> Bool {
        // `HTTP_PROXY` in capitals is not among them.
        let own = address.isSecure ? ["https_proxy", "HTTPS_PROXY"] : ["http_proxy"]
        guard
            (own + ["all_proxy", "ALL_PROXY"]).contains(where: { Environment[$0]?.isEmpty == false }
            )
        else { return false }
        let exceptions = (Environment["no_proxy"] ?? Environment["NO_PROXY"] ?? "").lowercased()
        return !exceptions.split { $0 == "," || $0 == " " }.contains { entry in
            entry == "*" || address.lies(in: entry)
        }
    }
}

extension WebAddress {
    /// Whether the host is a domain, or under it. The domain may start with a dot.
    func lies(in domain: Substring) -> Bool {
        ("." + host).hasSuffix("." + domain.drop { $0 == "." })
    }
}
