#pragma once

#include <pursuitlab/equations.h>

namespace pursuit::equations {

class ReaderService final : public sdk::EquationReader {
public:
    std::unique_ptr<sdk::TypedEquations> read(const QStringList& lines, const QVariantMap& constants,
                                              const sdk::Clock& clock) const override;
};

} // namespace pursuit::equations
