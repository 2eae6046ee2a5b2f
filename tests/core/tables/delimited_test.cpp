#include "core/tables/encoding.h"
#include "tests/core/tables/table_testing.h"

namespace cantrip {
namespace {

using namespace std::string_literals;

std::string read(const std::string& bytes, const std::string& name = "a.csv", const TableOptions& options = {}) {
    const Result<WorkbookPtr> book = Workbook::read(bytes, name, options);
    return book ? listed((*book)->sheet(0)) : refusalOf(book);
}

std::string set(const std::string& bytes, std::string_view cell, const CellInput& input,
                const std::string& name = "a.csv", const TableOptions& options = {}) {
    return saved(opened(bytes, name, options), {{at(cell), input}}, name);
}

TEST(Delimited, ReadsFieldsAsASpreadsheetDoes) {
    EXPECT_EQ(read("a,\"b,\"\"c\"\"\r\nd\",e\"f\r\n\n\"g\"h, 1,-1.5\rtrue,#N/A,2024-03-09"),
              "A1=a B1=b,\"c\"\r\nd C1=e\"f A3=gh B3= 1 C3#-1.5 A4?true B4!#N/A C4@2024-03-09");
    EXPECT_EQ(opened("a", "tables/Item.v2.csv")->sheet(0).name(), "Item.v2");
}

TEST(Delimited, DetectsTheSeparator) {
    EXPECT_EQ(read("a;b\n1,5;2,5\n"), "A1=a B1=b A2=1,5 B2=2,5");
    EXPECT_EQ(read("Title\na;b (s)\n1;2\n"), "A1=Title A2=a B2=b (s) A3#1 B3#2");
    EXPECT_EQ(read("a\tb\n1\tF(1,2,3)\n"), "A1=a B1=b A2#1 B2=F(1,2,3)");
    EXPECT_EQ(read("a,b\n1,\"x;\ny;\nz;\"\n"), "A1=a B1=b A2#1 B2=x;\ny;\nz;");
    EXPECT_EQ(read("a,b\n", "a.txt"), "A1=a B1=b");
    EXPECT_EQ(read("a\nF();G()\nH();I()\n"), "A1=a A2=F();G() A3=H();I()");
    EXPECT_EQ(read("sep=|\r\na|b,c\r\n"), "A1=a B1=b,c");
    EXPECT_EQ(read("a,b，c", "a.csv", {.delimiter = "，"}), "A1=a,b B1=c");
    EXPECT_THAT(read("a", "a.csv", {.delimiter = "tab"}), HasSubstr("one character"));
}

TEST(Delimited, NamesTheLineOfAnUnclosedQuote) {
    EXPECT_THAT(read("a,\"b\nc\"\r\nd,\"e\nf"), HasSubstr("quote on line 3"));
}

TEST(Delimited, NeverGuessesAnEncoding) {
    const std::string gbk = "a\n\xBB\xF0";
    EXPECT_THAT(read(gbk), HasSubstr("(see line 2)"));
    EXPECT_THAT(read(gbk), HasSubstr("\"encoding\" setting (--encoding"));
    EXPECT_THAT(read("a\0,\0b\0"s), HasSubstr("zero byte on line 1"));
    EXPECT_EQ(read(gbk, "a.csv", {"GB18030"}), "A1=a A2=火");
    EXPECT_THAT(read("\xBB", "a.csv", {"GB18030"}), HasSubstr("stops being GB18030"));
    EXPECT_THAT(read(gbk, "a.csv", {"GB-nothing"}), HasSubstr("no encoding has that name"));
    EXPECT_EQ(read("\uFEFF火", "a.csv", {"GB18030"}), "A1=火");
}

TEST(Delimited, EditsInEveryEncodingThatItOffers) {
    for (const char* name :
         {"GBK", "GB18030", "Big5", "Shift_JIS", "windows-949", "windows-1252", "windows-1251", "UTF-16LE"}) {
        EXPECT_EQ(set(encodeText("a,b\n", name).value(), "B1", {"c"}, "a.csv", {name}), encodeText("a,c\n", name))
            << name;
    }
}

TEST(Delimited, KeepsEverythingButTheField) {
    EXPECT_EQ(set("\uFEFF\"a\";b\r\n\"c\";d\ne;f", "B2", {"x"}), "\uFEFF\"a\";b\r\n\"c\";x\ne;f");
    EXPECT_EQ(set("\"a\",b\n", "A1", {"x"}), "\"x\",b\n");
    EXPECT_EQ(set("sep=;\na;b\n", "A1", {"x"}), "sep=;\nx;b\n");
    EXPECT_EQ(set("\xFF\xFE"s + "a\0\t\0b\0"s, "A1", {"火"}, "a.txt"), "\xFF\xFE\x6B\x70\t\0b\0"s);
}

TEST(Delimited, KeepsBytesThatWouldNotSurviveEncodingAgain) {
    // Shift_JIS also spells this first character as FA 5C.
    EXPECT_EQ(set("\xED\x40,b,\xED\x40", "B1", {"あ"}, "a.csv", {"Shift_JIS"}), "\xED\x40,\x82\xA0,\xED\x40");
}

TEST(Delimited, QuotesWhatNeedsIt) {
    EXPECT_EQ(set("a,b\n", "B1", {"F(\"x\",\n1)"}), "a,\"F(\"\"x\"\",\n1)\"\n");
    EXPECT_EQ(set("a\tb\n", "B1", {"F(\"x\", 1)"}, "a.tsv"), "a\tF(\"x\", 1)\n");
    EXPECT_EQ(set("\"a\",\"b\"\n", "A2", {"c"}), "\"a\",\"b\"\n\"c\",\n");
    EXPECT_EQ(set("a\n", "A1", {"b;c"}), "\"b;c\"\n");
    EXPECT_EQ(set("a", "A1", {}), "\"\"");
}

TEST(Delimited, AddsFieldsAndRows) {
    EXPECT_EQ(set("a,b\nc\n", "C2", {"x"}), "a,b\nc,,x\n");
    EXPECT_EQ(set("a,b,c\r\n", "B3", {"x"}), "a,b,c\r\n\r\n,x,\r\n");
    EXPECT_EQ(set("a,b\nc,d", "A3", {"x"}), "a,b\nc,d\nx,");
}

TEST(Delimited, KeepsASpreadsheetFromSeeingAFormula) {
    for (const char* text : {"=1", "+x", "-x", "@x", "\t=1"}) {
        EXPECT_EQ(set("a,b\n", "B1", {text}), "a, "s + text + "\n");
    }
    EXPECT_EQ(set("a,b\n", "B1", {"-5"}), "a,-5\n");
    EXPECT_EQ(set("a,b\n", "B1", {"-5", true}), "a, -5\n");
    EXPECT_TRUE(opened("a, -x\n", "a.csv")->withEdits({{at("B1"), {"-x", true}}})->edits().empty());
}

TEST(Delimited, RefusesWhatTheFileCannotHold) {
    const WorkbookPtr book = opened("a,b\n", "a.csv", {"windows-1252"});
    EXPECT_THAT(describe(book->objectionTo(at("A1"), {"é火"}).value()), HasSubstr("has 火, which windows-1252 cannot"));
    EXPECT_TRUE(book->objectionTo(at("A1"), {"zero\u200Bwidth"}));
    EXPECT_TRUE(book->objectionTo(at("A1"), {std::string(32'768, 'a')}));
    EXPECT_FALSE(book->objectionTo(at("A1"), {"é€"}));
}

} // namespace
} // namespace cantrip
