import LessonModel
import LessonSyntax

extension Rule {
    static let missingPart: Rule = .init(
        name: "missing-part",
        severity: .warning,
        isOnByDefault: false,
        summary: "An option has no `why`, a check no label, or a figure no caption.",
        reason: "The option `require` lists which of `why`, `checkLabels` and `captions` count.",
        examples: [
            .html(
                bad: "▸<figure><img src='a.png' alt='Tea'></figure>",
                good: "<figure><img src='a.png' alt='Tea'><figcaption>Tea</figcaption></figure>"
            ).with(settings: #""options": {"require": ["captions"]}"#)
        ],
        check: .file { file, findings in
            for part in file.style.requiredParts {
                switch part {
                case .why: findOptionsWithoutWhy(in: file, findings: &findings)
                case .checkLabels: findChecksWithoutLabel(in: file, findings: &findings)
                case .captions: findFiguresWithoutCaption(in: file, findings: &findings)
                }
            }
        })
}

private func findOptionsWithoutWhy(in file: LintFile, findings: inout Findings) {
    for item in file.items {
        for option in item["options"].values + item["optionText"].values
        where option.kind == .object && option["why"].string?.isBlank != false {
            findings.add(
                "this option has no \"why\"", help: "Say why it is right or wrong.", at: option)
        }
    }
}

private func findChecksWithoutLabel(in file: LintFile, findings: inout Findings) {
    for item in file.items {
        for check in item["checks"].values {
            guard let id = check["id"].string, item["checkLabels"][id].string?.isBlank != false
            else { continue }
            findings.add(
                "the check \(id.quoted) has no label", help: "Say what it asks.", at: check["id"])
        }
    }
}

private func findFiguresWithoutCaption(in file: LintFile, findings: inout Findings) {
    for markup in file.markup {
        for figure in markup.html.elements(where: { $0 == .figure })
        where figure.descendants(where: { $0 == .figcaption }).allSatisfy(\.text.isBlank) {
            findings.add(
                "this figure has no caption",
                help: "Add a figcaption.",
                at: markup.place(figure.range.prefix("<figure".count)))
        }
    }
}
