extension Harness {
    /// The part that describes those of the standard library's types that have a form of their own.
    static let formsSource: String = #"""
        /// No other module can conform to this.
        protocol StandardForm {
            func describe(to describer: inout Describer)
        }

        extension Bool: StandardForm {
            func describe(to describer: inout Describer) { describer.write(description) }
        }

        extension String: StandardForm {
            func describe(to describer: inout Describer) { describer.string(unicodeScalars) }
        }

        extension Substring: StandardForm {
            func describe(to describer: inout Describer) { describer.string(unicodeScalars) }
        }

        extension Character: StandardForm {
            func describe(to describer: inout Describer) { describer.string(unicodeScalars) }
        }

        extension Unicode.Scalar: StandardForm {
            func describe(to describer: inout Describer) { describer.string([self]) }
        }

        extension AnyHashable: StandardForm {
            func describe(to describer: inout Describer) { describer.add(base) }
        }

        extension Range: StandardForm {
            func describe(to describer: inout Describer) {
                describer.range(lowerBound, "..<", upperBound)
            }
        }

        extension ClosedRange: StandardForm {
            func describe(to describer: inout Describer) {
                describer.range(lowerBound, "...", upperBound)
            }
        }

        extension PartialRangeFrom: StandardForm {
            func describe(to describer: inout Describer) {
                describer.range(lowerBound, "...", nil)
            }
        }

        extension PartialRangeUpTo: StandardForm {
            func describe(to describer: inout Describer) {
                describer.range(nil, "..<", upperBound)
            }
        }

        extension PartialRangeThrough: StandardForm {
            func describe(to describer: inout Describer) {
                describer.range(nil, "...", upperBound)
            }
        }

        @available(macOS 13, *)
        extension Duration: StandardForm {
            func describe(to describer: inout Describer) {
                describer.call("Duration.seconds", [(nil, self / .seconds(1))])
            }
        }

        extension Optional: StandardForm {
            func describe(to describer: inout Describer) {
                guard let value = self else { return describer.write("nil") }
                describer.addAtThisLevel(value)
            }
        }

        extension Set: StandardForm {
            func describe(to describer: inout Describer) {
                describer.write("Set(")
                describer.list(self)
                describer.write(")")
            }
        }

        extension Dictionary: StandardForm {
            func describe(to describer: inout Describer) {
                describer.write(isEmpty ? "[:" : "[")
                describer.separate(self) { describer, entry in
                    describer.add(entry.key)
                    describer.write(": ")
                    describer.add(entry.value)
                }
                describer.write("]")
            }
        }

        // These would do without, but they are common, and this way is quicker.

        extension Int: StandardForm {
            func describe(to describer: inout Describer) { describer.write(description) }
        }

        extension Double: StandardForm {
            func describe(to describer: inout Describer) { describer.write(description) }
        }

        extension Array: StandardForm {
            func describe(to describer: inout Describer) { describer.list(self) }
        }
        """#
}
