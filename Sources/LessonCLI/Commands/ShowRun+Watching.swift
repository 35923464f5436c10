import LessonLint
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

// `show --watch`.
extension ShowRun {
    func showOnEachSave() throws(CommandFailure) -> ExitStatus {
        console.warn(ofIdle: [.checkpoint, .final], in: arguments, "with --watch")
        let inputs = try selection.files()
        guard let name = arguments.operands.first,
            inputs.allSatisfy({ Files.kind(of: $0.path) == .file })
        else { throw CommandFailure("--watch needs a file or a folder") }

        // The last version that could be read, so that a half-written one does not blank the page.
        var shown = [LoadedFile?](repeating: nil, count: inputs.count)
        var preview = LivePreview(watching: inputs.map(\.path), width: arguments.number(.width)) {
            for (index, input) in inputs.enumerated() {
                let file = LoadedFile(input)
                if file.isWorthShowing { shown[index] = file }
            }
            return content(named: name, files: shown.compactMap { $0 }, faults: faults(in: inputs))
        }
        preview.run(on: console.output)
        return .fine
    }

    private func content(
        named name: String, files: [LoadedFile], faults: [Diagnostic]
    ) -> LivePreview.Content {
        let tally = faults.isEmpty ? "no faults" : faults.count.counting("fault")
        return LivePreview.Content(
            summary: "\(name): \(tally)",
            firstFault: faults.first.map { "\($0.line): \($0.message)" },
            faults: faults.map(\.lines),
            preview: { width in files.map { lines(of: $0, width: width) }.spaced })
    }

    private func faults(in inputs: [Input]) -> [Diagnostic] {
        do {
            return try Workspace(inputs: inputs).check().diagnostics
        } catch {
            return error.diagnostics
        }
    }
}

extension LoadedFile {
    /// A draft with a fault is still mostly there, unless the editor has only just emptied it.
    fileprivate var isWorthShowing: Bool {
        draft.map { !$0.source.bytes.isEmpty } ?? isUsable
    }
}
