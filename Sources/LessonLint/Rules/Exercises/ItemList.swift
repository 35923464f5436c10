import LessonModel
import LessonSyntax

extension Located<Exercise> {
    /// The ids of an `order` or a `choice` exercise, and the keys under which they and their texts stand.
    var itemList: (ids: [String], idKey: String, textKey: String)? {
        value.order.map { ($0.items, "items", "itemText") }
            ?? value.choice.map { ($0.options, "options", "optionText") }
    }
}
