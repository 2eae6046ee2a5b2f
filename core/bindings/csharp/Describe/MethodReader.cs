// Reads one C# method, in either style, and its attributes.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Cantrip
{
    static class MethodReader
    {
        static readonly Type[] CallbackSignature =
            { typeof(PseudoCode), typeof(string), typeof(Action<object>), typeof(object[]), typeof(object[]) };

        public static bool IsCallbackStyle(MethodInfo method) =>
            method.ReturnType == typeof(void) && !method.ContainsGenericParameters &&
            method.GetParameters().Select(each => each.ParameterType).SequenceEqual(CallbackSignature);

        /// <summary>Throws a DescriptionException if it cannot be a pseudo-method, and adds lesser mistakes.</summary>
        public static MethodDescription Read(string name, MethodInfo method, PseudoMethod callbackStyle,
                                             Func<string, DomainDescription> domainNamed, List<string> mistakes)
        {
            var help = method.GetCustomAttribute<PFC_HelpInfo>();
            var obsolete = method.GetCustomAttribute<ObsoleteAttribute>();
            string domain = Nearest<PFC_CommonParameterField>(method)?.Domain;
            var found = new MethodDescription
            {
                Name = name, Method = method, CallbackStyle = callbackStyle,
                Path = Nearest<PFC_FindingPath>(method)?.Path,
                Domain = string.IsNullOrWhiteSpace(domain) ? null : domainNamed(domain),
                Help = help?.Help, ChineseHelp = help?.Chinese, Example = help?.Example,
                Deprecated = obsolete == null ? null : obsolete.Message ?? "",
            };
            found.Aliases.AddRange(method.GetCustomAttributes<PFC_Alias>().SelectMany(alias => alias.Names));
            List<ParameterDescription> documented = ReadHelp(help, mistakes);
            if (callbackStyle != null)
                ReadCallbackStyle(found, documented);
            else
                ReadTyped(found, documented);
            foreach (PFC_Parameter more in method.GetCustomAttributes<PFC_Parameter>())
                Refine(found, more);
            return found;
        }

        /// <summary>Reads "type, text, type, text" as parameters that are named by the texts.</summary>
        public static List<ParameterDescription> ReadPairs(object[] pairs, string attribute)
        {
            var read = new List<ParameterDescription>();
            for (int index = 0; index < pairs.Length; index += 2)
            {
                if (!(pairs[index] is Type type) || index + 1 == pairs.Length || !(pairs[index + 1] is string name))
                    throw new DescriptionException($"{attribute} needs a type and then a name for each parameter.");
                read.Add(new ParameterDescription { Name = name, Type = Crossing(type) });
            }
            return read;
        }

        /// <summary>The result, then the parameters. Null if the help does not list them.</summary>
        static List<ParameterDescription> ReadHelp(PFC_HelpInfo help, List<string> mistakes)
        {
            object[] pairs = help?.TypesAndHelp ?? new object[0];
            var read = new List<ParameterDescription>();
            for (int index = 0; index < pairs.Length; index += 2)
            {
                object text = index + 1 < pairs.Length ? pairs[index + 1] : null;
                if (!(pairs[index] is Type || (index == 0 && pairs[0] == null)) || !(text == null || text is string))
                {
                    mistakes.Add("PFC_HelpInfo needs a type and then a text for the result and for each parameter.");
                    return null;
                }
                read.Add(new ParameterDescription { Type = (Type)pairs[index], Help = (string)text });
            }
            return read.Count > 0 ? read : null;
        }

        static void ReadCallbackStyle(MethodDescription found, List<ParameterDescription> documented)
        {
            found.Waits = Nearest<PFC_NeverWaits>(found.Method) != null ? Waits.Never : Waits.Maybe;
            found.UsesVariables = Nearest<PFC_NoVariables>(found.Method) == null;
            found.Result = typeof(object);
            if (documented == null)
                return;
            Type result = documented[0].Type;
            found.Result = result == null || result == typeof(void) ? null : Documented(result);
            found.ResultHelp = documented[0].Help;
            found.Parameters = documented.Skip(1).ToList();
            for (int index = 0; index < found.Parameters.Count; ++index)
            {
                found.Parameters[index].Name = "arg" + (index + 1);
                found.Parameters[index].Type = Documented(found.Parameters[index].Type);
            }
        }

        /// <summary>A type in a help text is only a hint, so it never costs the method its place.</summary>
        static Type Documented(Type type)
        {
            if (type.IsSubclassOf(typeof(MulticastDelegate)))
                return type.GetMethod("Invoke").ReturnType == typeof(void) ? typeof(Block) : typeof(FuncBlock);
            return TypeTable.CanCross(type) ? type : typeof(object);
        }

        static void ReadTyped(MethodDescription found, List<ParameterDescription> documented)
        {
            MethodInfo method = found.Method;
            Type result = method.ReturnType;
            if (method.ContainsGenericParameters)
                throw new DescriptionException("it is generic.");
            if (result == typeof(void) && method.IsDefined(typeof(AsyncStateMachineAttribute)))
                throw new DescriptionException("nothing can wait for async void. Return a Task.");
            if (result == typeof(System.Collections.IEnumerator))
                throw new DescriptionException("it is a coroutine. Return a Task, or take a callback.");
            if (result == typeof(Task) || (result.IsGenericType && result.BaseType == typeof(Task)))
            {
                found.Waits = Waits.Yes;
                result = result.IsGenericType ? result.GetGenericArguments()[0] : typeof(void);
            }
            found.Result = result == typeof(void) ? null : Crossing(result);
            found.Parameters = new List<ParameterDescription>();
            found.Commons.AddRange(method.GetParameters().Where(each => each.IsDefined(typeof(PFC_Common)))
                                         .Select(each => each.Name));
            found.Plan = method.GetParameters().Select(each => Plan(found, each)).ToArray();
            found.ResultHelp = documented?[0].Help;
            for (int index = 1; index < documented?.Count && index <= found.Parameters.Count; ++index)
                found.Parameters[index - 1].Help = documented[index].Help;
        }

        static ArgumentPlan Plan(MethodDescription found, ParameterInfo parameter)
        {
            Type type = parameter.ParameterType;
            if (type == typeof(CancellationToken))
                return new ArgumentPlan(ArgumentSource.Cancellation);
            if (type == typeof(Variables))
            {
                found.UsesVariables = true;
                return new ArgumentPlan(ArgumentSource.Variables);
            }
            if (parameter.IsDefined(typeof(PFC_Common)))
            {
                if (found.Domain == null || !found.Domain.All.Exists(common => common.Name == parameter.Name))
                    throw new DescriptionException($"its domain has no common parameter {parameter.Name}.");
                return new ArgumentPlan(ArgumentSource.Common, found.Commons.IndexOf(parameter.Name));
            }
            bool isRest = parameter.IsDefined(typeof(ParamArrayAttribute));
            object fallback = parameter.HasDefaultValue ? parameter.DefaultValue : null;
            if (fallback != null && type.IsEnum)
                fallback = Enum.ToObject(type, fallback);
            else if (fallback == null && parameter.HasDefaultValue && type.IsValueType)
                fallback = Activator.CreateInstance(type);
            found.Parameters.Add(new ParameterDescription
            {
                Name = parameter.Name, Type = Crossing(isRest ? type.GetElementType() : type), Variadic = isRest,
                HasDefault = parameter.HasDefaultValue, Default = fallback,
            });
            return new ArgumentPlan(ArgumentSource.Script, found.Commons.Count + found.Parameters.Count - 1);
        }

        static void Refine(MethodDescription found, PFC_Parameter more)
        {
            if (more.Index < 0 || more.Index >= (found.Parameters?.Count ?? 0))
                throw new DescriptionException($"PFC_Parameter({more.Index}) is not one of its parameters" +
                                               (found.CallbackStyle != null ? " in PFC_HelpInfo." : "."));
            ParameterDescription parameter = found.Parameters[more.Index];
            parameter.Name = more.Name ?? parameter.Name;
            parameter.Help = more.Help ?? parameter.Help;
            parameter.Ref = more.Ref ?? parameter.Ref;
            parameter.Variadic |= more.Variadic && found.CallbackStyle != null;
            if (more.Passes != null)
                parameter.Passes = ReadPairs(more.Passes, "Passes");
            if (more.HasDefault)
            {
                parameter.HasDefault = true;
                parameter.Default = more.Default;
            }
        }

        static Type Crossing(Type type)
        {
            if (!TypeTable.CanCross(type))
                throw new DescriptionException($"scripts have no type for {type}.");
            return type;
        }

        /// <summary>The method's own attribute, or else its class's, or else that of a class around that.</summary>
        static T Nearest<T>(MemberInfo member) where T : Attribute =>
            member == null ? null : member.GetCustomAttribute<T>(false) ?? Nearest<T>(member.DeclaringType);
    }
}
