/* reefcade-books: the operator's view of the books. */
#include "common/base/cli.h"
#include "tools/books/commands.h"

const char BOOKS_HELP[] =
    "Usage: reefcade-books COMMAND [OPTION...]\n"
    "\n"
    "Reads a cabinet's books, and sets the cabinet up. Only set, import-settings,\n"
    "restore, strike, pair and unpair need it to be stopped.\n"
    "\n"
    "Reports\n"
    "  summary [--json]          lifetime coins and tickets, and what each seat holds\n"
    "  accounts [WHEN] [--json]  income, tickets and play time, by seat and game\n"
    "  report [WHEN] [-o FILE]   the same with charts, as one HTML file\n"
    "  export [WHEN] [-o FILE] [--table T] [--semicolons]\n"
    "                            CSV of hours (the default), days, seats, periods,\n"
    "                            faults or settings; --semicolons suits a\n"
    "                            spreadsheet that writes a decimal comma\n"
    "  metrics                   the lifetime figures as Prometheus text\n"
    "\n"
    "Settings\n"
    "  settings                  each setting with its value, meaning and range\n"
    "  set NAME=VALUE...         changes settings: all of those given, or none\n"
    "  export-settings [-o FILE]\n"
    "                            an INI file, to set other cabinets up alike\n"
    "  import-settings FILE [--encoding NAME]\n"
    "                            takes all of such a file, or none; NAME is iconv's,\n"
    "                            for a file that is not UTF-8\n"
    "  reset-pin                 removes the service menu's PIN\n"
    "  simulate [NAME=VALUE...] [--game G] [--payout PERCENT] [--skill S]\n"
    "           [--minutes M] [--coins N] [--seed N] [--json]\n"
    "                            weak, strong, novice and no-aim bots, or only S, play\n"
    "                            the settings, with these changes, for M minutes (30),\n"
    "                            putting in N coins at a time (one credit's price).\n"
    "                            --payout finds the rate at which tickets cost that\n"
    "                            share of takings. It changes nothing\n"
    "\n"
    "Rankings\n"
    "  rankings [--json]         the best scores of today, this week and all time\n"
    "  strike [--undo] NAME...   strikes out initials, or allows them again\n"
    "  pair [CODE]               shares rankings with the cabinets that have this code,\n"
    "                            or prints the code to give them\n"
    "  unpair                    stops that, and forgets their scores\n"
    "  score-key                 the public key that checks this cabinet's links\n"
    "  check-score LINK [--key KEY]\n"
    "                            prints the score in a QR code's link, if it is genuine\n"
    "\n"
    "Safekeeping\n"
    "  verify                    checks that the books are whole and balance\n"
    "  backup -o FILE            saves a verified copy of the books\n"
    "  restore FILE              goes back to such a copy; the old books are kept\n"
    "\n"
    "Options\n"
    "  --data-dir DIR            by default reefcade in $XDG_STATE_HOME; with no books\n"
    "                            in ~/.local/state, the service's /var/lib/reefcade\n"
    "  --from DAY, --to DAY      WHEN, by the cabinet's days, both included: 2026-12-25,\n"
    "                            today or yesterday. By default its whole life\n"
    "  --period N                WHEN, by period: a number, open, or last (closed)\n"
    "  --yes, -y                 for set and import-settings: stores even settings that\n"
    "                            would pay out more than they take, without asking\n"
    "  --pack FILE --keys KEYS   for those two and simulate: the pack that bots play,\n"
    "                            in place of the demo pack\n"
    "\n"
    "Examples:\n"
    "  reefcade-books summary --data-dir /var/lib/reefcade --json\n"
    "  reefcade-books report --from 2026-12-01 --to 2026-12-31 -o december.html\n"
    "  reefcade-books export --table days -o days.csv\n"
    "  reefcade-books simulate points_per_ticket=150\n"
    "  reefcade-books simulate ticket_value=0.01 --payout 25\n"
    "  reefcade-books set coins_per_credit=2 bonus_1_coins=10 bonus_1_credits=1\n";

int main(int argc, char **argv)
{
    const CliCommand commands[] = {
        {"summary", command_summary},
        {"accounts", command_accounts},
        {"report", command_report},
        {"export", command_export},
        {"metrics", command_metrics},
        {"settings", command_settings},
        {"set", command_set},
        {"export-settings", command_export_settings},
        {"import-settings", command_import_settings},
        {"reset-pin", command_reset_pin},
        {"simulate", command_simulate},
        {"verify", command_verify},
        {"backup", command_backup},
        {"restore", command_restore},
        {"rankings", command_rankings},
        {"strike", command_strike},
        {"pair", command_pair},
        {"unpair", command_unpair},
        {"score-key", command_score_key},
        {"check-score", command_check_score},
        {NULL, NULL},
    };
    return cli_dispatch(argc, argv, commands, BOOKS_HELP);
}
