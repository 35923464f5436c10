/// Something that LessonKit says to a learner, before it is put into a language.
///
/// Each language switches over every case, so a new phrase does not compile until all have it.
package enum Phrase: Sendable, Equatable {
    /// Text that is the same in every language, such as a title.
    case verbatim(String)
    /// A heading such as "Exercise", and the title after it unless that is empty.
    indirect case titled(Phrase, String)

    // MARK: The parts of a lesson and of a course

    case contents
    case figure
    case takeaways
    case furtherReading
    case quiz
    case exercise
    /// One of the small steps before the quiz, or all of them.
    case practice
    case section
    case glossary
    /// The test at the end of a course.
    case final
    /// The test at the end of the section with this title.
    case checkpoint(String)
    case checkpointHeading
    case readingTime(minutes: Int)
    /// A block of a lesson's body, by its number.
    case example(Int)
    /// Before the output that a block claims.
    case prints
    case meantToFail

    // MARK: The titles of callouts

    case tip
    case note
    case commonMistake
    case why

    // MARK: The parts of a question and of an exercise

    /// The word "Question" by itself.
    case questionHeading
    /// The word "Answer" by itself.
    case answerHeading
    case question(Int, of: Int)
    case steps
    case options
    case bug
    case blanks
    case starter
    case solution
    case checks
    case tests
    case hints
    case explanation
    case pairs
    case number
    case sample
    case partners
    case yourAnswer
    case rightAnswer
    case answers
    /// What stands between two answers that are both accepted.
    case or
    case rightOrder
    case oneRightOrder
    case bugLines([Int])
    /// The answer cannot be shown, because the lesson's key is faulty.
    case noKey

    // MARK: Asking

    /// The words that can be typed at any prompt.
    case commands
    case nothingToAsk
    case pickOne(of: Int)
    case pickSeveral(of: Int)
    case markSeveral
    /// How to put this many items in order.
    case arrange(Int)
    case findLines(among: Int, isSeveral: Bool)
    case pickLetter(from: String, to: String)
    case pickLetters
    case typeText
    case typeOutput
    case typeNumber
    case twoNumbers(String, String)
    case answerFreely
    case givePartners
    case pickFromList
    case caseMatters
    case fillBlanks
    case blank(Int, of: Int)
    /// An exercise that is only tried and compared with its solution.
    case study
    case nowMendIt
    case numberedHint(Int, of: Int)
    case noMoreHints
    case wrongCase
    case faultyItem

    // MARK: Feedback and scores

    case right
    case wrong
    /// The share of a point, as it is to be shown.
    case partlyRight(String)
    case notMarked
    case skipped
    case nothingScored
    case score(points: String, total: Int, percent: Int)
    /// The learner has reached the pass mark.
    case passed
    case passMark(percent: Int)
    /// Heads the items that cost a quiz its pass.
    case toReread

    // MARK: Grading code

    case warming
    /// The path of the file that the learner is to edit.
    case workIn(String, isNew: Bool)
    case howToGrade
    case gradedOnSave
    case typeAPath
    case editWith(String)
    case lineTooLong(bytes: Int)
    case lineIsGarbled
    case noEditor
    case editorDidNotStart(String)
    case noSuchFile(String)
    case grading
    case cannotGrade
    case printed
    case notGradedYet
    case gradingChecks(Int, of: Int)
    case endlessLoop
    case fileWasReset(keptAt: String?)
    case fileWasMadeAgain
    case yourCode
    /// The words that can be typed where code is asked for.
    case codeCommands(isPractice: Bool)
    case error
    case warning
    case fixIt
    case tables
    case dataFiles(String)
    case codeUnderTest
    case fixItInLine(Int)
    case taughtIn(String)
    case running
    case ran
    case printedNothing
    case cannotRun
    case noSuchExample
    case runsOnSave
    case howToRun

    // MARK: The verdict on code

    case codePassed
    case codeFailed
    case crashed
    case ranOutOfTime
    case ranOutOfMemory
    case wroteTooMuch
    case doesNotCompile
    case notGraded
    case checksPassed(Int, of: Int)
    case checkPoints(String, of: String)
    case called
    case expectedValue
    case actualValue
    case skippedTests

    // MARK: Taking a course

    case lessons
    case progress
    case review
    case weakSpots
    case allDone
    case done(Int, of: Int)
    case questions(Int)
    /// The pass mark is a percentage.
    case testAhead(questions: Int, passMark: Int)
    /// How many questions are due for review.
    case due(Int)
    case nothingDue
    case nextDue(inMinutes: Int)
    case missed(Int, of: Int)
    case pickFromMenu(suggested: Int)
    case howToGoOn
    case readingCommands(canRun: Bool)
    case openExercises(Int)
    case filesAreIn(String)
    case limitReached(Int)
    case searchHeading
    case nothingFound(String)
    case keysHeading
    case cannotOpen(String)

    // MARK: The progress log

    case cannotSave(String)
    case logIsUnreadable(String)
    case logIsDamaged(String)
    case logIsNewer(String)
    case confirmReset
    case nothingChanged
    case wasReset(keptAt: String)
    /// How many entries another log added.
    case merged(Int)

    // MARK: Choosing a language and a direction

    case language
    /// The language's row in the menu of languages: its name in English and in itself.
    case languageName
    /// Asks which of several renderings of `readableLineSample` the terminal shows properly.
    case readableLineQuestion
    case readableLineAdvice
    case readableLinePrompt
    /// A line that, in a right-to-left language, mixes both directions.
    case readableLineSample

    // MARK: What keys do, in as few letters as will fit a narrow screen

    case next
    case back
    case quit
    case skip
    case hint
    case open
    case choose
    case answer
    case mark
    case move
    case pickUp
    case putDown
    case scroll
    case pick
    case nextRow
    case nextBlank
    case edit
    case gradeNow
    case run
    case play
    case nextExample
    case previousExample
    case search
    case nextMatch
    case reset
    case task
    case reread
    case list
    case keys
    case topAndBottom
}

extension Phrase {
    /// The phrase as `language` says it.
    package subscript(language: Language) -> String { language.definition.text(of: self) }

    /// The heading of one hint among several. A case cannot share its name with the key `hint`.
    package static func hint(_ number: Int, of count: Int) -> Phrase {
        .numberedHint(number, of: count)
    }
}
