#pragma once

#include <QObject>

namespace pursuit {

/// Makes Paste in a text field's menu ask the browser. Qt would paste what it last saw, which may be out of date.
class MenuPaste : public QObject {
public:
    MenuPaste();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace pursuit
