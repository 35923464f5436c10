import LessonGrading
import LessonLint
import LessonModel
import LessonSyntax

/// What the evidence means for one block: how far it was checked, and what is wrong.
struct Judgement {
    enum Depth: String, CaseIterable, Sendable {
        case run, compiled
        case parsed = "only parsed"
        case skipped
    }

    private let block: SwiftBlock
    private let evidence: Evidence
    private(set) var depth: Depth = .compiled
    private(set) var objections: [Objection] = []

    private static let faultsShown: Int = 3

    init(of block: SwiftBlock, on evidence: Evidence) {
        self.block = block
        self.evidence = evidence
        if block.claims.isEmpty { judgeUnclaimed() }
        let isCompiled = block.inquiry.depth >= .compile
        for claim in block.claims { judge(claim, isCompiled: isCompiled) }
        judgeComments()
    }

    private var code: PlacedCode { block.code }

    /// Notes a block that was not compiled, for the listing.
    private mutating func stop(at depth: Depth, because reason: String) {
        self.depth = depth
        list("the block is \(depth.rawValue): \(reason)")
    }

    private mutating func list(_ message: String) {
        let help =
            "A data-check or a data-output makes the compiler prove it, or say why it cannot."
        objections.append(
            Objection(rule: .unprovedBlock, message: message, help: help, place: code.whole))
    }

    // MARK: Claims

    private mutating func judge(_ claim: SwiftBlock.Claim, isCompiled: Bool) {
        if claim.depth == .run { depth = .run }
        switch claim {
        case .stated(.skip):
            if !isCompiled { stop(at: .skipped, because: "it is marked skip") }
        case .stated(.syntax):
            if !isCompiled { stop(at: .parsed, because: "it is marked syntax") }
            object(to: evidence.syntaxFaults, thoughItShould: "parse")
        case .stated(.compiles):
            requireCompiling(inOrderTo: "compile")
        case .stated(.error):
            requireFaults(claimedAt: code.place(ofAttribute: "data-check"))
        case .stated(.runs):
            judgeRun()
        case .verified(.compileError, _, let node):
            requireFaults(claimedAt: .value(node["verify"]))
        case .verified(.crash, _, let node):
            judgeCrash(claimedAt: .value(node["verify"]))
        case .verified(_, let question, let node):
            let key = ["answer", "correct", "accept", "value"].map { node[$0] }.first(
                where: \.exists)
            judgeAnswer(of: question, claimedAt: .value(key ?? node["verify"]))
        }
    }

    private mutating func object(to faults: [CodeFault], thoughItShould aim: String) {
        objections += faults.prefix(Self.faultsShown).map {
            .falseClaim("the block should \(aim), but: \($0.text)", at: code.place(of: $0))
        }
    }

    private mutating func requireCompiling(inOrderTo aim: String) {
        object(to: evidence.faults, thoughItShould: aim)
        if evidence.isUndecided {
            objections.append(.falseClaim("The compiler did not finish.", at: code.whole))
        }
    }

    private mutating func requireFaults(claimedAt place: Place) {
        guard evidence.faults.isEmpty else { return }
        let message =
            evidence.isUndecided
            ? "The compiler did not finish." : "the block should not compile, but it does"
        objections.append(.falseClaim(message, at: place))
    }

    /// Each different run of the block. Where there is none, an objection says why.
    private mutating func requireRuns(inOrderTo aim: String) -> [BlockRun] {
        switch evidence.run {
        case .ran(let run): return [run]
        case .varies(let runs): return runs
        case .lacks(let name):
            object(to: [CodeFault(text: Self.lacking(name))], thoughItShould: aim)
        case .notBuilt(let faults):
            object(
                to: faults.isEmpty ? [CodeFault(text: Self.notBuilt)] : faults, thoughItShould: aim)
        case nil: requireCompiling(inOrderTo: aim)
        }
        return []
    }

    private static let notBuilt: String = "its program could not be built"

    private static func lacking(_ name: String) -> String {
        "it needs \(name.quoted), and an earlier block stops before that has its value"
    }

    /// What the block prints, if it runs to its end and always prints the same.
    private mutating func requireOutput(claimedAt place: Place?) -> String? {
        let runs = requireRuns(inOrderTo: "run")
        if let stop = runs.compactMap(\.stop).first {
            let message = "the block does not run to its end: \(stop.message)"
            objections.append(.falseClaim(message, at: code.whole))
            return nil
        }
        guard runs.count > 1, let place else { return runs.first?.output }
        objections.append(
            .falseClaim(Objection.varyingOutput, help: Objection.varyingOutputHelp, at: place))
        return nil
    }

    private mutating func judgeRun() {
        let expected = code.element?[attribute: "data-output"]
        let place = code.place(ofAttribute: "data-output")
        guard let output = requireOutput(claimedAt: expected == nil ? nil : place), let expected,
            let objection = Objection.wrongOutput(output, expected: expected, at: place)
        else { return }
        objections.append(objection)
    }

    private mutating func judgeCrash(claimedAt place: Place) {
        let runs = requireRuns(inOrderTo: "compile and then crash")
        let crashes = runs.count { $0.stop?.verdict == .crashed }
        guard crashes < runs.count else { return }
        let message =
            crashes == 0 ? "the code does not crash" : "the code crashes only in some runs"
        objections.append(.falseClaim(message, at: place))
    }

    private mutating func judgeAnswer(of question: Question, claimedAt place: Place) {
        guard let output = requireOutput(claimedAt: place), question.isScorable else { return }
        let printed = "the code prints \(Objection.showing(output))"
        switch question.task {
        case .singleChoice, .multiple:
            judgeOptions(of: question, output: output, claimedAt: place)
        case .text(let task):
            guard task.accept[0].collapsingSpaces != output.collapsingSpaces else { return }
            objections.append(.falseClaim("\(printed), and not the first answer", at: place))
        case .number(let task):
            guard TypedNumber(output).value.map(task.isRight) != true else { return }
            objections.append(.falseClaim("\(printed), and not \(task.written)", at: place))
        case .match, .cloze, .open, .choice, .order, .spotBug, .fill, .swift, .external, .unknown:
            objections.append(.falseClaim("this kind has no answer that code prints", at: place))
        }
    }

    private mutating func judgeOptions(
        of question: Question, output: String, claimedAt place: Place
    ) {
        let options = question.options.map(\.reading)
        var matching = options.indices.filter {
            OutputDifference(expected: options[$0], actual: output) == nil
        }
        // An option is one line, so it may stand for several with spaces between them.
        if matching.isEmpty {
            matching = options.indices.filter {
                options[$0].collapsingSpaces == output.collapsingSpaces
                    && options[$0].lines.count <= max(1, output.lines.count)
            }
        }
        guard matching != question.correct else { return }
        let other = matching.first { !question.correct.contains($0) }
        let unmatched = question.correct.first { !matching.contains($0) } ?? 0
        let unkeyed =
            matching.isEmpty ? "no option's text" : "not the text of options[\(unmatched)]"
        let whose = other.map { "the text of options[\($0)]" } ?? unkeyed
        objections.append(
            .falseClaim(
                "the code prints \(Objection.showing(output)), which is \(whose)", at: place))
    }

    // MARK: Without a claim

    /// Goes as far as it can without a false alarm.
    private mutating func judgeUnclaimed() {
        let fragment = Fragment(code.text)
        if fragment.hasEllipsis {
            stop(at: .skipped, because: "it has a placeholder or an ellipsis")
        } else if let fault = evidence.syntaxFaults.first, !evidence.parsesInsideSomething {
            stop(at: .skipped, because: "it does not parse: \(fault.text)")
            warn(of: fault, in: fragment)
        } else if !evidence.syntaxFaults.isEmpty {
            stop(at: .parsed, because: "it is a part of a function, a type or an expression")
        } else if let word = fragment.appleWord {
            stop(at: .parsed, because: "\(word.quoted) needs a framework that is not at hand")
        } else if let fault = evidence.faults.first {
            stop(at: .parsed, because: "it does not compile: \(fault.text)")
            let isCertain = !evidence.faultsAreInDoubt && evidence.faults.allSatisfy(\.isCertain)
            if isCertain { warn(of: fault, in: fragment) }
        } else if evidence.isUndecided {
            stop(at: .parsed, because: "the compiler did not finish")
        }
    }

    private mutating func warn(of fault: CodeFault, in fragment: Fragment) {
        guard !block.mayBeWrong, !fragment.admitsError, !fragment.leavesOutBody(at: fault) else {
            return
        }
        let help = "Mend the code, or say what is meant with data-check: error, syntax or skip."
        objections.append(
            Objection(
                rule: .brokenSnippet, message: fault.text, help: help, place: code.place(of: fault))
        )
    }

    // MARK: Comments

    private mutating func judgeComments() {
        let comments = block.printsComments
        guard !comments.isEmpty, let outcome = evidence.run else { return }
        switch outcome {
        case .ran(let run): judge(comments, by: [run])
        case .varies(let runs): judge(comments, by: runs)
        case .lacks(let name): leaveComments(because: Self.lacking(name))
        case .notBuilt: leaveComments(because: Self.notBuilt)
        }
    }

    private mutating func judge(_ comments: [PrintsComment], by runs: [BlockRun]) {
        let snippet = Snippet(code.text)
        let belied = runs.flatMap { comments.belied(by: $0, of: snippet) }
        let first = belied.min { $0.range.lowerBound < $1.range.lowerBound }
        if first != nil, let stop = runs.compactMap(\.stop).first {
            return leaveComments(because: "it does not run to its end: \(stop.message)")
        }
        if first != nil, evidence.outputIsInDoubt {
            return leaveComments(because: "it builds on earlier code that does not compile")
        }
        depth = .run
        guard let first else { return }
        guard runs.count == 1 else {
            return object(to: first, Objection.varyingOutput, help: Objection.varyingOutputHelp)
        }
        let printed = Objection.showing(runs[0].output)
        for comment in belied {
            let message =
                "the comment says \(Objection.showing(comment.line)), but the block prints \(printed)"
            object(to: comment, message, help: "Mend the code, or the comment.")
        }
    }

    private mutating func object(to comment: PrintsComment, _ message: String, help: String) {
        let place = code.place(of: comment.range)
        objections.append(
            Objection(rule: .falsePrintsComment, message: message, help: help, place: place))
    }

    private mutating func leaveComments(because reason: String) {
        list("the block's Prints comments are not checked: \(reason)")
    }
}
