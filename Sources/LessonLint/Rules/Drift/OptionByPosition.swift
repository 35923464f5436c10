import LessonModel
import LessonSyntax

extension Rule {
    static let optionByPosition: Rule = Rule(
        name: "option-by-position", severity: .warning,
        summary: "An option or an explanation speaks of another option by its position.",
        reason:
            "Options are shuffled, so \"option B\" is another one each time. \"None of the above\" keeps its place and is fine.",
        examples: [
            .byPosition(bad: "Like ▸option B, but slower.", good: "Like a loop, but slower."),
            .byPosition(bad: "▸Both A and B do it.", good: "Both do it."),
            .byPosition(bad: "مثل ▸الخيار الثاني.", good: "مثل الحلقة."),
            .byPosition(bad: "▸पहले विकल्प जैसा।", good: "लूप जैसा।"),
        ],
        check: .file { file, findings in
            var texts: [JSONNode] = file.questions.flatMap { $0.node["options"].values }
            if file.loaded.lesson?.exercise?.choice != nil, let exercise = file.root?["exercise"] {
                texts += exercise["optionText"].values
            }
            texts = texts.flatMap { [$0["text"], $0["why"]] }
            if file.loaded.lesson?.exercise?.choice != nil, let exercise = file.root?["exercise"] {
                texts += exercise["hints"].values + [exercise["explanation"]]
            }
            for markup in texts.compactMap(file.markup) {
                let places: [Range<Int>] = markup.html.source.withBytes(triggers)
                guard !places.isEmpty else { continue }
                let words: [ProseWord] = ProseWord.words(in: markup.html, near: places.count > 50 ? nil : places)
                for start in words.indices where mayStartReference(words[start].text) {
                    guard let length = lengthOfReference(at: words[start...].prefix(4), in: markup.html.source) else {
                        continue
                    }
                    let range: Range<Int> = words[start].range.lowerBound..<words[start + length - 1].range.upperBound
                    findings.add(
                        "\(markup.html.source.slice(range).quoted) names an option by its position",
                        help: "Say what that option says.", at: markup.place(range))
                }
            }
        })
}

private func mayStartReference(_ word: String) -> Bool {
    word.utf8.first ?? 0 < 0x80
        ? ["option", "options", "the", "both", "neither"].contains(word)
        : word.includes("خيار") || word.utf8.first == 0xE0
}

/// The places with a word that every reference has, found in one pass.
private func triggers(in bytes: Bytes) -> [Range<Int>] {
    var places: [Range<Int>] = []
    for index in bytes.indices {
        let isTrigger: Bool =
            switch bytes[index] {
            case 0x70: bytes.has("ption", at: index)
            case 0x77: bytes.has("wer", at: index)
            case 0x41, 0x42: bytes.has(" and", at: index + 1) || bytes.has(" nor", at: index + 1)
            case 0xAE: index > 0 && bytes.has("خيار", at: index - 1)
            case 0xB5: index > 1 && bytes.has("विकल्प", at: index - 2)
            default: false
            }
        if isTrigger { places.append(index..<index + 16) }
    }
    return places
}

private let ordinals: Set<String> = [
    "first", "second", "third", "fourth", "last", "previous", "next", "الأول", "الثاني", "الثالث", "الرابع", "الأخير",
    "السابق", "पहला", "पहले",
    "दूसरा", "दूसरे", "तीसरा", "तीसरे", "चौथा", "चौथे", "आख़िरी", "आखिरी", "अंतिम", "पिछला", "पिछले",
]

/// How many words the reference at the start of `words` takes, if there is one.
private func lengthOfReference(at words: ArraySlice<ProseWord>, in source: String) -> Int? {
    let texts: [String] = words.map(\.text) + ["", "", ""]
    func isLabel(_ index: Int) -> Bool {
        guard index < words.count else { return false }
        let word: ProseWord = words[words.startIndex + index]
        // With only a space before it, which tells "option 2" from the key combination "Option+2".
        let isApart: Bool = source.slice(words[words.startIndex + index - 1].range.upperBound..<word.range.lowerBound)
            .allSatisfy(" (".contains)
        return isApart
            && (["A", "B", "C", "D", "E", "أ", "ب", "ج", "د"].contains(source.slice(word.range))
                || (1...6).contains(word.text.wholeNumber ?? 0))
    }
    let isArabicNoun: Bool = texts[0].hasSuffix("لخيار")
    if ["option", "options", "विकल्प"].contains(texts[0]) || isArabicNoun, isLabel(1) { return 2 }
    if isArabicNoun, ordinals.contains(texts[1]) { return 2 }
    if ordinals.contains(texts[0]), texts[1] == "विकल्प" { return 2 }
    if texts[0] == "the", ordinals.contains(texts[1]),
        texts[2] == "option" || (texts[2] == "answer" && ["second", "third", "fourth", "previous"].contains(texts[1]))
    {
        return 3
    }
    let joinsTwoLetters: Bool =
        ["both", "neither"].contains(texts[0]) && ["and", "nor"].contains(texts[2]) && texts[1].wholeNumber == nil
    return joinsTwoLetters && isLabel(1) && isLabel(3) ? 4 : nil
}

extension Example {
    fileprivate static func byPosition(bad: String, good: String) -> Example {
        func members(_ why: String) -> String {
            #""options": [{"text": "map"}, {"text": "reduce", "why": "\#(why)"}], "answer": 0"#
        }
        return .question(bad: members(bad), good: members(good))
    }
}
