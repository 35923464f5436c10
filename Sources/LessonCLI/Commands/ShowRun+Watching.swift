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

        let watched = WatchedLessons(inputs, of: selection)
        var preview = LivePreview(watching: watched.paths, width: arguments.number(.width)) {
            watched.reload()
            return content(named: name, files: watched.shown, faults: faults(in: watched.inputs))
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
            firstFault: faults.first.map { fault in
                let file = fault.path == name ? "" : fault.path.fileName + ":"
                return "\(file)\(fault.line): \(fault.message)"
            },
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
