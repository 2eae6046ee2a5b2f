// Calls an ordinary typed method, or reads or writes a field.
using System;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Cantrip.Shapes;

namespace Cantrip
{
    abstract unsafe class BoundMethod : Receiver
    {
        protected BoundMethod(Runtime runtime) : base(runtime) { }
        public abstract Status Invoke(NativeValue* arguments, int count, NativeValue* result);
    }

    sealed unsafe class TypedMethod : BoundMethod
    {
        public readonly MethodDescription Description;
        /// <summary>If this reads a writable field: what writes it.</summary>
        public TypedMethod Setter;

        readonly Shape shape;

        public TypedMethod(Runtime runtime, MethodDescription description, Shape shape) : base(runtime)
        {
            Description = description;
            this.shape = shape;
        }

        public static TypedMethod ForField(Runtime runtime, FieldDescription field)
        {
            var plan = new[] { new ArgumentPlan(ArgumentSource.Script, 0), new ArgumentPlan(ArgumentSource.Script, 1) };
            var access = new MethodDescription { Name = field.Name, Plan = plan, Result = field.Type };
            var property = field.Member as PropertyInfo;
            var data = field.Member as FieldInfo;
            Type owner = field.Member.DeclaringType;
            Shape read = property != null ? Shape.For(property.GetMethod)
                : new BoxingShape(new[] { owner }, field.Type, given => data.GetValue(given[0]));
            var getter = new TypedMethod(runtime, access, read);
            if (field.Writable)
            {
                getter.Setter = new TypedMethod(runtime, access, property != null ? Shape.For(property.SetMethod)
                    : new BoxingShape(new[] { owner, field.Type }, typeof(void), given =>
                    {
                        data.SetValue(given[0], given[1]);
                        return null;
                    }));
            }
            return getter;
        }

        public override Status Invoke(NativeValue* arguments, int count, NativeValue* result)
        {
            var call = new Call(this, arguments, result);
            shape.Invoke(ref call);
            return Status.Ok;
        }
    }

    /// <summary>One call of a typed method.</summary>
    unsafe struct Call
    {
        readonly Runtime runtime;
        readonly MethodDescription method;
        readonly NativeValue* arguments;
        readonly NativeValue* result;
        CancellationTokenSource cancellation;

        public Call(TypedMethod called, NativeValue* arguments, NativeValue* result)
        {
            runtime = called.Runtime;
            method = called.Description;
            this.arguments = arguments;
            this.result = result;
            cancellation = null;
        }

        public T Get<T>(int position)
        {
            ArgumentPlan plan = method.Plan[position];
            if (plan.Source == ArgumentSource.Variables || plan.Source == ArgumentSource.Cancellation)
                return (T)Get(position, null);
            return Converter<T>.Instance.Read(runtime, arguments + plan.Index);
        }

        public object Get(int position, Type type)
        {
            ArgumentPlan plan = method.Plan[position];
            if (plan.Source == ArgumentSource.Variables)
                return Variables.OfCaller(runtime);
            if (plan.Source == ArgumentSource.Cancellation)
                return (cancellation = cancellation ?? new CancellationTokenSource()).Token;
            return Values.As(type, runtime.Values.Read(arguments + plan.Index));
        }

        public void Return<T>(T value)
        {
            runtime.LentLists.Settle();
            if (method.Waits != Waits.Never)
            {
                Await((Task)(object)value);
                return;
            }
            using (runtime.Scratch.Open())
                Converter<T>.Instance.Write(runtime, value, result);
        }

        public void ReturnBoxed(object value)
        {
            runtime.LentLists.Settle();
            if (method.Waits != Waits.Never)
            {
                Await((Task)value);
                return;
            }
            using (runtime.Scratch.Open())
                runtime.Values.WriteAs(method.Result, value, result);
        }

        void Await(Task task)
        {
            if (task == null)
                throw new InvalidOperationException($"{method.Name} returned null in place of a Task.");
            if (!task.IsCompleted)
            {
                Completion.Await(runtime, method, task, cancellation);
                return;
            }
            using (runtime.Scratch.Open())
                WriteResult(runtime, method.Result, task, result);
        }

        /// <summary>Throws what the task threw.</summary>
        public static void WriteResult(Runtime runtime, Type type, Task ended, NativeValue* to)
        {
            ended.GetAwaiter().GetResult();
            if (type == null || Wrote<int>(runtime, ended, to) || Wrote<float>(runtime, ended, to) ||
                Wrote<bool>(runtime, ended, to) || Wrote<long>(runtime, ended, to) || Wrote<double>(runtime, ended, to))
                return;
            runtime.Values.WriteAs(type, ended.GetType().GetProperty("Result").GetValue(ended), to);
        }

        static bool Wrote<T>(Runtime runtime, Task ended, NativeValue* to)
        {
            if (!(ended is Task<T> typed))
                return false;
            Converter<T>.Instance.Write(runtime, typed.Result, to);
            return true;
        }
    }
}
