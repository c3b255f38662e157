#pragma once

namespace pursuit {

/// Adds the fonts that travel with the program, where the system lacks them, so that a figure has the same type
/// everywhere. Call it before anything is drawn.
void addMissingFonts();

} // namespace pursuit
