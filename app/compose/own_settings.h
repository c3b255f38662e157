#pragma once

#include "app/compose/figure_editor.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace pursuit {

class Field;

/// The settings in which the selected panel differs from its experiment, with the sidebar's own fields.
class OwnSettings : public QWidget {
    Q_OBJECT

public:
    explicit OwnSettings(FigureEditor& figure);
    ~OwnSettings() override;

private:
    void refresh();
    void fillMenu(QMenu& menu);
    Field* makeField(const QString& key);
    /// Throws InputError.
    void set(const Parameter& parameter, const QVariant& value);

    FigureEditor& mFigure;
    CurrentView mUnusedView;
    Editor mPanelEditor; ///< Holds the panel's experiment, for the fields to read.
    QBoxLayout* mColumn;
    std::vector<Field*> mFields;
};

} // namespace pursuit
