// The language's cases, run as `cantrip run` runs them but with C# as the game. tests/cases/case_file.h has the format.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Cantrip;

public class CaseTests : Suite
{
    const double LongestWait = 600;

    /// <summary>tests/cases/catalogue.json. Each method does what the command line does with no game.</summary>
    [PFC_Domain("Quest", typeof(int), "quest", Extends = "Actor")]
    static class Catalogue
    {
        public sealed class Missile { }
        public sealed class Effect { }

        [PFC_CommonParameterField("Skill"), PFC_Alias("CastMissile")]
        public static Task 角色释放飞弹类法术(Missile 飞弹, Unit 目标, int 伤害, Effect 效果) => Task.CompletedTask;
        public static Missile 创建火球() => new Missile();
        [PFC_CommonParameterField("Skill")] public static Unit 获取当前敌人() => throw new NotSupportedException();
        [PFC_CommonParameterField("Skill")] public static int 计算技能伤害() => throw new NotSupportedException();
        public static Effect 创建燃烧负面效果(int 秒数, int 每秒伤害) => new Effect();
        [PFC_CommonParameterField("Actor")] public static int 自身攻击力() => 250;
        public static void Damage(Unit unit, int amount, Element element = Element.Fire) { }
        [PFC_Parameter(1, Passes = new object[] { typeof(Element), "element", typeof(int), "amount" })]
        public static void OnHit(Unit unit, Block then) { }
        public static float CritRate() => 0.3f;
        [PFC_CommonParameterField("Quest")] public static int QuestStage() => 2;
        public static string Weather() => throw new NotSupportedException();

        [PFC_NoVariables]
        public static void Undocumented(PseudoCode code, string name, Action<object> callback, object[] parameters, object[] commons) =>
            callback(null);
    }

    sealed class Case
    {
        public string Name;
        public readonly Dictionary<string, string> Sections = new Dictionary<string, string> { { "main.pseudo", "" } };

        public string this[string section] => Sections.TryGetValue(section, out string text) ? text.TrimEnd('\n') : "";
        public string FileNamed(string name) => Sections.TryGetValue(name, out string text) ? text : null;

        public IEnumerable<string> Option(string name) =>
            Regex.Matches(this["args"], $"--{name} (?:'([^']*)'|(\\S+))").Cast<Match>().Select(each => each.Groups[1].Value + each.Groups[2].Value);

        public IEnumerable<string> Setting(string pattern) =>
            Regex.Matches(this["cantrip.json"], pattern).Cast<Match>().Select(each => each.Groups[1].Value);

        /// <summary>A game ignores stand-ins and has its own catalogue, and only the command line gives up on a run.</summary>
        public bool NeedsNoGame =>
            Name.StartsWith("no_game", StringComparison.Ordinal) || Sections.ContainsKey("game.json") ||
            Name.EndsWith("after ten minutes", StringComparison.Ordinal) || Name.EndsWith("uses up its time", StringComparison.Ordinal) ||
            Sections.Values.Any(text => Regex.IsMatch(text, @"\bstandin\b|no-stand-in"));
    }

    public void GiveWhatTheCommandLineGives()
    {
        List<Case> all = ReadCases();
        int run = 0;
        var wrong = new List<string>();
        foreach (Case each in all.Where(given => !given.NeedsNoGame))
        {
            try
            {
                Check(each);
                ++run;
            }
            catch (Exception error)
            {
                wrong.Add($"{each.Name}: {error.Message}");
            }
        }
        Console.WriteLine($"{run} of {all.Count} cases agree");
        Equal("", string.Join("\n", wrong));
        True(run > all.Count * 0.85);
    }

    static List<Case> ReadCases()
    {
        var cases = new List<Case>();
        foreach (string file in Directory.GetFiles(Path.Combine(SourceFolder, "tests", "cases"), "*.cases"))
        {
            string section = null;
            foreach (string line in File.ReadAllText(file).TrimEnd('\n').Split('\n'))
            {
                if (line.StartsWith("=== ", StringComparison.Ordinal))
                {
                    cases.Add(new Case { Name = Path.GetFileName(file) + ": " + line.Substring(4) });
                    section = "main.pseudo";
                }
                else if (section != null && line.StartsWith("--- ", StringComparison.Ordinal))
                    cases.Last().Sections[section = line.Substring(4)] = "";
                else if (section != null)
                    cases.Last().Sections[section] += line + "\n";
            }
        }
        return cases;
    }

    static void Check(Case given)
    {
        var output = new List<string>();
        var reported = new List<Diagnostic>();
        var options = new RuntimeOptions
        {
            Print = output.Add, Report = reported.Add, Seed = ulong.Parse(given.Option("seed").FirstOrDefault() ?? "0"),
        };
        using (var runtime = new Runtime(options))
        {
            if (given.Option("catalogue").Any() || given["cantrip.json"].Contains("catalogues"))
            {
                runtime.AddType(typeof(Unit));
                runtime.Add(typeof(Catalogue));
            }
            runtime.SetModules(given.Setting("\\{\"file\": \"([^\"]*)\"\\}").ToDictionary(file => file, given.FileNamed));
            reported.Clear();
            if (given.Sections.ContainsKey("main.fsm.json"))
                RunMachine(given, runtime);
            else
                RunScript(given, runtime, output);
        }
        Equal(given["stdout"], string.Join("\n", output).TrimEnd('\n'), string.Join("\n", reported));
        Compare(given["error"] + "\n" + given["later-errors"], reported, Severity.Error);
        Compare(given["failure"] + "\n" + given["later-failures"], reported, Severity.Failure);
        Compare(given["warnings"], reported, Severity.Warning);
    }

    static void RunScript(Case given, Runtime runtime, List<string> output)
    {
        Script script = runtime.Load("main.pseudo", given.Sections["main.pseudo"], given.Setting("\"domain\": \"(\\w+)\"").FirstOrDefault(),
                                     given.Setting("\"returns\": \"(\\w+)\"").FirstOrDefault());
        if (script.HasErrors)
            return;
        Run run = script.Run(Commons(given, script.Domain));
        Tick(given, runtime, () => run.IsWaiting, tick => { });
        runtime.CancelAll();
        if (run.HasResult)
            output.Add("=> " + run.Text);
    }

    static void RunMachine(Case given, Runtime runtime)
    {
        MachineType type = runtime.LoadMachine("main.fsm.json", given.Sections["main.fsm.json"], given.FileNamed);
        if (type.HasErrors)
            return;
        Machine machine = type.Create(Commons(given, type.Domain));
        machine.Start();
        Tick(given, runtime, () => machine.IsRunning, tick =>
        {
            foreach (string[] set in given.Option("set").Select(each => each.Split(':', '=')).Where(each => each[0] == tick))
                machine.Blackboard[set[1]] = FromJson(set[2]);
            foreach (string[] send in given.Option("send").Select(each => each.Split(':')).Where(each => each[0] == tick))
                machine.Send(send[1]);
        });
        machine.Stop();
    }

    static void Tick(Case given, Runtime runtime, Func<bool> goesOn, Action<string> before)
    {
        double dt = given.Option("dt").Select(each => double.Parse(each, CultureInfo.InvariantCulture)).DefaultIfEmpty(1.0 / 60).First();
        int ticks = given.Option("ticks").Select(int.Parse).DefaultIfEmpty((int)(LongestWait / dt)).First();
        for (int tick = 1; goesOn() && tick <= ticks; ++tick)
        {
            before(tick.ToString());
            runtime.Tick(dt);
        }
    }

    /// <summary>A game always passes them all.</summary>
    static object[] Commons(Case given, string domain)
    {
        Dictionary<string, object> named = given.Option("common").Select(each => each.Split(new[] { '=' }, 2)).ToDictionary(each => each[0], each => FromJson(each[1]));
        string[] names = domain == "Quest" ? new[] { "self", "quest" } : new[] { "self", "target", "level" };
        return names.Select(name => named.TryGetValue(name, out object value) ? value : name == "self" || name == "target" ? new Unit() : (object)0).ToArray();
    }

    static object FromJson(string json)
    {
        if (json[0] == '{')
        {
            return new Unit
            {
                Hp = int.Parse("0" + Regex.Match(json, "\"hp\": ?(\\d+)").Groups[1].Value),
                Name = Regex.Match(json, "\"name\": ?\"(\\w*)\"").Groups[1].Value,
            };
        }
        return json == "null" ? null : bool.TryParse(json, out bool truth) ? truth : (object)int.Parse(json);
    }

    static void Compare(string listed, List<Diagnostic> reported, Severity severity)
    {
        string[] wanted = listed.Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);
        Equal(wanted, reported.Where(each => each.Severity == severity).Select((each, index) =>
            index < wanted.Length && !wanted[index].Contains(" ") ? each.Code
                : $"{(each.Part.Length > 0 ? each.Part + ":" : "")}{each.Line}:{each.Column} {each.Code}").ToList(),
            string.Join("\n", reported));
    }
}
