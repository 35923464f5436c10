import LessonSyntax

extension String {
    /// With Arabic's letters in place of their shapes and ligatures.
    ///
    /// Text from a PDF has those, and an Arabic keyboard on Linux types lam and alif as one.
    var withoutArabicShapes: String {
        guard unicodeScalars.contains(where: \.isArabicShape) else { return self }
        return unicodeScalars.map { $0.lettersOfShape ?? String($0) }.joined()
    }
}

// Only the whole of Foundation has Unicode's compatibility forms, and it would slow every start.
// But a shape's name says the same, as in ARABIC LIGATURE LAM WITH ALEF FINAL FORM.
extension Unicode.Scalar {
    private static let idleWords: Set<Substring> = [
        "ARABIC", "LETTER", "LIGATURE", "ISOLATED", "INITIAL", "MEDIAL", "FINAL", "FORM",
    ]

    private static let lettersByName: [String: String] = {
        let letters = (0x621...0x6D5).compactMap { Unicode.Scalar($0) }
        let names = letters.map { ($0.nameParts.joined(separator: " WITH "), String($0)) }
        return Dictionary(names + [("ALLAH", "الله")]) { first, _ in first }
    }()

    fileprivate var isArabicShape: Bool {
        (0xFB50...0xFDFF).contains(value) || (0xFE70...0xFEFC).contains(value)
    }

    /// What stands between the words WITH of its name.
    private var nameParts: [String] {
        let words = (properties.name ?? "").split(separator: " ")
        return words.filter { !Self.idleWords.contains($0) }.split(separator: "WITH").map {
            $0.joined(separator: " ")
        }
    }

    fileprivate var lettersOfShape: String? {
        guard isArabicShape else { return nil }
        var names: [String] = []
        for part in nameParts {
            // ALEF WITH HAMZA ABOVE is one letter, and LAM WITH ALEF is two.
            if let last = names.last, Self.lettersByName["\(last) WITH \(part)"] != nil {
                names[names.count - 1] += " WITH \(part)"
            } else {
                names.append(part)
            }
        }
        let letters = names.compactMap { Self.lettersByName[$0] }
        return !letters.isEmpty && letters.count == names.count ? letters.joined() : nil
    }
}
