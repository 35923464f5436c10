import LessonSyntax

/// Cuts a submission down to what the compiled checks can depend on.
///
/// The checks are compiled against this text and not against the submission, so their object
/// serves just those submissions that come to the same text, and holds nothing of any of them.
/// Comments and the bodies of functions go. So do statements, functions, variables and types at the
/// top level that the checks cannot reach.
enum Declarations {
    /// A top-level item as the checks could see it.
    private struct Outline {
        let item: TopLevelItem
        let text: String
        /// Whether it can matter to code that does not name it, as an extension can.
        let actsUnnamed: Bool
    }

    /// `nil` if the compiler might read the files otherwise than we do.
    static func of(_ files: [ProgramSources.File], seenBy checks: String) -> [ProgramSources.File]?
    {
        let texts = files.map { SwiftText($0.text) }
        guard texts.allSatisfy(\.isReadWithCertainty) else { return nil }
        let outlines = texts.map { text in
            text.topLevelItems.map { item in
                Outline(
                    item: item, text: text.withoutBodies(item.range),
                    actsUnnamed: item.kind == .other && !text.isPlainType(item))
            }
        }
        let reached = names(reachedFrom: checks, through: outlines.flatMap { $0 })
        return zip(files, outlines).map { file, outline in
            func isNeeded(_ part: Outline) -> Bool {
                part.actsUnnamed || part.item.names.contains(where: reached.contains)
            }
            // Statements have a say in what a variable is: an `await` among them isolates it.
            let needsAll = outline.contains {
                isNeeded($0) && [.variable, .statement].contains($0.item.kind)
            }
            let kept = outline.filter { needsAll || isNeeded($0) }
            return (file.name, kept.map { $0.text + "\n" }.joined())
        }
    }

    private static func names(
        reachedFrom checks: String, through outline: [Outline]
    ) -> Set<String> {
        var textsByName: [String: [String]] = [:]
        var unread = [checks]
        for part in outline {
            if part.actsUnnamed {
                unread.append(part.text)
            } else {
                for name in part.item.names { textsByName[name, default: []].append(part.text) }
            }
        }
        // A name in backticks may be no single word, so it always counts as reached.
        var reached = Set(textsByName.keys.filter { SwiftText.words(in: $0) != [$0] })
        unread += reached.flatMap { textsByName[$0] ?? [] }
        while let text = unread.popLast() {
            for word in SwiftText.words(in: text) where reached.insert(word).inserted {
                unread += textsByName[word] ?? []
            }
        }
        return reached
    }
}

extension SwiftText {
    /// Whether it is free of all that could hide a brace from us, or put a body in another file.
    fileprivate var isReadWithCertainty: Bool {
        var depth = 0
        for (index, token) in tokens.enumerated() {
            depth += nesting(at: index)
            let isDoubtful =
                switch token.kind {
                case .sign: token.text == "`" || (token.text == "/" && !isDivision(index))
                case .word: token.text.hasPrefix("@_") || token.text == "@inlinable"
                case .string: !Self.isPlain(string: token.text)
                case .number, .comment: false
                }
            if isDoubtful || depth < 0 { return false }
        }
        return depth == 0
    }

    /// Whether an item is one type and no more, which only code that names it can notice.
    fileprivate func isPlainType(_ item: TopLevelItem) -> Bool {
        guard item.names.count == 1, let name = item.names.first,
            let keyword = item.range.first(where: { !SwiftKeywords.modifiers.contains(self[$0]) }),
            SwiftKeywords.concreteTypes.contains(self[keyword]),
            let brace = item.range.first(where: { self[$0] == "{" }),
            partner(of: brace) == item.range.last
        else { return false }
        // Macros and literals use these names unseen.
        if ["Swift", "Void"].contains(name) || name.hasSuffix("LiteralType") { return false }
        // An attribute may be a macro, and an operator is found wherever it is declared.
        return !item.range.contains { index in
            self[index].hasPrefix("@") || (self[index] == "func" && tokens[index + 1].kind == .sign)
        }
    }

    /// Whether a slash cannot begin a regular expression.
    private func isDivision(_ index: Int) -> Bool {
        guard index > 0, !SwiftKeywords.leading.contains(self[index - 1]) else { return false }
        let end = self[index + 1] == "=" && isAttached(index + 1) ? index + 2 : index + 1
        let followsOperand = tokens[index - 1].kind != .sign || nesting(at: index - 1) < 0
        return followsOperand && isAttached(index) == isAttached(end)
            && (end == index + 1 || !startsLine(index))
    }

    /// Whether a literal is closed, and holds no code of several lines.
    private static func isPlain(string: String) -> Bool {
        let isClosed = string.utf8.count > 1 && (string.hasSuffix("\"") || string.hasSuffix("#"))
        let hasCode = string.includes("\\(") || string.includes("#(")
        return isClosed && !(hasCode && string.includes("\n"))
    }

    /// These tokens with their functions empty, and with no more spacing than has a meaning.
    fileprivate func withoutBodies(_ range: Range<Int>) -> String {
        var text = ""
        var body: Range<Int>?
        var index = range.lowerBound
        while index < range.upperBound {
            if index > range.lowerBound, !isAttached(index) {
                text += startsLine(index) ? "\n" : " "
            }
            if let found = body, found.lowerBound == index {
                text += "{}"
                index = found.upperBound
                continue
            }
            if self[index] == "func" { body = self.body(ofFunctionAt: index) }
            text += self[index]
            index += 1
        }
        return text
    }

    /// One of these after a signature shows that it has no body, as in a protocol.
    private static let signatureEnds: Set<String> = SwiftKeywords.declarations.union([
        "init", "deinit", "subscript", "associatedtype", "extension", "import", "do", "}", ";",
    ])

    /// With its braces. It is `nil` too where the body decides the type of the result.
    func body(ofFunctionAt keyword: Int) -> Range<Int>? {
        guard ![".", "import"].contains(self[keyword - 1]), self[keyword + 1] != ":" else {
            return nil
        }
        var index = keyword + 1
        while index < tokens.count, self[index] != "some", !Self.signatureEnds.contains(self[index])
        {
            guard nesting(at: index) >= 0, let end = partner(of: index) else { return nil }
            if self[index] == "{" { return index..<end + 1 }
            if tokens[index...end].contains(where: { $0.text == "some" }) { return nil }
            index = end + 1
        }
        return nil
    }
}
