import LessonFormats
import LessonModel
import Testing

@Suite struct MoodleTests {
    private func bank(_ type: String, _ text: String, _ rest: String = "") throws -> Imported {
        try Imported(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <quiz><!-- one -->
            <question type='\(type)'><name><text>n</text></name>
            <questiontext format="html"><text><![CDATA[\(text)]]></text></questiontext>\(rest)
            </question></quiz>
            """)
    }

    private func answer(_ text: String, _ fraction: Int, _ rest: String = "") -> String {
        "<answer fraction=\"\(fraction)\"><text>\(text)</text>\(rest)</answer>"
    }

    private func failure(of xml: String) -> String {
        do {
            _ = try Imported(xml, named: "a.xml")
            return ""
        } catch {
            return (error as? BankError).map { "\($0.line) \($0.message)" } ?? "\(error)"
        }
    }

    @Test func aChoiceKeepsItsFeedbackHintsTagsAndOrder() throws {
        let rest =
            answer("&lt;b&gt;a&lt;/b&gt;", 0, "<feedback><text>No</text></feedback>")
            + answer("<i>b</i>", 100) + "<shuffleanswers>false</shuffleanswers>"
            + "<hint><text>Think</text></hint><hint><text/></hint><idnumber>q1</idnumber>"
            + "<tags><tag><text>easy</text></tag></tags>"
        let read = try bank("multichoice", "Which?", rest).only()
        #expect(read.options == [Option(text: "<b>a</b>", why: "No"), Option(text: "<i>b</i>")])
        #expect(read.answer == 1 && read.shuffle == false && read.id == "q1")
        #expect(read.hints == ["Think"] && read.tags == ["easy"])
    }

    @Test func falseMayBeListedFirst() throws {
        let read = try bank("truefalse", "Cold?", answer("false", 100) + answer("true", 0)).only()
        #expect(read.options[read.answer].text == "False")
    }

    @Test func aNumbersUnitIsNamed() throws {
        let unit = "<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>"
        let read = try bank(
            "numerical", "Far?", answer("4", 100, "<tolerance>.5</tolerance>") + unit)
        #expect(try read.only().number == NumberTask(value: 4, tolerance: 0.5))
        #expect(read.hasNote("unit"))
    }

    @Test func embeddedAnswersBecomeBlanks() throws {
        let text =
            #"{{0}} {x} {1:SA:=a\}b#Yes~%50%c} {:MULTICHOICE_V:no~%100%&#126;yes} {2:NM:=3:1}"#
        let read = try bank("cloze", text)
        #expect(try read.only().q == "<p>&#123;{0}} {x} {{0}} {{1}} {{2}}</p>")
        #expect(try read.only().cloze?.blanks.map(\.answers) == [["a}b"], ["~yes"], ["3"]])
        #expect(read.hasNote("partial credit") && read.hasNote("no tolerance"))
    }

    @Test func aLoneEmbeddedNumberKeepsItsTolerance() throws {
        let read = try bank("cloze", "Wait {1:NUMERICAL:=3:1} minutes.").only()
        #expect(read.number == NumberTask(value: 3, tolerance: 1))
    }

    @Test func aMissingWordIsPickedFromItsGroup() throws {
        let choices = [("hot", 1), ("pot", 2), ("cold", 1), ("cup", 2)].map {
            "<selectoption><text>\($0)</text><group>\($1)</group></selectoption>"
        }
        let blanks = try bank("gapselect", "A [[1]] [[4]]", choices.joined()).only().cloze?.blanks
        #expect(
            blanks == [
                .init(answers: ["hot"], options: ["hot", "cold"]),
                .init(answers: ["cup"], options: ["pot", "cup"]),
            ])
    }

    @Test(arguments: [
        ("calculated", "{a} + {b}?", "the type \"calculated\""),
        ("cloze", "No gap", "no embedded answer"),
        ("cloze", "{1:SA:=open", "no answer is right"),
        ("gapselect", "A [[0]]", "names no choice"),
        ("essay", "<img src='@@PLUGINFILE@@/a.png'>", "an image"),
    ])
    func whatIsLeftOutIsNamedAtItsLine(type: String, text: String, cause: String) throws {
        let losses = try bank(type, text).losses
        #expect(losses.count == 1)
        #expect(losses.allSatisfy { $0.hasPrefix("3 left out") && $0.contains(cause) })
    }

    @Test(arguments: [
        ("<!DOCTYPE quiz [<!ENTITY a SYSTEM 'a.txt'>]>\n<quiz>&a;</quiz>", "1", "never expanded"),
        ("<quiz>\n<question>\n</quiz>", "3", "<question> of line 2"),
        ("<quiz>\n<question>", "2", "ends inside"),
        ("<quiz>a < b</quiz>", "1", "&lt;"),
        ("<quiz></quiz>\n<quiz></quiz>", "2", "more after"),
        ("<quiz>" + String(repeating: "<a>", count: 100), "1", "nested"),
        ("<?xml version='1.0'?><html/>", "1", "not a <quiz>"),
    ])
    func brokenXMLIsRefusedWithItsPlaceAndCause(xml: String, line: String, cause: String) {
        #expect(failure(of: xml).hasPrefix(line + " "))
        #expect(failure(of: xml).contains(cause))
    }

    @Test func aFormulaInMathMLIsNotFlattened() throws {
        let half = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
        #expect(try bank("numerical", "Twice \(half)?", answer("1", 100)).only().q.contains(half))
    }

    @Test(arguments: [
        "<menclose notation='longdiv'><mn>9</mn></menclose>",
        "<mrow><apply><plus/><cn>1</cn><cn>2</cn></apply></mrow>",
        "<mtable><mtr><mtd>1</mtd></mtr><mtr><mtd>2</mtd></mtr></mtable>",
    ])
    func aFormulaThatCannotBeShownIsLeftOut(formula: String) throws {
        #expect(
            try bank("numerical", "<math>\(formula)</math>?", answer("3", 100)).losses.count == 1)
    }

    @Test(arguments: [
        ("<menclose notation='radical'><mn>9</mn></menclose>", "<msqrt><mn>9</mn></msqrt>"),
        ("<menclose notation='box'><mo>?</mo></menclose>", "<mo>[</mo><mo>?</mo><mo>]</mo>"),
        ("<semantics><mi>x</mi><mo>+</mo><mn>1</mn></semantics>", "<mo>+</mo><mn>1</mn>"),
        ("<mtable><mtr><mtd><mi>x</mi></mtd></mtr></mtable>", "<mi>x</mi>"),
        ("<mtext><b>Let</b></mtext>", "Let"),
    ])
    func aFormulaThatFitsALineIsKept(formula: String, kept: String) throws {
        let bank = try bank("numerical", "<math>\(formula)</math>?", answer("3", 100))
        #expect(try bank.only().q.contains(kept))
    }

    @Test func anUnderlinedWordStaysSo() throws {
        let text = #"The <span style="text-decoration: underline;">cat</span>?"#
        #expect(
            try bank("shortanswer", text, answer("cat", 100)).only().q == "<p>The <u>cat</u>?</p>")
    }

    @Test func eachTextThatIsLeftOutIsNamed() throws {
        let rest = """
            <correctfeedback><text>Good.</text></correctfeedback>
            <incorrectfeedback><text>Read chapter 4.</text></incorrectfeedback>
            <responsetemplate><text>Begin here.</text></responsetemplate>
            """
        let imported = try bank("essay", "Why?", rest)
        #expect(imported.hasNote("Read chapter 4."))
        #expect(imported.hasNote("template"))
    }

    @Test func feedbackNamesItsBlank() throws {
        let question = try bank("cloze", "{1:SA:=a#Yes} {1:SA:=b#Quite}").only()
        #expect(question.explanation.contains("(2) <strong>b</strong>: Quite"))
    }

    @Test func aCategorysDescriptionIsNamed() throws {
        let category = """
            </question><question type="category"><category><text>top/Cells</text></category>
            <info format="html"><text>Chapter 4 only.</text></info>
            """
        #expect(try bank("essay", "Why?", category).hasNote("Chapter 4 only."))
    }

    @Test(arguments: ["\u{1B}", "&#27;"]) func aControlCharacterIsNamed(control: String) throws {
        let imported = try bank("essay", "Why\(control)?")
        #expect(try imported.only().q == "<p>Why?</p>")
        #expect(imported.hasNote("U+001B"))
    }

    @Test func aWordProcessorsBreaksStillPartWords() throws {
        let imported = try bank("essay", "One\u{B}two\u{C}three?")
        #expect(try imported.only().q == "<p>One two three?</p>")
        #expect(imported.hasNote("U+000B") && imported.hasNote("U+000C"))
    }

    @Test func namesLoseTheirControlCharacters() throws {
        let names = "<idnumber>q&#8;2</idnumber><tags><tag><text>a&#27;b</text></tag></tags>"
        let imported = try bank("essay", "Why?", names)
        #expect(try imported.only().id == "q2")
        #expect(try imported.only().tags == ["ab"])
        #expect(imported.hasNote("U+0008"))
    }

    @Test func trueAndFalseInOtherWordsKeepTheirKey() throws {
        let answers = answer("Falso", 100) + answer("Verdadero", 0)
        let question = try bank("truefalse", "¿Sí?", answers).only()
        #expect(question.optionTexts[question.answer] == "Falso")
    }

    @Test func anAnswerMarkedWrongIsNotAcceptedInSilence() throws {
        let typed = try bank("shortanswer", "Which?", answer("C", 0) + answer("C*", 100))
        #expect(try typed.only().text?.accept == ["C*"])
        let range = answer("5", 0) + answer("4.6", 100, "<tolerance>0.5</tolerance>")
        #expect(try bank("numerical", "How many?", range).hasNote("5 lies in the right range"))
    }

    @Test(arguments: [
        ("<span style='text-decoration: overline'>A</span>B", "overline"),
        ("<font face='Symbol'>p</font>", "Symbol"),
        ("<ol style='list-style-type: lower-alpha'><li>A</li></ol>", "letters"),
        ("<span class='multilang' lang='en'>Cat?</span>", "languages"),
    ])
    func aLookThatCarriesMeaningIsNamedWhenItIsLost(text: String, note: String) throws {
        #expect(try bank("shortanswer", text, answer("a", 100)).hasNote(note))
    }
}
