/** @file
 *  @brief Chime for C programs, and for bindings to other languages. */
#include <stddef.h>

/** The most channels that an engine can have. */
#define CHIME_MAX_CHANNELS 8

/** How a call ended. */
typedef enum chime_status {
    CHIME_OK = 0,         /**< It worked. */
    CHIME_NO_DEVICE = -1, /**< No output device answered. */
    CHIME_BAD_FORMAT = -2 /**< The device cannot play this format. */
} chime_status;

/** Fills a block with sound. It runs on the audio thread. */
typedef void (*chime_callback)(float *samples, size_t frames, void *user);

/** What to open. */
typedef struct chime_config {
    double rate;           /**< Frames per second. */
    unsigned channels : 4; /**< At most #CHIME_MAX_CHANNELS. */
    chime_callback fill;   /**< Where the sound comes from. */
} chime_config;

/** A running engine. */
typedef struct chime_engine chime_engine;

/** Opens the default device and starts to play.
 *  @code
 *  chime_config config = {.rate = 48000, .channels = 2};
 *  chime_engine *engine;
 *  if (chime_open(&config, &engine) == CHIME_OK)
 *      chime_close(engine);
 *  @endcode
 *  @param[in]  config What to open.
 *  @param[out] engine The new engine, for chime_close().
 *  @retval CHIME_OK        It is playing.
 *  @retval CHIME_NO_DEVICE There is nothing to play on. */
chime_status chime_open(const chime_config *config, chime_engine **engine);

/** Stops an engine and frees it. */
void chime_close(chime_engine *engine);
