import Terminal

/// Gives keys from a script, and keeps what was on the screen before each.
final class ScriptedScreen: Screen {
    let size: (columns: Int, rows: Int)
    private var keys: ArraySlice<Key>
    private(set) var frames: [[String]] = []
    private(set) var hasEnded = false

    init(_ keys: [Key], columns: Int = 80, rows: Int = 24) {
        size = (columns, rows)
        self.keys = keys[...]
    }

    func draw(_ rows: [String]) { frames.append(rows) }

    func pause(_ body: () -> Void) { body() }

    func waitingKey() -> Key? { nil }

    func nextKey(within milliseconds: Int?) -> Key? {
        hasEnded = keys.isEmpty
        return keys.popFirst()
    }
}

extension Key {
    static let space = Key.character(" ")
}

/// The keys that type a text.
func typing(_ text: String) -> [Key] {
    text.unicodeScalars.map(Key.character)
}
