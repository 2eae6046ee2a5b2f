#include "core/reference/page.h"

#include "core/reference/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = reference_messages;
using Kind = PagePart::Kind;

/// Laying out a longer text would stall the window.
constexpr std::size_t longestHelp = 20'000;
constexpr std::size_t mostEnumValues = 40;
constexpr std::size_t mostUses = 5;

class PageWriter {
public:
    PageWriter(const Method& method, const Catalogue& catalogue, Language language)
        : method_(method), catalogue_(catalogue), language_(language) {}

    ReferencePage write(const MethodUses* uses) {
        addHeader();
        addParameters();
        addResult();
        addDomain();
        addNotes();
        if (uses != nullptr) {
            const auto found = uses->find(originalOf(method_).name);
            addUses(found != uses->end() ? std::span(found->second) : std::span<const Usage>());
        }
        return std::move(page_);
    }

private:
    void add(Kind kind, std::string text) {
        if (!text.empty()) {
            page_.parts.push_back({kind, {std::move(text)}});
        }
    }

    void add(Kind kind, const Message& message, const std::vector<std::string>& arguments = {}) {
        add(kind, message.format(language_, arguments));
    }

    void addCode(StyledText code) { page_.parts.push_back({Kind::Code, std::move(code)}); }
    std::string inLanguage(const Help& help) const { return shorten(help.in(language_), longestHelp); }

    void addHeader() {
        page_.name = nameIn(method_, language_);
        std::vector<std::string> names{method_.name};
        std::ranges::copy(method_.aliases, std::back_inserter(names));
        std::erase(names, page_.name);
        for (const std::string& name : names) {
            page_.otherNames += (page_.otherNames.empty() ? "" : ", ") + name;
        }
        constexpr std::array origins{&say::gameMethod, &say::builtIn, &say::projectFunction};
        std::string place = origins.at(static_cast<std::size_t>(method_.origin))->format(language_);
        const std::string path = inLanguage(method_.path);
        place += path.empty() ? "" : "  ·  ";
        for (const char each : path) {
            place += each == '/' ? " › " : std::string(1, each);
        }
        add(Kind::Remark, place);
        page_.parts.push_back({Kind::Signature, signatureOf(method_, page_.name, catalogue_)});
        if (method_.deprecated) {
            add(Kind::Warning, say::deprecated, {*method_.deprecated});
        }
        add(Kind::Text, inLanguage(method_.help));
        if (method_.help.in(language_).empty()) {
            add(Kind::Remark, say::noHelp);
        }
    }

    void addParameters() {
        if (!method_.signatureKnown || !method_.parameters.empty()) {
            add(Kind::Heading, say::parameters);
        }
        if (!method_.signatureKnown) {
            add(Kind::Remark, say::unknownParameters);
        }
        for (const Parameter& parameter : method_.parameters) {
            addCode(describeParameter(parameter, catalogue_));
            add(Kind::Remark, inLanguage(parameter.help));
            if (parameter.type.kind == TypeKind::Enum) {
                addValues(catalogue_.type(parameter.type.id).values);
            }
            if (!parameter.ref.empty()) {
                add(Kind::Remark, say::idFromTable, {parameter.ref});
            }
        }
    }

    void addValues(const std::vector<std::string>& values) {
        std::string names;
        for (std::size_t index = 0; index < std::min(values.size(), mostEnumValues + 1); ++index) {
            names += (index == 0 ? "" : ", ") + (index < mostEnumValues ? values[index] : "…");
        }
        if (!names.empty()) {
            add(Kind::Remark, say::oneOf, {names});
        }
    }

    void addResult() {
        add(Kind::Heading, say::result);
        if (!method_.result) {
            add(Kind::Remark, method_.signatureKnown ? say::none : say::unknown);
            return;
        }
        StyledText type;
        type.append(catalogue_.typeName(method_.result->type), Style::Type);
        addCode(type);
        add(Kind::Remark, inLanguage(method_.result->help));
        if (const std::optional<Value>& example = method_.result->example) {
            add(Kind::Remark, say::forExample, {shorten(describeValue(*example), longestHelp)});
        }
    }

    void addDomain() {
        add(Kind::Heading, say::domain);
        if (method_.domain == noDomain) {
            add(Kind::Remark, say::anyScript);
            return;
        }
        const Domain& domain = catalogue_.domain(method_.domain);
        StyledText text;
        text.append(domain.name, Style::Type);
        for (const Parameter& parameter : domain.parameters) {
            text.append(&parameter == domain.parameters.data() ? "  " : ", ", Style::Operator);
            text.append(parameter.name, Style::CommonParameter);
        }
        addCode(text);
        add(Kind::Remark, inLanguage(domain.help));
    }

    void addNotes() {
        if (method_.waits != Waits::Never) {
            add(Kind::Heading, say::timing);
            add(Kind::Remark, method_.waits == Waits::Yes ? say::waits : say::mayWait);
        }
        if (!method_.sample.empty()) {
            add(Kind::Heading, say::example);
            addCode(describeSample(method_.sample));
        }
    }

    /// Different lines teach more than copies of one.
    void addUses(std::span<const Usage> uses) {
        add(Kind::Heading, say::uses, {std::to_string(uses.size())});
        if (uses.empty()) {
            add(Kind::Remark, say::unused);
        }
        std::set<std::string> shown;
        for (const Usage& use : uses.first(std::min(uses.size(), mostUses * mostUses))) {
            const Excerpt line = excerptOf(*use.source, use.range);
            const std::string text = line.before + line.found + line.after;
            if (shown.size() < mostUses && shown.insert(text).second) {
                page_.parts.push_back({Kind::Use, describeSample(text), use});
            }
        }
    }

    const Method& method_;
    const Catalogue& catalogue_;
    Language language_;
    ReferencePage page_;
};

} // namespace

ReferencePage pageOf(const Method& method, const Catalogue& catalogue, const MethodUses* uses, Language language) {
    return PageWriter(method, catalogue, language).write(uses);
}

} // namespace cantrip
