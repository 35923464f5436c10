import Foundation
import LessonSyntax
import Testing

@Suite struct SourceTextTests {
    @Test(
        arguments: [
            String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian,
            .utf32BigEndian,
        ],
        ["", "\u{FEFF}"])
    func readsAndWritesWhatFoundationSaves(encoding: String.Encoding, mark: String) throws {
        let text = "[\"é ض क 😀 \u{FFFD}\"]\r\n"
        let saved = Array(try #require((mark + text).data(using: encoding)))
        let source = SourceText(decoding: saved)
        #expect(source.bytes == Array(text.utf8))
        #expect(source.firstUndecodable == nil)
        #expect(source.encode(source.bytes) == saved)
    }

    @Test(
        arguments: [
            // UTF-8: Latin-1, an overlong form, a surrogate, and a cut U+FFFD after a whole one.
            ([0x61, 0xE9, 0x62], "a\u{FFFD}b", 1),
            ([0xC3, 0xA9, 0xC0, 0x80], "é\u{FFFD}\u{FFFD}", 2),
            ([0x61, 0xED, 0xA0, 0x80], "a\u{FFFD}\u{FFFD}\u{FFFD}", 1),
            ([0xEF, 0xBF, 0xBD, 0xEF, 0xBF], "\u{FFFD}\u{FFFD}", 3),
            // Three bytes of four, which are as long as their replacement.
            ([0x61, 0xF0, 0x9F, 0x98], "a\u{FFFD}", 1),
            // UTF-16: each half of a pair alone, and half a unit.
            ([0xFF, 0xFE, 0xE9, 0, 0x3D, 0xD8, 0x62, 0], "é\u{FFFD}b", 2),
            ([0xFE, 0xFF, 0xDE, 0, 0, 0x62], "\u{FFFD}b", 0),
            ([0xFF, 0xFE, 0x61, 0, 0x3D, 0xD8], "a\u{FFFD}", 1),
            ([0xFF, 0xFE, 0x61, 0, 0x62], "a\u{FFFD}", 1),
            // UTF-32: past the last scalar, and a surrogate.
            ([0x61, 0, 0, 0, 0, 0, 0x11, 0], "a\u{FFFD}", 1),
            ([0, 0, 0, 0x61, 0, 0, 0xD8, 0], "a\u{FFFD}", 1),
        ] as [([UInt8], String, Int)])
    func findsTheFirstUndecodableBytes(saved: [UInt8], text: String, offset: Int) {
        let source = SourceText(decoding: saved)
        #expect(source.bytes == Array(text.utf8))
        #expect(source.firstUndecodable == offset)
    }
}
