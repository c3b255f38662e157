#pragma once

namespace pursuit {

/// Who a page is for. A hall gets no controls and fewer numbers.
enum class Audience { Desk, Hall };

} // namespace pursuit
