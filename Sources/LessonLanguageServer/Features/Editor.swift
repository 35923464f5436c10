import LessonLint
import LessonSyntax
import LessonWorkspace

/// Answers requests about one open lesson or course.
struct Editor {
    let document: Session.Document
    let subject: Checker.Subject
    let diagnostics: [Diagnostic]
    let check: LiveCheck

    var text: EditorText { document.text }

    var file: LoadedFile { LoadedFile(subject.input) }

    /// The layout of `lesson fmt`. A draft has none.
    var formatting: JSONValue? {
        let file = file
        guard file.draft == nil, let formatted = file.formatted(compact: false) else { return nil }
        return .array(formatted == file.written.string ? [] : [replacingAll(with: formatted)])
    }

    var symbols: JSONValue {
        let symbols = LintFile(file).landmarks.map { landmark in
            // The protocol's String, Field and Function.
            let kind =
                switch landmark.kind {
                case .heading: 15
                case .question: 8
                case .exercise: 12
                }
            let range = text.json(of: landmark.location.range)
            return JSONValue.members([
                "name": .string(landmark.name.isBlank ? "…" : landmark.name),
                "kind": .integer(kind),
                "range": range,
                "selectionRange": range,
            ])
        }
        return .array(symbols)
    }

    /// Explains the rules that have found something there.
    func hover(at position: JSONNode) -> JSONValue? {
        guard let offset = text.offset(of: position) else { return nil }
        let names = Set(diagnostics(touching: offset..<offset).map(\.rule))
        let pages = Rule.all.filter { names.contains($0.name) }.map { rule in
            "**\(rule.name)** (\(rule.standing))\n\n\(rule.summary)\n\n\(rule.reason)"
        }
        guard !pages.isEmpty else { return nil }
        let content = JSONValue.members([
            "kind": .string("markdown"), "value": .string(pages.joined(separator: "\n\n---\n\n")),
        ])
        return .members(["contents": content])
    }

    /// The fix of each fault in a range, and then all that `--fix` would do.
    func actions(in range: JSONNode) -> JSONValue? {
        guard let range = text.offsets(of: range) else { return nil }
        var actions = diagnostics(touching: range).compactMap(quickFix)
        if diagnostics.contains(where: { $0.fix?.safety == .safe }),
            let fixed = Fixer.fix(file, with: subject.settings, allowingUnsafe: false)
        {
            let edit = replacingAll(with: String(decoding: fixed.text, as: UTF8.self))
            actions.append(action("Mend all that is safe to mend", kind: "source.fixAll", [edit]))
        }
        return .array(actions)
    }

    private func quickFix(for diagnostic: Diagnostic) -> JSONValue? {
        guard let fix = diagnostic.fix, !fix.edits.isEmpty else { return nil }
        let start = text.contentStart
        let edits = fix.edits.map {
            text.edit($0.range.lowerBound + start..<$0.range.upperBound + start, to: $0.text)
        }
        let verb = fix.safety == .safe ? "Mend" : "Mend, and check the result"
        return action("\(verb): \(diagnostic.message)", kind: "quickfix", edits)
    }

    private func action(_ title: String, kind: String, _ edits: [JSONValue]) -> JSONValue {
        .members([
            "title": .string(title),
            "kind": .string(kind),
            "edit": .members(["changes": .object([.init(document.uri, .array(edits))])]),
        ])
    }

    private func replacingAll(with new: String) -> JSONValue {
        text.edit(text.contentStart..<text.bytes.count, to: new)
    }

    private func diagnostics(touching range: Range<Int>) -> [Diagnostic] {
        diagnostics.filter { diagnostic in
            let own = text.offsets(of: diagnostic.location.range)
            return own.lowerBound <= range.upperBound && range.lowerBound <= own.upperBound
        }
    }
}
