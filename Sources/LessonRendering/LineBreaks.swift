extension Character {
    private static let neverFirst: String = "、。，．：；？！）］｝」』】〉》〕・ー々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ”’…,.:;?!)]}`"
    private static let neverLast: String = "（［｛「『【〈《〔“‘([{`"

    var isNeverFirst: Bool { Self.neverFirst.contains(self) }

    /// Whether it is Chinese or Japanese. Korean is as wide, but has spaces between its words.
    var isSetWithoutSpaces: Bool {
        switch unicodeScalars.first?.value ?? 0 {
        case 0x3000...0x30FF, 0x3400...0x9FFF, 0xF900...0xFAFF, 0xFF01...0xFF9F, 0x20000...0x3FFFF:
            true
        default: false
        }
    }

    /// Whether a line may end between the two, although there is no space.
    func allowsBreak(before next: Character) -> Bool {
        (isSetWithoutSpaces || next.isSetWithoutSpaces)
            && !Self.neverLast.contains(self) && !next.isNeverFirst
    }
}

extension Substring {
    /// A quick test. In UTF-8, all such characters start with a byte from 0xE3 up.
    var mayBeSetWithoutSpaces: Bool { utf8.contains { $0 >= 0xE3 } }
}

extension String {
    /// Thai and Lao have no spaces between words, which only a dictionary could find. But a
    /// syllable surely starts at a vowel that is written before its consonant.
    var cutBetweenThaiSyllables: [Substring] {
        let starts = indices.dropFirst().filter { "เแโใไເແໂໃໄ".contains(self[$0]) }
        return zip([startIndex] + starts, starts + [endIndex]).map { self[$0..<$1] }
    }
}
