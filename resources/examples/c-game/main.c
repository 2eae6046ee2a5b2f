/* A hero throws fireballs at a slime until it is gone, and one more.
 *
 *     c-game FOLDER                plays the fight, with the scripts in this folder
 *     c-game FOLDER --link         plays it over and over in real time, linked to the studio
 *     c-game FOLDER --catalogue    prints catalogue.json
 */
#define _POSIX_C_SOURCE 200809L

#include <cantrip.h>

#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

enum { HERO = 1, SLIME = 2, TICKS_A_SECOND = 20, TICKS_A_FIGHT = 5 * TICKS_A_SECOND };

typedef struct Unit {
    const char* name;
    int64_t hp;
} Unit;

typedef struct Game {
    CantripRuntime runtime;
    CantripType unit_type;
    /* An object's id is its index here. */
    Unit units[3];
    CantripPending missile;
    double missile_lands;
} Game;

static void check(CantripStatus status) {
    if (status != CANTRIP_OK) {
        fprintf(stderr, "%s\n", cantrip_last_error());
        exit(1);
    }
}

static Unit* unit_of(void* game, const CantripValue* object) {
    return &((Game*)game)->units[object->as.id];
}

static CantripStatus get_name(CantripRuntime runtime, void* game, const CantripValue* arguments, int32_t count,
                              CantripValue* result) {
    *result = cantrip_string(unit_of(game, &arguments[0])->name);
    return CANTRIP_OK;
}

static CantripStatus get_hp(CantripRuntime runtime, void* game, const CantripValue* arguments, int32_t count,
                            CantripValue* result) {
    *result = cantrip_int(unit_of(game, &arguments[0])->hp);
    return CANTRIP_OK;
}

static CantripStatus damage(CantripRuntime runtime, void* game, const CantripValue* arguments, int32_t count,
                            CantripValue* result) {
    Unit* unit = unit_of(game, &arguments[0]);
    const int64_t amount = arguments[1].as.integer;
    if (amount < 0) {
        return cantrip_fail(runtime, "damage cannot heal");
    }
    unit->hp = amount < unit->hp ? unit->hp - amount : 0;
    printf("%s has %d hp left\n", unit->name, (int)unit->hp);
    return CANTRIP_OK;
}

static void drop_missile(void* game) {
    ((Game*)game)->missile = 0;
}

/* The script waits here until `play` lands the missile. */
static CantripStatus throw_missile(CantripRuntime runtime, void* user, const CantripValue* arguments, int32_t count,
                                   CantripValue* result) {
    Game* game = user;
    if (game->missile != 0) {
        return cantrip_fail(runtime, "another missile is in the air");
    }
    printf("%s throws a %.*s\n", unit_of(game, &arguments[0])->name, (int)arguments[1].with.size, arguments[1].as.text);
    check(cantrip_time(runtime, &game->missile_lands));
    game->missile_lands += arguments[2].as.number;
    return cantrip_defer(runtime, drop_missile, game, &game->missile);
}

/* clang-format off */
static void describe(Game* game) {
    const CantripRuntime runtime = game->runtime;
    check(cantrip_add_type(runtime, CANTRIP_JSON({"name": "Unit"}), &game->unit_type));
    check(cantrip_add_field(runtime, game->unit_type, CANTRIP_JSON({"name": "name", "type": "string"}), get_name, NULL, game));
    check(cantrip_add_field(runtime, game->unit_type, CANTRIP_JSON({"name": "hp", "type": "int"}), get_hp, NULL, game));
    check(cantrip_add_domain(runtime, CANTRIP_JSON({"name": "Actor", "parameters": [{"name": "self", "type": "Unit"}]})));
    check(cantrip_add_domain(runtime, CANTRIP_JSON(
        {"name": "Skill", "extends": "Actor", "parameters": [{"name": "target", "type": "Unit"}]})));
    check(cantrip_add_method(runtime, CANTRIP_JSON(
        {"name": "Damage", "aliases": ["造成伤害"], "path": "Combat",
         "help": {"en": "Takes hit points from a unit.", "zh": "扣除单位的生命值。"},
         "parameters": [{"name": "unit", "type": "Unit"}, {"name": "amount", "type": "int"}]}), damage, game));
    check(cantrip_add_method(runtime, CANTRIP_JSON(
        {"name": "Throw", "path": "Combat", "domain": "Actor", "commons": ["self"], "waits": true,
         "help": {"en": "Throws a missile, and waits until it lands.", "zh": "投出飞弹，并等待它落地。"},
         "parameters": [{"name": "missile", "type": "string"}, {"name": "seconds", "type": "float", "default": 1}]}),
        throw_missile, game));
}
/* clang-format on */

static void report(void* game, const CantripProblem* problem) {
    printf("%s:%d: %s [%s]\n", problem->document.data, problem->line, problem->message.data, problem->code.data);
}

static void print(void* game, const char* line, size_t size) {
    puts(line);
}

/* The text lasts until the next call. */
static CantripSource read_source(const char* folder, const char* name) {
    static char text[1 << 16];
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE* file = fopen(path, "rb");
    const CantripSource source = {name, text, file != NULL ? fread(text, 1, sizeof text, file) : 0};
    if (file == NULL || !feof(file)) {
        fprintf(stderr, "Cannot read %s\n", path);
        exit(1);
    }
    fclose(file);
    return source;
}

static void wait_a_tick(void) {
    fflush(stdout);
#ifdef _WIN32
    Sleep(1000 / TICKS_A_SECOND);
#else
    nanosleep(&(struct timespec){.tv_nsec = 1000000000 / TICKS_A_SECOND}, NULL);
#endif
}

static void play(Game* game, CantripScript fireball, CantripMachineType slime_ai, int in_real_time) {
    const CantripRuntime runtime = game->runtime;
    const CantripValue fighters[] = {cantrip_object(game->unit_type, HERO), cantrip_object(game->unit_type, SLIME)};
    game->units[HERO] = (Unit){"Hero", 100};
    game->units[SLIME] = (Unit){"Slime", 100};
    CantripMachine slime;
    check(cantrip_create_machine(runtime, slime_ai, &fighters[1], 1, 0, &slime));
    check(cantrip_start(runtime, slime, NULL));

    for (int tick = 0; tick < TICKS_A_FIGHT; ++tick) {
        if (slime != 0 && tick % TICKS_A_SECOND == 0) {
            check(cantrip_run(runtime, fireball, fighters, 2, NULL, NULL));
        }
        check(cantrip_tick(runtime, 1.0 / TICKS_A_SECOND));

        double now;
        check(cantrip_time(runtime, &now));
        if (game->missile != 0 && now >= game->missile_lands) {
            const CantripPending landed = game->missile;
            game->missile = 0;
            check(cantrip_finish(runtime, landed, NULL));
        }

        CantripMachineInfo info;
        if (slime != 0 && cantrip_machine_info(runtime, slime, &info) == CANTRIP_OK && !info.running) {
            /* This one lands on nothing, which is that run's failure and no crash. */
            check(cantrip_run(runtime, fireball, fighters, 2, NULL, NULL));
            check(cantrip_object_destroyed(runtime, SLIME));
            check(cantrip_release(runtime, slime));
            slime = 0;
        }
        if (in_real_time) {
            wait_a_tick();
        }
    }
    check(cantrip_release(runtime, slime));
}

int main(int argc, char** argv) {
    const int links = argc == 3 && strcmp(argv[2], "--link") == 0;
    const int describes = argc == 3 && strcmp(argv[2], "--catalogue") == 0;
    if (argc != 2 && !links && !describes) {
        fputs("Usage: c-game FOLDER [--link | --catalogue]\n", stderr);
        return 2;
    }
    Game game = {0};
    check(cantrip_create(&(CantripOptions){.print = print, .report = report}, &game.runtime));
    describe(&game);
    if (describes) {
        CantripText catalogue;
        check(cantrip_catalogue(game.runtime, &catalogue));
        fputs(catalogue.data, stdout);
        return cantrip_destroy(game.runtime);
    }

    CantripScript fireball;
    CantripSource source = read_source(argv[1], "fireball.pseudo");
    check(cantrip_load(game.runtime, &source, "Skill", NULL, &fireball));
    CantripMachineType slime_ai;
    source = read_source(argv[1], "slime.fsm.json");
    check(cantrip_load_machine(game.runtime, &source, NULL, NULL, &slime_ai));

    if (links) {
        check(cantrip_link(game.runtime, &(CantripLinkOptions){.project = argv[1], .name = "A game in C"}));
    }
    do {
        play(&game, fireball, slime_ai, links);
    } while (links);
    return cantrip_destroy(game.runtime);
}
