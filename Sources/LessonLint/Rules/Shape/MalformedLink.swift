import LessonSyntax

extension Rule {
    static let malformedLink: Rule = .init(
        name: "malformed-link",
        severity: .warning,
        summary: "An address under `further` cannot lead to a page.",
        reason: "Without its `https://`, an address is looked for on the lesson's own site.",
        examples: [
            .lesson(
                bad: #""further": [{"title": "Tea", "url": ▸"www.example.org/tea"}]"#,
                good: #""further": [{"title": "Tea", "url": "https://www.example.org/tea"}]"#),
            .lesson(
                bad: #""further": [{"title": "Tea", "url": ▸"htp://example.org"}]"#,
                good: #""further": [{"title": "Tea", "url": "ftp://example.org"}]"#),
        ],
        check: .lesson { lesson, findings in
            for link in lesson["further"].values {
                guard let address = link["url"].string?.trimmed, let fault = fault(of: address)
                else { continue }
                findings.add(
                    "\(address.abridged().quoted) \(fault)",
                    help: "Write the whole address, as in https://example.org/page.",
                    at: link["url"])
            }
        })
}

private func fault(of address: String) -> String? {
    let firstStep = address.firstStep.lowercased()
    if address.includes("](") || address.hasPrefix("<") { return "is markup, not an address" }
    guard firstStep.includes(":") else {
        let endings = [".com", ".org", ".net", ".io", ".dev", ".edu"]
        let namesHost = firstStep.hasPrefix("www.") || endings.contains(where: firstStep.hasSuffix)
        let lacksColon = address.hasPrefix("http") && address.includes("//")
        if namesHost || lacksColon { return "does not start with https://" }
        return address.includes(" ") && !address.includes(".") ? "is no address" : nil
    }
    let scheme = String(decoding: firstStep.utf8.prefix { !$0.isOne(of: ":") }, as: UTF8.self)
    guard scheme == "http" || scheme == "https" else {
        let isSlip = scheme != "ftp" && scheme.nearestSpelling(among: ["http", "https"]) != nil
        return isSlip ? "has a misspelt https" : nil
    }
    let rest = address.utf8.dropFirst(scheme.utf8.count + 1)
    let host = String(decoding: rest.dropFirst(2), as: UTF8.self).firstStep
    let isHost = !host.isEmpty && !host.includes(" ") && !host.hasSuffix(":")
    return rest.starts(with: "//".utf8) && isHost ? nil : "names no host"
}

extension String {
    /// What stands before an address's path, query or fragment.
    fileprivate var firstStep: String {
        String(decoding: utf8.prefix { !$0.isOne(of: "/?#") }, as: UTF8.self)
    }
}
