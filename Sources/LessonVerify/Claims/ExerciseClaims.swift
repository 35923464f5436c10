import LessonGrader
import LessonLint
import LessonModel
import LessonSyntax

extension BlockClaims {
    /// What an exercise claims by being one: that its solution works and its starter does not.
    func claims(of exercise: Exercise, at node: JSONNode) -> [Claim] {
        let assignment: Assignment? = Assignment(exercise, swiftVersion: swiftVersion)
        let isSwift: Bool = node["language"].string?.lowercased() == "swift"
        if let task = exercise.fill, task.isScorable, assignment != nil || isSwift {
            return answers(of: task, at: node, assignment: assignment)
        }
        let solution: PlacedCode = PlacedCode(text: node["solution"].string ?? "", node: node["solution"])
        guard let assignment else {
            return exercise.spotBug != nil && isSwift && !solution.text.isBlank
                ? [unclaimed(solution, mayBeWrong: false)] : []
        }
        let starter: JSONNode = node[exercise.spotBug == nil ? "starter" : "code"]
        let starterFails: Claim = Claim(exam: Claim.Exam(code: starter.string ?? "", assignment: assignment)) {
            evidence in
            let objection: Claim.Objection = Claim.Objection(
                rule: .starterPasses, message: "the code to start from already passes every check",
                help: "Take the answer out, or add a check that it fails.",
                place: .value(starter.exists ? starter : node))
            return (nil, evidence[0].verdict == .passed ? [objection] : [])
        }
        guard !solution.text.isBlank else { return [starterFails] }
        let solutionPasses: Claim = Claim(exam: Claim.Exam(code: solution.text, assignment: assignment)) { evidence in
            guard evidence[0].verdict != .passed else { return (nil, []) }
            let fault: Evidence.Fault = evidence[0].faults.first ?? Evidence.Fault(text: evidence[0].verdict.rawValue)
            let message: String = "the solution does not pass: \(fault.text.abridged(to: 300))"
            return (
                nil,
                [
                    Claim.Objection(
                        rule: .solutionFails, message: message, help: "Mend the solution, or the checks.",
                        place: solution.place(of: fault))
                ]
            )
        }
        return [starterFails, solutionPasses]
    }

    /// Each listed answer is tried with the first answers of the other blanks.
    private func answers(of task: FillTask, at node: JSONNode, assignment: Assignment?) -> [Claim] {
        let usual: String = task.filled { task.blanks[$0].answers[0] }
        let entries: [(blank: Int, index: Int)] =
            [(0, 0)]
            + task.blanks.indices.flatMap { blank in task.blanks[blank].answers.indices.dropFirst().map { (blank, $0) }
            }
        return entries.map { blank, index in
            let code: String = task.filled { task.blanks[$0].answers[$0 == blank ? index : 0] }
            let place: Place = .value(
                index == 0 && task.blanks.count > 1 ? node["blanks"] : node["blanks"][blank]["answers"][index])
            let subject: String =
                index == 0 && task.blanks.count > 1
                ? "the blanks' first answers do" : "the answer \(task.blanks[blank].answers[index].quoted) does"
            @Sendable func object(_ fault: Evidence.Fault?) -> [Claim.Objection] {
                fault.map {
                    [
                        Claim.Objection(
                            rule: .listedAnswerFails, message: "\(subject) not work: \($0.text.abridged(to: 300))",
                            help: "Mend the answer, or the template.", place: place)
                    ]
                } ?? []
            }
            if let assignment {
                return Claim(exam: Claim.Exam(code: code, assignment: assignment)) {
                    (
                        nil,
                        $0[0].verdict == .passed
                            ? [] : object($0[0].faults.first ?? Evidence.Fault(text: $0[0].verdict.rawValue))
                    )
                }
            }
            let goals: [Snippet.Goal] = Fragment(code).needsAppleFrameworks ? [.parse] : [.parse, .probe]
            return Claim(snippets: goals.flatMap { [snippet(usual, $0), snippet(code, $0)] }) { evidence in
                // Without checks, the first answers set the bar, and are themselves held only to what is certain.
                guard index > 0 else {
                    return (
                        nil,
                        evidence.count == 4 && evidence[2].faults.allSatisfy(Fragment.isCertain)
                            ? object(evidence[2].faults.first) : []
                    )
                }
                return (
                    nil,
                    object(
                        stride(from: 0, to: evidence.count, by: 2).first {
                            evidence[$0].faults.isEmpty && !evidence[$0 + 1].faults.isEmpty
                        }.map { evidence[$0 + 1].faults[0] })
                )
            }
        }
    }
}
