#pragma once

#include "core/lab/lab_file.h"

#include <QDialog>

class QLineEdit;

namespace pursuit {

/// Asks who is about to take a lab.
class StudentDialog : public QDialog {
    Q_OBJECT

public:
    StudentDialog(const lab::Lab& lab, QWidget* parent);

    QString student() const;
    QString name() const;

private:
    QLineEdit* mStudent;
    QLineEdit* mName;
};

} // namespace pursuit
