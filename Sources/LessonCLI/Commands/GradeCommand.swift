import LessonContent
import LessonGrading
import LessonLocale
import LessonModel
import LessonPlatform
import LessonProcess
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let grade: Command = Command(
        name: "grade", operands: "PATH FILE…", operandCount: 2...Int.max,
        summary: "Grades Swift files against a lesson's exercise.",
        details: """
            PATH is a lesson file, a folder or the id of a bundled lesson. FILE is a Swift file, a folder of them, or - for \
            standard input. Exits 0 if all pass, 1 if one does not, and 2 if one could not be graded.
            """,
        ownFlags: [
            GradeRun.exercise, GradeRun.format, .jobs, GradeRun.shard, .lesson, .language,
            .noProgress,
        ]
            + Flag.grading
    ) { arguments, console throws(CommandFailure) in try GradeRun(arguments, console).run() }
}

/// One run of `lesson grade`.
private struct GradeRun: Sendable {
    enum Format: String, CaseIterable {
        case text, json, csv, junit
    }

    static let format: Flag = Flag(
        "format", .cases(of: Format.self),
        help: "With json, one line for each file. The default is text.")
    static let exercise: Flag = .init(
        "exercise", .text("ID"), help: "Grades against this step of practice.")
    static let shard: Flag = Flag(
        "shard", .text("I/N"), help: "Grades only the Ith of N equal shares, from 1.")

    private let console: Console
    private let format: Format
    private let jobs: Int
    private let lessonID: String
    private let assignment: Assignment
    private let layout: Layout
    private var submissions: Submissions
    private let grader: Grader

    private var isWeighted: Bool { assignment.checks.contains { $0.points ?? 1 != 1 } }

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        self.console = console
        format = arguments.choice(Self.format) ?? .text
        jobs = arguments.number(.jobs) ?? Environment.processorCount
        let selection = try LessonSelection(arguments, console)
        let file = try selection.open(try selection.unit().edition.input)
        lessonID = file.id
        assignment = try Self.assignment(named: arguments.text(Self.exercise), in: file)
        layout = Layout(
            width: console.output.readingWidth,
            language: selection.languages.prompts(for: file.writtenLanguage))
        submissions = try Submissions(arguments.operands.dropFirst())
        guard !submissions.files.isEmpty else {
            throw CommandFailure("nothing to grade: there is no .swift file")
        }
        if let shard = arguments.text(Self.shard) { try submissions.keep(shard: shard) }
        let bar = ProgressBar(on: console.remarks, total: submissions.files.count)
        // What a program reads stays in English.
        grader = try Grader(arguments, speaking: format == .text ? layout.language : .english) {
            [layout] in
            bar.clear()
            console.remarks.write(layout.say(.warming, .faint))
        }
    }

    /// Without a name, the scored exercise's.
    private static func assignment(
        named name: String?, in file: LoadedFile
    ) throws(CommandFailure) -> Assignment {
        let exercises = file.lesson?.namedExercises ?? []
        let named = exercises.first { name == nil ? $0.isScored : $0.name == name }
        let ids = exercises.map(\.name).joined(separator: ", ")
        let listing = exercises.isEmpty ? nil : "--exercise can be: \(ids)"
        if let name, named == nil {
            throw CommandFailure("\(file.input.path) has no exercise \(name.quoted)", help: listing)
        }
        guard let named, let lesson = file.lesson,
            let assignment = Assignment(named.exercise, swiftVersion: lesson.swiftVersion)
        else {
            let subject = name.map { "exercise \($0.quoted)" } ?? "exercise"
            throw CommandFailure(
                "\(file.input.path) has no \(subject) with Swift checks that can run",
                help: (named == nil ? listing : nil) ?? "`lesson check` shows any faults in it.")
        }
        return assignment
    }

    func run() -> ExitStatus {
        let files = submissions.files
        let bar = ProgressBar(on: console.remarks, total: files.count)
        let progress: Locked<(done: [Int: Grade], reported: Int)> = Locked(([:], 0))
        if format == .csv {
            console.output.write(formatted: GradeReport.csvHeader(isWeighted: isWeighted))
        }
        bar.draw(done: 0)
        // Held for the whole batch, so that Ctrl-C takes effect once every worker has cleaned up.
        RunningWork.begin()
        let grades = Array(files.indices).parallelMap(jobs: jobs) { index in
            guard !RunningWork.isCancelled, console.output.failure == nil else {
                return Grade.error("not graded")
            }
            let grade = self.grade(files[index])
            guard !RunningWork.isCancelled else { return grade }
            // In the order given, as soon as all before it are done.
            progress.withLock { progress in
                progress.done[index] = grade
                bar.clear()
                while let next = progress.done[progress.reported] {
                    report(next, of: progress.reported)
                    progress.reported += 1
                }
                bar.draw(done: progress.done.count)
            }
            return grade
        }
        bar.clear()
        RunningWork.end()
        if format == .junit {
            console.output.write(
                formatted: GradeReport.junit(Array(zip(files, grades)), lesson: lessonID))
        }
        if files.count != 1, console.output.failure == nil {
            console.remarks.write([summary(of: grades)])
        }
        if grades.contains(where: { $0.verdict == .graderError }) { return .couldNotRun }
        return grades.allSatisfy { $0.verdict == .passed } ? .fine : .faultsFound
    }

    private func grade(_ file: String) -> Grade {
        if submissions.refused.contains(file) {
            return .error(
                "it is a link or a pipe, not a file. Name it directly to grade it anyway.")
        }
        let submission = Submission(contentsOf: file == "-" ? "/dev/stdin" : file)
        let isAwaited = format == .text && submissions.files.count == 1
        return grader.waitForGrade(of: submission, against: assignment, for: .marking) { check in
            // An endless loop takes each check to its limit, which is too long to stay silent.
            guard isAwaited, check.verdict == .timeLimit else { return }
            console.remarks.write([GradeText.notice(ofTimeout: check, in: layout)])
        }
    }

    private func report(_ grade: Grade, of index: Int) {
        let file = submissions.files[index]
        switch format {
        case .json: console.output.write(formatted: GradeReport.jsonLine(file: file, grade))
        case .csv:
            console.output.write(
                formatted: GradeReport.csvRow(file: file, grade, isWeighted: isWeighted))
        case .junit: break
        case .text:
            let text = GradeText(
                layout: layout, file: file, grade: grade, detail: .everything,
                teaching: BundledCourse.teaching)
            guard submissions.files.count > 1 else { return console.output.write(text.lines) }
            let details =
                grade.verdict == .passed ? [] : text.lines.dropLast().filter { !$0.isBlank }
            console.output.write([text.verdict] + details.indented(by: 2))
        }
    }

    private func summary(of grades: [Grade]) -> Line {
        let counts = Grade.Verdict.allCases.compactMap { verdict in
            let count = grades.count { $0.verdict == verdict }
            return count > 0 ? "\(count) \(verdict.rawValue)" : nil
        }
        return Line(
            "Graded \(grades.count.counting("file"))"
                + (counts.isEmpty ? "." : ": \(counts.joined(separator: ", "))."))
    }
}
