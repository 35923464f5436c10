import LessonDrafts
import LessonSyntax

/// Turns the texts of one question into clean HTML, and records what that changes.
struct TextConverter {
    /// How a text that could be either was read.
    enum Guess: CaseIterable {
        case html, plain

        func remark(on text: String) -> String {
            switch self {
            case .html:
                "texts such as \(text.quoted) are read as HTML; --text plain keeps their tags and entities"
            case .plain:
                "the tags in texts such as \(text.quoted) are kept as text; --text html reads them as HTML"
            }
        }
    }

    /// The format of the texts that state none. Without it, each text's own look decides.
    private let unstated: TextFormat?
    private let policy: Cleaner.Policy
    /// Each with the last text that it was made for.
    private(set) var guesses: [Guess: String] = [:]
    private var repeatedChanges: [String] = []
    /// Whether a picture or the like has been left out so far.
    private(set) var hasLostMedia: Bool = false
    /// Whether a formula so far reads as another on a terminal's line.
    private(set) var hasFlattenedFormula: Bool = false

    /// - Parameter keepsPictures: Whether their addresses mean anything outside the program that
    ///   wrote them.
    init(unstated: TextFormat?, keepsPictures: Bool) {
        self.unstated = unstated
        policy = Cleaner.Policy(keepsPictures: keepsPictures, keepsLinksWithinPage: false)
    }

    /// Each once, in the order in which they were met.
    var changes: [String] { repeatedChanges.distinct }

    mutating func inline(_ text: BankText) -> String {
        if let markup = markup(of: text) {
            return Cleaner.clean(markup, isInline: true, policy: policy)
        }
        // An option's prose is often wrapped with an indent, so only a block's opening tells code.
        let opensBlock = text.text.lines.dropLast().contains { $0.last.map(":{".contains) == true }
        return (opensBlock ? Self.asCode(text.text) : nil) ?? Self.joiningLines(of: text.text)
    }

    mutating func block(_ text: BankText) -> String {
        if let markup = markup(of: text) {
            return Self.asBlock(Cleaner.clean(markup, policy: policy))
        }
        return Self.asCode(text.text) ?? Self.asBlock(Self.joiningLines(of: text.text))
    }

    /// What a reader sees of the text, for a place that holds no HTML.
    mutating func reading(_ text: BankText) -> String {
        HTMLDocument(inline(text)).reading
    }

    /// An id or a tag, which is never HTML.
    mutating func name(_ text: String) -> String {
        noteControls(in: text)
        return text.withoutControls
    }

    mutating func note(_ change: String) {
        repeatedChanges.append(change)
    }

    /// The text as HTML that is not cleaned yet, or `nil` if it is plain.
    private mutating func markup(of text: BankText) -> String? {
        let format = text.format == .moodle ? unstated?.format ?? .moodle : text.format
        let markup: String? =
            switch format {
            case .plain: nil
            case .html: text.text
            case .markdown: Markdown.html(of: text.text)
            case .moodle: guessedMarkup(of: text.text)
            }
        if let markup { noteLosses(in: HTMLDocument(markup)) }
        noteControls(in: markup?.decodingEntities ?? text.text)
        return markup
    }

    private mutating func noteControls(in text: String) {
        for control in Set(text.unicodeScalars.filter(\.isStrayControl)).sorted() {
            note("the control character \(control.codePoint) is taken out")
        }
    }

    private mutating func guessedMarkup(of text: String) -> String? {
        let document = HTMLDocument(text)
        if Self.looksLikeHTML(document) {
            guesses[.html] = text
            return text.includes("<pre") ? text : Self.breakingLines(of: text)
        }
        if !document.elements(where: { _ in true }).isEmpty { guesses[.plain] = text }
        return nil
    }

    private mutating func noteLosses(in document: HTMLDocument) {
        let media = document.elements(where: \.isMedia)
        if media.contains(where: { $0.tag != .img || !policy.keepsPictures }) {
            hasLostMedia = true
        } else if !media.isEmpty {
            note("a picture keeps its address, and a terminal shows only its description")
        }
        let formulas = document.elements { $0 == .math }
        if !formulas.allSatisfy(Cleaner.fitsALine) {
            hasFlattenedFormula = true
            note("a formula does not fit on a line, and may now read as another")
        }
        let unseen = document.elements { $0.isUnseen && $0 != .svg && $0 != .title }
        if let name = unseen.first?.name {
            note(
                "a <\(name)> is taken out with its text; "
                    + "if it is meant as text, state the format `plain`")
        }
        for element in document.elements(where: { _ in true }) {
            if let loss = Self.lostMeaning(of: element) { note(loss) }
        }
        let addresses = document.elements { $0 == .a }.compactMap { $0[attribute: "href"] }
        if let address = addresses.first(where: { !policy.keepsLink(to: $0) }) {
            let target = address.hasPrefix("#") ? "a place in the bank" : "a file"
            note("of a link to \(target), such as \(address.quoted), only the text is kept")
        }
    }

    /// Most of what cleaning takes out is decoration. These are not.
    private static func lostMeaning(of element: HTMLNode) -> String? {
        let decorations = ["text-decoration", "text-decoration-line"]
        if decorations.contains(where: { element.hasStyle($0, "overline") }) {
            return "an overline is taken out, so the text may now mean something else"
        }
        let isSymbol =
            element[attribute: "face"]?.lowercased() == "symbol"
            || element.hasStyle("font-family", "symbol")
        // Word sets its bullets in that font too.
        if isSymbol, element.text.contains(where: \.isLetter) {
            return "Greek letters and signs in the font Symbol now show as Latin letters"
        }
        let letterings = ["lower-alpha", "upper-alpha", "lower-roman", "upper-roman"]
        if letterings.contains(where: { element.hasStyle("list-style-type", $0) }) {
            return "a list that a style gave letters now has numbers"
        }
        guard element.hasClass("multilang") else { return nil }
        return "a text in several languages now shows all of them"
    }

    /// A question about HTML names tags too, so a tag alone proves nothing.
    private static func looksLikeHTML(_ document: HTMLDocument) -> Bool {
        let pictures = document.elements { $0 == .img }
        if pictures.contains(where: { $0[attribute: "src"] != nil }) { return true }

        let text = document.source
        let entities = document.references { if case .valid = $0 { true } else { false } }
        // After a space, `<br>` is more likely a word of the sentence.
        let hasLineBreak = text.includes("<br") && !text.includes(" <br")
        let hasMarkup = text.includes("</") || !entities.isEmpty || hasLineBreak
        return hasMarkup && document.faults.isEmpty && !document.showsNothing
    }

    /// As in Moodle, the end of a line is a line break unless a tag stands beside it.
    private static func breakingLines(of html: String) -> String {
        let lines = html.lines.map(\.trimmed)
        let following = zip(lines, lines.dropFirst()).map { above, line in
            (above.hasSuffix(">") || line.hasPrefix("<") ? "\n" : "<br>") + line
        }
        return (lines.prefix(1) + following).joined()
    }

    /// `nil` unless it has indented lines, which a paragraph would flatten.
    private static func asCode(_ plain: String) -> String? {
        let lines = plain.trimmed.lines
        guard lines.contains(where: { $0.hasPrefix("  ") || $0.hasPrefix("\t") }) else {
            return nil
        }
        return "<pre>\(plain.lines.joined(separator: "\n").safeText)</pre>"
    }

    private static func joiningLines(of plain: String) -> String {
        plain.trimmed.lines.map(\.trimmed.safeText).joined(separator: "<br>")
    }

    private static func asBlock(_ html: String) -> String {
        let document = HTMLDocument(html)
        if document.showsNothing { return "" }
        return document.roots.contains { $0.tag?.isBlock == true } ? html : "<p>\(html)</p>"
    }
}
