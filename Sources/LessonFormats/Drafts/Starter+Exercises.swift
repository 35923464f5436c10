extension Starter {
    /// The exercise that ends a new lesson, with the blank line before it.
    static func exercisePart(_ kind: ExerciseKind) -> String {
        guard let task = task(kind) else { return "" }
        return """

            # Exercise: Double it\(settings(of: kind))

            \(task)

            ## Hints

            - Doubling is multiplying.

            ## Explanation

            Say why the answer is right.

            """
    }

    /// What a site needs to judge the kinds whose checks have no part of their own.
    private static func settings(of kind: ExerciseKind) -> String {
        func checks(_ test: String) -> String {
            #" <!-- checks: [{"id": "doubles", "test": "\#(test)"}] -->"#
                + #" <!-- checkLabels: {"doubles": "Doubles 21"} -->"#
        }
        return switch kind {
        case .web: " <!-- mode: js -->" + checks("return double(21) === 42;")
        case .python: checks("double(21) == 42")
        case .swift, .sql, .order, .spotBug, .fill, .choice, .none: ""
        }
    }

    private static func task(_ kind: ExerciseKind) -> String? {
        switch kind {
        case .swift:
            code(
                in: "swift",
                starter: "func double(_ n: Int) -> Int {\n    0\n}",
                solution: "func double(_ n: Int) -> Int {\n    n * 2\n}") + "\n\n" + swiftChecks
        case .web:
            code(
                in: "js",
                starter: "const double = (n) => 0;",
                solution: "const double = (n) => n * 2;")
        case .sql:
            code(
                in: "sql",
                starter: "\(numbersTable)\nSELECT n FROM numbers;",
                solution: "\(numbersTable)\nSELECT n * 2 FROM numbers;")
        case .python:
            code(
                in: "python",
                starter: "def double(n):\n    return 0",
                solution: "def double(n):\n    return n * 2")
        case .order: order
        case .spotBug: spotBug
        case .fill: fill
        case .choice: choice
        case .none: nil
        }
    }

    private static func code(in language: String, starter: String, solution: String) -> String {
        """
        Make the code double the number.

        ## Starter

        \(starter.fenced(as: language))

        ## Solution

        \(solution.fenced(as: language))
        """
    }

    /// In the query itself, so that a new lesson can be graded before it has a database.
    private static let numbersTable: String = "WITH numbers(n) AS (VALUES (1), (2), (3))"

    private static let swiftChecks: String = """
        ## Checks

        - Doubles 4
          ```swift
          double(4)
          ```
          ```returns
          8
          ```
        - Doubles a negative number
          ```swift
          double(-7)
          ```
          ```returns
          -14
          ```
        """

    private static let order: String = """
        Put the steps in order.

        ## Steps

        1. Read the number
        2. Multiply it by two
        3. Print the result
        """

    private static let spotBug: String = """
        Which line is wrong?

        ## Bug

        ```swift
        let n = 4
        let doubled = n + 2  // <- bug
        print(doubled)
        ```
        """

    private static let fill: String = """
        Fill in the blank.

        ## Blanks

        ```swift
        let n = 4
        print({{n * 2|2 * n|n + n}})
        ```
        """

    private static let choice: String = """
        Which of these double `n`?

        ## Options

        - [x] `n * 2`
        - [x] `n + n`
        - [ ] `n * n`
          > That squares it.
        """
}
