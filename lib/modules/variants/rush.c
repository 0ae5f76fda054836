/* A rush is the figure decision over again, for a point, with fewer deeds and no slot to spend. */
#include "game/module_api.h"

enum { STEP_RUSH };
enum { CATEGORY_RUSH };
enum { RUSH_DEEDS = DEED_DEPLOY | DEED_SHIFT };

static void ask_to_rush(carc_game *game, const rule *self, const figure_request *ask, carc_action action) {
    if (ask->slot == SLOT_SECOND || !(lc_deed_of(game, action) & RUSH_DEEDS)) return;
    figure_request again = *ask;
    again.slot = SLOT_NONE;
    again.deeds &= RUSH_DEEDS;
    lc_ask_figure(game, self->first_step + STEP_RUSH, &again);
}

static void list_further_actions(const carc_game *game, const rule *self, const frame *at, sink *out) {
    if (lc_score_of(game, at->seat) > 0) lc_list_figure_actions(game, self, at, out);
}

static void pay_and_act(carc_game *game, const rule *self, const frame *at, carc_action action) {
    lc_pay_points(game, at->seat, lc_category(self, CATEGORY_RUSH), "further-action", 1, -1);
    lc_apply_figure_action(game, self, at, action);
}

static carc_status explain_further_action(const carc_game *game, const rule *self, const frame *at,
                                          carc_action action, carc_error *error) {
    if (lc_deed_of(game, action) & RUSH_DEEDS) return lc_explain_figure_action(game, self, at, action, error);
    return FORBID(error, "deed", "a point buys only a follower's deployment or a life change");
}

static const step steps[] = {
    [STEP_RUSH] = {.name = "rush",
                   .prompt = "Spend a point on another action?",
                   .pass_label = "Do no more",
                   .list = list_further_actions,
                   .apply = pay_and_act,
                   .explain = explain_further_action,
                   FIGURE_ARGUMENTS},
    {0},
};

const module lc_rush = {
    .name = "rush",
    .title = "Rush",
    .author = "Tobias Stapelfeldt",
    .description = "After a deployment or a life change, each point that you spend buys another.",
    .type = CARC_MODULE_VARIANT,
    .needs = "life-change",
    .steps = steps,
    .categories = NAMES("rush"),
    .figure_chosen = ask_to_rush,
    .phrases = LIST(phrase, SAY("line/further-action", "a further action")),
};
