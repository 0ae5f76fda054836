#include "modules/shared/expansion.h"

/* It is pushed first, so that all that the first action sets off comes before it. */
static void ask_for_phantom(carc_game *game, const rule *self, const figure_request *ask, carc_action action) {
    if (ask->slot != SLOT_MAIN) return;
    const figure_request second = {.seat = ask->seat,
                                   .slot = SLOT_SECOND,
                                   .owners = ask->owners,
                                   .deeds = DEED_DEPLOY | DEED_FREE,
                                   .types = BIT(CARC_PIECE_PHANTOM)};
    lc_ask_figure(game, self->first_step, &second);
}

/* Free actions alone are no reason to ask. */
static void list_phantom_actions(const carc_game *game, const rule *self, const frame *at, sink *out) {
    figure_request placing = lc_request_of(game, at);
    sink probe = {.needs_one = true};
    placing.deeds = DEED_DEPLOY;
    lc_offer_figure_actions(game, &placing, &probe);
    if (probe.count > 0) lc_list_figure_actions(game, self, at, out);
}

const module lc_phantom = {
    .name = "phantom",
    .title = "The Phantom",
    .author = PUBLISHER,
    .description = "Each player has one more follower, which may be placed as a second figure in a turn.",
    .type = CARC_MODULE_EXPANSION,
    .steps = LIST(step, {.name = "phantom",
                         .prompt = "Place the phantom too?",
                         .pass_label = "Keep the phantom",
                         .list = list_phantom_actions,
                         .apply = lc_apply_figure_action,
                         .explain = lc_explain_figure_action,
                         FIGURE_ARGUMENTS}),
    /* Bought actions come before it. */
    .before = "rush",
    .equipment = LIST(allotment, {CARC_PIECE_PHANTOM, EACH(1), 0}),
    .figure_chosen = ask_for_phantom,
};
