import LessonModel
import LessonSyntax

/// How an item read when it was answered, which is what it is recognised by later.
///
/// Saved logs hold these, so the way in which each part is worked out must never change.
package struct Wording: Sendable, Hashable {
    /// The key of the item's set.
    let unit: String
    /// The place of its lesson's mark, if that has one.
    var place: String?
    let language: String
    let position: Int
    /// The item's own `id`.
    var pin: String?
    let text: String
    /// The right answer.
    let key: String
    /// Sorted.
    let options: [String]
    /// What translations have in common, such as the number of options and the right one's place.
    let outline: String

    init(_ item: Item, at position: Int, of unit: String, language: String) {
        self.unit = unit
        self.language = language
        self.position = position
        pin = item.id

        let material = Material(of: item.task)
        let readings = item.options.map(\.reading)
        let keyed = item.task.keyedOptions
        text = "\(HTMLDocument(item.prompt).reading) \(material.code)".collapsingSpaces
        let rightOptions = keyed.filter(readings.indices.contains).map { readings[$0] }
        key = (rightOptions.sorted() + material.key).joined(separator: " ")
        options = (readings + material.parts.map { HTMLDocument($0).reading }).sorted()
        outline = "\(item.kind) \(options.count) \(keyed)"
    }

    init?(_ node: JSONNode) {
        guard let unit = node["unit"].string, let text = node["text"].string else { return nil }
        self.unit = unit
        self.text = text
        place = node["place"].string
        language = node["lang"].string ?? ""
        position = node["position"].integer ?? 0
        pin = node["id"].string
        key = node["key"].string ?? ""
        options = node["options"].values.compactMap(\.string)
        outline = node["outline"].string ?? ""
    }

    var json: JSONValue {
        .members([
            "unit": .string(unit),
            "place": place.map(JSONValue.string),
            "lang": .string(language),
            "position": .integer(position),
            "id": pin.map(JSONValue.string),
            "outline": .string(outline),
            "text": .string(text),
            "key": .string(key),
            "options": .array(options.map(JSONValue.string)),
        ])
    }

    /// The same for items that read the same, wherever they stand.
    var fingerprint: UInt64 { StableHash(of: [text, key] + options).value }

    /// The card for an item that has none yet. It is the same on every machine, so that logs merge.
    var newCard: Card {
        guard let pin else { return fingerprint }
        return StableHash(of: [unit, pin, place].compactMap { $0 }).value
    }

    var isOfInterpretedCode: Bool { outline.hasPrefix("python ") || outline.hasPrefix("sql ") }

    /// Some logs hold an exercise in Python or SQL by its prompt alone.
    func lacksOnlyStarter(of other: Wording) -> Bool {
        outline == other.outline && position == other.position && other.text.hasPrefix(text + " ")
    }

    /// As it would be without an id, so that only its words can find a card.
    var unpinned: Wording {
        var wording = self
        wording.pin = nil
        return wording
    }
}

/// What tells an item from others, beyond its prompt and its options.
private struct Material {
    var code: String = ""
    /// Inline HTML, in any order.
    var parts: [String] = []
    /// The right answer as plain text, where it is not among the options.
    var key: [String] = []

    init(of task: Item.Task) {
        switch task {
        case .order(let task): parts = Array(task.itemText.values)
        case .spotBug(let task): code = task.code
        case .fill(let task): code = task.template
        case .swift(let task): code = task.starter
        case .external(let task): code = task.starterText
        case .text(let task): key = Array(task.accept.prefix(1))
        case .number(let task): key = [task.value.shortest]
        case .match(let task): parts = task.pairs.map { "\($0.left) \($0.right)" }
        case .cloze(let task): key = task.blanks.compactMap(\.answers.first)
        case .singleChoice, .multiple, .open, .choice, .unknown: break
        }
    }
}
