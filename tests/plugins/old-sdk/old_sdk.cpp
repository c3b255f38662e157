#include <QObject>

#include <cstdlib>

namespace {

class OldSdk : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.pursuitlab.Scheme/1" FILE "plugin.json")

public:
    OldSdk() { std::abort(); }
};

} // namespace

#include "old_sdk.moc"
