#pragma once

#include "app/views/job.h"
#include "core/lab/proof.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace pursuit {

class TableView;

/// Proves a lab file, as `lab check` does, and writes the students' copy of a sound one.
class LabCheckDialog : public QDialog {
    Q_OBJECT

public:
    LabCheckDialog(const Registry& registry, QString path, QWidget* parent);

private:
    void check();
    void showStatus(const QString& text, bool isFault);
    void saveCopy();

    const Registry& mRegistry;
    QString mPath;
    lab::Lab mProven;
    QLabel* mStatus;
    TableView* mTable;
    QPushButton* mSave = nullptr;
    Job mChecking;
};

} // namespace pursuit
