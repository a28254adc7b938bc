#include "app/rankings/page.h"

#include <string.h>

#include "app/settings/calendar.h"
#include "common/base/html.h"
#include "common/base/text.h"

/* On a phone it is one column. On a wide screen the games stand side by side, and fill its height.
 */
static const char STYLE[] =
    "*{box-sizing:border-box;margin:0}\n"
    "html{background:var(--ground);color:var(--text);font:17px/1.3 system-ui,sans-serif}\n"
    "body{padding:.8em}\n"
    "header{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 1em;padding:0 .4em .5em}\n"
    "h1{color:var(--heading);font-size:1.7em;margin-right:auto}\n"
    "time,td:first-child,td:nth-child(3),.nobody{color:var(--caption)}\n"
    "#offline{background:var(--alarm);border-radius:.4em;padding:.1em .7em}\n"
    "main{display:grid;gap:.8em}\n"
    "section{background:var(--card);border:2px solid var(--line);border-radius:.8em;"
    "padding:.5em 1em .7em;min-width:0}\n"
    "h2{color:var(--heading);font-size:1.45em;text-align:center}\n"
    "h3{border-bottom:2px solid var(--line);font-size:1em;letter-spacing:.08em;margin-top:.45em}\n"
    "table{border-collapse:collapse;table-layout:fixed;width:100%;"
    "font-variant-numeric:tabular-nums}\n"
    "td{padding:0;overflow:hidden;text-overflow:ellipsis;white-space:nowrap;font-weight:700}\n"
    "td:first-child{width:1.5em;font-weight:400}\n"
    "td:nth-child(2){width:3.8em;letter-spacing:.08em}\n"
    "td:nth-child(3){font-size:.8em;font-weight:400}\n"
    "td:last-child{width:6.5em;text-align:right}\n"
    "tr:first-child td:nth-child(even){color:var(--heading)}\n"
    "@media(min-width:900px) and (orientation:landscape){html{font-size:min(2.15vh,1.5vw)}\n"
    "main{grid-auto-columns:1fr;grid-auto-flow:column}article{height:12.3em}}\n";

static void copy_word(PageWord *word, const char *text)
{
    text_copy(word->text, sizeof word->text, text);
}

void page_looks_copy(PageLooks *out, const Translations *words, const SharedLooks *looks)
{
    *out = (PageLooks){.ground = looks->water,
                       .card = looks->card,
                       .line = looks->card_line,
                       .text = looks->text,
                       .heading_colour = looks->heading,
                       .caption = looks->caption,
                       .alarm = looks->alarm};
    copy_word(&out->language, setting_info(SETTING_LANGUAGE)->choices[words->language]);
    copy_word(&out->heading, words_say(words, "cabinet.ranks.heading"));
    copy_word(&out->nobody, words_say(words, "cabinet.ranks.nobody"));
    copy_word(&out->offline, words_say(words, "cabinet.ranks.offline"));
    for (RankSpan span = 0; span < RANK_SPAN_COUNT; span++) {
        copy_word(&out->spans[span],
                  words_or(words, "", "cabinet.ranks.%s", RANK_SPAN_NAMES[span]));
    }
    for (size_t i = 0; i < games_count(); i++) {
        const char *name = games_at(i)->name;
        copy_word(&out->titles[i], words_or(words, name, "%s.title", name));
    }
}

static void write_head(Buffer *out, const PageLooks *looks)
{
    html_put(out, "<!DOCTYPE html>\n<html lang=\"", looks->language.text, "\">\n");
    html_put(out,
             "<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n<title>",
             looks->heading.text, "</title>\n<style>\n:root{");
    const struct {
        const char *name;
        Colour colour;
    } colours[] = {{"ground", looks->ground},
                   {"card", looks->card},
                   {"line", looks->line},
                   {"text", looks->text},
                   {"heading", looks->heading_colour},
                   {"caption", looks->caption},
                   {"alarm", looks->alarm}};
    for (size_t i = 0; i < sizeof colours / sizeof *colours; i++) {
        const Colour colour = colours[i].colour;
        buffer_print(out, "--%s:#%02x%02x%02x;", colours[i].name, colour.red, colour.green,
                     colour.blue);
    }
    buffer_print(out, "}\n%s</style>\n<script src=\"/refresh.js\" defer></script>\n", STYLE);
}

static void write_ranking(Buffer *out, const BestScores *best, const Strikes *strikes,
                          const PageLooks *looks)
{
    if (!best->places[0]) {
        html_put(out, "<p class=\"nobody\">", looks->nobody.text, "</p>\n");
        return;
    }
    buffer_print(out, "<table>\n");
    for (size_t i = 0; i < RANKING_SIZE && best->places[i]; i++) {
        const Score *score = best->places[i];
        buffer_print(out, "<tr><td>%zu", i + 1);
        html_put(out, "<td>", strikes_show(strikes, score->initials), "");
        html_put(out, "<td>", score->cabinet, "");
        buffer_print(out, "<td>%u\n", score->points);
    }
    buffer_print(out, "</table>\n");
}

void page_write(Buffer *out, const ScoreTable *table, const PageLooks *looks, uint32_t today)
{
    write_head(out, looks);
    html_put(out, "<body><header><h1>", looks->heading.text, "</h1>\n");
    html_put(out, "<p id=\"offline\" hidden>", looks->offline.text, "</p>\n");
    html_put(out, "<time>", calendar_show_day(today).text, "</time></header>\n<main>\n");
    for (size_t i = 0; i < games_count(); i++) {
        const char *game = games_at(i)->name;
        html_put(out, "<section id=\"", game, "\">");
        html_put(out, "<h2>", looks->titles[i].text, "</h2>\n");
        for (RankSpan span = 0; span < RANK_SPAN_COUNT; span++) {
            html_put(out, "<article class=\"", RANK_SPAN_NAMES[span], "\">");
            html_put(out, "<h3>", looks->spans[span].text, "</h3>\n");
            const BestScores best = scores_best(table, game, span, today);
            write_ranking(out, &best, &table->strikes, looks);
            buffer_print(out, "</article>\n");
        }
        buffer_print(out, "</section>\n");
    }
    buffer_print(out, "</main></body></html>\n");
}
