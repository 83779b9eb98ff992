/* The subcommands. Each gets its own name as argv[0]. */
#ifndef ROGUEHOLD_APP_COMMANDS_H
#define ROGUEHOLD_APP_COMMANDS_H

#include "roguehold/app/options.h"

enum status serve_main(int argc, char **argv);
enum status check_main(int argc, char **argv);
enum status admin_main(int argc, char **argv);
enum status floor_main(int argc, char **argv);
enum status map_main(int argc, char **argv);
enum status bot_main(int argc, char **argv);
enum status verify_main(int argc, char **argv);
enum status sim_main(int argc, char **argv);

#endif
