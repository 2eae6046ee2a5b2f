#include "editor/document/scene_document.h"

#include "editor/common/strings.h"

#include <QUndoStack>

#include <algorithm>
#include <map>
#include <utility>

namespace cantrip {
namespace {

ScenePtr sceneIn(const TextDocument& file) {
    return std::make_shared<const Scene>(readScene(makeSource(file.name(), file.buffer().text())));
}

/// By place while the number of objects stays the same, and otherwise by name.
ThingIds followed(const ThingIds& things, const Scene& before, const Scene& after) {
    std::map<std::string_view, ThingId> named;
    for (std::size_t id = before.objects.size() == after.objects.size() ? 0 : after.objects.size(); id > 0; --id) {
        named[after.objects[id - 1].name] = static_cast<ThingId>(id);
    }
    ThingIds now;
    for (const ThingId id : things) {
        if (id > before.objects.size()) {
            continue;
        }
        const std::string& name = before.objects[id - 1].name;
        if (id <= after.objects.size() && (named.empty() || after.objects[id - 1].name == name)) {
            now.push_back(id);
        } else if (const auto found = named.find(name); found != named.end()) {
            now.push_back(found->second);
        }
    }
    return now;
}

ThingIds sorted(ThingIds things) {
    std::ranges::sort(things);
    things.erase(std::ranges::unique(things).begin(), things.end());
    return things;
}

} // namespace

bool isSceneFile(std::string_view name) {
    return toQt(name).endsWith(toQt(sceneFileSuffix), Qt::CaseInsensitive);
}

bool isObjectFile(std::string_view name) {
    return toQt(name).endsWith(toQt(objectFileSuffix), Qt::CaseInsensitive);
}

/// One change of the file's text, which brings back the selection that went with it.
class SceneDocument::Step : public QUndoCommand {
public:
    Step(SceneDocument& document, const QString& name, TextEdit edit, std::optional<ThingIds> selected)
        : QUndoCommand(name), document_(document), edit_(std::move(edit)), selected_(std::move(selected)) {}

    void redo() override { swap(); }
    void undo() override { swap(); }

private:
    /// Makes the edit, and keeps the one that takes it back.
    void swap() {
        TextBuffer& buffer = document_.file_.buffer();
        const std::uint32_t at = edit_.range.begin;
        const TextEdit made = std::exchange(edit_, {{at, at + static_cast<std::uint32_t>(edit_.text.size())},
                                                    buffer.text().substr(at, edit_.range.size())});
        const std::optional<ThingIds> wanted = std::exchange(selected_, document_.selection_);
        buffer.replace(made.range, made.text);
        ThingIds things = wanted.value_or(document_.selection_);
        std::erase_if(things, [this](ThingId id) { return id > document_.scene_->objects.size(); });
        document_.select(std::move(things));
    }

    SceneDocument& document_;
    TextEdit edit_;
    std::optional<ThingIds> selected_;
};

SceneDocument* SceneDocument::of(TextDocument& file) {
    if (!isSceneFile(file.name())) {
        return nullptr;
    }
    auto* known = file.findChild<SceneDocument*>();
    return known != nullptr ? known : new SceneDocument(file);
}

SceneDocument::SceneDocument(TextDocument& file) : QObject(&file), file_(file), scene_(sceneIn(file)) {
    connect(&file.buffer(), &TextBuffer::edited, this, &SceneDocument::followText);
    connect(&file, &Document::stateChanged, this, [this] {
        if (file_.name() != scene_->file->id().document) {
            followText();
        }
    });
}

bool SceneDocument::edit(const QString& stepName, const std::function<void(SceneDraft&)>& edits) {
    const ScenePtr scene = scene_;
    SceneDraft draft(*scene);
    edits(draft);
    return commit(stepName, draft, std::nullopt);
}

bool SceneDocument::editAndSelect(const QString& stepName, const std::function<ThingIds(SceneDraft&)>& edits) {
    const ScenePtr scene = scene_;
    SceneDraft draft(*scene);
    ThingIds made = edits(draft);
    return commit(stepName, draft, std::move(made));
}

bool SceneDocument::commit(const QString& stepName, const SceneDraft& edited, std::optional<ThingIds> selected) {
    const Result<std::string> text = edited.text();
    if (!text) {
        emit refused(text.refusal());
        return false;
    }
    if (const std::string& before = file_.buffer().text(); *text != before) {
        file_.history().push(new Step(*this, stepName, difference(before, *text), std::move(selected)));
    }
    return true;
}

void SceneDocument::select(ThingIds things) {
    if (things = sorted(std::move(things)); things != selection_) {
        selection_ = std::move(things);
        emit selectionChanged();
    }
}

void SceneDocument::followText() {
    const ScenePtr before = std::exchange(scene_, sceneIn(file_));
    const ThingIds selectedBefore = std::exchange(selection_, sorted(followed(selection_, *before, *scene_)));
    emit changed();
    if (selection_ != selectedBefore) {
        emit selectionChanged();
    }
}

} // namespace cantrip
