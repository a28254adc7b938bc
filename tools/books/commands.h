/* The commands of reefcade-books, as cli.h runs them. */
#pragma once

extern const char BOOKS_HELP[];

int command_summary(int argc, char **argv);
int command_metrics(int argc, char **argv);

int command_accounts(int argc, char **argv);
int command_export(int argc, char **argv);
int command_report(int argc, char **argv);

int command_verify(int argc, char **argv);
int command_backup(int argc, char **argv);
int command_restore(int argc, char **argv);

int command_settings(int argc, char **argv);
int command_set(int argc, char **argv);
int command_export_settings(int argc, char **argv);
int command_import_settings(int argc, char **argv);
int command_reset_pin(int argc, char **argv);

int command_simulate(int argc, char **argv);

int command_rankings(int argc, char **argv);
int command_strike(int argc, char **argv);
int command_pair(int argc, char **argv);
int command_unpair(int argc, char **argv);
int command_score_key(int argc, char **argv);
int command_check_score(int argc, char **argv);
