/// @file
/// @brief Measuring and setting loudness.
#pragma once
#include <cmath>
#include "chime/core/buffer.hpp"

/// The quietest level that Chime reports, in decibels.
#define CHIME_SILENCE_DB -120.0

namespace chime {

/// @defgroup levels Levels
/// @ingroup dsp
/// @brief Measuring and setting loudness.
/// @{

/// Converts a factor to decibels, as \f$20 \log_{10} g\f$.
inline double to_decibels(double gain)
{
    return gain > 0 ? 20 * std::log10(gain) : CHIME_SILENCE_DB;
}

/// Converts decibels to a factor.
inline double to_gain(double decibels)
{
    return std::pow(10, decibels / 20);
}

/// The root mean square of a block.
double rms(const Buffer &block);

/// Multiplies every sample.
void amplify(Buffer &block, double gain);

/// The loudness of a block, in decibels.
inline double loudness(const Buffer &block)
{
    return to_decibels(rms(block));
}

/// @brief Brings a block to a given loudness.
///
/// @code
/// chime::Buffer block(chime::Format{}, 512);
/// chime::normalize(block, -14);
/// @endcode
/// @param block  The samples to change.
/// @param target The loudness to reach, in decibels.
/// @see loudness()
inline void normalize(Buffer &block, double target = -18)
{
    amplify(block, to_gain(target - loudness(block)));
}

/// @}

}
