import LessonModel
import LessonSyntax
import LessonWorkspace

extension Facets {
    /// A block of code in HTML, or a value of an exercise that is all code.
    struct Code {
        /// The value that holds it. One that holds HTML may hold several blocks.
        let node: JSONNode
        /// The block, if the value is HTML.
        let element: CodeElement?
        let language: CodeLanguage

        var text: String { element?.code ?? node.string ?? "" }

        var digest: UInt64 {
            guard language == .python else {
                return element?.digest(language: language)
                    ?? CodeToken.digest(of: text, language: language)
            }
            let tokens = tokensWithoutComments
            let depths = pythonLines(among: tokens).map { String($0.depth) }
            return StableHash(of: tokens.map(\.text) + depths).value
        }

        /// Where these bytes of `text` are in the file.
        func place(_ range: Range<Int>) -> Place {
            guard let element else { return .inside(node, range) }
            let start = element.sourceOffset(ofCode: range.lowerBound)
            let end = element.sourceOffset(ofCode: range.upperBound)
            return .inside(node, start..<end)
        }
    }
}

extension Facets.Code {
    /// The keys of an exercise that hold code, or files of code by name.
    private static let exerciseKeys: [String] = [
        "code", "template", "starter", "solution", "tests",
    ]

    private static let checkKeys: [String] = [
        "setup", "call", "returns", "test", "stdin", "stdout",
    ]

    static func all(in file: LintFile) -> [Self] {
        var code: [Self] = []
        for markup in file.richMarkup {
            for element in markup.html.codeElements {
                guard let language = element.languageOfCode else { continue }
                code.append(Self(node: markup.node, element: element, language: language))
            }
        }
        for (exercise, node) in file.exercises {
            code += all(inExercise: node, of: exercise.kind)
        }
        for located in file.questions where located.question.kind != nil {
            guard let exercise = Item(located.question).asExercise else { continue }
            code += all(inExercise: located.node, of: exercise.kind)
        }
        return code
    }

    private static func all(inExercise exercise: JSONNode, of kind: Exercise.Kind) -> [Self] {
        let usualLanguage = kind == .web ? "js" : kind.rawValue
        let stated = exercise["language"].string.flatMap { $0.isEmpty ? nil : $0 }
        let language = CodeLanguage(named: stated ?? usualLanguage)
        guard !language.isTranslated else { return [] }
        var code: [Self] = []
        func add(_ node: JSONNode, in language: CodeLanguage) {
            guard node.kind == .string else { return }
            code.append(Self(node: node, element: nil, language: language))
        }
        for key in exerciseKeys {
            let value = exercise[key]
            if value.kind == .object {
                // A web exercise's files are named after their languages.
                for file in value.values {
                    let own = CodeLanguage(named: file.key.string ?? "")
                    add(file, in: kind == .web ? own : language)
                }
            } else {
                add(value, in: language)
            }
        }
        for check in exercise["checks"].values {
            for key in checkKeys { add(check[key], in: language) }
        }
        return code
    }
}

extension CodeElement {
    /// `nil` if it names no language, or one that is translated.
    var languageOfCode: CodeLanguage? {
        let named = CodeLanguage(named: language ?? "")
        return named.isTranslated ? nil : named
    }
}

extension CodeLanguage {
    /// Whether what is written in it is mostly words.
    var isTranslated: Bool { [.text, .markdown, .diagram].contains(self) }
}
