import Terminal
import Testing

@Suite struct KeyDecoderTests {
    private static let escape = "\u{1B}"

    /// `^` stands for an escape.
    @Test(
        arguments: [
            ("^[A^OB^[6~^[1;5C^[99zضौ", [.up, .down, .pageDown, .right] + typing("ضौ")),
            ("^b^ض^\u{7F}a", typing("a")),
            ("^[[Aa^[M !!^OM", typing("a") + [.enter]),
            ("^^[Da", [.left] + typing("a")),
            ("^[200~a\r\nq^[A^[201~b", [.paste("a\nq\u{1B}[A")] + typing("b")),
            ("a^", typing("a") + [.escape]),
            ("^^", [.escape, .escape]),
        ] as [(String, [Key])])
    func keysAreDecodedHoweverTheBytesAreSplit(text: String, expected: [Key]) {
        let bytes = Array(text.replacing("^", with: Self.escape).utf8)
        for cut in 0...bytes.count {
            var decoder = KeyDecoder()
            var keys = decoder.keys(in: Array(bytes[..<cut]))
            keys += decoder.keys(in: Array(bytes[cut...]))
            keys += decoder.giveUpWaiting()
            #expect(keys == expected)
        }
    }

    @Test func bytesThatAreNoTextAreDropped() {
        var decoder = KeyDecoder()
        #expect(decoder.keys(in: [0xFF, 0x61]) == typing("a"))
    }
}
