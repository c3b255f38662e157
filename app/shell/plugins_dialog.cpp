#include "app/shell/plugins_dialog.h"

#include "app/forms/scheme_card_view.h"
#include "app/shell/dialogs.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace pursuit {

PluginsDialog::PluginsDialog(const Registry& registry, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Plugins"));
    resize(900, 640);
    auto* tree = withName(new QTreeWidget, tr("Plugins"));
    tree->setHeaderHidden(true);
    tree->setFrameShape(QFrame::NoFrame);
    auto* card = new SchemeCardView;

    QTreeWidgetItem* root = tree->invisibleRootItem();
    QHash<QTreeWidgetItem*, std::function<void()>> describe;
    const auto add = [&](QTreeWidgetItem* group, const QString& title, std::function<void()> show) {
        auto* item = new QTreeWidgetItem(group, {title});
        describe[item] = std::move(show);
        return item;
    };
    QStringList folders{tr("Plugins are looked for in these folders. PURSUITLAB_PLUGIN_PATH adds more.")};
    std::ranges::transform(Registry::standardFolders(), std::back_inserter(folders), QDir::cleanPath);
    const auto addGroup = [&](const QString& title) {
        return add(root, title, [=] { card->showText(title, folders); });
    };

    const auto refusals =
        std::ranges::count_if(registry.files(), [](const PluginFile& file) { return !file.refusal.isEmpty(); });
    QTreeWidgetItem* refused = addGroup(tr("Refused (%1)").arg(refusals));
    for (const PluginFile& file : registry.files()) {
        if (!file.refusal.isEmpty())
            add(refused, QFileInfo(file.path).fileName(),
                [=] { card->showText(tr("Refused"), {file.refusal, file.path}); });
    }
    const QStringList faults = registry.faults();
    QTreeWidgetItem* faulty = nullptr;
    if (!faults.isEmpty())
        faulty = add(root, tr("Faults (%1)").arg(faults.size()), [=] { card->showText(tr("Faults"), faults); });
    QTreeWidgetItem* scenarios = addGroup(tr("Scenarios (%1)").arg(registry.scenarios().size()));
    for (const ScenarioInfo& scenario : registry.scenarios()) {
        QStringList paragraphs{scenario.help};
        for (const Preset& preset : scenario.presets)
            paragraphs << preset.title + ": " + preset.help;
        paragraphs << scenario.citation;
        const QString heading = scenario.title + " (" + scenario.id + ')';
        add(scenarios, scenario.title, [=] { card->showText(heading, paragraphs); });
    }
    QTreeWidgetItem* schemes = addGroup(tr("Schemes (%1)").arg(registry.schemes().size()));
    for (const auto& scheme : registry.schemes())
        add(schemes, scheme->title, [=] { card->showScheme(*scheme); });
    tree->expandAll();
    connect(tree, &QTreeWidget::currentItemChanged, card, [describe](QTreeWidgetItem* item) {
        if (describe.contains(item))
            describe[item]();
    });
    tree->setCurrentItem(faulty != nullptr ? faulty : (refusals > 0 ? refused : schemes)->child(0));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    addParts(new QVBoxLayout(this), {{makeRow({{makeCard(makeColumn({tree})), 1}, {card, 2}}), 1}, buttons});
}

QWidget* PluginsDialog::makeNotice(const Registry& registry, QWidget* window)
{
    QWidget* notice = widgetOf(makeRow());
    const auto add = [notice, &registry, window](const QString& text) {
        notice->layout()->addWidget(
            makeButton(text, [&registry, window] { showDialog(new PluginsDialog(registry, window)); }, "link"));
    };
    if (std::ranges::any_of(registry.files(), [](const PluginFile& file) { return !file.refusal.isEmpty(); }))
        add(tr("A plugin was refused"));
    if (registry.hasOutsidePlugins()) {
        // Faults are noted on any thread and in the middle of painting, where no widget may change.
        auto* watch = new QTimer(notice);
        connect(watch, &QTimer::timeout, notice, [&registry, watch, add] {
            if (!registry.faults().isEmpty()) {
                watch->stop();
                add(tr("A plugin has a fault"));
            }
        });
        watch->start(200);
    }
    return notice;
}

} // namespace pursuit
