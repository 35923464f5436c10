/// What the grader says of a learner's code, before it is put into a language.
///
/// What the compiler and the program say themselves is passed on as it is.
package enum Remark: Sendable, Equatable {
    // MARK: How a program stopped

    case crashed(cause: String)
    case badAccess
    case signalled(String)
    case exited(status: Int32)
    case endedWith(status: Int32)
    case computedTooLong(seconds: String)
    case waitedTooLong(seconds: String)
    case usedTooMuchMemory(megabytes: Int)
    case startedTooManyThreads(Int)
    case printedTooMuch(megabytes: Int)
    case reportedTooMuch(megabytes: Int)
    case wroteTooLargeAFile(megabytes: Int)
    case wroteTooManyFiles(megabytes: Int)
    /// An example needs a name to which an earlier one should have given a value.
    case earlierExampleStops(String)
    case atLine(Int, file: String?, String)

    // MARK: Checks

    case hiddenCheck
    case cancelledCheck
    case skippedForThisCode
    case stoppedEarly
    case notRun
    case setupReturned
    /// The error is written as `throws Name.case`.
    case setupThrew(String)
    case withInput(String)
    case withArguments(String)
    case outputDiffers(line: Int)
    case nothingPrinted
    case emptyLine
    case andMore(Int)

    // MARK: The learner's file

    case noCode
    case isNotTrue(String)
    case noMainFile
    case rightRows
    case columnsDiffer(given: Int, wanted: Int)
    case rowsDiffer(given: Int, wanted: Int)
    case columnOrderDiffers
    case orderDiffers(row: Int)
    case valuesDiffer(row: Int)
    case cellDiffers(row: Int, column: String, given: String, wanted: String)
    case yourRows
    case expectedRows
    case fileTooLarge(megabytes: Int)
    case topLevelStopped(String)
    case topLevelLeftOut
    case reliesOnHashOrder(ofDictionaries: Bool)
    case machineAllowsLess(String)
    case notUTF8
    case usedBeforeItsLine(String, line: Int)
    case neverClosed(bracket: String)
    case testsAreNotRun
    case onlyOnApple
    case compilingTookTooLong
    case compilingTookTooMuch
    case compilerGaveUp
    case cannotBeBuilt(String)

    // MARK: Code that does not fit its checks

    case redefinesComparison
    case nameIsNeeded(String)
    case macroIsNeeded(String)
    case helperHasName(String)
    case otherDeclaration
    case lacksWhatIsHidden
    case doesNotFit(String)
    case checkSays(String)
    case otherLabels(called: String, declared: String)
    case calledWithoutLabel(String)
    case calledWithLabel(String)
    /// `detail` is empty, or a space and the compiler's words in brackets.
    case cannotSee(String, detail: String)
    case notDeclared(String, detail: String)
    case mayBeMisspelt(String)
}

extension Remark {
    package subscript(language: Language) -> String { language.definition.text(of: self) }
}
