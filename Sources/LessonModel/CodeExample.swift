import LessonSyntax

/// A block of code in a lesson's body, and what the lesson claims of it.
package struct CodeExample: Sendable {
    /// From 1, among all the body's blocks.
    package let number: Int
    /// Where its `pre` starts in the body.
    package let offset: Int
    package let claimedOutput: String?
    package let claim: CodeElement.Claim?
    /// `nil` for a block that we cannot run.
    package let language: GradedLanguage?
    /// Only kept for Python and SQL, whose blocks each stand alone.
    package let code: String

    package var isMeantToFail: Bool { claim == .error }
    package var canRun: Bool { language != nil }

    package static func all(in body: HTMLDocument) -> [CodeExample] {
        zip(1..., body.codeElements).map { number, element in
            let claim = element[attribute: "data-check"].flatMap(CodeElement.Claim.init)
            let output = element[attribute: "data-output"]
            // A block that names no language is Swift if it makes a claim.
            let language = element.language ?? (claim != nil || output != nil ? "swift" : nil)
            let marked = element[attribute: "data-run"].flatMap(GradedLanguage.init(rawValue:))
            let runner = language == "swift" ? .swift : marked
            return CodeExample(
                number: number, offset: element.offset, claimedOutput: output,
                claim: claim, language: runner,
                code: runner == .swift ? "" : element.code)
        }
    }
}
