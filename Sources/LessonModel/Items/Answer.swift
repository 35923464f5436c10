/// What a learner gave for a question or an exercise.
///
/// In JSON it is its kind and a value: `{"kind": "options", "value": [0, 2]}`. The kinds `order`,
/// `lines`, `blanks` and `partners` have a list too, `text` has a string, and `skipped` has no value.
public struct Answer: Sendable, Equatable {
    package let response: Response

    package init(_ response: Response) {
        self.response = response
    }

    /// No answer. It earns nothing.
    public static let skipped: Answer = .init(.skipped)
    /// An index into the `options` of a question or a `choice` exercise, from 0.
    public static func option(_ index: Int) -> Answer { Answer(.options([index])) }
    /// Indices into the `options` of a `multiple` question or a `choice` exercise, from 0.
    public static func options(_ indices: [Int]) -> Answer { Answer(.options(indices)) }
    /// The ids of an `order` exercise's items.
    public static func order(_ ids: [String]) -> Answer { Answer(.order(ids)) }
    /// The lines picked in a `spot-bug` exercise, from 1.
    public static func lines(_ numbers: [Int]) -> Answer { Answer(.lines(numbers)) }
    /// What was typed for a `text`, a `number` or an `open` question.
    public static func text(_ entry: String) -> Answer { Answer(.text(entry)) }
    /// The answer to a `number` question.
    public static func number(_ value: Double) -> Answer { .text(TypedNumber.unmistakable(value)) }
    /// For each pair of a `match` question, an index into its task's `partners`.
    public static func partners(_ indices: [Int]) -> Answer { Answer(.partners(indices)) }
    /// An entry for each blank of a `fill` or a `cloze`.
    public static func blanks(_ entries: [String]) -> Answer { Answer(.blanks(entries)) }
}

extension Answer: Codable {
    private enum CodingKeys: CodingKey {
        case kind, value
    }

    private enum Kind: String, Codable {
        case skipped, options, order, lines, blanks, text, partners
        /// A record of what happened. It earns nothing by itself, since only a grade can.
        case passingCode = "passing-code"
    }

    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        func value<Element: Decodable>() throws -> [Element] {
            try container.decode([Element].self, forKey: .value)
        }
        switch try container.decode(Kind.self, forKey: .kind) {
        case .skipped: response = .skipped
        case .options: response = .options(try value())
        case .order: response = .order(try value())
        case .lines: response = .lines(try value())
        case .blanks: response = .blanks(try value())
        case .text: response = .text(try container.decode(String.self, forKey: .value))
        case .partners: response = .partners(try value())
        case .passingCode: response = .passingCode
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        func write(_ kind: Kind, _ value: some Encodable) throws {
            try container.encode(kind, forKey: .kind)
            try container.encode(value, forKey: .value)
        }
        switch response {
        case .skipped: try container.encode(Kind.skipped, forKey: .kind)
        case .options(let indices): try write(.options, indices)
        case .order(let ids): try write(.order, ids)
        case .lines(let numbers): try write(.lines, numbers)
        case .blanks(let entries): try write(.blanks, entries)
        case .text(let entry): try write(.text, entry)
        case .partners(let indices): try write(.partners, indices)
        case .passingCode: try container.encode(Kind.passingCode, forKey: .kind)
        }
    }
}
