import LessonSyntax

extension Rule {
    static let figureWithoutDescription: Rule = .init(
        name: "figure-without-description",
        severity: .warning,
        summary: "A figure's `svg` has no `title`, or an `img` has no `alt`.",
        reason: """
            In a terminal and in a screen reader, the description is all there is of a picture.
            """,
        examples: [
            .html(
                bad: "<figure>▸<svg></svg></figure>",
                good: "<figure><svg><title>Two boxes.</title></svg></figure>")
        ],
        check: .markup(findUndescribedPictures))
}

private func findUndescribedPictures(in markup: Markup, findings: inout Findings) {
    let candidates = markup.html.elements { $0 == .figure || $0 == .img }
    for (index, node) in candidates.enumerated() {
        let isImage = node.tag == .img
        let picture = isImage ? node : node.children.first { $0.tag == .svg }
        guard let picture, picture.pictureDescription == nil else { continue }
        // Outside a figure, an empty `alt` says that the picture is decoration.
        let isInFigure = !isImage || (index > 0 && candidates[index - 1].contains(node))
        guard isInFigure || picture[attribute: "alt"] == nil else { continue }
        findings.add(
            "this picture has no description",
            help: isImage ? "Say what it shows in `alt`." : "Say what it shows in a <title>.",
            at: markup.place(picture.range))
    }
}
