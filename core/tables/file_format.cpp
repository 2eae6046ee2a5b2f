#include "core/tables/file_format.h"

#include "core/tables/cell_text.h"
#include "core/tables/messages.h"
#include "core/tables/workbook.h"

namespace cantrip {
namespace tables {
namespace {

using namespace std::string_view_literals;

std::string_view withoutFolders(std::string_view name) {
    return name.substr(name.find_last_of("/\\") + 1);
}

bool isDelimitedEnding(std::string_view ending) {
    return ending == ".csv" || ending == ".tsv" || ending == ".txt";
}
bool isWorkbookEnding(std::string_view ending) {
    return ending == ".xlsx" || ending == ".xlsm";
}

const Message* mismatchOf(std::string_view bytes, std::string_view ending) {
    if (bytes.empty()) {
        return &table_messages::emptyFile;
    }
    // Old workbooks and encrypted new ones are both compound files, which name their streams in UTF-16.
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return bytes.contains("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv) ? &table_messages::passwordProtected
                                                                                  : &table_messages::oldExcel;
    }
    if (bytes.starts_with("version https://git-lfs.")) {
        return &table_messages::lfsPointer;
    }
    const bool isZip = bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
    if (isDelimitedEnding(ending)) {
        return isZip ? &table_messages::workbookAsText : nullptr;
    }
    if (isZip) {
        return nullptr;
    }
    if (ending == ".xls") {
        return &table_messages::oldExcel;
    }
    if ("PK\x03\x04"sv.starts_with(bytes)) {
        return &table_messages::cutOff;
    }
    const bool isText = bytes.starts_with("\xFF\xFE") || !bytes.substr(0, 4096).contains('\0');
    return isText && !bytes.starts_with('<') ? &table_messages::textAsWorkbook : &table_messages::notAWorkbook;
}

} // namespace

std::string_view stemOf(std::string_view name) {
    name = withoutFolders(name);
    return name.substr(0, name.rfind('.'));
}

std::string endingOf(std::string_view name) {
    return asciiLower(withoutFolders(name).substr(stemOf(name).size()));
}

Result<FileFormat> formatOf(std::string_view bytes, const std::string& name) {
    if (bytes.size() > maxTableFileBytes) {
        return Refusal{&table_messages::fileTooLarge, {name, std::to_string(maxTableFileBytes >> 20U)}};
    }
    const std::string ending = endingOf(name);
    if (const Message* const mismatch = mismatchOf(bytes, ending)) {
        return Refusal{mismatch, {name}};
    }
    return isDelimitedEnding(ending) ? FileFormat::Delimited : FileFormat::Xlsx;
}

} // namespace tables

bool isTableName(std::string_view name) {
    const std::string ending = tables::endingOf(name);
    return (tables::isDelimitedEnding(ending) || tables::isWorkbookEnding(ending)) &&
           !tables::stemOf(name).starts_with("~$");
}

} // namespace cantrip
