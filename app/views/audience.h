#pragma once

namespace pursuit {

/// A hall sees larger type and fewer controls. A reader sees the hall's content, and can play it with no keyboard.
enum class Audience { Desk, Hall, Reader };

} // namespace pursuit
