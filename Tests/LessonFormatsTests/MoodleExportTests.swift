import LessonFormats
import LessonModel
import Testing

@testable import TestSupport

/// What Moodle needs to mark a question as a quiz would.
@Suite struct MoodleExportTests {
    /// The grades that Moodle's import takes, as percentages.
    private static let grades: Set<String> = [
        "100", "50", "33.33333", "25", "20", "16.66667", "14.28571", "12.5", "11.11111", "10", "5",
    ]

    private func export(_ question: String, as format: ExportFormat = .moodle, lang: String = "en")
        throws -> Export
    {
        let file = load(#"{"id": "a", "lang": "\#(lang)", "html": "", "quiz": [\#(question)]}"#)
        return try format.export([file], includingKey: false)
    }

    /// The file's text as an XML parser hands it on.
    private func text(of question: String, lang: String = "en") throws -> String {
        let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")]
        return try entities.reduce(export(question, lang: lang).text) {
            $0.replacing($1.0, with: $1.1)
        }
    }

    private func multiple(right: Int, wrong: Int) -> String {
        let options = (0..<right + wrong).map { #"{"text": "Tea \#($0)"}"# }.joined(separator: ",")
        return
            #"{"kind": "multiple", "q": "Q?", "options": [\#(options)], "correct": \#(Array(0..<right))}"#
    }

    @Test(arguments: [1, 3, 10, 11, 19, 20], [1, 7, 11, 20, 25])
    func everyWeightIsOnMoodlesList(right: Int, wrong: Int) throws {
        let written = try export(multiple(right: right, wrong: wrong))
        let weights = written.text.matches(of: /fraction="(-?)([\d.]+)"/).map(\.output)
        #expect(Set(weights.map { String($0.2) }).isSubset(of: Self.grades))
        let gains = weights.filter(\.1.isEmpty).compactMap { Double($0.2) }
        let losses = weights.filter { !$0.1.isEmpty }.compactMap { Double($0.2) }
        #expect([gains.count, losses.count] == [right, wrong])
        #expect(abs(gains.reduce(0, +) - 100) < 0.001)
        #expect(losses.reduce(0, +) > 99.999)
        #expect(written.losses.isEmpty == [right, wrong].allSatisfy { $0 <= 10 || $0 == 20 })
    }

    @Test(arguments: [ExportFormat.moodle, .gift])
    func tooManyRightOptionsAreLeftOut(format: ExportFormat) throws {
        let losses = try export(multiple(right: 21, wrong: 1), as: format).losses
        #expect(losses.first?.contains("more than 20 right options") == true)
    }

    @Test(arguments: [
        ("{{0}}", #""answers": ["2.5"]"#, "{1:NUMERICAL:=2.5}"),
        ("{{0}}", #""answers": ["2", "two"]"#, "{1:SHORTANSWER:=2~=two}"),
        ("{{0}}", #""answers": ["007"]"#, "{1:SHORTANSWER:=007}"),
        ("{{0}}", #""answers": ["don’t"]"#, "{1:SHORTANSWER:=don’t~=don't}"),
        ("{{0}}", #""answers": ["كَتَبَ"]"#, "{1:SHORTANSWER:=كَتَبَ~=كتب}"),
        ("{{0}}", ##""answers": ["\\#"]"##, "{1:SHORTANSWER:=&#92;&#92;&#35;}"),
        (
            "<pre><code class='language-sql'>{{0}}</code></pre>", #""answers": ["'Ada'"]"#,
            "{1:SHORTANSWER_C:='Ada'}"
        ),
        ("{{0}}", #""answers": ["&&"]"#, "{1:SHORTANSWER:=&amp;&#38;}"),
        ("{{0}}", #""answers": ["1\n2"]"#, "{1:SHORTANSWER:=1 2}"),
        (
            "{{0}}", #""answers": ["<p>"], "options": ["<p>", "a"]"#,
            "{1:MULTICHOICE_S:=&amp;lt;p>~a}"
        ),
        (
            "<pre><code class='language-python'>{{0}}</code></pre>", #""answers": ["True"]"#,
            "{1:SHORTANSWER_C:=True}"
        ),
        (
            "<pre><code class='language-sql'>{{0}}</code></pre>", #""answers": ["SELECT"]"#,
            "{1:SHORTANSWER:=SELECT}"
        ),
        (
            "<pre><code class='language-sql'>{{0}}</code></pre>", #""answers": ["IS 'Ada'"]"#,
            "{1:SHORTANSWER:=IS 'Ada'}"
        ),
        (
            "<pre><code class='language-sql'>IS '{{0}}'</code></pre>", #""answers": ["Ada"]"#,
            "{1:SHORTANSWER_C:=Ada}"
        ),
    ])
    func aBlankIsComparedAsInAQuiz(prompt: String, blank: String, embedded: String) throws {
        let question = #"{"kind": "cloze", "q": "So \#(prompt)", "blanks": [{\#(blank)}]}"#
        #expect(try text(of: question).contains(embedded))
    }

    @Test func caseCountsInAFillOrIsSaidNotTo() throws {
        let fill = """
            {"kind": "fill", "q": "Q?", "language": "swift", "template": "{{0}} x = 1",
             "blanks": [{"answers": ["let"]}]}
            """
        #expect(try text(of: fill).contains("{1:SHORTANSWER_C:=let}"))
        #expect(try export(fill, as: .gift).losses.joined().contains("case does not count"))
    }

    @Test(arguments: [ExportFormat.moodle, .csv])
    func aBlankInCodeComesBackAsCode(format: ExportFormat) throws {
        let fill = """
            {"kind": "fill", "q": "Q?", "language": "python", "template": "y = {{0}}",
             "blanks": [{"answers": ["x + 1"]}]}
            """
        let back = try Imported(export(fill, as: format).text)
        #expect(back.notes == [])
        let asked = try Item(back.only()).task
        guard case .cloze(let task) = asked else {
            Issue.record("\(asked)")
            return
        }
        #expect(["x+1", "X + 1"].map(task.blanks[0].isRight) == [true, false])
    }

    @Test func optionsThatAreEscapedOnceStayApart() throws {
        let gap = "{1:MC:=&amp;amp;lt;~&amp;lt;}"
        let text = "<questiontext format='html'><text>So \(gap)</text></questiontext>"
        let back = try Imported("<quiz><question type='cloze'>\(text)</question></quiz>").only()
        #expect(back.cloze?.blanks.first?.options == ["&lt;", "<"])
    }

    @Test func caseCountsInAnOutput() throws {
        let question = #"{"kind": "text", "q": "Q?", "verify": "output", "accept": ["true"]}"#
        #expect(try text(of: question).contains("<usecase>1<"))
    }

    @Test(arguments: [ExportFormat.moodle, .csv])
    func anOptionThatIsAnEntityComesBack(format: ExportFormat) throws {
        let question = """
            {"kind": "cloze", "q": "So {{0}}", "blanks": [{"answers": ["<"], "options": ["<", "&lt;", "&"]}]}
            """
        let back = try Imported(export(question, as: format).text).only()
        #expect(back.cloze?.blanks.first?.options == ["<", "&lt;", "&"])
    }

    @Test func codeAndLatinOptionsKeepTheirDirectionInArabic() throws {
        let question = """
            {"q": "ما <code>-1</code>؟", "options": [{"text": "C++"}, {"text": "لا"}], "answer": 0}
            """
        let arabic = try text(of: question, lang: "ar")
        #expect(arabic.contains(#"<code dir="ltr">-1<"#))
        #expect(arabic.contains(#"<bdi dir="ltr">C++<"#))
        #expect(try !text(of: question).contains("dir="))
    }

    @Test(arguments: [ExportFormat.moodle, .gift, .anki, .html])
    func spacesInCodeStay(format: ExportFormat) throws {
        func kept(in code: String) throws -> Int {
            let question = #"{"kind": "open", "q": "Count <code>\#(code)</code>."}"#
            return try export(question, as: format).text.ranges(of: "pre-wrap").count
        }
        #expect(try kept(in: "a   b") == kept(in: "a b") + 1)
        #expect(try kept(in: #"a\n   b"#) == kept(in: "a b"))
    }

    @Test(arguments: [ExportFormat.moodle, .gift, .anki])
    func aDrawingThatNeedsItsClassesIsOutlined(format: ExportFormat) throws {
        func isOutlined(_ shape: String) throws -> Bool {
            let question = #"{"kind": "open", "q": "See <svg>\#(shape)</svg>"}"#
            return try export(question, as: format).text.contains("currentColor")
        }
        #expect(try isOutlined("<rect class='d-box'/>"))
        #expect(try !isOutlined("<rect/><text class='big'>A</text>"))
    }

    @Test(arguments: [ExportFormat.moodle, .gift]) func codeHoldsNoSmiley(format: ExportFormat)
        throws
    {
        let question = """
            {"kind": "cloze", "q": "So <code>f(_:)</code> is {{0}}.",
             "blanks": [{"answers": ["O(n)"], "options": ["O(n)", "O(1)"]}]}
            """
        let written = try export(question, as: format).text
        #expect(!written.contains(":)") && !written.contains("(n)"))
        let back = try Imported(written).only()
        #expect(back.q.contains("f(_:)"))
        #expect((back.cloze?.blanks.first?.options ?? back.optionTexts) == ["O(n)", "O(1)"])
    }

    @Test func aBackslashInABlankComesBack() throws {
        let question =
            ##"{"kind": "cloze", "q": "So {{0}}", "blanks": [{"answers": ["\\#(a\\}"]}]}"##
        let back = try Imported(export(question).text).only()
        #expect(back.cloze?.blanks.first?.answers == [##"\#(a\}"##])
    }

    @Test func whatMoodleCannotMarkOrStoreIsLeftOut() throws {
        let twins = """
            {"kind": "order", "q": "Q?", "items": ["a", "b", "c"], "itemText": {"a": "{", "b": "}", "c": "}"}}
            """
        #expect(try export(twins).losses.joined().contains("two steps that read the same"))
        let long = String(repeating: "tea ", count: 70)
        let match = """
            {"kind": "match", "q": "Q?", "pairs": [{"left": "a", "right": "b"}, {"left": "c", "right": "\(long)"}]}
            """
        #expect(try export(match).losses.joined().contains("more than 255"))
        #expect(try export(match, as: .gift).losses.joined().contains("more than 255"))
    }
}
