#pragma once

// Further abilities that a Phase may have. It inherits the interface, and returns itself from Phase::extension:
//
//     const void* extension(std::string_view id) const override { return offer<StateJump>(this, id); }

#include <pursuitlab/problem.h>

namespace pursuit::sdk {

/// `extension` if `id` is that interface's, and otherwise null.
template <typename Extension>
const void* offer(const Extension* extension, std::string_view id)
{
    return id == Extension::id ? extension : nullptr;
}

/// Null if the phase does not offer it.
template <typename Extension>
const Extension* extensionOf(const Phase& phase)
{
    return static_cast<const Extension*>(phase.extension(Extension::id));
}

/// The end of this phase changes the state at once, as a bounce or a dose does.
class StateJump {
public:
    static constexpr std::string_view id = "org.pursuitlab.StateJump/1";
    virtual ~StateJump() = default;

    /// Changes `y` in place. It is called after Phase::after, with the same arguments, if that gave a next phase.
    virtual void jump(double t, Output y, std::span<const std::size_t> fired) const = 0;
};

/// The derivatives of the rates by the state, which are otherwise estimated by differences.
class ExactJacobian {
public:
    static constexpr std::string_view id = "org.pursuitlab.ExactJacobian/1";
    virtual ~ExactJacobian() = default;

    /// With n variables, `matrix[j * n + i]` is the derivative of rate i by variable j.
    virtual void jacobian(double t, Values y, Output matrix) const = 0;
};

/// Rates with jumps, kinks or narrow pulses. An error estimate only samples the rates, and could step over one unseen,
/// so adaptive schemes ask these. Both give `never` if there is no such time.
class AbruptRates {
public:
    static constexpr std::string_view id = "org.pursuitlab.AbruptRates/1";
    virtual ~AbruptRates() = default;

    /// The state at any time from `t0` to `t1`.
    using Path = std::function<void(double t, Output y)>;

    /// The first time after `t0`, and up to `t1`, that lies beyond a jump or a kink. With an empty `path`, only those
    /// that depend on nothing but the time count.
    virtual double firstSwitch(double t0, double t1, const Path& path) const = 0;
    /// A time between `t0` and `t1` at which the rates do something that neither end gives a sign of.
    virtual double hiddenChange(double t0, double t1, const Path& path) const = 0;
};

/// Takes the place of Phase::closingSpeeds where the agents' speeds are part of the state.
class StateClosingSpeeds {
public:
    static constexpr std::string_view id = "org.pursuitlab.StateClosingSpeeds/1";
    virtual ~StateClosingSpeeds() = default;

    /// For each guard, the fastest that its gap can close between `t0` and `t1`, if the state is `y` at `t0`.
    virtual void closingSpeedsFrom(double t0, Values y, double t1, Output speeds) const = 0;
};

} // namespace pursuit::sdk
