// Delimited text as a workbook of one sheet.
#include "core/tables/cell_store.h"
#include "core/tables/cell_text.h"
#include "core/tables/delimited/field_patch.h"
#include "core/tables/delimited/record_reader.h"
#include "core/tables/encoding.h"
#include "core/tables/file_format.h"
#include "core/tables/messages.h"
#include "core/tables/table_limits.h"

namespace cantrip::tables {
namespace {

/// With a space in front if a spreadsheet would take it for a formula.
std::string writtenText(const CellInput& input) {
    const std::size_t first = input.text.find_first_not_of("\t\r");
    const bool startsLikeFormula = first != std::string::npos && std::string_view("=+-@").contains(input.text[first]);
    return startsLikeFormula && (input.isScript || !parseNumber(input.text)) ? " " + input.text : input.text;
}

Result<Decoding> decode(std::string_view bytes, const std::string& name, const std::string& chosen) {
    if (!chosen.empty() && !isKnownEncoding(chosen)) {
        return Refusal{&table_messages::unknownEncoding, {name, chosen}};
    }
    Decoding decoding = decodeBytes(bytes, chosen.empty() ? "UTF-8" : chosen);
    if (decoding.end == Decoding::End::Whole) {
        return decoding;
    }
    if (decoding.end == Decoding::End::ZeroByte && decoding.markSize == 0) {
        return Refusal{&table_messages::zeroByte, {name, std::to_string(lastLineOf(decoding.text))}};
    }
    const Message* const message = decoding.markSize > 0 ? &table_messages::brokenEncoding
                                   : chosen.empty()      ? &table_messages::ambiguousEncoding
                                                         : &table_messages::wrongEncoding;
    return Refusal{message, {name, std::to_string(lastLineOf(decoding.text)), decoding.encoding}};
}

Result<CellStore> readCells(std::string_view text, const Dialect& dialect, const std::string& name) {
    const auto lineAt = [&](std::size_t offset) { return std::to_string(lastLineOf(text.substr(0, offset))); };
    CellStore cells;
    std::uint64_t count = 0;
    RecordReader reader(text, dialect.start, dialect.separator);
    for (std::uint32_t row = 0; reader.next(); ++row) {
        const std::vector<Field>& fields = reader.fields();
        if (row == mostRows) {
            return Refusal{&table_messages::tooManyRows, {name, std::to_string(mostRows)}};
        }
        if (fields.size() > mostColumns) {
            return Refusal{&table_messages::tooManyColumns,
                           {name, std::to_string(mostColumns), lineAt(fields[0].begin)}};
        }
        for (std::uint32_t column = 0; column < fields.size(); ++column) {
            const std::string_view value = reader.valueOf(fields[column]);
            if (value.size() > maxCellBytes) {
                return Refusal{&table_messages::cellTooLarge, {name, std::to_string(maxCellBytes >> 20U)}};
            }
            if (!value.empty()) {
                cells.add({row, column}, {value, kindOfField(value)});
                ++count;
            }
        }
        if (count > maxTableCells) {
            return Refusal{&table_messages::tooManyCells, {name, std::to_string(maxTableCells)}};
        }
    }
    if (reader.position() < text.size()) {
        return Refusal{&table_messages::unclosedQuote, {name, lineAt(reader.position())}};
    }
    cells.finish();
    return cells;
}

struct DelimitedFile final : Workbook::File {
    std::string encoding;
    Dialect dialect;

    WrittenCells plan(std::uint32_t /*sheet*/, const SheetInputs& inputs) const override {
        WrittenCells cells;
        for (const auto& [at, input] : inputs) {
            Sheet::EditedCell& shown = cells[at].shown;
            shown.text = writtenText(input);
            shown.kind = kindOfField(shown.text);
        }
        return cells;
    }

    std::optional<Refusal> objectionTo(CellRef ref, const CellInput& input) const override {
        if (const std::string_view character = firstUnencodable(input.text, encoding); !character.empty()) {
            return Refusal{&table_messages::cannotEncode, {name, placeOf(ref), std::string(character), encoding}};
        }
        return objectionToLength(ref, writtenText(input));
    }

    Result<std::string> patched(const Workbook& /*edited*/,
                                const std::map<std::uint32_t, WrittenCells>& cells) const override {
        const Decoding saved = decodeBytes(bytes, encoding);
        // Quotes keep the commas or semicolons of an edit from being taken for the separator next time.
        for (const Quoting quoting : {Quoting::AsTheFileDoes, Quoting::Always}) {
            std::vector<Splice> splices = fieldSplices(saved.text, dialect, cells.at(0), quoting);
            std::string text = spliced(saved.text, splices);
            if (dialectOf(text, endingOf(name), options.delimiter) == dialect) {
                return encoding == "UTF-8" ? bytes.substr(0, saved.markSize) + text
                                           : splicedBytes(std::move(splices), saved.markSize, text);
            }
        }
        return Refusal{&table_messages::separatorWouldChange, {name}};
    }

    /// Encoding the whole text again would change other fields, since Shift_JIS and Big5 spell some characters twice.
    Result<std::string> splicedBytes(std::vector<Splice> splices, std::size_t markSize,
                                     std::string_view expected) const {
        std::vector<std::size_t> offsets;
        for (const Splice& splice : splices) {
            offsets.push_back(splice.begin);
            offsets.push_back(splice.end);
        }
        findInBytes(std::string_view(bytes).substr(markSize), encoding, offsets);
        for (std::size_t index = 0; index < splices.size(); ++index) {
            splices[index] = {markSize + offsets[2 * index], markSize + offsets[2 * index + 1],
                              encodeText(splices[index].text, encoding).value_or("")};
        }
        std::string result = spliced(bytes, std::move(splices));
        // An encoding with shift states may not bear it.
        if (const Decoding readBack = decodeBytes(result, encoding);
            readBack.end != Decoding::End::Whole || readBack.text != expected) {
            return Refusal{&table_messages::cannotSplice, {name, encoding}};
        }
        return result;
    }
};

} // namespace

Result<FilePtr> readDelimited(std::string bytes, const std::string& name, const TableOptions& options) {
    if (const std::string& chosen = options.delimiter;
        !chosen.empty() && (findInvalidUtf8(chosen) != std::string_view::npos || countCodePoints(chosen) != 1 ||
                            chosen.find_first_of("\"\r\n") != std::string::npos)) {
        return Refusal{&table_messages::badDelimiter, {name, chosen}};
    }
    const Result<Decoding> decoding = decode(bytes, name, options.encoding);
    if (!decoding) {
        return decoding.refusal();
    }
    auto file = std::make_shared<DelimitedFile>();
    file->dialect = dialectOf(decoding->text, endingOf(name), options.delimiter);
    Result<CellStore> cells = readCells(decoding->text, file->dialect, name);
    if (!cells) {
        return cells.refusal();
    }
    file->name = name;
    file->bytes = std::move(bytes);
    file->options = options;
    file->isDelimited = true;
    file->encoding = decoding->encoding;
    file->sheets.push_back(std::make_shared<const Sheet>(std::string(stemOf(name)), false,
                                                         std::make_shared<const CellStore>(std::move(*cells))));
    return FilePtr(std::move(file));
}

} // namespace cantrip::tables
