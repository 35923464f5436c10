/// What an item of an `ol` is counted as.
package struct ListNumber: Sendable, Equatable {
    private static let romanParts: [(value: Int, letters: String)] = [
        (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
        (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
    ]

    package let value: Int
    /// As the list's `type` has it, such as `3`, `c` or `III`. A question may speak of it.
    package let label: String

    /// - Parameter items: Each `li` that is shown, or `nil` for text that stands in for one.
    static func all(of items: [HTMLNode?], in list: HTMLNode) -> [ListNumber] {
        let isReversed = list.range(ofAttribute: "reversed") != nil
        let type = list[attribute: "type"] ?? ""
        var next = list.number(inAttribute: "start") ?? (isReversed ? items.count : 1)
        return items.map { item in
            let value = item?.number(inAttribute: "value") ?? next
            next = value + (isReversed ? -1 : 1)
            return ListNumber(value: value, label: label(of: value, type: type))
        }
    }

    private static func label(of value: Int, type: String) -> String {
        switch type {
        case "A", "I": label(of: value, type: type.lowercased()).uppercased()
        case "a" where value > 0: letters(for: value)
        case "i" where (1..<4000).contains(value): roman(for: value)
        default: String(value)
        }
    }

    /// After `z` comes `aa`.
    private static func letters(for value: Int) -> String {
        guard value > 0 else { return "" }
        let (earlier, last) = (value - 1).quotientAndRemainder(dividingBy: 26)
        return letters(for: earlier) + String(Unicode.Scalar(UInt8(ascii: "a") + UInt8(last)))
    }

    private static func roman(for value: Int) -> String {
        guard let part = romanParts.first(where: { $0.value <= value }) else { return "" }
        return part.letters + roman(for: value - part.value)
    }
}

extension HTMLNode {
    /// It is read in 32 bits, so that counting on from it cannot overflow.
    package func number(inAttribute name: StaticString) -> Int? {
        self[attribute: name].flatMap { Int32($0) }.map(Int.init)
    }
}
