#include "app/cli/format_command.h"

#include "app/cli/running.h"
#include "core/graph/format_machine.h"
#include "core/project/text_file.h"
#include "core/refactor/format_cells.h"
#include "core/tables/workbook.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

constexpr Message formatting{"", "Formatting {0} of {1}", "正在格式化 {0}/{1}"};
constexpr Message leftAlone{"", "{0} is not formatted, because of the errors above.", "{0} 有上述错误，未格式化。"};
constexpr Message nothingToFormat{"", "There is no script or machine at {0}.", "{0} 处没有脚本或状态机。"};
constexpr Message changed{"", "Formatted {0} of {1} files.", "共 {1} 个文件，格式化了 {0} 个。"};
constexpr Message wouldChange{"", "{0} of {1} files would change.", "共 {1} 个文件，{0} 个需要格式化。"};

struct Target {
    std::string document;
    /// Null for a table, and for the project file with its columns' defaults.
    Formatted (*format)(const SourcePtr&);
};

/// A project also opens the modules and sub-machines that lie outside the path.
std::vector<Target> targetsIn(const Project& project, const std::string& path) {
    const std::string under = path.empty() ? "." : project.documentAt(pathFromUtf8(path));
    std::vector<Target> targets;
    const auto add = [&](const Target& target) {
        const std::string& name = target.document;
        const bool inside = under == "." ? !name.starts_with("../") : name == under || name.starts_with(under + '/');
        if (inside) {
            targets.push_back(target);
        }
    };
    for (const ProjectScript& script : project.scripts()) {
        if (targets.empty() || targets.back().document != script.id().document) {
            add({script.id().document, script.isFile() ? formatScript : nullptr});
        }
    }
    for (const ProjectMachine& machine : project.machines()) {
        add({machine.document(), formatMachine});
    }
    std::ranges::sort(targets, {}, &Target::document);
    return targets;
}

struct Outcome {
    ExitStatus status = ExitStatus::Fine;
    bool changed = false;
};

Outcome conclude(const std::string& document, const Diagnostics& mistakes, bool differs, bool check, Console& console) {
    console.report(mistakes);
    std::string told;
    for (const Diagnostic& mistake : mistakes) {
        if (std::exchange(told, mistake.source->label()) != mistake.source->label()) {
            console.tell(leftAlone, {told});
        }
    }
    if (differs) {
        console.write(document + '\n');
    }
    return {!mistakes.empty() || (differs && check) ? ExitStatus::BadContent : ExitStatus::Fine, differs};
}

Outcome formatCells(const Project& project, const std::string& document, bool check, Console& console) {
    Diagnostics mistakes;
    const ProjectChange change = planFormat(project, document, mistakes);
    if (const Result<> written = check ? Result<>() : writeChanges(project, change.documents); !written) {
        return {console.refuse(written.refusal())};
    }
    return conclude(document, mistakes, !change.documents.empty(), check, console);
}

Outcome formatFile(const Target& target, const Project& project, bool check, Console& console) {
    const Result<TextFile> file = readTextFile(project.pathOf(target.document));
    if (!file) {
        const ExitStatus refused = console.refuse(file.refusal());
        return {isAccessProblem(*file.refusal().message) ? refused : ExitStatus::BadContent};
    }
    const Formatted formatted = target.format(makeSource(target.document, file->text));
    const bool differs = formatted.text != file->text;
    if (differs && !check) {
        const DocumentChange change{target.document, file->text, formatted.text};
        if (const Result<> written = writeChanges(project, {&change, 1}); !written) {
            return {console.refuse(written.refusal())};
        }
    }
    return conclude(target.document, formatted.mistakes, differs, check, console);
}

} // namespace

ExitStatus execute(const FormatRequest& request, Console& console) {
    using Scripts = OpenOptions::Scripts;
    const std::string path = request.path.empty() ? "." : request.path;
    const Result<ProjectPtr> opened = openProject(path, {}, request.path.empty() ? Scripts::All : Scripts::UnderPath);
    if (!opened) {
        return console.refuse(opened.refusal());
    }
    const Project& project = **opened;
    const std::vector<Target> targets = targetsIn(project, request.path);
    Diagnostics unreadable = project.problems();
    std::erase_if(unreadable, [](const Diagnostic& each) {
        return !isAccessProblem(*each.message) &&
               !(isTableName(each.source->id().document) && each.source->cell().empty());
    });
    console.report(unreadable);
    ExitStatus status = exitStatusFor(unreadable);
    if (targets.empty()) {
        std::error_code unknown;
        console.tell(nothingToFormat, {path});
        return std::filesystem::is_directory(pathFromUtf8(path), unknown) ? status : ExitStatus::CannotProceed;
    }
    std::size_t done = 0;
    std::size_t changes = 0;
    for (const Target& target : targets) {
        console.showProgress(formatting, done++, targets.size());
        const Outcome outcome = target.format != nullptr
                                    ? formatFile(target, project, request.check, console)
                                    : formatCells(project, target.document, request.check, console);
        status = std::max(status, outcome.status);
        changes += outcome.changed ? 1 : 0;
    }
    console.showSummary(request.check ? wouldChange : changed, {std::to_string(changes), std::to_string(done)});
    return status;
}

} // namespace cantrip
