// Calls a callback-style method.
using System;
using System.Collections;
using System.Collections.Generic;

/// <summary>A pseudo-method in the callback style. It must call back, at once or later, even with no result.</summary>
public delegate void PseudoMethod(PseudoCode pseudoCode, string funcName, Action<object> callback, object[] parameters,
                                  object[] commonParameters);

namespace Cantrip
{
    sealed unsafe class CallbackMethod : BoundMethod
    {
        readonly MethodDescription method;
        bool hasWarned;

        public CallbackMethod(Runtime runtime, MethodDescription method) : base(runtime) { this.method = method; }

        public override Status Invoke(NativeValue* arguments, int count, NativeValue* result)
        {
            object[] parameters = Read(arguments, count);
            List<ListSnapshot> lists = hasWarned ? null : ListsAmong(parameters);
            RunContext context = RunContext.OfCaller(Runtime);
            var completion = new Completion(Runtime, method);
            try
            {
                method.CallbackStyle(context.CodeFor(Runtime, method.UsesVariables), method.Name, completion.Callback,
                                     parameters, context.Commons);
            }
            catch
            {
                completion.Abandon();
                throw;
            }
            if (lists != null && lists.Exists(each => each.HasChanged))
            {
                hasWarned = true;
                Runtime.Report(new Diagnostic(Severity.Warning, "game",
                    $"{method.Name} changed a list that it was passed, but the script keeps the items that it had. " +
                    "Give back a new list, change it through pseudoCode.vars, or keep it in an object of the game."));
            }
            completion.AfterCall(result);
            return Status.Ok;
        }

        static List<ListSnapshot> ListsAmong(object[] parameters)
        {
            List<ListSnapshot> lists = null;
            foreach (object each in parameters)
            {
                if (each is IList list && ListOrigin.CanBeCopiedAs(each.GetType()))
                    (lists = lists ?? new List<ListSnapshot>()).Add(new ListSnapshot(list));
            }
            return lists;
        }

        /// <summary>Each as its declared type, with a variadic parameter's arguments one by one.</summary>
        object[] Read(NativeValue* arguments, int count)
        {
            List<ParameterDescription> declared = method.Parameters;
            bool spreads = declared != null && count > 0 && declared[count - 1].Variadic;
            int single = spreads ? count - 1 : count;
            int size = single + (spreads ? arguments[single].Size : 0);
            object[] read = size > 0 ? new object[size] : Array.Empty<object>();
            for (int index = 0; index < read.Length; ++index)
            {
                NativeValue* value = index < single ? arguments + index : arguments[single].Items + (index - single);
                read[index] = declared == null
                    ? Runtime.Values.ReadAsGiven(value)
                    : Runtime.Values.ReadAsGiven(declared[Math.Min(index, single)].Type, value);
            }
            return read;
        }
    }
}
