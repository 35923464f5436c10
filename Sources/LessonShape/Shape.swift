import LessonSyntax

/// What may stand at a place in a lesson or course file.
package indirect enum Shape: Sendable {
    case text
    /// HTML without paragraphs or code blocks.
    case inline
    /// HTML with paragraphs and code blocks.
    case block
    case integer
    case number
    case positiveNumber
    case nonNegativeNumber
    case positiveInteger
    case boolean
    /// Text that is usually one of these. Others are kept, with a warning.
    case word([String])
    case integerAmong([Int])
    case list(Shape)
    /// An object whose keys are ids.
    case map(Shape)
    case object(ObjectShape)
    /// An object whose `kind` picks its shape.
    case question
    /// `null`, or an object whose `kind` picks its shape.
    case exercise
    /// Text, or texts by the kind of file.
    case textOrFiles
    case anything
}

/// The keys that an object of the format may have.
package final class ObjectShape: Sendable {
    /// One key, and what it holds.
    package struct Field: Sendable {
        /// How much depends on a key.
        package enum Role: Sendable {
            /// The object is incomplete without it.
            case required
            /// May be left out, but a fault in it puts the score in doubt.
            case scoring
            case optional
            /// Older files may use the key for a purpose of their own, so with a value of another
            /// type it counts as unknown.
            case tolerant
        }

        package let name: String
        package let shape: Shape
        package let role: Role
        /// For the reference page and for editors.
        package let meaning: String
        /// Such a key may be left out, but the questions under it are scored.
        let holdsQuestions: Bool

        package init(_ name: String, _ shape: Shape, _ role: Role, _ meaning: String) {
            self.name = name
            self.shape = shape
            self.role = role
            self.meaning = meaning
            holdsQuestions = ["quiz", "final", "checkpoints"].contains(name)
        }

        package init(_ name: String, _ shape: Shape, _ meaning: String) {
            self.init(name, shape, .optional, meaning)
        }
    }

    /// What a message calls such an object.
    package let name: String
    /// In the order in which files are laid out.
    package let fields: [Field]
    package let otherKeys: OtherKeys
    /// Those of the fields, for a search that copies no field.
    let keys: KeyList
    /// Where the required fields stand among the `fields`.
    let requiredIndices: [Int]

    /// What becomes of a key that is not listed.
    package enum OtherKeys: Sendable {
        case reported
        /// For an object that other programs have keys of their own in.
        case reportedIfMisspelt
        case allowed
    }

    package init(name: String, fields: [Field], otherKeys: OtherKeys = .reported) {
        self.name = name
        self.fields = fields
        self.otherKeys = otherKeys
        keys = KeyList(fields.map(\.name))
        requiredIndices = fields.indices.filter { fields[$0].role == .required }
    }
}
