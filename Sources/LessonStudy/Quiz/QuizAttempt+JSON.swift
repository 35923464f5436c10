import LessonModel
import LessonSyntax

extension QuizAttempt {
    /// What `lesson quiz --format json` prints.
    package var json: JSONValue {
        let score = score
        return .members([
            "lesson": .string(name),
            "score": .number(score.points.twoDecimals),
            "total": .integer(score.total),
            "passed": .boolean(score.isPassed),
            "items": .array(zip(score.items, session.scoredPositions).map(json)),
            "unscored": .array(score.unscored.map(JSONValue.string)),
        ])
    }

    private func json(of item: Score.Item, askedAt position: Int) -> JSONValue {
        .members([
            "kind": .string(item.kind),
            "correct": .boolean(item.isCorrect),
            "score": .number(item.points.twoDecimals),
            "index": .integer(item.index),
            "id": item.id.map(JSONValue.string),
            "answer": session.responses[position]?.json(for: session.items[position]) ?? .null,
        ])
    }
}

extension Response {
    /// Options and partners are named by their index in the file.
    fileprivate func json(for item: Item) -> JSONValue {
        switch self {
        case .skipped, .passingCode:
            return .null
        case .options(let picked):
            if case .singleChoice = item.task, picked.count == 1 { return .integer(picked[0]) }
            return .array(picked.sorted().map(JSONValue.integer))
        case .lines(let numbers), .partners(let numbers):
            return .array(numbers.map(JSONValue.integer))
        case .order(let texts), .blanks(let texts):
            return .array(texts.map(JSONValue.string))
        case .text(let entry):
            guard case .number(let task) = item.task, let number = task.number(in: entry) else {
                return .string(entry)
            }
            return .number(number.shortest)
        }
    }
}
