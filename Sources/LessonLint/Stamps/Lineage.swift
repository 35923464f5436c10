/// Which language each file of one lesson or one course was translated from.
package struct Lineage {
    /// One of the files. Languages are in lowercase.
    package struct Member: Sendable {
        let language: String
        /// The language that its stamp names.
        let stamped: String?

        package init(language: String, stamped: String?) {
            self.language = language
            self.stamped = stamped
        }
    }

    private let languages: [String]
    /// The original of a file that has no stamp.
    private let source: String?

    package init(_ members: [Member]) {
        let languages = members.map(\.language).filter { !$0.isEmpty }
        let named = members.compactMap(\.stamped).filter(languages.contains)
        let translations = Set(members.filter { $0.stamped != nil }.map(\.language))
        self.languages = languages
        // A translation may have been made from another translation.
        source =
            named.first { !translations.contains($0) }
            ?? named.first
            ?? languages.first { $0 == "en" || $0.hasPrefix("en-") }
            ?? languages.first
    }

    /// The language that its stamp names, or else that of the others' original, or else English, or
    /// else the first. `nil` for the original itself.
    package func original(of member: Member) -> String? {
        let original = member.stamped.flatMap { languages.contains($0) ? $0 : nil } ?? source
        return member.language.isEmpty || original == member.language ? nil : original
    }
}
