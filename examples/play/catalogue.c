/* The library's games, modules and boxes, under the headings of their groups. */
#include "../common/terminal.h"
#include "screen.h"

#include <string.h>

/* An option's value, or all that it can have. */
static void say_values(int32_t module, int32_t index, const carc_option_info *option, const carc_rules *rules) {
    int32_t first = rules ? carc_rules_option(rules, module, index) : option->minimum;
    int32_t last = rules ? first : option->maximum;
    if (!option->has_choices) say("%d", first);
    if (!option->has_choices && !rules) say("..%d", last);
    for (int32_t value = first; option->has_choices && value <= last; value++)
        say("%s%s", value > first ? "|" : "", carc_module_choice(module, index, value));
}

static void list_module(int32_t module, const carc_module_info *info, const carc_rules *rules) {
    say("%s (", info->name);
    if (*info->games)
        say(own_words("for %s"), info->games);
    else
        say("%s", own_words("a game"));
    say_line("): %s", catalogue_words(info->description).text);
    carc_option_info option = {.size = sizeof option};
    for (int32_t i = 0; carc_module_option(module, i, &option, NULL) == CARC_OK; i++) {
        if (rules && carc_rules_option(rules, module, i) == option.default_value) continue;
        say("    %s.%s=", info->name, option.name);
        say_values(module, i, &option, rules);
        say_line(": %s", catalogue_words(option.description).text);
    }
}

void list_modules(const carc_rules *rules) {
    carc_module_group_info group = {.size = sizeof group};
    carc_module_info info = {.size = sizeof info};
    for (int32_t i = 0; carc_module_group_describe(i, &group, NULL) == CARC_OK; i++)
        for (int32_t module = 0, listed = 0; carc_module_describe(module, &info, NULL) == CARC_OK; module++) {
            if (strcmp(info.group, group.name) != 0 || (rules && !carc_rules_has_module(rules, module)))
                continue;
            if (!listed++) say_line("== %s ==", catalogue_words(group.title).text);
            list_module(module, &info, rules);
        }
}

void list_boxes(void) {
    carc_preset_info box = {.size = sizeof box};
    say_line("== %s ==", own_words("Boxes, each a word for --rules"));
    for (int32_t i = 0; carc_preset_describe(i, &box, NULL) == CARC_OK; i++) {
        say_line("%s (%s): %s%s%s", box.name, catalogue_words(box.title).text, box.modules,
                 *box.options ? " " : "", box.options);
        if (*box.lacks) say_line(own_words("    Lacks: %s"), catalogue_words(box.lacks).text);
    }
}
