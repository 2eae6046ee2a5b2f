/* Cantrip for C, and for any language that can call C. This header is C99 and C++, and is all that a game needs:
 *
 *     CantripRuntime runtime;
 *     cantrip_create(NULL, &runtime);
 *     cantrip_add_method(runtime, CANTRIP_JSON({"name": "Heal", "parameters": [{"type": "int"}]}), heal, NULL);
 *     cantrip_load(runtime, &source, NULL, NULL, &script);
 *     cantrip_run(runtime, script, NULL, 0, NULL, NULL);
 *     cantrip_tick(runtime, dt);                            (once a frame)
 *
 * Errors     A function gives CANTRIP_OK or says what was wrong, and then `cantrip_last_error` has the reason. A
 *            script's mistake goes to the `report` callback. Nothing throws, and no callback may throw or longjmp.
 * Handles    A handle is a number, and 0 is none. One that was released, belongs to another runtime or is of another
 *            kind is CANTRIP_BAD_HANDLE. Give each handle that you get to `cantrip_release`, unless its function says
 *            otherwise. Destroying the runtime releases them all.
 * Text       All text is UTF-8. A `const char*` with no size beside it ends in a zero byte.
 * Lifetimes  What you pass in is copied before the call returns. What a callback is given lasts until it returns. Text,
 *            lists and blocks that a function gives back last until you next call a function of that runtime, other
 *            than `cantrip_keep`; they may be that call's arguments.
 * Threads    A runtime belongs to the thread that made it, and every callback comes on that thread. Others may call
 *            only `cantrip_finish`, `cantrip_finish_failed` and `cantrip_release`.
 * Callbacks  A callback may call any function but `cantrip_destroy`, `cantrip_tick` and `cantrip_link`, which are
 *            CANTRIP_BUSY there. Each gets back the `user` pointer that came with it, and is cdecl.
 */
#ifndef CANTRIP_H
#define CANTRIP_H

/* NOLINTBEGIN: this is C */

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(_WIN32) && defined(CANTRIP_BUILDING)
#define CANTRIP_API __declspec(dllexport)
#elif defined(_WIN32)
#define CANTRIP_API __declspec(dllimport)
#else
#define CANTRIP_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ==== Errors and handles ========================================================================================= */

/* Goes up whenever a function or a struct here changes. `cantrip_version` gives the library's. */
#define CANTRIP_VERSION 2
CANTRIP_API int32_t cantrip_version(void);

typedef int32_t CantripStatus;
enum {
    CANTRIP_OK = 0,
    CANTRIP_BAD_HANDLE = 1,
    /* A null pointer, a negative count, or a value that scripts cannot hold. */
    CANTRIP_BAD_ARGUMENT = 2,
    CANTRIP_WRONG_THREAD = 3,
    /* Not from inside a callback. */
    CANTRIP_BUSY = 4,
    /* Not as things stand: an unknown state, a damaged save, a machine that is not running. */
    CANTRIP_REFUSED = 5,
    /* A script, machine or declaration has errors, which went to `report`. */
    CANTRIP_HAS_ERRORS = 6,
    CANTRIP_NOT_FOUND = 7,
    /* From `cantrip_fail`. */
    CANTRIP_FAILED = 8,
    /* The library was built without recording, or without the link. */
    CANTRIP_NOT_BUILT = 9,
    /* Out of memory, or a fault in the library. */
    CANTRIP_INTERNAL = 10,
    /* From `cantrip_fail_overflow`. */
    CANTRIP_OVERFLOW = 11
};

/* Why this thread's last unsuccessful call was so. Never null. */
CANTRIP_API const char* cantrip_last_error(void);

typedef uint64_t CantripHandle;
typedef CantripHandle CantripRuntime, CantripScript, CantripBlock, CantripRun, CantripPending, CantripVariables,
    CantripMachineType, CantripMachine, CantripBundle;

/* For a script, block, run, set of variables, machine type, machine or bundle; 0 does nothing. A run goes on. A machine
 * ends with no `exit` or `onStop`, and its callbacks are not called again. From another thread, such as a finaliser's,
 * the handle is checked and released in the next tick. */
CANTRIP_API CantripStatus cantrip_release(CantripRuntime runtime, CantripHandle handle);

/* Text from the library. A zero byte follows it, which `size` does not count. */
typedef struct CantripText {
    const char* data;
    size_t size;
} CantripText;

/* ==== Values ===================================================================================================== */

typedef int32_t CantripKind;
enum {
    CANTRIP_NOTHING = 0, /* No result, or a variable that has no value. */
    CANTRIP_NULL = 1,    /* [NULL], or an object that was destroyed. `as.id` is 0. */
    CANTRIP_BOOL = 2,    /* as.integer: 0 or 1 */
    CANTRIP_INT = 3,     /* as.integer */
    CANTRIP_FLOAT = 4,   /* as.number, which must be finite */
    CANTRIP_VECTOR = 5,  /* as.xy, with.z */
    CANTRIP_ENUM = 6,    /* as.integer: its place among the type's "values", from 0; with.type */
    CANTRIP_STRING = 8,  /* as.text, with.size in bytes. NO zero byte follows: print it with "%.*s". */
    CANTRIP_LIST = 9,    /* as.items, with.size */
    CANTRIP_OBJECT = 10, /* as.id, with.type; see "Objects" */
    CANTRIP_BLOCK = 11,  /* as.block; with.size is 1 for a func and 0 for an action. See `cantrip_keep`. */
    /* A list that a game may give in order to know it again. After its items, as.items[with.size] is an object, which
     * scripts never see. Every CANTRIP_LIST from the library has a value there too: that object if it is that very
     * list, and CANTRIP_NOTHING for any other. */
    CANTRIP_MARKED_LIST = 12,
    /* Likewise a float, whose mark is the upper half of as.integer. A CANTRIP_FLOAT that `cantrip_get_variable` gives
     * has it there until a script works out another value for the variable, even an equal one. */
    CANTRIP_MARKED_FLOAT = 13
};

/* An object type or an enum, from `cantrip_add_type`. They count from 0. */
typedef uint32_t CantripType;

/* 16 bytes on every platform: `as` is at 0, `kind` at 8 and `with` at 12. Functions take it by pointer. */
typedef struct CantripValue {
    union {
        int64_t integer;
        float number;
        float xy[2];
        uint64_t id;
        const char* text;
        const struct CantripValue* items;
        CantripBlock block;
    } as;
    CantripKind kind;
    union {
        uint32_t size;
        CantripType type;
        float z;
    } with;
} CantripValue;

/* These few are not in the library: they only fill in the struct. */
static inline CantripValue cantrip_value(CantripKind kind, int64_t as, uint32_t with) {
    CantripValue value;
    value.as.integer = as;
    value.kind = kind;
    value.with.size = with;
    return value;
}
static inline CantripValue cantrip_null(void) {
    return cantrip_value(CANTRIP_NULL, 0, 0);
}
static inline CantripValue cantrip_bool(int truth) {
    return cantrip_value(CANTRIP_BOOL, truth != 0, 0);
}
static inline CantripValue cantrip_int(int64_t integer) {
    return cantrip_value(CANTRIP_INT, integer, 0);
}
static inline CantripValue cantrip_float(float number) {
    CantripValue value = cantrip_value(CANTRIP_FLOAT, 0, 0);
    value.as.number = number;
    return value;
}
static inline CantripValue cantrip_vector(float x, float y, float z) {
    CantripValue value = cantrip_value(CANTRIP_VECTOR, 0, 0);
    value.as.xy[0] = x;
    value.as.xy[1] = y;
    value.with.z = z;
    return value;
}
static inline CantripValue cantrip_enum(CantripType type, int64_t place) {
    return cantrip_value(CANTRIP_ENUM, place, type);
}
static inline CantripValue cantrip_string(const char* text) {
    CantripValue value = cantrip_value(text ? CANTRIP_STRING : CANTRIP_NULL, 0, text ? (uint32_t)strlen(text) : 0);
    value.as.text = text;
    return value;
}
static inline CantripValue cantrip_list(const CantripValue* items, uint32_t size) {
    CantripValue value = cantrip_value(CANTRIP_LIST, 0, size);
    value.as.items = items;
    return value;
}
static inline CantripValue cantrip_object(CantripType type, uint64_t id) {
    return cantrip_value(CANTRIP_OBJECT, (int64_t)id, type);
}

/* The value as `Print` would write it. */
CANTRIP_API CantripStatus cantrip_format(CantripRuntime runtime, const CantripValue* value, CantripText* text);

/* ==== The runtime ================================================================================================ */

enum { CANTRIP_WARNING = 0, CANTRIP_ERROR = 1, CANTRIP_FAILURE = 2 };

/* An error is found by checking, and keeps a script from running. A failure happens while it runs. */
typedef struct CantripProblem {
    /* Such as "unknown-name". */
    CantripText code;
    CantripText message;
    /* The file, and which of its scripts, such as "Patrol.update" or "Skill/101/OnCast". */
    CantripText document;
    CantripText part;
    /* All of it as the command line prints it, with the source line and the call stack. */
    CantripText rendered;
    int32_t severity;
    /* Both count from 1. */
    int32_t line;
    int32_t column;
} CantripProblem;

enum { CANTRIP_ENGLISH = 0, CANTRIP_CHINESE = 1 };

/* Zero is the default for each member. */
typedef struct CantripOptions {
    uint64_t seed;
    /* Limits: 10,000,000 steps by one run in one tick; 256 MB held by all scripts; 16 MB a string; 4 MB a script; 16 MB
     * of stack; calls 200 deep; 256 levels of nesting; 1,000,000 items and 64 levels a list. */
    int64_t steps;
    int64_t heap_bytes;
    int64_t string_bytes;
    int64_t script_bytes;
    int64_t stack_bytes;
    int32_t call_depth;
    int32_t nesting;
    int32_t list_items;
    int32_t list_levels;
    /* Of problems and reasons. */
    int32_t language;
    int32_t reserved;
    /* Each line that `Print` writes, with no line break. By default it goes to standard output. */
    void (*print)(void* user, const char* line, size_t size);
    /* Each error, warning and failure. By default it goes to standard error. */
    void (*report)(void* user, const CantripProblem* problem);
    /* See "Objects". */
    void (*release)(void* user, uint64_t id);
    void* user;
} CantripOptions;

/* `options` may be null. A process can have 1,024 runtimes at a time. */
CANTRIP_API CantripStatus cantrip_create(const CantripOptions* options, CantripRuntime* runtime);
/* Runs under way just end, with no cleanups and no callbacks but `release`: call `cantrip_cancel_all` first for those.
 */
CANTRIP_API CantripStatus cantrip_destroy(CantripRuntime runtime);
/* Makes the runtime this thread's. The thread that had it must have stopped using it. */
CANTRIP_API CantripStatus cantrip_move_here(CantripRuntime runtime);

/* Advances the clock by `dt` seconds, resumes what is due, ticks the machines and serves the link. */
CANTRIP_API CantripStatus cantrip_tick(CantripRuntime runtime, double dt);
CANTRIP_API CantripStatus cantrip_time(CantripRuntime runtime, double* seconds);
/* Collects garbage now, which is otherwise automatic, and says how much scripts still hold. `bytes` may be null. */
CANTRIP_API CantripStatus cantrip_collect(CantripRuntime runtime, uint64_t* bytes);

/* ==== Methods, types and domains ================================================================================= */
/* Each is declared as its entry in catalogue.json, and they may name each other in any order. They are checked together
 * when the runtime next needs them: a mistake goes to `report` and spoils only its own entry. More may be added at any
 * time, for the scripts that are loaded afterwards. A name that is taken is CANTRIP_REFUSED. */

/* Lets JSON be written without escaping its quotes. */
#define CANTRIP_JSON(...) #__VA_ARGS__

/* The game's side of a method or a field. The arguments have their declared types, with defaults filled in; those of a
 * variadic parameter come as one list. Set `*result` if there is one, and return CANTRIP_OK. Any other status ends the
 * run with the failure [game], and `cantrip_last_error` as its reason. */
typedef CantripStatus (*CantripMethod)(CantripRuntime runtime, void* user, const CantripValue* arguments, int32_t count,
                                       CantripValue* result);

/* {"name": "Strike", "aliases": ["打击"], "path": "Combat/Melee", "help": {"en": "…", "zh": "…"}, "domain": "Skill",
 *  "parameters": [{"name": "unit", "type": "Unit", "help": "…"},
 *                 {"name": "then", "type": "action", "parameters": [{"name": "dealt", "type": "int"}]},
 *                 {"name": "item", "type": "int", "ref": "Item", "default": 0},
 *                 {"name": "tags", "type": "string", "variadic": true}],
 *  "returns": {"type": "list<int>", "help": "…", "example": [1]},
 *  "waits": true, "usesVariables": true, "deprecated": "Use Hit"}
 *
 * Only "name" is required. With no "parameters" the signature is unknown: the method gets whatever the script passes,
 * may give anything, and may wait unless it has "waits": false. "waits" may also be "maybe". Two more keys are not
 * written to the catalogue:
 *
 *   "commons": ["self"]    These common parameters of its domain come first among its arguments.
 *   "takesNull": true      Without it, [NULL] where an object type is declared is the failure [null], and no call. */
CANTRIP_API CantripStatus cantrip_add_method(CantripRuntime runtime, const char* json, CantripMethod method,
                                             void* user);

/* {"name": "Boss", "extends": "Unit", "help": "…"} or {"name": "Element", "values": ["Fire", "Ice"]}.
 * `type` may be null. */
CANTRIP_API CantripStatus cantrip_add_type(CantripRuntime runtime, const char* json, CantripType* type);
/* {"name": "hp", "type": "int", "help": "…"}. `get` is given the object, and must change nothing. `set` is given the
 * object and the value, and is null for a field that scripts only read. Add a type's fields straight after it: once the
 * runtime has used a type, more are refused. */
CANTRIP_API CantripStatus cantrip_add_field(CantripRuntime runtime, CantripType owner, const char* json,
                                            CantripMethod get, CantripMethod set, void* user);
/* {"name": "Skill", "extends": "Actor", "help": "…", "parameters": [{"name": "target", "type": "Unit"}]} */
CANTRIP_API CantripStatus cantrip_add_domain(CantripRuntime runtime, const char* json);

/* The text of catalogue.json, from which designers see all this in the studio. If entries had mistakes it is
 * CANTRIP_HAS_ERRORS, and still gives the rest. */
CANTRIP_API CantripStatus cantrip_catalogue(CantripRuntime runtime, CantripText* json);

/* ==== Inside a method ============================================================================================ */

/* Gives CANTRIP_FAILED and keeps the reason: `return cantrip_fail(runtime, "no mana");` */
CANTRIP_API CantripStatus cantrip_fail(CantripRuntime runtime, const char* reason);
/* The same for a number that does not fit the game's own type, which is the failure [overflow]. */
CANTRIP_API CantripStatus cantrip_fail_overflow(CantripRuntime runtime, const char* reason);

/* A result is read after the method has returned. If its text or items will be gone by then, call this last: it makes
 * `*result` point to a copy. */
CANTRIP_API CantripStatus cantrip_copy_result(CantripRuntime runtime, CantripValue* result);

/* A block that you are given is only lent. This gives a handle to it that lasts until it is released, and keeps its
 * variables, common parameters and context alive. */
CANTRIP_API CantripStatus cantrip_keep(CantripRuntime runtime, CantripBlock block, CantripBlock* kept);

/* The calling script's variables, for a method with "usesVariables". The handle may be kept. */
CANTRIP_API CantripStatus cantrip_caller_variables(CantripRuntime runtime, CantripVariables* variables);

/* The `context` of the run or machine that is calling, or 0. A block that the game runs has the context of the run that
 * handed it over. */
CANTRIP_API CantripStatus cantrip_caller_context(CantripRuntime runtime, uint64_t* context);

/* For a method that may wait: the script stays at this call, and `*result` is ignored. A method that does not call this
 * has finished when it returns. `cancelled`, which may be null, is called if the run is cancelled or fails first.
 *
 * The handle needs no releasing. It ends when it is finished or cancelled, so finishing twice or too late is
 * CANTRIP_BAD_HANDLE and does nothing. */
CANTRIP_API CantripStatus cantrip_defer(CantripRuntime runtime, void (*cancelled)(void* user), void* user,
                                        CantripPending* pending);
/* The script goes on: inside this call; or, from another script's method, when that script ends or waits; or, from
 * another thread, in the next tick, until when any object in the result must live. `result` may be null for none. */
CANTRIP_API CantripStatus cantrip_finish(CantripRuntime runtime, CantripPending pending, const CantripValue* result);
/* The same, but the run ends with the failure [game]. */
CANTRIP_API CantripStatus cantrip_finish_failed(CantripRuntime runtime, CantripPending pending, const char* reason);

/* ==== Objects ==================================================================================================== */
/* An object is a type and the game's own id for it: an index, a pointer, any number that no other living object of any
 * type has. Id 0 is [NULL]. The runtime never looks behind an id, and needs no notice of a new one.
 *
 * With no `release` callback, the runtime remembers an id until `cantrip_object_destroyed`. With one, it also forgets
 * each id that no script, variable, block, recording or context holds any more, and says so: at the end of
 * `cantrip_tick`, `cantrip_collect` or `cantrip_destroy`, and never inside another callback. The id may be passed again
 * later, and is then released again. One that was passed to a call that failed is released too. */

/* Every script that holds the object sees [NULL] from now on, and the id is free for another. `release` is not called
 * for it. An id that the runtime does not know is fine. */
CANTRIP_API CantripStatus cantrip_object_destroyed(CantripRuntime runtime, uint64_t id);

/* ==== Scripts and runs =========================================================================================== */

typedef struct CantripSource {
    /* Its path in the project, with `/`, by which the studio finds it and reloads it. */
    const char* name;
    const char* text;
    size_t size;
} CantripSource;

/* The project's enabled modules, in its order, for the scripts that are loaded from now on. */
CANTRIP_API CantripStatus cantrip_set_modules(CantripRuntime runtime, const CantripSource* modules, int32_t count);

/* Checks and compiles a script. `domain` is the one that it has unless it names its own, and `returns` the type that
 * its result must have; either may be null. With CANTRIP_HAS_ERRORS there is still a handle, whose runs fail. */
CANTRIP_API CantripStatus cantrip_load(CantripRuntime runtime, const CantripSource* source, const char* domain,
                                       const char* returns, CantripScript* script);
/* The name of the domain that a script or a machine type turned out to have; empty if none. */
CANTRIP_API CantripStatus cantrip_domain_of(CantripRuntime runtime, CantripHandle loaded, CantripText* domain);

enum { CANTRIP_RUN_WAITING = 0, CANTRIP_RUN_FINISHED = 1, CANTRIP_RUN_FAILED = 2, CANTRIP_RUN_CANCELLED = 3 };

typedef struct CantripOutcome {
    /* CANTRIP_NOTHING unless it has finished with one. */
    CantripValue result;
    /* From `cantrip_run` and `cantrip_run_block`, if it is waiting: a handle for you to release. Otherwise 0. */
    CantripRun run;
    /* Null unless it has failed. It has gone to `report` too. */
    const CantripProblem* failure;
    int32_t state;
} CantripOutcome;

typedef struct CantripRunOptions {
    /* An instance to keep the script's variables in, or 0. */
    CantripVariables variables;
    /* Any id of the game's, for `cantrip_caller_context`, or 0. It needs no type, and is released as an object's is. */
    uint64_t context;
} CantripRunOptions;

/* Runs a script until it ends or first waits. The common parameters come in their domain's order, and any beyond the
 * script's own domain are ignored. A run that fails is still CANTRIP_OK. `options` and `outcome` may be null. */
CANTRIP_API CantripStatus cantrip_run(CantripRuntime runtime, CantripScript script, const CantripValue* commons,
                                      int32_t count, const CantripRunOptions* options, CantripOutcome* outcome);
/* Each is a run of its own, which may wait, and may overlap others of the same block. */
CANTRIP_API CantripStatus cantrip_run_block(CantripRuntime runtime, CantripBlock block, const CantripValue* arguments,
                                            int32_t count, CantripOutcome* outcome);

/* How a run stands now. */
CANTRIP_API CantripStatus cantrip_outcome(CantripRuntime runtime, CantripRun run, CantripOutcome* outcome);
/* `ended` is called once, when the run has finished, failed or been cancelled, even if its handle has been released; at
 * once if it already has. */
CANTRIP_API CantripStatus cantrip_on_end(CantripRuntime runtime, CantripRun run,
                                         void (*ended)(void* user, const CantripOutcome* outcome), void* user);
/* Tells the methods that it waits on, and runs its cleanups. From one of its own methods, when that returns. */
CANTRIP_API CantripStatus cantrip_cancel(CantripRuntime runtime, CantripRun run);
CANTRIP_API CantripStatus cantrip_cancel_all(CantripRuntime runtime);

/* A run that is waiting, or one waiting branch of it. */
typedef struct CantripWaiting {
    /* Lent until the callback returns. */
    CantripRun run;
    double since;
    /* The method that it waits on, as the script spells it, and where. */
    CantripText method;
    CantripText document;
    CantripText part;
    int32_t line;
    int32_t column;
} CantripWaiting;

CANTRIP_API CantripStatus cantrip_list_waiting(CantripRuntime runtime,
                                               void (*each)(void* user, const CantripWaiting* waiting), void* user);

/* ==== Variables ================================================================================================== */

/* An instance: variables that last from run to run, and that several scripts may share. */
CANTRIP_API CantripStatus cantrip_create_variables(CantripRuntime runtime, CantripVariables* variables);
/* Those of `GetGlobal` and `SetGlobal`. */
CANTRIP_API CantripStatus cantrip_globals(CantripRuntime runtime, CantripVariables* variables);

/* One that has no value is CANTRIP_OK, and gives CANTRIP_NOTHING. */
CANTRIP_API CantripStatus cantrip_get_variable(CantripRuntime runtime, CantripVariables variables, const char* name,
                                               CantripValue* value);
/* CANTRIP_NOTHING removes it. One that a machine declares keeps its type and stays: anything else is CANTRIP_REFUSED.
 */
CANTRIP_API CantripStatus cantrip_set_variable(CantripRuntime runtime, CantripVariables variables, const char* name,
                                               const CantripValue* value);
/* The names of those that have a value, as a sorted list of strings. */
CANTRIP_API CantripStatus cantrip_variable_names(CantripRuntime runtime, CantripVariables variables,
                                                 CantripValue* names);
/* A number that is the same for two handles if they are to the same variables. With 0 for `variables`, that of the
 * calling script's, as from `cantrip_caller_variables`. */
CANTRIP_API CantripStatus cantrip_variables_identity(CantripRuntime runtime, CantripVariables variables,
                                                     uint64_t* identity);

/* ==== State machines ============================================================================================= */

/* Fills in the text and size of the sub-machine that `file` names, which must last until this is next called or the
 * loading ends. Any status but CANTRIP_OK says that there is none. */
typedef CantripStatus (*CantripLoader)(void* user, CantripSource* file);

/* Checks and compiles a *.fsm.json, once for all its machines. With a null `file` it has no states, and the game adds
 * them. `loader` may be null. With CANTRIP_HAS_ERRORS there is still a handle, which makes no machines. */
CANTRIP_API CantripStatus cantrip_load_machine(CantripRuntime runtime, const CantripSource* file, CantripLoader loader,
                                               void* user, CantripMachineType* type);
/* A stopped machine. `context` is as for a run. */
CANTRIP_API CantripStatus cantrip_create_machine(CantripRuntime runtime, CantripMachineType type,
                                                 const CantripValue* commons, int32_t count, uint64_t context,
                                                 CantripMachine* machine);

/* In that state or, with null, in the file's start state. */
CANTRIP_API CantripStatus cantrip_start(CantripRuntime runtime, CantripMachine machine, const char* state);
CANTRIP_API CantripStatus cantrip_stop(CantripRuntime runtime, CantripMachine machine);
/* Its waits and `StateTime()` stand still, and nothing is left or entered. */
CANTRIP_API CantripStatus cantrip_pause(CantripRuntime runtime, CantripMachine machine);
CANTRIP_API CantripStatus cantrip_resume(CantripRuntime runtime, CantripMachine machine);

typedef struct CantripMachineInfo {
    double state_time;
    /* Empty while there is none. */
    CantripText state;
    int32_t running;
    int32_t paused;
} CantripMachineInfo;

CANTRIP_API CantripStatus cantrip_machine_info(CantripRuntime runtime, CantripMachine machine,
                                               CantripMachineInfo* info);
/* Scripts read a name that the game adds with `GetVar`. */
CANTRIP_API CantripStatus cantrip_blackboard(CantripRuntime runtime, CantripMachine machine,
                                             CantripVariables* variables);

/* Queues an event for the next tick. */
CANTRIP_API CantripStatus cantrip_send(CantripRuntime runtime, CantripMachine machine, const char* event,
                                       const CantripValue* arguments, int32_t count);
/* Fires at once, or becomes a request from inside the machine or while it is paused. An unknown state is refused, and
 * so is the current one unless `reenter` is not 0. */
CANTRIP_API CantripStatus cantrip_change_state(CantripRuntime runtime, CantripMachine machine, const char* state,
                                               const CantripValue* arguments, int32_t count, int32_t reenter);

enum { CANTRIP_ENTER = 0, CANTRIP_UPDATE = 1, CANTRIP_EXIT = 2, CANTRIP_DROPPED = 3 };

/* A state in game code. Enter and update get the arguments of the change that entered it, and exit those of the change
 * that leaves it. Any status but CANTRIP_OK is reported as a failure, and the machine goes on. */
typedef CantripStatus (*CantripState)(CantripRuntime runtime, void* user, int32_t event, const CantripValue* arguments,
                                      int32_t count);

/* A new state, for this machine only. With a null `state` it does nothing. */
CANTRIP_API CantripStatus cantrip_add_state(CantripRuntime runtime, CantripMachine machine, const char* name,
                                            CantripState state, void* user);
/* In place of the scripts of a state in the file, from its next entry; null gives them back. Its transitions stay. */
CANTRIP_API CantripStatus cantrip_bind_state(CantripRuntime runtime, CantripMachine machine, const char* name,
                                             CantripState state, void* user);
/* The current state is refused. */
CANTRIP_API CantripStatus cantrip_remove_state(CantripRuntime runtime, CantripMachine machine, const char* name);

/* `name` is the state or, for CANTRIP_DROPPED, the event that nothing took. `document` is the machine's file, which
 * tells a sub-machine from its parent. The status is as for a state. */
typedef CantripStatus (*CantripListener)(CantripRuntime runtime, void* user, int32_t event, const CantripText* name,
                                         const CantripText* document);

/* Adds a listener for as long as the machine lasts. */
CANTRIP_API CantripStatus cantrip_listen(CantripRuntime runtime, CantripMachine machine, CantripListener listener,
                                         void* user);

/* ==== Saved games ================================================================================================ */

enum { CANTRIP_STARTED_OVER = 0, CANTRIP_MISMATCH = 1 };

/* Any member may be null. Without the first two, an object's own id is saved, so it must be the same in each session.
 */
typedef struct CantripSaveOptions {
    /* Gives the id that the object has in a save. Any status but CANTRIP_OK refuses the save. */
    CantripStatus (*saved_id)(void* user, const CantripValue* object, uint64_t* saved);
    /* Gives the object back. `*object` comes with the saved type and id; set its id to 0 if it is gone. */
    void (*restored_object)(void* user, CantripValue* object);
    /* After restoring: each script that was waiting and started over, as "ai/guard.fsm.json[Patrol.enter]", and in
     * words each thing that no longer fits and was left out. */
    void (*note)(void* user, int32_t what, const char* text, size_t size);
    void* user;
} CantripSaveOptions;

/* JSON for the game's own save file. A variable that holds a block is refused, and so is saving a machine from inside
 * it. `options` may be null. */
CANTRIP_API CantripStatus cantrip_save_machine(CantripRuntime runtime, CantripMachine machine,
                                               const CantripSaveOptions* options, CantripText* json);
/* The machine must be stopped. It never repeats a script that had ended. A refusal changes nothing. */
CANTRIP_API CantripStatus cantrip_restore_machine(CantripRuntime runtime, CantripMachine machine, const char* json,
                                                  size_t size, const CantripSaveOptions* options);
/* The clock, the globals and the random state. Restore these before the machines: it cancels the runs that wait. */
CANTRIP_API CantripStatus cantrip_save_runtime(CantripRuntime runtime, const CantripSaveOptions* options,
                                               CantripText* json);
CANTRIP_API CantripStatus cantrip_restore_runtime(CantripRuntime runtime, const char* json, size_t size,
                                                  const CantripSaveOptions* options);

/* ==== Bundles ==================================================================================================== */

/* Reads what `cantrip export` wrote, and makes its modules the runtime's. A damaged one is CANTRIP_REFUSED. */
CANTRIP_API CantripStatus cantrip_load_bundle(CantripRuntime runtime, const char* bytes, size_t size,
                                              CantripBundle* bundle);
/* Compiles everything now, as a loading screen might. There are errors only if the game's methods are not those that
 * the bundle was checked against. */
CANTRIP_API CantripStatus cantrip_compile_bundle(CantripRuntime runtime, CantripBundle bundle);

/* Each is compiled when it is first asked for. The handle is the bundle's: it is the same each time, needs no releasing
 * and ends with the bundle. An empty cell or an unknown name is CANTRIP_NOT_FOUND. `key` is an int or a string for each
 * column of the table's key. */
CANTRIP_API CantripStatus cantrip_bundle_cell(CantripRuntime runtime, CantripBundle bundle, const char* table,
                                              const CantripValue* key, int32_t count, const char* column,
                                              CantripScript* script);
CANTRIP_API CantripStatus cantrip_bundle_script(CantripRuntime runtime, CantripBundle bundle, const char* file,
                                                CantripScript* script);
CANTRIP_API CantripStatus cantrip_bundle_machine(CantripRuntime runtime, CantripBundle bundle, const char* file,
                                                 CantripMachineType* type);

/* ==== Recording ================================================================================================== */

/* Zero is the default for each member. */
typedef struct CantripRecordOptions {
    /* Says whether to record a script or a machine, and is asked once for each. By default, all are. */
    int32_t (*choose)(void* user, const char* document, const char* part);
    /* Gets the lines of a *.run.jsonl as things happen. Append them to the file and flush. */
    void (*write)(void* user, const char* lines, size_t size);
    /* Without `write`, recent runs are kept in memory, and this gets them as a whole file each time one fails. */
    void (*failed)(void* user, const char* file, size_t size);
    void* user;
    /* 64 runs of up to 256 KB in memory; pieces of 16 MB in a file. */
    size_t recent_runs;
    size_t bytes_per_run;
    size_t bytes_per_written_run;
} CantripRecordOptions;

/* Ends any recording, and starts a new one unless `options` is null. */
CANTRIP_API CantripStatus cantrip_record(CantripRuntime runtime, const CantripRecordOptions* options);

/* ==== The live link ============================================================================================== */
/* Off until it is asked for. A linked game shows its runs and machines in the studio, and takes the scripts that the
 * designer saves: handles stay the same, and runs under way finish on the old code. It all happens in `cantrip_tick`,
 * which never waits for the studio. Either may start first. */

typedef struct CantripLinkOptions {
    /* The folder that holds cantrip.json. */
    const char* project;
    /* What the studio calls this game. May be null. */
    const char* name;
    /* May be null. It is asked first about "Debug Run in game", for a game that remembers a script's last parameters
     * itself: run it and give CANTRIP_OK, give CANTRIP_NOT_FOUND to leave it to the runtime, or anything else if its
     * objects are gone. */
    CantripStatus (*rerun)(CantripRuntime runtime, void* user, CantripScript script);
    void* user;
} CantripLinkOptions;

/* Ends any link, and starts a new one unless `options` is null. */
CANTRIP_API CantripStatus cantrip_link(CantripRuntime runtime, const CantripLinkOptions* options);

typedef struct CantripLinkInfo {
    /* Scripts, cells, modules and machines that the studio has replaced. */
    uint64_t reloads;
    /* Runs that were dropped because the studio was too slow. */
    uint64_t dropped;
    int32_t connected;
} CantripLinkInfo;

CANTRIP_API CantripStatus cantrip_link_info(CantripRuntime runtime, CantripLinkInfo* info);

#ifdef __cplusplus
}
#endif

/* NOLINTEND */

#endif
