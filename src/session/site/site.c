#include "site.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "session/admin/admin_desk.h"

static void find_route(struct site_call *call, const char *path)
{
    for (const struct site_route *route = site_routes; route->path != NULL; route++) {
        size_t stem = strcspn(route->path, "*");
        if (strncmp(path, route->path, stem) == 0 &&
            (path[stem] == '\0' || route->path[stem] == '*')) {
            call->route = route;
            call->tail = path + stem;
            return;
        }
    }
}

void site_serve(void *hall, struct web_request *request)
{
    struct site_call call = {.hall = hall, .request = request, .tail = ""};
    site_choose_language(&call);
    find_route(&call, web_path(request));
    const struct sanction *ban =
        sanctions_on_address(&call.hall->desk->sanctions, web_peer(request)->address);
    if (ban != NULL) {
        site_fail(&call, WEB_FORBIDDEN, "admin.text",
                  ARGS(ARG_TEXT("text", sanctions_word(ban, call.words).text)));
    } else if (call.route != NULL) {
        call.route->serve(&call);
    } else {
        site_fail(&call, WEB_NOT_FOUND, "web.error.no_page", NULL);
    }
}

static struct html_url own_address(const struct site_call *call)
{
    struct html_url url = html_url("/", NULL);
    if (call->route != NULL) {
        const char *path = call->route->path;
        url = html_url(html_format("%.*s", (int)strcspn(path, "*"), path).text, call->tail);
    }
    const char *name;
    for (int i = 0; (name = web_parameter_name(call->request, i)) != NULL; i++) {
        if (strcmp(name, "lang") != 0) {
            url = html_url_with(url, name, web_parameter(call->request, name));
        }
    }
    return url;
}

struct web_page site_page(const struct site_call *call)
{
    const struct looks *looks = call->hall->looks;
    struct web_page page = {
        .server_name = call->hall->config->server_name,
        .words = call->words,
        .language_is_chosen = call->language_is_chosen,
        .languages = looks->languages.catalogs,
        .language_count = looks->languages.count,
        .files_version = looks->web.version,
        .self = own_address(call),
    };
    for (const struct site_route *route = site_routes; route->path != NULL; route++) {
        if (route->menu != NULL && page.menu_count < WEB_PAGE_MENU_MOST) {
            page.menu[page.menu_count++] =
                (struct web_page_link){route->path, route->menu, route == call->route};
        }
    }
    return page;
}

static void send_page(const struct site_call *call, enum web_status status, struct web_page *page)
{
    web_page_end(page);
    web_set_header(call->request, "Content-Language", call->words->code);
    web_answer(call->request, status, WEB_HTML, page->html.out.bytes, page->html.out.length);
    buffer_release(&page->html.out);
}

void site_send_page(const struct site_call *call, struct web_page *page)
{
    send_page(call, WEB_OK, page);
}

static void fail_plainly(const struct site_call *call, enum web_status status, bool is_json,
                         const char *text)
{
    struct phrase plain;
    text_clean(plain.text, sizeof plain.text, text);
    json_t *error = memory_require(json_pack("{ss}", "error", plain.text));
    char *json = memory_require(json_dumps(error, 0));
    struct buffer body = {0};
    buffer_add_format(&body, "%s\n", is_json ? json : plain.text);
    web_answer(call->request, status, is_json ? WEB_JSON : WEB_TEXT, body.bytes, body.length);
    buffer_release(&body);
    free(json);
    json_decref(error);
}

void site_fail(const struct site_call *call, enum web_status status, const char *key,
               const struct arg *args)
{
    struct phrase text = catalog_say(call->words, key, args);
    if (call->route != NULL && call->route->form != SITE_PAGE) {
        fail_plainly(call, status, call->route->form == SITE_JSON, text.text);
        return;
    }
    struct web_page page = site_page(call);
    web_page_error(&page, (int)status, text.text);
    send_page(call, status, &page);
}
