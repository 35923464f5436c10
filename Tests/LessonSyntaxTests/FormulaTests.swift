import LessonModel
import LessonSyntax
import Testing

@Suite struct FormulaTests {
    private static let half = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"

    @Test(arguments: [
        (half, "1/2"),
        ("<menclose notation='radical'><mn>9</mn></menclose>", "√9"),
        ("<mn>1</mn><menclose notation='circle'><mn>2</mn></menclose><mn>3</mn>", "1[2]3"),
        ("<semantics><mi>x</mi><mo>+</mo><mn>1</mn><annotation>y</annotation></semantics>", "x+1"),
        ("<mn>2</mn><mspace width='0'/><mn>5</mn>", "25"),
        ("<semantics><mi>x</mi><apply><ci>x</ci></apply></semantics>", "x"),
        ("<mfrac linethickness='0%'><mn>5</mn><mn>2</mn></mfrac>", "5¦2"),
        ("<mi>sin</mi><mspace/><mi>x</mi>", "sin x"),
        ("<mfrac linethickness='0px'><mn>5</mn><mn>2</mn></mfrac>", "5¦2"),
        (
            "<mfenced separators='; ,'><mi>a</mi><mi>b</mi><mi>c</mi><mi>d</mi></mfenced>",
            "(a;b,c,d)"
        ),
        ("<mi>sin</mi> <mi>x</mi><mtext> </mtext><mi>y</mi>", "sin x y"),
        ("<mn>2</mn> <msup><mn>3</mn><mn>2</mn></msup>", "2 3^2"),
        ("<mi>f</mi><mfenced><mi>a</mi><mi>b</mi></mfenced>", "f(a,b)"),
        ("<mi>x</mi><mi hidden>y</mi>", "x"),
        ("<mn>1</mn>" + half, "1 1/2"),
        ("\n <msup>\n <mi>x</mi> <mn>2</mn>\n </msup> <mi>y</mi>", "x^2 y"),
        ("<mfrac><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac>", "(x+1)/2"),
        ("<msup>" + half + "<mi>n</mi></msup>", "(1/2)^n"),
        ("<msubsup><mi>x</mi><mi>i</mi><mn>2</mn></msubsup>", "x_i^2"),
        ("<msqrt><mn>2</mn><mi>x</mi></msqrt>", "√(2x)"),
        ("<mroot><mn>8</mn><mn>3</mn></mroot>", "8^(1/3)"),
        ("<semantics><mi>x</mi><annotation>TeX</annotation></semantics>", "x"),
    ])
    func aFormulaKeepsItsMeaningOnOneLine(formula: String, line: String) {
        #expect(HTMLDocument("<math>\(formula)</math>").runs.readingWithBrackets == line)
    }

    @Test func twelveIsNoHalf() {
        let options = ["<math>\(Self.half)</math>", "12"].map { Option(text: $0) }
        let question = Question(q: "Which is less than 1?", options: options, answer: 0)
        #expect(!question.isRight(1))
    }
}
