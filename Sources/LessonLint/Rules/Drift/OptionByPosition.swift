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
            var texts: [JSONNode] = []
            func add(options: JSONNode) {
                for option in options.values {
                    texts.append(option["text"])
                    texts.append(option["why"])
                }
            }
            for (_, question) in file.questions { add(options: question["options"]) }
            if file.loaded.lesson?.exercise?.choice != nil, let exercise = file.root?["exercise"] {
                add(options: exercise["optionText"])
                texts += exercise["hints"].values + [exercise["explanation"]]
            }
            for node in texts {
                guard let markup = file.markup(at: node) else { continue }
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
        ? word == "the" || word == "option" || word == "options" || word == "both" || word == "neither"
        : word.utf8.first == 0xE0 || (word.utf8.last == 0xB1 && word.includes("خيار"))
}

/// The places with a word that every reference has, found in one pass.
private func triggers(in bytes: Bytes) -> [Range<Int>] {
    var (places, start): ([Range<Int>], Int) = ([], 0)
    while true {
        let index: Int = bytes.firstHit(from: start, to: bytes.count) { offset in
            let (byte, next): (Lanes, Lanes) = (bytes.lanes(at: offset), bytes.lanes(at: offset &+ 1))
            let english: LaneMask = (byte.equal(0x70) .& next.equal(0x74)) .| (byte.equal(0x77) .& next.equal(0x65))
            return english .| byte.within(0x41, 0x42) .| byte.equal(0xAE) .| byte.equal(0xB5)
        }
        guard index < bytes.count else { return places }
        let isTrigger: Bool =
            switch bytes[index] {
            case 0x70: bytes.has("ption", at: index) && mayBeCounted(bytes, index - 1..<index + 5)
            case 0x77: bytes.has("wer", at: index)
            case 0xAE: index > 0 && bytes.has("خيار", at: index - 1)
            case 0xB5: index > 1 && bytes.has("विकल्प", at: index - 2)
            default: bytes.has(" and", at: index + 1) || bytes.has(" nor", at: index + 1)
            }
        if isTrigger { places.append(index..<index + 16) }
        start = index + 1
    }
}

/// Whether a label may follow the English noun, or an ordinal come before it.
private func mayBeCounted(_ bytes: Bytes, _ noun: Range<Int>) -> Bool {
    let end: Int = noun.upperBound + (bytes[orZero: noun.upperBound].lowercased == "s" ? 1 : 0)
    guard !bytes[orZero: end].isLetter else { return false }
    let label: Int = bytes.skipping(from: end) { $0 == " " || $0 == "(" }
    let previous: UInt8 = bytes[orZero: noun.lowerBound - 2].lowercased
    return !bytes[orZero: label + 1].isLetter || !previous.isLetter || previous.isOne(of: "tdhs")
}

private let ordinals: Set<String> = [
    "first", "second", "third", "fourth", "last", "previous", "next", "الأول", "الثاني", "الثالث", "الرابع", "الأخير",
    "السابق", "पहला", "पहले",
    "दूसरा", "दूसरे", "तीसरा", "तीसरे", "चौथा", "चौथे", "आख़िरी", "आखिरी", "अंतिम", "पिछला", "पिछले",
]

/// How many words the reference at the start of `words` takes, if there is one.
private func lengthOfReference(at words: ArraySlice<ProseWord>, in source: String) -> Int? {
    func text(_ index: Int) -> String { index < words.count ? words[words.startIndex + index].text : "" }
    func isLabel(_ index: Int) -> Bool {
        guard index < words.count, text(index).unicodeScalars.count == 1 else { return false }
        let word: ProseWord = words[words.startIndex + index]
        // With only a space before it, which tells "option 2" from the key combination "Option+2".
        let isApart: Bool = source.slice(words[words.startIndex + index - 1].range.upperBound..<word.range.lowerBound)
            .allSatisfy(" (".contains)
        return isApart
            && (["A", "B", "C", "D", "E", "أ", "ب", "ج", "د"].contains(source.slice(word.range))
                || (1...6).contains(word.text.wholeNumber ?? 0))
    }
    let isArabicNoun: Bool = text(0).utf8.first ?? 0 >= 0x80 && text(0).hasSuffix("لخيار")
    if ["option", "options", "विकल्प"].contains(text(0)) || isArabicNoun, isLabel(1) { return 2 }
    if isArabicNoun, ordinals.contains(text(1)) { return 2 }
    if text(0).utf8.first == 0xE0, ordinals.contains(text(0)), text(1) == "विकल्प" { return 2 }
    if text(0) == "the", ordinals.contains(text(1)),
        text(2) == "option" || (text(2) == "answer" && ["second", "third", "fourth", "previous"].contains(text(1)))
    {
        return 3
    }
    let joinsTwoLetters: Bool =
        ["both", "neither"].contains(text(0)) && ["and", "nor"].contains(text(2)) && text(1).wholeNumber == nil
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
