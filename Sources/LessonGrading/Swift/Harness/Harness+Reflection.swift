extension Harness {
    /// The part that takes a value apart.
    ///
    /// It never asks a type of the learner's about itself. `Mirror` would, through
    /// `CustomReflectable`, so this calls the functions of the runtime that `Mirror` is built on.
    static let reflectionSource: String = #"""
        typealias FreeName = @convention(c) (UnsafePointer<CChar>?) -> Void

        @_silgen_name("swift_reflectionMirror_count")
        func childCount<T>(_: T, type: Any.Type) -> Int

        @_silgen_name("swift_reflectionMirror_subscript")
        func child<T>(
            of: T,
            type: Any.Type,
            index: Int,
            name: UnsafeMutablePointer<UnsafePointer<CChar>?>,
            free: UnsafeMutablePointer<FreeName?>
        ) -> Any

        @_silgen_name("swift_reflectionMirror_displayStyle")
        func displayStyle<T>(_: T) -> CChar

        @_silgen_name("swift_EnumCaseName")
        func caseName<T>(_: T) -> UnsafePointer<CChar>?

        /// A stored property, an element of a tuple or an associated value.
        typealias Field = (label: String?, value: Any)

        /// What kind of type a value has. The raw values are the runtime's.
        enum Style: Unicode.Scalar {
            case tuple = "t"
            case structure = "s"
            case enumeration = "e"
            case object = "c"

            init?(of value: Any) {
                self.init(rawValue: Unicode.Scalar(UInt8(truncatingIfNeeded: displayStyle(value))))
            }
        }

        /// Those that `type` declares, which may be a superclass.
        func fields(of value: Any, as type: Any.Type) -> [Field] {
            (0..<childCount(value, type: type)).map { index in
                var name: UnsafePointer<CChar>?
                var free: FreeName?
                let field = child(of: value, type: type, index: index, name: &name, free: &free)
                defer { free?(name) }
                let label = name.map { String(cString: $0) }
                // A tuple's element without a label is called ".0".
                return (label?.hasPrefix(".") == true ? nil : label, field)
            }
        }

        func fields(of value: Any) -> [Field] { fields(of: value, as: type(of: value)) }

        /// Without what the compiler or a macro added: a lazy property's cache, an actor's queue.
        func storedProperties(of value: Any) -> [Field] {
            let lineage = sequence(first: type(of: value)) { _getSuperclass($0) }
            let all = lineage.reversed().flatMap { fields(of: value, as: $0) }
            let isObservable = all.contains { $0.label == "_$observationRegistrar" }
            return all.compactMap { label, value in
                guard let label, !label.hasPrefix("$"), !label.hasPrefix("_$") else { return nil }
                let isRenamed = isObservable && label.hasPrefix("_")
                return (isRenamed ? String(label.dropFirst()) : label, value)
            }
        }

        func associatedValues(of value: Any) -> [Field] {
            guard let payload = fields(of: value).first?.value else { return [] }
            let elements = Style(of: payload) == .tuple ? fields(of: payload) : []
            return elements.isEmpty ? [(nil, payload)] : elements
        }

        /// Without its module, its outer types and its generic arguments.
        func name(of type: Any.Type) -> String {
            quoted(String(_typeName(type, qualified: false).prefix { $0 != "<" }))
        }

        func module(of type: Any.Type) -> Substring {
            _typeName(type, qualified: true).prefix { $0 != "." }
        }

        /// With backticks, if it is no plain identifier.
        func quoted(_ name: String) -> String {
            let isWord = name.allSatisfy { !$0.isASCII || $0.isLetter || $0.isNumber || $0 == "_" }
            let isPlain = isWord && name.first?.isNumber != true
            return isPlain || name.hasPrefix("`") ? name : "`\(name)`"
        }
        """#
}
