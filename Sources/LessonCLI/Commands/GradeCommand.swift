import LessonGrader
import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText

extension Command {
    static let grade: Command = Command(
        name: "grade", operands: "PATH FILE…", operandCount: 2...Int.max,
        summary: "Grades Swift files against a lesson's exercise.",
        details: """
            PATH is a lesson file, a folder or the id of a bundled lesson. FILE is a Swift file, a folder of them, or - for \
            standard input. Exits 0 if all pass, 1 if one does not, and 2 if one could not be graded.
            """,
        ownFlags: [GradeRun.format, .jobs, GradeRun.shard, .lesson, .language, .noProgress] + Flag.grading
    ) { arguments, console throws(Failure) in try GradeRun(arguments, console).run() }
}

private struct GradeRun: Sendable {
    enum Format: String, CaseIterable {
        case text, json, csv, junit
    }

    static let format: Flag = Flag(
        "format", .cases(of: Format.self), help: "With json, one line for each file. The default is text.")
    static let shard: Flag = Flag("shard", .text("I/N"), help: "Grades only the Ith of N equal shares, from 1.")

    private let console: Console
    private let format: Format
    private let jobs: Int
    private let lessonID: String
    private let assignment: Assignment
    private let layout: Layout
    private var submissions: Submissions
    private let grader: Grader

    init(_ arguments: Arguments, _ console: Console) throws(Failure) {
        self.console = console
        format = arguments.choice(Self.format) ?? .text
        jobs = arguments.number(.jobs) ?? Environment.processorCount
        let shelf: Shelf = try Shelf(arguments, console)
        let file: LoadedFile = try shelf.open(try shelf.unit().edition.input)
        guard let assignment = file.lesson.flatMap(Assignment.init) else {
            throw Failure(
                "\(file.input.path) has no exercise with Swift checks that can run",
                help: "`lesson check` shows any faults in it.")
        }
        (lessonID, self.assignment) = (file.id, assignment)
        layout = Layout(
            width: console.output.readingWidth, language: shelf.languages.prompts(for: file.writtenLanguage))
        submissions = try Submissions(arguments.operands.dropFirst())
        guard !submissions.files.isEmpty else { throw Failure("nothing to grade: there is no .swift file") }
        if let shard = arguments.text(Self.shard) { try submissions.keep(shard: shard) }
        let bar: ProgressBar = ProgressBar(stream: console.remarks, total: submissions.files.count)
        grader = try Grader(arguments) { [layout] in
            bar.clear()
            console.remarks.write(layout.say(.warming, .faint))
        }
    }

    func run() -> ExitStatus {
        let files: [String] = submissions.files
        let bar: ProgressBar = ProgressBar(stream: console.remarks, total: files.count)
        let progress: Locked<(done: [Int: Grade], reported: Int)> = Locked(([:], 0))
        if format == .csv { console.output.write(formatted: GradeReport.csvHeader) }
        bar.draw(done: 0)
        // Held for the whole batch, so that Ctrl-C takes effect once every worker has cleaned up.
        Interruption.hold()
        let grades: [Grade] = Array(files.indices).parallelMap(jobs: jobs) { index in
            guard !Interruption.isPending, console.output.failure == nil else { return .error("not graded") }
            let grade: Grade = grade(files[index])
            guard !Interruption.isPending else { return grade }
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
        Interruption.release()
        if format == .junit {
            console.output.write(formatted: GradeReport.junit(Array(zip(files, grades)), lesson: lessonID))
        }
        if files.count != 1, console.output.failure == nil { console.remarks.write([summary(of: grades)]) }
        return grades.contains { $0.verdict == .graderError }
            ? .couldNotRun : grades.allSatisfy { $0.verdict == .passed } ? .fine : .faultsFound
    }

    private func grade(_ file: String) -> Grade {
        if submissions.refused.contains(file) {
            return .error("it is a link or a pipe, not a file. Name it directly to grade it anyway.")
        }
        return grader.grade(file: file == "-" ? "/dev/stdin" : file, against: assignment)
    }

    private func report(_ grade: Grade, of index: Int) {
        let file: String = submissions.files[index]
        switch format {
        case .json: console.output.write(formatted: grade.json(file: file).compact + "\n")
        case .csv: console.output.write(formatted: GradeReport.csvRow(file: file, grade))
        case .junit: break
        case .text:
            let text: GradeText = GradeText(layout: layout, file: file, grade: grade)
            guard submissions.files.count > 1 else { return console.output.write(text.lines) }
            let details: [Line] = grade.verdict == .passed ? [] : text.lines.dropLast().filter { !$0.isBlank }
            console.output.write([text.verdict] + details.indented(by: 2))
        }
    }

    private func summary(of grades: [Grade]) -> Line {
        let counts: [String] = Grade.Verdict.allCases.compactMap { verdict in
            let count: Int = grades.count { $0.verdict == verdict }
            return count > 0 ? "\(count) \(verdict.rawValue)" : nil
        }
        return Line(
            "Graded \(grades.count.counting("file"))" + (counts.isEmpty ? "." : ": \(counts.joined(separator: ", "))."))
    }
}
