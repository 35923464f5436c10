/// All that LessonKit says and understands in English.
struct English: LanguageDefinition {
    var isRightToLeft: Bool { false }
    var wordsPerMinute: Int { 210 }

    /// QWERTY, without B and Z, on which not every layout has a letter.
    var keyboard: String { "qwertyuiopasdfghjklxcvnm" }

    var tellingLetters: ClosedRange<Unicode.Scalar>? { nil }

    var words: Words {
        let ordinals: [WordPattern] = [
            "first", "second", "third", "fourth", "last", "previous", "next",
        ]
        return Words(
            hint: ["hint"],
            skip: ["skip"],
            quit: ["quit"],
            back: ["back"],
            edit: ["edit"],
            solution: ["solution"],
            reset: ["reset"],
            reread: ["reread"],
            list: ["list"],
            run: ["run"],
            play: ["play"],
            search: ["search"],
            yes: ["yes", "y"],
            optionAlphabets: ["abcdefghijklmnopqrstuvwxyz"],
            correctMarkers: ["Correct."],
            summingPhrases: [
                "of the above", "all the above", "none the above", "all above", "of the previous",
                "of the mentioned",
                "none of these", "all of these", "neither of these",
                "both of these", "both above", "the first two", "the last two", "the first three",
            ],
            questionLabels: ["question"],
            errorMentions: [
                "error", "compile", "wrong", "mistake", "broken", "fail", "bug", "invalid",
                "reject", "refuse", "won't", "won’t", "can't", "can’t", "cannot", "not allowed",
                "not valid", "isn't valid", "isn’t valid",
            ],
            bugPlacings: [
                "bug is", "mistake is", "fault is", "problem is", "is the bug", "has the bug",
            ],
            todoNouns: [" list", " app", " item", " comment", "-list", " marker"],
            lineNouns: ["line", "lines"],
            singularLineNouns: ["line"],
            lineDeterminers: ["the", "a", "each", "one", "this", "that", "same", "new"],
            lineJoiners: ["and", "or", "number"],
            numberPrefixes: [],
            joinedArticles: [],
            symptomMentions: ["compiler", "reported", "complain", "shows up", "appears"],
            outputMentions: ["of the output", "of output", "output line", "printed line"],
            optionReferences: [
                [.word(["option", "options"]), .label],
                [.word(["the"]), .word(ordinals), .word(["option"])],
                // "The first answer" and the like are as often a program's answer.
                [
                    .word(["the"]), .word(["second", "third", "fourth", "previous"]),
                    .word(["answer"]),
                ],
                [.word(["both", "neither"]), .letter, .word(["and", "nor"]), .label],
            ],
            optionClues: ["option", "options", "answer", "both", "neither"],
            optionLabels: ["A", "B", "C", "D", "E"],
            optionJoiners: ["and", "or", "nor", "only", "both", "neither", "either", "&"],
            optionFillers: [
                "option", "options", "answer", "answers", "choices", "are", "is", "correct", "true",
                "but", "not",
            ],
            commas: [","],
            sentenceEnds: [". ", "? ", ".\n", "?\n", ".\r", "?\r"],
            questionColumns: ["question", "questions", "q", "questiontext", "prompt", "stem"],
            answerColumns: [
                "answer", "correct", "correctanswer", "correctoption", "rightanswer", "answerkey",
                "key", "correctanswers", "correctoptions",
            ],
            explanationColumns: ["explanation", "why", "feedback"],
            optionColumnPrefixes: ["option", "choice", "answer", "opt"],
            optionListColumns: ["options", "choices", "answers"],
            whyColumnPrefixes: ["why", "whyoption", "feedback", "explanation"],
            distractorColumnPrefixes: [
                "wrong", "wronganswer", "incorrect", "incorrectanswer", "distractor",
            ],
            imageColumns: ["image", "img", "picture", "imageurl"],
            tagColumns: ["tags", "tag", "category", "categories", "topic"],
            keyJoiners: ["and"],
            nameColumns: ["full name", "student name", "name", "student"],
            givenNameColumns: ["first name", "given name", "forename", "first"],
            surnameColumns: ["last name", "surname", "family name", "last"],
            trueOptions: ["true", "yes"],
            falseOptions: ["false", "no"],
            yesAndNo: ["yes", "no"]
        )
    }

    func text(of phrase: Phrase) -> String {
        switch phrase {
        case .verbatim(let text): text
        case .titled(let heading, let title): text(of: heading, titled: title)

        // The parts of a lesson and of a course
        case .contents: "Contents"
        case .figure: "Figure"
        case .takeaways: "Takeaways"
        case .furtherReading: "Further reading"
        case .quiz: "Quiz"
        case .exercise: "Exercise"
        case .practice: "Practice"
        case .section: "Section"
        case .glossary: "Glossary"
        case .final: "Final"
        case .checkpoint(let section): "Checkpoint: \(section)"
        case .checkpointHeading: "Checkpoint"
        case .readingTime(let minutes): "\(minutes) min read"
        case .example(let number): "Example \(number)"
        case .prints: "It prints:"
        case .meantToFail: "This does not compile, on purpose."

        // The titles of callouts
        case .tip: "Tip"
        case .note: "Note"
        case .commonMistake: "Common mistake"
        case .why: "Why"

        // The parts of a question and of an exercise
        case .questionHeading: "Question"
        case .answerHeading: "Answer"
        case .question(let number, let count): "Question \(number) of \(count)"
        case .steps: "Steps"
        case .options: "Options"
        case .bug: "Bug"
        case .blanks: "Blanks"
        case .starter: "Starter"
        case .solution: "Solution"
        case .checks: "Checks"
        case .tests: "Tests"
        case .hints: "Hints"
        case .explanation: "Explanation"
        case .pairs: "Pairs"
        case .number: "Number"
        case .sample: "Sample answer"
        case .partners: "Partners"
        case .yourAnswer: "Your answer"
        case .rightAnswer: "The right answer"
        case .answers: "Answers"
        case .or: "or"
        case .rightOrder: "The right order"
        case .oneRightOrder: "One right order"
        case .bugLines(let lines): bugLines(lines.sorted().map(String.init))
        case .noKey: "The answer key is faulty."

        // Asking
        case .commands: "At any prompt you can type: hint, skip, quit"
        case .nothingToAsk: "This lesson has no questions and no exercise."
        case .pickOne(let count): "Type a number from 1 to \(count)."
        case .pickSeveral(let count):
            "Type the number of each right option (1 to \(count)), with spaces between."
        case .markSeveral: "Mark each one that applies."
        case .arrange(let count):
            "Type the numbers 1 to \(count) in the right order, each once, with spaces between."
        case .findLines(let count, isSeveral: true):
            "Type the numbers of the lines at fault (1 to \(count)), with spaces between."
        case .findLines(let count, isSeveral: false):
            "Type the number of the line at fault (1 to \(count))."
        case .pickLetter(let first, let last): "Type a letter from \(first) to \(last)."
        case .pickLetters: "Type the letter of each right option, with spaces between."
        case .typeText: "Type your answer."
        case .typeOutput: "Type what it prints, with a space for each line break."
        case .typeNumber: "Type a number, without a unit."
        case .twoNumbers(let one, let other):
            "That could mean \(one) or \(other). Type it in one of those ways."
        case .answerFreely: "Answer in your own words, on one line. This is not scored."
        case .givePartners: "For each in turn, type its partner's label or text."
        case .pickFromList: "Type the label or the text of one on the list."
        case .caseMatters: "Upper and lower case matter here."
        case .fillBlanks: "Type what belongs in each blank, one to a line."
        case .blank(let number, let count): "Blank \(number) of \(count)"
        case .study:
            "This exercise is not scored here. Try it yourself, then press Enter for the solution."
        case .nowMendIt: "Now fix the bug."
        case .numberedHint(let number, let count): "Hint \(number) of \(count)"
        case .noMoreHints: "No hint is left here."
        case .wrongCase: "Nearly. Upper and lower case matter in this language: try again."
        case .faultyItem:
            """
            Skipped: a fault in the lesson means that this cannot be scored. \
            It does not count against you.
            """

        // Feedback and scores
        case .right: "✓ Correct."
        case .wrong: "✗ Not quite."
        case .partlyRight(let share): "Partly right: \(share) of 1."
        case .notMarked: "Also right, and not marked:"
        case .skipped: "Skipped."
        case .nothingScored: "There was nothing to score."
        case .score(let points, let total, let percent):
            "Score: \(points) of \(total) (\(percent)%)."
        case .passed: "Passed."
        case .passMark(let percent): "The pass mark is \(percent)%."
        case .toReread: "What you missed, and what to read again"

        // Grading code
        case .warming: "Warming the compiler's cache. This takes some seconds, once."
        case .workIn(let file, isNew: true): "The code to start from is in \(file)"
        case .workIn(let file, isNew: false): "Your earlier work is still in \(file)"
        case .howToGrade:
            "Save it and press Enter to have it graded, or type the path of another file."
        case .gradedOnSave: "Edit it in any editor. It is graded each time you save."
        case .typeAPath: "Type the path of your file."
        case .editWith(let editor): "Type edit to open it in \(editor)."
        case .lineTooLong(let bytes):
            "That line is longer than the limit of \(bytes) bytes, and does not count."
        case .lineIsGarbled:
            "That line has an arrow key or a broken letter in it, and does not count. Type it again."
        case .noEditor:
            "No editor can be opened here. Set EDITOR, or edit the file in another window."
        case .editorDidNotStart(let command):
            "The editor did not start: \(command). Check VISUAL and EDITOR."
        case .noSuchFile(let path): "There is no file to read at \(path)"
        case .grading: "Grading…"
        case .cannotGrade: "Code cannot be graded here, so this does not count against you."
        case .printed: "Your code printed"
        case .notGradedYet: "Waiting for you to save the file."
        case .gradingChecks(let done, let count): "Grading… \(done) of \(count)"
        case .endlessLoop: "A check ran out of time. Is there an endless loop?"
        case .fileWasReset(keptAt: let path?):
            "The file is the starter again. Your version is in \(path)"
        case .fileWasReset(keptAt: nil): "The file is the starter already."
        case .fileWasMadeAgain: "The file was gone. It is back, with the starter."
        case .yourCode: "Your code"
        case .codeCommands(isPractice: false): "You can also type: reset, reread"
        case .codeCommands(isPractice: true): "You can also type: reset, reread, solution, list"
        case .error: "error"
        case .warning: "warning"
        case .fixIt: "The compiler suggests:"
        case .tables: "Tables"
        case .dataFiles(let names): "Files to read: \(names)"
        case .codeUnderTest: "The code under test"
        case .fixItInLine(let line): "For line \(line), the compiler suggests:"
        case .taughtIn(let place): "Taught in: \(place)"
        case .running: "Running…"
        case .ran: "ran to its end"
        case .printedNothing: "It printed nothing."
        case .cannotRun: "Code cannot be run here."
        case .noSuchExample: "There is no such example to run."
        case .runsOnSave: "Edit it in any editor. It runs each time you save."
        case .howToRun: "Save it and press Enter to run it again, or type: edit, reset, back"

        // The verdict on code
        case .codePassed: "passed"
        case .codeFailed: "failed"
        case .crashed: "crashed"
        case .ranOutOfTime: "ran out of time"
        case .ranOutOfMemory: "ran out of memory"
        case .wroteTooMuch: "wrote too much"
        case .doesNotCompile: "does not compile"
        case .notGraded: "not graded, through no fault of the code"
        case .checksPassed(let passed, let count): "\(passed) of \(counting(count, "check")) passed"
        case .checkPoints(let earned, let total): "points: \(earned) of \(total)"
        case .called: "Called"
        case .expectedValue: "Expected"
        case .actualValue: "Got"
        case .skippedTests: "Tests that did not run"

        // Taking a course
        case .lessons: "Lessons"
        case .progress: "Progress"
        case .review: "Review"
        case .weakSpots: "Weak spots"
        case .allDone: "You have finished it all. Well done!"
        case .done(let done, let count): "\(done) of \(count) done"
        case .questions(let count): counting(count, "question")
        case .testAhead(let count, let percent):
            "\(text(of: .questions(count))). \(text(of: .passMark(percent: percent)))"
        case .due(let count): "\(text(of: .questions(count))) due"
        case .nothingDue: "Nothing is due for review."
        case .nextDue(let minutes): "The next is due in \(length(of: Wait(minutes: minutes)))."
        case .missed(let misses, let count): "missed \(misses) of \(count)"
        case .pickFromMenu(let suggested):
            "Type a number, or press Enter for \(suggested). quit leaves."
        case .howToGoOn: "Press Enter to go on, or type: skip, back, quit"
        case .readingCommands(canRun: true): "You can also type: run 1, play 1, search WORDS"
        case .readingCommands(canRun: false): "You can also type: search WORDS"
        case .openExercises(let count): "\(counting(count, "exercise")) open"
        case .filesAreIn(let folder): "Your files are in \(folder)"
        case .limitReached(let limit):
            "You have reached your limit of \(limit) for today. --daily-limit changes it."
        case .searchHeading: "Search"
        case .nothingFound(let query): "Nothing was found for: \(query)"
        case .keysHeading: "Keys"
        case .cannotOpen(let path): "This file is damaged and cannot be opened: \(path)"

        // The progress log
        case .cannotSave(let cause): "Progress is not being saved (\(cause))."
        case .logIsUnreadable(let cause): "Earlier progress cannot be read (\(cause))."
        case .logIsDamaged(let place):
            "Part of the progress log is damaged. It is kept, and the rest is used (\(place))."
        case .logIsNewer(let place):
            """
            Part of the progress log is from a newer version. \
            It is kept, and the rest is used (\(place)).
            """
        case .confirmReset: "Start afresh in every course? Type yes:"
        case .nothingChanged: "Nothing was changed."
        case .wasReset(let path): "Progress is reset. The old log is in \(path)"
        case .merged(let count): "New entries: \(count)"

        // Choosing a language and a direction
        case .language: "Language"
        case .languageName: "English"
        case .readableLineQuestion: "Which line reads properly?"
        case .readableLineAdvice:
            "Its letters join, and it reads from right to left. Pick it and press Enter."
        case .readableLinePrompt: "Pick the line that reads properly."
        case .readableLineSample: "This line is sound: read the Swift lesson first, then answer."

        // What keys do
        case .next: "next"
        case .back: "back"
        case .quit: "quit"
        case .skip: "skip"
        case .hint: "hint"
        case .open: "open"
        case .choose: "choose"
        case .answer: "answer"
        case .mark: "mark"
        case .move: "move"
        case .pickUp: "pick up"
        case .putDown: "put down"
        case .scroll: "scroll"
        case .pick: "pick"
        case .nextRow: "next row"
        case .nextBlank: "next blank"
        case .edit: "edit"
        case .gradeNow: "grade"
        case .run: "run"
        case .play: "play"
        case .nextExample: "example"
        case .previousExample: "previous example"
        case .search: "search"
        case .nextMatch: "next match"
        case .reset: "reset"
        case .task: "task"
        case .reread: "lesson"
        case .list: "list"
        case .keys: "keys"
        case .topAndBottom: "top and bottom"
        }
    }

    private func bugLines(_ numbers: [String]) -> String {
        let noun = numbers.count == 1 ? "line" : "lines"
        return "The bug is on \(noun) \(numbers.joined(separator: ", "))."
    }

    private func length(of wait: Wait) -> String {
        switch wait {
        case .minutes(let count): counting(count, "minute")
        case .hours(let count): counting(count, "hour")
        case .days(let count): counting(count, "day")
        }
    }

    private func counting(_ count: Int, _ noun: String) -> String {
        count == 1 ? "1 \(noun)" : "\(count) \(noun)s"
    }
}

// MARK: The grader

extension English {
    func text(of remark: Remark) -> String {
        switch remark {
        // How a program stopped
        case .crashed(let cause): "The program crashed. \(cause)"
        case .badAccess:
            """
            It ran out of stack or touched memory that is not its own. Does a function call \
            itself without end?
            """
        case .signalled(let signal): "It was ended by signal \(signal)."
        case .exited(let status):
            "The program ended itself with exit(\(status)) before the checks had finished."
        case .endedWith(let status): "It exits with \(status)."
        case .computedTooLong(let seconds):
            """
            The program was stopped after computing for \(duration(seconds)). That looks like an \
            endless loop.
            """
        case .waitedTooLong(let seconds):
            """
            The program was stopped after \(duration(seconds)). Is it waiting for something that \
            never comes?
            """
        case .usedTooMuchMemory(let size):
            """
            The program needed more than \(size) MB of memory. Does an array or a string grow \
            without end?
            """
        case .startedTooManyThreads(let count):
            """
            The program started more than \(count) threads. Does a loop start one each time \
            round?
            """
        case .printedTooMuch(let size):
            """
            The program printed more than \(size) MB. Is there a print in a loop that never \
            ends?
            """
        case .reportedTooMuch(let size):
            """
            The checks reported more than \(size) MB. A test has too many failures or cases, or \
            very large arguments.
            """
        case .wroteTooLargeAFile(let size): "The program wrote a file larger than \(size) MB."
        case .wroteTooManyFiles(let size): "The program wrote more than \(size) MB of files."
        case .earlierExampleStops(let name):
            "it needs '\(name)', and an earlier block stops before that has its value"
        case .atLine(let line, let file, let message):
            "Line \(line)\(file.map { " of " + $0 } ?? ""): \(message)"

        // Checks
        case .hiddenCheck: "This check is hidden."
        case .cancelledCheck: "The check was cancelled before it finished."
        case .skippedForThisCode:
            "This test did not run with your code, though it does with the solution."
        case .stoppedEarly:
            "Stopped early, because another check ran out of time. Mend that one first."
        case .notRun: "Not run: too many checks before it ran out of time."
        case .setupReturned: "The call was never made, because the code before it returns early."
        case .setupThrew(let error):
            "The check did not reach its last step, because an earlier one threw \(error)."
        case .withInput(let input): "With the input \(input):"
        case .withArguments(let arguments): "With \(arguments):"
        case .outputDiffers(let line): "The output differs at line \(line) (- expected, + printed):"
        case .nothingPrinted: "Nothing was printed (- expected):"
        case .emptyLine: "(an empty line)"
        case .andMore(let count): "and \(count) more"

        // The learner's file
        case .noCode: "the file holds no code"
        case .isNotTrue(let test): "this is not true: \(test)"
        case .noMainFile:
            "there are several files, and none is main.py or the only one that no other imports"
        case .rightRows: "Gives the right rows"
        case .columnsDiffer(let given, let wanted):
            "the number of columns is \(given), and should be \(wanted)"
        case .rowsDiffer(let given, let wanted):
            "the number of rows is \(given), and should be \(wanted)"
        case .columnOrderDiffers: "your columns are not in the expected order"
        case .orderDiffers(let row):
            "the rows are right, but their order is not, from row \(row) on"
        case .valuesDiffer(let row): "your row \(row) is the first that is not as expected"
        case .cellDiffers(let row, let column, let given, let wanted):
            "in your row \(row), \(column) is \(given), and should be \(wanted)"
        case .yourRows: "Your rows"
        case .expectedRows: "Expected rows"
        case .fileTooLarge(let size): "the file is larger than the limit of \(size) MB"
        case .topLevelStopped(let cause):
            """
            no check could run, because the top level of your file, or code that prepares the \
            checks, did not finish. \(cause)
            """
        case .reliesOnHashOrder(let ofDictionaries):
            """
            the code passed with one order of a set\(ofDictionaries ? " or a dictionary" : ""), and \
            failed with another. That order changes from run to run, so go through the original \
            list instead, or sort with a rule for ties
            """
        case .machineAllowsLess(let commands):
            "this machine allows code less than usual, which may be the cause: \(commands)"
        case .notUTF8:
            "this file is not saved as UTF-8, so a character here is misread. Save it as UTF-8."
        case .topLevelLeftOut:
            """
            the top level of your file did not get to its end, so the checks called your code \
            without the statements that read input or exit
            """
        case .usedBeforeItsLine(let name, let line):
            """
            '\(name)' is used before line \(line) gives it its value. The top level runs from \
            top to bottom, so move that line up.
            """
        case .neverClosed(let bracket): "this \(bracket) is never closed"
        case .testsAreNotRun:
            "Its tests are only compiled here. To run them, put them into a package and use `swift test`."
        case .onlyOnApple: "it exists only on Apple's systems"
        case .compilingTookTooLong:
            """
            compiling took too long. Break long expressions into steps, and give their values \
            explicit types.
            """
        case .compilingTookTooMuch:
            "compiling took too much memory or space. Make the code smaller or simpler."
        case .compilerGaveUp:
            "the compiler gave up on this code without saying why. Try writing it another way."
        case .cannotBeBuilt(let cause): "the program cannot be built: \(cause)"

        // Code that does not fit its checks
        case .redefinesComparison:
            """
            your code redefines a comparison such as == for a standard type, which the checks \
            rely on
            """
        case .nameIsNeeded(let name): "the name '\(name)' is needed by the checks: choose another"
        case .macroIsNeeded(let name):
            "the macro '\(name)' is needed by the checks and cannot be declared again"
        case .helperHasName(let name):
            "the checks have a helper named '\(name)' too: choose another name"
        case .otherDeclaration: "the other declaration is here"
        case .lacksWhatIsHidden:
            """
            your code does not offer what a hidden check uses. Compare its names and types with \
            the task.
            """
        case .doesNotFit(let cause): "your code does not fit the checks: \(cause)"
        case .checkSays(let code): "The check says: \(code)"
        case .otherLabels(let called, let declared):
            "they call it with the labels (\(called)), but you declare (\(declared))"
        case .calledWithoutLabel(let label):
            """
            they call it without the label '\(label)', so declare that parameter with _ before \
            its name
            """
        case .calledWithLabel(let label):
            "they call it with the label '\(label)', which you do not declare"
        case .cannotSee(let name, let detail):
            """
            the checks cannot see '\(name)'\(detail). It must be declared where the task says, \
            and not be private.
            """
        case .notDeclared(let name, let detail):
            "the checks need '\(name)', which your code does not declare\(detail)."
        case .mayBeMisspelt(let name): "Is '\(name)' a misspelling of it?"
        }
    }

    private func duration(_ seconds: String) -> String {
        seconds == "1" ? "1 second" : "\(seconds) seconds"
    }
}
