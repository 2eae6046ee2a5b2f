#include "core/tables/workbook.h"

#include "core/tables/file_format.h"
#include "core/tables/layout.h"
#include "core/tables/messages.h"
#include "core/tables/table_file.h"
#include "core/tables/table_limits.h"

namespace cantrip {
namespace {

bool exists(const Workbook::File& file, CellRef ref) {
    return ref.sheet < file.sheets.size() && ref.at.row < mostRows && ref.at.column < mostColumns;
}

tables::SheetInputs inputsOf(const CellEdits& edits, std::uint32_t sheet) {
    tables::SheetInputs inputs;
    for (auto edit = edits.lower_bound({sheet, {}}); edit != edits.end() && edit->first.sheet == sheet; ++edit) {
        if (edit->first.at.row < mostRows && edit->first.at.column < mostColumns) {
            inputs.emplace_hint(inputs.end(), edit->first.at, edit->second);
        }
    }
    return inputs;
}

std::size_t utf16Length(std::string_view text) {
    std::size_t length = 0;
    for (const char each : text) {
        const auto byte = static_cast<unsigned char>(each);
        length += byte >= 0xF0 ? 2 : (byte & 0xC0U) != 0x80 ? 1 : 0;
    }
    return length;
}

} // namespace

std::string Workbook::File::placeOf(CellRef ref) const {
    return isDelimited || ref.sheet >= sheets.size() ? ref.at.name() : sheets[ref.sheet]->name() + "!" + ref.at.name();
}

std::optional<Refusal> Workbook::File::objectionToLength(CellRef ref, std::string_view text) const {
    if (const std::size_t length = utf16Length(text); length > maxCellCharacters) {
        return Refusal{&table_messages::textTooLong, {name, placeOf(ref), std::to_string(length)}};
    }
    return std::nullopt;
}

Workbook::Workbook(std::shared_ptr<const File> file, std::vector<SheetPtr> sheets, CellEdits edits)
    : file_(std::move(file)), sheets_(std::move(sheets)), edits_(std::move(edits)) {}

Result<WorkbookPtr> Workbook::read(std::string bytes, const std::string& name, const TableOptions& options) {
    const Result<tables::FileFormat> format = tables::formatOf(bytes, name);
    if (!format) {
        return format.refusal();
    }
    const auto reader = *format == tables::FileFormat::Xlsx ? tables::readXlsx : tables::readDelimited;
    const Result<tables::FilePtr> file = reader(std::move(bytes), name, options);
    if (!file) {
        return file.refusal();
    }
    return std::make_shared<const Workbook>(*file, (*file)->sheets, CellEdits());
}

std::optional<std::uint32_t> Workbook::findSheet(std::string_view name) const {
    std::optional<std::uint32_t> alike;
    for (std::uint32_t index = 0; index < sheets_.size(); ++index) {
        const std::string& candidate = sheets_[index]->name();
        if (candidate == name) {
            return index;
        }
        if (!alike && sameName(candidate, name)) {
            alike = index;
        }
    }
    return alike;
}

CellInput Workbook::inputFrom(CellRef ref) const {
    const Cell from = cell(ref);
    return {.text = std::string(from.text),
            .kind = isDelimited() || from.text.empty() ? std::nullopt : std::optional(from.kind)};
}

Cell Workbook::savedCell(CellRef ref) const {
    return exists(*file_, ref) ? file_->sheets[ref.sheet]->cell(ref.at) : Cell{};
}
const std::string& Workbook::bytes() const {
    return file_->bytes;
}
const TableOptions& Workbook::options() const {
    return file_->options;
}
bool Workbook::isDelimited() const {
    return file_->isDelimited;
}
bool Workbook::awaitsRecalculation() const {
    return file_->awaitsRecalculation;
}

std::optional<Refusal> Workbook::objectionTo(CellRef ref, const CellInput& input) const {
    const Message* objection = nullptr;
    if (!exists(*file_, ref)) {
        objection = &table_messages::noSuchCell;
    } else if (savedCell(ref).isFormula) {
        objection = &table_messages::isFormula;
    } else if (input.text.contains('\0') || findInvalidUtf8(input.text) != std::string_view::npos) {
        objection = &table_messages::notText;
    } else {
        return file_->objectionTo(ref, input);
    }
    return Refusal{objection, {file_->name, file_->placeOf(ref)}};
}

WorkbookPtr Workbook::withEdits(CellEdits edits) const {
    std::erase_if(edits, [this](const auto& edit) {
        return exists(*file_, edit.first) && edit.second.matches(savedCell(edit.first));
    });
    std::vector<SheetPtr> sheets = file_->sheets;
    for (std::uint32_t index = 0; index < sheets.size(); ++index) {
        const Sheet& saved = *file_->sheets[index];
        std::map<CellAddress, Sheet::EditedCell> shown;
        for (auto& [at, written] : file_->plan(index, inputsOf(edits, index))) {
            // Such as 1.50 typed over 1.5.
            if (const Cell was = saved.cell(at);
                written.shown.text == was.text && (written.shown.kind == was.kind || !edits.at({index, at}).kind)) {
                edits.erase({index, at});
            } else {
                shown.emplace_hint(shown.end(), at, std::move(written.shown));
            }
        }
        if (inputsOf(edits, index) == inputsOf(edits_, index)) {
            sheets[index] = sheets_[index];
        } else if (!shown.empty()) {
            sheets[index] =
                std::make_shared<const Sheet>(saved.name(), saved.isHidden(), saved.store(), std::move(shown));
        }
    }
    return std::make_shared<const Workbook>(file_, std::move(sheets), std::move(edits));
}

Result<std::string> Workbook::patched() const {
    std::map<std::uint32_t, tables::WrittenCells> cells;
    for (const auto& [ref, input] : edits_) {
        if (std::optional<Refusal> objection = objectionTo(ref, input)) {
            return std::move(*objection);
        }
        if (!cells.contains(ref.sheet)) {
            cells[ref.sheet] = file_->plan(ref.sheet, inputsOf(edits_, ref.sheet));
        }
    }
    return cells.empty() ? file_->bytes : file_->patched(*this, cells);
}

} // namespace cantrip
