#pragma once

class QMenu;
class QWidget;

namespace pursuit {

void fillHelpMenu(QMenu& menu, QWidget* window);

} // namespace pursuit
