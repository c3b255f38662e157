#pragma once

#include "app/shell/language.h"
#include "app/shell/main_window.h"

#include <list>

namespace pursuit {

/// The main window with its language and plugins. A change of language makes all three anew, and keeps the work.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(const QString& language);

    const Registry& registry() const { return mRegistries.back(); }
    MainWindow& window() { return *mWindow; }

signals:
    void windowReplaced();

private:
    void makeWindow();
    void changeLanguage(const QString& code);

    std::unique_ptr<Translations> mTranslations;
    std::list<Registry> mRegistries; ///< In a browser, an old window's work may outlive it for a moment.
    std::unique_ptr<MainWindow> mWindow;
};

} // namespace pursuit
