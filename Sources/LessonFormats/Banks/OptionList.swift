import LessonModel
import LessonSyntax

/// A bank's options as HTML, without those that are blank or repeat another.
struct OptionList {
    private var options: [Option] = []
    private var right: Set<Int> = []

    init(_ choices: [BankQuestion.Choice], using converter: inout TextConverter) {
        let written = choices.map { choice in
            let why = converter.inline(choice.why)
            return Option(text: converter.inline(choice.text), why: why.look.isEmpty ? "" : why)
        }
        // Where options name each other, taking one out would change what the others mean.
        let mayDrop = OptionLabels(namedIn: written) == nil
        var places: [String: Int] = [:]
        for (option, choice) in zip(written, choices) {
            let look = option.look
            if mayDrop, look.isEmpty, !choice.isRight {
                converter.note("an option without text is left out")
            } else if mayDrop, let twin = places[look] {
                converter.note("the option \(option.reading.quoted) stands twice, and is kept once")
                if choice.isRight, right.insert(twin).inserted { options[twin] = option }
            } else {
                places[look] = options.count
                if choice.isRight { right.insert(options.count) }
                options.append(option)
            }
        }
    }

    var rightIndices: [JSONValue] { right.sorted().map(JSONValue.integer) }

    var json: JSONValue {
        .array(
            options.map {
                .members(["text": .string($0.text), "why": $0.why.isEmpty ? nil : .string($0.why)])
            })
    }
}
