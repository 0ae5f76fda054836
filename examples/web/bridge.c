/* JavaScript calls the library directly, but for the two structs that are not plain rows of 32-bit words. */
#include <carc/carc.h>

/* Emscripten exports what is marked as used. */
#define EXPORTED __attribute__((used, visibility("default")))

EXPORTED carc_status web_game_new(const carc_rules *rules, int32_t players, uint64_t seed, carc_game **game,
                                  carc_error *error) {
    carc_game_def def = {.size = sizeof def, .players = players, .seed = seed};
    return carc_game_new(rules, &def, game, error);
}

EXPORTED carc_status web_bot_new(int32_t level, uint32_t playouts, uint64_t seed, carc_bot **bot,
                                 carc_error *error) {
    carc_bot_def def = {.size = sizeof def, .level = level, .playouts = playouts, .seed = seed};
    return carc_bot_new(&def, bot, error);
}
