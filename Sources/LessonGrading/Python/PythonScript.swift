import LessonModel
import LessonPlatform
import LessonSyntax

/// A learner's files, of which one is run.
struct PythonScript {
    static let name: String = "exercise.py"

    /// The script under `name`, and then the modules and packages beside it.
    let files: [(name: String, bytes: [UInt8])]
    let text: String
    /// What the learner calls the script, if there are several files.
    let ownName: String?
    let usesAsyncio: Bool

    /// `nil` if there is no telling which file to run.
    init?(_ submitted: [Submission.File], for checks: [Check]) {
        let texts = submitted.map { SourceText(decoding: $0.bytes).string }
        guard let main = Self.indexOfMain(among: submitted.map(\.name), texts: texts, for: checks)
        else { return nil }
        text = texts[main]
        usesAsyncio = (texts + checks.compactMap(\.test)).contains { $0.includes("asyncio") }
        ownName = submitted.count > 1 ? submitted[main].name : nil
        let folder = Self.steps(of: submitted[main].name).dropLast()
        let modules = submitted.indices.filter { $0 != main }.compactMap {
            index -> (String, [UInt8])? in
            let steps = Self.steps(of: submitted[index].name)
            let place = steps.starts(with: folder) ? steps.dropFirst(folder.count) : steps.suffix(1)
            return place.isEmpty ? nil : (place.joined(separator: "/"), Array(texts[index].utf8))
        }
        files = [(Self.name, Array(text.utf8))] + modules
    }

    /// A name is the learner's, so no step of it may lead out of the folder.
    private static func steps(of name: String) -> [Substring] {
        name.split(separator: "/").filter { !$0.hasPrefix(".") }
    }

    private static func indexOfMain(among names: [String], texts: [String], for checks: [Check])
        -> Int?
    {
        guard names.count > 1 else { return names.indices.first }
        let unimported = names.indices.filter { index in
            let module = names[index].fileStem
            let spellings = ["import \(module)", "from \(module) ", ".\(module) import"]
            return module != "__init__"
                && !texts.contains { spellings.contains(where: $0.includes) }
        }
        let named = names.firstIndex { ["main.py", name].contains($0.fileName) }
        let usual = named ?? (unimported.count == 1 ? unimported[0] : nil)

        // The checks need their names, which a file that only tries the answer out does not have.
        let words = Set(checks.compactMap(\.test).flatMap(Self.words))
        func definitions(in text: String) -> Int {
            let lines = "\n" + text
            return words.count { word in
                ["\ndef \(word)(", "\nclass \(word)", "\n\(word) ="].contains(where: lines.includes)
            }
        }
        let counts = texts.map(definitions)
        let importsNames = usual.map { imports(words, in: texts[$0]) } ?? false
        guard let most = counts.max(), most > 0, usual.map({ counts[$0] }) ?? 0 == 0, !importsNames,
            checks.allSatisfy({ $0.test != nil })
        else { return usual }
        // Of `answer.py` and `answer (old).py`, the first is meant.
        return counts.indices.filter { counts[$0] == most }.min {
            names[$0].count < names[$1].count
        }
    }

    private static func words(in code: String) -> [Substring] {
        code.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
    }

    /// Whether a `from … import …` may bind one of the names.
    private static func imports(_ names: Set<Substring>, in text: String) -> Bool {
        text.lines.filter { $0.hasPrefix("from ") }.contains { line in
            // A list in brackets may go on over several lines.
            if line.includes("*") || line.includes("(") { return true }
            // Of `a as b`, the last word is what is bound.
            let bound = line.split(separator: ",").compactMap { words(in: String($0)).last }
            return !names.isDisjoint(with: bound)
        }
    }
}
