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
}
