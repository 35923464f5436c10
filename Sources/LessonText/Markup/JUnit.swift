/// A report in the XML that CI systems know from JUnit.
package enum JUnit {
    package struct Case: Sendable {
        package enum Outcome: String, Sendable {
            case passed, failure, error
        }

        let name: String
        let outcome: Outcome
        let kind: String
        let message: String

        package init(_ name: String, _ outcome: Outcome, kind: String = "", message: String = "") {
            (self.name, self.outcome, self.kind, self.message) = (name, outcome, kind, message)
        }
    }

    package static func report(named name: String, suites: [(name: String, cases: [Case])]) -> String {
        func group(_ tag: String, _ name: String, _ cases: [Case], _ children: [XMLElement]) -> XMLElement {
            XMLElement(
                tag,
                [
                    "name": name, "tests": String(cases.count),
                    "failures": String(cases.count { $0.outcome == .failure }),
                    "errors": String(cases.count { $0.outcome == .error }),
                ], children: children)
        }
        let elements: [XMLElement] = suites.map { suite, cases in
            let children: [XMLElement] = cases.map { test in
                let fault: XMLElement = XMLElement(
                    test.outcome.rawValue, ["type": test.kind, "message": test.message], text: test.message)
                return XMLElement(
                    "testcase", ["classname": suite, "name": test.name],
                    children: test.outcome == .passed ? [] : [fault])
            }
            return group("testsuite", suite, cases, children)
        }
        return group("testsuites", name, suites.flatMap(\.cases), elements).document
    }
}
