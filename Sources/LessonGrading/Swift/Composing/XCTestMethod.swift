import LessonSyntax

/// A test in an exercise's XCTest file.
///
/// Linux cannot list such tests while it runs, so they are found in the text. Each then runs as a
/// case of the harness's own Swift Testing test, where an `#expect` in it counts too.
struct XCTestMethod {
    /// Of the class that runs it, which may have inherited it.
    let className: String
    let name: String
    let line: Int
    let isAsync: Bool

    /// An expression that runs the test.
    var run: String {
        let form = isAsync ? "awaiting: { try await" : "calling: { try"
        return "LessonXCTest.run(\(className).self, named: \"\(name)\", \(form) $0.`\(name)`() })"
    }

    /// The methods that XCTest would run, in the order of their lines.
    static func all(in tests: SwiftText) -> [XCTestMethod] {
        guard tests.tokens.contains(where: { $0.text == "XCTestCase" }) else { return [] }
        var superclasses: [(name: String, parent: String)] = []
        var methods: [String: [Int]] = [:]
        for item in tests.topLevelItems where item.kind == .other {
            let outer = tests.outermost(in: item.range)
            guard let keyword = outer.first(where: { ["class", "extension"].contains(tests[$0]) }),
                let brace = outer.first(where: { tests[$0] == "{" }),
                let end = tests.partner(of: brace)
            else { continue }
            let name = tests[keyword + 1]
            if tests[keyword] == "class", tests[keyword + 2] == ":" {
                superclasses.append((name, tests[keyword + (tests[keyword + 4] == "." ? 5 : 3)]))
            }
            methods[name, default: []] += tests.outermost(in: brace + 1..<end).filter(
                tests.beginsTestMethod)
        }
        let parents = Dictionary(superclasses.map { ($0.name, $0.parent) }) { first, _ in first }
        var finder = PositionFinder(tests.bytes)
        let found = superclasses.flatMap { className, _ -> [XCTestMethod] in
            // The limit ends a class that inherits from itself.
            let lineage = Array(
                sequence(first: className) { parents[$0] }.prefix(superclasses.count + 1))
            guard lineage.last == "XCTestCase" else { return [] }
            var seen: Set<String> = []
            let keywords = lineage.flatMap { methods[$0] ?? [] }.filter {
                seen.insert(tests[$0 + 1]).inserted
            }
            return keywords.map { keyword in
                XCTestMethod(
                    className: className,
                    name: tests.tokens[keyword + 1].name,
                    line: finder.position(at: tests.tokens[keyword].range.lowerBound).line,
                    isAsync: tests[keyword + 4] == "async")
            }
        }
        return found.sorted { $0.line < $1.line }
    }
}

extension SwiftText {
    /// Whether this is the keyword of an instance method `test…()` that another file could call.
    fileprivate func beginsTestMethod(_ index: Int) -> Bool {
        let hiding = ["private", "fileprivate", "static", "class"]
        let afterEffects = (index + 4..<index + 7).first {
            !["async", "throws"].contains(self[$0])
        }
        return self[index] == "func" && self[index + 1].hasPrefix("test")
            && self[index + 2] + self[index + 3] == "()" && afterEffects.map { self[$0] } == "{"
            && !hiding.contains(self[index - 1])
    }
}
