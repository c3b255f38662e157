#pragma once

#include "core/base/table.h"

#include <QTableWidget>

namespace pursuit {

/// A Table, as tall as its rows. Ctrl+C copies it.
class TableView : public QTableWidget {
public:
    explicit TableView(const QString& name);

    void setTable(const Table& table);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fit();

    Table mTable;
    Table mFitted; ///< That which the columns were measured for.
};

} // namespace pursuit
