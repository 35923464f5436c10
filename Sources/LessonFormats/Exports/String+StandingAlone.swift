import LessonSyntax

/// What a style sheet would say, for HTML that is shown without ours.
extension String {
    /// This clean HTML, in which a run of spaces in code stays as long as it is.
    var keepingSpacesInCode: String {
        guard includes("  ") else { return self }
        return addingAttributes { element in
            // The spaces after a line break only lay the source out.
            let text = element.tag == .code ? element.text : ""
            return text.includes("  ") && !text.includes("\n")
                ? ["style": "white-space: pre-wrap"] : [:]
        }
    }

    /// This clean HTML, whose code runs from left to right on any page.
    var statingDirectionOfCode: String {
        addingAttributes { $0.tag == .pre || $0.tag == .code ? ["dir": "ltr"] : [:] }
    }

    /// This clean HTML, whose drawings are outlines. Without its classes, each box would be black.
    var outliningDrawings: String {
        guard includes("<svg") else { return self }
        var outlined: HTMLNode?
        var coloured: HTMLNode?
        return addingAttributes { element in
            let hasFill = ![nil, "none"].contains(element[attribute: "fill"])
            if hasFill, coloured?.contains(element) != true { coloured = element }
            if element.tag == .svg, !hasFill, element.hasShapeWithClass {
                outlined = element
                return ["fill": "none", "stroke": "currentColor"]
            }
            guard element.name == "text", outlined?.contains(element) == true else { return [:] }
            let hasColour = coloured?.contains(element) == true
            return hasColour ? ["stroke": "none"] : ["fill": "currentColor", "stroke": "none"]
        }
    }

    /// An attribute that an element has already keeps its value.
    private func addingAttributes(_ wanted: (HTMLNode) -> KeyValuePairs<String, String>) -> String {
        var changed = ""
        var copied = 0
        for element in HTMLDocument(self).elements(where: { _ in true }) {
            let new = wanted(element).filter { name, _ in
                !element.attributes.contains { $0.name == name }
            }
            guard !new.isEmpty else { continue }
            let endOfName = element.range.lowerBound + "<\(element.name)".utf8.count
            changed += slice(copied..<endOfName) + new.map { " \($0)=\"\($1)\"" }.joined()
            copied = endOfName
        }
        return changed + slice(copied..<utf8.count)
    }
}

extension HTMLNode {
    fileprivate var hasShapeWithClass: Bool {
        descendants { _ in true }.contains {
            !["text", "tspan"].contains($0.name) && !$0.classes.isEmpty
        }
    }
}
