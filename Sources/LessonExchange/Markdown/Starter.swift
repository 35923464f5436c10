import LessonMarkdown
import LessonModel
import LessonSyntax

/// The drafts that `lesson new` starts from.
package enum Starter {
    package enum ExerciseKind: String, CaseIterable, Sendable {
        case swift, order, fill, choice, web, sql, python, none
        case spotBug = "spot-bug"
    }

    package static func lesson(id: String, language: LanguageTag, exercise: ExerciseKind) -> String {
        """
        ---
        \(FieldWriter.line("id", .string(id)))
        lang: \(language.text)
        swiftVersion: 6
        summary: What the learner can do afterwards.
        ---

        # Doubling a number

        Open with the problem that this lesson solves.

        ## Multiply by two

        ```swift runs
        print(21 * 2)
        ```

        ```output
        42
        ```

        > [!TIP]
        > `lesson check --compile` proves that the code prints this.

        # Takeaways

        - `*` multiplies.

        # Quiz

        \(question)

        """
            + (exercise == .none
                ? ""
                : "\n# Exercise: Double it\n\n\(task(exercise))\n\n## Hints\n\n- Doubling is multiplying.\n\n## Explanation\n\nSay why the answer is right.\n")
    }

    package static func course(id: String, language: LanguageTag) -> String {
        """
        ---
        kind: course
        \(FieldWriter.line("id", .string(id)))
        lang: \(language.text)
        ---

        # The course's name

        # Section: The basics <!-- id: basics -->

        \(question)

        # Final

        \(question)

        # Glossary

        - Operator <!-- id: operator -->
          > A sign that stands for a function, such as `*`.

        """
    }

    private static let question: String = """
        ## What is `4 * 2`?

        - [ ] `6`
          > That is the sum.
        - [x] `8`
          > Correct. Two fours make eight.
        """

    private static func task(_ kind: ExerciseKind) -> String {
        func code(_ language: String, starter: String, solution: String) -> String {
            "Make the code double the number.\n\n## Starter\n\n```\(language)\n\(starter)\n```\n\n## Solution\n\n```\(language)\n\(solution)\n```"
        }
        return switch kind {
        case .swift:
            code(
                "swift", starter: "func double(_ n: Int) -> Int {\n    0\n}",
                solution: "func double(_ n: Int) -> Int {\n    n * 2\n}")
                + "\n\n## Checks\n\n- Doubles 4\n  ```swift\n  #expect(double(4) == 8)\n  ```"
        case .order:
            "Put the steps in order.\n\n## Steps\n\n1. Read the number\n2. Multiply it by two\n3. Print the result"
        case .spotBug:
            "Which line is wrong?\n\n## Bug\n\n```swift\nlet n = 4\nlet doubled = n + 2  // <- bug\nprint(doubled)\n```"
        case .fill: "Fill in the blank.\n\n## Blanks\n\n```swift\nlet n = 4\nprint({{n * 2|2 * n|n + n}})\n```"
        case .choice:
            "Which of these double `n`?\n\n## Options\n\n- [x] `n * 2`\n- [x] `n + n`\n- [ ] `n * n`\n  > That squares it."
        case .web: code("js", starter: "const double = (n) => 0;", solution: "const double = (n) => n * 2;")
        case .sql: code("sql", starter: "SELECT n FROM numbers;", solution: "SELECT n * 2 FROM numbers;")
        case .python:
            code("python", starter: "def double(n):\n    return 0", solution: "def double(n):\n    return n * 2")
        case .none: ""
        }
    }
}
