#include "app/shell/workbench.h"

#include "core/experiment/plugins.h"

namespace pursuit {

Workbench::Workbench(const QString& language) : mTranslations(std::make_unique<Translations>(language))
{
    makeWindow();
}

void Workbench::makeWindow()
{
    mRegistries.push_back(loadPlugins());
    mWindow = std::make_unique<MainWindow>(registry());
    connect(mWindow.get(), &MainWindow::languageChosen, this, &Workbench::changeLanguage, Qt::QueuedConnection);
}

void Workbench::changeLanguage(const QString& code)
{
    saveLanguage(code);
    const std::unique_ptr<MainWindow> old = std::move(mWindow);
    mTranslations = std::make_unique<Translations>(code);
    makeWindow();
    mWindow->takeOver(*old);
    emit windowReplaced();
}

} // namespace pursuit
