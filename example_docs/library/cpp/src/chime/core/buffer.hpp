/// @file
/// @brief Blocks of samples.
#pragma once
#include <cstddef>
#include <vector>

/// Real-time audio processing.
namespace chime {

/// One sample, between -1 and 1.
using Sample = float;

/// How a stream is laid out.
/// @ingroup core
struct Format {
    double rate = 48000; ///< Frames per second.
    int channels = 2;    ///< Samples in each frame.
};

/// @brief A block of interleaved samples.
///
/// A buffer owns its memory and never allocates after construction, so it is safe on the audio thread.
/// @ingroup core
class Buffer {
public:
    /// Allocates silence.
    /// @param format The layout of the samples.
    /// @param frames How many frames to hold.
    /// @throws std::bad_alloc If memory runs out.
    Buffer(const Format &format, std::size_t frames);

    /// The number of frames.
    [[nodiscard]] std::size_t frames() const noexcept;

    /// Reaches one sample.
    /// @pre `frame < frames()`
    Sample &operator()(std::size_t frame, int channel);

    /// Sets every sample to zero.
    void clear() noexcept;

    Format format; ///< The layout of the samples.

private:
    std::vector<Sample> samples_;
};

}
