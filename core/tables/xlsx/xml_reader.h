// Streams one XML part through expat. Elements go by their local names, so any prefix does, and so do Strict OOXML's
// namespaces. A DTD is refused, so no entity is ever expanded.
#pragma once

#include "core/tables/xlsx/package.h"

#include <optional>

struct XML_ParserStruct;

namespace cantrip::tables {

class XmlAttributes {
public:
    explicit XmlAttributes(const char** pairs) : pairs_(pairs) {}

    /// By local name. Empty if it is absent.
    std::string_view operator[](std::string_view name) const;
    std::optional<std::uint32_t> number(std::string_view name) const;
    bool isTrue(std::string_view name) const { return (*this)[name] == "1" || (*this)[name] == "true"; }
    /// Names and values by turns, ending in null.
    const char** pairs() const { return pairs_; }

private:
    const char** pairs_;
};

std::optional<std::uint32_t> parseIndex(std::string_view text);

/// Reads one part, once.
class XmlReader {
public:
    virtual ~XmlReader() = default;

    Result<> read(const Package& package, const std::string& part);
    /// For a part that is to be patched, which must be UTF-8.
    Result<> readForPatching(const Package& package, const std::string& part);

protected:
    virtual void open(std::string_view name, XmlAttributes attributes) = 0;
    virtual void close(std::string_view /*name*/) {}

    /// A reader may take whole elements that start so off the front of the XML, and say how many bytes they were. Expat
    /// never sees those. It is asked only just after a tag, never inside a comment.
    virtual std::string_view shortcutStart() const { return {}; }
    virtual std::size_t takeShortcut(std::string_view /*xml*/) { return 0; }

    /// Of the element that is being opened or closed. The root's is 1.
    int depth() const { return depth_; }
    /// Where its tag is in the part. The end tag of `<a/>` is empty, and lies just after it.
    Range tag() const;
    /// While patching: any of the part in this tag, or between where `keepTextFrom` says and this tag.
    std::string_view textOf(Range range) const {
        return range.size() == 0 ? "" : std::string_view(window_).substr(range.begin - windowStart_, range.size());
    }
    void keepTextFrom(std::optional<std::uint32_t> offset) { keptFrom_ = offset; }
    /// Character data is appended to that from now on, or dropped if it is null.
    void collectText(std::string* into) { text_ = into; }
    /// Ends the reading. The file's name goes before the arguments.
    void refuse(const Message& message, std::vector<std::string> arguments);
    const std::string& part() const { return part_; }
    /// Ends the reading with no refusal.
    void stop();

private:
    struct Callbacks;

    Result<> parse(const Package& package, const std::string& part, const std::function<Result<>()>& feedAll);

    void noteTag();
    /// Each says whether to go on.
    bool feed(std::string_view piece);
    bool feedExpat(std::string_view xml, bool isLast);

    XML_ParserStruct* parser_ = nullptr;
    /// Of the bytes given to expat: how many, how many it has parsed, and where the last tag ended.
    std::int64_t fed_ = 0;
    std::int64_t parsed_ = 0;
    std::int64_t lastTagEnd_ = -1;
    /// The bytes that shortcuts have taken, and where in the part the last tag ended.
    std::uint32_t skipped_ = 0;
    std::uint32_t lastTagEndInPart_ = 0;
    std::string window_;
    std::uint32_t windowStart_ = 0;
    std::optional<std::uint32_t> keptFrom_;
    std::string file_;
    std::string part_;
    std::optional<Refusal> refusal_;
    std::string* text_ = nullptr;
    int depth_ = 0;
    bool stopped_ = false;
    bool needsUtf8_ = false;
};

struct XmlElement {
    std::string_view name;
    std::string_view parent;
    XmlAttributes attributes;
};

/// For parts in which only attributes matter.
Result<> forEachElement(const Package& package, const std::string& part,
                        const std::function<void(const XmlElement&)>& visit);

} // namespace cantrip::tables
