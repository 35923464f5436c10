/// A code block in the source: a `pre`, and the `div.code-block` around it if there is one.
package struct CodeElement: Sendable {
    package let pre: HTMLNode
    package let frame: HTMLNode?

    package init?(_ node: HTMLNode) {
        if node.tag == .pre {
            (pre, frame) = (node, nil)
        } else if node.tag == .div, node.hasClass("code-block") {
            let blocks: [HTMLNode] = node.descendants { $0 == .pre }
            guard blocks.count == 1 else { return nil }
            (pre, frame) = (blocks[0], node)
        } else {
            return nil
        }
    }

    /// The element that carries the attribute with this name.
    package func holder(of name: StaticString) -> HTMLNode? {
        [frame, pre].lazy.compactMap { $0 }.first { $0.range(ofAttribute: name) != nil }
    }

    package subscript(attribute name: StaticString) -> String? { holder(of: name)?[attribute: name] }

    package var language: String? {
        if let language = frame?[attribute: "data-lang"] ?? pre[attribute: "data-lang"] {
            return language == "swift" ? language : language.lowercased()
        }
        let classes: [Substring] = ([pre] + pre.children.filter { $0.tag == .code }).flatMap(\.classes)
        return classes.first { $0.hasPrefix("language-") }?.dropFirst("language-".count).lowercased()
    }

    package var title: String? {
        let head: HTMLNode? = frame?.descendants { $0 == .span || $0 == .div }.first {
            !pre.contains($0) && $0.hasClass("code-title")
        }
        return head?.text.collapsingSpaces
    }

    /// How many bytes at the start are no part of the code: browsers drop a line break right after `<pre>`.
    private var droppedPrefix: Int {
        pre.document.source.withBytes { bytes in
            bytes.has("\r\n", at: pre.range.upperBound) ? 2 : bytes[orZero: pre.range.upperBound].isLineBreak ? 1 : 0
        }
    }

    package var code: String {
        let (text, dropped): (String, Int) = (pre.text, droppedPrefix)
        return dropped == 0 ? text : text.slice(dropped..<text.utf8.count)
    }

    /// As `CodeToken.digest`, and for Swift without a comment straight from the source.
    package func digest(language: String) -> UInt64 {
        var (hash, mayHaveComment): (StableHash, Bool) = (StableHash(), language != "swift")
        pre.document.source.withBytes { bytes in
            pre.forEachPiece { piece in
                for offset in piece ?? 0..<0 where !mayHaveComment {
                    hash.add(bytes[offset])
                    if bytes[offset] == "/" { mayHaveComment = true }
                }
            }
        }
        return mayHaveComment ? CodeToken.digest(of: code, language: language) : hash.value
    }

    /// Where a byte of `code` stands in the source.
    package func sourceOffset(ofCode offset: Int) -> Int { pre.sourceOffset(ofText: offset + droppedPrefix) }

    /// What `data-check` claims.
    package enum Claim: String, CaseIterable, Sendable {
        case compiles, runs, error, syntax, skip
    }
}

extension HTMLDocument {
    package var codeElements: [CodeElement] {
        var found: [CodeElement] = []
        for node in elements(where: { $0 == .pre || $0 == .div }) {
            if let last = found.last, last.pre.index == node.index || last.pre.contains(node) { continue }
            if let element = CodeElement(node) { found.append(element) }
        }
        return found
    }
}
