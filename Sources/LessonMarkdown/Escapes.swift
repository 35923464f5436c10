import LessonSyntax

/// A backslash escape or an entity.
struct Escape {
    /// What it stands for.
    let text: String
    /// How many bytes of the source it takes.
    let length: Int

    /// No entity's name is longer than this, with its `&` and its `;`.
    fileprivate static let longestEntity: Int = 34
    /// CommonMark reads at most seven digits between `&#` and `;`.
    fileprivate static let longestNumber: Int = 10
}

extension RandomAccessCollection
where Element == TracedByte, Index == Int, SubSequence == TracedSlice {
    func hasBackslashEscape(at index: Int) -> Bool {
        self[at: index] == "\\" && self[at: index + 1].isPunctuation
    }

    /// The backslash escape or the entity that starts at `index`.
    func escape(at index: Int) -> Escape? {
        if hasBackslashEscape(at: index) {
            return Escape(text: self[index + 1...index + 1].string, length: 2)
        }
        guard self[at: index] == "&" else { return nil }
        let candidate = self[index...].prefix(Escape.longestEntity).string
        switch Entity.read(candidate) {
        case .valid(let text, let length):
            return Escape(text: text, length: length)
        case .noCharacter(let length):
            let isWellFormed = length <= Escape.longestNumber && self[at: index + length - 1] == ";"
            return isWellFormed ? Escape(text: "\u{FFFD}", length: length) : nil
        case .unterminated, .unknownName, .plainAmpersand:
            return nil
        }
    }

    /// With each escape replaced by what it stands for.
    var unescaped: Traced {
        var text = Traced()
        var index = startIndex
        while index < endIndex {
            if let escape = escape(at: index) {
                text.add(escape.text, at: self[index].origin)
                index += escape.length
            } else {
                text.append(self[index])
                index += 1
            }
        }
        return text
    }
}
