// Opening, making and closing projects, and saving and closing documents. None loses an edit without asking.
#pragma once

#include "editor/shell/shell_parts.h"

class QMenu;

namespace cantrip {

class Document;
struct Example;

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
    void openExample(const Example& example);
    std::vector<Document*> modifiedDocuments() const;
    bool offerToSave(const std::vector<Document*>& documents);
    /// Brings up one that fails, whose banner says why. A table goes on saving afterwards.
    void save(const std::vector<Document*>& documents);
    void close(Document& document);

    ShellParts parts_;
};

} // namespace cantrip
