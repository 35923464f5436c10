import LessonSyntax

/// A BCP 47 tag such as `ar-EG`, or a locale such as `ar_EG.UTF-8`.
package struct LanguageTag: Sendable, Hashable {
    package let text: String

    package init(_ text: String) { self.text = text }

    /// The language alone, in lowercase.
    package var primary: String { String(decoding: text.utf8.prefix { $0.isLetter }.map(\.lowercased), as: UTF8.self) }

    package var isWellFormed: Bool {
        let parts: [Substring.UTF8View] = text[...].utf8.split(separator: 0x2D, omittingEmptySubsequences: false)
        return (2...3).contains(parts[0].count) && parts[0].allSatisfy(\.isLetter)
            && parts.allSatisfy { (1...8).contains($0.count) && $0.allSatisfy(\.isAlphanumeric) }
    }

    /// Whether a folder with this name is a language's, rather than one such as `src` or `app`.
    package var namesLanguageFolder: Bool { isWellFormed && Self.folderLanguages.contains(primary[...]) }

    package var isRightToLeft: Bool { ["ar", "fa", "he", "ur", "ps", "sd", "ug", "yi", "dv", "ckb"].contains(primary) }

    /// ISO 639-1, and the common languages that it lacks.
    private static let folderLanguages: Set<Substring> = Set(
        """
        aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en \
        eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik is it iu ja jv \
        ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt na nb nd ne \
        ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss \
        st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu ckb fil yue
        """.split(separator: " "))
}
