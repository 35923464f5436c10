import LessonSyntax

extension Rule {
    static let linkHostNotAllowed: Rule = .init(
        name: "link-host-not-allowed",
        severity: .warning,
        isOnByDefault: false,
        summary: "A link leads to a host that the option `linkHosts` does not list.",
        reason: "A team may want only official sources. A listed host allows its subdomains.",
        examples: [
            .html(
                bad: "<a href='▸https://swift.org.example/'>Swift</a>",
                good: "<a href='https://docs.swift.org/'>Swift</a>"
            )
            .with(settings: #""options": {"linkHosts": ["swift.org"]}"#)
        ],
        check: .file { file, findings in
            let allowed = file.style.linkHosts
            guard !allowed.isEmpty else { return }
            for (address, place) in file.links {
                guard let host = WebAddress(address)?.host else { continue }
                let isAllowed = allowed.contains { host == $0 || host.hasSuffix("." + $0) }
                guard !isAllowed else { continue }
                findings.add(
                    "\(host.quoted) is not an allowed host",
                    help: "Link to \(allowed.joined(separator: ", ")).",
                    at: place)
            }
        })
}
