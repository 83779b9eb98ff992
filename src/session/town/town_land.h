/* Building, the editor and the coach. The commands return false for wrong usage. */
#ifndef ROGUEHOLD_SESSION_TOWN_TOWN_LAND_H
#define ROGUEHOLD_SESSION_TOWN_TOWN_LAND_H

#include "roguehold/view/land/tool.h"
#include "session/session.h"

/* town_tool.c */
void town_tool_open(struct session *session, bool is_editor);
void town_tool_apply(struct session *session, struct tool *tool);
bool town_tool_build(struct session *session, char *arguments);
bool town_tool_edit(struct session *session, char *arguments);
bool town_tool_rollback(struct session *session, char *arguments);

/* town_coach.c */
bool town_coach_is_ahead(const struct session *session);
void town_coach_open(struct session *session);
bool town_coach_command(struct session *session, char *arguments);

#endif
