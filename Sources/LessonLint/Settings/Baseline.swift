import LessonModel
import LessonPlatform
import LessonShape
import LessonSyntax
import LessonWorkspace

/// Faults that a team lets stand, so that only new ones fail a check.
struct Baseline {
    /// The file's content.
    private struct Stored: Decodable {
        let faults: [KnownFault]
    }

    /// Excuses one fault.
    private struct KnownFault: Decodable {
        /// From the baseline's own folder, so that it works from anywhere and in any checkout.
        let path: String
        let rule: String
        let fingerprint: String
        let anchor: String

        var json: JSONValue {
            .members([
                "path": .string(path),
                "rule": .string(rule),
                "fingerprint": .string(fingerprint),
                "anchor": .string(anchor),
            ])
        }
    }

    private static let shape: ObjectShape = {
        typealias Field = ObjectShape.Field
        let keys = ["path", "rule", "fingerprint", "anchor"]
        let fault = ObjectShape(name: "fault", fields: keys.map { Field($0, .text, .required, "") })
        return ObjectShape(
            name: "baseline",
            fields: [
                Field("version", .integerAmong([1]), .required, "This release reads version 1."),
                Field("faults", .list(.object(fault)), .required, "`--write-baseline` writes it."),
            ])
    }()

    /// The steps of the absolute path of the baseline's folder.
    private let folder: [String]
    private var faultsByPath: [String: [KnownFault]] = [:]

    init(emptyAt path: String, in fileTree: FileTree) {
        folder = fileTree.absolutePath(of: path.parentPath).pathComponents
    }

    init(path: String, in fileTree: FileTree) throws(SettingsFile.Invalid) {
        self.init(emptyAt: path, in: fileTree)
        let file = LoadedFile(fileTree.input(at: path), as: Self.shape)
        let errors = Checker().check(file).filter { $0.severity == .error }
        guard errors.isEmpty, let stored: Stored = file.document.root?.decoded() else {
            throw SettingsFile.Invalid(path: path, diagnostics: errors)
        }
        faultsByPath = Dictionary(grouping: stored.faults, by: \.path)
    }

    /// The file's text, with a line for each fault so that it merges well.
    var text: String {
        let lines = faultsByPath.sorted { $0.key < $1.key }
            .flatMap(\.value)
            .map { "\n    " + $0.json.compact }
        return """
            {
              "version": 1,
              "faults": [\(lines.joined(separator: ","))
              ]
            }

            """
    }

    /// Replaces what is recorded for one file. Other files stay, and so do the faults of
    /// `idleRules` that were not found, since a run may cover only part of a site and part of the
    /// rules.
    mutating func record(_ diagnostics: [Diagnostic], of input: Input, idleRules: Set<String>) {
        let path = relativePath(of: input)
        let found = diagnostics.filter { $0.severity > .note }.map {
            KnownFault(path: path, rule: $0.rule, fingerprint: $0.fingerprint, anchor: $0.anchor)
        }
        let fingerprints = Set(found.map(\.fingerprint))
        let kept = faultsByPath[path, default: []].filter {
            idleRules.contains($0.rule) && !fingerprints.contains($0.fingerprint)
        }
        faultsByPath[path] = found + kept
    }

    /// Drops the entries of files that are gone from the folders that a run has searched.
    mutating func forgetMissingFiles(under searched: [String], in fileTree: FileTree) {
        let roots = searched.map { fileTree.absolutePath(of: $0).pathComponents }
        faultsByPath = faultsByPath.filter { path, _ in
            let absolute = fileTree.absolutePath(of: "/" + (folder + [path]).joined(separator: "/"))
            let wasSearched = roots.contains { absolute.pathComponents.starts(with: $0) }
            return !wasSearched || !fileTree.lacks(absolute)
        }
    }

    /// The faults that are new. Each known one excuses one, by preference in its own question.
    func removingKnown(from diagnostics: [Diagnostic], of input: Input) -> [Diagnostic] {
        let known = faultsByPath[relativePath(of: input), default: []]
        // By fingerprint, how many known faults are left at each anchor.
        var unused: [String: [String: Int]] = [:]
        for fault in known {
            unused[fault.fingerprint, default: [:]][fault.anchor, default: 0] += 1
        }

        var unmatched: [Diagnostic] = []
        for diagnostic in diagnostics {
            if unused[diagnostic.fingerprint]?[diagnostic.anchor] ?? 0 > 0 {
                unused[diagnostic.fingerprint]?[diagnostic.anchor]? -= 1
            } else {
                unmatched.append(diagnostic)
            }
        }
        let leftOver = unused.mapValues { $0.filter { _, count in count > 0 } }
        guard unmatched.contains(where: { leftOver[$0.fingerprint]?.isEmpty == false }) else {
            return unmatched
        }

        // What is left may belong to a question that was reworded. But where the question is still
        // there, its fault has been mended, and excuses no other.
        let questions = LintFile(LoadedFile(input)).questions
        let presentAnchors = Set(questions.map { Place.value($0.node).anchor })
        var spare = leftOver.mapValues { counts in
            counts.filter { !presentAnchors.contains($0.key) }.values.reduce(0, +)
        }
        return unmatched.filter { diagnostic in
            guard spare[diagnostic.fingerprint, default: 0] > 0 else { return true }
            spare[diagnostic.fingerprint]? -= 1
            return false
        }
    }

    private func relativePath(of input: Input) -> String {
        let steps = input.absolutePath.pathComponents
        let shared = zip(folder, steps).prefix { $0 == $1 }.count
        let stepsUp = Array(repeating: "..", count: folder.count - shared)
        return (stepsUp + steps[shared...]).joined(separator: "/")
    }
}
