import LessonLocale
import LessonPlatform
import LessonSyntax

/// What Swift Testing's JSON event stream says of a run.
package struct TestEvents {
    /// A test function that the program holds.
    struct Test {
        let id: String
        /// Without its parameters.
        let name: String
        let displayName: String?
        let file: String
        let line: Int
    }

    /// How far a test got, and what failed on the way.
    struct State: Equatable {
        enum Stage {
            case started, ended, skipped
            /// By its own wish or by the learner's code, in all of its cases, and without a failure.
            case cancelled
        }

        var stage: Stage
        var failures: [String] = []

        var isRunningWell: Bool { stage == .started && failures.isEmpty }

        /// A test that has failed counts, even if it was skipped or cancelled.
        mutating func add(failure: String) {
            if stage != .started { stage = .ended }
            failures.append(failure)
        }
    }

    /// Far more than the compiler can build in its time. Code that forges more cannot stall us.
    private static let mostTests: Int = 5000
    private static let deepestSuite: Int = 64
    /// Each is repeated for every test of the suite.
    private static let mostFailuresOfSuite: Int = 10

    private(set) var tests: [Test] = []
    private(set) var states: [String: State] = [:]
    private(set) var hasFinishedATest: Bool = false
    private(set) var hasStarted: Bool = false
    /// Takes our own names out of a failure.
    private let asWritten: (String) -> String
    private let language: Language
    /// The check that the harness said it began last, and whether it then came to its end.
    private var currentCheck: String = ""
    private var hasCheckReturned: Bool = false
    /// What fails in a callback or a detached task names no test, and belongs to this one.
    private var runningTest: String = ""
    /// Names the arguments of the case that runs, for a test that has cases.
    private var casePrefix: String = ""

    /// Of the test that runs.
    private var cases: (started: Int, cancelled: Int) = (0, 0)
    /// By suite, what has failed outside its tests, as in a trait.
    private var failuresOfSuites: [Substring: [String]] = [:]
    /// Of tests and of suites.
    private var skippedIDs: Set<Substring> = []
    private var testIDs: Set<String> = []
    /// By suite, the ids of the tests in it, at any depth.
    private var testsOfSuites: [Substring: [String]] = [:]

    /// The arguments that run tests in turn, with events on descriptor 3 and a silent console.
    ///
    /// - Parameters:
    ///   - ids: The tests to run beside the harness's own, or `nil` for all.
    ///   - file: One whose tests never run.
    static func arguments(only ids: [String]?, skipping file: String?) -> [String] {
        var common = [
            "--event-stream-output-path", "/dev/fd/3", "--event-stream-version", "0",
            "--no-parallel", "--verbosity", String(Int.min),
        ]
        if let file { common += ["--skip", "/" + escaped(file) + ":"] }
        guard let ids else { return common }
        let filters = ids.map { escaped($0) + "$" } + [Harness.hostTest]
        return common + filters.flatMap { ["--filter", $0] }
    }

    /// A regular expression that matches just this text.
    private static func escaped(_ text: String) -> String {
        text.map { #"\^$.|?*+()[]{}"#.contains($0) ? "\\\($0)" : String($0) }.joined()
    }

    /// Reads a record from each line. A crash can cut one short, so what is not JSON is left out.
    package init(
        _ stream: [UInt8], language: Language = .english,
        asWritten: @escaping (String) -> String = { $0 }
    ) {
        self.language = language
        self.asWritten = asWritten
        for line in stream.split(separator: UInt8(ascii: "\n")) {
            if let record = JSONDocument(SourceText(decoding: Array(line))).root {
                read(record["payload"])
            }
        }
        // Only now, since a test that starts forgets what failed before.
        passResultsOfSuitesOn()
    }

    private mutating func passResultsOfSuitesOn() {
        for id in skippedIDs.flatMap({ testsOfSuites[$0] ?? [] }) {
            states[id] = State(stage: .skipped)
        }
        for (suite, failures) in failuresOfSuites.sorted(by: { $0.key < $1.key }) {
            for id in testsOfSuites[suite] ?? [] where states[id]?.stage != .skipped {
                for failure in failures.prefix(Self.mostFailuresOfSuite) {
                    record(failure, ofTest: id)
                }
            }
        }
    }

    private mutating func read(_ event: JSONNode) {
        switch event["kind"].string {
        case "function": declare(event)
        case "runStarted": hasStarted = true
        case "checkStarted":
            currentCheck = event["check"].string ?? ""
            hasCheckReturned = false
            runningTest = currentCheck
            begin(currentCheck)
        case "checkReturned": hasCheckReturned = event["check"].spells(currentCheck)
        case "checkSkipped":
            if states[currentCheck]?.isRunningWell == true {
                states[currentCheck]?.stage = .skipped
            }
        default:
            let id = event["testID"].string ?? runningTest
            if id.hasPrefix(Harness.module + ".") {
                read(hosted: event)
            } else {
                read(event, ofTest: id)
            }
        }
    }

    /// Reads an event of the harness's own test, whose cases are the exercise's checks.
    private mutating func read(hosted event: JSONNode) {
        var id = currentCheck
        if let name = event["_testCase"]["displayName"].string, states[name] != nil { id = name }
        switch event["kind"].string {
        case "testCaseEnded": end(id, isComplete: hasCheckReturned)
        case "issueRecorded": record(issue: event, ofTest: id)
        default: break
        }
    }

    private mutating func read(_ event: JSONNode, ofTest id: String) {
        switch event["kind"].string {
        case "testStarted":
            // A suite starts as a test does, but is not declared as one.
            if testIDs.contains(id) { runningTest = id }
            begin(id)
        case "testCaseCancelled": cases.cancelled += 1
        case "testCaseStarted":
            cases.started += 1
            casePrefix =
                event["_testCase"]["displayName"].string.map {
                    Remark.withArguments($0)[language] + " "
                } ?? ""
        case "testSkipped":
            states[id] = State(stage: .skipped)
            skippedIDs.insert(id[...])
        case "issueRecorded": record(issue: event, ofTest: id)
        case "testEnded"
        where cases.cancelled >= max(cases.started, 1) && states[id]?.isRunningWell == true:
            states[id]?.stage = .cancelled
            hasFinishedATest = true
        case "testEnded":
            end(id, isComplete: event["messages"][0]["symbol"].string?.hasPrefix("pass") == true)
        default: break
        }
    }

    private mutating func begin(_ id: String) {
        states[id] = State(stage: .started)
        casePrefix = ""
        cases = (0, 0)
    }

    private mutating func record(issue: JSONNode, ofTest id: String) {
        guard Self.isFailure(issue) else { return }
        let messages = issue["messages"].values.compactMap { $0["text"].string }
        let failure = asWritten(casePrefix + messages.joined(separator: "\n"))
            .replacing(bytes: Harness.evaluated, with: "")
            .replacing(bytes: " → <not evaluated>", with: "")
        if testsOfSuites[id[...]] != nil {
            failuresOfSuites[id[...], default: []].append(failure)
        } else {
            record(failure, ofTest: id)
        }
    }

    private mutating func record(_ failure: String, ofTest id: String) {
        states[id, default: State(stage: .ended)].add(failure: failure)
    }

    private mutating func end(_ id: String, isComplete: Bool) {
        guard states[id]?.stage == .started else { return }
        if states[id]?.isRunningWell == true, !isComplete {
            record(Remark.cancelledCheck[language], ofTest: id)
        }
        states[id]?.stage = .ended
        hasFinishedATest = true
    }

    private mutating func declare(_ test: JSONNode) {
        guard tests.count < Self.mostTests else { return }
        let id = test["id"].string ?? ""
        let location = test["sourceLocation"]
        tests.append(
            Test(
                id: id,
                name: String((test["name"].string ?? "").prefix { $0 != "(" }.filter { $0 != "`" }),
                displayName: test["displayName"].string,
                file: (location["fileID"].string ?? "").fileName,
                line: location["line"].integer ?? 0))
        testIDs.insert(id)
        // The id of each suite around a test is the start of the test's own, up to a slash.
        for part in id.split(separator: "/", maxSplits: Self.deepestSuite).dropLast() {
            testsOfSuites[id[..<part.endIndex], default: []].append(id)
        }
    }

    private static func isFailure(_ event: JSONNode) -> Bool {
        event["issue"]["isKnown"].boolean != true && event["issue"]["isFailure"].boolean != false
            && event["messages"][0]["symbol"].string?.lowercased().includes("warning") != true
    }
}
