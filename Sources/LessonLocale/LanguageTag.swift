/// A BCP 47 tag such as `ar-EG`, or a locale such as `ar_EG.UTF-8`.
///
/// It may name any language, not only one that LessonKit speaks.
package struct LanguageTag: Sendable, Hashable {
    package let text: String

    package init(_ text: String) { self.text = text }

    /// The language alone, in lowercase.
    package var primary: String {
        String(decoding: text.utf8.prefix(while: isLetter), as: UTF8.self).lowercased()
    }

    /// Whether the text is two or three letters, and then any subtags of up to eight characters.
    package var isWellFormed: Bool {
        let subtags = text.utf8.split(
            separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        let language = subtags[0]
        guard (2...3).contains(language.count), language.allSatisfy(isLetter) else { return false }
        return subtags.dropFirst().allSatisfy { subtag in
            (1...8).contains(subtag.count) && subtag.allSatisfy { isLetter($0) || isDigit($0) }
        }
    }

    /// Whether a folder with this name is a language's, rather than one such as `src` or `cs-101`.
    package var namesLanguageFolder: Bool {
        guard isWellFormed, Self.folderLanguages.contains(primary[...]) || Language(self) != nil
        else { return false }
        // What follows an `x` is private, and may be anything.
        let subtags = text.split(separator: "-").dropFirst().prefix { $0 != "x" }
        return subtags.allSatisfy { subtag in
            if Self.folderSubtags.contains(subtag.lowercased()[...]) { return true }
            // A region's number, a country or a dialect, or a script as it is usually written.
            if subtag.utf8.allSatisfy(isDigit) { return subtag.hasPrefix("0") }
            return subtag.count < 4 || (subtag.count == 4 && subtag.first?.isUppercase == true)
        }
    }

    package var isRightToLeft: Bool {
        Language(self)?.isRightToLeft ?? Self.rightToLeftLanguages.contains(primary)
    }

    /// How fast prose is read. A language that LessonKit does not speak is taken to be as English.
    package var wordsPerMinute: Int { (Language(self) ?? .english).wordsPerMinute }

    /// Of the languages that LessonKit does not speak. The others say so themselves.
    private static let rightToLeftLanguages: [String] = [
        "fa", "he", "ur", "ps", "sd", "ug", "yi", "dv", "ckb",
    ]

    /// Scripts, regions and variants whose form alone does not tell them from a project's name.
    private static let folderSubtags: Set<Substring> = Set(
        """
        arab aran beng cans cyrl deva ethi grek guru hans hant hebr jpan kore latn mong tfng \
        142 143 145 150 151 154 155 202 419 1901 1996 valencia tarask formal informal simple
        """.split(separator: " "))

    /// ISO 639-1, and the common languages that it lacks.
    private static let folderLanguages: Set<Substring> = Set(
        """
        aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu \
        cv cy da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he \
        hi ho hr ht hu hy hz ia id ie ig ii ik is it iu ja jv ka kg ki kj kk kl km kn ko kr \
        ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt na nb nd ne ng \
        nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si \
        sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk \
        ur uz ve vi vo wa wo xh yi yo za zh zu ckb fil yue
        """.split(separator: " "))
}

private func isLetter(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z": true
    default: false
    }
}

private func isDigit(_ byte: UInt8) -> Bool { ("0"..."9").contains(Unicode.Scalar(byte)) }
