import LessonModel
import LessonRendering
import LessonSyntax
import Terminal

/// One line of text that is being typed.
struct TextField {
    /// How many characters it takes.
    static let longest: Int = 2000
    /// An empty field shows this many underscores.
    private static let leastWidth: Int = 3

    private var characters: [Character] = []
    private var caret: Int = 0

    var text: String { String(characters).trimmed }

    mutating func moveCaretToEnd() {
        caret = characters.count
    }

    /// Returns whether it had a use for the key.
    mutating func press(_ key: Key) -> Bool {
        switch key {
        // At the field's ends, the arrows are left to scroll wide code.
        case .left where caret > 0: caret -= 1
        case .right where caret < characters.count: caret += 1
        case .home: caret = 0
        case .end: moveCaretToEnd()
        case .control("u"): self = TextField()
        case .backspace where caret > 0: takeBackLastKey()
        case .delete where caret < characters.count: characters.remove(at: caret)
        case .character(let scalar): insert(String(scalar))
        case .paste(let text): insert(text)
        default: return false
        }
        return true
    }

    /// The scripts from Hebrew to Tibetan, among which are India's and Thai, and Myanmar.
    private static let scriptsOfSyllables: ClosedRange<UInt32> = 0x590...0x109F

    /// One character of Hindi or vowelled Arabic can be many keys, as the six of स्त्री are.
    private mutating func takeBackLastKey() {
        caret -= 1
        let scalars = characters.remove(at: caret).unicodeScalars
        if scalars.contains(where: { Self.scriptsOfSyllables.contains($0.value) }) {
            insert(String(scalars: scalars.dropLast()))
        }
    }

    private mutating func insert(_ text: String) {
        let room = Self.longest - characters.count
        guard room > 0 else { return }
        // A vowel sign joins the letter before it, so the characters are counted afresh.
        let head = Array(String(characters[..<caret]) + text.prefix(room))
        characters = head + characters[caret...]
        caret = head.count
    }

    /// The field while the caret is in another.
    var restingSpans: [Span] {
        [Span("[", .gutter), Span(String(padded(to: 0)), .entry), Span("]", .gutter)]
    }

    /// The field with the caret in it, cut in two just before the caret.
    var activeSpans: (head: [Span], tail: [Span]) {
        let shown = padded(to: caret + 1)
        let head = [Span("⟦", .gutter), Span(String(shown[..<caret]), .entry)]
        let tail = [
            Span(String(shown[caret]), .cursor),
            Span(String(shown[(caret + 1)...]), .entry),
            Span("⟧", .gutter),
        ]
        return (head, tail)
    }

    /// The field by itself, on as many lines as it needs.
    func wrappedLines(isActive: Bool, in layout: Layout) -> [Line] {
        guard isActive else { return layout.wrap(restingSpans) }
        var (head, tail) = activeSpans
        // Wrapping would drop a space, and the caret on it.
        if tail[0].text == " " { tail[0] = Span("\u{A0}", .cursor) }
        head += tail
        return layout.wrap(head)
    }

    private func padded(to count: Int) -> [Character] {
        let missing = max(count, Self.leastWidth) - characters.count
        return characters.map(Self.visible) + Array(repeating: "_", count: max(0, missing))
    }

    private static func visible(_ character: Character) -> Character {
        switch character {
        case "\n": "↵"
        case "\t": " "
        default: character
        }
    }
}
