import LessonLocale
import LessonSyntax

/// An address without its file's language, as that stands in `ru.example.org`, `/3/ru/`,
/// `tea.ru.html` or `?hl=ru`. All else is kept as it is written.
struct NeutralAddress {
    let text: String
    /// The same for all editions of a site. It is empty for an address without a host.
    let site: String

    private static let languageKeys: Set<Substring> = [
        "hl", "lang", "language", "locale", "uselang",
    ]
    private static let wikipedia: String = "wikipedia.org"

    init(_ address: String, in language: LanguageTag) {
        let pathEnd = address.firstIndex { $0 == "?" || $0 == "#" } ?? address.endIndex
        let queryEnd = address.firstIndex(of: "#") ?? address.endIndex
        var steps = address[..<pathEnd].parts(between: "/")
        var host = ""
        var start: [Substring] = []
        if steps.count > 2, steps[1].isEmpty {
            host = Self.host(steps[2], without: language)
            start = [steps[0], "", host[...]]
            steps.removeFirst(start.count)
        }
        let path = (start + Self.path(steps, without: language)).joined(separator: "/")
        let query = Self.query(address[pathEnd..<queryEnd], without: language)
        // A page of a single-page site has its path there.
        let fragment = Self.path(address[queryEnd...].parts(between: "/"), without: language)
        text = path + query + fragment.joined(separator: "/")
        site = host.hasSuffix(Self.wikipedia) ? Self.wikipedia : host
    }

    private static func host(_ host: Substring, without language: LanguageTag) -> String {
        let labels = host.parts(between: ".")
        let namesEdition = labels.count > 2 && (labels[0] == "www" || labels[0].names(language))
        return labels.dropFirst(namesEdition ? 1 : 0).joined(separator: ".")
    }

    private static func path(_ steps: [Substring], without language: LanguageTag) -> [Substring] {
        let kept = steps.dropLast(steps.last == "" ? 1 : 0).filter {
            $0 != "." && !$0.names(language)
        }
        return kept.map { step in
            var parts = step.parts(between: ".")
            // The last part is a file's ending, as in `run.pl`, unless that has come before it.
            let place = parts.count - (parts.dropLast().last == "html" ? 1 : 2)
            if place >= 0, parts[place].names(language) { parts.remove(at: place) }
            return parts.joined(separator: ".")[...]
        }
    }

    private static func query(_ query: Substring, without language: LanguageTag) -> String {
        let settings = query.dropFirst().split(separator: "&").filter { setting in
            let parts = setting.parts(between: "=")
            return parts.count != 2 || !languageKeys.contains(parts[0]) || !parts[1].names(language)
        }
        return settings.isEmpty ? "" : "?" + settings.joined(separator: "&")
    }
}

extension Substring {
    fileprivate func parts(between separator: Character) -> [Substring] {
        split(separator: separator, omittingEmptySubsequences: false)
    }

    fileprivate func names(_ language: LanguageTag) -> Bool {
        let tag = LanguageTag(String(self).replacing(bytes: "_", with: "-"))
        return tag.primary == language.primary && tag.namesLanguageFolder
    }
}
