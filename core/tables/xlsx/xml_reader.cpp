#include "core/tables/xlsx/xml_reader.h"

#include "core/tables/cell_text.h"
#include "core/tables/messages.h"
#include "core/tables/table_limits.h"

#include <expat.h>

#include <charconv>
#include <utility>

namespace cantrip::tables {
namespace {

constexpr int deepestNesting = 256;
/// Expat starts an unfinished tag again with each piece, so an endless one would take quadratic time.
constexpr std::int64_t longestTag = std::int64_t{16} << 20U;
constexpr std::int64_t longestSlicedTag = 256;

std::string_view localName(const char* name) {
    const char* end = name;
    for (; *end != '\0'; ++end) {
        name = *end == ':' ? end + 1 : name;
    }
    return {name, end};
}

class ElementVisitor final : public XmlReader {
public:
    explicit ElementVisitor(const std::function<void(const XmlElement&)>& visit) : visit_(visit) {}

private:
    void open(std::string_view name, XmlAttributes attributes) override {
        visit_({name, path_.back(), attributes});
        path_.emplace_back(name);
    }
    void close(std::string_view /*name*/) override { path_.pop_back(); }

    const std::function<void(const XmlElement&)>& visit_;
    std::vector<std::string> path_{""};
};

} // namespace

std::optional<std::uint32_t> parseIndex(std::string_view text) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string_view XmlAttributes::operator[](std::string_view name) const {
    for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
        if (localName(pair[0]) == name && !std::string_view(pair[0]).starts_with("xmlns:")) {
            return pair[1];
        }
    }
    return {};
}

std::optional<std::uint32_t> XmlAttributes::number(std::string_view name) const {
    return parseIndex((*this)[name]);
}

struct XmlReader::Callbacks {
    static XmlReader& readerOf(void* data) { return *static_cast<XmlReader*>(data); }

    static void open(void* data, const char* name, const char** attributes) {
        XmlReader& reader = readerOf(data);
        reader.noteTag();
        if (++reader.depth_ > deepestNesting) {
            reader.refuse(table_messages::xmlTooIntricate, {reader.part_});
        } else if (!reader.stopped_) {
            reader.open(localName(name), XmlAttributes(attributes));
        }
    }

    static void close(void* data, const char* name) {
        XmlReader& reader = readerOf(data);
        reader.noteTag();
        if (!reader.stopped_) {
            reader.close(localName(name));
        }
        --reader.depth_;
    }

    static void text(void* data, const char* text, int size) {
        XmlReader& reader = readerOf(data);
        if (reader.text_ != nullptr &&
            reader.text_->append(text, static_cast<std::size_t>(size)).size() > maxCellBytes) {
            reader.refuse(table_messages::cellTooLarge, {std::to_string(maxCellBytes >> 20U)});
        }
    }

    static void doctype(void* data, const char* /*name*/, const char* /*system*/, const char* /*id*/, int /*subset*/) {
        readerOf(data).refuse(table_messages::hasDoctype, {readerOf(data).part_});
    }

    static void declaration(void* data, const char* /*version*/, const char* encoding, int /*standalone*/) {
        if (XmlReader& reader = readerOf(data);
            reader.needsUtf8_ && encoding != nullptr && asciiLower(encoding) != "utf-8") {
            reader.refuse(table_messages::unusualPart, {reader.part_});
        }
    }
};

void XmlReader::noteTag() {
    lastTagEndInPart_ = tag().end;
    lastTagEnd_ = lastTagEndInPart_ - skipped_;
}

bool XmlReader::feedExpat(std::string_view xml, bool isLast) {
    if (XML_Parse(parser_, xml.data(), static_cast<int>(xml.size()), isLast ? 1 : 0) != XML_STATUS_OK) {
        refuse(table_messages::damagedPart, {part_, XML_ErrorString(XML_GetErrorCode(parser_))});
    }
    fed_ += static_cast<std::int64_t>(xml.size());
    parsed_ = std::max<std::int64_t>(parsed_, XML_GetCurrentByteIndex(parser_));
    if (fed_ - parsed_ > longestTag) {
        refuse(table_messages::xmlTooIntricate, {part_});
    }
    return !stopped_;
}

bool XmlReader::feed(std::string_view piece) {
    const std::string_view start = shortcutStart();
    while (!piece.empty() && !stopped_) {
        const std::size_t taken = lastTagEnd_ == fed_ ? takeShortcut(piece) : 0;
        piece.remove_prefix(taken);
        skipped_ += static_cast<std::uint32_t>(taken);
        // Expat would start a long comment again with every slice of it.
        const bool slices = !start.empty() && fed_ - parsed_ < longestSlicedTag;
        const std::string_view slice = piece.substr(0, slices ? piece.find(start, 1) : piece.size());
        piece.remove_prefix(slice.size());
        feedExpat(slice, false);
    }
    return !stopped_;
}

Result<> XmlReader::parse(const Package& package, const std::string& part, const std::function<Result<>()>& feedAll) {
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
    parser_ = parser.get();
    file_ = package.name();
    part_ = part;
    XML_SetUserData(parser_, this);
    XML_SetElementHandler(parser_, Callbacks::open, Callbacks::close);
    XML_SetCharacterDataHandler(parser_, Callbacks::text);
    XML_SetStartDoctypeDeclHandler(parser_, Callbacks::doctype);
    XML_SetXmlDeclHandler(parser_, Callbacks::declaration);

    if (Result<> streamed = feedAll(); !streamed) {
        return streamed;
    }
    if (!stopped_) {
        feedExpat("", true);
    }
    return refusal_ ? Result<>(*refusal_) : Result<>();
}

Result<> XmlReader::read(const Package& package, const std::string& part) {
    return parse(package, part,
                 [&] { return package.stream(part, [this](std::string_view piece) { return feed(piece); }); });
}

Result<> XmlReader::readForPatching(const Package& package, const std::string& part) {
    needsUtf8_ = true;
    const auto take = [&](std::string_view piece) {
        if (fed_ == 0 && piece.substr(0, 4).contains('\0')) {
            refuse(table_messages::unusualPart, {part});
        }
        const std::uint32_t start = keptFrom_.value_or(lastTagEndInPart_);
        window_.erase(0, start - std::exchange(windowStart_, start)).append(piece);
        return feed(piece);
    };
    return parse(package, part, [&] { return package.stream(part, take); });
}

Range XmlReader::tag() const {
    const auto begin = static_cast<std::uint32_t>(XML_GetCurrentByteIndex(parser_)) + skipped_;
    return {begin, begin + static_cast<std::uint32_t>(XML_GetCurrentByteCount(parser_))};
}

void XmlReader::refuse(const Message& message, std::vector<std::string> arguments) {
    if (!stopped_) {
        arguments.insert(arguments.begin(), file_);
        refusal_ = Refusal{&message, std::move(arguments)};
        stop();
    }
}

void XmlReader::stop() {
    stopped_ = true;
    XML_StopParser(parser_, XML_FALSE);
}

Result<> forEachElement(const Package& package, const std::string& part,
                        const std::function<void(const XmlElement&)>& visit) {
    return ElementVisitor(visit).read(package, part);
}

} // namespace cantrip::tables
