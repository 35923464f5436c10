import LessonSyntax

/// TeX between `$` or `$$`, in which `*`, `_` and `\` are no Markdown.
struct Formula {
    /// With its dollar signs, for a page that typesets it.
    let html: Traced
    /// The index after the closing sign.
    let end: Int

    /// Fails where the sign is more likely a price, or Swift's `$0`.
    init?(in text: Traced, at start: Int) {
        let before = text[at: start - 1]
        guard !before.isAlphanumeric, before != "$" else { return nil }
        let isDisplayed = text[at: start + 1] == "$"
        let sign = isDisplayed ? "$$" : "$"
        let opened = start + sign.count
        let closing = text.skipping(from: opened) { $0 != "$" && $0 != "`" }
        end = closing + sign.count
        guard closing > opened, text.has(sign, at: closing) else { return nil }
        let content = text[opened..<closing]
        // A link or an element that starts between two prices stays what it is.
        guard ["](", "</"].allSatisfy({ content.index(of: $0, from: opened) == nil }) else {
            return nil
        }
        if !isDisplayed {
            let isTight = !text[at: opened].isSpace && !text[at: closing - 1].isSpace
            guard isTight, !text[at: end].isAlphanumeric, content.lines.count == 1 else {
                return nil
            }
        }
        html = Self.characters(of: start..<end, in: text).escaped()
    }

    /// Entities are read, and so is `\*`, which means nothing to TeX.
    private static func characters(of range: Range<Int>, in text: Traced) -> Traced {
        var characters = Traced()
        var index = range.lowerBound
        while index < range.upperBound {
            let isRead = text[at: index] == "&" || text.has("\\*", at: index)
            if isRead, let escape = text.escape(at: index) {
                characters.add(escape.text, at: text[index].origin)
                index += escape.length
            } else {
                characters.append(text[index])
                index += 1
            }
        }
        return characters
    }
}
