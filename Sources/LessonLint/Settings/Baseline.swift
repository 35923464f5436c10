import LessonLoading
import LessonPlatform
import LessonSyntax

/// Faults that a team lets stand, so that only new ones fail a check.
package struct Baseline {
    private struct Entry {
        let rule: String
        let fingerprint: String
        let anchor: String
    }

    private let folder: [String]
    /// By the path from the baseline's own folder, so that it works from anywhere and in any checkout.
    private var entries: [String: [Entry]] = [:]

    private static let shape: ObjectShape = {
        let fields: [ObjectShape.Field] = ["path", "rule", "fingerprint", "anchor"].map {
            .init($0, .text, .required, "")
        }
        return ObjectShape(
            name: "baseline",
            fields: [
                .init("version", .integerAmong([1]), .required, "This release reads version 1."),
                .init(
                    "faults", .list(.object(ObjectShape(name: "fault", fields: fields))), .required,
                    "`--write-baseline` writes it."),
            ])
    }()

    package init(emptyAt path: String) { folder = (Files.resolve(path.parentPath) ?? path.parentPath).pathComponents }

    package init(path: String) throws(SettingsFile.Invalid) {
        self.init(emptyAt: path)
        let file: LoadedFile = LoadedFile(Input(path: path), as: Self.shape)
        let faults: [Diagnostic] = Checker().check(file).filter { $0.severity == .error }
        guard faults.isEmpty else { throw SettingsFile.Invalid(diagnostics: faults) }
        for fault in file.document.root?["faults"].values ?? [] {
            let fields: [String] = ["path", "rule", "fingerprint", "anchor"].map { fault[$0].string ?? "" }
            entries[fields[0], default: []].append(Entry(rule: fields[1], fingerprint: fields[2], anchor: fields[3]))
        }
    }

    /// Replaces what is recorded for one file. Other files' entries stay, since a run may cover only part of a site.
    package mutating func record(_ diagnostics: [Diagnostic], of input: Input) {
        entries[key(of: input)] = diagnostics.filter { $0.severity > .note }.map {
            Entry(rule: $0.rule, fingerprint: $0.fingerprint, anchor: $0.anchor)
        }
    }

    /// The faults that are new. Each entry excuses one fault, and by preference the one in its own question.
    package func removingKnown(from diagnostics: [Diagnostic], of input: Input) -> [Diagnostic] {
        var unused: [String: [String]] = Dictionary(grouping: entries[key(of: input)] ?? [], by: \.fingerprint)
            .mapValues { $0.map(\.anchor) }
        let elsewhere: [Diagnostic] = diagnostics.filter { diagnostic in
            guard let index = unused[diagnostic.fingerprint]?.lastIndex(of: diagnostic.anchor) else { return true }
            unused[diagnostic.fingerprint]?.remove(at: index)
            return false
        }
        guard elsewhere.contains(where: { unused[$0.fingerprint]?.isEmpty == false }) else { return elsewhere }
        // An entry whose question is still there was that question's, and has been mended.
        let present: Set<String> = Set(LintFile(LoadedFile(input)).questions.map { Place.value($0.node).anchor })
        unused = unused.mapValues { $0.filter { !present.contains($0) } }
        return elsewhere.filter { unused[$0.fingerprint]?.popLast() == nil }
    }

    package var text: String {
        let faults: [String] = entries.sorted { $0.key < $1.key }.flatMap { path, entries in
            entries.map {
                "\n    "
                    + JSONValue.members([
                        "path": .string(path), "rule": .string($0.rule), "fingerprint": .string($0.fingerprint),
                        "anchor": .string($0.anchor),
                    ]).compact
            }
        }
        return "{\n  \"version\": 1,\n  \"faults\": [\(faults.joined(separator: ","))\n  ]\n}\n"
    }

    private func key(of input: Input) -> String {
        let path: [String] = input.absolutePath.pathComponents
        let common: Int = zip(folder, path).prefix { $0 == $1 }.count
        return (Array(repeating: "..", count: folder.count - common) + path[common...]).joined(separator: "/")
    }
}
