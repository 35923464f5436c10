import LessonGrading
import LessonLint
import LessonModel
import LessonPlatform
import LessonSyntax

/// `--mutants` for one exercise: grades each mutant of its solution, which passes.
struct MutationTrial: Sendable {
    /// What became of a mutant.
    enum Fate: String, Codable, CaseIterable, Sendable {
        case caught
        case missed
        case excused
        case invalid = "did not compile"
    }

    private let solution: PlacedCode
    private let assignment: Assignment
    /// The exercise's `equivalentChanges`.
    private let excuses: [JSONNode]

    init(of solution: PlacedCode, against assignment: Assignment, excuses: [JSONNode]) {
        self.solution = solution
        self.assignment = assignment
        self.excuses = excuses
    }

    func run(by grader: Grader, jobs: Int) throws(Grader.Failure) -> (
        fates: [Fate], objections: [Objection]
    ) {
        let mutants = Mutant.all(
            of: solution.text, checks: assignment.codeOfChecks,
            judgesOutput: assignment.checks.contains { $0.stdout != nil })
        let excused = Set(excuses.flatMap(\.excusedChanges))
        let results = mutants.parallelMap(jobs: jobs) { mutant in
            Result { () throws(Grader.Failure) -> Fate in
                if excused.contains(mutant.summary.collapsingSpaces) { return .excused }
                return try fate(of: mutant, by: grader)
            }
        }
        var fates: [Fate] = []
        for result in results { fates.append(try result.get()) }
        let missed = zip(mutants, fates).filter { $1 == .missed }.map { objection(to: $0.0) }
        return (fates, missed + objectionsToExcuses(among: mutants))
    }

    private func fate(of mutant: Mutant, by grader: Grader) throws(Grader.Failure) -> Fate {
        let key = ["mutant", mutant.essence] + assignment.fingerprint
        // A limit counts as lasting here, since many mutants never end. A grader's error does not.
        var isLasting = true
        return try ResultCache(grader).value(for: key) { _ in
            isLasting
        } else: { () throws(Grader.Failure) in
            let verdict = try grader.attemptGrade(Array(mutant.code.utf8), against: assignment)
                .verdict
            isLasting = verdict != .graderError
            return switch verdict {
            case .passed: .missed
            case .compileError, .graderError: .invalid
            case .failed, .crashed, .timeLimit, .memoryLimit, .outputLimit: .caught
            }
        }
    }

    private func objection(to mutant: Mutant) -> Objection {
        Objection(
            rule: .weakChecks,
            message: "every check still passes after this change: \(mutant.summary)",
            help: """
                Add a check that it fails. If it means the same, add \
                "\(JSONValue.escaping(mutant.summary))" to the exercise's equivalentChanges.
                """,
            place: solution.place(of: mutant.range))
    }

    private func objectionsToExcuses(among mutants: [Mutant]) -> [Objection] {
        let made = Set(mutants.map(\.summary.collapsingSpaces))
        return excuses.filter { $0.string != nil && made.isDisjoint(with: $0.excusedChanges) }
            .map { excuse in
                Objection(
                    rule: .weakChecks, message: "no change to the solution reads like this excuse",
                    help: "Take it out, or copy the change again from its warning.",
                    place: .value(excuse))
            }
    }
}

extension JSONNode {
    /// An entry of `equivalentChanges` as it is, and without the reason that may follow ` // `.
    fileprivate var excusedChanges: [String] {
        guard let text = string?.collapsingSpaces else { return [] }
        return [text] + text.ranges(ofBytes: " // ").map { text.slice(0..<$0.lowerBound) }
    }
}
