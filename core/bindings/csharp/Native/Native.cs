// The functions of cantrip.h, which documents them.
using System;
using System.Runtime.InteropServices;

namespace Cantrip
{
    static unsafe class Native
    {
        public const int Version = 2;

#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "cantrip";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int cantrip_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* cantrip_last_error();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_release(ulong runtime, ulong handle);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_format(ulong runtime, NativeValue* value, NativeText* text);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_create(NativeOptions* options, ulong* runtime);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_destroy(ulong runtime);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_tick(ulong runtime, double dt);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_time(ulong runtime, double* seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_collect(ulong runtime, ulong* bytes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_add_method(ulong runtime, byte* json, IntPtr method, IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_add_type(ulong runtime, byte* json, int* type);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_add_field(
            ulong runtime, int owner, byte* json, IntPtr get, IntPtr set, IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_add_domain(ulong runtime, byte* json);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_catalogue(ulong runtime, NativeText* json);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_fail(ulong runtime, byte* reason);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_fail_overflow(ulong runtime, byte* reason);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_keep(ulong runtime, ulong block, ulong* kept);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_caller_variables(ulong runtime, ulong* variables);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_caller_context(ulong runtime, long* context);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_defer(ulong runtime, IntPtr cancelled, IntPtr user, ulong* pending);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_finish(ulong runtime, ulong pending, NativeValue* result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_finish_failed(ulong runtime, ulong pending, byte* reason);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_object_destroyed(ulong runtime, long id);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_set_modules(ulong runtime, NativeSource* modules, int count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_load(
            ulong runtime, NativeSource* source, byte* domain, byte* returns, ulong* script);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_domain_of(ulong runtime, ulong loaded, NativeText* domain);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_run(
            ulong runtime, ulong script, NativeValue* commons, int count, NativeRunOptions* options,
            NativeOutcome* outcome);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_run_block(
            ulong runtime, ulong block, NativeValue* arguments, int count, NativeOutcome* outcome);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_on_end(ulong runtime, ulong run, IntPtr ended, IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_cancel(ulong runtime, ulong run);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_cancel_all(ulong runtime);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_list_waiting(ulong runtime, IntPtr each, IntPtr user);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_create_variables(ulong runtime, ulong* variables);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_globals(ulong runtime, ulong* variables);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_get_variable(
            ulong runtime, ulong variables, byte* name, NativeValue* value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_set_variable(
            ulong runtime, ulong variables, byte* name, NativeValue* value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_variable_names(ulong runtime, ulong variables, NativeValue* names);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_variables_identity(ulong runtime, ulong variables, ulong* identity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_load_machine(
            ulong runtime, NativeSource* file, IntPtr loader, IntPtr user, ulong* type);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_create_machine(
            ulong runtime, ulong type, NativeValue* commons, int count, long context, ulong* machine);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_start(ulong runtime, ulong machine, byte* state);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_stop(ulong runtime, ulong machine);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_pause(ulong runtime, ulong machine);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_resume(ulong runtime, ulong machine);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_machine_info(ulong runtime, ulong machine, NativeMachineInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_blackboard(ulong runtime, ulong machine, ulong* variables);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_send(
            ulong runtime, ulong machine, byte* name, NativeValue* arguments, int count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_change_state(
            ulong runtime, ulong machine, byte* state, NativeValue* arguments, int count, int reenter);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_add_state(
            ulong runtime, ulong machine, byte* name, IntPtr state, IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_bind_state(
            ulong runtime, ulong machine, byte* name, IntPtr state, IntPtr user);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_remove_state(ulong runtime, ulong machine, byte* name);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_listen(ulong runtime, ulong machine, IntPtr listener, IntPtr user);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_save_machine(
            ulong runtime, ulong machine, NativeSaveOptions* options, NativeText* json);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_restore_machine(
            ulong runtime, ulong machine, byte* json, IntPtr size, NativeSaveOptions* options);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_save_runtime(ulong runtime, NativeSaveOptions* options, NativeText* json);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_restore_runtime(
            ulong runtime, byte* json, IntPtr size, NativeSaveOptions* options);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_load_bundle(ulong runtime, byte* bytes, IntPtr size, ulong* bundle);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_compile_bundle(ulong runtime, ulong bundle);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_bundle_cell(
            ulong runtime, ulong bundle, byte* table, NativeValue* key, int count, byte* column, ulong* script);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_bundle_script(ulong runtime, ulong bundle, byte* file, ulong* script);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_bundle_machine(ulong runtime, ulong bundle, byte* file, ulong* type);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_record(ulong runtime, NativeRecordOptions* options);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_link(ulong runtime, NativeLinkOptions* options);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status cantrip_link_info(ulong runtime, NativeLinkInfo* info);
    }
}
