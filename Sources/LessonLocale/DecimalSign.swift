/// What parts a number's whole from its fraction, in the language of a lesson.
package enum DecimalSign: Sendable, Hashable {
    case point
    case comma
    /// The language's writers differ, as those of Spanish do.
    case either

    /// The facts are those of CLDR 48. An unknown language has a point.
    package init(_ tag: LanguageTag) {
        let language = tag.primary[...]
        let subtags = tag.text.lowercased().split { $0 == "-" || $0 == "_" }.dropFirst()
        let departs = subtags.contains { Self.departingRegions[language]?.contains($0) == true }
        if departs || language == "es" {
            self = .either
        } else {
            self = Self.commaLanguages.contains(language) ? .comma : .point
        }
    }

    private static let commaLanguages: Set<Substring> = Set(
        """
        af az be bg br bs ca cs cv da de el eo et eu ff fi fo fr fy gl hr hu hy ia id ie is it \
        jv ka kk kl ku ky lb ln lo lt lu lv mk nb nl nn no oc os pl pt rm rn ro ru rw sc se sg \
        sk sl sq sr su sv tg tk tr tt uk uz vi wo
        """.split(separator: " "))

    /// Where people write the other sign than most who share their language, and know both.
    private static let departingRegions: [Substring: [Substring]] = [
        "ar": ["dz", "lb", "ly", "ma", "mr", "tn"],
        "de": ["ch", "li"],
        "it": ["ch"],
        "ms": ["bn", "id"],
    ]
}
