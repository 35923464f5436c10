import LessonPlatform
import LessonSyntax

/// What Swift Testing's JSON event stream says of a run.
package struct TestEvents {
    struct Test {
        let id: String
        /// Without its parameters.
        let name: String
        let displayName: String?
        let file: String
        let line: Int
    }

    enum State {
        /// `delay` is the seconds from the start of the run.
        case started(failures: [String], delay: Double)
        case ended(failures: [String])
        case skipped
    }

    private(set) var tests: [Test] = []
    private(set) var states: [String: State] = [:]
    private(set) var hasFinishedATest: Bool = false
    private var start: Double?

    var hasStarted: Bool { start != nil }

    /// The arguments that run tests one after another, with events on descriptor 3 and nothing on the console.
    static func arguments(only ids: [String]?) -> [String] {
        let patterns: [String] = (ids ?? []).map { id in
            id.map { "\\^$.|?*+()[]{}".contains($0) ? "\\\($0)" : String($0) }.joined() + "$"
        }
        return [
            "--event-stream-output-path", "/dev/fd/3", "--event-stream-version", "0", "--no-parallel", "--verbosity",
            String(Int.min),
        ]
            + (ids == nil ? [] : patterns + [Harness.hostTest]).flatMap { ["--filter", $0] }
    }

    package init(_ stream: [UInt8]) {
        var arguments: String = ""
        var instant: Double = 0
        // The harness says which check a case of its test is, and whether it came to its end.
        var check: (name: String, hasReturned: Bool) = ("", false)
        // What fails in a callback or a detached task names no test, and belongs to the one that runs.
        var running: String = ""
        for line in stream.split(separator: 0x0A) {
            guard let record = JSONDocument(SourceText(decoding: Array(line))).root else { continue }
            let payload: JSONNode = record["payload"]
            let isHosted: Bool = payload["testID"].string?.hasPrefix(Harness.module + ".") == true
            let hosted: String =
                payload["_testCase"]["displayName"].string.flatMap { states[$0] == nil ? nil : $0 } ?? check.name
            let id: String = isHosted ? hosted : payload["testID"].string ?? running
            instant = Double(payload["instant"]["absolute"].literal) ?? instant
            let messages: [String] = payload["messages"].values.compactMap { $0["text"].string }
            switch (payload["kind"].string, states[id]) {
            case ("function", _): declare(payload)
            case ("runStarted", _): start = instant
            case ("checkStarted", _):
                (check, arguments) = ((payload["check"].string ?? "", false), "")
                running = check.name
                states[check.name] = .started(failures: [], delay: instant - (start ?? instant))
            case ("checkReturned", _): check.hasReturned = payload["check"].spells(check.name)
            case ("testCaseEnded", .started(let failures, _)) where isHosted:
                end(id, failures: failures, isComplete: check.hasReturned)
            case (let kind, _) where isHosted && kind != "issueRecorded": break
            case ("testStarted", _):
                if tests.contains(where: { $0.id == id }) { running = id }
                (states[id], arguments) = (.started(failures: [], delay: instant - (start ?? instant)), "")
            case ("testCaseStarted", _):
                arguments = payload["_testCase"]["displayName"].string.map { "With \($0): " } ?? ""
            case ("testSkipped", _):
                states[id] = .skipped
                for test in tests where test.id.hasPrefix(id + "/") { states[test.id] = .skipped }
            case ("issueRecorded", let state) where Self.isFailure(payload):
                let failure: String = (arguments + messages.joined(separator: "\n")).replacing(
                    bytes: BuildPlan.moduleName + ".", with: ""
                ).replacing(bytes: " → <not evaluated>", with: "")
                if case .started(let failures, let delay) = state {
                    states[id] = .started(failures: failures + [failure], delay: delay)
                } else if case .ended(let failures) = state {
                    states[id] = .ended(failures: failures + [failure])
                } else {
                    states[id] = .ended(failures: [failure])
                }
            case ("testEnded", .started(let failures, _)):
                let isPass: Bool = payload["messages"][0]["symbol"].string?.hasPrefix("pass") == true
                end(id, failures: failures, isComplete: isPass)
            default: break
            }
        }
    }

    private mutating func end(_ id: String, failures: [String], isComplete: Bool) {
        states[id] = .ended(
            failures: isComplete || !failures.isEmpty ? failures : ["The check was cancelled before it finished."])
        hasFinishedATest = true
    }

    private mutating func declare(_ test: JSONNode) {
        let location: JSONNode = test["sourceLocation"]
        tests.append(
            Test(
                id: test["id"].string ?? "",
                name: String((test["name"].string ?? "").prefix { $0 != "(" }.filter { $0 != "`" }),
                displayName: test["displayName"].string, file: (location["fileID"].string ?? "").fileName,
                line: location["line"].integer ?? 0))
    }

    private static func isFailure(_ event: JSONNode) -> Bool {
        event["issue"]["isKnown"].boolean != true && event["issue"]["isFailure"].boolean != false
            && event["messages"][0]["symbol"].string?.lowercased().includes("warning") != true
    }
}
