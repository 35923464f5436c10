import LessonSyntax

/// A way in which JSON departs from the shape of its format.
package struct ShapeFault: Sendable {
    package enum Kind: Sendable {
        case missingKey(ObjectShape.Field, in: ObjectShape)
        case wrongType(expected: Shape)
        case unknownKey(in: ObjectShape)
        case unknownWord(among: [String])
        /// `used` is the later value, which is the one that counts.
        case duplicateKey(ignored: JSONNode, used: JSONNode)
    }

    package let kind: Kind
    /// The value, the key, or for a missing key its object.
    package let node: JSONNode
    /// Whether an answer cannot be judged with this fault standing.
    let spoilsScoring: Bool
}

/// Holds a whole document against its shape, so that one fault hides no other.
package struct ShapeWalker: Sendable {
    package private(set) var faults: [ShapeFault] = []
    /// The values of the wrong type, by index.
    package private(set) var unusable: Set<Int> = []
    /// Those values and all that hold them.
    package private(set) var tainted: Set<Int> = []
    /// Every string that holds HTML, and whether it may hold blocks.
    package private(set) var markup: [(node: JSONNode, isBlock: Bool)] = []

    package init(_ root: JSONNode, as shape: ObjectShape) { walk(root, .object(shape), isScored: true) }

    private mutating func walk(_ node: JSONNode, _ shape: Shape, isScored: Bool) {
        switch (shape, node.kind) {
        case (.text, .string), (.textOrFiles, .string), (.boolean, .boolean), (.exercise, .null): break
        case (.inline, .string): markup.append((node, false))
        case (.block, .string): markup.append((node, true))
        case (.integer, .number) where node.integer != nil: break
        case (.positiveInteger, .number) where node.integer ?? 0 > 0: break
        case (.positiveNumber, .number) where Double(node.literal).map({ $0 > 0 && $0.isFinite }) == true: break
        case (.integerAmong(let allowed), .number) where node.integer.map(allowed.contains) == true: break
        case (.word(let known), .string):
            if !known.contains(where: node.spells) { note(.unknownWord(among: known), at: node, spoilsScoring: false) }
        case (.list(let element), .array):
            for position in 0..<node.count { walk(node[position], element, isScored: isScored) }
        case (.map(let element), .object):
            for (_, value) in members(of: node, isScored: { _ in isScored }) {
                walk(value, element, isScored: isScored)
            }
        case (.textOrFiles, .object): walk(node, .map(.text), isScored: false)
        case (.object(let object), .object): walkObject(node, object, isScored: isScored)
        case (.exercise, .object): walkObject(node, ObjectShape.exercise(node), isScored: true)
        case (.anything, .array): walk(node, .list(.anything), isScored: false)
        case (.anything, .object): walk(node, .map(.anything), isScored: false)
        case (.anything, _): break
        default:
            unusable.insert(node.index)
            node.insertWithAncestors(into: &tainted)
            note(.wrongType(expected: shape), at: node, spoilsScoring: isScored)
        }
    }

    private mutating func walkObject(_ node: JSONNode, _ shape: ObjectShape, isScored: Bool) {
        // Questions decide for themselves which of their keys scoring needs.
        func isNeeded(_ key: String) -> Bool {
            isScored && shape.fields.contains { $0.name == key && $0.role != .optional }
                || key == "quiz" || key == "final" || key == "checkpoints"
        }
        var seen: UInt64 = 0
        for (key, value) in members(of: node, isScored: isNeeded) {
            guard let index = shape.fields.firstIndex(where: { $0.name == key }) else {
                if !shape.isOpen { note(.unknownKey(in: shape), at: value.key, spoilsScoring: false) }
                walk(value, .anything, isScored: false)
                continue
            }
            seen |= 1 << index
            walk(
                value, shape.fields[index].shape,
                isScored: (isScored && shape.fields[index].role != .optional) || key == "quiz" || key == "final"
                    || key == "checkpoints")
        }
        for (index, field) in shape.fields.enumerated() where field.role == .required && seen & 1 << index == 0 {
            note(.missingKey(field, in: shape), at: node, spoilsScoring: isScored)
        }
    }

    /// An object's members, without those that a later one of the same key replaces.
    private mutating func members(of node: JSONNode, isScored: (String) -> Bool) -> [(key: String, value: JSONNode)] {
        var members: [(key: String, value: JSONNode)] = []
        var places: [String: Int] = [:]
        let isSmall: Bool = node.count <= 24
        members.reserveCapacity(node.count)
        for position in 0..<node.count {
            let (key, value): (String, JSONNode) = node.member(at: position)
            guard let earlier = isSmall ? members.firstIndex(where: { $0.key == key }) : places[key] else {
                if !isSmall { places[key] = members.count }
                members.append((key, value))
                continue
            }
            let ignored: JSONNode = members[earlier].value
            let differs: Bool = JSONValue(ignored) != JSONValue(value)
            note(.duplicateKey(ignored: ignored, used: value), at: value.key, spoilsScoring: differs && isScored(key))
            members[earlier].value = value
        }
        return members
    }

    private mutating func note(_ kind: ShapeFault.Kind, at node: JSONNode, spoilsScoring: Bool) {
        faults.append(ShapeFault(kind: kind, node: node, spoilsScoring: spoilsScoring))
    }
}

extension JSONNode {
    func insertWithAncestors(into indices: inout Set<Int>) {
        var node: JSONNode = self
        while node.exists, indices.insert(node.index).inserted { node = node.parent }
    }
}

extension ObjectShape {
    /// The shape for the kind that an exercise says it is.
    package static func exercise(_ node: JSONNode) -> ObjectShape {
        let kind: JSONNode = node["kind"]
        return exercises.first { kind.spells($0.kind.rawValue) }?.shape ?? anyExercise
    }
}
