import LessonLocale
import LessonSyntax

/// An address within a site: `[/<lang>]/lesson/<course id>/<lesson id>` or
/// `[/<lang>]/courses/<course id>`.
struct SiteLink: Sendable {
    private static let longestLanguageTag: Int = 10

    let course: String
    let lesson: String?

    init?(_ address: String) {
        guard address.hasPrefix("/"), !address.hasPrefix("//") else { return nil }
        let path = String(address.prefix { $0 != "#" && $0 != "?" })
        let steps = Self.withoutLanguage(path).split(separator: "/").map {
            String($0).percentDecoded
        }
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
        let bytes = address.utf8
        guard var start = bytes.firstIndex(of: slash) else { return address }
        // In `https://host/a`, the path starts after the host.
        if bytes[start...].dropFirst().first == slash {
            guard let path = bytes[start...].dropFirst(2).firstIndex(of: slash) else {
                return address
            }
            start = path
        }
        let step = bytes[start...].dropFirst().prefix { $0 != slash }
        guard step.count <= longestLanguageTag,
            LanguageTag(String(decoding: step, as: UTF8.self)).namesLanguageFolder
        else { return address }
        return String(Substring(bytes[..<start])) + Substring(bytes[step.endIndex...])
    }
}
