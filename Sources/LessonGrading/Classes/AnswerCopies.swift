import LessonModel
import LessonSyntax

/// Tells whether a file that is left out may be the answer, and one that is kept a starter or a
/// backup.
struct AnswerCopies {
    /// By what the checks may use, the names of the files that declare it, if there are several.
    private var holders: [String: [String]] = [:]

    init(among files: [Submission.File], for assignment: Assignment) {
        guard files.count > 1 else { return }
        let used = SwiftText.words(in: assignment.codeOfChecks)
        for file in files {
            for name in SwiftText(of: file).offers(among: used) {
                holders[name, default: []].append(file.name)
            }
        }
        holders = holders.filter { $0.value.count > 1 }
    }

    /// Why the other files cannot be left out, if they cannot.
    func doubt(aboutKeeping files: [Submission.File]) -> String? {
        let kept = Set(files.map(\.name))
        let split = holders.filter { _, names in
            names.contains(where: kept.contains) && !names.allSatisfy(kept.contains)
        }
        return split.min { $0.key < $1.key }.map { name, files in
            "each of these declares \(name.quoted) and may be the answer, so all are built: "
                + files.listing
        }
    }
}

extension SwiftText {
    /// Which of these it declares for other files. What an extension adds is named `Type.member`.
    fileprivate func offers(among names: Set<String>) -> Set<String> {
        // A brace that is left open hides the top level of all that follows.
        let isBalanced = tokens.indices.map(nesting).reduce(0, +) == 0
        let own = isBalanced ? topLevelItems.flatMap(\.names) : declared(at: Array(tokens.indices))
        let members = types.filter { self[$0.keyword] == "extension" }.flatMap { type in
            let added = declared(at: outermost(in: type.body)).filter(names.contains)
            return added.map { "\(type.name).\($0)" }
        }
        return names.intersection(own).union(members)
    }

    private func declared(at places: [Int]) -> [String] {
        places.filter { SwiftSubmission.declarationKeywords.contains(self[$0]) }.map {
            self[$0 + 1]
        }
    }
}
