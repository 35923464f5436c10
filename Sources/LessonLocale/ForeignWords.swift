/// How an option names others in languages that LessonKit does not speak, in lowercase.
///
/// Shuffling such a question would make its key wrong. A word too many only keeps a question in
/// its order.
package enum ForeignWords {
    /// "And" and "or", with the spaces that part them from the labels. Alone, `y` is a variable.
    package static let optionJoiners: [String] = [
        " y ", " e ", " o ", " und ", " oder ", " et ", " ou ", " en ", " ve ", " veya ", " dan ",
        " atau ",
        " và ", " hoặc ", " и ", " или ", " και ", " ή ", " ו-", " یا ", " اور ", " आणि ", " र ",
        " এবং ", " ও ", "和", "与", "と", "와", "과", "และ",
    ]

    /// Parts of "all of the above" and "none of the above".
    package static let summingPhrases: [String] = [
        "as anteriores", "los anteriores", "ci-dessus", "ces réponses", "réponses précédentes",
        "le precedenti", "oben genannten", "der genannten", "der antworten", "alle antworten",
        "bovenstaande", "yukarıdakiler", "hiçbiri", "di atas benar", "đáp án trên",
        "перечисленн", "τα παραπάνω", "כל התשובות", "אף תשובה", "همه موارد", "هیچ‌کدام", "هیچکدام",
        "مندرجہ بالا", "वरील सर्व", "वरीलपैकी", "माथिका सबै", "উপরের সব", "மேற்கண்ட", "ถูกทุกข้อ",
        "以上都", "以上皆", "以上均", "以上所有", "以上选项", "以上全", "上記", "위의 모",
    ]
}
