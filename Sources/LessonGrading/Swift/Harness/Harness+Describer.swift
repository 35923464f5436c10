import LessonModel

extension Harness {
    /// The part that describes a value, in the language of `DescribedValue`.
    static let describerSource: String = #"""
        struct Describer {
            private var text: String = ""
            private var level: Int = 0
            /// The objects that are being described, each inside the one before.
            private var objects: [ObjectIdentifier] = []
            private var isCutShort: Bool = false

            static func text(of value: Any) -> String {
                var describer = Describer()
                describer.add(value)
                return describer.text
            }

            mutating func add(_ value: Any) {
                guard level < \#(DescribedValue.mostLevels), !isCutShort else { return cutShort() }
                level += 1
                addAtThisLevel(value)
                level -= 1
            }

            mutating func addAtThisLevel(_ value: Any) {
                let type = Swift.type(of: value)
                // By the type, since a cast of the value would look through an optional.
                if type is any StandardForm.Type {
                    return (value as! any StandardForm).describe(to: &self)
                }
                if let type = value as? Any.Type { return write(name(of: type) + ".self") }
                switch module(of: type) {
                case "Swift":
                    addStandard(value)
                case "Foundation", "FoundationEssentials", "FoundationInternationalization",
                    "FoundationNetworking", "CoreGraphics", "CoreFoundation":
                    addFoundation(value)
                default:
                    addByParts(value)
                }
            }

            private mutating func addStandard(_ value: Any) {
                switch value {
                case let number as any BinaryInteger:
                    write(number.description)
                case let number as any BinaryFloatingPoint & CustomStringConvertible:
                    write(number.description)
                case let elements as any Collection:
                    list(elements)
                case let vector as any SIMD:
                    lanes(of: vector)
                case let elements as any Sequence where name(of: type(of: value)).hasPrefix("Stride"):
                    list(elements)
                default:
                    addByParts(value)
                }
            }

            /// These are known by name, so that only a program that uses Foundation has to load it.
            private mutating func addFoundation(_ value: Any) {
                guard Style(of: value) != .enumeration,
                    let description = (value as? any CustomStringConvertible)?.description
                else { return addByParts(value) }
                let type = name(of: Swift.type(of: value))
                switch (type, value) {
                case ("CGFloat", _):
                    write(description)
                case ("Date", _):
                    let sinceYear2001 = fields(of: value).first?.value as? Double ?? .nan
                    call(type, [("timeIntervalSince1970", sinceYear2001 + 978_307_200)])
                case ("Data", let bytes as any Collection):
                    write("Data(")
                    list(bytes)
                    write(")")
                case ("IndexSet", let elements as any Collection):
                    list(elements)
                case ("NSNumber", _):
                    write(description)
                case ("__NSCFBoolean", _):
                    write(description == "0" ? "false" : "true")
                case ("URL", _), ("Decimal", _):
                    call(type, [("string", description)])
                case ("UUID", _):
                    call(type, [("uuidString", description)])
                default:
                    call(type, [(nil, description)])
                }
            }

            private mutating func addByParts(_ value: Any) {
                let type = Swift.type(of: value)
                switch Style(of: value) {
                case .tuple:
                    call("", fields(of: value))
                case .structure:
                    call(name(of: type), storedProperties(of: value))
                case .enumeration:
                    let member = caseName(value).map { String(cString: $0) } ?? "unknown"
                    write(name(of: type) + "." + quoted(member))
                    let payload = associatedValues(of: value)
                    if !payload.isEmpty { call("", payload) }
                case .object:
                    addObject(value)
                case nil where _typeName(type).contains(">"):
                    write("\#(DescribedValue.Placeholder.function.rawValue)")
                case nil:
                    // Nothing is known of its content, so it must not pass for another.
                    write(name(of: type))
                    cutShort()
                }
            }

            private mutating func lanes(of vector: some SIMD) {
                list(vector.indices.map { vector[$0] })
            }

            private mutating func addObject(_ value: Any) {
                let identity = ObjectIdentifier(value as AnyObject)
                guard !objects.contains(identity) else {
                    return write("\#(DescribedValue.Placeholder.cycle.rawValue)")
                }
                objects.append(identity)
                call(name(of: type(of: value)), storedProperties(of: value))
                objects.removeLast()
            }

            // MARK: Writing

            mutating func write(_ part: String) {
                guard !isCutShort else { return }
                text += part
                if text.utf8.count > \#(DescribedValue.mostBytes) { cutShort() }
            }

            /// No value has this ending, so a description that is cut short meets no check.
            private mutating func cutShort() {
                if !isCutShort { text += " …" }
                isCutShort = true
            }

            mutating func call(_ name: String, _ fields: [Field]) {
                write(name + "(")
                separate(fields) { describer, field in
                    if let label = field.label { describer.write(quoted(label) + ": ") }
                    describer.add(field.value)
                }
                write(")")
            }

            mutating func list(_ elements: some Sequence) {
                write("[")
                separate(elements) { describer, element in describer.add(element) }
                write("]")
            }

            mutating func separate<Elements: Sequence>(
                _ elements: Elements, _ body: (inout Describer, Elements.Element) -> Void
            ) {
                for (index, element) in elements.enumerated() {
                    if isCutShort { return }
                    if index > 0 { write(", ") }
                    body(&self, element)
                }
            }

            mutating func string(_ scalars: some Sequence<Unicode.Scalar>) {
                write("\"")
                for scalar in scalars {
                    if isCutShort { return }
                    write(scalar.isASCII ? scalar.escaped(asASCII: false) : String(scalar))
                }
                write("\"")
            }

            mutating func range(_ lower: Any?, _ sign: String, _ upper: Any?) {
                if let lower { add(lower) }
                write(sign)
                if let upper { add(upper) }
            }
        }
        """#
}
