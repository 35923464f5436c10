import LessonModel
import Testing

@Suite struct OptionLabelTests {
    @Test(arguments: [
        "كل ماسبق", "جميع الاجابات السابقة", "ا و ب", "इनमे से कोई नहीं", "इनमें से कोई नही", "ये सभी",
        "Both above",
    ])
    func anOptionNamesTheOthersAsPeopleTypeIt(text: String) {
        #expect(OptionLabels(namedIn: ["1", "2", text].map { Option(text: $0) }) != nil)
    }
}
