import LessonLocale
import LessonMarkdown
import LessonModel
import LessonSyntax

extension ProseRenderer {
    /// The HTML of a quote that opens with `[!TIP]` or its like, and `nil` for any other quote.
    ///
    /// Its title is the rest of that line, or else a bold line under it.
    func callout(_ quote: MarkdownBlock) -> Traced? {
        guard let first = quote.children.first, first.kind == .paragraph else { return nil }
        let text = first.text
        let firstLine = text.prefix { $0.byte != "\n" }.string
        if let meant = Callout.allCases.first(where: { firstLine == "[\($0.alert)]" }),
            !inline(Traced(firstLine, at: first.origin)).has("<a ", at: 0)
        {
            doubt(
                "this is read as plain text, not as a callout",
                help: "Start it with `> [!\(meant.alert)]`.", at: first.origin)
        }
        guard text.has("[!", at: 0) else { return nil }
        let nameEnd = text.skipping(from: 2, while: \.isLetter)
        // With a parenthesis after it, it is a link.
        guard text[at: nameEnd] == "]", text[at: nameEnd + 1] != "(" else { return nil }

        let name = text[2..<nameEnd].string.uppercased()
        guard let kind = Self.callout(named: name) else {
            let names = Callout.allCases.map(\.alert).joined(separator: ", ")
            refuse("unknown callout \(name.quoted)", help: "Use one of \(names).", at: first.origin)
            return nil
        }

        let lineEnd = text.skipping(from: nameEnd) { $0 != "\n" }
        var title = text[nameEnd + 1..<lineEnd].trimmed
        var opening = text[lineEnd...].trimmed
        if title.isEmpty, Self.isAllBold(opening), quote.children.count > 1 {
            title = opening.dropFirst(2).dropLast(2)
            opening = []
        }

        let usualTitle = kind.title[Language(language) ?? .english]
        let label = title.isEmpty ? Traced(usualTitle, at: first.origin) : inline(Traced(title))
        var content = label.wrapped(in: "p", " class=\"callout-title\"", for: first)
        if !opening.isEmpty {
            content += inline(Traced(opening)).wrapped(in: "p", for: first)
        }
        content += html(Array(quote.children.dropFirst()))
        let attributes = " class=\"callout callout-\(kind.rawValue)\""
        return content.wrapped(in: "aside", attributes, for: quote)
    }

    /// Reads GitHub's names and our own, in capitals.
    private static func callout(named name: String) -> Callout? {
        // GitHub has two alerts for what a lesson has one callout for.
        if name == "CAUTION" { return .mistake }
        return Callout.allCases.first { $0.alert == name || $0.rawValue.uppercased() == name }
    }

    private static func isAllBold(_ text: TracedSlice) -> Bool {
        text.count > 4
            && text.has("**", at: text.startIndex)
            && text.index(of: "**", from: text.startIndex + 2) == text.endIndex - 2
    }
}
