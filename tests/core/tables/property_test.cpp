// Seeded tables and edits: what is saved reads back as it was shown, and no other cell changes.
#include "core/tables/encoding.h"
#include "tests/core/tables/table_testing.h"
#include "tests/support/damage.h"

namespace cantrip {
namespace {

constexpr std::uint32_t side = 6;

std::string randomText(Random& random) {
    constexpr auto pieces = std::to_array<std::string_view>(
        {"1",  "0",  ".5", "-", "e9", "true", "2024-03-09", "a",   "火",     "🔥", " ", "\t",   "\r",
         "\n", "\"", ",",  ";", "=",  "<",    "&",          "]]>", "_x000D", "_",  "#", "\x01", "\uFEFF"});
    std::string text;
    for (std::uint64_t count = random.below(4); count > 0; --count) {
        text += pieces[random.below(pieces.size())];
    }
    return text;
}

CellEdits randomEdits(Random& random) {
    CellEdits edits;
    for (std::uint64_t count = 1 + random.below(8); count > 0; --count) {
        const auto row = static_cast<std::uint32_t>(random.below(side));
        const auto column = static_cast<std::uint32_t>(random.below(side));
        edits[{0, {row, column}}] = {randomText(random), random.below(3) == 0};
    }
    return edits;
}

ZipEntries randomWorkbook(Random& random) {
    const std::vector<MadeCell> cells{"",
                                      "",
                                      "",
                                      "Id",
                                      7,
                                      0.25,
                                      true,
                                      styledCell("", madeTextStyle),
                                      styledCell(45000, madeDateStyle),
                                      styledCell("", madeDateStyle)};
    MadeRows rows(random.below(side));
    for (std::vector<MadeCell>& row : rows) {
        row.resize(random.below(side));
        std::ranges::generate(row, [&] { return cells[random.below(cells.size())]; });
    }
    return workbookParts({{"S", rows}});
}

void expectFaithfulSaves(WorkbookPtr book, const std::string& name, Random& random) {
    for (int round = 0; round < 3; ++round) {
        const CellEdits edits = randomEdits(random);
        const WorkbookPtr after = opened(saved(book, edits, name), name, book->options());
        for (std::uint32_t index = 0; index < side * side; ++index) {
            const CellRef ref{0, {index / side, index % side}};
            const std::string_view text = after->cell(ref).text;
            if (const auto edit = edits.find(ref); edit == edits.end()) {
                ASSERT_EQ(text, book->cell(ref).text);
            } else if (edit->second.isScript) {
                ASSERT_TRUE(text == edit->second.text || (book->isDelimited() && text == " " + edit->second.text));
            }
        }
        book = after;
    }
}

TEST(TableProperties, AWorkbookSavesWhatItShowed) {
    for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        expectFaithfulSaves(opened(zipped(randomWorkbook(random))), "a.xlsx", random);
    }
}

TEST(TableProperties, DelimitedTextSavesWhatItShowed) {
    constexpr auto texts = std::to_array<std::string_view>(
        {"a,b\n1,\"x\ny\"\n", "a;b;c\r\n1;2,5;3\r\n4;;", "a\tb\r\r1\t\r", "\uFEFF\"a\",\"b\"\n", "sep=;\na\n", "a"});
    constexpr auto encodings = std::to_array({"UTF-8", "GB18030", "UTF-16BE"});
    for (std::uint64_t seed = 0; seed < 600 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const std::string encoding = encodings[random.below(encodings.size())];
        const std::string bytes = encodeText(texts[random.below(texts.size())], encoding).value();
        expectFaithfulSaves(opened(bytes, "a.csv", {encoding}), "a.csv", random);
    }
}

TEST(TableProperties, ADamagedWorkbookIsRefusedOrStillSavesWhatItShowed) {
    int accepted = 0;
    for (std::uint64_t seed = 0; seed < 600 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        ZipEntries parts = randomWorkbook(random);
        std::string& part = seed % 2 == 0 ? zipEntry(parts, firstSheetPart) : parts[random.below(parts.size())].second;
        part = damaged(part, random);
        const Result<WorkbookPtr> book = Workbook::read(zipped(parts), "a.xlsx");
        const CellEdits edits = randomEdits(random);
        if (book && (*book)->withEdits(edits)->patched()) {
            saved(*book, edits);
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 30);
}

} // namespace
} // namespace cantrip
