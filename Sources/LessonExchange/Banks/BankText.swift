import LessonMarkdown
import LessonSyntax

/// Text from a question bank, and how it is meant.
package struct BankText: Sendable, Equatable {
    package enum Format: String, Sendable, CaseIterable {
        /// HTML if it is well-formed and has an end tag, an entity or a line break, and otherwise plain text.
        case moodle
        case html, plain, markdown
    }

    package var text: String
    package var format: Format = .moodle

    private var source: String? {
        if format == .markdown { return Markdown.html(of: text) }
        let document: HTMLDocument = HTMLDocument(text)
        let hasPicture: Bool = document.elements { $0 == .img }.contains { $0[attribute: "src"] != nil }
        let hasEntity: Bool = !document.references { if case .valid = $0 { true } else { false } }.isEmpty
        let hasMarkup: Bool = text.includes("</") || hasEntity || (text.includes("<br") && !text.includes(" <br"))
        return format == .html
            || (format == .moodle && (hasPicture || (hasMarkup && document.faults.isEmpty && !document.showsNothing)))
            ? text : nil
    }

    /// The name of an element whose text cleaning takes out.
    var removedElement: String? {
        source.flatMap { HTMLDocument($0).elements { $0.isUnseen && $0 != .svg && $0 != .title }.first?.name }
    }

    var hasMedia: Bool {
        source.map {
            !HTMLDocument($0).elements { [.img, .audio, .video, .iframe, .object, .embed].contains($0) }.isEmpty
        } ?? false
    }

    var inline: String {
        source.map { Cleaner.clean($0, isInline: true) } ?? text.trimmed.lines.map(\.safeText).joined(separator: "<br>")
    }

    var block: String {
        let lines: [String] = text.lines
        // Indented lines are code, which a paragraph would flatten.
        if source == nil, lines.dropFirst().contains(where: { $0.hasPrefix("  ") || $0.hasPrefix("\t") }) {
            return "<pre>\(lines.joined(separator: "\n").safeText)</pre>"
        }
        let html: String = source.map { Cleaner.clean($0) } ?? inline
        return html.isEmpty || HTMLDocument(html).roots.contains { $0.tag?.isBlock == true } ? html : "<p>\(html)</p>"
    }
}
