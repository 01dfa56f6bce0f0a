/// @file
/// @brief Sending sound to a device.
#pragma once
#include <functional>
#include "chime/core/node.hpp"
#include "chime/dsp/level.hpp"

namespace chime {

/// @defgroup io Input and output
/// @ingroup library
/// @brief Devices.

/// Plays a node on the default device.
/// @ingroup io
class Player {
public:
    /// Called when the device ran out of samples.
    using UnderrunHandler = std::function<void(std::size_t frames)>;

    /// Opens the device and starts to play.
    /// @param source   What to play. It must outlive the player.
    /// @param underrun What to call after a gap.
    void start(Node &source, UnderrunHandler underrun = {});

    /// Plays one block, and waits for it.
    /// @deprecated It blocks the caller. Use start().
    void play(Buffer &block)
    {
        normalize(block);
    }

    /// Fades out and closes the device.
    void stop();
};

}
