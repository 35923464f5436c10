import LessonLint
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// `check --links`: asks whether the outside pages that files link to are there.
package struct LinkCheck: Sendable {
    private struct Link: Hashable, Sendable {
        let address: WebAddress
        let policy: LinkPolicy
    }

    private let curl: Curl
    private static let linksAtOnce: Int = 16

    package init(curl: Curl) { self.curl = curl }

    /// Adds its diagnostics to the outcome, and returns a sentence that sums them up.
    package func run(on outcome: inout Checker.Outcome) async -> (
        sentence: String, reachedNothing: Bool
    ) {
        let subjects = outcome.reports.map(\.subject)
        let byFile = subjects.parallelMap {
            Self.links(in: LintFile(LoadedFile($0.input)), settings: $0.settings).map(\.link)
        }
        let unique = Set(byFile.joined())
        let errors = await check(Array(unique))
        for (index, subject) in subjects.enumerated()
        where byFile[index].contains(where: { errors[$0] != nil }) {
            let file = LintFile(LoadedFile(subject.input))
            var findings = Findings(in: file.loaded)
            for (link, place) in Self.links(in: file, settings: subject.settings) {
                guard let error = errors[link],
                    let severity = subject.settings.severity(
                        of: error.isGone ? .goneLink : .unverifiedLink)
                else { continue }
                let address = link.address.description.abridged(to: 120)
                findings.begin(error.isGone ? .goneLink : .unverifiedLink, as: severity)
                findings.add(
                    (error.isGone
                        ? "\(address) is gone: " : "could not tell whether \(address) is there: ")
                        + error.explanation,
                    help: error.isGone
                        ? "Link to where the page has moved, or remove the link."
                        : "Try it in a browser.", at: place)
            }
            outcome.add(findings.diagnostics, toReport: index)
        }
        let gone = errors.values.count(where: \.isGone)
        let fine = unique.count - errors.count
        let sentence =
            "Links: \(fine) fine, \(gone) gone, \(errors.count - gone) could not be told."
        let wasAnswered = errors.values.contains(where: \.isAnswer) || fine > 0
        return (sentence, reachedNothing: !unique.isEmpty && !wasAnswered)
    }

    private static func links(in file: LintFile, settings: Settings) -> [(link: Link, place: Place)]
    {
        guard
            settings.severity(of: .goneLink) != nil || settings.severity(of: .unverifiedLink) != nil
        else {
            return []
        }
        let policy = LinkPolicy(
            privateHosts: settings.style.privateHosts, seconds: settings.style.linkSeconds)
        return (file.links + file.media).compactMap { address, place in
            // A browser drops line breaks and tabs, and gives `//host` the page's own scheme.
            let joined = address.filter { !$0.isNewline && $0 != "\t" }
            let whole = joined.hasPrefix("//") ? "https:" + joined : joined
            return WebAddress(whole).map { (Link(address: $0, policy: policy), place) }
        }
    }

    private func check(_ links: [Link]) async -> [Link: LinkError] {
        let client = LinkClient(curl: curl)
        let errors = Locked<[Link: LinkError]>([:])
        await withTaskGroup(of: Void.self) { group in
            for (index, link) in links.enumerated() {
                if index >= Self.linksAtOnce { await group.next() }
                group.addTask {
                    do throws(LinkError) {
                        try await client.confirm(link.address, policy: link.policy)
                    } catch {
                        errors.withLock { $0[link] = error }
                    }
                }
            }
        }
        return errors.withLock { $0 }
    }
}

extension LinkError {
    /// Whether a server has said anything.
    fileprivate var isAnswer: Bool {
        switch self {
        case .gone, .refused, .tooManyRedirects, .askedToStayAway: true
        case .privateAddress, .unknownHost, .unsupportedAddress, .timedOut, .transport: false
        }
    }

    fileprivate var isGone: Bool { if case .gone = self { true } else { false } }
}
