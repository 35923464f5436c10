extension Exercise {
    /// Creates an exercise in which the learner puts steps in order.
    ///
    /// - Parameters:
    ///   - task: The material and its key.
    ///   - title: Plain text.
    ///   - prompt: What to do, as HTML.
    ///   - hints: Inline HTML, from the gentlest to the plainest.
    ///   - explanation: HTML to show after the answer.
    public static func order(
        _ task: OrderTask, title: String = "", prompt: String, hints: [String] = [],
        explanation: String = ""
    ) -> Exercise {
        Exercise(
            kind: .order, task: .order(task), title: title, prompt: prompt, hints: hints,
            explanation: explanation)
    }

    /// Creates an exercise in which the learner picks one option, or several.
    ///
    /// - Parameters:
    ///   - task: The material and its key.
    ///   - title: Plain text.
    ///   - prompt: What to do, as HTML.
    ///   - hints: Inline HTML, from the gentlest to the plainest.
    ///   - explanation: HTML to show after the answer.
    public static func choice(
        _ task: ChoiceTask, title: String = "", prompt: String, hints: [String] = [],
        explanation: String = ""
    ) -> Exercise {
        Exercise(
            kind: .choice, task: .choice(task), title: title, prompt: prompt, hints: hints,
            explanation: explanation)
    }

    /// Creates an exercise in which the learner finds the lines at fault.
    ///
    /// - Parameters:
    ///   - task: The material and its key.
    ///   - title: Plain text.
    ///   - prompt: What to do, as HTML.
    ///   - hints: Inline HTML, from the gentlest to the plainest.
    ///   - explanation: HTML to show after the answer.
    ///   - checkLabels: What each check asks, as inline HTML by check id.
    public static func spotBug(
        _ task: SpotBugTask, title: String = "", prompt: String, hints: [String] = [],
        explanation: String = "", checkLabels: [String: String] = [:]
    ) -> Exercise {
        Exercise(
            kind: .spotBug, task: .spotBug(task), title: title, prompt: prompt, hints: hints,
            explanation: explanation, checkLabels: checkLabels)
    }

    /// Creates an exercise in which the learner fills the blanks in code.
    ///
    /// - Parameters:
    ///   - task: The material and its key.
    ///   - title: Plain text.
    ///   - prompt: What to do, as HTML.
    ///   - hints: Inline HTML, from the gentlest to the plainest.
    ///   - explanation: HTML to show after the answer.
    ///   - checkLabels: What each check asks, as inline HTML by check id.
    public static func fill(
        _ task: FillTask, title: String = "", prompt: String, hints: [String] = [],
        explanation: String = "", checkLabels: [String: String] = [:]
    ) -> Exercise {
        Exercise(
            kind: .fill, task: .fill(task), title: title, prompt: prompt, hints: hints,
            explanation: explanation, checkLabels: checkLabels)
    }

    /// Creates an exercise in which the learner writes Swift that passes checks.
    ///
    /// - Parameters:
    ///   - task: The material and its key.
    ///   - title: Plain text.
    ///   - prompt: What to do, as HTML.
    ///   - hints: Inline HTML, from the gentlest to the plainest.
    ///   - explanation: HTML to show after the answer.
    ///   - checkLabels: What each check asks, as inline HTML by check id.
    public static func swift(
        _ task: SwiftTask, title: String = "", prompt: String, hints: [String] = [],
        explanation: String = "", checkLabels: [String: String] = [:]
    ) -> Exercise {
        Exercise(
            kind: .swift, task: .swift(task), title: title, prompt: prompt, hints: hints,
            explanation: explanation, checkLabels: checkLabels)
    }
}
