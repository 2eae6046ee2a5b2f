// How a typed method is called. Each combination of types needs its own instantiation of a class in Shapes.cs. Where
// none can be made at run time, as under IL2CPP, generated code offers them, and reflection serves for any other.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Cantrip.Shapes
{
    /// <summary>For the code that AheadOfTime.TypedCalls writes.</summary>
    public abstract class Shape
    {
        static readonly Type[] Actions =
        {
            typeof(ActionCall), typeof(ActionCall<>), typeof(ActionCall<,>), typeof(ActionCall<,,>),
            typeof(ActionCall<,,,>), typeof(ActionCall<,,,,>), typeof(ActionCall<,,,,,>), typeof(ActionCall<,,,,,,>),
            typeof(ActionCall<,,,,,,,>),
        };

        static readonly Type[] Funcs =
        {
            typeof(FuncCall<>), typeof(FuncCall<,>), typeof(FuncCall<,,>), typeof(FuncCall<,,,>),
            typeof(FuncCall<,,,,>), typeof(FuncCall<,,,,,>), typeof(FuncCall<,,,,,,>),
            typeof(FuncCall<,,,,,,,>), typeof(FuncCall<,,,,,,,,>),
        };

        static readonly List<Shape> Offered = new List<Shape>();

        internal Shape() { }

        public void Offer()
        {
            lock (Offered)
                Offered.Add(this);
        }

        internal abstract void Invoke(ref Call call);
        internal virtual Shape Calling(MethodInfo method) => this;

        /// <summary>The generic class for this method, or null, and its type arguments.</summary>
        internal static Type DefinitionFor(MethodInfo method, out Type[] arguments)
        {
            arguments = ParameterTypes(method);
            if (arguments.Length >= Actions.Length || (!method.IsStatic && method.DeclaringType.IsValueType))
                return null;
            if (method.ReturnType == typeof(void))
                return Actions[arguments.Length];
            arguments = arguments.Concat(new[] { method.ReturnType }).ToArray();
            return Funcs[arguments.Length - 1];
        }

        internal static Shape For(MethodInfo method)
        {
            Type definition = DefinitionFor(method, out Type[] arguments);
            Shape found;
            lock (Offered)
                found = Offered.Find(each => each.Is(definition, arguments));
            if (found == null && definition == typeof(ActionCall))
                found = new ActionCall();
            else if (found == null && definition != null && !AheadOfTime.Only)
                found = (Shape)Activator.CreateInstance(definition.MakeGenericType(arguments));
            return found?.Calling(method) ?? new BoxingShape(ParameterTypes(method), method.ReturnType,
                given =>
                    method.IsStatic ? method.Invoke(null, given) : method.Invoke(given[0], given.Skip(1).ToArray()));
        }

        bool Is(Type definition, Type[] arguments) =>
            GetType().IsGenericType && GetType().GetGenericTypeDefinition() == definition &&
            GetType().GetGenericArguments().SequenceEqual(arguments);

        static Type[] ParameterTypes(MethodInfo method) =>
            (method.IsStatic ? Type.EmptyTypes : new[] { method.DeclaringType })
            .Concat(method.GetParameters().Select(each => each.ParameterType)).ToArray();
    }

    public abstract class Shape<TDelegate> : Shape
    {
        internal TDelegate Target;

        internal Shape() { }

        internal override Shape Calling(MethodInfo method)
        {
            var bound = (Shape<TDelegate>)MemberwiseClone();
            bound.Target = (TDelegate)(object)Delegate.CreateDelegate(typeof(TDelegate), method);
            return bound;
        }
    }

    sealed class BoxingShape : Shape
    {
        readonly Type[] parameters;
        readonly Type result;
        readonly Func<object[], object> target;

        public BoxingShape(Type[] parameters, Type result, Func<object[], object> target)
        {
            this.parameters = parameters;
            this.result = result;
            this.target = target;
        }

        internal override void Invoke(ref Call call)
        {
            var given = new object[parameters.Length];
            for (int position = 0; position < given.Length; ++position)
                given[position] = call.Get(position, parameters[position]);
            object returned = target(given);
            if (result != typeof(void))
                call.ReturnBoxed(returned);
        }
    }
}
