import LessonText

/// What keys do, in as few letters as will fit a narrow screen.
extension Phrase {
    static let next: Phrase = Phrase("next", ar: "التالي", hi: "आगे")
    static let back: Phrase = Phrase("back", ar: "رجوع", hi: "वापस")
    static let quit: Phrase = Phrase("quit", ar: "خروج", hi: "बंद")
    static let skip: Phrase = Phrase("skip", ar: "تخطي", hi: "छोड़ें")
    static let hint: Phrase = Phrase("hint", ar: "تلميح", hi: "संकेत")
    static let open: Phrase = Phrase("open", ar: "فتح", hi: "खोलें")
    static let choose: Phrase = Phrase("choose", ar: "اختيار", hi: "चुनें")
    static let answer: Phrase = Phrase("answer", ar: "إجابة", hi: "उत्तर दें")
    static let mark: Phrase = Phrase("mark", ar: "تحديد", hi: "निशान")
    static let move: Phrase = Phrase("move", ar: "تحريك", hi: "खिसकाएँ")
    static let pickUp: Phrase = Phrase("pick up", ar: "التقاط", hi: "उठाएँ")
    static let putDown: Phrase = Phrase("put down", ar: "إفلات", hi: "रखें")
    static let scroll: Phrase = Phrase("scroll", ar: "تمرير", hi: "स्क्रॉल")
    static let nextBlank: Phrase = Phrase("next blank", ar: "الفراغ التالي", hi: "अगली जगह")
    static let edit: Phrase = Phrase("edit", ar: "تحرير", hi: "संपादन")
    static let gradeNow: Phrase = Phrase("grade", ar: "تصحيح", hi: "जाँचें")
    static let grading: Phrase = Phrase("Grading…", ar: "جارٍ التصحيح…", hi: "जाँच हो रही है…")
    static let gradedOnSave: Phrase = Phrase(
        "Edit it in any editor. It is graded each time you save.", ar: "عدّله في أي محرّر، وسيُصحَّح كلما حفظته.",
        hi: "इसे किसी भी संपादक में बदलें। हर बार सहेजने पर जाँच होगी।")
    static let markSeveral: Phrase = Phrase(
        "Mark each one that applies.", ar: "حدّد كل ما ينطبق.", hi: "हर लागू होने वाले पर निशान लगाएँ।")
}
