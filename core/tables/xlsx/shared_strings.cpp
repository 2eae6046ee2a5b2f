#include "core/tables/xlsx/shared_strings.h"

#include "core/tables/xlsx/xml_reader.h"
#include "core/tables/xlsx/xml_text.h"

namespace cantrip::tables {
namespace {

class SharedStringsReader final : public XmlReader {
public:
    explicit SharedStringsReader(SharedStrings& strings) : strings_(strings) {}

private:
    void open(std::string_view name, XmlAttributes /*attributes*/) override {
        if (name == "t" && !inPhonetics_) {
            runStart_ = item_.size();
            collectText(&item_);
        } else if (name == "rPh") {
            inPhonetics_ = true;
        }
    }

    void close(std::string_view name) override {
        collectText(nullptr);
        if (name == "t" && !inPhonetics_) {
            unescapeCellText(item_, runStart_);
        } else if (name == "rPh") {
            inPhonetics_ = false;
        } else if (name == "si") {
            const auto begin = static_cast<std::uint32_t>(strings_.text.size());
            strings_.text += item_;
            strings_.ranges.push_back({begin, static_cast<std::uint32_t>(strings_.text.size())});
            item_.clear();
        }
    }

    SharedStrings& strings_;
    std::string item_;
    std::size_t runStart_ = 0;
    bool inPhonetics_ = false;
};

} // namespace

Result<std::shared_ptr<const SharedStrings>> readSharedStrings(const Package& package, const std::string& part) {
    auto strings = std::make_shared<SharedStrings>();
    if (const Result<> read = part.empty() ? Result<>() : SharedStringsReader(*strings).read(package, part); !read) {
        return read.refusal();
    }
    return std::shared_ptr<const SharedStrings>(std::move(strings));
}

} // namespace cantrip::tables
