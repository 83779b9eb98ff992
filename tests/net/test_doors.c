/* The calls that the echo server does not make. tests/e2e/test_doors_*.py have the rest. */
#include "net/doors_private.h"

#include <arpa/inet.h>
#include <event2/event.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/door_limits.h"
#include "support/testing.h"

struct scene {
    struct event_base *base;
    struct doors *doors;
    struct doors_settings settings;
    struct link *link;
    int opened, closed, refused, emptied;
    int clients[4];
    int client_count;
};

static void *on_opened(void *context, struct link *link)
{
    struct scene *scene = context;
    scene->link = link;
    scene->opened++;
    return scene;
}

static void on_closed(void *owner, enum link_end end)
{
    assert_int_equal(end, LINK_END_CLOSED);
    ((struct scene *)owner)->closed++;
}

static void word_notice(void *context, enum doors_notice notice, char *text, size_t size)
{
    ((struct scene *)context)->refused++;
    snprintf(text, size, "%s", doors_notice_name(notice));
}

static void on_emptied(void *context)
{
    ((struct scene *)context)->emptied++;
}

static void set_up(struct scene *scene)
{
    const struct doors_handlers handlers = {.link = {.opened = on_opened, .closed = on_closed},
                                            .word_notice = word_notice,
                                            .emptied = on_emptied};
    struct fault fault;
    *scene = (struct scene){.base = event_base_new()};
    scene->settings.listen[LINK_TELNET] = "127.0.0.1:0";
    scene->settings.limits = usual_door_limits();
    scene->settings.limits.connections_per_address = 1;
    scene->doors = doors_open(scene->base, &scene->settings, &handlers, scene, &fault);
    assert_non_null(scene->doors);
}

static void tear_down(struct scene *scene)
{
    doors_free(scene->doors);
    event_base_free(scene->base);
    for (int i = 0; i < scene->client_count; i++) {
        close(scene->clients[i]);
    }
}

/* Whether a new client, which refuses every telnet option, gets a link. */
static bool knock(struct scene *scene)
{
    const char refusals[] = "\xff\xfe\x03\xff\xfc\x18\xff\xfc\x1f\xff\xfe\x2a";
    struct sockaddr_in door = {.sin_family = AF_INET,
                               .sin_port = htons(scene->doors->listeners[0].endpoint.port),
                               .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = scene->clients[scene->client_count++] = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(fd, (struct sockaddr *)&door, sizeof door), 0);
    assert_int_equal(write(fd, refusals, strlen(refusals)), strlen(refusals));
    int opened = scene->opened;
    while (scene->opened + scene->refused < scene->client_count) {
        event_base_loop(scene->base, EVLOOP_ONCE);
    }
    return scene->opened > opened;
}

TEST(a_reload_takes_effect_whole_or_not_at_all)
{
    struct scene scene;
    struct fault fault;
    set_up(&scene);
    assert_true(knock(&scene));

    struct doors_settings bad = scene.settings;
    bad.limits.connections_per_address = 9;
    bad.trusted = "127.0.0.1 nonsense";
    assert_false(doors_reload(scene.doors, &bad, &fault));
    assert_contains(fault.text, "limits.trusted: \"nonsense\"");
    assert_false(knock(&scene));

    scene.settings.trusted = "127.0.0.0/8";
    assert_true(doors_reload(scene.doors, &scene.settings, &fault));
    assert_true(knock(&scene));
    tear_down(&scene);
    assert_int_equal(scene.closed, 2);
}

TEST(closed_and_emptied_come_once_each_and_only_from_the_loop)
{
    struct scene scene;
    set_up(&scene);
    assert_true(knock(&scene));
    doors_stop(scene.doors);
    link_close(scene.link, 0);
    link_close(scene.link, 0);
    link_write(scene.link, "late", 4);
    doors_stop(scene.doors);
    assert_int_equal(scene.closed + scene.emptied, 0);

    event_base_dispatch(scene.base); /* which returns only if no event was left behind */
    tear_down(&scene);
    assert_int_equal(scene.closed, 1);
    assert_int_equal(scene.emptied, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_takes_effect_whole_or_not_at_all),
        cmocka_unit_test(closed_and_emptied_come_once_each_and_only_from_the_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
