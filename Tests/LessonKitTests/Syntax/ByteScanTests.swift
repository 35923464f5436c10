import Foundation
import LessonModel
import Testing

@testable import LessonSyntax

/// The scans that go sixteen bytes at a time, against the standard library's slow ones.
@Suite struct ByteScanTests {
    private let scalars = ((0...0x3100).map { $0 } + [0xD7FF, 0xFEFF, 0x1F600, 0x10FFFF]).compactMap {
        Unicode.Scalar(UInt32($0))
    }

    @Test func spacesAndHiddenCharactersAreNoticed() {
        for scalar in scalars {
            let text = String(repeating: "a", count: 4 + Int(scalar.value) % 17) + String(scalar)
            #expect(scalar.isWhiteSpace == scalar.properties.isWhitespace)
            if scalar.isWhiteSpace || scalar.isInvisibleMark { #expect(!text.withBytes(\.isSingleSpaced)) }
            if scalar.isSuspicious, scalar.value >= 0x20 { #expect(SourceText(text).mayHaveSuspiciousCharacters) }
        }
    }

    @Test func aQuotationKeepsASpaceAtItsEnds() {
        #expect([" en", "en\n", "a  b", " ", ""].map(\.quoted) == [#"" en""#, #""en ""#, #""a b""#, #"" ""#, #""""#])
    }

    @Test func invalidUTF8IsFoundAtAnyOffset() {
        var random = SeededRandom(seed: 16)
        let edges: [UInt8] = [
            0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC2, 0xD8, 0xE0, 0xE2, 0xED, 0xF0, 0xF3, 0xF4, 0xF5,
        ]
        for round in 0..<20_000 {
            var bytes = [UInt8](repeating: 0x61, count: 4 + round % 30)
            bytes += (0...round % 4).map { _ in edges.randomElement(using: &random) ?? 0 }
            bytes += [UInt8](repeating: 0x61, count: round % 7 * 4)
            let isValid = Array(String(decoding: bytes, as: UTF8.self).utf8) == bytes
            #expect((SourceText(decoding: bytes).firstUndecodable == nil) == isValid, "\(bytes)")
        }
    }

    @Test func escapesAreReadAtAnyOffset() throws {
        var random = SeededRandom(seed: 17)
        for _ in 0..<1000 {
            let texts = (0..<2).map { _ in
                (0..<30).compactMap { _ in ["\\", "\"", "\n", "a", "ض", "abcdefg"].randomElement(using: &random) }
                    .joined()
            }
            let document = JSONDocument(SourceText(decoding: Array(try JSONEncoder().encode(texts))))
            #expect(document.faults.isEmpty && document.root?.values.map(\.string) == texts)
        }
    }
}
