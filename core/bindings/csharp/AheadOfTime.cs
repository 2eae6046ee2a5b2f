// The two files that a build with IL2CPP needs, since scripts reach the game's methods only by reflection.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Security;
using System.Text;
using Cantrip.Shapes;

namespace Cantrip
{
    public static class AheadOfTime
    {
        /// <summary>
        /// No code can be made at run time, so a typed method that TypedCalls did not cover boxes its numbers.
        /// </summary>
#if ENABLE_IL2CPP
        public static bool Only { get; set; } = true;
#else
        public static bool Only { get; set; }
#endif

        /// <summary>
        /// A link.xml that keeps the binding and the runtime's methods and types from being stripped.
        /// </summary>
        public static string LinkXml(Runtime runtime, Func<Assembly, bool> isInPlayer)
        {
            GameDescription game = Described(runtime);
            IEnumerable<Type> types = game.Methods.Select(each => each.Method.DeclaringType)
                .Concat(game.Classes).Concat(game.Types.Types.Select(each => each.Type))
                .Concat(game.Types.Types.SelectMany(each => each.Fields).Select(each => each.Member.DeclaringType))
                .Where(each => each != null && each.Assembly != typeof(Runtime).Assembly && isInPlayer(each.Assembly))
                .Select(each => each.IsGenericType ? each.GetGenericTypeDefinition() : each).Distinct();
            var xml = new StringBuilder("<!-- Written by Cantrip. -->\n<linker>\n");
            xml.Append($"  <assembly fullname=\"{typeof(Runtime).Assembly.GetName().Name}\" preserve=\"all\"/>\n");
            // These are reached by reflection for a Task's result and for a List parameter.
            types = types.Concat(new[] { typeof(System.Threading.Tasks.Task<>), typeof(List<>) });
            foreach (var assembly in types.GroupBy(each => each.Assembly.GetName().Name)
                    .OrderBy(each => each.Key, StringComparer.Ordinal))
            {
                xml.Append($"  <assembly fullname=\"{SecurityElement.Escape(assembly.Key)}\">\n");
                foreach (string name in assembly.Select(each => each.FullName.Replace('+', '/'))
                        .OrderBy(each => each, StringComparer.Ordinal))
                    xml.Append($"    <type fullname=\"{SecurityElement.Escape(name)}\" preserve=\"all\"/>\n");
                xml.Append("  </assembly>\n");
            }
            return xml.Append("</linker>\n").ToString();
        }

        /// <summary>
        /// C# that has the compiler make a call without boxing for each typed method whose types are public.
        /// </summary>
        public static string TypedCalls(Runtime runtime, Func<Assembly, bool> isInPlayer)
        {
            GameDescription game = Described(runtime);
            IEnumerable<MethodInfo> methods = game.Methods.Where(each => each.CallbackStyle == null)
                .Select(each => each.Method)
                .Concat(game.Types.Types.SelectMany(each => each.Fields).Where(field => field.Member is PropertyInfo)
                    .SelectMany(field => ((PropertyInfo)field.Member).GetAccessors(true)));
            var lines = new SortedSet<string>(StringComparer.Ordinal);
            foreach (MethodInfo method in methods.Where(each => isInPlayer(each.DeclaringType.Assembly)))
            {
                Type definition = Shape.DefinitionFor(method, out Type[] arguments);
                if (definition != null && arguments.Length > 0 && arguments.All(each => each.IsVisible))
                    lines.Add($"        new {Spell(definition, arguments)}().Offer();\n");
            }
            return "// Written by Cantrip, so that IL2CPP calls typed pseudo-methods without boxing. " +
                   "If it names a type that is\n" +
                   "// gone, delete it: it is written again with the catalogue and before each build.\n" +
                   "#if ENABLE_IL2CPP\n#pragma warning disable 612, 618\npublic static class CantripTypedCalls\n{\n" +
                   "#if UNITY_2018_4_OR_NEWER\n" +
                   "    [UnityEngine.RuntimeInitializeOnLoadMethod(" +
                   "UnityEngine.RuntimeInitializeLoadType.BeforeSceneLoad)]\n" +
                   "#endif\n    public static void Offer()\n    {\n" + string.Concat(lines) + "    }\n}\n#endif\n";
        }

        static GameDescription Described(Runtime runtime)
        {
            runtime.Enter().Dispose();
            return runtime.Declarations.Game;
        }

        static string Spell(Type type) =>
            type.IsArray ? Spell(Innermost(type)) + Ranks(type) : Spell(type, type.GetGenericArguments());

        static Type Innermost(Type type) => type.IsArray ? Innermost(type.GetElementType()) : type;

        static string Ranks(Type type) =>
            type.IsArray ? $"[{new string(',', type.GetArrayRank() - 1)}]{Ranks(type.GetElementType())}" : "";

        /// <summary>A nested type's arguments begin with those of the types around it.</summary>
        static string Spell(Type type, Type[] arguments)
        {
            int outer = type.IsNested ? type.DeclaringType.GetGenericArguments().Length : 0;
            string before = type.IsNested ? Spell(type.DeclaringType, arguments.Take(outer).ToArray()) + "."
                : "global::" + (type.Namespace == null ? "" : type.Namespace + ".");
            string own = string.Join(", ", arguments.Skip(outer).Select(Spell));
            return before + type.Name.Split('`')[0] + (own.Length > 0 ? $"<{own}>" : "");
        }
    }
}
