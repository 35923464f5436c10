import LessonModel

extension Starter {
    /// The question that a new lesson's quiz starts with.
    package enum QuestionKind: String, CaseIterable, Sendable {
        case single, multiple, text, number, match, cloze, order, fill, open
        case spotBug = "spot-bug"
    }

    static func question(_ kind: QuestionKind) -> String {
        switch kind {
        case .single:
            """
            ## What is `4 * 2`?

            - [ ] `6`
              > That is the sum.
            - [x] `8`
              > Correct. Two fours make eight.
            """
        case .multiple:
            """
            ## Which of these double `n`?

            - [x] `n * 2`
            - [x] `n + n`
            - [ ] `n * n`
              > That is the square.
            """
        case .text:
            """
            ## What does this print?

            ```swift verify=output
            print(4 * 2)
            ```

            ### Answers

            - 8
            """
        case .number:
            """
            ## What is half of 5?

            ### Number

            2.5 ± 0.01
            """
        case .match:
            """
            ## What does each operator do?

            ### Pairs

            - `*` → multiplies
            - `+` → adds
            - → divides
            """
        case .cloze:
            """
            ## Question 1

            To double a number, {{multiply|!divide}} it by {{2|two}}.
            """
        case .order:
            """
            ## Put the steps in order.

            ### Steps

            1. Read the number.
            2. Multiply it by two.
            3. Print the result.
            """
        case .spotBug:
            """
            ## Which line is at fault?

            ### Bug

            ```swift
            let number = 4
            let doubled = number + 2  // <- bug
            ```
            """
        case .fill:
            """
            ## Double the number.

            ### Blanks

            ```swift
            let doubled = 4 {{*}} 2
            ```
            """
        case .open:
            """
            ## Why is doubling the same as adding a number to itself?

            ### Sample answer

            Multiplying by two takes the number two times.
            """
        }
    }
}
