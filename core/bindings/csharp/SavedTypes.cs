// A save holds values as scripts have them. This adds the C# types of lists and exact numbers, as one more member of
// its JSON, so that the game's casts work after loading as they did before.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Cantrip
{
    static class SavedTypes
    {
        const string Key = "c#", Version = "types1 ", ArrayOf = "[", ListOf = "<";
        const int DeepestType = 64;
        static readonly Regex Member = new Regex($"\"{Key}\"\\s*:\\s*\"{Version}([^\"]*)\"", RegexOptions.RightToLeft);

        /// <summary>As words such as "inv=%3CSystem.Int32=" and "t=System.Double=0.1".</summary>
        public static string AddTo(string json, Variables variables)
        {
            string[] words = variables.Select(each => WordFor(each.Key, each.Value)).Where(each => each != null)
                .ToArray();
            return words.Length == 0
                ? json : $"{json.Substring(0, json.Length - 1)},\"{Key}\":\"{Version}{string.Join(" ", words)}\"}}";
        }

        /// <summary>A variable whose type is gone, or no longer fits, stays as scripts have it.</summary>
        public static void Restore(string json, Variables variables, List<string> mismatches)
        {
            variables.Runtime.ExactNumbers.Of(variables, false)?.ForgetAll();
            foreach (string word in Member.Match(json).Groups[1].Value.Split(' '))
            {
                string[] parts = word.Split('=').Select(Uri.UnescapeDataString).ToArray();
                if (parts.Length != 3 || !variables.TryGetValue(parts[0], out object held))
                    continue;
                try
                {
                    Type type = TypeNamed(parts[1], 0) ?? throw new InvalidCastException();
                    object typed = Retyped(held, type, parts[2].Split(','));
                    if (typed != null)
                        variables[parts[0]] = typed;
                }
                catch (Exception error) when (error is InvalidCastException || error is FormatException ||
                                              error is OverflowException || error is ArgumentException ||
                                              error is CantripException)
                {
                    mismatches.Add($"{parts[0]} no longer fits the C# type that it was saved with.");
                }
            }
        }

        static string WordFor(string name, object value)
        {
            Type type = value?.GetType();
            if (type == null || type == typeof(List<object>) ||
                !(ExactNumbers.WouldChange(value) || ListOrigin.CanBeCopiedAs(type)))
                return null;
            IEnumerable<object> numbers = (value as IList ?? new[] { value }).Cast<object>();
            string exact = IsFraction(TypeTable.ItemType(type) ?? type) ? string.Join(",", numbers.Select(TextOf)) : "";
            return $"{Uri.EscapeDataString(name)}={Uri.EscapeDataString(NameOf(type))}={exact}";
        }

        static bool IsFraction(Type type) => type == typeof(double) || type == typeof(decimal);

        static string TextOf(object number) =>
            ((IFormattable)number).ToString(number is double ? "G17" : null, CultureInfo.InvariantCulture);

        /// <summary>Null if a script that started over has given the variable another number already.</summary>
        static object Retyped(object held, Type type, string[] exact)
        {
            Type itemType = TypeTable.ItemType(type);
            if (itemType == null)
                return IsFraction(type) ? Exactly(held, type, exact[0]) : held is float ? null : Values.As(type, held);
            if (!(held is List<object> items))
                return null;
            return Values.As(type, items.Select((item, index) => IsFraction(itemType) && index < exact.Length
                ? Exactly(item, itemType, exact[index]) ?? item : item).ToList());
        }

        static object Exactly(object held, Type type, string text)
        {
            object number = text == "" ? null : Convert.ChangeType(text, type, CultureInfo.InvariantCulture);
            return number != null && Equals(held, Convert.ToSingle(number)) ? number : null;
        }

        static string NameOf(Type type) =>
            type.IsArray && type.GetArrayRank() == 1 ? ArrayOf + NameOf(type.GetElementType())
                : type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>)
                    ? ListOf + NameOf(type.GetGenericArguments()[0]) : type.FullName;

        /// <summary>Only among the assemblies that are loaded.</summary>
        static Type TypeNamed(string name, int depth)
        {
            if (name.Length == 0 || depth > DeepestType)
                return null;
            if (name[0] == ArrayOf[0])
                return TypeNamed(name.Substring(1), depth + 1)?.MakeArrayType();
            if (name[0] == ListOf[0])
            {
                Type item = TypeNamed(name.Substring(1), depth + 1);
                return item == null ? null : typeof(List<>).MakeGenericType(item);
            }
            return name.Contains("[") ? null : AppDomain.CurrentDomain.GetAssemblies()
                .Select(each => each.GetType(name)).FirstOrDefault(each => each != null);
        }
    }
}
