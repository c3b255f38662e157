#pragma once

#include <pursuitlab/table.h>

namespace pursuit::table {

/// The one reader of tables of numbers. Plugins reach it as sdk::TableReader, which has its contract.
sdk::TableColumns readNumberTable(const QString& text, const sdk::TableRequest& request);

} // namespace pursuit::table
