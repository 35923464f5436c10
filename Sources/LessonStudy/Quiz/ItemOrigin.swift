import LessonModel

/// Where an item that is asked comes from.
struct ItemOrigin: Sendable {
    let set: ItemSet
    let position: Int

    var item: Item { self.set.items[position] }
}
