import LessonSyntax

/// A block of code in a lesson's body, and what the lesson claims of it.
package struct CodeExample: Sendable {
    /// From 1, among all the body's blocks.
    package let number: Int
    /// Where its `pre` starts in the body.
    package let offset: Int
    package let claimedOutput: String?
    package let isMeantToFail: Bool
    /// Whether it is in a language that we can run.
    package let canRun: Bool

    package static func all(in body: HTMLDocument) -> [CodeExample] {
        zip(1..., body.codeElements).map { number, element in
            let claim = element[attribute: "data-check"].flatMap(CodeElement.Claim.init)
            let output = element[attribute: "data-output"]
            // A block that names no language is Swift if it makes a claim.
            let language = element.language ?? (claim != nil || output != nil ? "swift" : nil)
            return CodeExample(
                number: number, offset: element.offset, claimedOutput: output,
                isMeantToFail: claim == .error, canRun: language == "swift")
        }
    }
}
