/// A report in the XML that CI systems know from JUnit.
package enum JUnit {
    /// One test and how it went.
    package struct Case: Sendable {
        /// Named as the XML names them: a failure is a wrong result, and an error is no result.
        package enum Outcome: String, Sendable {
            case passed, failure, error
        }

        let name: String
        let outcome: Outcome
        /// The type of the failure or error.
        let kind: String
        let message: String

        package init(_ name: String, _ outcome: Outcome, kind: String = "", message: String = "") {
            self.name = name
            self.outcome = outcome
            self.kind = kind
            self.message = message
        }
    }

    package typealias Suite = (name: String, cases: [Case])

    /// The whole XML document.
    package static func report(named name: String, suites: [Suite]) -> String {
        let children = suites.map { suite in
            let tests = suite.cases.map { element(for: $0, inSuite: suite.name) }
            return group("testsuite", named: suite.name, counting: suite.cases, children: tests)
        }
        let cases = suites.flatMap { $0.cases }
        return group("testsuites", named: name, counting: cases, children: children).document
    }

    private static func element(for test: Case, inSuite suite: String) -> XMLElement {
        let attributes: KeyValuePairs = ["classname": suite, "name": test.name]
        guard test.outcome != .passed else { return XMLElement("testcase", attributes) }
        let fault = XMLElement(
            test.outcome.rawValue, ["type": test.kind, "message": test.message], text: test.message)
        return XMLElement("testcase", attributes, children: [fault])
    }

    private static func group(
        _ tag: String, named name: String, counting cases: [Case], children: [XMLElement]
    ) -> XMLElement {
        let failures = cases.count { $0.outcome == .failure }
        let errors = cases.count { $0.outcome == .error }
        let attributes: KeyValuePairs = [
            "name": name,
            "tests": String(cases.count),
            "failures": String(failures),
            "errors": String(errors),
        ]
        return XMLElement(tag, attributes, children: children)
    }
}
