#include <pursuitlab/scheme.h>

#include <QObject>

namespace {

class NoInterface : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCHEME_IID FILE "plugin.json")
};

} // namespace

#include "no_interface.moc"
