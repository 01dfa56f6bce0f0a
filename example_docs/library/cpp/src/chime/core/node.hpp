/// @file
/// @brief The base of everything that makes or changes sound.
#pragma once
#include "chime/core/buffer.hpp"

namespace chime {

/// @defgroup library The library
/// @brief All of Chime, by subject.

/// @defgroup core Core
/// @ingroup library
/// @brief Buffers, and the nodes that fill them.

/// A value that glides to its target, so that changing it does not click.
/// @ingroup core
class Parameter {
public:
    /// Starts to glide.
    /// @param target  The value to reach.
    /// @param seconds How long to take. Zero jumps at once.
    void glide(double target, double seconds = 0.02);

    /// The value for the next frame.
    double next() noexcept;
};

/// @brief One step of a signal chain.
///
/// Call prepare() once, and then process() for each block:
///
/// @code
/// chime::Oscillator tone(chime::Waveform::Sine);
/// tone.prepare(format);
/// tone.process(buffer);
/// @endcode
///
/// @dot "The life of a node"
/// digraph life {
///   rankdir=LR; bgcolor=white;
///   node [shape=ellipse, style=filled, fillcolor="#fff3c4", fontname=Helvetica, fontsize=10];
///   edge [fontname=Helvetica, fontsize=9];
///   new -> ready [label="prepare"];
///   ready -> running [label="process"];
///   running -> ready [label="reset"];
///   running [URL="\ref chime::Node::process"];
/// }
/// @enddot
/// @ingroup core
class Node {
public:
    virtual ~Node() = default;

    /// @brief Allocates all that process() will need.
    /// @param format The layout of every block to come.
    /// @warning Never call this on the audio thread.
    virtual void prepare(const Format &format);

    /// @brief Works on one block, in place.
    /// @param[in,out] block The samples to change.
    /// @return How many frames were written.
    /// @note It neither locks nor allocates.
    virtual std::size_t process(Buffer &block) = 0;

    /// Forgets all past input.
    virtual void reset() noexcept;

protected:
    Format format; ///< What prepare() was given.
};

/// Something that a user interface can show.
/// @ingroup core
class Metered {
public:
    /// The loudest sample since the last call, in decibels.
    double peak() noexcept;
};

}
