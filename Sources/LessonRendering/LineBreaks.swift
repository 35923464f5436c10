extension Character {
    private static let neverFirst: String = "、。，．：；？！）］｝」』】〉》〕・ー々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ”’…,.:;?!)]}`"
    private static let neverLast: String = "（［｛「『【〈《〔“‘([{`"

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
            && !Self.neverLast.contains(self) && !Self.neverFirst.contains(next)
    }
}

extension Substring {
    /// A quick test. In UTF-8, all such characters start with a byte from 0xE3 up.
    var mayBeSetWithoutSpaces: Bool { utf8.contains { $0 >= 0xE3 } }
}
