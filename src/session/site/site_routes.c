/* Every address of the site. docs/web.md lists them for people. */
#include "session/account/download.h"
#include "site.h"
#include "site_basics.h"
#include "site_health.h"
#include "site_records.h"
#include "site_scores.h"
#include "site_sounds.h"

const struct site_route site_routes[] = {
    {"/", site_basics_play, SITE_PAGE, "web.menu.play"},
    {"/socket", site_basics_socket, SITE_TEXT, NULL},
    {"/static/*", site_basics_file, SITE_TEXT, NULL},
    {"/sounds/*", site_sounds_file, SITE_TEXT, NULL},
    {"/top", site_top, SITE_PAGE, "web.menu.top"},
    {"/players/*", site_scores_player, SITE_PAGE, NULL},
    {"/runs/*", site_scores_run, SITE_PAGE, NULL},
    {"/api/top", site_top, SITE_JSON, NULL},
    {"/api/players/*", site_scores_player, SITE_JSON, NULL},
    {"/api/runs/*", site_scores_run, SITE_JSON, NULL},
    {DOWNLOAD_PATH "*", download_site_serve, SITE_TEXT, NULL},
    {"/xlogfile", site_records_xlogfile, SITE_TEXT, NULL},
    {"/healthz", site_health_check, SITE_TEXT, NULL},
    {"/metrics", site_health_metrics, SITE_TEXT, NULL},
    {0},
};
