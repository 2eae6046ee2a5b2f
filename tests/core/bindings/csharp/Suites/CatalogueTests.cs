// What reflection writes into the catalogue, and that a mistake spoils only its own entry.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Cantrip;

public class CatalogueTests : Suite
{
    [PFC_FindingPath("Combat"), PFC_CommonParameterField("Actor")]
    static class Described
    {
        [PFC_HelpInfo("Has \"it\".", typeof(bool), "True if so.", typeof(int), "The id.", typeof(int), "How many.",
                      Chinese = "是否拥有。", Example = true)]
        [PFC_FindingPath("Quest/Inventory"), PFC_CommonParameterField("Skill"), PFC_Alias("拥有物品")]
        [PFC_Parameter(0, "item", Ref = "Item"), PFC_Parameter(1, "count", Default = 1)]
        public static void HasItem(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                   object[] commons) { }

        public static void Bare(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                object[] commons) { }

        [Obsolete("Use Bare"), PFC_CommonParameterField("")]
        [PFC_Parameter(1, Passes = new object[] { typeof(Element), "element" })]
        public static List<Unit> Near(Boss boss, Block each, float within = 2.5f) => null;
    }

    static class Messy
    {
        public static int Count { get; set; }
        public static int Good() => 1;
        public static int Twin() => 2;
        public static int Twin(int other) => 3;
        public static int Shared(int helper) => 0;
        public static void Shared(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                  object[] commons) => callback(4);
        public static T Generic<T>(T value) => value;
        public static void Out(out int value) => value = 0;
        public static void TakesDelegate(Action work) { }
        public static IEnumerator Coroutine() { yield break; }
        public static void Stranger([PFC_Common] Unit self) { }
        public static int Clash(Nested.Unit one, Unit other) => 5;
        [PFC_Parameter(0, Default = "text")] public static void BadDefault(int value) { }
        [PFC_Ignore] public static void Ignored() { }
        [PseudocodeFuncClass_Ignore] public static void AlsoIgnored() { }
        internal static void Hidden() { }

        [PFC_HelpInfo("Muddled", "text first", typeof(int))]
        public static void Muddled(PseudoCode code, string name, Action<object> callback, object[] parameters,
                                   object[] commons) => callback(6);

        public static class Nested
        {
            public sealed class Unit { }
            public static int Good() => 0;
            public static int Inner() => 7;
        }
    }

    public CatalogueTests() { Runtime.AddType(typeof(Unit)); }

    public void SaysAllThatTheAttributesSay()
    {
        Runtime.Add(typeof(Described));
        string file = Path.Combine(Folder, "catalogue.json");
        Runtime.WriteCatalogue(file);
        string json = Regex.Replace(File.ReadAllText(file), @"\s*\n\s*", " ")
            .Replace('"', '\'').Replace("[ ", "[").Replace(" ]", "]");
        Contains(json, "{'name': 'Unit', 'fields': [{'name': 'name', 'type': 'string'}, " +
                       "{'name': 'hp', 'type': 'int', 'writable': true, 'help': 'What is left.'}]}, " +
                       "{'name': 'Boss', 'extends': 'Unit', " +
                       "'fields': [{'name': 'rage', 'type': 'float', 'writable': true}]}, " +
                       "{'name': 'Element', 'values': ['Fire', 'Ice']}]");
        Contains(json, "{'name': 'Skill', 'extends': 'Actor', " +
                       "'parameters': [{'name': 'target', 'type': 'Unit'}, {'name': 'level', 'type': 'int'}]}");
        Contains(json, "{'name': 'HasItem', 'aliases': ['拥有物品'], 'path': 'Quest/Inventory', 'domain': 'Skill', " +
                       "'help': {'en': 'Has \\'it\\'.', 'zh': '是否拥有。'}, " +
                       "'parameters': [{'name': 'item', 'type': 'int', 'ref': 'Item', 'help': 'The id.'}, " +
                       "{'name': 'count', 'type': 'int', 'default': 1, 'help': 'How many.'}], " +
                       "'returns': {'type': 'bool', 'help': 'True if so.', 'example': true}, " +
                       "'waits': 'maybe', 'usesVariables': true}");
        Contains(json, "{'name': 'Bare', 'path': 'Combat', 'domain': 'Actor', 'usesVariables': true}");
        Contains(json, "{'name': 'Near', 'path': 'Combat', 'parameters': [{'name': 'boss', 'type': 'Boss'}, " +
                       "{'name': 'each', 'type': 'action', 'parameters': [{'name': 'element', 'type': 'Element'}]}, " +
                       "{'name': 'within', 'type': 'float', 'default': 2.5}], 'returns': {'type': 'list<Unit>'}, " +
                       "'deprecated': 'Use Bare'}");
    }

    public void MistakesAndHelpersSpoilNothingElse()
    {
        Runtime.Add(typeof(Messy));
        string json = Runtime.Catalogue();
        string[] wanted = { "Twin", "Shared", "Generic", "Out", "TakesDelegate", "Coroutine", "Stranger", "Muddled",
                            "Two types", "BadDefault" };
        Equal(wanted, Reported.Select(each => wanted.FirstOrDefault(each.Message.Contains) ?? each.Message));
        Reported.Clear();
        Equal("12456", Run("\"\" + Good() + Twin() + Shared() + Clash([NULL], [NULL]) + Muddled(1, 2)").Value);
        Equal(new string[0], new[] { "Ignored", "Hidden", "Count", "Inner" }.Where(json.Contains));
        Runtime.Add(typeof(Messy.Nested));
        Runtime.Add(typeof(Messy));
        Equal(8, Run("Inner() + Good()").Value);
        Expect("catalogue", "Messy.Good has that name already");
    }

    public void AnUnchangedCatalogueIsNotWrittenAgain()
    {
        string file = Path.Combine(Folder, "catalogue.json");
        Runtime.WriteCatalogue(file);
        File.SetLastWriteTimeUtc(file, new DateTime(2000, 1, 1));
        Runtime.WriteCatalogue(file);
        Equal(2000, File.GetLastWriteTimeUtc(file).Year);
        Runtime.Add(typeof(Described));
        Runtime.WriteCatalogue(file);
        Contains(File.ReadAllText(file), "HasItem");
        Equal(new[] { file }, Directory.GetFiles(Folder));
    }

    public void NumbersAreWrittenAlikeInEveryLocale()
    {
        var before = System.Globalization.CultureInfo.CurrentCulture;
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        Runtime.Add(typeof(Described));
        string json = Runtime.Catalogue();
        System.Globalization.CultureInfo.CurrentCulture = before;
        Contains(json, "\"default\": 2.5");
    }
}
