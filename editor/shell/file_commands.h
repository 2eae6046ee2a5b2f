// Opening, making and closing projects, and saving and closing documents. None loses an edit without asking.
#pragma once

#include "editor/shell/shell_parts.h"

class QMenu;

namespace cantrip {

class TextDocument;

class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(const ShellParts& parts);

    /// A project's folder, or any file. One that belongs to the open project just gets a tab.
    void open(const QString& path);
    /// False if the designer cancelled, or a save failed.
    bool offerToSaveAll();

private:
    void addProjectActions();
    void addDocumentActions();
    void fillRecentMenu(QMenu& menu);
    void enableActions() const;
    void newProject();
    void openExample();
    std::vector<TextDocument*> modifiedDocuments() const;
    bool offerToSave(const std::vector<TextDocument*>& documents);
    /// Brings up the first that fails, whose banner says why.
    bool save(const std::vector<TextDocument*>& documents);
    void close(TextDocument& document);

    ShellParts parts_;
};

} // namespace cantrip
