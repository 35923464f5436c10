import LessonGrading
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonTerminalUI

extension Command {
    static let grade: Command = .init(
        name: "grade", operands: "PATH FILE…", operandCount: 2...Int.max,
        summary: "Grades Swift, Python or SQL against a lesson's exercise.",
        details: """
            PATH is a lesson file, a folder or the id of a bundled lesson. FILE is a file of code, a folder of them, or - for \
            standard input. Exits 0 if all pass, 1 if one does not, and 2 if one could not be graded.
            """,
        ownFlags: GradeFlags.own + [.jobs, .lesson, .language, .noProgress] + Flag.grading
    ) { arguments, console throws(CommandFailure) in
        if arguments.has(GradeFlags.showHidden), arguments.has(GradeFlags.feedback) {
            throw CommandFailure(
                "--show-hidden would give the hidden checks away in --feedback",
                help: "Give one at a time.")
        }
        if arguments.has(GradeFlags.byStudent) { return try ClassRun(arguments, console).run() }
        if let flag = [GradeFlags.roster, GradeFlags.feedback].first(where: arguments.has) {
            throw CommandFailure("--\(flag.name) only works with --by-student", help: "Give both.")
        }
        return try GradeRun(arguments, console).run()
    }
}

/// The flags that only `lesson grade` has.
enum GradeFlags {
    static let format: Flag = .init(
        "format", .cases(of: GradeBatch.Format.self),
        help: "With json, one line for each file. The default is text.")
    static let exercise: Flag = .init(
        "exercise", .text("ID"), help: "Grades against this step of practice.")
    static let shard: Flag = .init(
        "shard", .text("I/N"), help: "Grades only the Ith of N equal shares, from 1.")
    static let byStudent: Flag = .init(
        "by-student", help: "Takes each folder, zip or file in the folder as one student's work.")
    static let roster: Flag = .init(
        "roster", .text("FILE"), help: "Names the students, so that none is missed.")
    static let feedback: Flag = .init(
        "feedback", .text("FOLDER"), help: "Writes a page of text for each student.")

    static let showHidden: Flag = .init(
        "show-hidden", help: "Reports hidden checks in full, for the teacher.")

    static let own: [Flag] = [exercise, format, byStudent, roster, feedback, showHidden, shard]
}

/// One run of `lesson grade`, with a row for each file.
private struct GradeRun: Sendable {
    private let batch: GradeBatch
    private var submissions: Submissions
    private let grader: Grader

    private var console: Console { batch.console }
    private var isWeighted: Bool { batch.assignment.checks.contains { $0.points ?? 1 != 1 } }

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        batch = try GradeBatch(arguments, console)
        let ending = batch.assignment.language.fileExtension
        submissions = Submissions(arguments.operands.dropFirst(), ending: ending)
        if !submissions.passedOver.isEmpty {
            console.warn(
                "passing over \(submissions.passedOver.listing); --by-student opens zips and projects"
            )
        }
        guard !submissions.files.isEmpty else {
            throw CommandFailure("nothing to grade: there is no .\(ending) file")
        }
        if let shard = arguments.text(GradeFlags.shard) { submissions.keep(try Shard(shard)) }
        grader = try batch.makeGrader(arguments, for: submissions.files.count)
    }

    func run() -> ExitStatus {
        if batch.format == .csv {
            console.output.write(formatted: GradeReport.csvHeader(isWeighted: isWeighted))
        }
        let graded = Locked<[(file: String, grade: Grade)]>([])
        batch.run(submissions.files, grade: grade) { file, grade in
            report(grade, of: file)
            graded.withLock { $0.append((file, grade)) }
        }
        let grades = graded.withLock { $0 }
        if batch.format == .junit {
            console.output.write(formatted: GradeReport.junit(grades, lesson: batch.lessonID))
        }
        let verdicts = grades.map(\.grade.verdict)
        guard verdicts.count == submissions.files.count else { return .couldNotRun }
        if verdicts.count != 1, console.output.failure == nil {
            console.remarks.write([verdicts.summary(counting: "file")])
        }
        return verdicts.exitStatus
    }

    @Sendable private func grade(_ file: String) -> Grade {
        if submissions.refused.contains(file) {
            return .error(
                "it is a link or a pipe, not a file. Name it directly to grade it anyway.")
        }
        let submission = Submission(contentsOf: file == "-" ? "/dev/stdin" : file)
        let isAwaited = batch.format == .text && submissions.files.count == 1
        return grader.waitForGrade(of: submission, against: batch.assignment, for: .marking) {
            check in
            // An endless loop takes each check to its limit, which is too long to stay silent.
            guard isAwaited, check.verdict == .timeLimit else { return }
            console.remarks.write([GradeText.notice(ofTimeout: check, in: batch.layout)])
        }
    }

    private func report(_ grade: Grade, of file: String) {
        switch batch.format {
        case .json: console.output.write(formatted: GradeReport.jsonLine(file: file, grade))
        case .csv:
            console.output.write(
                formatted: GradeReport.csvRow(file: file, grade, isWeighted: isWeighted))
        case .junit: break
        case .text where submissions.files.count == 1:
            console.output.write(batch.text(of: grade, named: file).lines)
        case .text:
            console.output.write(batch.entry(for: grade, named: file))
        }
    }
}
