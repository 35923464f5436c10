/// A code block in the source: a `pre`, and the `div.code-block` around it if there is one.
package struct CodeElement: Sendable {
    package let pre: HTMLNode
    package let frame: HTMLNode?

    package init?(_ node: HTMLNode) {
        if node.tag == .pre {
            pre = node
            frame = nil
        } else if node.tag == .div, node.hasClass("code-block") {
            let blocks = node.descendants { $0 == .pre }
            guard blocks.count == 1 else { return nil }
            pre = blocks[0]
            frame = node
        } else {
            return nil
        }
    }

    /// The element that carries the attribute with this name.
    package func holder(of name: StaticString) -> HTMLNode? {
        [frame, pre].lazy.compactMap { $0 }.first { $0.range(ofAttribute: name) != nil }
    }

    package subscript(attribute name: StaticString) -> String? {
        holder(of: name)?[attribute: name]
    }

    /// In lowercase, from `data-lang` or from a class such as `language-swift`.
    package var language: String? {
        if let language = frame?[attribute: "data-lang"] ?? pre[attribute: "data-lang"] {
            // The commonest is spared a new string.
            return language == "swift" ? language : language.lowercased()
        }
        let prefix = "language-"
        let holders = [pre] + pre.children.filter { $0.tag == .code }
        let name = holders.flatMap(\.classes).first { $0.hasPrefix(prefix) }
        return name?.dropFirst(prefix.count).lowercased()
    }

    package var title: String? {
        let candidates = frame?.descendants { $0 == .span || $0 == .div }
        let title = candidates?.first { !pre.contains($0) && $0.hasClass("code-title") }
        return title?.text.collapsingSpaces
    }

    /// The paragraphs and lists that share its frame.
    var remarks: [HTMLNode] {
        (frame?.children ?? []).filter { child in
            let parts = [child] + child.descendants { $0 == .span }
            return [.p, .ul, .ol].contains(child.tag) && !child.contains(pre)
                && !parts.contains { $0.hasClass("code-title") }
        }
    }

    /// Where its `pre` starts in the source.
    package var offset: Int { pre.range.lowerBound }

    /// The length of the line break right after `<pre>`, which browsers drop.
    private var droppedPrefix: Int {
        let start = pre.range.upperBound
        return pre.document.source.withBytes { bytes in
            if bytes.has("\r\n", at: start) { return 2 }
            return bytes[orZero: start].isLineBreak ? 1 : 0
        }
    }

    /// The text of the listing.
    package var code: String {
        let text = pre.text
        let dropped = droppedPrefix
        return dropped == 0 ? text : text.slice(dropped..<text.utf8.count)
    }

    /// As `CodeToken.digest`, and for Swift without a comment straight from the source.
    package func digest(language: CodeLanguage) -> UInt64 {
        guard language == .swift else { return CodeToken.digest(of: code, language: language) }
        var hash = StableHash()
        var mayHaveComment = false
        pre.document.source.withBytes { bytes in
            pre.forEachPiece { piece in
                guard case .text(let range) = piece else { return hash.endPart() }
                for offset in range {
                    hash.add(bytes[offset])
                    if bytes[offset] == "/" { mayHaveComment = true }
                }
            }
        }
        return mayHaveComment ? CodeToken.digest(of: code, language: language) : hash.value
    }

    /// Where a byte of `code` stands in the source.
    package func sourceOffset(ofCode offset: Int) -> Int {
        pre.sourceOffset(ofText: offset + droppedPrefix)
    }

    /// What `data-check` claims.
    package enum Claim: String, CaseIterable, Sendable {
        case compiles, runs, error, syntax, skip
    }
}

extension HTMLDocument {
    /// The outermost code blocks, in document order.
    package var codeElements: [CodeElement] {
        var found: [CodeElement] = []
        for node in elements(where: { $0 == .pre || $0 == .div }) {
            // A frame comes before its `pre`, which is then no block of its own.
            if let last = found.last, last.pre.index == node.index || last.pre.contains(node) {
                continue
            }
            if let element = CodeElement(node) { found.append(element) }
        }
        return found
    }
}
