import LessonSyntax

/// Holds a whole document against its shape, so that one fault hides no other.
package struct ShapeWalker: Sendable {
    package private(set) var faults: [ShapeFault] = []
    /// The values of the wrong type, by index.
    package private(set) var unusable: Set<Int> = []
    /// Those values and all that hold them.
    package private(set) var tainted: Set<Int> = []
    package private(set) var markup: MarkupList

    package init(_ root: JSONNode, as shape: ObjectShape) {
        markup = MarkupList(for: root.document)
        walk(root, .object(shape), isScored: true)
    }

    /// `isScored` says whether a fault in the value puts a score in doubt.
    private mutating func walk(_ node: JSONNode, _ shape: Shape, isScored: Bool) {
        switch (shape, node.kind) {
        case (.text, .string), (.textOrFiles, .string), (.boolean, .boolean), (.exercise, .null):
            break
        case (.inline, .string):
            markup.append(node, isBlock: false)
        case (.block, .string):
            markup.append(node, isBlock: true)
        case (_, .number) where shape.allowsNumber(node):
            break
        case (.word(let known), .string):
            if !known.contains(where: node.spells) {
                note(.unknownWord(among: known), at: node, spoilsScoring: false)
            }
        case (.list(let element), .array):
            for position in 0..<node.count { walk(node[position], element, isScored: isScored) }
        case (.map(let element), .object):
            let replaced = noteRepeatedKeys(of: node) { _ in isScored }
            for position in 0..<node.count where !replaced.contains(position) {
                walk(node.value(at: position), element, isScored: isScored)
            }
        case (.textOrFiles, .object):
            walk(node, .map(.text), isScored: false)
        case (.object(let object), .object):
            walkObject(node, object, isScored: isScored)
        case (.question, .object):
            walkObject(node, ObjectShape.question(node), isScored: isScored)
        case (.exercise, .object):
            walkObject(node, ObjectShape.exercise(node), isScored: true)
        case (.anything, .array):
            walk(node, .list(.anything), isScored: false)
        case (.anything, .object):
            // Even here, a key that stands twice is a fault.
            walk(node, .map(.anything), isScored: false)
        case (.anything, _):
            break
        default:
            unusable.insert(node.index)
            node.insertWithAncestors(into: &tainted)
            note(.wrongType(expected: shape), at: node, spoilsScoring: isScored)
        }
    }

    private mutating func walkObject(_ node: JSONNode, _ shape: ObjectShape, isScored: Bool) {
        let replaced = noteRepeatedKeys(of: node) { key in
            shape.fields.contains { $0.name == key && $0.isNeeded(inScoredObject: isScored) }
        }
        // A bit for each of the shape's fields. It spares an allocation for each object.
        var seen: UInt64 = 0
        for position in 0..<node.count where !replaced.contains(position) {
            if let index = walkMember(node.value(at: position), of: shape, isScored: isScored) {
                seen |= 1 << index
            }
        }
        for index in shape.requiredIndices where seen & (1 << index) == 0 {
            note(.missingKey(shape.fields[index], in: shape), at: node, spoilsScoring: isScored)
        }
    }

    /// Returns the index of the field that the value is taken for, if any.
    @inline(never)
    private mutating func walkMember(_ value: JSONNode, of shape: ObjectShape, isScored: Bool)
        -> Int?
    {
        guard let index = shape.keys.place(ofKeyOf: value) else {
            if Self.reportsKey(of: value, unlistedIn: shape) {
                note(.unknownKey(in: shape), at: value.key, spoilsScoring: false)
            }
            walk(value, .anything, isScored: false)
            return nil
        }
        let field = shape.fields[index]
        if field.role == .tolerant, !field.shape.fits(value) {
            unusable.insert(value.index)
            // Other programs write `null` for a key that they have no value for.
            let isLeftEmpty = value.kind == .null && shape.otherKeys == .reportedIfMisspelt
            if !isLeftEmpty {
                note(.unknownKey(in: shape), at: value.key, spoilsScoring: false)
            }
            return nil
        }
        walk(value, field.shape, isScored: field.isNeeded(inScoredObject: isScored))
        return index
    }

    private static func reportsKey(of value: JSONNode, unlistedIn shape: ObjectShape) -> Bool {
        switch shape.otherKeys {
        case .reported: return true
        case .allowed: return false
        case .reportedIfMisspelt:
            let meant = value.key.string?.nearestSpelling(
                among: shape.fields.map(\.name), mostSlips: 1)
            return meant.map { !value.parent[$0].exists } ?? false
        }
    }

    /// Notes each key that stands twice, and returns the positions of the members that are replaced.
    private mutating func noteRepeatedKeys(
        of node: JSONNode, isScored: (String) -> Bool
    ) -> Set<Int> {
        guard node.mayRepeatKey else { return [] }
        var replaced: Set<Int> = []
        var positions: [String: Int] = [:]
        for position in 0..<node.count {
            let value = node.value(at: position)
            let key = value.key.string ?? ""
            guard let earlier = positions.updateValue(position, forKey: key) else { continue }
            let ignored = node.value(at: earlier)
            let differs = JSONValue(ignored) != JSONValue(value)
            note(
                .duplicateKey(ignored: ignored, used: value), at: value.key,
                spoilsScoring: differs && isScored(key))
            replaced.insert(earlier)
        }
        return replaced
    }

    private mutating func note(_ kind: ShapeFault.Kind, at node: JSONNode, spoilsScoring: Bool) {
        faults.append(ShapeFault(kind: kind, node: node, spoilsScoring: spoilsScoring))
    }
}

extension ObjectShape.Field {
    /// Whether a fault in it puts a score in doubt.
    fileprivate func isNeeded(inScoredObject isScored: Bool) -> Bool {
        let decidesScore = role == .required || role == .scoring
        return (isScored && decidesScore) || holdsQuestions
    }
}

extension Shape {
    /// For the shapes of tolerant keys, which are texts, switches, and lists of texts or exercises.
    fileprivate func fits(_ node: JSONNode) -> Bool {
        switch self {
        case .list(let element): node.kind == .array && node.values.allSatisfy(element.fits)
        case .boolean: node.kind == .boolean
        case .exercise, .object: node.kind == .object
        case .map(let value): node.kind == .object && node.values.allSatisfy(value.fits)
        case .integer, .positiveInteger, .positiveNumber: allowsNumber(node)
        case .anything: true
        default: node.kind == .string
        }
    }

    fileprivate func allowsNumber(_ node: JSONNode) -> Bool {
        switch self {
        case .number: Double(node.literal)?.isFinite ?? false
        case .integer: node.integer != nil
        case .positiveInteger: (node.integer ?? 0) > 0
        case .positiveNumber: Double(node.literal).map { $0 > 0 && $0.isFinite } ?? false
        case .nonNegativeNumber: Double(node.literal).map { $0 >= 0 && $0.isFinite } ?? false
        case .integerAmong(let allowed): node.integer.map(allowed.contains) ?? false
        case .text, .inline, .block, .boolean, .word, .list, .map, .object, .question, .exercise,
            .textOrFiles, .anything:
            false
        }
    }
}

extension JSONNode {
    /// Adds the index of this value, and those of all that hold it.
    package func insertWithAncestors(into indices: inout Set<Int>) {
        var node = self
        while node.exists, indices.insert(node.index).inserted { node = node.parent }
    }
}

extension ObjectShape {
    /// The shape for the kind that an exercise says it is.
    package static func exercise(_ node: JSONNode) -> ObjectShape {
        let kind = node["kind"]
        return exercises.first { kind.spells($0.kind.rawValue) }?.shape ?? anyExercise
    }
}
