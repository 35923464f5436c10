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
    package let spoilsScoring: Bool
}
