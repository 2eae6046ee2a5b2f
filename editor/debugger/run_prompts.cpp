#include "editor/debugger/run_prompts.h"

#include "core/assist/example_values.h"
#include "core/debug/machine_events.h"
#include "editor/common/strings.h"
#include "editor/debugger/value_dialog.h"
#include "editor/document/private_store.h"
#include "editor/document/script_names.h"

#include <QCheckBox>

namespace cantrip {
namespace {

constexpr std::string_view memoryFile = "run-parameters.json";

void remember(const Project& project, const QString& script, const QString& domain, const QJsonObject& state) {
    QJsonObject memory = readPrivate(project, memoryFile);
    for (const auto& [group, key] : {std::pair{"scripts", script}, std::pair{"domains", domain}}) {
        QJsonObject entries = memory[group].toObject();
        entries[key] = state;
        memory[group] = entries;
    }
    writePrivate(project, memoryFile, memory);
}

const SourcePtr& sourceOf(const Analysis& analysis) {
    return analysis.machine ? analysis.machine->definition.file : analysis.checked.source;
}

Value valueNamed(const ValueForm::Values& values, const std::string& name) {
    const auto found = std::ranges::find(values, name, &ValueForm::Values::value_type::first);
    return found == values.end() ? Value() : found->second;
}

/// A form fills in the fields that a recording lacks, and forgets which object is which. So a recorded object takes
/// from it only what the designer changed.
Value withChanges(const Value& recorded, const Value& offered, const Value& typed) {
    if (recorded.kind() != Value::Kind::Record || typed.kind() != Value::Kind::Record) {
        return typed;
    }
    Record changed = recorded.asRecord();
    for (const auto& [name, field] : typed.asRecord().fields) {
        if (const Value before = valueNamed(offered.asRecord().fields, name); field != before) {
            const Value merged = withChanges(valueNamed(changed.fields, name), before, field);
            std::erase_if(changed.fields, [&](const auto& each) { return each.first == name; });
            changed.fields.emplace_back(name, merged);
        }
    }
    return changed;
}

} // namespace

RunPrompts::RunPrompts(Debugger& debugger, QWidget& window, Language language)
    : debugger_(debugger), runner_(debugger.runner), window_(window), language_(language) {
    connect(&runner_, &Runner::asked, this, &RunPrompts::askForResult);
    connect(&runner_, &Runner::finished, this, &RunPrompts::closeDialog);
    connect(&runner_, &Runner::abandoned, this, &RunPrompts::closeDialog);
}

void RunPrompts::closeDialog() {
    if (dialog_) {
        dialog_->disconnect(this);
        dialog_->close();
    }
}

void RunPrompts::run(const AnalysisPtr& analysis, bool reuseValues) {
    // A finished run stays on show, and a simulation waits, in case the form is cancelled.
    if (runner_.isHosting()) {
        debugger_.simulator.pause();
    } else if (runner_.isRunning()) {
        runner_.abandon();
    }
    closeDialog();
    const Library& library = *analysis->project->library();
    const CheckedSource& checked = analysis->checked;
    const CheckedMachinePtr& machine = analysis->machine;
    const DomainId domainId = machine ? machine->domain : checked.domain;
    const std::span<const Parameter> commons = library.catalogue().commonParameters(domainId);
    const std::vector<Parameter> objects = machine ? objectsFromTheGame(*machine) : std::vector<Parameter>();
    std::vector<Parameter> parameters(commons.begin(), commons.end());
    parameters.insert(parameters.end(), objects.begin(), objects.end());
    // A run that cannot start says why, and there is no point in filling in a form first.
    if (parameters.empty() || hasErrors(machine ? machine->allDiagnostics() : checked.diagnostics) ||
        hasErrors(library.errors())) {
        start(*analysis, {});
        return;
    }
    const QString script = toQt(sourceOf(*analysis)->id().label());
    const QString domain = domainId == noDomain ? QString() : toQt(library.catalogue().domain(domainId).name);
    const QString explanation =
        objects.empty()
            ? tr("The game gives every %1 script these common parameters. Choose their values for this run.")
                  .arg(domain)
            : tr("The game gives the machine these before it starts. Choose their values for this run.");
    auto* dialog =
        new ValueDialog(&window_, {tr("Run %1").arg(shortLabelOf(sourceOf(*analysis)->id())), explanation, tr("Run")},
                        library.sharedCatalogue(), language_);
    dialog->setObjectName("parameterDialog");
    for (const Parameter& parameter : parameters) {
        dialog->form().add(parameter.name, parameter.type, parameter.help);
        if (const std::optional<Value> example = exampleFor(parameter, library.catalogue())) {
            dialog->form().restore({{toQt(parameter.name), ValueEditor::stateOf(*example)}});
        }
    }
    // A script that has never run starts from the values last used in its domain.
    const QJsonObject memory = readPrivate(*analysis->project, memoryFile);
    const QJsonValue own = memory["scripts"][script];
    dialog->form().restore((own.isObject() ? own : memory["domains"][domain]).toObject());

    connect(dialog, &QDialog::accepted, this, [this, dialog, analysis, script, domain] {
        remember(*analysis->project, script, domain, dialog->form().state());
        const auto values = std::get<ValueForm::Values>(dialog->form().values());
        dialog_.clear();
        start(*analysis, {values.begin(), values.end()});
    });
    dialog_ = dialog;
    // If the form has gained or lost a field, the designer has not seen these values.
    if (reuseValues && own == dialog->form().state() &&
        std::holds_alternative<ValueForm::Values>(dialog->form().values())) {
        dialog->accept();
    } else {
        dialog->open();
    }
}

void RunPrompts::start(const Analysis& analysis, std::map<std::string, Value> values) {
    RunRequest request{.project = analysis.project, .script = sourceOf(analysis)};
    for (const Parameter& object :
         analysis.machine ? objectsFromTheGame(*analysis.machine) : std::vector<Parameter>()) {
        request.firstValues.insert(values.extract(object.name));
    }
    request.commonParameters = std::move(values);
    debugger_.start(request);
}

void RunPrompts::replayWithOtherValues(const RunRequest& request) {
    const RecordedScript& recorded = *request.recording->script;
    const std::span<const Parameter> then =
        recorded.catalogue->commonParameters(recorded.catalogue->findDomain(recorded.options.domain));
    const CataloguePtr& catalogue = request.project->library()->sharedCatalogue();
    auto* dialog = new ValueDialog(
        &window_,
        {tr("Debug %1").arg(shortLabelOf(request.script->id())),
         tr("These are the recorded common parameters. Change any of them to see what would have happened."),
         tr("Debug Run")},
        catalogue, language_);
    dialog->setObjectName("parameterDialog");
    std::map<std::string, Value> originals;
    for (std::size_t index = 0; index < std::min(then.size(), request.recording->commons.size()); ++index) {
        if (const std::optional<Value>& value = request.recording->commons[index]) {
            originals[then[index].name] = *value;
        }
    }
    for (const Parameter& parameter : catalogue->commonParameters(catalogue->findDomain(recorded.options.domain))) {
        dialog->form().add(parameter.name, parameter.type, parameter.help);
        if (const auto original = originals.find(parameter.name); original != originals.end()) {
            dialog->form().restore({{toQt(parameter.name), ValueEditor::stateOf(original->second)}});
        }
    }
    const ValueForm::Values offered = dialog->form().validValues();
    connect(dialog, &QDialog::accepted, this, [=, this] {
        RunRequest edited = request;
        for (const auto& [name, typed] : dialog->form().validValues()) {
            const auto original = originals.find(name);
            if (original == originals.end()) {
                edited.commonParameters[name] = typed;
            } else if (const Value before = valueNamed(offered, name); typed != before) {
                edited.commonParameters[name] = withChanges(original->second, before, typed);
            }
        }
        dialog_.clear();
        runner_.start(edited);
    });
    dialog_ = dialog;
    dialog->open();
}

void RunPrompts::askForResult(const Question& question, const LibraryPtr& library) {
    const QString name = toQt(question.method->name);
    QStringList arguments;
    for (const std::string& argument : question.arguments) {
        arguments << toQt(argument);
    }
    auto* dialog = new ValueDialog(
        &window_,
        {tr("What does %1 give?").arg(name + '(' + arguments.join(", ") + ')'),
         tr("Only the game knows, and this method has no stand-in and no example. Add a stand-in to a module, and you "
            "will not be asked again."),
         tr("Continue")},
        library->sharedCatalogue(), language_);
    dialog->setObjectName("answerDialog");
    const MethodResult result = question.method->result.value_or(MethodResult());
    dialog->form().add(tr("result").toStdString(), result.type, result.help);
    dialog->form().restore(lastAnswers_.value(name));
    auto* always = new QCheckBox(tr("Give the same answer for the rest of this run"));
    always->setObjectName("answerAlways");
    dialog->addBelowForm(always);

    connect(dialog, &QDialog::rejected, this, [this] { runner_.stop(); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, always, name] {
        lastAnswers_[name] = dialog->form().state();
        const auto values = std::get<ValueForm::Values>(dialog->form().values());
        runner_.answer(values.empty() ? Value() : values.front().second, always->isChecked());
    });
    dialog_ = dialog;
    dialog->open();
}

} // namespace cantrip
