import LessonSyntax

/// Elements, each of which is left out when it would be empty.
enum Markup {
    static func list(_ items: [String], tag: String = "ul", style: String = "plain") -> String {
        guard !items.isEmpty else { return "" }
        let content = items.map { "<li>\($0)</li>" }.joined()
        return "<\(tag) class=\"\(style)\">\(content)</\(tag)>"
    }

    static func code(_ text: String, language: String = "") -> String {
        let mark = language.isEmpty ? "" : " class=\"language-\(language.escapedForHTML)\""
        return text.isBlank ? "" : "<pre><code\(mark)>\(text.safeText)</code></pre>"
    }

    static func code(files: [CodeBlock]) -> String {
        files.map { file in
            guard let title = file.title, !file.text.isBlank else { return code(file.text) }
            let head = "<div class=\"code-head code-title\">\(title.safeText)</div>"
            return "<div class=\"code-block\">\(head)\(code(file.text))</div>"
        }.joined()
    }
}
