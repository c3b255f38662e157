#pragma once

#include "app/lab/lab_work.h"

class QMenu;
class QWidget;

namespace pursuit {

class ExportActions;
class FileActions;

/// Starting, handing in and marking labs, with the questions that go with them.
class LabActions : public QObject {
    Q_OBJECT

public:
    LabActions(const Registry& registry, lab::LabWork& work, FileActions& files, ExportActions& exports,
               QWidget& window);

    void fillMenu(QMenu& menu);
    /// A bundled lab by its id, a lab file, or a submission to go on with. With an empty `name`, it asks for a file.
    void open(const QString& name);
    /// The same, for a student who is known.
    void openAs(const QString& name, const QString& student);
    void handIn();
    void exportReport();

signals:
    void announced(const QString& message);

private:
    void askWhichSettings(const std::function<void()>& then);
    void saveSubmission();
    void saveReport();
    void makeVariant(const lab::Lab& lab);
    /// Throws an InputError if the lab is not sound, or lacks a data file.
    lab::Lab readLab(const QString& name) const;
    void start(const lab::Lab& lab);
    void resume(const TomlDocument& document);
    void resumeIn(const QString& source, const TomlDocument& document);
    /// Tells the file actions of the open lab's files, and of the submission at `path` if there is one.
    void protectFiles(const QString& path = {});

    const Registry& mRegistry;
    lab::LabWork& mWork;
    FileActions& mFiles;
    ExportActions& mExports;
    QWidget& mWindow;
};

} // namespace pursuit
