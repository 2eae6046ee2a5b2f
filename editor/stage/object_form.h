// The properties of the selected objects, or with none selected of the scene. A value that is entered goes to all of
// them, as one undo step. While the scene plays it shows their values of the moment, and takes none.
#pragma once

#include "editor/common/presentation.h"
#include "editor/stage/scene_player.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace cantrip {

class TextField;

class ObjectForm : public QWidget {
    Q_OBJECT

public:
    ObjectForm(ScenePlayer& player, const Workspace& workspace, Presentation presentation);

    void refresh();
    void finishTyping();
    /// Gives the selected objects that document as their script.
    void setScript(const std::string& document);

signals:
    void newScriptWanted();
    void machineWanted(const std::string& document);
    void mistyped(const QString& advice);

private:
    using Change = std::function<void(SceneObject&)>;
    using Text = std::function<QString(const SceneObject&)>;

    struct Row {
        bool isOfScene = false;
        QLabel* label = nullptr;
        QWidget* inputs = nullptr;
    };

    void addRow(const QString& label, const QList<QWidget*>& inputs, bool isOfScene = false);
    void addNameRow();
    void addVectorRow(const QString& label, const QString& name, Vector SceneObject::* member);
    void addBodyRow();
    void addFileRows();
    void addGravityRow();
    QWidget* makeColorButton();
    TextField* numberField(const QString& name, const QString& purpose, std::function<void(float)> enter);

    void change(const QString& stepName, const Change& change);
    /// What all the selected objects have; empty if they differ.
    QString shared(const Text& text) const;
    QString numberText(float value) const;

    ScenePlayer& player_;
    SceneDocument& document_;
    const Workspace& workspace_;
    Presentation presentation_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
    std::vector<std::function<void()>> presenters_;
    /// The project's object scripts and machines.
    QStringList scripts_;
    QStringList machines_;
};

} // namespace cantrip
