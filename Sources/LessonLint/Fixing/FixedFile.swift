import LessonSyntax
import LessonWorkspace

/// A file before and after its fixes.
package struct FixedFile: Sendable {
    package let path: String
    /// The new text, as UTF-8.
    private let newText: [UInt8]
    /// How many faults went.
    package let faultsFixed: Int
    private let source: SourceText

    /// The file before and after, as UTF-8, with its byte order mark if it is in that.
    package var versions: (old: [UInt8], new: [UInt8]) {
        isUTF8 ? (source.encode(source.bytes), bytesToSave) : (source.bytes, newText)
    }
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
