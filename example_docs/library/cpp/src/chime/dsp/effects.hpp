/// @file
/// @brief Nodes that change sound.
#pragma once
#include "chime/core/node.hpp"
#include "chime/dsp/level.hpp"

namespace chime {

/// @defgroup dsp Signal processing
/// @ingroup library
/// @brief Oscillators, filters and delays.

/// The shapes that an Oscillator can make.
/// @ingroup dsp
enum class Waveform : unsigned char {
    Sine,   ///< A pure tone.
    Square, ///< Odd harmonics only.
    Saw     ///< Every harmonic.
};

/// A steady tone.
/// @ingroup dsp
class Oscillator final : public Node {
public:
    /// Starts at 440 Hz.
    explicit Oscillator(Waveform shape);
    /// Overwrites the block with the tone.
    std::size_t process(Buffer &block) override;
    Parameter frequency; ///< The pitch, in hertz.
};

/// A node that blends its output with its input.
/// @ingroup dsp
class Effect : public Node, protected virtual Metered {
public:
    Parameter mix; ///< From 0, the input alone, to 1, the effect alone.
};

/// @brief A second-order filter.
///
/// Each output sample is
/// \f[ y_n = b_0 x_n + b_1 x_{n-1} + b_2 x_{n-2} - a_1 y_{n-1} - a_2 y_{n-2} \f]
///
/// | Response | Keeps              | Typical use     |
/// |----------|--------------------|-----------------|
/// | Low      | Below the cutoff   | Removing hiss   |
/// | High     | Above the cutoff   | Removing rumble |
/// @ingroup dsp
class Filter : public Effect {
public:
    /// Which side of the cutoff passes.
    enum class Response { Low, High };

    /// Makes a filter with a flat pass band.
    /// @param response Which side passes.
    /// @param hertz    The first cutoff.
    Filter(Response response, double hertz);
    /// Filters the block.
    std::size_t process(Buffer &block) override;

    Parameter cutoff;    ///< Where the response falls by 3 dB, in hertz.
    Parameter resonance; ///< The height of the peak at the cutoff.
};

/// Repeats its input after a fixed time.
/// @tparam Frames The longest delay.
/// @ingroup dsp
template <std::size_t Frames> class Delay : public Effect {
public:
    /// Adds the delayed signal to the block.
    std::size_t process(Buffer &block) override;
    Parameter feedback; ///< How much of the output returns to the input.

protected:
    Buffer history; ///< The most recent frames.
};

/// A delay of up to one second.
/// @ingroup dsp
class Echo final : public Delay<48000> {};

}
