#include "roguehold/view/scores/board.h"
#include "roguehold/view/scores/career_view.h"

enum {
    TOLD_BANDS = 5,
    TOLD_RECENT = 5,
};

struct phrase career_words_who(const struct catalog *words, const struct career *career)
{
    return catalog_say(words, career->is_guest ? "career.guest" : "career.player",
                       ARGS(ARG_NOUN("title", "rank", career->title),
                            ARG_NUMBER("renown", career->renown),
                            ARG_TEXT("date", board_date(career->created_at).text)));
}

struct phrase career_words_runs(const struct catalog *words, const struct fates *fates)
{
    if (fates->runs == 0) {
        return catalog_say(words, "career.no_runs", NULL);
    }
    return catalog_say(words, "career.runs",
                       ARGS(ARG_NUMBER("runs", fates->runs), ARG_NUMBER("wins", fates->wins),
                            ARG_NUMBER("deaths", fates->deaths),
                            ARG_NUMBER("floor", fates->deepest)));
}

static void tell_mode(struct prose *prose, const struct career_mode *mode)
{
    prose_say(prose, TONE_PLAIN, "career.told.mode",
              ARGS(ARG_TEXT("mode", board_mode_name(prose->words, mode->best.mode).text),
                   ARG_NUMBER("runs", mode->runs), ARG_NUMBER("wins", mode->wins),
                   ARG_NUMBER("treasure", mode->best.statistics.treasure),
                   ARG_NUMBER("floor", mode->best.statistics.floor_reached)));
    struct prose_list places = {0};
    for (int span = 0; span < CAREER_SPANS; span++) {
        int64_t rank = mode->places[span].among_players;
        if (rank != 0) {
            prose_list_add(&places,
                           catalog_say_in(prose->words, "career.told.place", board_span_names[span],
                                          ARGS(ARG_NUMBER("rank", rank)))
                               .text);
        }
    }
    if (places.count > 0) {
        prose_go_on(prose, "career.told.places",
                    ARGS(ARG_TEXT("list", prose_list_and(&places, prose->words).text)));
    }
}

static void tell_totals(struct prose *prose, const struct career *career)
{
    struct arg args[STATISTIC_COUNT + 1] = {0};
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        args[i] = ARG_NUMBER(statistic_names[i], career->totals[i]);
    }
    prose_say(prose, TONE_PLAIN, "career.told.totals", args);
}

static void tell_killers(struct prose *prose, const struct fates *fates)
{
    struct prose_list list = {0};
    for (int i = 0; i < fates->killer_count; i++) {
        prose_list_add(&list, catalog_say(prose->words, "career.told.killer",
                                          ARGS(ARG_NOUN("killer", "monster", fates->killers[i].id),
                                               ARG_NUMBER("count", fates->killers[i].count)))
                                  .text);
    }
    prose_say_list(prose, "career.told", "killers", &list);
}

static void tell_depths(struct prose *prose, const struct fates *fates)
{
    struct depths depths = fates_depths(fates, 1, TOLD_BANDS);
    struct prose_list list = {0};
    for (int i = 0; i < depths.count; i++) {
        if (depths.runs[i] > 0) {
            prose_list_add(&list, board_band(prose->words, &depths, i).text);
        }
    }
    prose_say_list(prose, "career.told", "depths", &list);
}

static void tell_run(struct prose *prose, const struct score *score)
{
    prose_say(prose, TONE_PLAIN, "career.told.run",
              ARGS(ARG_NUMBER("run", score->run), ARG_NOUN("mode", "mode", score->mode),
                   ARG_NUMBER("treasure", score->statistics.treasure),
                   ARG_NUMBER("floor", score->statistics.floor_reached),
                   ARG_TEXT("fate", board_fate(prose->words, score).text)));
}

void career_words_tell(struct prose *prose, const struct career *career)
{
    prose_heading(prose, career->name.text);
    prose_add(prose, TONE_PLAIN, career_words_who(prose->words, career).text);
    prose_add(prose, TONE_PLAIN, career_words_runs(prose->words, &career->fates).text);
    for (int i = 0; i < career->mode_count; i++) {
        tell_mode(prose, &career->modes[i]);
    }
    if (career->fates.runs == 0) {
        return;
    }
    tell_totals(prose, career);
    tell_killers(prose, &career->fates);
    tell_depths(prose, &career->fates);
    prose_heading(prose, catalog_say(prose->words, "career.recent", NULL).text);
    for (int i = 0; i < career->recent_count && i < TOLD_RECENT; i++) {
        tell_run(prose, &career->recent[i]);
    }
}
