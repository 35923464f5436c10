import LessonModel
import LessonQuiz
import LessonSyntax

/// How an item read when it was answered, which is what it is recognised by later.
package struct Wording: Sendable, Equatable {
    let unit: String
    let language: String
    let position: Int
    /// The question's own `id`.
    let pin: String?
    let text: String
    /// The right answer.
    let key: String
    /// Sorted.
    let options: [String]
    /// What translations have in common, such as the number of options and the right one's place.
    let outline: String

    init(_ item: QuizItem, at position: Int, of unit: String, language: String) {
        (self.unit, self.language, self.position) = (unit, language, position)
        let (exercise, readings): (Exercise?, [String]) = (item.exercise, item.options.map(\.reading))
        let steps: [String] = exercise?.order?.itemText.values.map { HTMLDocument($0).reading } ?? []
        let code: String = exercise?.spotBug?.code ?? exercise?.fill?.template ?? exercise?.swift?.starter ?? ""
        pin = item.question?.id
        text = (HTMLDocument(item.question?.q ?? exercise?.prompt ?? "").reading + " " + code).collapsingSpaces
        key = item.keyedOptions.filter(readings.indices.contains).map { readings[$0] }.sorted().joined(separator: " ")
        options = (readings + steps).sorted()
        outline = "\(item.kind) \(options.count) \(item.keyedOptions)"
    }

    init?(_ node: JSONNode) {
        guard let unit = node["unit"].string, let text = node["text"].string else { return nil }
        (self.unit, self.text, pin, position) = (unit, text, node["id"].string, node["position"].integer ?? 0)
        (language, key, outline) = (node["lang"].string ?? "", node["key"].string ?? "", node["outline"].string ?? "")
        options = node["options"].values.compactMap(\.string)
    }

    var json: JSONValue {
        .members([
            "unit": .string(unit), "lang": .string(language), "position": .integer(position),
            "id": pin.map(JSONValue.string), "outline": .string(outline), "text": .string(text),
            "key": .string(key), "options": .array(options.map(JSONValue.string)),
        ])
    }

    var fingerprint: UInt64 { StableHash(of: [text, key] + options).value }

    /// The same on every machine, so that logs merge.
    var newCard: Card { pin.map { StableHash(of: [unit, $0]).value } ?? fingerprint }

    /// How alike the two are, from 0 to 1, or `nil` if one is another question rather than the other mended.
    func likeness(to other: Wording) -> Double? {
        let (ofText, ofKey): (Double, Double) = (Self.likeness(text, other.text), Self.likeness(key, other.key))
        let ofOptions: Double = Self.likeness(options.joined(separator: " "), other.options.joined(separator: " "))
        // Other numbers in both the question and its answer make another question, however alike they look.
        let hasOtherNumbers: Bool = text.filter(\.isNumber) != other.text.filter(\.isNumber) && key != other.key
        let isSame: Bool =
            text == other.text
            ? ofKey >= 0.5 || ofOptions >= 0.7 : ofText >= 0.72 && ofKey >= 0.6 && ofOptions >= 0.5 && !hasOtherNumbers
        return isSame && (pin == nil || other.pin == nil) ? (2 * ofText + ofKey + ofOptions) / 4 : nil
    }

    /// The share of pairs of neighbouring letters that two texts have in common.
    private static func likeness(_ left: String, _ right: String) -> Double {
        func pairs(_ text: String) -> Set<UInt64> {
            let values: [UInt32] = (" " + text.lowercased() + " ").unicodeScalars.map(\.value)
            return Set(zip(values, values.dropFirst()).map { UInt64($0) << 32 | UInt64($1) })
        }
        let (mine, theirs): (Set<UInt64>, Set<UInt64>) = (pairs(left), pairs(right))
        return Double(2 * mine.intersection(theirs).count) / Double(mine.count + theirs.count)
    }
}
