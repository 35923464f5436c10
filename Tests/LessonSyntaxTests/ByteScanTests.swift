import Foundation
import LessonModel
import Testing

@testable import LessonSyntax
@testable import TestSupport

/// The scans that go sixteen bytes at a time, against the standard library's slow ones.
@Suite struct ByteScanTests {
    private let scalars = ((0...0x3100).map { $0 } + [0xD7FF, 0xFEFF, 0x1F600, 0x10FFFF]).compactMap
    {
        Unicode.Scalar(UInt32($0))
    }

    @Test func spacesAndHiddenCharactersAreNoticed() {
        for scalar in scalars {
            let text = String(repeating: "a", count: 4 + Int(scalar.value) % 17) + String(scalar)
            #expect(scalar.isWhiteSpace == scalar.properties.isWhitespace)
            if scalar.isWhiteSpace || scalar.isInvisibleMark {
                #expect(!text.withBytes(\.isSingleSpaced))
            }
            if scalar.isSuspicious, scalar.value >= 0x20 {
                #expect(SourceText(text).mayHaveSuspiciousCharacters)
            }
        }
    }

    @Test(arguments: [(" en", " en"), ("en\n", "en "), ("a  b", "a b"), (" ", " "), ("", "")])
    func aQuotationKeepsASpaceAtItsEnds(text: String, shown: String) {
        #expect(text.quoted == "\"\(shown)\"")
    }

    @Test func escapesAreReadAtAnyOffset() throws {
        var random = SeededRandom(seed: 17)
        for _ in 0..<1000 {
            let texts = (0..<2).map { _ in
                (0..<30).compactMap { _ in
                    ["\\", "\"", "\n", "a", "ض", "abcdefg"].randomElement(using: &random)
                }
                .joined()
            }
            let document = JSONDocument(
                SourceText(decoding: Array(try JSONEncoder().encode(texts))))
            #expect(document.faults.isEmpty)
            #expect(document.root?.values.map { $0.string } == texts)
        }
    }

    @Test func aKeyThatStandsTwiceIsNeverRuledOut() throws {
        let keys = ["a", "b", "ab", "ba", "", "text", "why", #"\u0061"#, "é", "e\u{301}", "step-1"]
        var random = SeededRandom(seed: 29)
        var ruledOut = 0
        for _ in 0..<500 {
            let members = (0..<3).map { _ in "\"\(keys.randomElement(using: &random)!)\": 1" }
            let text = "{\(members.joined(separator: ", "))}"
            let object = try #require(JSONDocument(SourceText(text)).root)
            guard !object.mayRepeatKey else { continue }
            ruledOut += 1
            #expect(Set(object.values.map(\.key.string)).count == 3, "\(text)")
        }
        #expect(ruledOut > 0)
    }

    @Test func everyNamedReferenceFitsTheRoomForItsText() {
        for entry in namedEntityTable.description.split(whereSeparator: \.isWhitespace) {
            let reference = "&\(entry.prefix { $0 != "=" });"
            let expected = Entity.read(reference).shown.text
            #expect(HTMLDocument(reference).roots[0].text == expected)
        }
    }

    @Test func aLineBreakCountsInTheDigestOfCode() {
        func digest(_ code: String) -> UInt64 {
            HTMLDocument("<pre>\(code)</pre>").codeElements[0].digest(language: .swift)
        }
        #expect(digest("a<br>b") != digest("ab"))
        #expect(digest("<b>a</b>b") == digest("ab"))
    }

    @Test func wordsAreCountedAsByAPlainSplit() {
        let pieces = [
            " ", " ", " ", "a", "tea", "Tea", "7", "شاي", "चाय", "ً", "“", "’", "«", "…", "-", "\n",
            "\u{A0}", "\u{3000}", "&lt;", "& ", "<b>", "</b>", "abcdefghijklmnopq",
        ]
        var random = SeededRandom(seed: 23)
        for _ in 0..<2000 {
            let html = (0..<30).compactMap { _ in pieces.randomElement(using: &random) }.joined()
            let text = ["&lt;", "<b>", "</b>"].reduce(html) { $0.replacing(bytes: $1, with: " ") }
            let words = text.unicodeScalars.split(whereSeparator: \.properties.isWhitespace)
            let expected = words.count { $0.contains(where: \.isLetterOrNumber) }
            #expect(HTMLDocument(html).wordCount == expected, "\(html)")
        }
    }

    @Test func eachCharacterCountsAsALetterASpaceOrNeither() {
        for scalar in scalars where scalar.value >= 0x20 {
            let long = String(repeating: "-", count: Int(scalar.value) % 37)
            let html = "\(long)a\(long)\(scalar)\(long)7 \(long)\(scalar)\(long)"
            let expected = scalar.properties.isWhitespace || scalar.isLetterOrNumber ? 2 : 1
            #expect(HTMLDocument(html).wordCount == expected, "\(html)")
        }
    }

    @Test(arguments: ["TODO", "FIXME", "[object Object]", "<<<<<<< ", "a", "&#", "ضq"])
    func aPartIsFoundWhereverItStands(part: String) {
        let nearMiss = String(decoding: part.utf8.dropLast(), as: UTF8.self)
        for before in 0..<40 {
            let start = String(repeating: "-", count: before) + nearMiss + "-"
            let place = start.utf8.count..<start.utf8.count + part.utf8.count
            #expect((start + part + "-" + nearMiss).ranges(ofBytes: part) == [place])
            #expect(SourceText(start + part).includes(part))
            #expect(!SourceText(start + nearMiss).includes(part))
        }
    }

    @Test(arguments: [true, false]) func noPictureIsMissed(inCode: Bool) {
        for scalar in scalars {
            let expected = "a" + (scalar.picture(inCode: inCode) ?? String(scalar))
            #expect("a\(scalar)".withVisibleControls(inCode: inCode) == expected)
        }
    }

    @Test func theShortCutsOfReadingAgreeWithThePlainWay() {
        let pieces = [
            " ", " ", "tea", "شاي", "\n", "\u{A0}", "\u{2003}", "&lt;", "<em>", "</em>", "<br>",
            "<code>", "</code>", "<p>", "</p>", "<p hidden>",
        ]
        var random = SeededRandom(seed: 29)
        for _ in 0..<3000 {
            let text = (0..<5).compactMap { _ in pieces.randomElement(using: &random) }.joined()
            let paragraph = HTMLDocument("<p>\(text)</p>")
            #expect(paragraph.reading == paragraph.runs.reading, "\(text)")
            let words = text.split(whereSeparator: \.isWhitespace)
            #expect(text.collapsingSpaces == words.joined(separator: " "))
        }
    }

    @Test func lettersAndNumbersAreUnicodes() {
        let categories: [Unicode.GeneralCategory] = [
            .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
            .decimalNumber, .letterNumber, .otherNumber,
        ]
        for scalar in scalars {
            let isOne = categories.contains(scalar.properties.generalCategory)
            #expect(scalar.isLetterOrNumber == isOne, "\(scalar.codePoint)")
        }
    }
}
