import LessonLocale
import LessonStudy
import LessonSyntax
import LessonTerminalUI

/// The formats of the learner's commands.
enum ResultFormat: String, CaseIterable {
    case text, json
}

extension Flag {
    static let noShuffle: Flag = .init("no-shuffle", help: "Lists options in the file's order.")
    static let seed: Flag = .init("seed", .number(Int.min...Int.max), help: "Repeats a shuffle.")
    static let plain: Flag = .init(
        "plain", help: "Asks line by line, as suits pipes and screen readers.")
    static let quizFormat: Flag = .init(
        "format", .cases(of: ResultFormat.self),
        help: "With json, the dialogue goes to standard error and the result to standard output.")
    static let sample: Flag = .init(
        "sample", .number(1...1_000_000), help: "Asks N questions, picked at random.")
    static let tag: Flag = .init(
        "tag", .text("TAG"), help: "Asks only the questions with this tag. It may be repeated.")
    static let shuffleQuestions: Flag = .init(
        "shuffle-questions", help: "Asks the questions in a random order.")

    static let folder: Flag = .init(
        "folder", .text("FOLDER"), help: "Keeps your files of code here. It is remembered.")
    static let dailyLimit: Flag = .init(
        "daily-limit", .number(1...100_000),
        help: "Reviews at most N items a day. It is remembered, and 100 at first.")

    /// The flags of every command that asks questions.
    static let asking: [Flag] =
        [.language, .noShuffle, .seed, .plain, .width, .folder, .noProgress] + grading
}

extension Preferences {
    init(_ arguments: Arguments) {
        self = .standard
        remembers = !arguments.has(.noProgress)
    }
}

extension LearnerProgress {
    convenience init(_ arguments: Arguments) {
        self.init(
            store: ProgressLog.standard ?? MissingLog(),
            saving: arguments.has(.noProgress) ? .off : .on)
        if let limit = arguments.number(.dailyLimit) ?? Preferences(arguments).dailyLimit {
            dailyLimit = limit
        }
    }
}

extension QuizAttempt.Options {
    init(_ arguments: Arguments) {
        self.init(
            shufflesOptions: !arguments.has(.noShuffle),
            seed: arguments.number(.seed).map { UInt64(truncatingIfNeeded: $0) })
        shufflesQuestions = arguments.has(.shuffleQuestions)
        tags = arguments.all(.tag)
        sampleSize = arguments.number(.sample)
    }
}

extension StudyTerminal.Options {
    init(_ arguments: Arguments) {
        self.init()
        if arguments.choice(.quizFormat) == ResultFormat.json {
            style = .dialogueAside
        } else if arguments.has(.plain) {
            style = .dialogue
        }
        width = arguments.number(.width)
        knowsDirection = arguments.has(.direction)
    }
}

extension LanguageChoice {
    /// Also remembers the language that `--lang` names.
    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        let preferences = Preferences(arguments)
        let named = arguments.text(.language).map(LanguageTag.init)
        self.init(named: named, preferences: preferences)
        guard let named else {
            if let fault = preferences.fault {
                console.warn("\(fault), so the choices in it are not used")
            }
            return
        }
        guard named.isWellFormed else {
            throw CommandFailure(
                "--lang takes a tag such as \(Self.spoken(lastAfter: "or")), not \(named.text.quoted)"
            )
        }
        if Language(named) == nil {
            let spoken = Self.spoken(lastAfter: "and")
            console.warn("there are no prompts in \(named.text), only in \(spoken)")
        }
        do {
            if named.namesLanguageFolder { try preferences.remember(language: named) }
        } catch {
            console.warn("the language is not remembered: \(error)")
        }
    }

    /// The tags of our languages, as in "en, ar or hi".
    private static func spoken(lastAfter conjunction: String) -> String {
        var tags = Language.allCases.map(\.rawValue)
        let last = tags.removeLast()
        return "\(tags.joined(separator: ", ")) \(conjunction) \(last)"
    }
}
