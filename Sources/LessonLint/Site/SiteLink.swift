import LessonLocale

/// An address within a site: `[/<lang>]/lesson/<course id>/<lesson id>` or
/// `[/<lang>]/courses/<course id>`.
struct SiteLink: Sendable {
    private static let longestLanguageTag: Int = 10

    let course: String
    let lesson: String?

    init?(_ address: String) {
        guard address.hasPrefix("/"), !address.hasPrefix("//") else { return nil }
        let path = String(address.prefix { $0 != "#" && $0 != "?" })
        let steps = Self.withoutLanguage(path).split(separator: "/").map(String.init)
        switch (steps.first, steps.count) {
        case ("lesson", 3): lesson = steps[2]
        case ("courses", 2): lesson = nil
        default: return nil
        }
        course = steps[1]
    }

    /// The address without a first step that names a language, as in `/ar/…` and
    /// `https://host/en-US/…`.
    static func withoutLanguage(_ address: String) -> String {
        let slash = UInt8(ascii: "/")
        var steps = address[...].utf8.split(separator: slash, omittingEmptySubsequences: false)
        // `https://host/a` splits into `https:`, nothing, `host` and `a`.
        let hasHost = steps.count > 2 && steps[1].isEmpty
        let first = hasHost ? 3 : 1
        guard first < steps.count, steps[first].count <= longestLanguageTag,
            LanguageTag(String(decoding: steps[first], as: UTF8.self)).namesLanguageFolder
        else { return address }
        steps.remove(at: first)
        return String(decoding: Array(steps.joined(separator: [slash])), as: UTF8.self)
    }
}
