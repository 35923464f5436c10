import LessonSyntax

/// The Python that runs a learner's script and then the checks.
enum PythonHarness {
    /// Starts each event, and so each lap of the time limit.
    static let mark: String = "\u{1E}event\u{1F}"

    /// Python ignores the signal for a file that is too large, by which the sandbox tells that limit.
    static let prelude: String = """
        import _signal, os, sys
        _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)

        """

    /// The start of standard input, after its length. The rest is the script's own.
    static func request(main: String, tests: [String]) -> [UInt8] {
        // Such JSON is Python as well.
        let list = JSONValue.array(([main] + tests).map(JSONValue.string)).compact
        return Array("\(list.utf8.count)\n\(list)".utf8)
    }

    /// Each part takes time to import, so only code that names its module gets it.
    static func support(for code: [String]) -> String {
        let parts = [
            ("asyncio", asyncioSupport), ("IsolatedAsyncio", asyncioSupport),
            ("shutil", shutilSupport),
            ("shelve", shelveSupport), ("dbm", shelveSupport),
        ]
        return parts.filter { module, _ in code.contains { $0.includes(module) } }.map(\.1).joined()
    }

    /// An event loop wakes itself through a pair of sockets. The sandbox has none, and a pipe will do.
    private static let asyncioSupport: String = """
        import os, socket

        class PipeEnd:
            def __init__(self, descriptor): self.descriptor = descriptor
            def fileno(self): return self.descriptor
            def setblocking(self, blocks): os.set_blocking(self.descriptor, blocks)
            def send(self, data): return os.write(self.descriptor, data)
            def recv(self, count): return os.read(self.descriptor, count)
            def close(self): os.close(self.descriptor)

        socket.socketpair = lambda: tuple(map(PipeEnd, os.pipe()))

        """

    /// The sandbox lets nothing change a file's mode or its times, so a copy goes without them.
    private static let shutilSupport: String = """
        import shutil

        shutil.copymode = shutil.copystat = lambda *paths, **options: None

        """

    /// `dbm.dumb`, on which `shelve` may rest, sets the mode of its own files.
    private static let shelveSupport: String = """
        import os

        os.chmod = lambda *arguments, **options: None

        """

    /// It imports only what is built in, which keeps a grade close to the bare interpreter's time.
    static let source: String =
        prelude + #"""
            import _ast, _operator, builtins

            # Without a buffer, which would take some of the script's own input.
            def read_request():
                length = int(b"".join(iter(lambda: os.read(0, 1), b"\n")))
                request = b""
                while len(request) < length:
                    request += os.read(0, length - len(request))
                return eval(request)

            def main():
                name, *tests = read_request()
                channel = os.dup(3)
                os.close(3)
                longest = 2000
                # As for any script, its folder is searched wherever it goes on to work.
                sys.path[0] = os.getcwd()
                folder = sys.path[0] + "/"

                def tell(*fields):
                    texts = [str(field)[:longest].replace("\x1e", "").replace("\x1f", "") for field in fields]
                    os.write(channel, "\x1f".join(["\x1eevent"] + texts).encode(errors="replace"))

                def describe(error):
                    text = error.msg if isinstance(error, SyntaxError) else str(error)
                    return type(error).__name__ + (": " + text if text else "") + place_in_module(error)

                # The file and the line of each call that led to it, the innermost last.
                def calls_to(error):
                    places, frame = [], error.__traceback__
                    while frame:
                        places.append((frame.tb_frame.f_code.co_filename, frame.tb_lineno))
                        frame = frame.tb_next
                    return places

                # Where it arose, if that is in another of the learner's files.
                def place_in_module(error):
                    places = calls_to(error)
                    if isinstance(error, SyntaxError):
                        places.append((str(error.filename), error.lineno))
                    own = [place for place in places if place[0] == name or place[0].startswith(folder)]
                    return " (%s, line %s)" % own[-1] if own and own[-1][0] != name else ""

                def place(error):
                    if isinstance(error, SyntaxError) and error.filename == name:
                        return error.lineno or 0, error.offset or 0
                    lines = [line for file, line in calls_to(error) if file == name]
                    return (lines[-1] if lines else 0), 0

                comparisons = {
                    _ast.Eq: ("", _operator.eq), _ast.NotEq: ("!= ", _operator.ne),
                    _ast.Lt: ("< ", _operator.lt), _ast.LtE: ("<= ", _operator.le),
                    _ast.Gt: ("> ", _operator.gt), _ast.GtE: (">= ", _operator.ge),
                }

                def value(node):
                    return eval(compile(_ast.Expression(node), "<check>", "eval"), scope)

                # The parts of a node that can only mean a function or a type.
                def callables_in(node):
                    def is_call(part, *names):
                        return isinstance(part, _ast.Call) and getattr(part.func, "id", "") in names
                    if isinstance(node, _ast.Call):
                        yield node.func
                    if is_call(node, "sorted", "min", "max"):
                        yield from (keyword.value for keyword in node.keywords if keyword.arg == "key")
                    if is_call(node, *{"map", "filter"}.difference(scope)):
                        yield from node.args[:1]
                    if is_call(node, "isinstance", "issubclass"):
                        yield from types_in(node.args[1:])
                    if isinstance(node, _ast.Compare) and is_call(node.left, "type"):
                        yield from types_in(node.comparators)

                def types_in(nodes):
                    for node in nodes:
                        if isinstance(node, _ast.BinOp):
                            yield from types_in([node.left, node.right])
                        else:
                            yield from getattr(node, "elts", [node])

                # After `sum = 3`, a check that calls `sum` still means the built-in.
                # `abs = None` is the starter of an exercise in writing that very function.
                def with_builtins(tree):
                    hidden = {key for key in scope if callable(getattr(builtins, key, None)) and not callable(scope[key])}
                    hidden = {key for key in hidden if scope[key] is not None and scope[key] is not ...}
                    if not hidden:
                        return tree
                    import ast
                    nodes = list(ast.walk(tree))
                    hidden &= {getattr(part, "id", "") for node in nodes for part in callables_in(node)}
                    hidden -= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
                    hidden -= {node.arg for node in nodes if isinstance(node, ast.arg)}

                    class Restorer(ast.NodeTransformer):
                        def visit_Name(self, node):
                            if node.id not in hidden:
                                return node
                            original = ast.parse("__import__('builtins')." + node.id, mode="eval").body
                            return ast.copy_location(original, node)

                    return Restorer().visit(tree)

                # The solution may import `math` where a right answer has no need of it.
                def with_isclose(tree, text):
                    if type(scope.get("math")) is type(sys) or "math.isclose" not in text:
                        return tree
                    import ast
                    for node in ast.walk(tree):
                        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "math":
                            node.value = ast.parse("__import__('math')", mode="eval").body
                    return tree

                # A long value is cut off when it is told, which must not hide the difference.
                def from_difference(*texts):
                    shared, context = len(os.path.commonprefix(texts)), 40
                    return ["..." + text[shared - context:] if shared > longest // 2 else text for text in texts]

                def written(node, text):
                    import ast
                    return ast.get_source_segment(text, node)

                # `list(map(is_even, xs))` holds the same results as the `map` in it.
                def without_conversion(node):
                    converts = isinstance(node, _ast.Call) and getattr(node.func, "id", "") in ("list", "tuple")
                    if not converts or len(node.args) != 1 or node.func.id in scope:
                        return node
                    return node.args[0] if isinstance(node.args[0], (_ast.GeneratorExp, _ast.Call)) else node

                def holds_comparisons(node):
                    def compares(part):
                        return isinstance(part, _ast.Compare) or (isinstance(part, _ast.BoolOp) and all(map(compares, part.values)))
                    if isinstance(node, (_ast.List, _ast.Set)):
                        return all(map(compares, node.elts))
                    return isinstance(node, (_ast.ListComp, _ast.SetComp, _ast.GeneratorExp)) and compares(node.elt)

                # What a collection of results holds, such as a list of `is_even(n)`. A comprehension
                # that only picks from something asks whether there is any, so it has no results.
                def results_in(node, collection):
                    is_map = isinstance(node, _ast.Call) and getattr(node.func, "id", "") == "map"
                    if isinstance(node, (_ast.Dict, _ast.DictComp)):
                        return list(collection.values())
                    if isinstance(node, _ast.List):
                        # An earlier part that gives None is a step.
                        return [item for item in collection[:-1] if item is not None] + collection[-1:]
                    computes = hasattr(node, "elt") and not isinstance(node.elt, _ast.Name)
                    return list(collection) if is_map or computes or isinstance(node, _ast.Set) else []

                def is_miss(result):
                    if type(result) is list:
                        return any(map(is_miss, result))
                    is_truth_value = type(result).__name__ in ("bool", "bool_")
                    return result is None or (is_truth_value and not result)

                # Gives nothing for what is true, and else the call, the expected and the actual value.
                # Each part is evaluated once, and in the order in which Python would.
                def shortfall(node, text, may_be_none=False, is_last=True):
                    if isinstance(node, _ast.BoolOp) and isinstance(node.op, _ast.And):
                        parts = (shortfall(part, text, is_last=is_last and part is node.values[-1]) for part in node.values)
                        return next(filter(None, parts), None)
                    if isinstance(node, _ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in comparisons:
                        sign, compare = comparisons[type(node.ops[0])]
                        actual, expected = value(node.left), value(node.comparators[0])
                        if compare(actual, expected):
                            return None
                        expected, actual = from_difference(repr(expected), repr(actual))
                        return written(node.left, text), sign + expected, actual
                    result, source = value(node), without_conversion(node)
                    # Without its `all`, a list of comparisons would be true whatever they gave.
                    if holds_comparisons(source):
                        result = result and all(result)
                    # Before the last part, a list may be one of steps, whatever they give.
                    elif is_last and not may_be_none and is_miss(results_in(source, result)):
                        result = False
                    return None if result or (may_be_none and result is None) else (written(node, text), "", "")

                # A tuple is always true, so `a == 1, "why"` would pass anything.
                # An earlier part that gives None is a step, as in `stack.push(1), len(stack) == 1`.
                def judge(node, text):
                    if isinstance(node, _ast.Tuple) and node.elts:
                        parts = [part for part in node.elts if not isinstance(part, _ast.JoinedStr)]
                        parts = [part for part in parts if not isinstance(getattr(part, "value", None), str)]
                        return next(filter(None, (shortfall(part, text, part is not parts[-1]) for part in parts)), None)
                    return shortfall(node, text)

                trees = []
                for test in tests:
                    try:
                        trees.append(compile(test.strip(), "<check>", "eval", _ast.PyCF_ONLY_AST))
                    except (SyntaxError, ValueError) as error:
                        return tell("unreadable", len(trees), describe(error))

                script = type(sys)("__main__")
                script.__file__ = os.path.abspath(name)
                script.__builtins__ = builtins
                scope = script.__dict__
                sys.argv = [name]
                harness, sys.modules["__main__"] = sys.modules["__main__"], script

                def run_checks():
                    if builtins.input is patient_input:
                        builtins.input = plain_input
                    tell("ended")
                    for test, tree in zip(tests if code else [], trees):
                        try:
                            missed = judge(with_builtins(with_isclose(tree, test)).body, test.strip())
                            tell("judged", not missed, "", 0, *(missed or ("", "", "")))
                        except BaseException as error:
                            tell("judged", False, describe(error), place(error)[0], "", "", "")

                def line_of_caller():
                    caller = sys._getframe(2)
                    return caller.f_lineno if caller.f_code.co_filename == name else 0

                # A loop that asks again after any exception would ask for ever, and no exception
                # gets out of it. So the script is taken to have ended there.
                plain_input, refusals = input, 0
                has_read, first_refusal = False, None
                def ask(_, *prompt, **keywords):
                    nonlocal refusals, has_read, first_refusal
                    try:
                        line = plain_input(*prompt, **keywords)
                        has_read = True
                        return line
                    except EOFError as error:
                        refusals += 1
                        first_refusal = first_refusal or (describe(error), line_of_caller())
                        if refusals != 1000:
                            raise
                        tell("raised", describe(error), line_of_caller(), 0, False)
                    run_checks()
                    sys.stdout.flush()
                    os._exit(0)

                # Like the built-in, and unlike a function, an object is no method when a class holds it.
                members = {"__call__": ask, "__doc__": input.__doc__, "__getattr__": lambda _, key: getattr(plain_input, key)}
                builtins.input = patient_input = type("input", (), members)()
                tell("started")
                code = None
                try:
                    with open(name, "rb") as file:
                        code = compile(file.read(), name, "exec")
                    exec(code, scope)
                except BaseException as error:
                    is_exit = isinstance(error, SystemExit)
                    # A script that catches the lack of input, and then gives up, fares no worse.
                    if is_exit and error.code and tests and first_refusal and not has_read:
                        tell("raised", *first_refusal, 0, False)
                    elif not is_exit or error.code:
                        tell("raised", describe(error), *place(error), code is None)
                run_checks()

            main()
            """#
}
