// A scene's file seen as objects. The text stays the only truth: every edit changes the file's buffer, through its undo
// history, and whatever changes that buffer shows here. It also holds the selection, which its views share.
#pragma once

#include "core/graph/scene_edits.h"
#include "editor/document/text_document.h"

namespace cantrip {

using ScenePtr = std::shared_ptr<const Scene>;
using ThingIds = std::vector<ThingId>;

class SceneDocument : public QObject {
    Q_OBJECT

public:
    /// Null unless it is a scene's file. It lasts as long as that document, whose history holds its steps.
    static SceneDocument* of(TextDocument& file);

    TextDocument& file() const { return file_; }
    /// Never null.
    const ScenePtr& scene() const { return scene_; }

    /// One undo step, or none if the edits change nothing. False if they were refused, which `refused` then tells.
    bool edit(const QString& stepName, const std::function<void(SceneDraft&)>& edits);
    bool editAndSelect(const QString& stepName, const std::function<ThingIds(SceneDraft&)>& edits);

    /// Sorted. It follows its objects through edits, undo and reloading. While the scene plays it may also hold
    /// generated ones.
    const ThingIds& selection() const { return selection_; }
    void select(ThingIds things);

signals:
    /// There is a new `scene`, and the selection fits it already.
    void changed();
    void selectionChanged();
    void refused(const cantrip::Refusal& refusal);

private:
    class Step;

    explicit SceneDocument(TextDocument& file);
    bool commit(const QString& stepName, const SceneDraft& edited, std::optional<ThingIds> selected);
    void followText();

    TextDocument& file_;
    ScenePtr scene_;
    ThingIds selection_;
};

bool isSceneFile(std::string_view name);
bool isObjectFile(std::string_view name);

} // namespace cantrip
