#pragma once

namespace pursuit {

/// Who a page is for: the user at the desk, or a lecture hall, which gets no controls and fewer numbers.
enum class Audience { Desk, Hall };

} // namespace pursuit
