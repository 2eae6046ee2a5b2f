#include "core/reference/site.h"

#include "core/assist/method_tree.h"
#include "core/reference/messages.h"
#include "core/reference/page.h"
#include "core/reference/site_parts.h"

namespace cantrip {
namespace {

namespace say = reference_messages;

constexpr std::string_view opening = "<!DOCTYPE html>\n<!-- Written by cantrip docs. -->\n";

std::string escaped(std::string_view text) {
    std::string html;
    for (const char each : text) {
        switch (each) {
        case '&': html += "&amp;"; break;
        case '<': html += "&lt;"; break;
        case '>': html += "&gt;"; break;
        case '"': html += "&quot;"; break;
        case '\0': break;
        default: html += each;
        }
    }
    return html;
}

std::string_view classOf(Style style) {
    switch (style) {
    case Style::Keyword: return "keyword";
    case Style::Number:
    case Style::Constant:
    case Style::EnumValue: return "constant";
    case Style::String: return "string";
    case Style::GameMethod:
    case Style::BuiltIn:
    case Style::Function: return "method";
    case Style::Type: return "type";
    case Style::Comment:
    case Style::Operator: return "dim";
    default: return "";
    }
}

std::string codeOf(const StyledText& code) {
    std::string html;
    for (const Span& span : code.spans) {
        const std::string text = escaped(std::string_view(code.text).substr(span.range.begin, span.range.size()));
        const std::string name(classOf(span.style));
        html += name.empty() ? text : ("<span class=" + name + '>').append(text).append("</span>");
    }
    return html;
}

std::string htmlOf(const PagePart& part) {
    using Kind = PagePart::Kind;
    const std::string text = escaped(part.text.text);
    switch (part.kind) {
    case Kind::Heading: return "<h3>" + text + "</h3>";
    case Kind::Signature: return "<pre class=signature>" + codeOf(part.text) + "</pre>";
    case Kind::Code: return "<pre>" + codeOf(part.text) + "</pre>";
    case Kind::Text: return "<p class=help>" + text + "</p>";
    case Kind::Remark: return "<p class=dim>" + text + "</p>";
    case Kind::Warning: return "<p class=warning>" + text + "</p>";
    case Kind::Use: break;
    }
    return "<pre>" + codeOf(part.text) + "</pre><p class=dim>" + escaped(placeOf(*part.use.source, part.use.range)) +
           "</p>";
}

class SiteWriter {
public:
    SiteWriter(const Project& project, Language language)
        : project_(project), language_(language), tree_(project.library()->methods(), language),
          uses_(UseCounter().count(project)) {}

    std::string write() {
        addChildren(MethodTree::root);
        const std::string title = worded(say::siteTitle, project_.name());
        std::string html(opening);
        html += language_ == Language::Chinese ? "<html lang=zh-Hans>\n" : "<html lang=en>\n";
        html += "<meta charset=utf-8>\n<meta name=viewport content=\"width=device-width\">\n";
        html += "<title>" + title + "</title>\n<style>" + std::string(siteStyle) + "</style>\n";
        html += "<nav><h1>" + title + "</h1>\n<input id=search type=search autocomplete=off placeholder=\"" +
                worded(say::search) + "\" aria-label=\"" + worded(say::search) + "\" data-readings=\"" + readings() +
                "\">\n<div id=found hidden></div><p id=none class=dim hidden>" + worded(say::noMatch) + "</p>\n";
        html += "<div id=tree>\n" + links_ + "</div></nav>\n<main>\n" + pages_;
        html += "<p class=\"dim welcome\">" +
                worded(say::welcome, std::to_string(tree_.node(MethodTree::root).methodCount)) + "</p></main>\n";
        return html + "<script>" + std::string(siteScript) + "</script>\n</html>\n";
    }

private:
    std::string worded(const Message& message, const std::string& argument = {}) const {
        return escaped(message.format(language_, std::vector{argument}));
    }

    void noteCharacters(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); at += codePointAt(text, at).size) {
            characters_.insert(codePointAt(text, at).value);
        }
    }

    /// "重zhong,chong 击ji", for only the characters that the site needs.
    std::string readings() const {
        std::string table;
        for (const char32_t character : characters_) {
            std::string letters;
            for (const Reading& reading : readingsOf(character)) {
                letters.append(letters.empty() ? "" : ",").append(reading.letters.data());
            }
            if (!letters.empty()) {
                appendCodePoint(table, character);
                table += letters + ' ';
            }
        }
        return table;
    }

    void addChildren(MethodTree::NodeId parent) {
        for (const MethodTree::NodeId id : tree_.node(parent).children) {
            const MethodTree::Node& node = tree_.node(id);
            if (node.method != nullptr) {
                addMethod(*node.method, tree_.pathOf(id));
                continue;
            }
            links_ += "<details><summary>" + escaped(node.label) + " <small>" + std::to_string(node.methodCount) +
                      "</small></summary>\n";
            addChildren(id);
            links_ += "</details>\n";
        }
    }

    void addMethod(const Method& method, const std::string& path) {
        const ReferencePage page = pageOf(method, project_.library()->catalogue(), &uses_, language_);
        const std::string names = page.name + (page.otherNames.empty() ? "" : ", ") + page.otherNames;
        noteCharacters(names + path);
        // No name holds a hyphen, so no method can take the id of a control.
        const std::string id = "method-" + escaped(method.name);
        links_ += "<a href=\"#" + id + "\" data-names=\"" + escaped(names) + "\" data-path=\"" + escaped(path) +
                  "\" data-help=\"" + escaped(method.help.english + '\n' + method.help.chinese) + "\">" +
                  escaped(page.name) + "</a>\n";
        pages_ += "<article id=\"" + id + "\"><h2>" + escaped(page.name) + " <small>" + escaped(page.otherNames) +
                  "</small></h2>";
        for (const PagePart& part : page.parts) {
            pages_ += htmlOf(part);
        }
        pages_ += "</article>\n";
    }

    const Project& project_;
    Language language_;
    MethodTree tree_;
    MethodUses uses_;
    std::set<char32_t> characters_;
    std::string links_;
    std::string pages_;
};

} // namespace

std::string siteOf(const Project& project, Language language) {
    return SiteWriter(project, language).write();
}

Result<Path> writeSite(const Project& project, const Path& folder, Language language) {
    constexpr std::size_t largestSite = std::size_t{1} << 30U;
    const Path page = folder / "index.html";
    if (std::error_code ignored; std::filesystem::exists(page, ignored)) {
        const Result<std::string> old = readFile(page, largestSite);
        if (!old) {
            return old.refusal();
        }
        if (old->find("<!-- Written by cantrip docs. -->") > opening.size()) {
            return Refusal{&say::notOurs, {pathToUtf8(page)}};
        }
    }
    Result<> written = makeFolder(folder);
    if (written) {
        written = writeFile(page, siteOf(project, language));
    }
    return written ? Result<Path>(page) : written.refusal();
}

} // namespace cantrip
