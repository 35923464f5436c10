import LessonSyntax

// These stay out of line, where they borrow the decoder. Inlined, each would copy it.
extension NodeDecoder: FieldSource {
    var knownCount: Int? { node.count }

    @inline(never) func has(_ name: String) -> Bool { node[name].exists }

    @inline(never) func member(_ name: String) -> FieldMember { member(at: node[name]) }

    private func member(at value: JSONNode) -> FieldMember {
        guard value.exists else { return FieldMember(state: .missing) }
        guard isUsable(value) else {
            return FieldMember(state: .unusable, position: value.position)
        }
        return FieldMember(state: value.kind == .null ? .null : .given, position: value.position)
    }

    @inline(never)
    func value<Value: NodeReadable>(of member: FieldMember, named name: String) throws -> Value {
        guard let position = member.position else {
            return try Value.read(from: decoder(for: node[name]))
        }
        return try Value.read(from: decoder(for: node.value(at: position)))
    }

    func unread(after taken: TakenFields) -> [String: JSONValue] {
        let members = node.values
        // By name, so that the earlier of two equal keys does not pass for an unknown one.
        let read = members.filter { taken.positions & (1 << $0.position) != 0 }
        let knownNames = taken.names + read.compactMap(\.key.string)
        var unread: [String: JSONValue] = [:]
        for member in members {
            guard let name = member.key.string, !knownNames.contains(name) else { continue }
            unread[name] = JSONValue(member)
        }
        return unread
    }
}
