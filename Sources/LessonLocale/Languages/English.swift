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
            yes: ["yes", "y"],
            optionAlphabets: ["abcdefghijklmnopqrstuvwxyz"],
            correctMarkers: ["Correct."],
            summingPhrases: [
                "of the above", "all the above", "none the above", "all above", "of the previous",
                "none of these", "all of these", "neither of these",
                "both of these",
            ],
            questionLabels: ["question"],
            errorMentions: [
                "error", "compile", "wrong", "mistake", "broken", "fail", "bug", "invalid",
                "reject", "refuse", "won't", "won’t", "can't", "can’t", "cannot", "not allowed",
            ],
            todoNouns: [" list", " app", " item", " comment", "-list", " marker"],
            lineNouns: ["line", "lines"],
            singularLineNouns: ["line"],
            lineDeterminers: ["the", "a", "each", "one", "this", "that", "same", "new"],
            lineJoiners: ["and", "or", "number"],
            numberPrefixes: [],
            symptomMentions: ["compiler", "reported", "complain", "shows up", "appears"],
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
            sentenceEnds: [". ", "? "],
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
            trueOptions: ["true", "yes"],
            falseOptions: ["false", "no"]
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
        case .readingTime(let minutes): "\(minutes) min read"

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

        // Grading code
        case .warming: "Warming the compiler's cache. This takes some seconds, once."
        case .workIn(let file, isNew: true): "The code to start from is in \(file)"
        case .workIn(let file, isNew: false): "Your earlier work is still in \(file)"
        case .howToGrade:
            "Save it and press Enter to have it graded, or type the path of another file."
        case .gradedOnSave: "Edit it in any editor. It is graded each time you save."
        case .typeAPath: "Type the path of your Swift file."
        case .editWith(let editor): "Type edit to open it in \(editor)."
        case .noEditor:
            "No editor can be opened here. Set EDITOR, or edit the file in another window."
        case .noSuchFile(let path): "There is no file to read at \(path)"
        case .grading: "Grading…"
        case .cannotGrade: "Code cannot be graded here, so this does not count against you."
        case .printed: "Your code printed"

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
