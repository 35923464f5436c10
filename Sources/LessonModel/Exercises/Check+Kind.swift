import LessonSyntax

extension Check {
    /// What a well-formed check asks of the code.
    package enum Kind: Sendable {
        case value(Value)
        case test(body: String)
        case output(input: String, expected: String)
    }

    /// A call, and what must come of it.
    package struct Value: Sendable {
        package let setup: String
        package let call: String
        package let expected: DescribedValue
        package let tolerance: Double
    }

    /// Why a check cannot run.
    package enum Fault: Error, Sendable, Hashable {
        /// It has the keys of no kind, or of several.
        case noSingleKind
        case missingCall
        /// The `call` opens with a declaration or a statement.
        case callIsNoExpression
        case missingReturns
        case unreadableReturns(DescribedValue.SyntaxError)
        /// `returns` holds no floating-point number, as when `50` is written for `50.0`.
        case idleTolerance
        /// The `setup` or the `call` holds an assertion, which nothing would count.
        case assertion(String, key: String)
        case outOfRange(key: String)
        /// It expects more than a program may print.
        case outputPastLimit
    }

    /// The most that a check can be worth. It keeps sums exact enough, and finite.
    package static let mostPoints: Double = 1_000_000

    private static let statementOpenings: [String] = [
        "let ", "var ", "func ", "for ", "while ", "guard ", "do ", "return ",
    ]

    package var kind: Result<Kind, Fault> { Result { () throws(Fault) in try readKind() } }

    package var fault: Fault? {
        guard case .failure(let fault) = kind else { return nil }
        return fault
    }

    package var isRunnable: Bool { fault == nil }

    private func readKind() throws(Fault) -> Kind {
        guard (0...Self.mostPoints).contains(points ?? 1) else { throw .outOfRange(key: "points") }
        let isValue = call != nil || returns != nil || setup != nil || tolerance != nil
        let isOutput = stdout != nil || stdin != nil
        guard [isValue, isOutput, test != nil].count(where: { $0 }) == 1 else {
            throw .noSingleKind
        }
        if isValue { return .value(try readValue()) }
        if let stdout {
            // The last line end may be left out here, and is printed all the same.
            guard stdout.utf8.count < Limits.printedBytes else { throw .outputPastLimit }
            return .output(input: stdin ?? "", expected: stdout)
        }
        guard let test, !test.isBlank else { throw .noSingleKind }
        return .test(body: test)
    }

    private func readValue() throws(Fault) -> Value {
        guard let call, !call.isBlank else { throw .missingCall }
        guard !Self.statementOpenings.contains(where: call.trimmed.hasPrefix) else {
            throw .callIsNoExpression
        }
        guard let returns else { throw .missingReturns }
        let expected: DescribedValue
        do {
            expected = try DescribedValue(returns)
        } catch {
            throw .unreadableReturns(error)
        }
        if let tolerance {
            guard tolerance >= 0 else { throw .outOfRange(key: "tolerance") }
            guard tolerance == 0 || expected.holdsFloatingPoint else { throw .idleTolerance }
        }
        for (key, code) in [("setup", setup ?? ""), ("call", call)] {
            if let word = Self.assertion(in: code) { throw .assertion(word, key: key) }
        }
        return Value(
            setup: setup ?? "", call: call.trimmed, expected: expected, tolerance: tolerance ?? 0)
    }

    private static func assertion(in code: String) -> String? {
        let prefixes = ["#expect", "#require", "XCTAssert", "XCTFail", "XCTUnwrap"]
        guard prefixes.contains(where: code.includes) else { return nil }
        let words = CodeToken.tokens(of: code).filter { $0.kind == .word }.map(\.text)
        return words.first { prefixes.contains(where: $0.hasPrefix) }
    }
}
