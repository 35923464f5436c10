extension English {
    func advice(on mistake: Mistake) -> String {
        switch mistake {
        case .hidesProperty:
            """
            Here this name means the parameter, which hides the property. Write `self.` before it \
            to reach the property.
            """
        case .comparesCase:
            """
            An enum with associated values has no `==` by itself. Ask for its case with `if case` \
            or a `switch`.
            """
        case .omitsReturn:
            """
            Only a body of one expression may leave out `return`. Write it before the last line.
            """
        case .tightQuestionMark:
            """
            The operators `?` and `??` need a space on both sides. Write them as in `a ? b : c` \
            and `a ?? b`.
            """
        case .changesMissingEntry:
            """
            A dictionary may have nothing under this key yet. Say what to start from, as in \
            `counts[key, default: 0] += 1`.
            """
        case .setterWithoutGetter:
            """
            A property that has a `set` needs a `get` too. Put the code that reads it inside \
            `get { }`.
            """
        case .returnsNothing:
            """
            This gives no value, and printing is not returning. Hand the value back with \
            `return`.
            """
        case .returnsError:
            """
            An error is thrown, not returned. Write `throw` in place of `return`, and mark the \
            function `throws`.
            """
        case .keepsSlice:
            """
            This gives only a slice, which is a type of its own. Wrap it in `Array(…)`, or in \
            `String(…)` if it is text.
            """
        case .lacksLastCatch:
            """
            The call may throw an error that no `catch` here names. End with a plain `catch`, \
            which takes all the rest.
            """
        case .superInitTooEarly:
            """
            A subclass sets its own properties first. Give each of them a value before \
            `super.init`.
            """
        case .needsEscaping:
            """
            This closure is kept after the function has returned. Write `@escaping` before the \
            parameter's type.
            """
        case .tooLongToCheck:
            """
            The compiler gave up on so long an expression, which may well be right. Give each \
            step a `let` of its own.
            """
        case .changesConstant:
            """
            A name made with `let` keeps its first value, and so does a parameter. If it has to \
            change, make it with `var`; copy a parameter into a `var`, or mark it `inout` to \
            change the caller's value.
            """
        case .needsMutating:
            """
            A method of a struct may not change its properties unless it says so. Write \
            `mutating` before `func`.
            """
        case .increments: "Swift has no `++` and no `--`. Write `+= 1` or `-= 1`."
        case .unknownType:
            """
            No type has this name. Names of types start with a capital, as `Int`, `Double`, \
            `String` and `Bool` do.
            """
        case .unknownName:
            """
            Nothing with this name is declared here. Check its spelling and its capitals, and \
            that it was not declared inside other braces.
            """
        case .declaredTwice:
            """
            This name is taken already. To give a variable a new value, leave out `let` and \
            `var`; for a new one, choose another name.
            """
        case .usedWithoutValue:
            """
            Swift gives nothing a value by itself. Give this one a value on every path that \
            leads here.
            """
        case .notUnwrapped:
            """
            This value is an optional, so it may be `nil`. Take it out with `if let` or `guard \
            let`, or give a fallback with `??`.
            """
        case .notOptional:
            "This value is never `nil`, so there is nothing to unwrap. Use it as it is."
        case .misplacedNil:
            """
            Only an optional can be `nil`. Put `?` after the type, as in `Int?`, or use a real \
            value.
            """
        case .indexesString:
            """
            A string cannot be indexed with a number, since its characters differ in size. Use \
            `first`, `prefix` or a loop, or make an array with `Array(text)`.
            """
        case .needsCast:
            """
            Here the value is only known by a general type. If the name is spelt right, cast the value \
            with `as?`, and use the result.
            """
        case .unnamedErrorType:
            """
            Any error can stand here, so a dot alone does not say which enum is meant. Write the \
            enum's name before the dot.
            """
        case .unknownMember:
            """
            This type has no property or method of that name. Check the spelling, and that the \
            value has the type that you think.
            """
        case .notComparable:
            """
            Values of this type do not have that operator. For `==` the type must conform to \
            `Equatable`, and for `<` to `Comparable`.
            """
        case .mixesTypes:
            """
            The two sides have different types, and Swift never converts by itself. Convert one, \
            as in `Double(count)` or `String(count)`.
            """
        case .returnsOtherType:
            """
            What you return is not of the type that stands after `->`. Convert the value, or \
            change what the function promises.
            """
        case .notACondition:
            """
            A condition has to be `true` or `false`, and no other value counts as one. Compare \
            it, as in `count != 0` or `name != nil`.
            """
        case .wrongType:
            """
            A value of one type stands where another is needed. A name keeps its type for good, \
            so convert the value or use another.
            """
        case .missingReturn:
            """
            The function promises a value, but one way through it ends without `return`. Look \
            for an `if` with no `else`, or a loop that may not run.
            """
        case .missingReturnType:
            """
            This function does not say that it returns anything. Write `->` and the type after \
            its parameters.
            """
        case .wrongLabel:
            """
            A call must use the labels that the function declares. A parameter with `_` before \
            its name takes none, and every other takes its own.
            """
        case .missingArgument:
            """
            The call leaves out a value that the function needs. Pass one for each parameter \
            that has no default.
            """
        case .extraArgument:
            """
            The call passes more than the function takes. Compare it with the declaration, and \
            leave the rest out.
            """
        case .assignsInCondition:
            "One `=` gives a value to a name. To compare two values, write `==`."
        case .missingBraces:
            """
            The body of an `if`, a loop or a `guard` always stands in braces, even if it is one \
            line. Put `{` and `}` around it.
            """
        case .guardGoesOn:
            """
            The `else` of a `guard` has to leave. End it with `return`, `throw`, `break` or \
            `continue`.
            """
        case .missingCases:
            """
            A `switch` has to say what happens for every possible value. Add the cases that are \
            missing, or a `default`.
            """
        case .emptyCase:
            """
            A case does not run on into the next, so it cannot be empty. Write `break`, or join \
            the two as in `case 1, 2:`.
            """
        case .countingLoop:
            """
            Swift has no `for` with three parts. Loop over a range or a collection, as in `for \
            index in 0..<count`.
            """
        case .untypedCollection:
            """
            Swift cannot tell what an empty collection will hold. Say it, as in `var names: \
            [String] = []`.
            """
        case .closureArguments:
            """
            The closure does not take as many values as it is given. Name each before `in`, or \
            use `$0` and `$1`, or write `_` for one that you do not need.
            """
        case .missingInitialValue:
            """
            Every stored property needs a value before the instance can be used. Give it a \
            default, or set it in an `init`.
            """
        case .missingRequirement:
            """
            The type names a protocol, but lacks something that the protocol requires. Add it \
            with exactly the same name, labels and types.
            """
        case .missingTry:
            "This call can throw an error, and Swift wants that to show. Write `try` before it."
        case .unhandledError:
            """
            An error from here would have nowhere to go. Catch it with `do` and `catch`, or mark \
            this function `throws`.
            """
        case .missingAwait:
            "This call may have to wait, and Swift wants that to show. Write `await` before it."
        case .notAsync:
            """
            Only an `async` function can wait. Mark this function `async`, or make the call \
            inside a `Task`.
            """
        case .offTheMainActor:
            """
            This belongs to the main actor, and the code here does not run there. Mark this code \
            `@MainActor` too, or reach it with `await`.
            """
        case .isolatedRequirement:
            """
            The protocol promises this member with no waiting, and an actor's members make callers \
            wait. If it reads only constants, mark it `nonisolated`.
            """
        case .propertyBeforeSelf:
            """
            A property's initial value cannot use another property. To work it out each time, \
            write it as in `var left: Int { goal - read }`, or else set it in an `init`.
            """
        case .wrongQuotes:
            """
            Swift has one kind of quotation mark, for single characters too. Use the straight \
            double one, `"`.
            """
        case .openString:
            "This string has no closing quotation mark. Add one before the end of the line."
        case .unevenSpaces:
            """
            Spaces around an operator change what it means. Put one on both sides, or on \
            neither.
            """
        case .runsTogether:
            """
            Swift reads two statements here where you most likely meant one. Look for a missing \
            operator or comma, and start a declaration with `let` or `var`, not with its type.
            """
        }
    }
}
