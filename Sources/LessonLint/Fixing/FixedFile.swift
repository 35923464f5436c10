import LessonSyntax
import LessonWorkspace

/// A file before and after its fixes.
package struct FixedFile: Sendable {
    package let path: String
    /// The new text, as UTF-8.
    package let newText: [UInt8]
    /// How many faults went.
    package let faultsFixed: Int
    private let source: SourceText

    /// The text as it was, as UTF-8.
    package var oldText: [UInt8] { source.bytes }
    /// Whether the file's bytes are its text's, as a patch needs them to be.
    package var isUTF8: Bool { source.encoding == .utf8 }
    /// The new text in the file's own encoding.
    package var bytesToSave: [UInt8] { source.encode(newText) }

    /// `nil` if nothing changes.
    init?(_ subject: Checker.Subject, allowingUnsafe: Bool) {
        let file = LoadedFile(subject.input)
        guard !file.isUnrelated,
            let result = Fixer.fix(file, with: subject.settings, allowingUnsafe: allowingUnsafe)
        else { return nil }
        path = subject.input.path
        newText = result.text
        faultsFixed = result.fixed
        source = file.written
    }
}
