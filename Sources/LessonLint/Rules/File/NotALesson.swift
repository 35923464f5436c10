import LessonSyntax
import LessonWorkspace

extension Rule {
    static let notALesson: Rule = .init(
        name: "not-a-lesson",
        severity: .error,
        summary: "A file is JSON, but neither a lesson nor a course.",
        reason: """
            It was named, or lies under `lessons` or `courses`, so something will try to load it \
            as one.
            """,
        examples: [
            .file(bad: #"▸{"name": "site"}"#, good: #"{"id": "a", "html": "<p>Text.</p>"}"#)
        ],
        check: .file { file, findings in
            guard case .notALesson = file.loaded.content, let root = file.root else { return }
            let detail = root.kind == .object ? "" : ": it is \(root.description)"
            findings.add(
                "this JSON is not a lesson or a course" + detail,
                help: #"A lesson is an object with "id" and "html". Move other JSON elsewhere."#,
                at: root)
        })
}

extension Diagnostic {
    /// A course was given where a lesson is wanted, or the other way round.
    package init(wrongKindOf file: LoadedFile, wanted: String) {
        self.init(
            rule: Rule.notALesson.name, severity: .error, message: "this is not a \(wanted)",
            help: "Name a \(wanted)'s file.",
            location: file.location(of: .startOfFile))
    }
}
