/* Answers that come later, or in parts. tests/e2e/test_web_*.py have the rest of the web door. */
#include "roguehold/net/web.h"

#include <arpa/inet.h>
#include <event2/event.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/doors_private.h"
#include "support/door_limits.h"
#include "support/testing.h"

struct scene {
    struct event_base *base;
    struct doors *doors;
    struct web_request *request;
    int cancelled, asked_for_more;
    int client;
    struct buffer received;
};

static void on_cancel(void *context)
{
    struct scene *scene = context;
    scene->cancelled++;
    scene->request = NULL;
}

static void on_more(void *context)
{
    ((struct scene *)context)->asked_for_more++;
}

static void on_request(void *context, struct web_request *request)
{
    ((struct scene *)context)->request = request;
    web_wait(request, on_cancel, context);
}

static void word_notice(void *context, enum doors_notice notice, char *text, size_t size)
{
    (void)context;
    snprintf(text, size, "%s", doors_notice_name(notice));
}

/* Leaves a request with that method waiting for its answer. */
static void set_up(struct scene *scene, const char *method, int stall_seconds)
{
    const struct doors_handlers handlers = {.requested = on_request, .word_notice = word_notice};
    struct doors_settings settings = {.listen[LINK_WEB] = "127.0.0.1:0",
                                      .limits = usual_door_limits()};
    struct fault fault;
    signal(SIGPIPE, SIG_IGN);
    settings.limits.stall_seconds = stall_seconds;
    *scene = (struct scene){.base = event_base_new(), .client = socket(AF_INET, SOCK_STREAM, 0)};
    scene->doors = doors_open(scene->base, &settings, &handlers, scene, &fault);
    struct sockaddr_in door = {.sin_family = AF_INET,
                               .sin_port = htons(scene->doors->listeners[0].endpoint.port),
                               .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    assert_int_equal(connect(scene->client, (struct sockaddr *)&door, sizeof door), 0);
    dprintf(scene->client, "%s /later HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n", method);
    while (scene->request == NULL) {
        event_base_loop(scene->base, EVLOOP_ONCE);
    }
}

static void tear_down(struct scene *scene)
{
    doors_free(scene->doors);
    event_base_free(scene->base);
    close(scene->client);
    buffer_release(&scene->received);
}

static void run_until_closed(struct scene *scene)
{
    while (scene->doors->census.all.connections > 0) {
        event_base_loop(scene->base, EVLOOP_ONCE);
    }
}

static const char *read_to_end(struct scene *scene)
{
    run_until_closed(scene);
    char bytes[1024];
    ssize_t count;
    while ((count = read(scene->client, bytes, sizeof bytes)) > 0) {
        buffer_add(&scene->received, bytes, count);
    }
    return buffer_string(&scene->received);
}

static void reset_client(struct scene *scene)
{
    struct linger at_once = {.l_onoff = 1};
    setsockopt(scene->client, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
    close(scene->client);
    scene->client = -1;
}

/* False if the request is cancelled instead. */
static bool is_asked_for_more(struct scene *scene)
{
    int before = scene->asked_for_more;
    while (scene->asked_for_more == before && scene->request != NULL) {
        event_base_loop(scene->base, EVLOOP_ONCE);
    }
    return scene->request != NULL;
}

TEST(an_answer_may_come_on_a_later_turn_of_the_loop)
{
    struct scene scene;
    set_up(&scene, "GET", 60);
    web_answer(scene.request, WEB_OK, WEB_TEXT, "at last", 7);
    assert_contains(read_to_end(&scene), "\r\n\r\nat last");
    tear_down(&scene);
    assert_int_equal(scene.cancelled, 0);
}

TEST(it_is_safe_to_answer_a_client_that_has_left)
{
    struct scene scene;
    set_up(&scene, "GET", 60);
    reset_client(&scene);
    event_base_loop(scene.base, EVLOOP_NONBLOCK);
    assert_non_null(scene.request);
    web_answer(scene.request, WEB_OK, WEB_TEXT, "too late", 8);
    run_until_closed(&scene);
    tear_down(&scene);
    assert_int_equal(scene.cancelled, 0);
}

TEST(an_answer_that_never_comes_is_cancelled_and_the_client_is_told)
{
    struct scene scene;
    set_up(&scene, "GET", 1);
    assert_contains(read_to_end(&scene), "HTTP/1.1 503");
    tear_down(&scene);
    assert_int_equal(scene.cancelled, 1);
}

TEST(stopping_cancels_an_answer_that_is_awaited)
{
    struct scene scene;
    set_up(&scene, "GET", 60);
    tear_down(&scene);
    assert_int_equal(scene.cancelled, 1);
}

TEST(a_stream_that_is_not_whole_has_no_last_chunk)
{
    for (int is_whole = 0; is_whole <= 1; is_whole++) {
        struct scene scene;
        set_up(&scene, "GET", 60);
        web_stream(scene.request, WEB_TEXT, on_more);
        const char *const parts[] = {"one", "", "three"};
        for (int i = 0; is_asked_for_more(&scene) && i < COUNT_OF(parts); i++) {
            web_stream_add(scene.request, parts[i], strlen(parts[i]));
        }
        web_stream_end(scene.request, is_whole);
        assert_string_equal(strstr(read_to_end(&scene), "\r\n\r\n"),
                            is_whole ? "\r\n\r\n3\r\none\r\n5\r\nthree\r\n0\r\n\r\n"
                                     : "\r\n\r\n3\r\none\r\n5\r\nthree\r\n");
        tear_down(&scene);
        assert_int_equal(scene.cancelled, 0);
    }
}

TEST(a_head_gets_a_streams_headers_and_nothing_more)
{
    struct scene scene;
    set_up(&scene, "HEAD", 60);
    web_stream(scene.request, WEB_TEXT, on_more);
    assert_false(is_asked_for_more(&scene));
    assert_string_equal(strstr(read_to_end(&scene), "\r\n\r\n"), "\r\n\r\n");
    tear_down(&scene);
}

TEST(a_stream_waits_for_its_reader_and_ends_with_one_that_leaves_or_stalls)
{
    static const char part[16 * 1024];
    for (int leaves = 0; leaves <= 1; leaves++) {
        struct scene scene;
        set_up(&scene, "GET", leaves ? 60 : 1);
        web_stream(scene.request, WEB_TEXT, on_more);
        while (is_asked_for_more(&scene)) {
            assert_true(scene.asked_for_more < 1000);
            web_stream_add(scene.request, part, sizeof part);
            if (leaves && scene.asked_for_more == 2) {
                reset_client(&scene);
            }
        }
        assert_int_equal(scene.doors->census.all.connections, 0);
        tear_down(&scene);
        assert_int_equal(scene.cancelled, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_may_come_on_a_later_turn_of_the_loop),
        cmocka_unit_test(it_is_safe_to_answer_a_client_that_has_left),
        cmocka_unit_test(an_answer_that_never_comes_is_cancelled_and_the_client_is_told),
        cmocka_unit_test(stopping_cancels_an_answer_that_is_awaited),
        cmocka_unit_test(a_stream_that_is_not_whole_has_no_last_chunk),
        cmocka_unit_test(a_head_gets_a_streams_headers_and_nothing_more),
        cmocka_unit_test(a_stream_waits_for_its_reader_and_ends_with_one_that_leaves_or_stalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
