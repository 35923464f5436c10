import LessonSyntax

/// The object that a model is read from.
///
/// Its methods stay out of line, where they borrow it. Inlined, each would copy it.
enum FieldSource {
    /// What stands under a key.
    struct Member {
        enum State {
            case missing, null, given
            /// Of the wrong type, which the shape walk has reported.
            case unusable
        }

        let state: State
        /// Among the members of a located object.
        var position: Int?
    }

    case located(NodeDecoder)
    /// Boxed, which lets the far commoner case be copied without a call.
    indirect case container(KeyedDecodingContainer<FieldKey>)

    /// The number of members of a located object. A container would have to list its keys.
    @inline(never) var knownCount: Int? {
        switch self {
        case .located(let decoder): decoder.node.count
        case .container: nil
        }
    }

    @inline(never) func has(_ name: String) -> Bool {
        switch self {
        case .located(let decoder): decoder.node[name].exists
        case .container(let container): container.contains(FieldKey(stringValue: name))
        }
    }

    @inline(never) func member(_ name: String) throws -> Member {
        switch self {
        case .located(let decoder):
            let node = decoder.node[name]
            guard node.exists else { return Member(state: .missing) }
            guard decoder.isUsable(node) else {
                return Member(state: .unusable, position: node.position)
            }
            return Member(state: node.kind == .null ? .null : .given, position: node.position)
        case .container(let container):
            let key = FieldKey(stringValue: name)
            guard container.contains(key) else { return Member(state: .missing) }
            return Member(state: try container.decodeNil(forKey: key) ? .null : .given)
        }
    }

    /// `Codable` throws where the member is missing. Located JSON gives a stand-in.
    @inline(never)
    func value<Value: NodeReadable>(of member: Member, named name: String) throws -> Value {
        switch self {
        case .located(let decoder):
            let node = member.position.map(decoder.node.value(at:)) ?? decoder.node[name]
            return try Value.read(from: decoder.decoder(for: node))
        case .container(let container):
            return try container.decode(Value.self, forKey: FieldKey(stringValue: name))
        }
    }
}
