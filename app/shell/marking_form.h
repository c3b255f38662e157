#pragma once

#include "app/marking/grades.h"
#include "app/platform/platform.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace pursuit {

/// The files of a marking.
class MarkingForm : public QWidget {
    Q_OBJECT

public:
    MarkingForm();

    bool isComplete() const;
    /// In a browser each request gets a new folder, which becomes a download. Throws InputError.
    void askForRequest(const std::function<void(const lab::MarkingRequest&)>& then);

signals:
    void changed();
    void entered();

private:
    using PathQuestion = std::function<void(const platform::PathHandler&)>;

    QLineEdit* addPath(const QString& title, const QString& placeholder, const QString& button,
                       const PathQuestion& ask);
    std::array<QLineEdit*, 4> pathEntries() const;
    void rememberPaths() const;
    void recallPaths();
    void offerColumns();
    QString usualOutput() const;

    QFormLayout* mForm;
    QLineEdit* mDownload;
    QLineEdit* mGradebook;
    QComboBox* mColumn;
    QLineEdit* mLab = nullptr;
    QLineEdit* mOutput = nullptr;
};

} // namespace pursuit
