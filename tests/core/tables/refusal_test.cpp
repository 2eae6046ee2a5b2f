#include "core/tables/table_limits.h"
#include "tests/core/tables/table_testing.h"

namespace cantrip {
namespace {

using ::testing::AllOf;

std::string refusal(std::string bytes, const std::string& name = "a.xlsx") {
    return refusalOf(Workbook::read(std::move(bytes), name));
}

std::string refusalOfRows(const std::string& rows) {
    return refusal(zipped(partsWithRows(rows)));
}

/// With a field of the sheet's entry in the zip directory overwritten.
std::string withDirectoryField(std::size_t offset, std::uint32_t value, std::size_t size = 4) {
    constexpr std::size_t nameOffset = 46;
    std::string bytes = makeWorkbook({{"S", {{1}}}});
    const std::size_t field = bytes.rfind(firstSheetPart) - nameOffset + offset;
    for (std::size_t index = 0; index < size; ++index) {
        bytes[field + index] = static_cast<char>(value >> (8 * index));
    }
    return bytes;
}

constexpr std::size_t flagsField = 8;
constexpr std::size_t checksumField = 16;
constexpr std::size_t sizeField = 24;

TEST(TableRefusals, NameWhatTheFileReallyIs) {
    const std::string compound = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
    std::string encrypted = compound;
    for (const char letter : std::string_view("EncryptedPackage")) {
        encrypted += {letter, '\0'};
    }
    EXPECT_THAT(refusal(compound), AllOf(HasSubstr("a.xlsx is in Excel's old .xls format"), HasSubstr("[table]")));
    EXPECT_THAT(refusal(encrypted), HasSubstr("password"));
    EXPECT_THAT(refusal(withDirectoryField(flagsField, 1, 2)), HasSubstr("password"));
    EXPECT_THAT(refusal(""), HasSubstr("is empty"));
    EXPECT_THAT(refusal("Id,Name\n"), HasSubstr("is text, not a workbook"));
    EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1\n"), HasSubstr("Git LFS"));
    EXPECT_THAT(refusal(makeWorkbook({{"S"}}), "a.csv"), HasSubstr("is a workbook"));
    EXPECT_THAT(refusal(zipped({{"content.xml", "<a/>"}})), HasSubstr("is not an .xlsx"));
}

TEST(TableRefusals, SayThatAWorkbookIsCutOff) {
    const std::string whole = makeWorkbook({{"S", {{1}}}});
    for (const std::size_t size : {std::size_t{2}, std::size_t{30}, whole.size() / 2, whole.size() - 5}) {
        EXPECT_THAT(refusal(whole.substr(0, size)), HasSubstr("is cut off")) << size;
    }
}

TEST(TableRefusals, NameTheDamagedPart) {
    ZipEntries parts = partsWithRows("");
    std::erase_if(parts, [](const auto& part) { return part.first == firstSheetPart; });
    EXPECT_THAT(refusal(zipped(parts)), HasSubstr("sheet1.xml is missing"));
    EXPECT_THAT(refusal(withDirectoryField(checksumField, 1)), HasSubstr("sheet1.xml cannot be read"));
    EXPECT_THAT(refusalOfRows("<row>"), HasSubstr("sheet1.xml cannot be read"));
    EXPECT_THAT(refusalOfRows(R"(<row><c r="B1"/><c r="A1"/></row>)"), HasSubstr("A1 is out of order"));
    EXPECT_THAT(refusalOfRows(R"(<row r="1048577"/>)"), HasSubstr("1048577 is out of order or out of bounds"));
    EXPECT_THAT(refusalOfRows(R"(<row><c t="s"><v>0</v></c></row>)"), HasSubstr("text of cell A1 is missing"));
}

TEST(TableRefusals, ExpandNoEntity) {
    ZipEntries parts = partsWithRows("");
    zipEntry(parts, "xl/sharedStrings.xml") = "<!DOCTYPE sst [<!ENTITY a 'b'>]><sst><si><t>&a;</t></si></sst>";
    EXPECT_THAT(refusal(zipped(parts)), HasSubstr("declares a DTD"));
}

TEST(TableRefusals, StateTheLimitOnUnpacking) {
    const auto statesLimit = AllOf(HasSubstr("1024 MB"), HasSubstr("[limit]"));
    EXPECT_THAT(refusal(withDirectoryField(sizeField, maxUnpackedBytes + 1)), statesLimit);
    EXPECT_THAT(refusal(withDirectoryField(sizeField, 100)), statesLimit);
}

TEST(TableRefusals, BoundWhatASmallFileCanCost) {
    EXPECT_THAT(refusalOfRows("<row><c><f t='array' ref='A1:XFD1048576'/></c></row>"), HasSubstr("30000000 cells"));
    std::string nested;
    for (int depth = 0; depth < 300; ++depth) {
        nested += "<a>";
    }
    EXPECT_THAT(refusalOfRows(nested), HasSubstr("[limit]"));
    EXPECT_THAT(refusal(std::string(mostRows + 1, '\n'), "a.csv"), HasSubstr("1048576 rows"));
    EXPECT_THAT(refusal("a\n" + std::string(mostColumns, ','), "a.csv"), HasSubstr("16384 columns on line 2"));
}

} // namespace
} // namespace cantrip
